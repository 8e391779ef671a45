# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "guy shot her husband in the van heist and buried the cash by the cactus. She dug it up and used it to build a motel right on top of the spot, with a massive hole she dug under no 7. whoever demands that room has to be him, thats how she knew. he comes back for his money, smashes through the floor with a pickaxe and drops to his death"
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "He's the robber who murdered her husband, back to dig up his stash. She knew it was him when he insisted on room 7. then she gassed him through the air con"
    details: [killed-husband, buried-loot, room-choice]
  - kind: wrong
    text: "Rosa shot her own husband and the guest was a detective. she never found any money. he was bitten by a rattlesnake she'd left in the bed"
    details: []
de:
  - kind: right
    text: "Der Gast ist der Mörder ihres Mannes und will seine verbuddelte Beute holen. Die hat Rosa aber längst gefunden und davon das Motel bezahlt, exakt über dem Versteck. Unter Zimmer 7 hat sie ne tiefe Fallgrube ausgehoben, er hackt den Boden auf und stürzt sich zu Tode"
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, shaft, fell-through]
  - kind: partly
    text: "sie hat unterm zimmer ein riesen loch gegraben, er stemmt den fußboden auf, fällt rein, tot. warum? keine ahnung, vielleicht ihr ex"
    details: [shaft, fell-through]
  - kind: wrong
    text: "Der Mann ist ihr verschollener Sohn, sie hat ihn nicht erkannt und ihm das Zimmer ohne Fenster gegeben, da ist er erstickt"
    details: []
ru:
  - kind: right
    text: "Это грабитель, который застрелил её мужа, он приехал откапывать свои деньги. Роза их давно нашла и потратила на мотель, поставила его ровно над тайником и выкопала под седьмым номером глубоченную яму. Попросил седьмой, значит он. Ночью раздолбал пол киркой, рухнул вниз и убился"
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "мужик вышел из тюрьмы и вернулся за зарытым награбленным, а она на этом самом месте отгрохала гостиницу. ну и отравила его чтоб не делиться"
    details: [buried-loot, built-on-spot]
  - kind: wrong
    text: "яму выкопал сам постоялец, для Розы. мужа он не убивал, он и есть её муж, а умер от инфаркта"
    details: []
ro:
  - kind: right
    text: "tipul i-a impuscat barbatul la jaf si acum s-a intors sa-si dezgroape banii. ea s-a prins ca el e cand a cerut neaparat camera 7. sapase dedesubt o groapa adanca, el a dat cu tarnacopul in podea, a cazut si a murit"
    details: [killed-husband, buried-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "Clientul e ucigașul soțului ei. Rosa a găsit banii furați și i-a tocat pe toți. L-a încuiat în cameră și a turnat ciment peste ușă."
    details: [killed-husband, spent-loot]
  - kind: wrong
    text: "n-a venit dupa nicio prada, era un jucator de golf ratacit si Rosa l-a confundat. a murit de frig de la aerul conditionat"
    details: []
