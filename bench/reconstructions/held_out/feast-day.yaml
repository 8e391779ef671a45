# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "The prior wanted the top job so he cut halfway through the balcony supports to bump off the old abbot. Plot twist, abbot retires that morning and picks him. He's kicking and screaming but the monks think thats just the traditional im-not-worthy act, nobody can hear him over the bell and choir, out he goes, splat"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "old man quits and names the prior as the next boss. its tradition that the new one fights back so they thought he was just playing along and shoved him out the door. balcony was just rotten i guess"
    details: [named-successor, custom-to-resist]
  - kind: wrong
    text: "the abbot sawed through the balcony because he wanted to get rid of the prior. the carpenter was in on it, hence the coffin"
    details: []
de:
  - kind: right
    text: "Prior will endlich selber Abt sein und sägt nachts den Balkon an, damit der Alte abstürzt. Blöd nur: der dankt ab und ernennt ihn zum Nachfolger. Dass er sich mit Händen und Füßen wehrt halten die Brüder für Teil vom Ritual und schleppen ihn raus"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist]
  - kind: partly
    text: "er ist in seine eigene falle getappt, hatte die balken angesägt weil er den abt umbringen wollte und hats dann besoffen vergessen"
    details: [sawed-balcony, kill-abbot]
  - kind: wrong
    text: "Niemand hat was angesägt. Die Mönche haben ihn vor Freude hochgeworfen und dabei ist ihm die Glocke auf den Kopf gefallen"
    details: []
ru:
  - kind: right
    text: "Приор двадцать лет метил в настоятели и подпилил балкон, чтобы старик разбился. А тот взял и ушёл на пенсию, передал пост ему. По обычаю новый должен упираться, так что монахи думали он прикидывается. Он орал что там подпилено, но за колоколом и хором не слышно было"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "он мечтал стать аббатом и аббат наконец уступил ему место. он кричал им что туда нельзя, но колокол все заглушил. видимо высоты боялся и свалился"
    details: [wanted-office, named-successor, drowned-out]
  - kind: wrong
    text: "плотник подпилил доски, потому что ему не заплатили за гроб. приор никого убивать не собирался, просто не повезло"
    details: []
ro:
  - kind: right
    text: "staretul s-a retras si l-a pus pe el in loc, exact ce visa de 20 de ani. numai ca el taiase cu fierastraul grinzile de la balcon ca sa-l omoare pe batran. s-a zbatut dar calugarii au zis ca asa e traditia, sa te lasi greu, si de clopot si cantari nu s-a auzit ce striga"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "Priorul voia să ajungă stareț, așa că a șubrezit balconul cu fierăstrăul ca să moară ăl bătrân. Dar starețul s-a prins și l-a trimis pe el afară."
    details: [sawed-balcony, kill-abbot, wanted-office]
  - kind: wrong
    text: "i-au pus otrava de sobolani in vin din greseala, a ametit si a cazut de pe stanca"
    details: []
