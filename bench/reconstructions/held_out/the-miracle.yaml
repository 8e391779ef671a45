# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "holy croc kicked the bucket ages ago and the keeper got the embalmer to taxidermy it so he could keep scoffing the offerings himself. flood washes the dummy off into a field, a real one from the nile swims in, he plonks his butt on it in the dark thinking its the stuffed one and gets eaten"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "the flood swept the temple crocodile out and a wild one came into the pool instead. keeper went to feed it like normal and it ate him"
    details: [floated-away, wild-crocodile]
  - kind: wrong
    text: "The sacred crocodile wasn't dead at all, just drugged. It woke up and ate the keeper. The high priest was pocketing the offerings and planted a second one in the field"
    details: []
de:
  - kind: right
    text: "Das heilige Krokodil war seit nem Jahr tot, der Einbalsamierer hats ausgestopft und der Wärter hat die Opfergaben selber gefuttert. Dann kam ein wildes aus dem Nil ins Becken, er hält es im Dunkeln fürs alte, hockt sich drauf und wird gefressen"
    details: [god-long-dead, stuffed, kept-offerings, wild-crocodile, sat-on-it]
  - kind: partly
    text: "der gott ist längst verreckt und wurde vom balsamierer mit stroh präpariert. als das rauskam hat der hohepriester den wärter ertränken lassen"
    details: [god-long-dead, stuffed]
  - kind: wrong
    text: "Es gab von Anfang an Zwillingskrokodile. Der Einbalsamierer hat den Wärter vergiftet und zur Mumie gemacht"
    details: []
ru:
  - kind: right
    text: "священный крокодил давно сдох, бальзамировщик сделал из него чучело, а смотритель сам жрал подношения. в разлив чучело уплыло в поле, а в пруд заполз дикий. мужик в темноте перепутал, уселся на него как на старого и был съеден"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "Смотритель присваивал еду, которую несли богу. Ночью через сломанные ворота приплыл чужой крокодил из реки и сожрал его. А свой просто сбежал"
    details: [kept-offerings, wild-crocodile]
  - kind: wrong
    text: "никакого дикого крокодила не было, сторож напился и утонул, а второго бога жрец нарядил ради денег"
    details: []
ro:
  - kind: right
    text: "Crocodilul sfant murise de mult si imbalsamatorul il impaiase. Viitura l-a dus pe camp si in bazin a intrat unul salbatic. Ingrijitorul s-a asezat pe el crezand ca e ala vechi si a fost halit"
    details: [god-long-dead, stuffed, floated-away, wild-crocodile, sat-on-it]
  - kind: partly
    text: "paznicul mânca el toate ofrandele, așa că zeul a flămânzit și până la urmă l-a mâncat pe el"
    details: [kept-offerings]
  - kind: wrong
    text: "marele preot fura darurile si l-a aruncat pe ingrijitor in Nil. crocodilul nu era impaiat, doar naparlise si aia din camp e pielea"
    details: []
