# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "duke wasnt actually dead!! he has these coma episodes and wifey knew from the earlier times. he was gonna ship her off to a nunnery so she says she poisoned him, purely so they have to do a post mortem. doc slices him open and THAT kills him, then doc cleans up the blood and writes natural causes to save his neck"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "He wanted to stick her in a convent. She made a fake confession so the body would get examined inside, they find no poison and she's cleared forever. we think the cook did the actual killing"
    details: [force-autopsy, convent]
  - kind: wrong
    text: "she really did poison his wine and then paid off the surgeon to lie. the duke was stone dead at the banquet, the surgeon never killed anybody"
    details: []
de:
  - kind: right
    text: "Der Herzog war nur scheintot, und sie wusste das, weil ihm das schon öfter passiert ist. Sie sollte ins Kloster abgeschoben werden. Also gesteht sie einen Giftmord, damit er sofort obduziert wird. Der Arzt schnippelt los und bringt ihn damit um, merkts zu spät und vertuscht alles"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "der typ hat noch gelebt und ist erst bei der autopsie gestorben als der chirurg ihn aufgeschnitten hat. im knast war sie wegen alibi"
    details: [still-alive, surgeon-killed]
  - kind: wrong
    text: "Die Gräfin hat den Herzog erstochen, und die Herzogin nimmt die Schuld auf sich, weil das ihre heimliche Tochter ist."
    details: []
ru:
  - kind: right
    text: "у герцога летаргия, он был живой. жена знала, такое уже два раза бывало. она специально наговорила на себя, чтобы назначили вскрытие, ну и хирург его зарезал прямо на столе. потом отмыл кровь и написал что тот сам помер"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, cover-up]
  - kind: partly
    text: "Муж хотел сослать её в монахини. Он не умер, просто впал в спячку, и она одна была в курсе этих его приступов. Пока она сидела, могильщик закопал его заживо"
    details: [still-alive, knew-fits, convent]
  - kind: wrong
    text: "герцогиня хотела отправить в монастырь молодую графиню, а герцог был против. его отравил лакей, случайно перепутал флаконы"
    details: []
ro:
  - kind: right
    text: "Ducele era doar in moarte aparenta si urma s-o trimita la manastire. Ea s-a autodenuntat ca sa fie obligati sa-i faca autopsie. Doctorul l-a taiat de viu si asa a murit, apoi a sters urmele si a mintit in raport"
    details: [still-alive, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "chirurgu l-a omorât când l-a deschis, că omul încă trăia, și după aia a mușamalizat. ducesa nu știa nimic de boală, ea chiar credea că l-a otrăvit"
    details: [still-alive, surgeon-killed, cover-up]
  - kind: wrong
    text: "ducele a facut infarct si a murit pe loc, iar ea a vrut la inchisoare ca sa scape de creditori"
    details: []
