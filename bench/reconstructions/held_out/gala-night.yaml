# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "He rigged the cloud so it only drops with someone heavy on it ie his fat wife. But the ballerina had just cleaned out his safe and was gonna skip town on the night train, she had all the coins sewn in her underskirt so she weighed enough and came crashing down off the cloud. he picks her up, feels the cash, realises she played him"
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "trap goes by weight since the diva is way bigger. dancer was secretly pregnant so she'd put on a few kilos and plummeted from the cloud"
    details: [weight-trap, fell]
  - kind: wrong
    text: "the wife found out and swapped roles with the dancer. and it was the wife who robbed the safe. he stopped crying because the girl was only faking"
    details: []
de:
  - kind: right
    text: "die wolke kracht erst ab nem bestimmten gewicht runter, war für die dicke ehefrau gedacht. die tänzerin hat aber seinen tresor ausgeräumt und die münzen im unterrock gehabt, dadurch zu schwer, abgestürzt. beim hochheben merkt er das geld und checkt dass sie ihn beklaut hat"
    details: [weight-trap, fell, stole, in-petticoat, felt-gold]
  - kind: partly
    text: "Die Kleine hat ihm die Lohngelder aus dem Safe geklaut und wollte nachts mit dem Zug abhauen. Gestorben ist sie, weil sie vom vergifteten Hustensaft genascht hat."
    details: [stole, run-away]
  - kind: wrong
    text: "Die Falle reagiert auf den hohen Ton, den nur die Diva singen kann. Die Tänzerin hat geschrien und der Kronleuchter fiel auf sie. Gestohlen hat sie nichts"
    details: []
ru:
  - kind: right
    text: "Балерина обчистила сейф директора и собиралась той же ночью свалить от него. Монеты зашила в юбку и стала тяжелее. А ловушка была настроена на вес толстой жены, вот она и грохнулась с облака. Он её поднял, нащупал деньги и понял что его кинули"
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "трос рассчитан так чтоб порваться только под женой, она тяжелая. а у танцовщицы в платье было полно монет, наверно ее сбережения, вот и перевес, упала вместе с облаком"
    details: [weight-trap, fell, in-petticoat]
  - kind: wrong
    text: "он обнял труп и увидел что это все таки жена в костюме танцовщицы, поэтому и обрадовался"
    details: []
ro:
  - kind: right
    text: "Capcana mergea pe kilograme, nevasta fiind grasa. Dansatoarea i-a golit seiful si voia sa fuga cu trenul in noaptea aia, si-a umplut juponul cu monede si a atarnat prea greu, asa ca a picat cu tot cu nor"
    details: [weight-trap, fell, stole, in-petticoat, run-away]
  - kind: partly
    text: "balerina a căzut de pe norul ăla de pe scenă pentru că diva a tăiat sfoara. el s-a oprit din plâns când a găsit scrisori de la alt bărbat"
    details: [fell]
  - kind: wrong
    text: "directorul a furat singur banii din seif si a otravit prajitura, doar ca a mancat-o amanta"
    details: []
