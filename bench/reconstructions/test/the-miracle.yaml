en:
  - kind: right
    text: "The holy croc died ages ago and the embalmer packed it full of straw so the keeper could carry on scoffing all the goose and wine. Flood washes the dummy out into a field and a real one swims in from the Nile. Keeper goes out in the dark, plonks himself on its back like every night and becomes dinner."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "keeper was eating the food meant for the god. the gate broke and a second crocodile came in from the river and ate him, while the tame one swam off to the farm for a holiday. so two gods"
    details: [kept-offerings, wild-crocodile]
  - kind: wrong
    text: "the high priest staged it for more silver. he had the keeper dress up in a crocodile skin with earrings and lie in the field, and the farmer got scared and killed him while he was having his supper"
    details: []
de:
  - kind: right
    text: "Das heilige Kroko war schon ewig hinüber, der Balsamierer hat es mit Stroh ausgestopft und der Wärter hat sich die Opfergaben selber reingezogen. Beim Hochwasser ist die Attrappe aufs Feld getrieben und ein echtes aus dem Nil kam rein. Er hockt sich im Dunkeln wie immer drauf, weil er denkt, es ist das alte, und wird gefressen."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "der gott ist seit nem jahr tot und nur noch ne puppe die der mumienmacher gestopft hat. die flut hat das ding weggespült und der wärter ist beim hinterherschwimmen ertrunken"
    details: [god-long-dead, stuffed, floated-away]
  - kind: wrong
    text: "Das heilige Krokodil war gar nicht tot, es hat sich nur gehäutet, und die alte Haut lag dann beim Bauern. Der Wärter hat sich auf den Stuhl vom Hohepriester gesetzt und dessen vergifteten Wein erwischt."
    details: []
ru:
  - kind: right
    text: "крокодил у них давно сдох, бальзамировщик сделал из него чучело, а смотритель втихаря жрал все подношения. нил разлился, чучело унесло на поле, а в пруд заплыл настоящий. мужик в темноте по привычке уселся на него верхом думая что это чучело, ну и его схавали"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "Старого бога смыло наводнением к крестьянину, а на его место приполз дикий из реки. Смотритель пришёл его покормить, как обычно, а тот не ручной, взял и сожрал его вместе с салфеткой."
    details: [floated-away, wild-crocodile]
  - kind: wrong
    text: "Смотритель украл у бога золотую серьгу и хотел уплыть на лодке. Сел поужинать в мастерской прямо в саркофаг, уснул пьяный, и бальзамировщик по ошибке сделал из него мумию. А второй бог просто отражение в воде."
    details: []
ro:
  - kind: right
    text: "Crocodilul sfânt murise de un an, iar îngrijitorul l-a dus la îmbălsămător să-l împăieze, ca să mănânce el în continuare ce aduceau pelerinii. La inundație momâia a plutit până pe câmp și în iaz a intrat unul viu din Nil. Omul s-a așezat pe el pe întuneric, crezând că e tot ăla vechi, și a fost halit."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "zeul era mort de mult si ingrijitorul ascundea asta ca sa ramana cu ofrandele. marele preot a aflat, l-a omorat si l-a aruncat in nil, apoi a cumparat alt crocodil mai tanar"
    details: [god-long-dead, kept-offerings]
  - kind: wrong
    text: "Erau de la început doi crocodili gemeni și preotul îi schimba între ei. Îngrijitorul s-a pus să mănânce în barcă, s-a înecat cu un os de gâscă și a căzut în apă."
    details: []
