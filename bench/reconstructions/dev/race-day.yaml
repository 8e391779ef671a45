en:
  - kind: right
    text: "Bruno caught the treasurer skimming from the charity, so the treasurer bashed his head in with the trophy. Next day he wore the bear suit and did the marathon so everyone would think Bruno was alive and well. What he didn't know: Bruno had a bad heart and every year did nearly the whole route in a cab. The cabbie saw the bear actually running, panicked and phoned the medics, who unmasked him."
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: right
    text: "the real bear was a fraud!! dodgy ticker, couldnt even do stairs, always hopped in a taxi at km 2 and out at 41. the accountant guy murders him saturday then dresses up as him and runs it properly, to make it look like he hadnt died yet. taxi lady sees it on the stream, thinks hes about to keel over and calls an ambulance. head comes off, busted"
    details: [treasurer, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "The treasurer had his hand in the till and killed Bruno when he found out. He ran as the bear to fake Bruno still being alive. But he ran way faster than Bruno ever did, so people got suspicious and the dog found the body in the car."
    details: [treasurer, donations, costume, seem-alive]
  - kind: wrong
    text: "Bruno poisoned the marked bottle to kill a rival runner. He was supposed to escape in the taxi but he was too proud to quit, so he finished the race and the police were waiting at the line."
    details: []
de:
  - kind: right
    text: "Der Kassenwart hat Spenden unterschlagen und Bruno mit dem Pokal erschlagen, als der es merkte. Damit alle denken, Bruno lebt noch, ist er selbst im Bärenkostüm gelaufen. Nur war Bruno herzkrank und ist jedes Jahr heimlich fast die ganze Strecke Taxi gefahren. Die Fahrerin sah den Bären wirklich rennen und hat aus Angst den Notarzt gerufen."
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: right
    text: "bruno hat immer beschissen, bei km 2 ins auto und kurz vorm ziel wieder raus, seine pumpe haette das nie mitgemacht. wusste der schatzmeister aber nicht. der hat ihn samstag kaltgemacht, sich das fell angezogen und brav 42 km abgerissen damit es aussieht als waer bruno sonntag noch putzmunter. taxifrau kriegt panik, alarmiert die sanis, maske ab, erwischt"
    details: [treasurer, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "Der echte Bruno ist nie durchgelaufen, sondern hat sich immer mit dem Taxi kutschieren lassen. Diesmal steckte sein Mörder im Kostüm, wohl ein neidischer Läufer, der berühmt werden wollte. Im Ziel ist er umgekippt und so aufgeflogen."
    details: [costume, always-cheated]
  - kind: wrong
    text: "bruno hat den kassenwart umgebracht und die leiche in den kofferraum gelegt. weil er den ganzen marathon gelaufen ist stand das auto zu lange in der sonne und der hund hat es gerochen"
    details: []
ru:
  - kind: right
    text: "Казначей воровал пожертвования, Бруно это заметил, и тот убил его кубком. Чтобы все считали Бруно живым, он надел костюм медведя и пробежал вместо него. Но у Бруно было больное сердце, и он каждый год почти всю дистанцию ехал на такси. Таксистка увидела в эфире, что медведь бежит, испугалась и позвонила врачам, а те сняли с него маску."
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: right
    text: "настоящий мишка всегда мухлевал, его подвозили со второго км до сорок первого, сердечник же, ему бегать нельзя. бухгалтер этого не знал. грохнул его в субботу, влез в шкуру и честно отпахал марафон, типа вот он бруно жив здоров. водительница не дождалась и вызвала скорую на финиш, там и спалился"
    details: [treasurer, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "Казначей таскал деньги из фонда и прикончил Бруно. Потом побежал в его медвежьем костюме, чтобы забрать ещё и миллион. На финише ему стало плохо от жары, медики его раздели, а собака нашла труп."
    details: [treasurer, donations, costume]
  - kind: wrong
    text: "бруно убила таксистка, подсыпала таблетки в помеченную бутылку. а посадили случайного бегуна, потому что он пробегал мимо и попал на камеру. если бы срезал его бы там не было"
    details: []
ro:
  - kind: right
    text: "Trezorierul fura din donații și l-a omorât pe Bruno când a fost prins. A alergat el în costumul de urs, ca lumea să creadă că Bruno trăiește. Nu știa că Bruno era bolnav de inimă și că în fiecare an făcea aproape tot traseul cu taxiul. Taximetrista l-a văzut alergând, s-a speriat și a sunat la medici, care i-au scos masca."
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: right
    text: "ursul adevarat trisa mereu, se urca in masina la km 2 si cobora la 41, era cardiac n-avea voie sa alerge. contabilul i-a crapat capul cu trofeul, s-a imbracat in blana lui si a bagat toata cursa sa para ca omul e inca in viata. soferita a chemat salvarea de frica sa nu crape pe drum si asa l-au dibuit"
    details: [treasurer, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "Casierul l-a ucis pe Bruno din gelozie și apoi a participat la maraton deghizat în urs, ca să pară că victima era vie duminică. A durat însă prea mult, iar între timp câinele a găsit cadavrul în portbagaj."
    details: [treasurer, costume, seem-alive]
  - kind: wrong
    text: "bruno a furat banii spitalului si l-a omorat pe trezorier. taxiul il astepta sa-l duca la aeroport dar el a vrut neaparat sa termine al zecelea maraton si l-a saltat politia la sosire"
    details: []
