id: october-wedding
title:
  en: "An October Wedding"
  de: "Hochzeit im Oktober"
  ru: "Свадьба в октябре"
  ro: "Nuntă în octombrie"
riddle:
  en: "On her wedding day, the bride secretly fixes something that has made her grandfather curse for fifty years. It works perfectly. He is dead before the cake is cut."
  de: "Am Tag ihrer Hochzeit bringt die Braut heimlich etwas in Ordnung, worüber ihr Großvater seit fünfzig Jahren flucht. Es funktioniert tadellos. Noch bevor die Torte angeschnitten wird, ist er tot."
  ru: "В день свадьбы невеста тайком исправляет то, из-за чего её дед чертыхался пятьдесят лет. Всё работает безупречно. Торт ещё не разрезали, а дед уже мёртв."
  ro: "În ziua nunții, mireasa repară pe ascuns ceva care îl face pe bunicul ei să înjure de cincizeci de ani. Merge perfect. Bunicul moare înainte să se taie tortul."
scenes:
  - setting: garden
    caption:
      en: "The farmyard, two days before"
      de: "Der Hof, zwei Tage zuvor"
      ru: "Двор, за два дня до свадьбы"
      ro: "Curtea, cu două zile înainte"
    objects:
      - id: bride
        icon: human-female
        place: floor
        name:
          en: "Bride"
          de: "Braut"
          ru: "Невеста"
          ro: "Mireasa"
      - id: grandfather
        icon: human-cane
        place: floor
        name:
          en: "Grandfather"
          de: "Großvater"
          ru: "Дед"
          ro: "Bunicul"
      - id: door
        icon: door-open
        place: floor
        red: true
        name:
          en: "Creaking door"
          de: "Knarrende Tür"
          ru: "Скрипучая дверь"
          ro: "Ușă care scârțâie"
      - id: grapes
        icon: fruit-grapes
        place: table
        name:
          en: "Grape skins"
          de: "Traubenschalen"
          ru: "Виноградный жмых"
          ro: "Coji de struguri"
      - id: lantern
        icon: lantern
        place: table
        size: small
        name:
          en: "Sooty lantern"
          de: "Verrußte Laterne"
          ru: "Закопчённый фонарь"
          ro: "Felinar afumat"
      - id: glasses
        icon: glasses
        place: table
        size: small
        name:
          en: "Thick glasses"
          de: "Dicke Brille"
          ru: "Толстые очки"
          ro: "Ochelari groși"
    text:
      en: "A Carpathian village. Wasps crawl on a heap of grape skins. Grandfather, in his thick glasses, climbs cursing out of a creaking door in the hillside, with a dark lantern and an empty jug. He props the door wide and sits down. \"That draught again,\" sighs the bride, fresh from the city."
      de: "Ein Dorf in den Karpaten. Wespen krabbeln über einen Haufen Traubenschalen. Großvater, die dicke Brille auf der Nase, steigt fluchend aus einer knarrenden Tür im Hang, mit dunkler Laterne und leerem Krug. Er sperrt die Tür weit auf und setzt sich. „Immer diese Zugluft“, seufzt die Braut, frisch aus der Stadt."
      ru: "Село в Карпатах. По куче виноградного жмыха ползают осы. Из скрипучей двери в склоне холма, чертыхаясь, выбирается дед в толстых очках, с тёмным фонарём и пустым кувшином. Он распахивает дверь настежь и садится. «Опять этот сквозняк», — вздыхает невеста, только что из города."
      ro: "Un sat din Carpați. Viespile mișună pe o grămadă de coji de struguri. Pe o ușă care scârțâie, săpată în deal, iese înjurând bunicul, cu ochelarii lui groși, un felinar stins și un ulcior gol. Proptește ușa larg deschisă și se așază. „Iar curentul ăsta”, oftează mireasa, abia sosită de la oraș."
    questions:
      - answer: yes
        text:
          en: "Has the bride misunderstood what she is seeing?"
          de: "Deutet die Braut falsch, was sie da sieht?"
          ru: "Невеста ошибается насчёт того, что видит?"
          ro: "Înțelege mireasa greșit ce vede?"
      - answer: yes
        text:
          en: "Does the time of year matter to his death?"
          de: "Spielt die Jahreszeit für seinen Tod eine Rolle?"
          ru: "Время года сыграет роль в его смерти?"
          ro: "Contează anotimpul pentru moartea lui?"
      - answer: yes
        text:
          en: "Does Grandfather know of a danger that the bride is unaware of?"
          de: "Kennt Großvater eine Gefahr, die der Braut unbekannt ist?"
          ru: "Дед знает об опасности, о которой невеста и не догадывается?"
          ro: "Știe bunicul de un pericol necunoscut miresei?"
  - setting: barn
    caption:
      en: "The barn, the wedding morning"
      de: "Die Scheune, am Hochzeitsmorgen"
      ru: "Амбар, утро свадьбы"
      ro: "Șura, în dimineața nunții"
    objects:
      - id: bride
        icon: human-female
        place: floor
        name:
          en: "Bride"
          de: "Braut"
          ru: "Невеста"
          ro: "Mireasa"
      - id: toolbox
        icon: toolbox
        place: floor
        name:
          en: "Toolbox"
          de: "Werkzeugkasten"
          ru: "Инструменты"
          ro: "Trusă de scule"
      - id: oil
        icon: oil
        place: floor
        size: small
        name:
          en: "Oil can"
          de: "Ölkanne"
          ru: "Маслёнка"
          ro: "Pompiță de ulei"
      - id: cake
        icon: cake-variant
        place: table
        name:
          en: "Wedding cake"
          de: "Hochzeitstorte"
          ru: "Свадебный торт"
          ro: "Tort de nuntă"
      - id: mushrooms
        icon: mushroom
        place: table
        size: small
        red: true
        name:
          en: "Wild mushrooms"
          de: "Waldpilze"
          ru: "Лесные грибы"
          ro: "Ciuperci de pădure"
      - id: candles
        icon: candle
        place: table
        size: small
        name:
          en: "Decorations"
          de: "Dekoration"
          ru: "Украшения"
          ro: "Decorațiuni"
    text:
      en: "The groom's toolbox and oil can stand by the door. An aunt sorts wild mushrooms next to the cake. The decorations came from the city: straw wreaths, each with a candle already flickering in it. One wreath is empty. The bride slips in, smiling, and wipes her blackened fingers."
      de: "An der Tür stehen Werkzeugkasten und Ölkanne des Bräutigams. Eine Tante putzt neben der Torte Waldpilze. Die Dekoration kam aus der Stadt: Strohkränze, und in jedem flackert schon eine Kerze. Ein Kranz ist leer. Die Braut schlüpft lächelnd herein und wischt sich die schwarzen Finger ab."
      ru: "У двери — инструменты и маслёнка жениха. Тётушка перебирает рядом с тортом лесные грибы. Украшения привезли из города: соломенные венки, и в каждом уже мерцает свеча. Один венок пуст. Невеста с улыбкой проскальзывает внутрь и вытирает почерневшие пальцы."
      ro: "Lângă ușă stau trusa de scule și pompița de ulei ale mirelui. O mătușă alege ciuperci de pădure lângă tort. Decorațiunile au venit de la oraș: coronițe de paie, și în fiecare pâlpâie deja o lumânare. O coroniță e goală. Mireasa se strecoară înăuntru zâmbind și își șterge degetele înnegrite."
    questions:
      - answer: no
        text:
          en: "Has the bride been working on the creaking door?"
          de: "Hat die Braut an der knarrenden Tür gearbeitet?"
          ru: "Невеста возилась со скрипучей дверью?"
          ro: "A meșterit mireasa la ușa care scârțâie?"
      - answer: no
        text:
          en: "Will Grandfather eat or drink something that harms him?"
          de: "Wird Großvater etwas essen oder trinken, das ihm schadet?"
          ru: "Дед съест или выпьет что-то опасное?"
          ro: "Va mânca sau va bea bunicul ceva care îi face rău?"
      - answer: yes
        text:
          en: "Has the bride replaced something old with something modern?"
          de: "Hat die Braut etwas Altes durch etwas Modernes ersetzt?"
          ru: "Невеста заменила что-то старое современным?"
          ro: "A înlocuit mireasa ceva vechi cu ceva modern?"
  - setting: field
    night: true
    caption:
      en: "The dance, ten at night"
      de: "Der Tanz, zehn Uhr abends"
      ru: "Танцы, десять вечера"
      ro: "La joc, ora zece seara"
    objects:
      - id: neighbour
        icon: human-male
        place: floor
        name:
          en: "Neighbour"
          de: "Nachbar"
          ru: "Сосед"
          ro: "Vecinul"
      - id: bride
        icon: human-female
        place: floor
        name:
          en: "Bride"
          de: "Braut"
          ru: "Невеста"
          ro: "Mireasa"
      - id: grandfather
        icon: human-cane
        place: floor
        name:
          en: "Grandfather"
          de: "Großvater"
          ru: "Дед"
          ro: "Bunicul"
      - id: fiddle
        icon: violin
        place: table
        name:
          en: "Fiddle"
          de: "Geige"
          ru: "Скрипка"
          ro: "Vioară"
      - id: lantern
        icon: lantern
        place: table
        size: small
        red: true
        name:
          en: "Sooty lantern"
          de: "Verrußte Laterne"
          ru: "Закопчённый фонарь"
          ro: "Felinar afumat"
      - id: wind
        icon: weather-windy
        place: high
        name:
          en: "Gust of wind"
          de: "Windstoß"
          ru: "Порыв ветра"
          ro: "Pală de vânt"
    text:
      en: "The fiddle plays and the jugs are empty. The bride hands Grandfather his lantern, already shining. A scowling neighbour, who has sued him twice, strikes a match; a gust snuffs it. On the steps into the hill, Grandfather holds the lantern down by his knees, squints, nods and goes on."
      de: "Die Geige spielt, die Krüge sind leer. Die Braut reicht Großvater seine Laterne, die schon leuchtet. Ein finsterer Nachbar, der ihn zweimal verklagt hat, reißt ein Streichholz an; ein Windstoß bläst es aus. Auf den Stufen in den Hang hält Großvater die Laterne auf Kniehöhe, kneift die Augen zusammen, nickt und geht weiter."
      ru: "Играет скрипка, кувшины пусты. Невеста подаёт деду его фонарь — тот уже светит. Хмурый сосед, дважды с ним судившийся, чиркает спичкой, но её гасит порыв ветра. На ступенях, ведущих под холм, дед опускает фонарь к коленям, щурится, кивает и идёт дальше."
      ro: "Vioara cântă, ulcioarele sunt goale. Mireasa îi întinde bunicului felinarul, care luminează deja. Un vecin încruntat, care l-a dat de două ori în judecată, scapără un chibrit; o pală de vânt i-l stinge. Pe treptele care coboară în deal, bunicul ține felinarul la genunchi, mijește ochii, dă din cap mulțumit și merge mai departe."
    questions:
      - answer: yes
        text:
          en: "Does Grandfather believe he has just made sure that all is safe?"
          de: "Glaubt Großvater, er habe gerade geprüft, dass alles sicher ist?"
          ru: "Дед считает, что только что убедился в безопасности?"
          ro: "Crede bunicul că tocmai s-a convins că e în siguranță?"
      - answer: no
        text:
          en: "Does he notice what the bride has changed?"
          de: "Bemerkt er, was die Braut verändert hat?"
          ru: "Он замечает, что именно изменила невеста?"
          ro: "Observă el ce a schimbat mireasa?"
      - answer: no
        text:
          en: "Does the neighbour follow him down the steps?"
          de: "Folgt ihm der Nachbar die Stufen hinunter?"
          ru: "Сосед спускается следом за ним?"
          ro: "Coboară vecinul după el pe trepte?"
  - setting: cellar
    night: true
    caption:
      en: "Under the hill, an hour later"
      de: "Unter dem Hügel, eine Stunde später"
      ru: "Под холмом, час спустя"
      ro: "Sub deal, o oră mai târziu"
    objects:
      - id: stairs
        icon: stairs
        place: floor
        size: large
        name:
          en: "Steep steps"
          de: "Steile Stufen"
          ru: "Крутые ступени"
          ro: "Trepte abrupte"
      - id: grandfather
        icon: human-male
        place: floor
        red: true
        turn: 90
        name:
          en: "Grandfather"
          de: "Großvater"
          ru: "Дед"
          ro: "Bunicul"
      - id: mouse
        icon: rodent
        place: floor
        size: small
        name:
          en: "Dead mouse"
          de: "Tote Maus"
          ru: "Дохлая мышь"
          ro: "Șoarece mort"
      - id: barrels
        icon: cask
        place: floor
        size: large
        name:
          en: "Barrels"
          de: "Fässer"
          ru: "Бочки"
          ro: "Butoaie"
      - id: lantern
        icon: lantern
        place: table
        size: small
        turn: 90
        name:
          en: "Sooty lantern"
          de: "Verrußte Laterne"
          ru: "Закопчённый фонарь"
          ro: "Felinar afumat"
      - id: cable
        icon: power-plug
        place: high
        size: small
        name:
          en: "Band's cable"
          de: "Kabel der Band"
          ru: "Кабель музыкантов"
          ro: "Cablul lăutarilor"
    text:
      en: "Grandfather lies by the gurgling barrels without a mark on him, near a dead mouse. The band's power cable runs past the door. The lantern has tipped over in a puddle and flickers merrily. At the top of the steps, an old woman holds the groom back with both arms."
      de: "Großvater liegt ohne einen Kratzer bei den gluckernden Fässern, nicht weit von einer toten Maus. Das Stromkabel der Band läuft an der Tür vorbei. Die Laterne ist in eine Pfütze gekippt und flackert munter. Oben an den Stufen hält eine alte Frau den Bräutigam mit beiden Armen zurück."
      ru: "Дед лежит у булькающих бочек, на нём ни царапины. Рядом дохлая мышь. Мимо двери тянется электрический кабель музыкантов. Фонарь опрокинулся в лужу и весело мерцает. На верхней ступени старуха обеими руками удерживает жениха."
      ro: "Bunicul zace fără nicio zgârietură lângă butoaiele care bolborosesc, aproape de un șoarece mort. Cablul electric al lăutarilor trece pe lângă ușă. Felinarul s-a răsturnat într-o băltoacă și pâlpâie vesel. În capul treptelor, o bătrână îl ține pe mire pe loc cu amândouă brațele."
    questions:
      - answer: yes
        text:
          en: "Would a young, healthy man have died here too?"
          de: "Wäre hier auch ein junger, gesunder Mann gestorben?"
          ru: "Молодой и здоровый человек тоже погиб бы здесь?"
          ro: "Ar fi murit aici și un bărbat tânăr și sănătos?"
      - answer: no
        text:
          en: "Did Grandfather die of an electric shock?"
          de: "Starb Großvater an einem Stromschlag?"
          ru: "Дед погиб от удара током?"
          ro: "A murit bunicul electrocutat?"
      - answer: yes
        text:
          en: "Would he be alive if his lantern had failed on the steps?"
          de: "Wäre er noch am Leben, wenn seine Laterne auf den Stufen versagt hätte?"
          ru: "Он остался бы жив, если бы фонарь подвёл его на ступенях?"
          ro: "Ar mai fi trăit dacă felinarul l-ar fi lăsat baltă pe trepte?"
hints:
  - object: fiddle
    text:
      en: "It knows eleven tunes. The fiddler knows four."
      de: "Sie kennt elf Lieder. Der Geiger kennt vier."
      ru: "Она знает одиннадцать мелодий. Скрипач — четыре."
      ro: "Ea știe unsprezece cântece. Lăutarul știe patru."
  - object: barrels
    text:
      en: "This year's wine is three weeks old and hard at work. What bubbles out of it cannot be seen, and sinks to the lowest place it can find."
      de: "Der neue Wein ist drei Wochen alt und arbeitet kräftig. Was aus ihm herausblubbert, ist unsichtbar und sinkt an die tiefste Stelle, die es findet."
      ru: "Молодому вину три недели, и оно вовсю играет. То, что выходит из него с пузырями, невидимо и стекает в самое низкое место."
      ro: "Vinul de anul ăsta are trei săptămâni și fierbe de zor. Ce iese din el nu se vede și se lasă în locul cel mai de jos."
  - object: candles
    text:
      en: "The box says: \"Just like the real thing! Safe near straw. Lasts 200 hours in any weather.\""
      de: "Auf der Schachtel steht: „Wie echt! Auch neben Stroh sicher. Hält 200 Stunden bei jedem Wetter.“"
      ru: "На коробке написано: «Совсем как настоящие! Безопасны рядом с соломой. 200 часов в любую погоду»."
      ro: "Pe cutie scrie: „Ca cele adevărate! Fără pericol lângă paie. Țin 200 de ore pe orice vreme.”"
  - object: lantern
    text:
      en: "Grandfather could find the barrels blindfolded, yet in autumn he never goes without it. Whenever it lets him down, he turns straight back."
      de: "Großvater fände die Fässer mit verbundenen Augen, doch im Herbst geht er nie ohne sie. Lässt sie ihn im Stich, kehrt er sofort um."
      ru: "Дед нашёл бы бочки и с завязанными глазами, но осенью без фонаря не ходит. Стоит фонарю подвести, дед тут же поворачивает назад."
      ro: "Bunicul ar găsi butoaiele și legat la ochi, dar toamna nu coboară niciodată fără el. De câte ori îl lasă baltă, face imediat cale întoarsă."
solution:
  en: "Every autumn the new wine ferments in Grandfather's cellar and gives off carbon dioxide, which gathers at the bottom and would kill anyone. So he always carried a candle lantern low on the steps. If it went out, he cursed, turned back and aired the place. He never said why. The bride, raised in the city, saw only a half-blind old man whose light kept failing in a draught. As a loving surprise she made one change: behind the sooty glass she put a flickering battery candle from her wedding decorations. That night he went down alone to fetch more wine. He noticed nothing. The little flame danced on, so he trusted the air, walked to the bottom and suffocated before he could draw a drop. The door, the mushrooms, the cable and the neighbour were all innocent."
  de: "Jeden Herbst gärt in Großvaters Keller der neue Wein. Dabei entsteht Kohlendioxid, das sich unten sammelt und jeden töten würde. Darum hielt er auf den Stufen immer eine Kerzenlaterne tief. Ging sie aus, fluchte er, kehrte um und lüftete. Erklärt hat er das nie. Die Braut, ein Stadtkind, sah nur einen halb blinden alten Mann, dem die Zugluft ständig das Licht ausblies. Als liebevolle Überraschung steckte sie hinter das verrußte Glas eine flackernde Batteriekerze aus ihrer Hochzeitsdekoration. Am Abend stieg er allein hinab, um Wein zu holen. Er merkte nichts. Das Flämmchen tanzte weiter, also traute er der Luft, ging bis ganz nach unten und erstickte, ehe er einen Tropfen zapfen konnte. Tür, Pilze, Kabel und Nachbar waren unschuldig."
  ru: "Каждую осень в дедовом погребе бродит молодое вино. Углекислый газ скапливается внизу и убил бы любого. Поэтому на ступенях дед всегда держал фонарь со свечой пониже. Если свеча гасла, он чертыхался, возвращался и проветривал погреб. Зачем — не объяснял. Невеста выросла в городе и видела лишь полуслепого старика, которому сквозняк вечно задувает огонь. Она решила его порадовать и поставила за закопчённое стекло мерцающую свечу на батарейке из свадебных украшений. Вечером дед один пошёл за вином и ничего не заметил. Огонёк всё плясал, так что дед поверил, что воздух чист, спустился до самого низа и задохнулся, не успев нацедить ни капли. Дверь, грибы, кабель и сосед ни в чём не виноваты."
  ro: "În fiecare toamnă, în beciul bunicului fierbe vinul nou și scoate dioxid de carbon, care se adună jos și ar omorî pe oricine. De aceea, pe trepte ținea mereu jos un felinar cu lumânare. Dacă se stingea, înjura, se întorcea și aerisea. N-a spus niciodată de ce. Mireasa, crescută la oraș, a văzut doar un bătrân pe jumătate orb căruia curentul îi tot stinge lumina. Ca să-i facă o bucurie, a pus după sticla afumată o lumânare pâlpâitoare cu baterie, din decorațiunile de nuntă. Seara, el a coborât singur după vin. N-a observat nimic. Flăcăruia juca mai departe, așa că a crezut că aerul e bun, a mers până jos și s-a sufocat înainte să scoată un strop. Ușa, ciupercile, cablul și vecinul n-au avut nicio vină."
details:
  - id: electric-candle
    points: 5
    text:
      en: "The bride swapped his real candle for an electric one."
      de: "Die Braut tauschte seine echte Kerze gegen eine elektrische."
      ru: "Невеста заменила его настоящую свечу электрической."
      ro: "Mireasa i-a înlocuit lumânarea adevărată cu una electrică."
  - id: blamed-draught
    points: 2
    text:
      en: "She thought a draught kept blowing his light out."
      de: "Sie dachte, die Zugluft blase ihm ständig das Licht aus."
      ru: "Она думала, что свечу задувает сквозняк."
      ro: "Ea credea că lumânarea i se tot stinge din cauza curentului de aer."
  - id: air-test
    points: 5
    text:
      en: "He used the flame to test the air: if it went out, he turned back."
      de: "Mit der Flamme prüfte er die Luft: Ging sie aus, kehrte er um."
      ru: "Пламенем он проверял воздух: если оно гасло, он поворачивал назад."
      ro: "El verifica aerul cu flacăra: dacă se stingea, se întorcea."
  - id: fermenting-wine
    points: 3
    text:
      en: "Fermenting wine had filled the cellar with gas."
      de: "Der gärende Wein hatte den Keller mit Gas gefüllt."
      ru: "Бродящее вино наполнило погреб газом."
      ro: "Vinul care fermenta umpluse beciul cu gaz."
  - id: suffocated
    points: 3
    text:
      en: "He suffocated in the cellar."
      de: "Er erstickte im Keller."
      ru: "Он задохнулся в погребе."
      ro: "S-a sufocat în beci."
  - id: poor-sight
    points: 2
    text:
      en: "His eyes were too weak to see that the flame was fake."
      de: "Seine Augen waren zu schwach, um die falsche Flamme zu erkennen."
      ru: "Из-за плохого зрения он не разглядел, что пламя ненастоящее."
      ro: "Vedea prea slab ca să observe că flacăra e falsă."
