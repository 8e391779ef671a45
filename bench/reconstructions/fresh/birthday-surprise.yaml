en:
  - kind: right
    text: "ok going backwards. girl in the basement puts the black one through the hospital bone scanner and theres a dog underneath. why? cos he slapped a coat of black on all his old stuff. why does he still have the old stuff? cos it was sat in the van when he torched the place for the payout. and the janitor wasnt meant to be in that night but he was, rip"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "I submit that the artist started the blaze himself, out of shame at how bad his youthful work was. All twelve were reduced to ashes, as was, quite unintentionally, the poor night watchman. The dog is merely a photograph from the old catalogue."
    details: [set-fire, caretaker-died]
  - kind: wrong
    text: "the kid he sacked set fire to the studio to get back at him and the old guy never saw a penny of insurance. years later he tracks the kid down, kills him, and the dog on the picture is the kids dog so everyone knows"
    details: []
de:
  - kind: right
    text: "also der typ hat damals seine eigene bude abgefackelt weil er die kohle von der police wollte die schinken hatte er vorher schon im auto und dass der alte vom haus noch drin war und draufgeht wollte er gar nicht dann hat er einfach überall schwarz drübergeklatscht und unter einem steckt halt der köter und die frau hat ihn irgendwie gefunden"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over]
  - kind: partly
    text: "Hund steckt unter der schwarzen Schicht. Die Neue hat das Ding durchleuchtet. Wer gezündelt hat: keine Ahnung. Der Tote ist vermutlich der Tourist, der zu nah dran war."
    details: [painted-over, x-ray]
  - kind: wrong
    text: "Meines Erachtens hat der Hausmeister das Atelier angezündet, um seine eigene Versicherung zu betrügen. Der Maler kam dahinter und erschlug ihn mit voller Absicht. Die Restauratorin malte den Hund auf die schwarze Farbe, um ihn aus der Fassung zu bringen."
    details: []
ru:
  - kind: right
    text: "кароч дед сам пустил петуха в свою студию чтоб страховая отстегнула бабла, а мазню свою заранее в тачку перекидал. охранник там чисто случайно оказался и угорел. потом он всё это закатал в чёрный, а фанатка просветила больничной штукой и там пёсель лол"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "Ну смотрите, я думаю, ранние работы целёхоньки, он их ещё днём увёз, а потом сверху положил слой чёрного, так что собака всё время висела в зале. А вот горело из-за проводки, он ни при чём. Убил же он, наверное, помощника, который слишком много знал."
    details: [saved-pictures, painted-over]
  - kind: wrong
    text: "мастерскую поджёг не художник а уволенный парень все картины сгорели дотла а на рентгене была настоящая собака сторожа у нее в животе пуля из пистолета художника вот его и забрали"
    details: []
ro:
  - kind: right
    text: "Moșul și-a aprins singur hardughia ca să încaseze polița. Lucrările, puse bine în mașină dinainte. Paznicul, ghinion, era înăuntru și s-a prăpădit. Apoi a tras un strat de negru peste toate. Fata a băgat una la raze și a ieșit cuțu."
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "frate deci el a pus focu la el acolo ca era lefter si voia bani de la asiguratori, s a facut scrum tot ce pictase. cainele cred ca l a desenat tipa dupa catalog, nush pe cine a omorat sincer"
    details: [set-fire, insurance]
  - kind: wrong
    text: "Consider că restauratoarea a acoperit cu vopsea neagră niște tablouri furate de ea din alt muzeu. Incendiul a fost provocat de omul de la asigurări, iar pictorul l-a ucis la petrecere pe complicele acestuia."
    details: []
