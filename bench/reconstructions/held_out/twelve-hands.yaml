# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "they all felt sorry for Sam and wanted him to afford the boat home, so every one of them snuck over and sprinkled a bit of his own gold in sams dirt, none of them knowing about the rest. buyer sees from the colours its from their creeks. each guy thinks ok mine was a gift but he nicked the other 11, and nobody owns up since salting a claim gets you hanged too"
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "The dealer could tell from the different shades which claims the gold came from. every juror figured Sam had stolen from the other guys. really the mule carried it over in its hooves"
    details: [gold-colour, robbed-others]
  - kind: wrong
    text: "the buyer planted the gold on Sam's plot to get his land and bribed the jury. the miners never gave him anything"
    details: []
de:
  - kind: right
    text: "Jeder der zwölf hat Sam heimlich eigenes Gold in die Grube gestreut, aus Mitleid, damit er heimfahren kann. Keiner wusste von den anderen. Drum dachte jeder, die übrigen elf hat er wirklich beklaut, und hielt die Klappe, weil er sonst selbst am Galgen gelandet wär"
    details: [planted-gold, pity, each-alone, robbed-others, feared-rope]
  - kind: partly
    text: "die kumpels haben ihm das gold selber untergejubelt, als gemeinsames geschenk fürs ticket nach hause. dann waren sie beim prozess zu besoffen um sich zu erinnern"
    details: [planted-gold, pity]
  - kind: wrong
    text: "Sam hat sie wirklich bestohlen, nachts mit dem Maultier, aber das Gold war Katzengold und deshalb hat keiner was verloren"
    details: []
ru:
  - kind: right
    text: "Старатели сами подсыпали деду золото, жалели его, хотели чтоб хватило на пароход домой. Причём каждый втихаря, не зная про остальных. Скупщик по цвету определил с чьих оно участков. Каждый решил что у других-то Сэм украл, а признаться боялся, за подсыпку тоже вешают"
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "мужики подбросили ему свой песок чтобы подороже продать участок, сговорились. а на суде молчали, иначе самих бы вздернули"
    details: [planted-gold, feared-rope]
  - kind: wrong
    text: "золото подкинул скупщик. никто Сэму помогать не собирался, его повесили чтоб не делиться жилой"
    details: []
ro:
  - kind: right
    text: "Fiecare miner i-a presarat pe ascuns din aurul lui, de mila, sa aiba mosul bani de drum, fara sa stie ca si ceilalti fac la fel. Negustorul a recunoscut dupa culoare de unde e aurul. Si fiecare a crezut ca de la ceilalti chiar a furat"
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others]
  - kind: partly
    text: "toți credeau că Sam i-a jefuit pe ceilalți unsprezece, de aia au votat. de fapt aurul îl adusese ploaia la vale"
    details: [robbed-others]
  - kind: wrong
    text: "Sam le-a pus el aur pe parcele ca sa le faca o bucurie, l-au prins noaptea acolo si l-au spanzurat din greseala"
    details: []
