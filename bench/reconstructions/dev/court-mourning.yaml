en:
  - kind: right
    text: "The duke wasn't dead, he has these episodes where he goes stiff for two days and she'd seen it before. He was going to ship her off to a nunnery, so she said she poisoned him to make them do an autopsy before he woke up. The surgeon cut into a living man and killed him, then burned the apron and wrote natural causes to hide it."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: right
    text: "cause of death: the post mortem itself. guy was only in a coma, wife knew from earlier times that he always comes round. her fake confession triggers the law that the body must be opened same day, so the new doctor does the murder for her without meaning to. no poison, she walks"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed]
  - kind: partly
    text: "The duke wanted to put her in a convent so she really did poison his wine. The surgeon messed up the examination and destroyed the evidence of his blunder, writing a false report, so she got off."
    details: [convent, cover-up]
  - kind: wrong
    text: "She got herself locked up for an alibi while the surgeon, her secret lover, poisoned the young countess. The duke just had a heart attack at dinner and the will leaves her everything."
    details: []
de:
  - kind: right
    text: "Der Herzog war nur scheintot, und sie wusste das, weil er solche Anfälle schon öfter hatte. Er wollte sie ins Kloster stecken. Also gesteht sie einen Giftmord, damit sofort obduziert werden muss. Der Hofarzt schneidet ihn auf und bringt ihn damit um, danach vertuscht er alles."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: right
    text: "der lebte noch!! starrkrampf oder so, kannte sie von frueher, steht im tagebuch. das mit dem gift hat sie nur erzaehlt damit die ihn aufmachen bevor er aufwacht. gestorben ist er erst unterm skalpell vom doc, und der hat panisch das blut weggeputzt und den bericht gefaelscht"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, cover-up]
  - kind: partly
    text: "Sie sollte ins Kloster abgeschoben werden und hat ihm ein Schlafmittel gegeben, er war also gar nicht tot. Während sie im Knast saß, hat ihn der Totengräber lebendig begraben."
    details: [still-alive, convent]
  - kind: wrong
    text: "Die Gräfin hat den Wein vergiftet, und die Herzogin nimmt die Schuld auf sich, weil sie im Gefängnis vor ihr sicher ist. Der Arzt wurde bestochen. Der Herzog war jedenfalls sofort tot."
    details: []
ru:
  - kind: right
    text: "Герцог не умер, у него летаргический сон, и жена знала, такое уже бывало. Он собирался сослать её в монастырь. Она наврала про яд, чтобы по закону сразу сделали вскрытие. Лекарь разрезал живого и убил его, а потом замёл следы и написал, что смерть естественная."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: right
    text: "мужа зарезал врач на столе, сам того не желая, сердце то еще билось. потом с перепугу сжег фартук и всё скрыл. а она видела эти припадки раньше, понимала что через два дня очнется, вот и оговорила себя чтоб его побыстрее вскрыли"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, cover-up]
  - kind: partly
    text: "Герцог был жив, просто в приступе, герцогиня про эту болезнь давно знала. В тюрьму села ради алиби, а слуга натопил часовню, и он угорел в гробу."
    details: [still-alive, knew-fits]
  - kind: wrong
    text: "герцогиня правда отравила вино из ревности к графине, а флакон подменила. лекарь в нее тайно влюблен и выпил остатки яда сам, поэтому руки и трясутся"
    details: []
ro:
  - kind: right
    text: "Ducele era în moarte aparentă, iar ea știa că mai pățise asta. Voia s-o trimită la mănăstire, așa că ea a zis că l-a otrăvit ca să-i oblige să facă autopsia. Chirurgul l-a tăiat de viu și l-a omorât, apoi a mușamalizat totul."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: right
    text: "omu traia, avea niste crize din care se trezea dupa doua zile si numa nevasta stia. s a autodenuntat special ca sa fie deschis cadavrul in aceeasi zi. deci a murit de bisturiul doctorului, iar ea scapa ca nu era otrava"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed]
  - kind: partly
    text: "Ducele urma s-o închidă la călugărițe, dar a făcut infarct. Ea s-a predat ca să se facă autopsie și să se vadă că e nevinovată, altfel o bănuiau toți. Chirurgul tremură că e începător."
    details: [force-autopsy, convent]
  - kind: wrong
    text: "contesa l-a otravit pe duce, iar ducesa a intrat la inchisoare ca sa aiba alibi cand calaul o omoara pe contesa. chirurgul nu s-a atins de el, doar a ars testamentul in soba"
    details: []
