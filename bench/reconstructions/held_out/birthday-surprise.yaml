# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "ok so the guy torched his own place back in 04 to cash in on the policy, but he snuck the canvases out in the van first. janitor wasnt supposed to be there and burned to death. then he just slapped black on top of the old ones and called it art lol. restorer xrays one for his bday and boom theres the dog"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "The dog's hiding underneath one of his black pictures, he covered it up himself, and the museum lady saw it on an x ray. no clue who he killed tho, maybe the real artist?"
    details: [painted-over, x-ray]
  - kind: wrong
    text: "the painter didnt start the fire, the assistant did, as payback for getting sacked. caretaker got caught in the flames by bad luck. and the dog is a portrait of the caretakers dog, which made the painter flip and stab the assistant"
    details: [caretaker-died]
de:
  - kind: right
    text: "Also: die Restauratorin hat das Bild geröntgt und da kam der Hund raus, weil er seine alten Schinken einfach schwarz überpinselt hat. Die sind nämlich nie verbrannt, die hatte er vorher im Transporter weggeschafft. Das Atelier hat er selber abgefackelt, Versicherungsbetrug halt, und der Hausmeister ist dabei aus Versehen draufgegangen"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "er hat die bude selbst angezündet um bei der versicherung abzukassieren, wusste aber nicht dass der hausmeister noch drin war, der ist verbrannt. was der hund soll kapieren wir nicht"
    details: [set-fire, insurance, caretaker-died]
  - kind: wrong
    text: "Der Maler ist ein Hochstapler, eigentlich hat der Hausmeister alles gemalt. Der hat ihn erpresst und wurde deshalb erschlagen. Mit der Versicherung hat das nix zu tun."
    details: []
ru:
  - kind: right
    text: "короче художник сам спалил мастерскую ради страховки, а картины заранее вывез на фургоне. сторож случайно оказался внутри и сгорел. потом он замазал все холсты черным, так что собака все это время висела в музее под слоем краски"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over]
  - kind: partly
    text: "Старые работы вообще не сгорели, он их до пожара припрятал и закрасил сверху. Реставраторша просветила рентгеном и нашла пса. А убил он наверное страховщика на банкете"
    details: [saved-pictures, painted-over, x-ray]
  - kind: wrong
    text: "это реставраторша подожгла мастерскую, она фанатка и украла картину с собакой. а на юбилее подставила деда"
    details: []
ro:
  - kind: right
    text: "Pictoru si-a dat singur foc la atelier ca sa ia banii de la asigurare, da tablourile le scosese dinainte cu duba. Paznicul a murit in incendiu, nu trebuia sa fie acolo. Dupa aia a dat cu negru peste ele si cainele a ramas dedesubt, pana i-a facut restauratoarea o radiografie"
    details: [set-fire, insurance, caretaker-died, saved-pictures, painted-over, x-ray]
  - kind: partly
    text: "noi zicem că el a pus focul, voia despăgubirea. iar câinele e pictat pe spatele ramei și l-a găsit cineva la curățenie"
    details: [set-fire, insurance]
  - kind: wrong
    text: "Tablourile chiar au ars toate. Cainele e un fals facut de asistent, si pictorul l-a omorat pe asistent de nervi chiar la petrecere"
    details: []
