en:
  - kind: right
    text: "Hubby wasn't actually gone, he just conks out for a couple of days sometimes and she'd seen it twice. He was about to pack her off to the nuns. So she goes \"I poisoned him\" purely so they HAVE to look inside him that day, and the new doc slices into a living man, finishes him off, then mops up and writes natural causes to save his skin."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "she didnt want to end up a nun which is what that paper was for so she gave him some sleeping stuff and he only looked like a corpse and then the gravedigger buried him breathing while she had her alibi in jail"
    details: [still-alive, convent]
  - kind: wrong
    text: "It is my view that the duke was truly dead at the banquet. The surgeon had poisoned him for the countess, and the duchess, who suffered from fits, confessed in order to prevent an autopsy and to avoid retiring to the country."
    details: []
de:
  - kind: right
    text: "Gatte nicht tot, nur starr. Kannte sie schon von früher. Er wollte sie zu den Nonnen abschieben. Also Gift gestanden, damit man ihn sofort aufmachen muss. Doktor setzt das Messer an, das war's dann wirklich. Doktor putzt, verbrennt die Schürze, hält den Mund."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "also ich glaub ja, und lacht jetzt nicht, sie sollte doch hinter Klostermauern verschwinden, und dann kippt er einfach mausetot um, und sie zeigt sich selber an, nur damit die Leiche untersucht wird, weil sie hofft, dass dabei was gegen die Gräfin rauskommt und der Henker die dann erledigt"
    details: [force-autopsy, convent]
  - kind: wrong
    text: "safe hat die gräfin ihn aufgeschlitzt, nich der chirurg. die herzogin wusste null von irgendwelchen anfällen und wollte selber ins kloster, knast war nur ihr plan b lol"
    details: []
ru:
  - kind: right
    text: "короче муж не помер а просто отключился с ним такое уже бывало и жена это знала а он ее как раз в монашки хотел сдать вот она и наговорила на себя чтобы его по закону сразу распотрошили ну доктор и зарезал живого а потом все отмыл и написал что сам умер"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "Начну с конца: лекарь жжёт фартук и врёт в бумаге, заметает следы. Потому что полез со скальпелем в человека, который ещё дышал, и тем его прикончил. А дама села просто ради алиби, усыпила-то мужа она, из ревности."
    details: [still-alive, surgeon-killed, cover-up]
  - kind: wrong
    text: "Герцог умер сразу, ещё за столом. Летаргия была у самой герцогини, она боялась, что её похоронят живой, и спряталась в камере. А хирург вскрывал спаниеля, который лизнул из флакона."
    details: []
ro:
  - kind: right
    text: "Soțul doar părea răposat; mai pățise așa, iar doamna o știa din jurnal. Cum urma să fie trimisă la călugărițe, s-a autodenunțat pentru ca legea să impună deschiderea trupului. Medicul l-a spintecat de viu, curmându-i zilele, după care a șters urmele și a tăcut."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "ala nu era mort bre facea el asa din cand in cand zacea doua zile si nevasta sa stia si s a bagat la parnaie ca sa nu fie ea de fata cand il ingroapa popa"
    details: [still-alive, knew-fits]
  - kind: wrong
    text: "Ducele voia să plece el la mănăstire. Contesa l-a otrăvit de-a binelea, ducesa a luat vina ca să nu se facă autopsie, iar la urmă gardianul l-a tăiat pe chirurg."
    details: []
