id: three-cheers
title:
  en: "Three Cheers"
  de: "Ein dreifaches Hurra"
  ru: "Троекратное ура"
  ro: "De trei ori ura"
riddle:
  en: "\"We've won!\" cries the captain, and Ilona cheers with everyone else. It is true, and nobody has cheated, placed a bet or been hurt. But her life is ruined, and the losers get all she ever wanted."
  de: "„Gewonnen!“, ruft der Kapitän, und Ilona jubelt mit allen anderen. Es stimmt, und niemand hat betrogen, gewettet oder sich verletzt. Doch ihr Leben ist ruiniert, und die Verlierer bekommen alles, was sie sich je gewünscht hat."
  ru: "«Мы победили!» — кричит капитан, и Илона ликует вместе со всеми. Это правда: никто не жульничал, не делал ставок и не был ранен. Но её жизнь разрушена, а всё, о чём она мечтала, достаётся проигравшим."
  ro: "„Am câștigat!”, strigă căpitanul, iar Ilona se bucură cu toți ceilalți. E adevărat, și nimeni n-a trișat, n-a pariat și n-a fost rănit. Dar viața ei e distrusă, iar învinșii primesc tot ce și-a dorit ea vreodată."
scenes:
  - setting: cabin
    caption:
      en: "Third class, August 1923"
      de: "Dritte Klasse, August 1923"
      ru: "Третий класс, август 1923 года"
      ro: "Clasa a treia, august 1923"
    objects:
      - id: ilona
        icon: human-female
        place: floor
        name:
          en: "Ilona"
          de: "Ilona"
          ru: "Илона"
          ro: "Ilona"
      - id: trunk
        icon: treasure-chest
        place: floor
        name:
          en: "Trunk"
          de: "Truhe"
          ru: "Сундук"
          ro: "Cufăr"
      - id: ticket
        icon: ticket
        place: table
        size: small
        red: true
        name:
          en: "Ticket"
          de: "Fahrkarte"
          ru: "Билет"
          ro: "Bilet"
      - id: sausage
        icon: sausage
        place: table
        size: small
        name:
          en: "Sausage"
          de: "Wurst"
          ru: "Колбаса"
          ro: "Cârnat"
      - id: photo
        icon: image-frame
        place: high
        size: small
        name:
          en: "Photograph"
          de: "Foto"
          ru: "Фотография"
          ro: "Fotografie"
    text:
      en: "Deep in an ocean liner, Ilona sits on a trunk stuffed with bedding, pots and a wedding dress. Her sausage is wrapped in the bill of sale for her cottage. A photograph shows a man outside a New York shop. One line on her ticket is underlined twice. Behind the wall, someone coughs."
      de: "Tief im Bauch eines Ozeanriesen sitzt Ilona auf einer Truhe mit Bettzeug, Töpfen und einem Brautkleid. Ihre Wurst ist in den Vertrag über den Verkauf ihres Häuschens gewickelt. Ein Foto zeigt einen Mann vor einem New Yorker Laden. Auf ihrer Fahrkarte ist eine Zeile doppelt unterstrichen. Hinter der Wand hustet jemand."
      ru: "В недрах океанского лайнера Илона сидит на сундуке с перинами, кастрюлями и свадебным платьем. Колбаса у неё завёрнута в договор о продаже её домика. На фотографии — мужчина у нью-йоркской лавки. Одна строчка в билете подчёркнута дважды. За стенкой кто-то кашляет."
      ro: "În pântecele unui transatlantic, Ilona stă pe un cufăr plin cu așternuturi, oale și o rochie de mireasă. Și-a învelit cârnatul în actul de vânzare al căsuței ei. Într-o fotografie, un bărbat stă în fața unei prăvălii din New York. Un rând de pe bilet e subliniat de două ori. Dincolo de perete tușește cineva."
    questions:
      - answer: no
        text:
          en: "Is Ilona travelling on false papers?"
          de: "Reist Ilona mit falschen Papieren?"
          ru: "Илона едет по поддельным документам?"
          ro: "Călătorește Ilona cu acte false?"
      - answer: no
        text:
          en: "Is the man in the photograph deceiving her?"
          de: "Macht der Mann auf dem Foto ihr etwas vor?"
          ru: "Мужчина с фотографии её обманывает?"
          ro: "O minte bărbatul din fotografie?"
      - answer: no
        text:
          en: "Is she on the run from someone at home?"
          de: "Ist sie vor jemandem aus der Heimat auf der Flucht?"
          ru: "Она бежит от кого-то на родине?"
          ro: "Fuge ea de cineva de acasă?"
  - setting: cellar
    caption:
      en: "The boiler room, mid-Atlantic"
      de: "Der Kesselraum, mitten im Atlantik"
      ru: "Котельная, посреди Атлантики"
      ro: "Sala cazanelor, în mijlocul Atlanticului"
    objects:
      - id: furnace
        icon: fireplace
        place: floor
        size: large
        red: true
        name:
          en: "Furnace"
          de: "Feuerung"
          ru: "Топка"
          ro: "Focar"
      - id: brother
        icon: human-male
        place: floor
        name:
          en: "Her brother"
          de: "Ihr Bruder"
          ru: "Её брат"
          ro: "Fratele ei"
      - id: shovel
        icon: shovel
        place: floor
        name:
          en: "Shovel"
          de: "Schaufel"
          ru: "Лопата"
          ro: "Lopată"
      - id: bottles
        icon: bottle-wine
        place: table
        size: small
        name:
          en: "Hidden bottles"
          de: "Versteckte Flaschen"
          ru: "Спрятанные бутылки"
          ro: "Sticle ascunse"
      - id: gauge
        icon: gauge-full
        place: high
        name:
          en: "Pressure gauge"
          de: "Druckmesser"
          ru: "Манометр"
          ro: "Manometru"
      - id: notice
        icon: note-text
        place: high
        size: small
        name:
          en: "Notice"
          de: "Aushang"
          ru: "Объявление"
          ro: "Anunț"
    text:
      en: "Ilona's brother, a stoker, sings as he shovels through his second shift in a row. The gauge trembles at its limit. Each day's miles are chalked under a notice from the captain. An officer has sent up a worried note about third class; it comes back marked \"I know. Full speed.\" Bottles clink."
      de: "Ilonas Bruder, ein Heizer, schaufelt singend die zweite Schicht in Folge. Der Druckmesser zittert am Anschlag. Unter einem Aushang des Kapitäns stehen in Kreide die Meilen jedes Tages. Ein Offizier hat einen besorgten Zettel wegen der dritten Klasse nach oben geschickt. Die Antwort: „Weiß ich. Volle Kraft.“ Flaschen klirren."
      ru: "Брат Илоны, кочегар, с песней кидает уголь вторую смену подряд. Стрелка манометра дрожит на пределе. Под объявлением капитана мелом записаны мили за каждый день. Офицер отправил наверх тревожную записку насчёт третьего класса и получил ответ: «Знаю. Полный вперёд». Позвякивают бутылки."
      ro: "Fratele Ilonei, fochist, dă la lopată cântând, a doua tură la rând. Acul manometrului tremură la limită. Sub un anunț al căpitanului sunt scrise cu creta milele din fiecare zi. Un ofițer a trimis sus o notă îngrijorată despre clasa a treia. Răspunsul: „Știu. Cu toată viteza înainte.” Se aud sticle ciocnindu-se."
    questions:
      - answer: yes
        text:
          en: "Does her brother, without knowing it, help to ruin her?"
          de: "Trägt ihr Bruder ahnungslos zu ihrem Unglück bei?"
          ru: "Брат невольно помогает разрушить её жизнь?"
          ro: "Contribuie fratele ei, fără să știe, la nenorocirea ei?"
      - answer: yes
        text:
          en: "Does the captain know that winning will harm some passengers?"
          de: "Weiß der Kapitän, dass der Sieg einigen Passagieren schaden wird?"
          ru: "Капитан знает, что победа навредит кому-то из пассажиров?"
          ro: "Știe căpitanul că victoria le va face rău unor pasageri?"
      - answer: yes
        text:
          en: "Would a short engine failure have been lucky for Ilona?"
          de: "Wäre ein kurzer Maschinenschaden ein Glück für Ilona gewesen?"
          ru: "Небольшая поломка в пути была бы для Илоны удачей?"
          ro: "Ar fi fost o scurtă pană de motor un noroc pentru Ilona?"
  - setting: deck
    night: true
    caption:
      en: "Off New York, the last night"
      de: "Vor New York, die letzte Nacht"
      ru: "У Нью-Йорка, последняя ночь"
      ro: "Lângă New York, ultima noapte"
    objects:
      - id: ilona
        icon: human-female
        place: floor
        name:
          en: "Ilona"
          de: "Ilona"
          ru: "Илона"
          ro: "Ilona"
      - id: captain
        icon: account-tie-hat
        place: floor
        name:
          en: "Captain"
          de: "Kapitän"
          ru: "Капитан"
          ro: "Căpitanul"
      - id: steamers
        icon: ferry
        place: floor
        size: large
        name:
          en: "Old steamers"
          de: "Alte Dampfer"
          ru: "Старые пароходы"
          ro: "Vapoare vechi"
      - id: champagne
        icon: glass-flute
        place: table
        size: small
        name:
          en: "Champagne"
          de: "Champagner"
          ru: "Шампанское"
          ro: "Șampanie"
      - id: clock
        icon: clock-time-twelve
        place: high
        name:
          en: "Ship's clock"
          de: "Schiffsuhr"
          ru: "Судовые часы"
          ro: "Ceasul navei"
      - id: fireworks
        icon: firework
        place: high
        red: true
        name:
          en: "Fireworks"
          de: "Feuerwerk"
          ru: "Фейерверк"
          ro: "Artificii"
    text:
      en: "The liner sweeps into the harbour under fireworks. The clock shows 23:54. It has just passed three shabby steamers, which lie still outside the harbour on a calm sea, with steam up. Their decks are packed with people and bundles. Their captains stare at their pocket watches."
      de: "Unter Feuerwerk rauscht der Ozeanriese in den Hafen. Die Uhr zeigt 23:54. Eben hat er drei schäbige Dampfer überholt, die bei ruhiger See vor der Einfahrt liegen, die Kessel unter Dampf. Auf ihren Decks drängen sich Menschen mit Bündeln. Ihre Kapitäne starren auf die Taschenuhren."
      ru: "Под фейерверк лайнер влетает в гавань. На часах 23:54. Он только что обогнал три обшарпанных парохода: море спокойно, а они стоят под парами у самого входа. На палубах полно людей с узлами. Капитаны пароходов не сводят глаз с карманных часов."
      ro: "Transatlanticul intră în port sub artificii. Ceasul arată 23:54. Tocmai a depășit trei vapoare ponosite, care stau pe loc la intrare, pe o mare liniștită, cu cazanele sub presiune. Punțile lor gem de oameni și boccele. Căpitanii lor nu-și iau ochii de la ceasurile de buzunar."
    questions:
      - answer: no
        text:
          en: "Are the steamers afraid of an accident in the harbour?"
          de: "Fürchtet man auf den Dampfern einen Unfall im Hafen?"
          ru: "На пароходах боятся попасть в гавани в аварию?"
          ro: "Se tem cei de pe vapoare de un accident în port?"
      - answer: no
        text:
          en: "Is there a dangerous disease on board Ilona's ship?"
          de: "Gibt es auf Ilonas Schiff eine gefährliche Krankheit?"
          ru: "На судне Илоны есть опасная болезнь?"
          ro: "Există o boală periculoasă pe nava Ilonei?"
      - answer: no
        text:
          en: "Are the steamers waiting to smuggle something ashore?"
          de: "Warten die Dampfer darauf, etwas an Land zu schmuggeln?"
          ru: "Пароходы выжидают, чтобы провезти контрабанду?"
          ro: "Așteaptă vapoarele ca să ducă la țărm marfă de contrabandă?"
  - setting: hall
    caption:
      en: "A hall in the harbour, next day"
      de: "Eine Halle im Hafen, am nächsten Tag"
      ru: "Зал в порту, на следующий день"
      ro: "O sală din port, a doua zi"
    objects:
      - id: ilona
        icon: human-female
        place: floor
        name:
          en: "Ilona"
          de: "Ilona"
          ru: "Илона"
          ro: "Ilona"
      - id: gate
        icon: gate
        place: floor
        size: large
        name:
          en: "Gate"
          de: "Tor"
          ru: "Ворота"
          ro: "Poartă"
      - id: fiance
        icon: human-male
        place: floor
        name:
          en: "Man with roses"
          de: "Mann mit Rosen"
          ru: "Мужчина с розами"
          ro: "Bărbat cu trandafiri"
      - id: ledger
        icon: book-open-variant
        place: table
        red: true
        name:
          en: "Ledger"
          de: "Register"
          ru: "Книга учёта"
          ro: "Registru"
      - id: stamp
        icon: stamper
        place: table
        size: small
        name:
          en: "Stamp"
          de: "Stempel"
          ru: "Печать"
          ro: "Ștampilă"
      - id: calendar
        icon: calendar
        place: high
        name:
          en: "Calendar"
          de: "Kalender"
          ru: "Календарь"
          ro: "Calendar"
    text:
      en: "The doctor finds Ilona healthy. The clerk asks for her country and her ship, leafs back one page in his ledger and shakes his head. A woman from her own village, off one of the steamers, walks through the gate. The calendar shows a fresh sheet. Outside, a man waits with roses."
      de: "Der Arzt findet Ilona kerngesund. Der Beamte fragt nach ihrem Land und ihrem Schiff, blättert im Register eine Seite zurück und schüttelt den Kopf. Eine Frau aus ihrem Dorf, die mit einem der Dampfer kam, geht durchs Tor. Der Kalender zeigt ein frisches Blatt. Draußen wartet ein Mann mit Rosen."
      ru: "Врач признаёт Илону здоровой. Чиновник спрашивает, из какой она страны и с какого судна, листает книгу учёта на страницу назад и качает головой. Её односельчанка с одного из пароходов проходит в ворота. На календаре свежий лист. Снаружи ждёт мужчина с розами."
      ro: "Doctorul o găsește pe Ilona sănătoasă. Funcționarul o întreabă din ce țară și cu ce navă vine, dă o pagină înapoi în registru și clatină din cap. O femeie din satul ei, coborâtă de pe unul dintre vapoare, trece pe poartă. Calendarul arată o filă nouă. Afară așteaptă un bărbat cu trandafiri."
    questions:
      - answer: no
        text:
          en: "Did the woman from her village bribe the clerk?"
          de: "Hat die Frau aus ihrem Dorf den Beamten bestochen?"
          ru: "Односельчанка дала чиновнику взятку?"
          ro: "L-a mituit femeia din satul ei pe funcționar?"
      - answer: no
        text:
          en: "Did a new law come into force overnight?"
          de: "Ist über Nacht ein neues Gesetz in Kraft getreten?"
          ru: "Этой ночью вступил в силу новый закон?"
          ro: "A intrat în vigoare o lege nouă peste noapte?"
      - answer: yes
        text:
          en: "Does it matter how many others have come from her country?"
          de: "Spielt es eine Rolle, wie viele andere aus ihrem Land gekommen sind?"
          ru: "Важно ли, сколько ещё людей приехало из её страны?"
          ro: "Contează câți alți oameni au venit din țara ei?"
hints:
  - object: ticket
    text:
      en: "The agent underlined \"Arrives 1 September\" and made her promise not to take an earlier sailing. He never said why. It cost all she had, and it is one way."
      de: "Der Verkäufer hat „Ankunft 1. September“ unterstrichen, und sie musste versprechen, kein früheres Schiff zu nehmen. Warum, sagte er nicht. Die Karte hat alles gekostet, was sie besaß, und gilt nur für die Hinfahrt."
      ru: "Агент подчеркнул «Прибытие 1 сентября» и взял с неё слово не плыть более ранним рейсом. Почему — не объяснил. За билет она отдала всё, что имела, и он в один конец."
      ro: "Agentul a subliniat „Sosire: 1 septembrie” și a pus-o să promită că nu ia o cursă mai devreme. Nu i-a spus de ce. Biletul a costat-o tot ce avea și e doar dus."
  - object: sausage
    text:
      en: "It is one third garlic, and the reason why Ilona has a cabin for six to herself."
      de: "Sie besteht zu einem Drittel aus Knoblauch. Darum hat Ilona eine Sechserkabine für sich allein."
      ru: "Она на треть состоит из чеснока. Поэтому в шестиместной каюте Илона едет одна."
      ro: "E o treime usturoi. De aceea are Ilona o cabină de șase locuri numai pentru ea."
  - object: notice
    text:
      en: "\"A week's pay for every stoker if no ship has ever crossed faster. The company will cover any fines and return fares.\""
      de: "„Ein Wochenlohn extra für jeden Heizer, wenn wir schneller drüben sind als je ein Schiff zuvor. Etwaige Strafen und Rückfahrten zahlt die Reederei.“"
      ru: "«Каждому кочегару — недельное жалованье, если пересечём океан быстрее всех в истории. Штрафы и обратные билеты компания берёт на себя»."
      ro: "„Leafa pe o săptămână în plus fiecărui fochist, dacă traversăm mai repede decât orice navă de până acum. Compania plătește eventualele amenzi și bilete de întoarcere.”"
  - object: ledger
    text:
      en: "One page a month, one column a country, and only so many lines in each. Ilona's column for August ran out weeks ago. September's is filled by noon."
      de: "Pro Monat eine Seite, pro Land eine Spalte, und in jeder nur so und so viele Zeilen. Ilonas Spalte für August ist seit Wochen voll. Die für September ist es schon am Mittag."
      ru: "На каждый месяц — страница, на каждую страну — столбец, и строк в нём наперечёт. Августовский столбец Илоны заполнен уже несколько недель. Сентябрьский заполнится к полудню."
      ro: "O pagină pe lună, o coloană de țară, iar rândurile sunt numărate. Coloana Ilonei pe august e plină de săptămâni întregi. Cea pe septembrie se umple până la prânz."
solution:
  en: "Ilona, an honest emigrant with good papers, sold everything to join her faithful fiancé in New York. A two-year-old law let in only so many people a month from each country. August's places were gone, so the agent booked her on a ship due on 1 September, without saying why. But the captain went for the Atlantic speed record, knowing what it would cost his few emigrants, and her unsuspecting brother stoked like a demon for the bonus. The liner won, and entered the harbour six minutes before midnight on 31 August. Any delay would have saved her. Everyone aboard was healthy, but all counted for August. The slow steamers simply waited outside until midnight, and their passengers lawfully took every September place. Ilona was shipped back, with no home and no money to try again."
  de: "Ilona, eine ehrliche Auswanderin mit gültigen Papieren, verkaufte alles, um zu ihrem treuen Verlobten nach New York zu ziehen. Seit zwei Jahren ließ ein Gesetz pro Monat nur eine feste Zahl Menschen aus jedem Land herein. Die Plätze für August waren weg, also buchte man ihr ohne Erklärung ein Schiff, das am 1. September ankommen sollte. Doch der Kapitän jagte den Atlantikrekord, obwohl er wusste, was das seine wenigen Auswanderer kosten würde, und ihr ahnungsloser Bruder heizte für die Prämie wie der Teufel. Das Schiff holte den Rekord und lief am 31. August sechs Minuten vor Mitternacht ein. Jede Verzögerung hätte sie gerettet. Alle an Bord waren gesund, zählten aber für August. Die langsamen Dampfer warteten einfach draußen bis Mitternacht, und ihre Passagiere bekamen ganz legal alle Septemberplätze. Ilona wurde zurückgeschickt, ohne Zuhause und ohne Geld für einen zweiten Versuch."
  ru: "Илона, честная эмигрантка с настоящими документами, продала всё, чтобы уехать в Нью-Йорк к верному жениху. Уже два года закон впускал из каждой страны лишь определённое число людей в месяц. Августовские места кончились, и агент, ничего не объяснив, продал ей билет с прибытием 1 сентября. Но капитан пошёл на рекорд скорости, хоть и знал, чем это обернётся для горстки эмигрантов, а её брат, ни о чём не подозревая, кидал уголь как чёрт ради премии. Лайнер побил рекорд и вошёл в гавань 31 августа, за шесть минут до полуночи. Любая задержка спасла бы её. Все на борту были здоровы, но всех записали на август. А тихоходные пароходы просто дождались полуночи, и их пассажиры законно заняли все сентябрьские места. Илону отправили обратно — без дома и без денег на вторую попытку."
  ro: "Ilona, o emigrantă cinstită, cu acte în regulă, a vândut tot ca să ajungă la logodnicul ei credincios din New York. De doi ani, o lege lăsa să intre doar un anumit număr de oameni pe lună din fiecare țară. Locurile pe august se terminaseră, așa că agentul i-a dat, fără explicații, bilet cu sosire pe 1 septembrie. Dar căpitanul a vrut recordul de viteză pe Atlantic, deși știa cât îi va costa pe puținii lui emigranți, iar fratele ei, fără să bănuiască nimic, a dat la lopată ca un apucat pentru primă. Nava a bătut recordul și a intrat în port pe 31 august, cu șase minute înainte de miezul nopții. Orice întârziere ar fi salvat-o. Toți erau sănătoși, dar au fost trecuți la august. Vapoarele lente au așteptat afară miezul nopții, iar pasagerii lor au luat, legal, toate locurile pe septembrie. Ilona a fost trimisă înapoi, fără casă și fără bani să mai încerce o dată."
details:
  - id: sold-everything
    points: 2
    text:
      en: "Ilona had sold everything she owned to emigrate."
      de: "Ilona hatte alles verkauft, um auszuwandern."
      ru: "Илона продала всё, что имела, чтобы эмигрировать."
      ro: "Ilona vânduse tot ce avea ca să emigreze."
  - id: speed-record
    points: 2
    text:
      en: "The captain was racing for a speed record."
      de: "Der Kapitän jagte einen Geschwindigkeitsrekord."
      ru: "Капитан шёл на рекорд скорости."
      ro: "Căpitanul voia să bată un record de viteză."
  - id: too-early
    points: 5
    text:
      en: "The ship arrived too early, before midnight and the new month."
      de: "Das Schiff kam zu früh an, vor Mitternacht und dem neuen Monat."
      ru: "Лайнер пришёл слишком рано: до полуночи, до начала нового месяца."
      ro: "Nava a sosit prea devreme, înainte de miezul nopții și de începutul lunii următoare."
  - id: quota-full
    points: 5
    text:
      en: "The quota of immigrants from her country was full."
      de: "Die Quote für Einwanderer aus ihrem Land war ausgeschöpft."
      ru: "Квота на иммигрантов из её страны была исчерпана."
      ro: "Cota de imigranți din țara ei era epuizată."
  - id: others-waited
    points: 3
    text:
      en: "The other ships waited until midnight, so their passengers got in."
      de: "Die anderen Schiffe warteten bis Mitternacht, darum durften ihre Passagiere einreisen."
      ru: "Другие суда дождались полуночи, и их пассажиров впустили."
      ro: "Celelalte vapoare au așteptat miezul nopții, așa că pasagerii lor au fost primiți."
  - id: sent-back
    points: 3
    text:
      en: "Ilona was refused entry and sent back home."
      de: "Ilona durfte nicht einreisen und wurde zurückgeschickt."
      ru: "Илону не впустили в страну и отправили обратно."
      ro: "Ilona nu a fost primită în țară și a fost trimisă înapoi."
