id: vacancy
title:
  en: "Vacancy"
  de: "Zimmer frei"
  ru: "Есть свободные номера"
  ro: "Camere libere"
riddle:
  en: "For 26 years Rosa waited for a man whose name and face she did not know. When he came, she gave him what he asked for and went to bed. By morning she had killed him, without getting up."
  de: "26 Jahre lang wartete Rosa auf einen Mann, von dem sie weder Namen noch Gesicht kannte. Als er kam, gab sie ihm, was er verlangte, und ging schlafen. Am Morgen hatte sie ihn getötet, ohne aufgestanden zu sein."
  ru: "26 лет Роза ждала мужчину, не зная ни его имени, ни лица. Когда он пришёл, она дала ему то, что он просил, и легла спать. К утру она его убила, не вставая с постели."
  ro: "Timp de 26 de ani, Rosa a așteptat un bărbat căruia nu-i știa nici numele, nici chipul. Când a venit, i-a dat ce a cerut și s-a dus la culcare. Până dimineață îl omorâse, fără să se dea jos din pat."
scenes:
  - setting: desert
    caption:
      en: "A desert motel, 1985"
      de: "Ein Motel in der Wüste, 1985"
      ru: "Мотель в пустыне, 1985 год"
      ro: "Un motel în deșert, 1985"
    objects:
      - id: pickup
        icon: car-pickup
        place: floor
        name:
          en: "Pickup"
          de: "Pick-up"
          ru: "Пикап"
          ro: "Camionetă"
      - id: guest
        icon: human-male
        place: floor
        name:
          en: "Guest"
          de: "Gast"
          ru: "Постоялец"
          ro: "Clientul"
      - id: cactus
        icon: cactus
        place: floor
        size: large
        red: true
        name:
          en: "Cactus"
          de: "Kaktus"
          ru: "Кактус"
          ro: "Cactus"
      - id: motel
        icon: home-city
        place: floor
        size: large
        name:
          en: "Motel"
          de: "Motel"
          ru: "Мотель"
          ro: "Motel"
      - id: sun
        icon: weather-sunset
        place: high
        name:
          en: "Sunset"
          de: "Sonnenuntergang"
          ru: "Закат"
          ro: "Apus"
    text:
      en: "A motel stands miles from the highway, every room empty. A giant old cactus, carefully fenced, blocks half the drive. A pale, grey-haired man in a suit long out of fashion climbs from a pickup. He smiles at the cactus, then stares at the building and swears."
      de: "Meilenweit vom Highway steht ein Motel, alle Zimmer leer. Ein riesiger alter Kaktus, sorgfältig eingezäunt, versperrt die halbe Einfahrt. Aus einem Pick-up steigt ein blasser, grauhaariger Mann in einem längst aus der Mode gekommenen Anzug. Er lächelt den Kaktus an, starrt dann auf das Gebäude und flucht."
      ru: "Вдали от шоссе стоит мотель, все номера пусты. Огромный старый кактус, заботливо обнесённый оградой, перекрывает половину въезда. Из пикапа выходит бледный седой мужчина в давно вышедшем из моды костюме. Он улыбается кактусу, потом видит здание и чертыхается."
      ro: "Departe de șosea stă un motel cu toate camerele goale. Un cactus bătrân și uriaș, împrejmuit cu grijă, blochează jumătate din alee. Dintr-o camionetă coboară un bărbat palid și cărunt, într-un costum de mult demodat. Îi zâmbește cactusului, apoi se holbează la clădire și înjură."
    questions:
      - answer: no
        text:
          en: "Had the man come to see Rosa?"
          de: "War der Mann gekommen, um Rosa zu treffen?"
          ru: "Мужчина приехал, чтобы увидеть Розу?"
          ro: "Bărbatul venise ca s-o vadă pe Rosa?"
      - answer: yes
        text:
          en: "Had he been to this spot before?"
          de: "War er schon einmal an diesem Ort?"
          ru: "Он уже бывал в этом месте?"
          ro: "Mai fusese în locul acesta?"
      - answer: no
        text:
          en: "Had he stayed at the motel before?"
          de: "Hatte er schon einmal in dem Motel übernachtet?"
          ru: "Он уже останавливался в этом мотеле?"
          ro: "Mai fusese cazat la acest motel?"
  - setting: office
    night: true
    caption:
      en: "The reception, soon after"
      de: "Die Rezeption, kurz darauf"
      ru: "Стойка мотеля, чуть позже"
      ro: "Recepția, puțin mai târziu"
    objects:
      - id: rosa
        icon: human-female
        place: floor
        name:
          en: "Rosa"
          de: "Rosa"
          ru: "Роза"
          ro: "Rosa"
      - id: guest
        icon: human-male
        place: floor
        name:
          en: "Guest"
          de: "Gast"
          ru: "Постоялец"
          ro: "Clientul"
      - id: golf-bag
        icon: golf-bag
        place: floor
        name:
          en: "Golf bag"
          de: "Golftasche"
          ru: "Сумка для гольфа"
          ro: "Geantă de golf"
      - id: key
        icon: key-variant
        place: table
        size: small
        red: true
        name:
          en: "Key to room 7"
          de: "Schlüssel Nr. 7"
          ru: "Ключ от номера 7"
          ro: "Cheia camerei 7"
      - id: photo
        icon: image-frame
        place: high
        name:
          en: "Photo"
          de: "Foto"
          ru: "Фотография"
          ro: "Fotografie"
      - id: fish
        icon: fish
        place: high
        size: small
        name:
          en: "Stuffed fish"
          de: "Präparierter Fisch"
          ru: "Чучело рыбы"
          ro: "Pește împăiat"
    text:
      en: "Rosa offers him room 1, by the pool. He goes out, walks about with his lips moving, and insists on room 7, which has no window and costs double. His golf bag clanks. Rosa glances past a stuffed fish at a photo of a young man in uniform, and hands over the key."
      de: "Rosa bietet ihm Zimmer 1 an, direkt am Pool. Er geht hinaus, läuft umher und bewegt dabei die Lippen. Dann besteht er auf Zimmer 7, das kein Fenster hat und das Doppelte kostet. In seiner Golftasche scheppert es. Rosa blickt an einem präparierten Fisch vorbei auf das Foto eines jungen Mannes in Uniform und reicht ihm den Schlüssel."
      ru: "Роза предлагает ему номер 1, у бассейна. Он выходит, расхаживает по двору, шевеля губами, и требует номер 7 — без окна и вдвое дороже. В его сумке для гольфа что-то лязгает. Роза бросает взгляд на фотографию молодого человека в форме, что висит рядом с чучелом рыбы, и протягивает ключ."
      ro: "Rosa îi oferă camera 1, lângă piscină. El iese, umblă de colo-colo mișcând din buze, apoi ține morțiș să ia camera 7, care n-are fereastră și costă dublu. În geanta lui de golf zăngăne ceva. Rosa aruncă o privire spre fotografia unui tânăr în uniformă, de lângă un pește împăiat, și îi întinde cheia."
    questions:
      - answer: yes
        text:
          en: "Had the guest once killed somebody?"
          de: "Hatte der Gast früher jemanden getötet?"
          ru: "Постоялец когда-то убил человека?"
          ro: "Clientul omorâse cândva un om?"
      - answer: no
        text:
          en: "Was the guest a relative of Rosa's?"
          de: "War der Gast mit Rosa verwandt?"
          ru: "Постоялец был родственником Розы?"
          ro: "Clientul era rudă cu Rosa?"
      - answer: yes
        text:
          en: "Did he give himself away at the reception?"
          de: "Hat er sich an der Rezeption verraten?"
          ru: "Он выдал себя у стойки мотеля?"
          ro: "S-a dat de gol la recepție?"
  - setting: desert
    night: true
    caption:
      en: "The back yard, 20 years earlier"
      de: "Der Hinterhof, 20 Jahre früher"
      ru: "Задний двор, 20 лет назад"
      ro: "Curtea din spate, cu 20 de ani înainte"
    objects:
      - id: rosa
        icon: human-female
        place: floor
        name:
          en: "Rosa"
          de: "Rosa"
          ru: "Роза"
          ro: "Rosa"
      - id: ladder
        icon: ladder
        place: floor
        size: large
        name:
          en: "Rope ladder"
          de: "Strickleiter"
          ru: "Верёвочная лестница"
          ro: "Scară de frânghie"
      - id: mound
        icon: heap
        place: floor
        size: large
        red: true
        name:
          en: "Mound"
          de: "Erdhaufen"
          ru: "Куча земли"
          ro: "Morman de pământ"
      - id: tanker
        icon: tanker-truck
        place: floor
        name:
          en: "Water tanker"
          de: "Tankwagen"
          ru: "Водовоз"
          ro: "Cisternă cu apă"
      - id: bill
        icon: receipt-text
        place: table
        size: small
        name:
          en: "Builder's bill"
          de: "Baurechnung"
          ru: "Счёт за стройку"
          ro: "Factura lucrării"
    text:
      en: "Rosa, young and with blistered hands, empties one more bucket of earth onto a mound as high as the roof. A very long rope ladder lies coiled nearby. She tells people she is digging a well, but her water comes by tanker. The builder's bill for the motel is marked 'Paid in cash'."
      de: "Die junge Rosa, die Hände voller Blasen, kippt noch einen Eimer Erde auf einen Haufen, der bis zum Dach reicht. Daneben liegt aufgerollt eine sehr lange Strickleiter. Den Leuten sagt sie, sie grabe einen Brunnen, doch ihr Wasser bringt der Tankwagen. Auf der Baurechnung für das Motel steht: „Bar bezahlt“."
      ru: "Молодая Роза, стерев руки до волдырей, высыпает очередное ведро земли на кучу высотой с крышу. Рядом свёрнута очень длинная верёвочная лестница. Всем Роза говорит, что роет колодец, но воду ей привозит водовоз. На счёте за постройку мотеля пометка: «Оплачено наличными»."
      ro: "Rosa, tânără și cu palmele pline de bășici, mai răstoarnă o găleată de pământ pe un morman înalt cât acoperișul. Alături stă încolăcită o scară de frânghie foarte lungă. Le spune tuturor că sapă o fântână, dar apa îi vine cu cisterna. Pe factura pentru construcția motelului scrie „Achitat în numerar”."
    questions:
      - answer: no
        text:
          en: "Was Rosa digging for treasure that night?"
          de: "Hat Rosa in dieser Nacht nach einem Schatz gegraben?"
          ru: "В ту ночь Роза копала, чтобы найти клад?"
          ro: "În noaptea aceea, Rosa săpa după o comoară?"
      - answer: no
        text:
          en: "Did Rosa build the motel with her own savings?"
          de: "Hat Rosa das Motel von ihren eigenen Ersparnissen gebaut?"
          ru: "Роза построила мотель на собственные сбережения?"
          ro: "Rosa a construit motelul din propriile economii?"
      - answer: no
        text:
          en: "Was anybody else in on her plan?"
          de: "War noch jemand in ihren Plan eingeweiht?"
          ru: "Кто-то ещё был посвящён в её план?"
          ro: "Mai știa cineva de planul ei?"
  - setting: bedroom
    caption:
      en: "Room 7, the morning after he came"
      de: "Zimmer 7, am Morgen nach seiner Ankunft"
      ru: "Номер 7, наутро после его приезда"
      ro: "Camera 7, în dimineața de după sosirea lui"
    objects:
      - id: door
        icon: door-closed
        place: floor
        size: large
        name:
          en: "Door"
          de: "Tür"
          ru: "Дверь"
          ro: "Ușă"
      - id: bed
        icon: bed-empty
        place: floor
        name:
          en: "Bed"
          de: "Bett"
          ru: "Кровать"
          ro: "Pat"
      - id: golf-bag
        icon: golf-bag
        place: floor
        red: true
        name:
          en: "Golf bag"
          de: "Golftasche"
          ru: "Сумка для гольфа"
          ro: "Geantă de golf"
      - id: tv
        icon: television-classic
        place: table
        name:
          en: "Television"
          de: "Fernseher"
          ru: "Телевизор"
          ro: "Televizor"
      - id: key
        icon: key-variant
        place: table
        size: small
        name:
          en: "Key to room 7"
          de: "Schlüssel Nr. 7"
          ru: "Ключ от номера 7"
          ro: "Cheia camerei 7"
    text:
      en: "The door is bolted from inside and the television is blaring. The bed, not slept in, has been pushed against the wall, and the carpet is rolled up. The golf bag is empty. The room is oddly cool, and the guest is nowhere to be seen. Outside, Rosa is mixing cement."
      de: "Die Tür ist von innen verriegelt, der Fernseher dröhnt. Das unbenutzte Bett ist an die Wand geschoben, der Teppich aufgerollt. Die Golftasche ist leer. Im Zimmer ist es seltsam kühl, und der Gast ist nirgends zu sehen. Draußen rührt Rosa Zement an."
      ru: "Дверь заперта изнутри на засов, телевизор орёт. Нетронутая кровать сдвинута к стене, ковёр скатан. Сумка для гольфа пуста. В номере странно прохладно, а постояльца нигде не видно. Во дворе Роза замешивает цемент."
      ro: "Ușa e zăvorâtă pe dinăuntru, iar televizorul urlă. Patul, în care n-a dormit nimeni, e împins la perete, iar covorul e făcut sul. Geanta de golf e goală. În cameră e ciudat de răcoare, iar clientul nu se vede nicăieri. Afară, Rosa amestecă ciment."
    questions:
      - answer: yes
        text:
          en: "Would an ordinary guest have been safe in this room?"
          de: "Wäre ein gewöhnlicher Gast in diesem Zimmer sicher gewesen?"
          ru: "Обычный постоялец был бы в этом номере в безопасности?"
          ro: "Un client obișnuit ar fi fost în siguranță în camera asta?"
      - answer: yes
        text:
          en: "Did something he brought along play a part in his death?"
          de: "Hat etwas, das er mitgebracht hatte, zu seinem Tod beigetragen?"
          ru: "В его гибели сыграла роль вещь, которую он привёз с собой?"
          ro: "A contribuit la moartea lui un lucru pe care îl adusese cu el?"
      - answer: yes
        text:
          en: "Is his body still on the premises?"
          de: "Ist seine Leiche noch auf dem Grundstück?"
          ru: "Его тело всё ещё на территории мотеля?"
          ro: "Cadavrul lui se află încă pe terenul motelului?"
hints:
  - object: bill
    text:
      en: "Rosa, a penniless widow, paid in bundles of notes with sand between them. She let the builder decide everything except where room 7 would stand."
      de: "Rosa, eine mittellose Witwe, zahlte mit Geldbündeln, aus denen Sand rieselte. Sie ließ den Baumeister alles entscheiden, nur nicht, wo Zimmer 7 liegen sollte."
      ru: "Роза, вдова без гроша за душой, расплатилась пачками купюр, из которых сыпался песок. Строителю она позволила решать всё, кроме одного: где будет номер 7."
      ro: "Rosa, o văduvă fără niciun ban, a plătit cu teancuri de bancnote din care curgea nisip. L-a lăsat pe constructor să hotărască totul, în afară de locul camerei 7."
  - object: photo
    text:
      en: "Rosa's husband beside his armoured van. On the back, a cutting from 1959: 'Driver shot. Masked man and payroll vanish in the desert.'"
      de: "Rosas Mann neben seinem Geldtransporter. Auf der Rückseite ein Zeitungsausschnitt von 1959: „Fahrer erschossen. Maskierter verschwindet mit Lohngeldern in der Wüste.“"
      ru: "Муж Розы у своего инкассаторского фургона. На обороте вырезка из газеты 1959 года: «Водитель застрелен. Человек в маске скрылся с деньгами в пустыне»."
      ro: "Soțul Rosei, lângă duba lui blindată. Pe spate, o tăietură din ziar din 1959: „Șofer împușcat. Un mascat dispare în deșert cu banii de salarii.”"
  - object: fish
    text:
      en: "A trout, caught far away by somebody else. Rosa thought it might help guests forget the heat."
      de: "Eine Forelle, weit weg von jemand anderem gefangen. Rosa hoffte, die Gäste würden bei dem Anblick die Hitze vergessen."
      ru: "Форель, пойманная далеко отсюда и кем-то другим. Роза надеялась, что, глядя на неё, постояльцы забудут о жаре."
      ro: "Un păstrăv prins de altcineva, departe de aici. Rosa spera că, văzându-l, clienții mai uită de căldură."
  - object: cactus
    text:
      en: "An old cross is cut into its bark. From here it is exactly forty paces north to the middle of room 7."
      de: "In seine Haut ist ein altes Kreuz geritzt. Von hier sind es genau vierzig Schritte nach Norden bis zur Mitte von Zimmer 7."
      ru: "На стволе давным-давно вырезан крест. Отсюда ровно сорок шагов на север до середины номера 7."
      ro: "Pe trunchi e crestată o cruce veche. De aici sunt exact patruzeci de pași spre nord până în mijlocul camerei 7."
solution:
  en: "In 1959 a masked stranger robbed a payroll van and shot the driver, Rosa's husband. He buried the loot forty paces from a cactus, then went to prison for another crime. Rosa combed the desert, found the money and told nobody: whoever came back for it would be the killer. She spent it on a motel, with room 7 right on the spot. Under that room she dug, alone and for years, a shaft twenty metres deep, leaving a thin floor that would bear any guest but not a pickaxe. In 1985 a man just out of prison, who had never heard of Rosa, paced out the ground and insisted on room 7. Then she knew. That night he took a pickaxe from his golf bag, attacked the floor and fell to his death. She left him down there and laid a new floor."
  de: "1959 überfiel ein maskierter Fremder einen Geldtransporter und erschoss den Fahrer, Rosas Mann. Er vergrub die Beute vierzig Schritte von einem Kaktus entfernt und kam dann wegen einer anderen Tat ins Gefängnis. Rosa durchkämmte die Wüste, fand das Geld und sagte es niemandem: Wer es holen käme, musste der Mörder sein. Sie baute davon ein Motel, mit Zimmer 7 genau über der Stelle. Darunter grub sie, allein und jahrelang, einen zwanzig Meter tiefen Schacht. Der dünne Boden darüber hielt jeden Gast aus, aber keine Spitzhacke. 1985 schritt ein frisch entlassener Häftling, der nie von Rosa gehört hatte, das Gelände ab und bestand auf Zimmer 7. Da wusste sie Bescheid. In der Nacht holte er eine Spitzhacke aus der Golftasche, schlug auf den Boden ein und stürzte in den Tod. Sie ließ ihn dort unten und goss einen neuen Boden."
  ru: "В 1959 году незнакомец в маске ограбил инкассаторский фургон и застрелил водителя, мужа Розы. Добычу он зарыл в сорока шагах от кактуса, а потом сел за другое преступление. Роза прочесала пустыню, нашла деньги и никому не сказала: кто за ними вернётся, тот и убийца. На эти деньги она построила мотель, и номер 7 встал точно над тайником. Под ним она годами в одиночку рыла шахту глубиной двадцать метров, оставив тонкий пол: любого постояльца он выдержит, а удар кирки — нет. В 1985 году только что вышедший из тюрьмы мужчина, никогда не слыхавший о Розе, отмерил шаги и потребовал номер 7. Тут она всё поняла. Ночью он достал из сумки для гольфа кирку, принялся долбить пол, провалился и разбился насмерть. Роза оставила его внизу и залила новый пол."
  ro: "În 1959, un necunoscut mascat a jefuit o dubă blindată și l-a împușcat pe șofer, soțul Rosei. A îngropat prada la patruzeci de pași de un cactus, apoi a ajuns la închisoare pentru altă faptă. Rosa a răscolit deșertul, a găsit banii și n-a spus nimănui: cine se întorcea după ei era ucigașul. Din ei a ridicat un motel, cu camera 7 chiar deasupra ascunzătorii. Dedesubt a săpat singură, ani la rând, un puț adânc de douăzeci de metri, lăsând o podea subțire, care ținea orice client, dar nu și lovituri de târnăcop. În 1985, un bărbat abia ieșit din închisoare, care nu auzise niciodată de Rosa, a măsurat locul cu pasul și a ținut morțiș să ia camera 7. Atunci ea a știut. Noaptea, el a scos un târnăcop din geanta de golf, a izbit în podea, s-a prăbușit în gol și a murit. Rosa l-a lăsat acolo și a turnat o podea nouă."
details:
  - id: killed-husband
    points: 3
    text:
      en: "The guest had killed Rosa's husband."
      de: "Der Gast hatte Rosas Mann getötet."
      ru: "Постоялец когда-то убил мужа Розы."
      ro: "Clientul îl omorâse pe soțul Rosei."
  - id: buried-loot
    points: 5
    text:
      en: "He came back for the loot he had buried there."
      de: "Er kam zurück, um die Beute zu holen, die er dort vergraben hatte."
      ru: "Он вернулся за добычей, которую там зарыл."
      ro: "S-a întors după prada pe care o îngropase acolo."
  - id: built-on-spot
    points: 2
    text:
      en: "Rosa built the motel right over his hiding place."
      de: "Rosa baute das Motel genau über seinem Versteck."
      ru: "Роза построила мотель прямо над его тайником."
      ro: "Rosa a construit motelul chiar deasupra ascunzătorii lui."
  - id: spent-loot
    points: 2
    text:
      en: "Rosa had found the loot and spent it."
      de: "Rosa hatte die Beute gefunden und ausgegeben."
      ru: "Роза нашла добычу и потратила её."
      ro: "Rosa găsise prada și o cheltuise."
  - id: room-choice
    points: 2
    text:
      en: "She recognised him by the room he asked for."
      de: "Sie erkannte ihn daran, welches Zimmer er verlangte."
      ru: "Она узнала его по тому, какой номер он потребовал."
      ro: "L-a recunoscut după camera pe care a cerut-o."
  - id: shaft
    points: 3
    text:
      en: "Rosa had dug a deep pit under the room."
      de: "Rosa hatte unter dem Zimmer einen tiefen Schacht gegraben."
      ru: "Роза вырыла под номером глубокую шахту."
      ro: "Rosa săpase un puț adânc sub cameră."
  - id: fell-through
    points: 3
    text:
      en: "He broke open the floor himself and fell to his death."
      de: "Er brach selbst den Boden auf und stürzte in den Tod."
      ru: "Он сам пробил пол, провалился и погиб."
      ro: "A spart singur podeaua, a căzut în gol și a murit."
