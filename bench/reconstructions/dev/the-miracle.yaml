en:
  - kind: right
    text: "The holy croc died ages ago and the keeper had the embalmer fill it with straw so he could keep scoffing the goose and wine himself, using it as a bench. The flood washed the dummy into a field and a real one swam in from the Nile. He plonked himself on that one in the dark and got eaten."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: right
    text: "two crocodiles!! one is taxidermy (embalmers work, the original kicked the bucket last year) and that one drifted off when the gate broke. other one is a live river croc that moved in and had the fat guy for dinner when he came to steal the pilgrims food like every night"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile]
  - kind: partly
    text: "The keeper was eating all the food meant for the god. One night a second crocodile came in through the broken gate and killed him, and the old god got scared and walked off to the farmer's field."
    details: [kept-offerings, wild-crocodile]
  - kind: wrong
    text: "High priest found out the keeper was pinching silver, so he poisoned his supper and had the embalmer hide the body. Then he put earrings on a statue to fake a miracle and get more pilgrims."
    details: []
de:
  - kind: right
    text: "Das Tempelkrokodil ist schon vor nem Jahr gestorben, der Balsamierer hat es ausgestopft, damit der Wärter weiter die Opfergaben futtern kann. Beim Hochwasser ist das Ding aufs Feld getrieben und ein echtes aus dem Nil kam rein. Er hockt sich im Dunkeln wie immer drauf, weil er denkt, es ist das alte, und wird gefressen."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: right
    text: "der dicke wurde von nem fremden kroko verspeist das durchs kaputte tor in den teich ist. eigentlich wollte er nur wie jede nacht gans und wein selber verdruecken. der gott lebte naemlich laengst nicht mehr, war nur haut mit stroh drin vom balsamierer, und den hat der nil weggespuelt"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile]
  - kind: partly
    text: "Der Gott war die ganze Zeit tot und nur präpariert, das hat der Einbalsamierer gemacht. Der Wärter wollte ihn nachts flicken und ist dabei ertrunken. Der Priester hat dann schnell ein junges Tier gekauft."
    details: [god-long-dead, stuffed]
  - kind: wrong
    text: "Der Wärter hat zu nah am Wasser gegessen, und das alte heilige Krokodil hat den Braten gerochen und ihn geschnappt. Davon wurde es wieder jung. Das auf dem Feld ist einfach sein Zwilling."
    details: []
ru:
  - kind: right
    text: "Священный крокодил давно сдох, бальзамировщик сделал из него чучело, а смотритель по ночам сидел на нём и сам уплетал подношения. Нил разлился, чучело унесло в поле, а в пруд заплыл дикий. Тот в темноте не разобрал, уселся на него как обычно, ну его и сожрали."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: right
    text: "толстяка съел настоящий крокодил из реки, пролез через сломанный шлюз. а бог уже год как помер, его мастер по мумиям набил соломой чтоб паломники и дальше таскали гусей, которых жрал смотритель. эту куклу водой смыло к крестьянину вот и два бога"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile]
  - kind: partly
    text: "Смотритель воровал еду, которую приносили богу. Ночью был паводок, старого крокодила вынесло течением и он захлебнулся, а вместо него приплыл молодой из Нила и растерзал смотрителя."
    details: [kept-offerings, floated-away, wild-crocodile]
  - kind: wrong
    text: "бальзамировщик убил смотрителя из-за долгов и сделал из него мумию, поэтому и собирает вещи. а крокодил жив-здоров, просто жрец ночью возил его на лодке туда-сюда чтобы устроить чудо"
    details: []
ro:
  - kind: right
    text: "Crocodilul sfânt murise de mult, iar îmbălsămătorul l-a împăiat ca îngrijitorul să poată mânca în continuare ofrandele. Inundația a dus momâia pe câmp și în iaz a intrat unul sălbatic. Omul s-a așezat pe el pe întuneric, crezând că e al lui, și a fost mâncat."
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile, sat-on-it]
  - kind: right
    text: "pe gras l a halit un crocodil adevarat venit din nil prin poarta stricata. el se ducea noaptea sa bage in el gasca si vinul pelerinilor. zeul era mort de un an, umplut cu paie de ala cu mumiile, si l a luat apa pana la taran"
    details: [god-long-dead, stuffed, kept-offerings, floated-away, wild-crocodile]
  - kind: partly
    text: "Zeul crăpase demult și îngrijitorul ascundea asta ca să-i rămână lui mâncarea adusă de oameni. Când a aflat marele preot, l-a înecat în iaz și a cumpărat alt crocodil."
    details: [god-long-dead, kept-offerings]
  - kind: wrong
    text: "ingrijitorul s-a imbatat, a mancat in barca si a cazut in Nil. preotul fura ofrandele si a inventat minunea cu doi zei ca sa nu intrebe nimeni de el"
    details: []
