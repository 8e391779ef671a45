id: forty-calls
title:
  en: "Forty Calls"
  de: "Vierzig Hilferufe"
  ru: "Сорок криков о помощи"
  ro: "Patruzeci de strigăte"
riddle:
  en: "Greta called for help forty times, and forty times someone who adored her leapt up at once to do his duty. Had he been lazy just once, she would be alive."
  de: "Vierzigmal rief Greta um Hilfe, und vierzigmal sprang jemand, der sie über alles liebte, sofort auf und tat seine Pflicht. Wäre er nur ein einziges Mal faul gewesen, würde sie noch leben."
  ru: "Сорок раз Грета звала на помощь, и сорок раз тот, кто её обожал, тут же вскакивал и исполнял свой долг. Поленись он хоть однажды, она была бы жива."
  ro: "Greta a strigat după ajutor de patruzeci de ori, și de patruzeci de ori cineva care o adora a sărit pe loc să-și facă datoria. Dacă i-ar fi fost lene măcar o dată, ea ar mai trăi."
scenes:
  - setting: kitchen
    caption:
      en: "Greta's kitchen, in spring"
      de: "Gretas Küche, im Frühling"
      ru: "Кухня Греты, весна"
      ro: "Bucătăria Gretei, primăvara"
    objects:
      - id: vera
        icon: human-cane
        place: floor
        name:
          en: "Greta"
          de: "Greta"
          ru: "Грета"
          ro: "Greta"
      - id: vacuum
        icon: robot-vacuum
        place: floor
        size: small
        name:
          en: "Robot vacuum"
          de: "Saugroboter"
          ru: "Робот-пылесос"
          ro: "Aspirator robot"
      - id: dog
        icon: dog-side
        place: floor
        name:
          en: "Dog"
          de: "Hund"
          ru: "Пёс"
          ro: "Câine"
      - id: oven
        icon: stove
        place: floor
        red: true
        name:
          en: "Oven"
          de: "Backofen"
          ru: "Духовка"
          ro: "Cuptor"
      - id: parrot
        icon: parrot
        place: high
        size: small
        name:
          en: "Parrot"
          de: "Papagei"
          ru: "Попугай"
          ro: "Papagal"
      - id: button
        icon: radiobox-marked
        place: table
        size: small
        name:
          en: "Big button"
          de: "Großer Knopf"
          ru: "Большая кнопка"
          ro: "Buton mare"
    text:
      en: "Everything in this house is connected. Greta rests her bad hip, eyes shut. A robot vacuum circles, the dog pricks his ears and the parrot says \"I'm fine!\" in her voice. Across the room, by a big button, the oven timer beeps. It stops. Something rattles. Greta has not moved."
      de: "In diesem Haus ist alles vernetzt. Greta schont mit geschlossenen Augen ihre kranke Hüfte. Ein Saugroboter zieht Kreise, der Hund spitzt die Ohren, und der Papagei sagt mit ihrer Stimme: „Mir geht's gut!“ Am anderen Ende der Küche, bei einem großen Knopf, piept der Timer des Backofens. Er verstummt. Etwas klappert. Greta hat sich nicht gerührt."
      ru: "В этом умном доме всё связано со всем. Грета бережёт больное бедро и сидит, закрыв глаза. Кружит робот-пылесос, пёс навострил уши, попугай говорит её голосом: «Со мной всё хорошо!» В дальнем углу, возле большой кнопки, пищит таймер духовки. Замолкает. Что-то гремит. Грета даже не шевельнулась."
      ro: "În casa asta, totul e conectat. Greta își odihnește șoldul bolnav, cu ochii închiși. Un aspirator robot dă târcoale, câinele ciulește urechile, iar papagalul zice cu vocea ei: „Sunt bine!” În celălalt capăt, lângă un buton mare, piuie cronometrul cuptorului. Se oprește. Ceva zornăie. Greta nici nu s-a clintit."
    questions:
      - answer: no
        text:
          en: "Does the parrot's gift for voices play a part in her death?"
          de: "Spielt das Stimmtalent des Papageis bei ihrem Tod eine Rolle?"
          ru: "Умение попугая подражать голосам сыграет роль в её смерти?"
          ro: "Talentul de imitator al papagalului joacă un rol în moartea ei?"
      - answer: no
        text:
          en: "Will the robot vacuum cause an accident?"
          de: "Wird der Saugroboter einen Unfall verursachen?"
          ru: "Из-за робота-пылесоса произойдёт несчастный случай?"
          ro: "Va provoca aspiratorul robot un accident?"
      - answer: no
        text:
          en: "Will a fire or fumes put Greta in danger?"
          de: "Gerät Greta durch Feuer oder Rauch in Gefahr?"
          ru: "Грете будет угрожать пожар или дым?"
          ro: "Va fi Greta în pericol din cauza focului sau a fumului?"
  - setting: room
    caption:
      en: "The living room, in November"
      de: "Das Wohnzimmer, im November"
      ru: "Гостиная, ноябрь"
      ro: "Sufrageria, în noiembrie"
    objects:
      - id: son
        icon: human-male
        place: floor
        name:
          en: "Her son"
          de: "Ihr Sohn"
          ru: "Её сын"
          ro: "Fiul ei"
      - id: suitcase
        icon: bag-suitcase
        place: floor
        name:
          en: "Suitcase"
          de: "Koffer"
          ru: "Чемодан"
          ro: "Valiză"
      - id: laptop
        icon: laptop
        place: table
        name:
          en: "Laptop"
          de: "Laptop"
          ru: "Ноутбук"
          ro: "Laptop"
      - id: will
        icon: file-sign
        place: table
        size: small
        red: true
        name:
          en: "Greta's will"
          de: "Gretas Testament"
          ru: "Завещание Греты"
          ro: "Testamentul Gretei"
      - id: speaker
        icon: speaker
        place: high
        size: small
        name:
          en: "New speaker"
          de: "Neuer Lautsprecher"
          ru: "Новая колонка"
          ro: "Boxă nouă"
    text:
      en: "Greta's son, on a rare visit, has put a new speaker in every room. Her will lies by his laptop, where he clicks \"Keep the usual sounds and buttons\". \"Just shout, Mum,\" he says. His taxi hoots, so he skips the test run, grabs his suitcase and steps over a sack of biscuits."
      de: "Gretas Sohn, selten zu Besuch, hat in jedem Raum einen neuen Lautsprecher angebracht. Ihr Testament liegt neben seinem Laptop, auf dem er „Gewohnte Töne und Knöpfe beibehalten“ anklickt. „Einfach rufen, Mama“, sagt er. Sein Taxi hupt, also lässt er den Probelauf weg, schnappt den Koffer und steigt über einen Sack Kekse."
      ru: "Сын Греты, редкий гость, поставил в каждой комнате новую колонку. Рядом с его ноутбуком лежит её завещание. Он нажимает «Оставить привычные звуки и кнопки» и говорит: «Мам, ты просто крикни». Сигналит такси, так что проверку он пропускает, хватает чемодан и перешагивает через мешок печенья."
      ro: "Fiul Gretei, care trece rar pe acasă, a pus câte o boxă nouă în fiecare încăpere. Testamentul ei stă lângă laptopul pe care el alege „Păstrează sunetele și butoanele obișnuite”. „Doar strigi, mamă”, îi spune. Taxiul claxonează, așa că renunță la probă, înșfacă valiza și pășește peste un sac de biscuiți."
    questions:
      - answer: no
        text:
          en: "Is her son after his inheritance?"
          de: "Hat es ihr Sohn auf das Erbe abgesehen?"
          ru: "Сын охотится за наследством?"
          ro: "Umblă fiul ei după moștenire?"
      - answer: yes
        text:
          en: "Does his new system work exactly as it was designed to?"
          de: "Funktioniert sein neues System genau wie vom Hersteller vorgesehen?"
          ru: "Его новая система работает точно по инструкции?"
          ro: "Funcționează noul lui sistem exact cum a fost proiectat?"
      - answer: yes
        text:
          en: "Is there something in Greta's daily life that he should have known?"
          de: "Gibt es etwas in Gretas Alltag, das er hätte wissen müssen?"
          ru: "В быту Греты есть что-то, о чём ему следовало бы знать?"
          ro: "Există ceva în viața de zi cu zi a Gretei ce el ar fi trebuit să știe?"
  - setting: cellar
    night: true
    caption:
      en: "The cellar, Friday night"
      de: "Der Keller, Freitagnacht"
      ru: "Подвал, вечер пятницы"
      ro: "Pivnița, vineri noaptea"
    objects:
      - id: stairs
        icon: stairs
        place: floor
        size: large
        name:
          en: "Stairs"
          de: "Treppe"
          ru: "Лестница"
          ro: "Scară"
      - id: vera
        icon: human-female
        place: floor
        red: true
        turn: 90
        name:
          en: "Greta"
          de: "Greta"
          ru: "Грета"
          ro: "Greta"
      - id: slipper
        icon: shoe-ballet
        place: floor
        size: small
        name:
          en: "Slipper"
          de: "Pantoffel"
          ru: "Тапочка"
          ro: "Papuc"
      - id: jam
        icon: jar
        place: table
        size: small
        name:
          en: "Plum jam"
          de: "Pflaumenmus"
          ru: "Сливовое варенье"
          ro: "Gem de prune"
      - id: speaker
        icon: speaker
        place: high
        size: small
        name:
          en: "New speaker"
          de: "Neuer Lautsprecher"
          ru: "Новая колонка"
          ro: "Boxă nouă"
    text:
      en: "Greta lies below the stairs, by a torn slipper and a pot of plum jam. The door above has swung shut. \"Help!\" she shouts. The speaker lights up and beeps. Overhead something hurries across the floor. The beeping stops. Something rattles. \"No,\" she groans. \"No, darling.\""
      de: "Greta liegt am Fuß der Treppe, neben einem zerrissenen Pantoffel und einem Glas Pflaumenmus. Die Tür oben ist zugefallen. „Hilfe!“, ruft sie. Der Lautsprecher leuchtet auf und piept. Über ihr eilt etwas über den Boden. Das Piepen hört auf. Etwas klappert. „Nein“, stöhnt sie. „Nein, mein Schatz.“"
      ru: "Грета лежит у подножия лестницы, рядом рваная тапочка и банка сливового варенья. Дверь наверху захлопнулась. «Помогите!» — кричит она. Колонка загорается и пищит. Над головой что-то проносится по полу. Писк смолкает. Что-то гремит. «Нет, — стонет она. — Нет, солнышко»."
      ro: "Greta zace la picioarele scării, lângă un papuc rupt și un borcan cu gem de prune. Ușa de sus s-a închis. „Ajutor!”, strigă ea. Boxa se aprinde și piuie. Deasupra, ceva trece în grabă pe podea. Piuitul se oprește. Ceva zornăie. „Nu”, geme ea. „Nu, puiule.”"
    questions:
      - answer: yes
        text:
          en: "Does the house understand her cries?"
          de: "Versteht das Haus ihre Rufe?"
          ru: "Умный дом понимает её крики?"
          ro: "Îi înțelege casa strigătele?"
      - answer: yes
        text:
          en: "Does Greta realise why nobody is coming?"
          de: "Begreift Greta, warum die Hilfe ausbleibt?"
          ru: "Грета понимает, почему помощи всё нет?"
          ro: "Își dă Greta seama de ce întârzie ajutorul?"
      - answer: no
        text:
          en: "Do her calls get through to the ambulance service?"
          de: "Kommen ihre Hilferufe beim Rettungsdienst an?"
          ru: "Её вызовы доходят до скорой?"
          ro: "Ajung apelurile ei la ambulanță?"
  - setting: kitchen
    caption:
      en: "The kitchen, the next Wednesday"
      de: "Die Küche, am Mittwoch darauf"
      ru: "Кухня, в следующую среду"
      ro: "Bucătăria, miercurea următoare"
    objects:
      - id: police
        icon: account-tie-hat
        place: floor
        name:
          en: "Policeman"
          de: "Polizist"
          ru: "Полицейский"
          ro: "Polițist"
      - id: dog
        icon: dog-side
        place: floor
        name:
          en: "Dog"
          de: "Hund"
          ru: "Пёс"
          ro: "Câine"
      - id: dispenser
        icon: coffee-maker
        place: table
        name:
          en: "Dispenser"
          de: "Portionierer"
          ru: "Дозатор"
          ro: "Dozator"
      - id: tablet
        icon: tablet
        place: table
        red: true
        name:
          en: "House log"
          de: "Hausprotokoll"
          ru: "Журнал событий"
          ro: "Jurnalul casei"
      - id: parrot
        icon: parrot
        place: high
        size: small
        name:
          en: "Parrot"
          de: "Papagei"
          ru: "Попугай"
          ro: "Papagal"
      - id: button
        icon: radiobox-marked
        place: floor
        size: small
        name:
          en: "Big button"
          de: "Großer Knopf"
          ru: "Большая кнопка"
          ro: "Buton mare"
    text:
      en: "Until today, no outside door has opened since Friday. A policeman scrolls through the house log: forty pairs of entries, and no faults. The parrot sulks in its locked cage. The dog whines at the cellar door. A dispenser stands empty. The big button, at knee height, is badly scratched."
      de: "Von Freitag bis heute ist keine Außentür aufgegangen. Ein Polizist scrollt durch das Hausprotokoll: vierzigmal je zwei Einträge, keine Störung. Der Papagei schmollt im verschlossenen Käfig. Der Hund winselt an der Kellertür. Ein Portionierer ist leer. Der große Knopf, auf Kniehöhe, ist völlig zerkratzt."
      ru: "С пятницы до сегодняшнего дня входные двери не открывались. Полицейский листает журнал событий: сорок пар записей и ни одного сбоя. Попугай дуется в запертой клетке. Пёс скулит у двери в подвал. Дозатор пуст. Большая кнопка на высоте колена вся исцарапана."
      ro: "De vineri până azi nu s-a deschis nicio ușă spre afară. Un polițist derulează jurnalul casei: patruzeci de perechi de înregistrări și nicio defecțiune. Papagalul stă bosumflat în colivia încuiată. Câinele scheaună la ușa pivniței. Un dozator stă gol. Butonul mare, aflat la înălțimea genunchiului, e zgâriat tot."
    questions:
      - answer: yes
        text:
          en: "Did each of her calls earn somebody a reward?"
          de: "Brachte jeder ihrer Rufe jemandem eine Belohnung ein?"
          ru: "Каждый её крик приносил кому-то награду?"
          ro: "I-a adus cuiva fiecare strigăt al ei o răsplată?"
      - answer: yes
        text:
          en: "Would Greta have lived if she had kept no pets?"
          de: "Hätte Greta ohne Haustiere überlebt?"
          ru: "Без домашних питомцев Грета осталась бы жива?"
          ro: "Ar fi supraviețuit Greta într-o casă fără animale?"
      - answer: yes
        text:
          en: "Did something she did to make life easier lead to her death?"
          de: "Führte etwas, womit sie sich das Leben erleichtern wollte, zu ihrem Tod?"
          ru: "Её погубило то, чем она хотела облегчить себе жизнь?"
          ro: "I s-a tras moartea de la ceva făcut ca să-și ușureze viața?"
hints:
  - object: speaker
    text:
      en: "From the manual: \"Shout for help, and I will beep for ten seconds before I ring an ambulance, in case it is a false alarm.\""
      de: "Aus der Anleitung: „Rufen Sie um Hilfe, dann piepe ich zehn Sekunden lang, falls es ein Fehlalarm ist, und rufe danach den Rettungsdienst.“"
      ru: "Из инструкции: «Позовите на помощь, и я вызову скорую. Но сначала буду десять секунд пищать — вдруг тревога ложная»."
      ro: "Din instrucțiuni: „Strigați după ajutor și chem ambulanța. Mai întâi piui zece secunde, în caz că e o alarmă falsă.”"
  - object: dispenser
    text:
      en: "Greta linked it to the house herself, to pay for a small service. It holds forty portions, which usually last a month."
      de: "Greta hat ihn selbst mit dem Haus verbunden, um einen kleinen Dienst zu bezahlen. Er fasst vierzig Portionen, die sonst einen Monat reichen."
      ru: "Грета сама подключила его к дому, чтобы расплачиваться за одну маленькую услугу. В нём сорок порций, обычно их хватает на месяц."
      ro: "Greta l-a conectat singură la casă, ca să plătească un mic serviciu. Încap în el patruzeci de porții, care de obicei ajung o lună."
  - object: button
    text:
      en: "It stops whatever is beeping in the house. Greta has not touched it since her hip went bad, and there is not one fingerprint on it."
      de: "Er stellt alles ab, was im Haus piept. Seit die Hüfte nicht mehr will, hat Greta ihn nicht angerührt, und es ist kein einziger Fingerabdruck darauf."
      ru: "Она отключает всё, что пищит в доме. Грета не трогала её с тех пор, как заболело бедро, и на ней нет ни одного отпечатка пальца."
      ro: "Oprește orice piuie în casă. Greta nu l-a mai atins de când o doare șoldul, iar pe el nu e nici măcar o amprentă de deget."
  - object: jam
    text:
      en: "Plum, 2019. It won second prize at the village fair, in a field of two."
      de: "Pflaume, 2019. Zweiter Preis beim Dorffest, bei zwei Teilnehmern."
      ru: "Слива, 2019 год. Второе место на сельской ярмарке. Участников было двое."
      ro: "Prune, 2019. Premiul al doilea la târgul din sat, din doi concurenți."
solution:
  en: "Greta had a bad hip, so she taught her dog to press the big button whenever the oven timer beeped, and set a dispenser to drop him a biscuit each time. Her loving son knew nothing of this trick. He installed an emergency call and left without testing it: shout for help, and the house beeps like the timer for ten seconds, then rings an ambulance, unless someone cancels with that same button. On Friday Greta tripped over her slipper on the cellar stairs and could not get up. She shouted, the house understood and beeped, and upstairs the dog ran to the button, cancelled the call before it went out and got his biscuit. She heard it all, forty times, until her voice failed. She died of cold. Every device worked perfectly, and the parrot had no part in it."
  de: "Greta hatte eine kranke Hüfte. Also brachte sie ihrem Hund bei, den großen Knopf zu drücken, sobald der Timer des Backofens piepte, und ein Portionierer warf ihm jedes Mal einen Keks aus. Ihr liebevoller Sohn wusste nichts von dem Trick. Er richtete einen Hausnotruf ein und fuhr ab, ohne ihn zu testen: Ruft man um Hilfe, piept das Haus zehn Sekunden lang wie der Timer und alarmiert dann den Rettungsdienst, außer jemand bricht mit ebendiesem Knopf ab. Am Freitag stolperte Greta auf der Kellertreppe über ihren Pantoffel und kam nicht mehr hoch. Sie rief, das Haus verstand und piepte, und oben rannte der Hund zum Knopf, brach den Notruf ab und bekam seinen Keks. Sie hörte alles mit, vierzigmal, bis ihre Stimme versagte. Sie starb an Unterkühlung. Alle Geräte funktionierten tadellos, und der Papagei hatte nichts damit zu tun."
  ru: "У Греты болело бедро, и она научила пса нажимать большую кнопку, когда пищит таймер духовки. За это дозатор каждый раз выдавал ему печенье. Любящий сын об этом трюке не знал. Он установил систему экстренного вызова и уехал, не проверив её. Стоит позвать на помощь, и дом десять секунд пищит, как таймер, а потом звонит в скорую — если вызов не отменят той самой кнопкой. В пятницу Грета споткнулась о тапочку на лестнице в подвал, упала и не смогла встать. Она кричала, дом понимал и пищал, а наверху пёс мчался к кнопке, отменял вызов и получал печенье. Она всё это слышала — сорок раз, пока не пропал голос. Умерла она от холода. Вся техника работала безупречно, а попугай был ни при чём."
  ro: "Pe Greta o durea șoldul, așa că și-a învățat câinele să apese butonul mare ori de câte ori piuia cronometrul cuptorului, iar un dozator îi dădea de fiecare dată un biscuit. Fiul ei iubitor nu știa de trucul ăsta. I-a instalat un sistem de apel de urgență și a plecat fără să-l încerce: strigi după ajutor, casa piuie zece secunde ca un cronometru, apoi cheamă ambulanța, dacă nu anulează cineva apelul de la același buton. Vineri, Greta s-a împiedicat în papuc pe scara pivniței și nu s-a mai putut ridica. Ea striga, casa înțelegea și piuia, iar sus câinele fugea la buton, anula apelul și își primea biscuitul. A auzit totul, de patruzeci de ori, până i-a pierit glasul. A murit de frig. Toate aparatele au mers perfect, iar papagalul n-a avut niciun amestec."
details:
  - id: fell
    points: 2
    text:
      en: "Greta fell down the cellar stairs and could not get up."
      de: "Greta stürzte die Kellertreppe hinunter und kam nicht mehr hoch."
      ru: "Грета упала с лестницы в подвале и не могла встать."
      ro: "Greta a căzut pe scara pivniței și nu s-a mai putut ridica."
  - id: emergency-call
    points: 2
    text:
      en: "Her son had installed an emergency call system."
      de: "Ihr Sohn hatte einen Hausnotruf eingerichtet."
      ru: "Сын установил ей систему экстренного вызова."
      ro: "Fiul ei instalase un sistem de apel de urgență."
  - id: dog-cancelled
    points: 5
    text:
      en: "Her dog cancelled every emergency call."
      de: "Ihr Hund brach jeden Notruf ab."
      ru: "Её пёс отменял каждый вызов скорой."
      ro: "Câinele ei a anulat fiecare apel de urgență."
  - id: trained
    points: 5
    text:
      en: "She had trained the dog to switch off the oven timer with the button."
      de: "Sie hatte dem Hund beigebracht, den Timer des Backofens mit dem Knopf abzustellen."
      ru: "Она научила пса выключать кнопкой таймер духовки."
      ro: "Își dresase câinele să oprească de la buton cronometrul cuptorului."
  - id: same-beep
    points: 3
    text:
      en: "The emergency call beeped first, just like the timer."
      de: "Der Notruf piepte vorher, genau wie der Timer."
      ru: "Перед вызовом система пищала так же, как таймер."
      ro: "Înainte de apel, sistemul piuia la fel ca un cronometru de cuptor."
  - id: treats
    points: 3
    text:
      en: "The dog got a treat every time he pressed the button."
      de: "Der Hund bekam für jeden Knopfdruck ein Leckerli."
      ru: "За каждое нажатие кнопки пёс получал лакомство."
      ro: "Câinele primea o recompensă la fiecare apăsare de buton."
