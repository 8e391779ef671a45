id: the-long-winter
title:
  en: "The Long Winter"
  de: "Der lange Winter"
  ru: "Долгая зима"
  ro: "Iarna cea lungă"
riddle:
  en: "Accused of murdering one man, Viktor turns over a single page, and the charge collapses. The same page sends him to prison for the deaths of three others."
  de: "Viktor soll einen Mann ermordet haben. Er blättert eine einzige Seite um, und der Vorwurf fällt in sich zusammen. Dieselbe Seite bringt ihn für den Tod von drei anderen ins Gefängnis."
  ru: "Виктора обвиняют в убийстве. Он переворачивает одну-единственную страницу, и обвинение рассыпается. Та же страница отправляет его в тюрьму за гибель троих других людей."
  ro: "Acuzat că a ucis un om, Viktor întoarce o singură pagină, iar acuzația cade. Aceeași pagină îl trimite la închisoare pentru moartea altor trei."
scenes:
  - setting: snow
    caption:
      en: "Antarctica, April 1974"
      de: "Antarktis, April 1974"
      ru: "Антарктида, апрель 1974 года"
      ro: "Antarctica, aprilie 1974"
    objects:
      - id: plane
        icon: airplane
        place: floor
        size: large
        red: true
        name:
          en: "Wrecked plane"
          de: "Flugzeugwrack"
          ru: "Разбитый самолёт"
          ro: "Avion prăbușit"
      - id: crosses
        icon: cross
        place: floor
        name:
          en: "Three crosses"
          de: "Drei Kreuze"
          ru: "Три креста"
          ro: "Trei cruci"
      - id: viktor
        icon: human-male
        place: floor
        name:
          en: "Viktor"
          de: "Viktor"
          ru: "Виктор"
          ro: "Viktor"
      - id: penguin
        icon: penguin
        place: floor
        size: small
        name:
          en: "Penguin"
          de: "Pinguin"
          ru: "Пингвин"
          ro: "Pinguin"
      - id: tape
        icon: cassette
        place: table
        size: small
        name:
          en: "Cockpit tape"
          de: "Cockpit-Tonband"
          ru: "Плёнка из кабины"
          ro: "Banda din carlingă"
      - id: wrench
        icon: wrench
        place: table
        size: small
        name:
          en: "Wrench"
          de: "Schraubenschlüssel"
          ru: "Гаечный ключ"
          ro: "Cheie fixă"
    text:
      en: "Three crosses stand by a supply plane that crashed at night, half buried by that night's snow. \"Just bad luck,\" says the station chief, packing the cockpit tape. The mechanic drops his wrench and takes a swig. Viktor, the weatherman, flinches at every gust and hides two frost-scarred fingers. A penguin looks on."
      de: "Drei Kreuze stehen neben einem Versorgungsflugzeug, das nachts abgestürzt ist, halb begraben vom Schnee jener Nacht. „Einfach Pech“, sagt der Stationsleiter und packt das Cockpit-Tonband ein. Der Mechaniker lässt den Schraubenschlüssel fallen und nimmt einen Schluck. Meteorologe Viktor zuckt bei jeder Bö zusammen und versteckt zwei Finger mit Frostnarben. Ein Pinguin schaut zu."
      ru: "Три креста стоят у грузового самолёта: он разбился ночью, и той же ночью его наполовину замело. «Просто не повезло», — говорит начальник станции, убирая плёнку из кабины. Механик роняет гаечный ключ и прикладывается к бутылке. Метеоролог Виктор вздрагивает от каждого порыва ветра и прячет два обмороженных пальца. За всем этим наблюдает пингвин."
      ro: "Trei cruci stau lângă un avion de aprovizionare prăbușit noaptea, pe jumătate îngropat în zăpada din acea noapte. „Ghinion curat”, zice șeful stației, împachetând banda din carlingă. Mecanicul scapă cheia fixă și trage o dușcă. Viktor, meteorologul, tresare la fiecare rafală și își ascunde două degete degerate. Un pinguin se uită la ei."
    questions:
      - answer: no
        text:
          en: "Did someone tamper with the plane?"
          de: "Hat jemand das Flugzeug manipuliert?"
          ru: "Кто-то нарочно повредил самолёт?"
          ro: "A sabotat cineva avionul?"
      - answer: yes
        text:
          en: "Did the crew rely on something that was untrue?"
          de: "Verließ sich die Besatzung auf eine falsche Information?"
          ru: "Экипаж положился на ложные сведения?"
          ro: "S-a bazat echipajul pe o informație falsă?"
      - answer: no
        text:
          en: "Did Viktor want one of the three dead?"
          de: "Wollte Viktor den Tod eines der drei?"
          ru: "Виктор желал смерти кому-то из троих?"
          ro: "Îi dorea Viktor moartea vreunuia dintre cei trei?"
  - setting: cabin
    night: true
    caption:
      en: "Viktor's room, 12 June, 3 a.m."
      de: "Viktors Zimmer, 12. Juni, 3 Uhr nachts"
      ru: "Комната Виктора, 12 июня, 3 часа ночи"
      ro: "Camera lui Viktor, 12 iunie, ora 3 noaptea"
    objects:
      - id: bed
        icon: bed
        place: floor
        size: large
        name:
          en: "Bunk"
          de: "Koje"
          ru: "Койка"
          ro: "Pat"
      - id: alarm
        icon: alarm
        place: table
        size: small
        red: true
        name:
          en: "Alarm clock"
          de: "Wecker"
          ru: "Будильник"
          ro: "Ceas deșteptător"
      - id: radio
        icon: radio-handheld
        place: table
        size: small
        name:
          en: "Radio"
          de: "Funkgerät"
          ru: "Рация"
          ro: "Emițător radio"
      - id: logbook
        icon: book-open-variant
        place: table
        name:
          en: "Logbook"
          de: "Logbuch"
          ru: "Журнал"
          ro: "Registru"
      - id: parka
        icon: coat
        place: high
        name:
          en: "Dry parka"
          de: "Trockener Parka"
          ru: "Сухая куртка"
          ro: "Hanorac uscat"
      - id: books
        icon: bookshelf
        place: high
        name:
          en: "Old weather tables"
          de: "Alte Wettertabellen"
          ru: "Старые метеосводки"
          ro: "Tabele meteo vechi"
    text:
      en: "A warm room with no window. The alarm clock has just rung. A radio and a logbook lie within reach of the bunk, where a voice murmurs under a heap of blankets. The parka on the hook is bone dry. The weather tables of past years are well thumbed. Outside, the wind is rising."
      de: "Ein warmes Zimmer ohne Fenster. Eben hat der Wecker geklingelt. Funkgerät und Logbuch liegen griffbereit an der Koje, wo unter einem Berg Decken eine Stimme murmelt. Der Parka am Haken ist knochentrocken. Die Wettertabellen früherer Jahre sind ganz abgegriffen. Draußen frischt der Wind auf."
      ru: "Тёплая комната без окон. Только что прозвенел будильник. До рации и журнала можно дотянуться с койки, где под грудой одеял бормочет чей-то голос. Куртка на крючке совершенно сухая. Метеосводки прошлых лет зачитаны до дыр. Снаружи крепчает ветер."
      ro: "O cameră caldă, fără fereastră. Tocmai a sunat ceasul deșteptător. Un emițător radio și un registru stau la îndemână lângă pat, unde o voce murmură sub un morman de pături. Hanoracul din cui e uscat iască. Tabelele meteo din anii trecuți sunt tocite de răsfoit. Afară se întețește vântul."
    questions:
      - answer: yes
        text:
          en: "Is Viktor supposed to be somewhere else right now?"
          de: "Müsste Viktor jetzt eigentlich woanders sein?"
          ru: "Виктор сейчас должен быть в другом месте?"
          ro: "Ar trebui Viktor să fie acum în altă parte?"
      - answer: yes
        text:
          en: "Has he been deceiving the station for months?"
          de: "Täuscht er die Station schon seit Monaten?"
          ru: "Он уже несколько месяцев обманывает станцию?"
          ro: "Îi păcălește el de luni de zile pe cei din stație?"
      - answer: yes
        text:
          en: "Is he acting out of fear?"
          de: "Handelt er aus Angst?"
          ru: "Им движет страх?"
          ro: "Face asta de frică?"
  - setting: snow
    night: true
    caption:
      en: "The weather hut, that morning"
      de: "Die Wetterhütte, am selben Morgen"
      ru: "Метеодомик, тем же утром"
      ro: "Cabana meteo, în aceeași dimineață"
    objects:
      - id: hut
        icon: home-variant
        place: floor
        size: large
        name:
          en: "Weather hut"
          de: "Wetterhütte"
          ru: "Метеодомик"
          ro: "Cabana meteo"
      - id: mechanic
        icon: human-male
        place: floor
        red: true
        turn: 90
        name:
          en: "Mechanic"
          de: "Mechaniker"
          ru: "Механик"
          ro: "Mecanicul"
      - id: chief
        icon: account-tie-hat
        place: floor
        name:
          en: "Station chief"
          de: "Stationsleiter"
          ru: "Начальник станции"
          ro: "Șeful stației"
      - id: bottle
        icon: bottle-wine
        place: table
        size: small
        name:
          en: "Bottle"
          de: "Flasche"
          ru: "Бутылка"
          ro: "Sticlă"
      - id: latch
        icon: lock
        place: high
        size: small
        name:
          en: "Latch"
          de: "Riegel"
          ru: "Щеколда"
          ro: "Zăvor"
      - id: thermometer
        icon: thermometer
        place: high
        name:
          en: "Instruments"
          de: "Messgeräte"
          ru: "Приборы"
          ro: "Instrumente"
    text:
      en: "In a hut half a mile from the station, the mechanic lies frozen under the instruments, beside a bottle. He was last seen at midnight, shouting at Viktor over cards. The latch was down on the outside. A duty list on the door reads \"Every night, 3 a.m.\" The chief sends for a book."
      de: "In einer Hütte, 800 Meter von der Station, liegt der Mechaniker erfroren unter den Messgeräten, neben ihm eine Flasche. Zuletzt sah man ihn um Mitternacht, als er Viktor beim Kartenspiel anschrie. Der Riegel war von außen zu. Auf dem Dienstplan an der Tür steht: „Jede Nacht, 3 Uhr.“ Der Stationsleiter lässt ein Buch holen."
      ru: "В домике в 800 метрах от станции под приборами лежит замёрзший насмерть механик, рядом бутылка. Последний раз его видели в полночь: он орал на Виктора за картами. Щеколда была опущена снаружи. В графике на двери значится: «Каждую ночь, 3:00». Начальник велит принести журнал."
      ro: "Într-o cabană la 800 de metri de stație, mecanicul zace mort de frig sub instrumente, lângă o sticlă. A fost văzut ultima oară la miezul nopții, urlând la Viktor la o partidă de cărți. Zăvorul era lăsat pe dinafară. Pe graficul de pe ușă scrie: „În fiecare noapte, ora 3.” Șeful trimite după un registru."
    questions:
      - answer: yes
        text:
          en: "Does something that Viktor wrote make him the suspect?"
          de: "Gerät Viktor durch etwas in Verdacht, das er selbst geschrieben hat?"
          ru: "Виктора подозревают из-за того, что он сам написал?"
          ro: "Ajunge Viktor suspect din cauza a ceva scris de el?"
      - answer: no
        text:
          en: "Did someone shut the mechanic in on purpose?"
          de: "Hat jemand den Mechaniker absichtlich eingesperrt?"
          ru: "Механика заперли нарочно?"
          ro: "L-a închis cineva intenționat pe mecanic?"
      - answer: yes
        text:
          en: "Would the mechanic have lived if everyone had done his job?"
          de: "Hätte der Mechaniker überlebt, wenn alle ihre Arbeit getan hätten?"
          ru: "Механик выжил бы, если бы каждый выполнял свои обязанности?"
          ro: "Ar fi scăpat mecanicul dacă fiecare și-ar fi făcut treaba?"
  - setting: hall
    caption:
      en: "The mess room, that evening"
      de: "Die Kantine, am selben Abend"
      ru: "Кают-компания, тем же вечером"
      ro: "Sala de mese, în aceeași seară"
    objects:
      - id: chief
        icon: account-tie-hat
        place: floor
        name:
          en: "Station chief"
          de: "Stationsleiter"
          ru: "Начальник станции"
          ro: "Șeful stației"
      - id: viktor
        icon: human-male
        place: floor
        name:
          en: "Viktor"
          de: "Viktor"
          ru: "Виктор"
          ro: "Viktor"
      - id: logbook
        icon: book-open-variant
        place: table
        red: true
        name:
          en: "Logbook"
          de: "Logbuch"
          ru: "Журнал"
          ro: "Registru"
      - id: cards
        icon: cards-playing
        place: table
        size: small
        name:
          en: "Playing cards"
          de: "Spielkarten"
          ru: "Карты"
          ro: "Cărți de joc"
      - id: calendar
        icon: calendar
        place: high
        name:
          en: "Calendar"
          de: "Kalender"
          ru: "Календарь"
          ro: "Calendar"
      - id: photo
        icon: image-frame
        place: high
        size: small
        name:
          en: "Aircrew photo"
          de: "Foto der Besatzung"
          ru: "Фото экипажа"
          ro: "Poza echipajului"
    text:
      en: "The chief jabs at the last line on a logbook page: \"So you were there.\" Viktor sweats, then turns the page. The men look at it, then at the calendar, and someone laughs. The chief does not. He leafs slowly back to April and raises his eyes to a black-edged photo."
      de: "Der Stationsleiter tippt auf die letzte Zeile einer Seite im Logbuch: „Du warst also dort.“ Viktor schwitzt, dann blättert er um. Die Männer schauen auf die Seite, dann auf den Kalender, und einer lacht. Der Stationsleiter nicht. Er blättert langsam zurück zum April und hebt den Blick zu einem Foto mit Trauerrand."
      ru: "Начальник тычет в последнюю строку на странице журнала: «Значит, ты там был». Виктор покрывается потом и переворачивает страницу. Все смотрят на неё, потом на календарь, и кто-то смеётся. Начальнику не до смеха. Он медленно листает назад, к апрелю, и поднимает глаза на фото в траурной рамке."
      ro: "Șeful bate cu degetul în ultimul rând al unei pagini din registru: „Deci ai fost acolo.” Pe Viktor îl trec sudorile, apoi întoarce pagina. Oamenii se uită la ea, apoi la calendar, și cineva râde. Șeful, nu. Răsfoiește încet înapoi până în aprilie și ridică ochii spre o poză cu chenar negru."
    questions:
      - answer: no
        text:
          en: "Does the page point to another suspect?"
          de: "Weist die Seite auf einen anderen Verdächtigen hin?"
          ru: "Страница указывает на другого подозреваемого?"
          ro: "Indică pagina un alt suspect?"
      - answer: no
        text:
          en: "Is the page that Viktor turns to blank?"
          de: "Ist die Seite, die Viktor aufschlägt, leer?"
          ru: "Страница, которую открыл Виктор, пуста?"
          ro: "Este goală pagina la care deschide Viktor?"
      - answer: no
        text:
          en: "Had the mechanic been blackmailing Viktor?"
          de: "Hatte der Mechaniker Viktor erpresst?"
          ru: "Механик шантажировал Виктора?"
          ro: "Îl șantaja mecanicul pe Viktor?"
hints:
  - object: logbook
    text:
      en: "Wind, cloud and temperature, read at the hut at three each night and signed by Viktor. He has never missed an entry. In fact, he is well ahead with his work."
      de: "Wind, Wolken und Temperatur, jede Nacht um drei an der Hütte abgelesen und von Viktor unterschrieben. Kein einziger Eintrag fehlt. Er ist mit seiner Arbeit sogar weit voraus."
      ru: "Ветер, облачность, температура: показания сняты в метеодомике каждую ночь в три, подпись — Виктора. Ни одного пропуска. Он даже работает с большим опережением."
      ro: "Vânt, nori și temperatură, citite la cabană în fiecare noapte la trei și semnate de Viktor. Nu lipsește nicio însemnare. Ba chiar e mult înainte cu treaba."
  - object: penguin
    text:
      en: "It has no alibi for either night, and declines to comment."
      de: "Er hat für keine der beiden Nächte ein Alibi und verweigert die Aussage."
      ru: "Алиби у него нет ни на одну из двух ночей. От комментариев отказывается."
      ro: "Nu are alibi pentru niciuna dintre cele două nopți și refuză să comenteze."
  - object: tape
    text:
      en: "The pilot's last words: \"We have no fuel to turn back now. Who on earth told us calm and clear?\" Everyone put it down to a freak storm."
      de: "Die letzten Worte des Piloten: „Zum Umkehren reicht der Sprit nicht mehr. Wer zum Teufel hat uns windstill und klar gemeldet?“ Alle glaubten an einen plötzlichen Wetterumschwung."
      ru: "Последние слова пилота: «На обратный путь топлива уже нет. Какой чёрт передал нам, что тут тихо и ясно?» Все решили, что буря налетела внезапно."
      ro: "Ultimele cuvinte ale pilotului: „Nu mai avem combustibil de întors. Cine naiba ne-a zis că e calm și senin?” Toți au dat vina pe o furtună iscată din nimic."
  - object: latch
    text:
      en: "It is worn smooth. Slam the door, as a strong gust might, and it drops shut by itself."
      de: "Er ist ganz abgewetzt. Knallt die Tür zu, etwa durch eine starke Bö, fällt er von selbst ins Schloss."
      ru: "Она стёрта до блеска. Стоит двери хлопнуть — скажем, от сильного ветра, — и щеколда падает сама."
      ro: "E tocit de tot. Dacă ușa se trântește, de pildă la o rafală puternică, zăvorul cade singur."
solution:
  en: "Viktor had to walk to the weather hut at three every night and radio in the readings. After a bout of frostbite he was too frightened to go. For months he stayed in bed and made the figures up, filling in his log days ahead. In April he reported \"calm and clear\" during a blizzard. A sound plane set out on his word and crashed, killing three men he had never met. In June the mechanic, who knew nothing of this, went to the hut to drink in secret. The wind latched the door, and he froze by morning; a visit at three would have saved him. They had quarrelled over cards, and the log put Viktor at the hut, so he was accused. He turned the page: there was next week's weather, already signed. The only evidence against him was worthless, and so was his report on the night of the crash."
  de: "Viktor musste jede Nacht um drei zur Wetterhütte gehen und die Werte per Funk durchgeben. Nach einer Erfrierung traute er sich nicht mehr hinaus. Monatelang blieb er im Bett, erfand die Zahlen und füllte das Logbuch Tage im Voraus. Im April meldete er mitten im Schneesturm „windstill und klar“. Ein intaktes Flugzeug startete auf sein Wort hin und stürzte ab; drei Männer starben, die er nie gesehen hatte. Im Juni ging der Mechaniker, der von alldem nichts wusste, zum heimlichen Trinken in die Hütte. Der Wind schlug die Tür zu, der Riegel fiel, und am Morgen war er erfroren. Ein Besuch um drei hätte ihn gerettet. Die beiden hatten sich beim Kartenspiel gestritten, und laut Logbuch war Viktor an der Hütte gewesen, also wurde er beschuldigt. Er blätterte um: Da stand das Wetter der nächsten Woche, schon unterschrieben. Der einzige Beweis gegen ihn war wertlos, und seine Meldung aus der Absturznacht auch."
  ru: "Каждую ночь в три Виктор должен был ходить в метеодомик и передавать показания по рации. После обморожения он стал бояться выходить. Месяцами он оставался в постели, выдумывал цифры и заполнял журнал на много дней вперёд. В апреле, в самую пургу, он передал: «Тихо и ясно». Исправный самолёт вылетел, поверив ему, и разбился. Погибли трое, которых он никогда не видел. В июне механик, ничего об этом не знавший, пошёл в метеодомик тайком выпить. Ветер захлопнул дверь, щеколда упала, и к утру он замёрз. Приди Виктор в три, он бы его спас. Накануне они поссорились за картами, а по журналу выходило, что Виктор там был, — его и обвинили. Тогда он перевернул страницу: там стояла погода на следующую неделю, уже с подписью. Единственная улика против него ничего не стоила. Как и его сводка в ночь катастрофы."
  ro: "Viktor trebuia să meargă în fiecare noapte la trei la cabana meteo și să transmită datele prin radio. După o degerătură, i-a fost prea frică să mai iasă. Luni de zile a rămas în pat și a inventat cifrele, completând registrul cu zile întregi înainte. În aprilie a anunțat „calm și senin” în plin viscol. Un avion fără cusur a decolat pe cuvântul lui și s-a prăbușit; au murit trei oameni pe care nu-i văzuse niciodată. În iunie, mecanicul, care nu știa nimic, s-a dus la cabană să bea pe ascuns. Vântul a trântit ușa, zăvorul a căzut, iar până dimineață omul a înghețat. O vizită la trei l-ar fi salvat. Se certaseră la cărți, iar registrul arăta că Viktor fusese la cabană, așa că a fost acuzat. El a întors pagina: acolo era vremea de săptămâna viitoare, deja semnată. Singura dovadă împotriva lui nu valora nimic. La fel și raportul lui din noaptea prăbușirii."
details:
  - id: log-placed-him
    points: 3
    text:
      en: "Viktor was suspected because his log put him at the hut that night."
      de: "Viktor geriet in Verdacht, weil er laut Logbuch in jener Nacht an der Hütte war."
      ru: "Виктора заподозрили, потому что по журналу он той ночью был в метеодомике."
      ro: "Viktor a fost bănuit pentru că, după registru, fusese la cabană în acea noapte."
  - id: stayed-in-bed
    points: 2
    text:
      en: "He stayed in bed instead of going out to the hut."
      de: "Er blieb im Bett, statt zur Hütte zu gehen."
      ru: "Он оставался в постели, вместо того чтобы ходить в метеодомик."
      ro: "Rămânea în pat în loc să meargă la cabană."
  - id: invented-weather
    points: 3
    text:
      en: "He had been making up the weather readings."
      de: "Er hatte die Wetterdaten erfunden."
      ru: "Он выдумывал данные о погоде."
      ro: "Inventa datele meteo."
  - id: future-entries
    points: 5
    text:
      en: "The next page was already filled in for days still to come."
      de: "Die nächste Seite war schon für die kommenden Tage ausgefüllt."
      ru: "Следующая страница была уже заполнена на дни вперёд."
      ro: "Pagina următoare era deja completată pentru zilele care urmau."
  - id: caused-crash
    points: 5
    text:
      en: "His false weather report had made the plane crash."
      de: "Seine falsche Wettermeldung hatte das Flugzeug abstürzen lassen."
      ru: "Самолёт разбился из-за его ложной сводки погоды."
      ro: "Avionul se prăbușise din cauza raportului lui meteo fals."
  - id: wind-latched
    points: 2
    text:
      en: "The mechanic died by accident: the wind shut him in."
      de: "Der Tod des Mechanikers war ein Unfall: Der Wind sperrte ihn ein."
      ru: "Механик погиб случайно: его запер ветер."
      ro: "Mecanicul a murit într-un accident: vântul l-a închis înăuntru."
