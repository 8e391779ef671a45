en:
  - kind: right
    text: "They all felt sorry for Sam and wanted him to afford the boat, so each one snuck over and sprinkled his own nuggets in the dirt, with no idea the rest were doing it too. The dealer spots twelve different shades and knows it's from their creeks. Every guy figures well mine was a present but he must've nicked the others', and nobody owns up because salting a claim gets you the noose as well."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "the miners dumped their own gold in his pit as a prank, all planned together in the saloon. it got out of hand and none of them dared say so because by rule 2 theyd swing for it too"
    details: [planted-gold, feared-rope]
  - kind: wrong
    text: "The gold buyer was skimming from everyone with rigged scales and hid the gold in Sam's flour to frame him. Then he threatened the jury with his revolver so they'd vote guilty and he could have the land."
    details: []
de:
  - kind: right
    text: "jeder von denen hat sam heimlich was vom eigenen gold in den kies gekippt, aus mitleid, damit er sich das schiff nach hause leisten kann. keiner wusste von den andern. der händler sieht an den farben dass das zeug aus ihren bächen stammt. vor gericht denkt dann jeder, mich hat er nicht beklaut aber die elf anderen schon"
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others]
  - kind: partly
    text: "Sam ist schlafgewandelt und hat dabei Gold eingesammelt. Der Händler hat am Farbton gemerkt, von welchen Claims es kommt. Jeder Geschworene dachte, bei mir fehlt nix, dann hat er wohl die Kollegen bestohlen, und hat die Hand gehoben."
    details: [gold-colour, robbed-others]
  - kind: wrong
    text: "Sam hat wirklich eine Goldader gefunden, niemand hat ihm da was hingelegt. Er war aber todkrank und hat seine Freunde gebeten, ihn zu hängen, damit sie den Claim erben. Der Diebstahl war nur ein Vorwand."
    details: []
ru:
  - kind: right
    text: "Мужики пожалели деда и хотели, чтоб ему хватило на пароход домой. Каждый ночью подсыпал ему своего золотишка, не зная, что остальные делают то же самое. Скупщик по оттенкам понял, с чьих оно ручьёв. На суде каждый думал: моё-то подарок, а вот у других он спёр. А признаться боялись, за подсыпку тоже петля."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "они все вместе сговорились и подкинули сэму золото чтобы бедняга смог купить билет и уехать к семье. а повесили понарошку, для скупщика, но веревка оказалась настоящая"
    details: [planted-gold, pity]
  - kind: wrong
    text: "Золото таскал мул, он по ночам бродил по чужим участкам, и песок налипал на копыта. Сэм взял вину на себя, чтобы мула не пристрелили, а старатели были пьяные и думали, что голосуют за виски."
    details: []
ro:
  - kind: right
    text: "Le era milă de moș și voiau să aibă bani de vapor, așa că fiecare i-a presărat pe ascuns din aurul lui în pietriș, fără să știe de ceilalți. Negustorul a recunoscut după culoare de unde e. La proces fiecare a crezut că de la restul chiar a furat și a tăcut mâlc, că altfel ajungea și el în ștreang."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "minerii i-au pus aur in groapa, fiecare pe cont propriu si fara sa stie unul de altul, ca sa para terenul bogat si sa creasca pretul la parcelele lor. dupa aia le-a fost rusine sa recunoasca"
    details: [planted-gold, each-alone]
  - kind: wrong
    text: "Sam chiar a furat, dar de la negustor, ca să-și ia bilet de vapor. Prietenii l-au spânzurat fiindcă așa scria în regulament și abia la priveghi au aflat că le lăsase lor tot aurul."
    details: []
