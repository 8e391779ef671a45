en:
  - kind: right
    text: "He rigged the sky chair to snap only under someone as big as the missus. But his little side piece had just cleaned out his strongbox and was going to do a runner on the night train, and she had all the cash stitched in her underskirt, which tipped her over the limit, so down she came. He scoops her up, clink clink, and realises he's been played."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "the flying thing was set to break if a fat person sat on it ie his wife and the ballerina came crashing down off it because she was secretly pregnant and he felt the bump and knew it wasnt his"
    details: [weight-trap, fell]
  - kind: wrong
    text: "Diva robbed the safe. Diva hid the coins in her own gown and planned to run off by train. Chandelier, on a timer, hit the dancer instead. Nothing to do with weight. He stopped crying since she was still breathing."
    details: []
de:
  - kind: right
    text: "Er hört auf zu heulen, weil es beim Hochheben klimpert und er kapiert, dass sie ihn ausgenommen hat. Davor ist sie mit dem Schwebeding runtergekracht. Davor hat sie sich seine ganze Kasse in den Rock genäht und wog deshalb zu viel, sie wollte danach mit dem Zug verduften. Und ganz am Anfang hat er das Teil so eingestellt, dass es nur bei seiner dicken Alten reißt."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "die kleine hat den voll abgezogen, schlüssel nachgemacht, tresor leer, und wollte nachts abhauen. dann hat sie aus versehen das giftige halszeug von der ehefrau getrunken. er war nich mehr traurig weil show must go on oder so"
    details: [stole, run-away]
  - kind: wrong
    text: "Ich vermute, der Direktor hat seinen Tresor selbst geleert und wollte mit dem Geld durchbrennen. Von der Wolke stürzte ein Sandsack, der die Tänzerin erschlug. In ihrem Unterrock fand er keine Münzen, sondern Briefe seiner Frau."
    details: []
ru:
  - kind: right
    text: "он подкрутил эту летающую штуку чтоб она оборвалась только под толстой женой а худенькая обчистила его кассу и собиралась ночью свалить на поезде деньги зашила в юбку стала весить как жена и грохнулась оттуда он ее поднимает а она звенит тут он и понял что его кинули"
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "Крепление держало сорок пять кило, не больше: расчёт на грузную супругу. Балерина сорвалась с облака, потому что тайком объедалась тортом. Плакать перестал, увидев полицию."
    details: [weight-trap, fell]
  - kind: wrong
    text: "имхо сейф обнесла жена и монеты сунула себе в платье, она и сбежать хотела. танцовщица ничего не крала, на неё люстра упала. а он поднял её, увидел что это дублёрша, и такой фух"
    details: []
ro:
  - kind: right
    text: "Directorul a reglat scaunul zburător să cedeze numai sub o persoană corpolentă, precum soția. Amanta îi golise însă casa de bani și purta arginții cusuți în fustă, astfel că a depășit limita și s-a prăbușit de sus. Ridicând-o, el a simțit banii și a priceput că fusese tras pe sfoară."
    details: [weight-trap, fell, stole, in-petticoat, felt-gold]
  - kind: partly
    text: "aia mica i a sutit toti banii din seif si cand a luat o in brate i au curs monedele din haine si s a prins ca l a facut de fraier da de murit a murit de la siropul de gat al nevestei"
    details: [stole, felt-gold]
  - kind: wrong
    text: "Stai așa, eu zic că nevasta a pus capcana, cu cronometru, nu cu greutate, și tot ea a furat din seif. Dansatoarea nu voia să fugă nicăieri, îl iubea, iar în jupon avea doar scrisori. A lovit-o candelabrul."
    details: []
