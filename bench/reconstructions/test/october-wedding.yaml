en:
  - kind: right
    text: "Grandpa's candle was his canary: if it died on the stairs there was no oxygen and he'd go back up. She figured it was just the wind putting it out, so she stuck one of those LED tealights in. The new wine was pumping out CO2, the light stayed on, he carried on down and choked to death."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated]
  - kind: partly
    text: "she oiled the squeaky cellar door so now it swings shut by itself. he went for more wine, door closed behind him, the barrels were fermenting and giving off fumes and he ran out of air. nobody heard over the fiddle"
    details: [fermenting-wine, suffocated]
  - kind: wrong
    text: "She hooked the cellar up to the band's power cable so he'd finally have a proper ceiling light. There was a puddle on the floor and he got electrocuted, same as the mouse. It wasn't gas or the mushrooms."
    details: []
de:
  - kind: right
    text: "Opas Laterne ging ständig aus und sie dachte, das liegt am Durchzug, also hat sie ihm ein LED-Teelicht aus der Deko reingetan. Die Kerze war aber sein Warnmelder: Flamme aus heißt schlechte Luft, umdrehen. Der junge Wein gärt, der Keller war voll CO2. Er ist blind wie ein Maulwurf, hat den Unterschied nicht gesehen und ist unten erstickt."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "sie meinte der wind pustet ihm immer die funzel aus und hat die kerze gegen eine mit batterie getauscht. die war aber viel dunkler, er hat eine stufe verfehlt und sich das genick gebrochen"
    details: [electric-candle, blamed-draught]
  - kind: wrong
    text: "Die Braut hat seine Brille repariert. Zum ersten Mal seit fünfzig Jahren sieht er scharf und erkennt, dass der Bräutigam der Enkel vom verhassten Nachbarn ist. Er flüchtet in den Keller und kriegt vor Wut einen Herzinfarkt."
    details: []
ru:
  - kind: right
    text: "Вино бродит, в погребе скапливается углекислота. Дед свечкой проверял, можно ли там дышать: погасла — значит назад. Внучка-то думала, что её сквозняком задувает, и сунула в фонарь светодиодную из венка. Он подслеповатый, подмены не разглядел, спустился и задохнулся."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "невеста поставила ему в фонарь лампочку на батарейках вместо свечи. сосед со злости подпер дверь снаружи, дед просидел в подвале час и умер от нехватки воздуха. а фонарь так и горел"
    details: [electric-candle, suffocated]
  - kind: wrong
    text: "Она смазала дверь маслёнкой и накапала на ступеньки. Дед пошёл за вином, поскользнулся и свернул шею. Фонарь она не трогала, свечка там самая обычная, а пальцы чёрные от масла."
    details: []
ro:
  - kind: right
    text: "fierbea mustul si beciul era plin de gaz. mosul cobora cu lumanarea ca sa vada daca e aer, cand se stingea facea cale intoarsa. nepoata i-a pus in loc una cu baterii de la ornamente, el fiind cam chior n-a vazut ca e falsa, a mers pana jos si s-a asfixiat"
    details: [electric-candle, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "Mireasa credea că îi stinge curentul felinarul, așa că a astupat toate crăpăturile și aerisirea pivniței. Dioxidul de carbon de la vinul care fermenta n-a mai avut pe unde să iasă și bunicul s-a sufocat lângă butoaie."
    details: [blamed-draught, fermenting-wine, suffocated]
  - kind: wrong
    text: "Ea a reparat caneaua de la butoi, care abia picura. Bunicul a putut în sfârșit să bea cât a vrut, a mâncat și din ciupercile mătușii și s-a otrăvit. Șoarecele a gustat din aceleași."
    details: []
