en:
  - kind: right
    text: "Killer is a deer lol. The chef shot it illegally and buried it in the snow pile so the gamekeeper wouldn't find it. Ski guy was sleeping with the banker's wife, husband comes home, he leaps off the balcony and lands right on the antlers. Chef finds him in the morning and drags the deer off to the shed."
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: right
    text: "her lover went over the railing when the banker showed up, expecting soft powder like always, and got skewered by the horns of a frozen stag. cook had poached it friday and stashed it under the snow there"
    details: [antlers, affair, jumped, poacher, hidden-in-snow]
  - kind: partly
    text: "The instructor was in bed with the wife and jumped from the balcony to escape her husband. He fell on some icicles which melted afterwards, that's why there's no weapon. The cook just saw it."
    details: [affair, jumped]
  - kind: wrong
    text: "The cook stabbed him with the carving fork because he was being blackmailed, kept him in the cold room for two days and then dumped him outside so the banker would get the blame."
    details: []
de:
  - kind: right
    text: "Der Koch hat gewildert und den Hirsch vor dem Förster im Schneehaufen verbuddelt. Der Skilehrer hatte was mit der Frau vom Bankier, ist vom Balkon gesprungen, als der Mann heimkam, und hat sich am Geweih aufgespießt. Morgens findet der Koch die Leiche und schafft das Vieh in den Schuppen."
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: right
    text: "taeter ist ein toter rehbock oder hirsch. lag unterm schnee weil der koch ihn schwarz geschossen und da versteckt hatte. der typ musste schnell aus zimmer 12 abhauen, huepft runter, genau in die hoerner. als der koch ihn da liegen sah hat er das tier mit dem schlitten weggezogen"
    details: [antlers, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "Der Skilehrer war der Liebhaber der Bankiersfrau. Auf dem Rückweg hat er den Koch mit einem gewilderten Hirsch erwischt, und der hat ihn mit der Fleischgabel erstochen, damit er nichts verrät."
    details: [affair, poacher]
  - kind: wrong
    text: "Die Frau hat den Skilehrer vom Balkon geschubst, weil er ihren Schmuck klauen wollte, und der Bankier hat unten mit den Skistöcken nachgeholfen. Der Koch versteckt im Schuppen einen toten Gast."
    details: []
ru:
  - kind: right
    text: "Повар браконьер, завалил оленя и от егеря закопал тушу в сугроб. Инструктор спал с женой банкира, муж вернулся раньше, он сиганул с балкона и напоролся на рога. Утром повар увидел труп и уволок оленя в сарай."
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: right
    text: "убийца лось! дохлый. его повар незаконно подстрелил и припрятал под снегом прямо под окнами. а любовник банкирши удирал от мужа, прыгнул вниз со второго этажа и его рогами насквозь"
    details: [antlers, affair, jumped, poacher, hidden-in-snow]
  - kind: partly
    text: "У инструктора был роман с женой банкира. Когда тот приехал, он выпрыгнул с балкона и упал на вилы, которые забыл в снегу повар. Повар испугался и спрятал вилы под ветками."
    details: [affair, jumped]
  - kind: wrong
    text: "инструктора задрал медведь, который пришел на запах кухни, отсюда бурая шерсть и три раны от когтей. с балкона никто не прыгал, а банкира взяли просто из-за палок"
    details: []
ro:
  - kind: right
    text: "Bucătarul a braconat un cerb și l-a îngropat în troian de frica pădurarului. Monitorul era amantul nevestei bancherului, a sărit de pe balcon când a venit soțul și s-a înfipt în coarne. Dimineața bucătarul a dat de mort și a cărat cerbul în șopron."
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: right
    text: "criminalul e un cerb mort :)) impuscat ilegal de bucatar si pitit de el sub zapada. instructorul se culca cu tipa din camera 12, s a aruncat de sus ca sa nu l prinda barbatu-su si l au strapuns coarnele"
    details: [antlers, affair, jumped, poacher, hidden-in-snow]
  - kind: partly
    text: "Omul a fugit din cameră sărind peste balustrada balconului și a căzut în coarnele unui cerb care murise de frig acolo. Apoi lupii au târât animalul în pădure."
    details: [antlers, jumped]
  - kind: wrong
    text: "bancherul l-a platit pe bucatar sa-l omoare pe monitor pentru o datorie. l-a injunghiat cu furculita de carne in bucatarie, a spalat pe jos si l-a scos afara in zapada"
    details: []
