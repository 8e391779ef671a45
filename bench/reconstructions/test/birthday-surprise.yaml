en:
  - kind: right
    text: "insurance scam. he torched the studio himself but snuck the paintings out in the van first, didnt know the janitor was inside and the poor guy burned. then slapped black over all of them to hide them. 20 yrs later the restorer xrays one and ta-da theres the dog that supposedly went up in smoke"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "The dog is hidden underneath one of the black canvases, he painted right over it, and the restorer saw it on an X-ray. We think the dog was really the assistant's work and the painter strangled him so he could take the credit."
    details: [painted-over, x-ray]
  - kind: wrong
    text: "The sacked assistant started the fire for revenge and all the paintings were destroyed. The painter tracked him down, killed him and mixed his ashes into the black paint. The dog was the assistant's pet, so when he sees it he breaks down and confesses."
    details: []
de:
  - kind: right
    text: "Er hat sein Atelier damals selbst abgefackelt, um die Versicherung abzuzocken, die Bilder aber vorher im Transporter weggeschafft. Dass der Hausmeister drin war und verbrannt ist, war nicht geplant. Danach hat er alles schwarz überpinselt. Die Restauratorin röntgt eins, findet den Hund, und der Versicherungsopa erkennt ihn wieder."
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "der maler hat das feuer gelegt weil er berühmt werden wollte und dabei ist aus versehen der hausmeister draufgegangen. das hundebild ist ein foto von der überwachungskamera, im hintergrund sieht man ihn mit dem kanister"
    details: [set-fire, caretaker-died]
  - kind: wrong
    text: "Die Restauratorin ist die Tochter vom Hausmeister und will sich rächen. Sie hat den Hund selber gemalt und die Torte vergiftet, ein Gast stirbt daran und alle halten den Maler für den Täter."
    details: []
ru:
  - kind: right
    text: "Художник сам спалил мастерскую ради страховки, а полотна заранее вывез. Сторож случайно оказался внутри и погиб. Чтобы картины не нашли, он замазал их чёрным, это и есть «Скорбь». Реставраторша нашла под краской собаку, которая якобы сгорела, и по простоте душевной показала всем."
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over]
  - kind: partly
    text: "картины не сгорели, он их еще до пожара увез на фургоне и получил за них страховую выплату, ради нее все и затеял. поджигал помощник. собака висела в музее лицом к стене поэтому ее никто не видел"
    details: [insurance, saved-pictures]
  - kind: wrong
    text: "Художник ничего не поджигал, это проводка. Просто он когда-то сбил на фургоне человека с собакой и от чувства вины всю жизнь рисовал чёрное. На юбилее узнал ту самую собаку и во всём сознался."
    details: []
ro:
  - kind: right
    text: "si-a dat singur foc la atelier ca sa ia banii de pe asigurare, dar tablourile le scosese inainte cu duba. paznicul nu trebuia sa fie acolo si a murit ars. dupa aia le-a dat pe toate cu negru. fata de la muzeu a facut o radiografie si a iesit cainele de dedesubt"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "Sub vopseaua neagră sunt picturile lui vechi, el le-a acoperit fiindcă îi era rușine cu ele. Restauratoarea a văzut câinele cu raze X. Pictorul s-a enervat atât de tare la petrecere, că l-a omorât pe bătrânul de la asigurări."
    details: [painted-over, x-ray]
  - kind: wrong
    text: "Câinele era al paznicului și a fost singurul martor. Pictorul l-a înjunghiat pe paznic din gelozie și l-a îngropat în subsolul muzeului, iar restauratoarea a găsit oasele cu un detector."
    details: []
