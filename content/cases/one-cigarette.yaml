id: one-cigarette
title:
  en: "One Cigarette"
  de: "Eine Zigarette"
  ru: "Одна сигарета"
  ro: "O singură țigară"
riddle:
  en: "Vera never smoked, yet a single cigarette killed her. Someone else smoked it, the night before, behind a closed door. Nothing caught fire, and she never even smelled it."
  de: "Vera hat nie geraucht, und doch hat eine einzige Zigarette sie umgebracht. Geraucht hat sie jemand anders, in der Nacht davor, hinter geschlossener Tür. Nichts fing Feuer, und Vera hat den Rauch nicht einmal gerochen."
  ru: "Вера никогда не курила, но её погубила одна-единственная сигарета. Выкурил её кто-то другой, накануне ночью, за закрытой дверью. Ничего не загорелось, а Вера даже не почуяла дыма."
  ro: "Vera n-a fumat niciodată și totuși o singură țigară a omorât-o. A fumat-o altcineva, cu o noapte înainte, cu ușa închisă. Nimic n-a luat foc, iar Vera nici măcar n-a simțit fumul."
scenes:
  - setting: kitchen
    caption:
      en: "Shared flat, Urals, 1961, evening"
      de: "Gemeinschaftswohnung, Ural, 1961, abends"
      ru: "Коммуналка на Урале, 1961 год, вечер"
      ro: "Locuință la comun, Urali, 1961, seara"
    objects:
      - id: stove
        icon: stove
        place: floor
        red: true
        name:
          en: "Gas stove"
          de: "Gasherd"
          ru: "Газовая плита"
          ro: "Aragaz"
      - id: seamstress
        icon: human-female
        place: floor
        name:
          en: "Seamstress"
          de: "Schneiderin"
          ru: "Портниха"
          ro: "Croitoreasa"
      - id: pot
        icon: pot-steam
        place: table
        name:
          en: "Padlocked pot"
          de: "Topf mit Schloss"
          ru: "Кастрюля на замке"
          ro: "Oală cu lacăt"
      - id: medicine
        icon: bottle-tonic-plus
        place: table
        size: small
        name:
          en: "Medicine"
          de: "Medizin"
          ru: "Лекарство"
          ro: "Medicament"
      - id: calendar
        icon: calendar-blank
        place: high
        name:
          en: "Calendar"
          de: "Kalender"
          ru: "Календарь"
          ro: "Calendar"
      - id: radio
        icon: radio
        place: high
        name:
          en: "Radio"
          de: "Radio"
          ru: "Радио"
          ro: "Radio"
    text:
      en: "Three tenants, three light bulbs, one wheezing gas stove. Vera has been in bed with a fever for ten days. Her medicine stands under the calendar and the broken radio. 'Tomorrow I'm getting up!' she calls through her door. The seamstress, who has her eye on Vera's big room, sighs and padlocks her soup pot. The student begs for salt."
      de: "Drei Mieter, drei Glühbirnen, ein keuchender Gasherd. Vera liegt seit zehn Tagen mit Fieber im Bett. Ihre Medizin steht unter dem Kalender und dem kaputten Radio. „Morgen stehe ich auf!“, ruft sie durch die Tür. Die Schneiderin, die auf Veras großes Zimmer schielt, seufzt und hängt ein Schloss an ihren Suppentopf. Der Student schnorrt Salz."
      ru: "Трое жильцов, три лампочки, одна сипящая газовая плита. Вера десятый день лежит с жаром. Её лекарство стоит под календарём и сломанным радио. «Завтра встану!» — кричит она из-за двери. Портниха, которая давно зарится на Верину большую комнату, вздыхает и запирает кастрюлю с супом на замок. Студент клянчит соль."
      ro: "Trei chiriași, trei becuri, un aragaz care hârâie. Vera zace cu febră de zece zile. Medicamentul ei stă sub calendar și sub radioul stricat. „Mâine mă ridic din pat!”, strigă ea prin ușă. Croitoreasa, care a pus ochii pe camera mare a Verei, oftează și pune lacătul pe oala cu ciorbă. Studentul se milogește de niște sare."
    questions:
      - answer: yes
        text:
          en: "Did something a flatmate did lead to Vera's death?"
          de: "Hat jemand aus der Wohnung etwas getan, das zu Veras Tod führte?"
          ru: "К гибели Веры привёл поступок кого-то из соседей?"
          ro: "A făcut vreun vecin ceva care a dus la moartea Verei?"
      - answer: no
        text:
          en: "Did gas from the stove play a part?"
          de: "Spielte Gas aus dem Herd eine Rolle?"
          ru: "Газ из плиты сыграл какую-то роль?"
          ro: "A jucat vreun rol gazul de la aragaz?"
      - answer: yes
        text:
          en: "Did Vera's illness play a part?"
          de: "Spielte Veras Krankheit eine Rolle?"
          ru: "Болезнь Веры сыграла какую-то роль?"
          ro: "A jucat vreun rol boala Verei?"
  - setting: bedroom
    night: true
    caption:
      en: "The student's room, midnight"
      de: "Zimmer des Studenten, Mitternacht"
      ru: "Комната студента, полночь"
      ro: "Camera studentului, la miezul nopții"
    objects:
      - id: student
        icon: human-male
        place: floor
        name:
          en: "Student"
          de: "Student"
          ru: "Студент"
          ro: "Studentul"
      - id: bed
        icon: bed-single
        place: floor
        name:
          en: "Camp bed"
          de: "Feldbett"
          ru: "Раскладушка"
          ro: "Pat pliant"
      - id: tobacco
        icon: sack
        place: table
        size: small
        name:
          en: "Tobacco pouch"
          de: "Tabakbeutel"
          ru: "Кисет"
          ro: "Pungă de tutun"
      - id: cigarette
        icon: smoking
        place: table
        red: true
        name:
          en: "Cigarette"
          de: "Zigarette"
          ru: "Сигарета"
          ro: "Țigară"
      - id: book
        icon: book-open-variant
        place: table
        name:
          en: "Library book"
          de: "Büchereibuch"
          ru: "Библиотечная книга"
          ro: "Carte împrumutată"
      - id: clock
        icon: alarm
        place: high
        size: small
        name:
          en: "Alarm clock"
          de: "Wecker"
          ru: "Будильник"
          ro: "Deșteptător"
    text:
      en: "The student tiptoes in from the corridor and shuts his door. On the table: a pouch of loose tobacco, three kopecks and a library book, stamped 'Fine for damage: 5 roubles'. He lights a fat, crooked cigarette and winds a borrowed alarm clock. Vera snores behind the wall."
      de: "Der Student schleicht vom Flur herein und schließt die Tür. Auf dem Tisch: ein Beutel loser Tabak, drei Kopeken und ein Büchereibuch mit dem Stempel „Bei Beschädigung 5 Rubel Strafe“. Er zündet sich eine dicke, krumme Zigarette an und zieht einen geliehenen Wecker auf. Hinter der Wand schnarcht Vera."
      ru: "Студент на цыпочках возвращается из коридора и прикрывает дверь. На столе кисет с табаком, три копейки и библиотечная книга со штампом «Штраф за порчу — 5 рублей». Он закуривает толстую кривую сигарету и заводит одолженный будильник. За стеной храпит Вера."
      ro: "Studentul vine tiptil de pe hol și închide ușa. Pe masă: o pungă de tutun, trei copeici și o carte de la bibliotecă, ștampilată „Amendă pentru deteriorare: 5 ruble”. Își aprinde o țigară groasă și strâmbă și întoarce un deșteptător luat cu împrumut. Dincolo de perete, Vera sforăie."
    questions:
      - answer: no
        text:
          en: "Did the student want Vera out of the way?"
          de: "Wollte der Student Vera loswerden?"
          ru: "Студент хотел избавиться от Веры?"
          ro: "Voia studentul să scape de Vera?"
      - answer: no
        text:
          en: "Did Vera oversleep the next morning?"
          de: "Hat Vera am nächsten Morgen verschlafen?"
          ru: "Наутро Вера проспала?"
          ro: "S-a trezit Vera a doua zi mai târziu decât voia?"
      - answer: no
        text:
          en: "Did it matter what kind of tobacco he smoked?"
          de: "Kam es darauf an, welche Sorte Tabak er rauchte?"
          ru: "Важно ли, какой сорт табака он курил?"
          ro: "A contat ce fel de tutun a fumat?"
  - setting: forest
    caption:
      en: "The river gorge, next morning"
      de: "Die Schlucht, am nächsten Morgen"
      ru: "Ущелье, на следующее утро"
      ro: "Defileul, a doua zi dimineață"
    objects:
      - id: sign
        icon: sign-caution
        place: floor
        name:
          en: "Notice board"
          de: "Hinweisschild"
          ru: "Табличка"
          ro: "Panou"
      - id: bridge
        icon: bridge
        place: floor
        size: large
        name:
          en: "Railway bridge"
          de: "Eisenbahnbrücke"
          ru: "Мост с рельсами"
          ro: "Pod de cale ferată"
      - id: basket
        icon: basket
        place: floor
        red: true
        name:
          en: "Basket"
          de: "Korb"
          ru: "Корзина"
          ro: "Coș"
      - id: mushrooms
        icon: mushroom
        place: floor
        size: small
        name:
          en: "Mushrooms"
          de: "Pilze"
          ru: "Грибы"
          ro: "Ciuperci"
      - id: fog
        icon: weather-fog
        place: high
        name:
          en: "Fog"
          de: "Nebel"
          ru: "Туман"
          ro: "Ceață"
    text:
      en: "Fog. A long single-track bridge with no footpath leads to woods full of mushrooms. By the rails stands a notice board with the train days, which every local knows by heart. An empty basket drifts downriver. An engine driver sits on the bank, shaking: 'Six years, and never a soul on that bridge!'"
      de: "Nebel. Eine lange, eingleisige Brücke ohne Fußweg führt in einen Wald voller Pilze. Am Gleis steht ein Hinweisschild mit den Fahrtagen, die hier jeder auswendig kennt. Ein leerer Korb treibt flussabwärts. Am Ufer sitzt zitternd ein Lokführer: „Sechs Jahre, und nie war eine Menschenseele auf dieser Brücke!“"
      ru: "Туман. Длинный однопутный мост без пешеходной дорожки ведёт в грибной лес. У рельсов табличка с днями движения — все местные знают её наизусть. По реке плывёт пустая корзина. На берегу сидит машинист, его трясёт: «Шесть лет езжу — и ни души на этом мосту!»"
      ro: "Ceață. Un pod lung, cu o singură linie și fără trotuar, duce spre o pădure plină de ciuperci. Lângă șine e un panou cu zilele de circulație, pe care localnicii le știu pe de rost. Un coș gol plutește la vale. Pe mal, un mecanic de locomotivă tremură tot: „Șase ani, și n-am văzut țipenie de om pe podul ăsta!”"
    questions:
      - answer: no
        text:
          en: "Was the train running off its timetable?"
          de: "Fuhr der Zug außerplanmäßig?"
          ru: "Поезд шёл вне расписания?"
          ro: "Circula trenul în afara orarului?"
      - answer: no
        text:
          en: "Did anyone walk onto the bridge with Vera?"
          de: "Ging jemand mit Vera auf die Brücke?"
          ru: "Кто-нибудь пошёл на мост вместе с Верой?"
          ro: "A mers cineva cu Vera pe pod?"
      - answer: yes
        text:
          en: "Did Vera believe the bridge was safe that day?"
          de: "Hielt Vera die Brücke an diesem Tag für sicher?"
          ru: "Вера считала, что в этот день на мосту безопасно?"
          ro: "Credea Vera că în ziua aceea putea trece podul fără grijă?"
  - setting: kitchen
    caption:
      en: "The kitchen, noon, 14 August"
      de: "Die Küche, 14. August, mittags"
      ru: "Кухня, 14 августа, полдень"
      ro: "Bucătăria, 14 august, la prânz"
    objects:
      - id: policeman
        icon: account-tie-hat
        place: floor
        name:
          en: "Policeman"
          de: "Polizist"
          ru: "Милиционер"
          ro: "Milițianul"
      - id: student
        icon: human-male
        place: floor
        name:
          en: "Student"
          de: "Student"
          ru: "Студент"
          ro: "Studentul"
      - id: note
        icon: note-text
        place: table
        red: true
        name:
          en: "Vera's note"
          de: "Veras Zettel"
          ru: "Записка Веры"
          ro: "Biletul Verei"
      - id: tape
        icon: tape-measure
        place: table
        size: small
        name:
          en: "Tape measure"
          de: "Maßband"
          ru: "Сантиметр"
          ro: "Centimetru"
      - id: calendar
        icon: calendar-blank
        place: high
        name:
          en: "Calendar"
          de: "Kalender"
          ru: "Календарь"
          ro: "Calendar"
    text:
      en: "A policeman reads the note Vera left under the calendar: '15 Aug. Gone for mushrooms, back by two. Hands off my butter.' The seamstress already has her tape measure out. 'Vera was the most careful woman alive,' she says. The student stares at the wall and turns white."
      de: "Ein Polizist liest den Zettel, den Vera unter dem Kalender hinterlassen hat: „15. Aug. Bin Pilze sammeln, um zwei zurück. Finger weg von meiner Butter.“ Die Schneiderin hat schon das Maßband gezückt. „Vera war die Vorsicht in Person“, sagt sie. Der Student starrt an die Wand und wird kreidebleich."
      ru: "Милиционер читает записку, которую Вера оставила под календарём: «15 авг. Ушла по грибы, буду к двум. Моё масло не трогать». Портниха уже достала сантиметр. «Осторожнее Веры человека не было», — говорит она. Студент смотрит на стену и белеет как мел."
      ro: "Un milițian citește biletul lăsat de Vera sub calendar: „15 aug. Am plecat după ciuperci, vin la două. Jos mâinile de pe untul meu.” Croitoreasa a și scos centimetrul. „Femeie mai prevăzătoare ca Vera nu s-a pomenit”, zice ea. Studentul se holbează la perete și se face alb ca varul."
    questions:
      - answer: no
        text:
          en: "Did someone else write Vera's note?"
          de: "Hat jemand anders Veras Zettel geschrieben?"
          ru: "Записку Веры написал кто-то другой?"
          ro: "A scris altcineva biletul Verei?"
      - answer: no
        text:
          en: "Did the seamstress send Vera to the bridge?"
          de: "Hat die Schneiderin Vera zur Brücke geschickt?"
          ru: "Это портниха отправила Веру на мост?"
          ro: "Croitoreasa a trimis-o pe Vera la pod?"
      - answer: no
        text:
          en: "Was poor eyesight to blame for Vera's death?"
          de: "Waren schlechte Augen schuld an Veras Tod?"
          ru: "Веру подвело плохое зрение?"
          ro: "A murit Vera din cauza vederii slabe?"
hints:
  - object: medicine
    text:
      en: "Plain cough syrup, quite harmless. But after ten days of dozing behind drawn curtains, Vera could not have told a Monday from a Friday."
      de: "Ganz harmloser Hustensaft. Aber nach zehn Tagen Dämmerschlaf hinter zugezogenen Vorhängen hätte Vera einen Montag nicht von einem Freitag unterscheiden können."
      ru: "Обычная микстура от кашля, совершенно безвредная. Но после десяти дней дрёмы за задёрнутыми шторами Вера не отличила бы понедельник от пятницы."
      ro: "Un banal sirop de tuse, cu totul inofensiv. Dar după zece zile de moțăit cu perdelele trase, Vera n-ar fi știut dacă e luni sau vineri."
  - object: sign
    text:
      en: "'Mine railway. Ore trains run on even dates only.' In six years there has not been one exception."
      de: "„Grubenbahn. Erzzüge verkehren nur an geraden Tagen.“ In sechs Jahren gab es keine einzige Ausnahme."
      ru: "«Рудничная ветка. Поезда с рудой ходят только по чётным числам». За шесть лет — ни одного исключения."
      ro: "„Linie minieră. Trenurile cu minereu circulă numai în zilele cu soț.” În șase ani n-a fost nicio excepție."
  - object: pot
    text:
      en: "Cabbage soup. The seamstress has marked the level in pencil. It has gone down by two fingers, padlock and all."
      de: "Kohlsuppe. Die Schneiderin hat den Pegel mit Bleistift markiert. Er ist um zwei Fingerbreit gesunken, trotz Schloss."
      ru: "Щи. Портниха отметила уровень карандашом. Он упал на два пальца, и замок не помог."
      ro: "Ciorbă de varză. Croitoreasa a însemnat nivelul cu creionul. A scăzut cu două degete, cu tot cu lacăt."
  - object: cigarette
    text:
      en: "Hand-rolled, in stiff paper. On the stub you can still read, in tiny print: 'Sunrise 5:21'."
      de: "Selbst gedreht, aus steifem Papier. Auf dem Stummel steht noch, winzig gedruckt: „Sonnenaufgang 5.21 Uhr“."
      ru: "Самокрутка из жёсткой бумаги. На окурке ещё виден мелкий шрифт: «Восход 5:21»."
      ro: "Răsucită de mână, din hârtie țeapănă. Pe chiștoc încă se vede, tipărit mărunt: „Soarele răsare la 5:21”."
solution:
  en: "The student had no money for cigarette papers. On the night of 13 August he crept into the kitchen and tore the day's leaf off the calendar to roll his tobacco in. It ripped, so he took the next one too. He meant no harm. After ten days in bed, Vera had lost track of the date. She rose early as planned, saw a big, clear 15 and wrote her note. The mine's ore train ran on even dates only, so on odd ones the locals walked over the railway bridge to the mushroom woods. She set off alone, on nobody's advice, sure that the line was clear. But it was the 14th. The train came out of the fog dead on time and hit her in the middle of the bridge. The seamstress had done nothing but wish for the room."
  de: "Der Student hatte kein Geld für Zigarettenpapier. Spät am 13. August schlich er in die Küche und riss das Tagesblatt vom Kalender, um seinen Tabak darin zu drehen. Es zerriss, also nahm er auch das nächste. Böses wollte er nicht. Vera wusste nach zehn Tagen im Bett nicht mehr, welches Datum war. Sie stand wie geplant früh auf, sah eine große, deutliche 15 und schrieb ihren Zettel. Der Erzzug fuhr nur an geraden Tagen; an ungeraden gingen die Leute über die Eisenbahnbrücke in die Pilze. Vera zog allein los, aus eigenem Antrieb, und war sicher, dass die Strecke frei war. Doch es war der 14. Der Zug kam auf die Minute pünktlich aus dem Nebel und erfasste sie mitten auf der Brücke. Die Schneiderin hatte nichts getan, als von dem Zimmer zu träumen."
  ru: "У студента не было денег на папиросную бумагу. Поздно вечером 13 августа он прокрался на кухню и оторвал листок календаря на самокрутку. Листок порвался, и он взял ещё и следующий. Зла он никому не желал. Вера за десять дней в постели потеряла счёт дням. Она встала рано, как и собиралась, увидела крупное, чёткое «15» и написала записку. Поезд с рудой ходил только по чётным числам, а по нечётным местные шли через мост по грибы. Вера отправилась одна, по своей воле, уверенная, что путь свободен. Но было четырнадцатое. Поезд вылетел из тумана минута в минуту и сбил её на середине моста. А портниха всего лишь мечтала о комнате."
  ro: "Studentul n-avea bani de foițe. În noaptea de 13 august s-a furișat în bucătărie și a rupt fila zilei din calendar, ca să-și răsucească o țigară. Fila s-a sfâșiat, așa că a luat-o și pe următoarea. Nu voia răul nimănui. După zece zile la pat, Vera pierduse șirul zilelor. S-a sculat devreme, cum își propusese, a văzut un 15 mare și clar și a scris biletul. Trenul cu minereu circula doar în zilele cu soț; în cele fără soț, localnicii treceau podul după ciuperci. A plecat singură, neîndemnată de nimeni, convinsă că linia e liberă. Dar era 14. Trenul a ieșit din ceață exact la ora lui și a lovit-o la mijlocul podului. Croitoreasa nu făcuse decât să viseze la cameră."
details:
  - id: hit-by-train
    points: 2
    text:
      en: "Vera was hit by a train on the bridge."
      de: "Vera wurde auf der Brücke von einem Zug erfasst."
      ru: "Веру сбил поезд на мосту."
      ro: "Vera a fost lovită de tren pe pod."
  - id: tore-calendar
    points: 5
    text:
      en: "The student tore an extra leaf off the calendar."
      de: "Der Student riss ein Blatt zu viel vom Kalender ab."
      ru: "Студент оторвал лишний листок календаря."
      ro: "Studentul a rupt o filă în plus din calendar."
  - id: rolling-paper
    points: 3
    text:
      en: "He used the leaf as paper to roll his cigarette."
      de: "Aus dem Kalenderblatt drehte er sich seine Zigarette."
      ru: "Из листка календаря он свернул самокрутку."
      ro: "Din fila de calendar și-a răsucit țigara."
  - id: wrong-date
    points: 5
    text:
      en: "Vera got the date wrong: she thought it was a day later."
      de: "Vera irrte sich im Datum: Sie dachte, es sei schon einen Tag später."
      ru: "Вера ошиблась датой: думала, что уже следующий день."
      ro: "Vera a greșit data: credea că e cu o zi mai târziu."
  - id: even-days
    points: 3
    text:
      en: "The train ran only every other day, on even dates."
      de: "Der Zug fuhr nur jeden zweiten Tag, an geraden Tagen."
      ru: "Поезд ходил через день, только по чётным числам."
      ro: "Trenul circula doar o dată la două zile, în zilele cu soț."
  - id: ill-lost-track
    points: 2
    text:
      en: "Her illness had made her lose track of the days."
      de: "Durch die Krankheit wusste sie nicht mehr, welcher Tag war."
      ru: "Из-за болезни она потеряла счёт дням."
      ro: "Din cauza bolii, pierduse șirul zilelor."
