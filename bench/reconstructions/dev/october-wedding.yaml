en:
  - kind: right
    text: "The wine fermenting down there gives off CO2. Grandpa's lantern was his warning: flame dies, don't go in. The bride assumed it was just the draught blowing it out and put in an LED candle from the decorations. He's half blind so he couldn't tell, it stayed lit, he went all the way down and suffocated."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: right
    text: "canary in a coal mine but its a candle. thats how he checked if there was oxygen, cos the new wine fills the cellar with fumes. city girl thinks stupid wind keeps putting it out, gives him a battery one. so no warning and he cant breathe and dies next to the mouse"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated]
  - kind: partly
    text: "She thought the wind kept blowing out his lantern so she replaced the candle with an electric light. He dropped it in the puddle, where the band's cable was, and got electrocuted."
    details: [electric-candle, blamed-draught]
  - kind: wrong
    text: "She oiled the creaky cellar door. So grandpa didn't hear the neighbour sneaking in behind him, and the neighbour pushed him down the steep steps over their lawsuit. The mouse ate the mushrooms."
    details: []
de:
  - kind: right
    text: "Im Keller gärt der neue Wein, dabei entsteht CO2. Opa hat mit der Kerze geprüft, ob man unten atmen kann, ging sie aus, ist er umgekehrt. Die Braut dachte, das liegt am Durchzug, und hat eine LED-Kerze eingesetzt. Mit seinen schlechten Augen hat er den Unterschied nicht gesehen und ist unten erstickt."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: right
    text: "gaergas!! die funzel war sein warnmelder, flamme aus heisst kein sauerstoff also raus da. enkelin ausser stadt meint der wind pustet die immer aus und tut so ein batterie teelicht von der deko rein. das flackert natuerlich weiter, er latscht runter zu den faessern, kriegt keine luft mehr und das wars"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated]
  - kind: partly
    text: "Sie hat die knarrende Tür geölt und abgedichtet, sodass sie endlich richtig schließt. Dadurch konnte das Gas vom gärenden Wein nicht mehr aus dem Keller abziehen und der Großvater ist erstickt."
    details: [fermenting-wine, suffocated]
  - kind: wrong
    text: "die braut hat seine brille repariert und er konnte zum ersten mal sehen dass der braeutigam der sohn vom nachbarn ist. vor wut hat er im keller einen herzinfarkt bekommen. erstickt ist er jedenfalls nicht"
    details: []
ru:
  - kind: right
    text: "В погребе бродит молодое вино и копится углекислый газ. Дед проверял воздух свечой: погасла, значит, дальше нельзя. Невеста думала, что её задувает сквозняк, и вставила в фонарь свечку на батарейках. Дед сослепу подмены не заметил, спустился и задохнулся."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: right
    text: "фонарь у него был вместо датчика, тухнет = кислорода нет, разворачивайся. там же от брожения в бочках газу полно. а внучка городская решила что это ветер виноват и сунула светодиодную из декора. она горит себе и горит, дедуля пошел за вином а дышать нечем, там и помер"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated]
  - kind: partly
    text: "Невеста смазала скрипучую дверь, и та стала сама закрываться. Дед пошёл за вином, дверь захлопнулась, а внизу скопился газ от бродящего винограда. Он задохнулся, и мышь тоже."
    details: [fermenting-wine, suffocated]
  - kind: wrong
    text: "она починила проводку в погребе и там впервые появилось электричество. дед наступил в лужу где лежал кабель музыкантов и его убило током. поэтому старуха и не пускает жениха"
    details: []
ro:
  - kind: right
    text: "Mustul fierbe în butoaie și umple pivnița cu dioxid de carbon. Bunicul verifica aerul cu lumânarea: dacă se stingea, se întorcea. Mireasa credea că o stinge curentul și i-a pus în felinar una cu baterii. El vede prost și n-a observat că e falsă, a coborât și s-a asfixiat."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: right
    text: "flacara era alarma lui, cand murea stia ca nu e oxigen si nu intra. ca toamna vinul nou scoate gaze in beci. nepoata de la oras a dat vina pe vant si a schimbat-o cu un led din ornamente. ledul nu se stinge niciodata asa ca tataie s-a dus pana jos si a ramas fara aer"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated]
  - kind: partly
    text: "I-a înlocuit lumânarea din felinar cu una electrică. Bunicul, fiind aproape orb, nu și-a dat seama că nu e flacără adevărată, dar lumina era prea slabă, a ratat o treaptă și și-a rupt gâtul."
    details: [electric-candle, poor-sight]
  - kind: wrong
    text: "mireasa a uns usa care scartaia si nimeni n-a mai auzit cand bunicul s-a furisat sa manance ciupercile matusii. erau otravitoare, a gustat si soarecele din ele si au murit amandoi"
    details: []
