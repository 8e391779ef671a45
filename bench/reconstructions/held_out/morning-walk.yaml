# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "Payback for her husband who he let drown. She pinched the bailing buckets off his boat and paraded them past empty, which is mega bad luck for fishermen, so her two boys would refuse to go. Skipper thinks thats all nonsense, heads out alone, storm, boat leaks, nothing to scoop the water out with, glug glug"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "she blames him for her husbands death and wants him dead. walks by with empty pails on purpose since its a bad omen, that way the deckhands stay home. then he cant handle the net alone and gets dragged in"
    details: [bad-omen, sons-stayed, revenge]
  - kind: wrong
    text: "she poisoned the plum brandy and drilled a hole in the hull. the buckets were her own, she never took anything from the boat"
    details: []
de:
  - kind: right
    text: "Die Eimer hat sie nachts von seinem Kahn geklaut. Frau mit leeren Eimern bringt Unglück, das hat sie ausgenutzt, damit ihre Söhne nicht mitfahren. Er pfeift auf Aberglauben und fährt trotzdem raus, kann dann nicht schöpfen und säuft ab"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail]
  - kind: partly
    text: "das waren die schöpfeimer aus seinem boot, die hat sie mitgehen lassen. ohne die kriegt er das wasser nicht raus und ertrinkt"
    details: [stolen-buckets, could-not-bail]
  - kind: wrong
    text: "Die beiden Matrosen haben ihn über Bord geworfen, und der Spaziergang war das Zeichen dafür. Es ging um die Schulden"
    details: []
ru:
  - kind: right
    text: "баба с пустыми ведрами же, плохая примета! она нарочно так прошла чтобы сыновья остались на берегу. а шкипер в приметы не верит, поржал и поплыл один. только ведра она сперла с его же лодки, вычерпывать нечем, утонул. это месть за мужа"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "Вдова мстила за утонувшего мужа. Вышла навстречу с пустыми вёдрами, это к несчастью. Он не суеверный, всё равно ушёл в море, ну и сглаз сработал"
    details: [bad-omen, sailed-anyway, revenge]
  - kind: wrong
    text: "ведра украл сам шкипер у вдовы. а она подмешала ему трав в настойку, он уснул и выпал за борт"
    details: []
ro:
  - kind: right
    text: "I-a ieșit în cale cu gălețile goale, că aduce ghinion, ca să nu se urce băieții ei în barcă. Lui nu-i pasă de superstiții și a plecat singur. Dar gălețile erau șterpelite chiar din barca lui, n-a avut cu ce scoate apa și s-a înecat. Așa și-a răzbunat bărbatul."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "vaduva voia sa se razbune pt sotul ei. i-a tinut pe cei doi flacai acasa in ziua aia si i-a stricat motorul, si l-a prins furtuna"
    details: [sons-stayed, revenge]
  - kind: wrong
    text: "nu e nicio razbunare, erau amanti. ea i-a dus peste stricat si el a murit intoxicat pe mare"
    details: []
