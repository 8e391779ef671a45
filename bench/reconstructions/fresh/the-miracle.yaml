en:
  - kind: right
    text: "The holy croc croaked ages ago and the mummy guy filled it with straw so the fat one could keep scoffing the geese people brought. River comes up, the dummy sails off into a field, a real one swims in and takes its spot. Fatty wades out in the dark, parks his bum on it like every night thinking it's the dummy, and becomes dinner."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "keeper had been eating the gods food himself and then a second croc came in from the river through the broken gate and ate him and the old one got scared and walked off to the field hence two gods"
    details: [kept-offerings, wild-crocodile]
  - kind: wrong
    text: "The high priest pocketed the offerings. The sacred crocodile, very much alive and starving, devoured the keeper when he sat down on the wall. The embalmer then stuffed the keeper with straw, and the flood carried the boat away."
    details: []
de:
  - kind: right
    text: "also das heilige vieh war schon ewig hinüber und der mumienmacher hat es mit stroh vollgemacht damit der dicke weiter die gänse futtern kann dann kommt hochwasser und spült die attrappe aufs feld und ein echtes aus dem fluss schwimmt rein und er hockt sich im dunkeln drauf weil er denkt das ist seins und wird verputzt"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "Gott seit einem Jahr tot. Vom Balsamierer präpariert. Nil trägt ihn aufs Feld. Wärter will hinterher, ertrinkt. Im Becken planscht morgens ein verkleideter Priester."
    details: [god-long-dead, stuffed, floated-away]
  - kind: wrong
    text: "ey der priester hat sich die opfergaben gegönnt und ausgestopft war nur die katze. das heilige kroko lebt und hat den wärter gesnackt weil der auf seinem essen saß, das wilde war nur aufm feld und hat keinem was getan"
    details: []
ru:
  - kind: right
    text: "Служителя сожрал речной крокодил, заплывший в пруд: тот уселся на него впотьмах, приняв за своего. Своего же унесло паводком на поле. Он был лёгкий, поскольку издох ещё год назад и мастер по мумиям сделал из него чучело. А нужно это было, чтобы служитель и дальше сам съедал приносимых гусей."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "ихний бог давно откинулся а толстяк это скрывал и хавал все что приносили сам ну и ночью полез пьяный в воду и утоп а второй бог это просто отражение"
    details: [god-long-dead, kept-offerings]
  - kind: wrong
    text: "Дары крал жрец. Священный крокодил жив-здоров, он и съел смотрителя, когда тот сел в лодку. Соломой бальзамировщик набил кошку. Дикий в бассейн не попадал, сдох в поле."
    details: []
ro:
  - kind: right
    text: "Lighioana sfântă dăduse ortul popii de un an, iar ăla cu mumiile a umplut-o cu paie, ca grasul să poată hali în continuare ce aduceau oamenii. Vin apele mari, duc momâia pe câmp, intră unul adevărat din Nil. Grasul se pune cu fundul pe el pe întuneric, crezând că-i al lui, și ajunge el cina."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "a intrat alt crocodil din fluviu si ingrijitoru a crezut ca e ala batran si bland si s a asezat pe el si l a papat iar ala batran plecase singur la plimbare pe camp"
    details: [wild-crocodile, sat-on-it]
  - kind: wrong
    text: "gen preotu mânca ofrandele, și l-a pus pe îmbălsămător să-l împăieze pe paznic că aflase. crocodilu sfânt n-a murit deloc, a avut un pui, de-aia sunt doi. apa a luat doar barca"
    details: []
