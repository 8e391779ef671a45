en:
  - kind: right
    text: "He torched his own studio to claim on the insurance, not knowing the caretaker was inside, who burned to death. He'd snuck the paintings out in the van first and later slapped black paint on top of them. The restorer x-rayed one, saw the dog, and the insurance guy realised it never burnt."
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: right
    text: "the black paintings ARE the lost ones, dog is underneath. fangirl scans it with the hospital xray thing and shows everybody. so obviously he got them out before the blaze, meaning he started it himself for the payout"
    details: [set-fire, insurance, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "The restorer took an X-ray and there was an older picture of a dog that he'd covered with black. It was really his assistant's work, he stole it and murdered the assistant so nobody would know."
    details: [painted-over, x-ray]
  - kind: wrong
    text: "The sacked assistant burned the studio down for revenge and the caretaker got caught in it by accident. The dog was the caretaker's, and the restorer forged the picture to frame the painter."
    details: [caretaker-died]
de:
  - kind: right
    text: "Der Maler hat sein Atelier selbst abgefackelt, um die Versicherung abzukassieren, dabei ist aus Versehen der Hausmeister verbrannt. Die Bilder hatte er vorher im Lieferwagen weggebracht und dann schwarz übermalt. Die Restauratorin hat eins geröntgt und da war der Hund drunter."
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: right
    text: "unter der schwarzen farbe stecken seine alten werke, kam beim durchleuchten raus. die sind also nie verbrannt, er hat sie rechtzeitig rausgeholt und dann selber gezuendelt. klassischer versicherungsbetrug halt"
    details: [set-fire, insurance, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "Er hat das Feuer damals selbst gelegt, weil er berühmt werden wollte, und wusste nicht, dass der Hausmeister noch drin war, der ist dabei umgekommen. Den Hund hat die Restauratorin aus dem Katalog kopiert, und vor Schreck hat er gestanden."
    details: [set-fire, caretaker-died]
  - kind: wrong
    text: "Auf dem Bild ist der Hund von einem Mann, den der Maler mit dem Lieferwagen überfahren hat. Den Brand hat der Assistent gelegt, und die Restauratorin ist die Tochter vom Opfer und wollte Rache."
    details: []
ru:
  - kind: right
    text: "Художник сам поджёг мастерскую ради страховки, не знал, что там сторож, и тот сгорел. Картины он заранее вывез на фургоне, а потом замазал чёрным. Реставраторша сделала рентген, нашла под краской собаку, и страховщик всё понял."
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: right
    text: "эта его скорбь нарисована поверх старых работ, девушка просветила холст аппаратом из больницы а там пес. значит ничего не сгорело, он их до пожара вынес. ну и пожар его рук дело, хотел бабки со страховой получить"
    details: [set-fire, insurance, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "Он спалил свою студию, чтобы получить страховую выплату, а сторожа убил специально как свидетеля. Все картины пропали в огне. Собаку нашли на старой фотоплёнке, и там видно канистру."
    details: [set-fire, insurance]
  - kind: wrong
    text: "художник ничего не поджигал, это уволенный помощник. а художник потом его выследил и убил из мести, и кровь попала на холст. реставратор смыла растворителем лак и нашла днк"
    details: []
ro:
  - kind: right
    text: "Pictorul și-a dat singur foc la atelier pentru banii de asigurare, fără să știe că paznicul e înăuntru, și omul a murit. Tablourile le scosese dinainte cu duba și apoi le-a acoperit cu negru. Restauratoarea a făcut o radiografie și a găsit câinele dedesubt."
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: right
    text: "picturile vechi n au ars, le a pus el la adapost inainte si a vopsit peste ele, alea negre sunt. fata le a bagat la raze si a iesit catelul. deci incendiul el l a pus, ca sa ia despagubirea"
    details: [set-fire, insurance, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "Sub vopseaua neagră era un tablou mai vechi de-al lui cu un câine, l-a văzut restauratoarea cu raze X. Era câinele unui om dispărut, deci pictorul fusese la el acasă și l-a omorât."
    details: [painted-over, x-ray]
  - kind: wrong
    text: "asistentul a incendiat atelierul si a furat tablourile, iar pictorul l-a otravit mai tarziu. batranul de la asigurari a cumparat cainele de pe piata neagra si l-a turnat la politie"
    details: []
