id: last-tickets
title:
  en: "Last Tickets"
  de: "Die letzten Karten"
  ru: "Последние билеты"
  ro: "Ultimele bilete"
riddle:
  en: "In 1956, a cashier is almost killed at work. Fifty people in the queue are looking straight at her, yet not one sees the attacker, and they beat up the wrong man. It all began with a poodle."
  de: "1956 wird eine Kassiererin bei der Arbeit beinahe umgebracht. Fünfzig Wartende schauen sie direkt an, doch keiner sieht den Angreifer, und sie verprügeln den Falschen. Angefangen hat alles mit einem Pudel."
  ru: "1956 год. Кассиршу едва не убивают на рабочем месте. Пятьдесят человек в очереди смотрят прямо на неё, но никто не видит нападавшего, и бьют они не того. А началось всё с пуделя."
  ro: "În 1956, o casieriță e cât pe ce să fie ucisă la serviciu. Cincizeci de oameni de la coadă se uită drept la ea, dar niciunul nu-l vede pe atacator, așa că bat pe cine nu trebuie. Totul a pornit de la un pudel."
scenes:
  - setting: cabin
    caption:
      en: "Her wagon at the funfair, that afternoon"
      de: "Ihr Wagen auf dem Jahrmarkt, nachmittags"
      ru: "Её вагончик на ярмарке, в тот же день"
      ro: "Vagonul ei de la bâlci, după-amiaza"
    objects:
      - id: stove
        icon: fireplace-off
        place: floor
        name:
          en: "Cold stove"
          de: "Kalter Ofen"
          ru: "Холодная печка"
          ro: "Sobă rece"
      - id: cashier
        icon: human-female
        place: floor
        name:
          en: "Cashier"
          de: "Kassiererin"
          ru: "Кассирша"
          ro: "Casierița"
      - id: trunk
        icon: treasure-chest
        place: floor
        red: true
        name:
          en: "Trunk"
          de: "Truhe"
          ru: "Сундук"
          ro: "Cufăr"
      - id: rabbit
        icon: rabbit
        place: table
        name:
          en: "Rabbit"
          de: "Kaninchen"
          ru: "Кролик"
          ro: "Iepure"
      - id: knife
        icon: knife
        place: table
        size: small
        name:
          en: "Knife"
          de: "Messer"
          ru: "Нож"
          ro: "Cuțit"
      - id: coat
        icon: coat
        place: high
        name:
          en: "Huge coat"
          de: "Riesiger Mantel"
          ru: "Огромная шинель"
          ro: "Manta uriașă"
    text:
      en: "The first hard frost, and the coal bucket by the stove is empty. The cashier, a slim former dancer, skins a rabbit for supper. The bell rings for her shift. She wipes her hands on her blouse, looks anxiously at a trunk with holes in its lid, and takes down a huge army coat."
      de: "Der erste strenge Frost, und der Kohleneimer am Ofen ist leer. Die Kassiererin, eine schlanke frühere Tänzerin, häutet ein Kaninchen fürs Abendessen. Da läutet es zur Schicht. Sie wischt die Hände an der Bluse ab, blickt besorgt auf eine Truhe mit Löchern im Deckel und nimmt einen riesigen Armeemantel vom Haken."
      ru: "Ударил первый мороз, а ведро для угля у печки пусто. Кассирша, стройная бывшая танцовщица, свежует кролика на ужин. Звонок: пора на смену. Она вытирает руки о блузку, с тревогой смотрит на сундук с дырками в крышке и снимает с гвоздя огромную шинель."
      ro: "Primul ger, iar găleata de cărbuni de lângă sobă e goală. Casierița, o fostă dansatoare subțirică, jupoaie un iepure pentru cină. Sună clopotul: îi începe tura. Se șterge pe mâini de bluză, se uită îngrijorată la un cufăr cu găuri în capac și ia din cui o manta militară uriașă."
    questions:
      - answer: yes
        text:
          en: "Was the cashier hiding something from her boss?"
          de: "Verheimlichte die Kassiererin ihrem Chef etwas?"
          ru: "Кассирша что-то скрывала от хозяина?"
          ro: "Îi ascundea casierița ceva patronului?"
      - answer: no
        text:
          en: "Was she already injured at this point?"
          de: "War sie zu diesem Zeitpunkt schon verletzt?"
          ru: "В этот момент у неё уже были травмы?"
          ro: "Era deja rănită în acest moment?"
      - answer: yes
        text:
          en: "Would a warm stove have prevented the attack?"
          de: "Hätte ein warmer Ofen den Angriff verhindert?"
          ru: "Будь печка натоплена, нападения удалось бы избежать?"
          ro: "Ar fi împiedicat o sobă caldă atacul?"
  - setting: office
    caption:
      en: "The boss's wagon, a month before"
      de: "Der Wagen des Chefs, einen Monat zuvor"
      ru: "Вагончик хозяина, месяцем раньше"
      ro: "Vagonul patronului, cu o lună înainte"
    objects:
      - id: boss
        icon: human-male
        place: floor
        name:
          en: "Boss"
          de: "Chef"
          ru: "Хозяин"
          ro: "Patronul"
      - id: cashier
        icon: human-female
        place: floor
        name:
          en: "Cashier"
          de: "Kassiererin"
          ru: "Кассирша"
          ro: "Casierița"
      - id: photo
        icon: dog-side
        place: table
        size: small
        red: true
        name:
          en: "Poodle photo"
          de: "Pudelfoto"
          ru: "Фото пуделя"
          ro: "Poza pudelului"
      - id: cashbox
        icon: cash-multiple
        place: table
        name:
          en: "Takings"
          de: "Einnahmen"
          ru: "Выручка"
          ro: "Încasări"
      - id: poster
        icon: human-female-dance
        place: high
        name:
          en: "Torn poster"
          de: "Zerrissenes Plakat"
          ru: "Рваная афиша"
          ro: "Afiș rupt"
    text:
      en: "The boss has tied a black ribbon to a photo of his poodle. He rips a poster in two, leaving only a dancer with raised arms and the words 'and Sultan'. 'You sell tickets from now on. Did you do as I said?' She nods and shows him a muddy spade. He counts the takings twice."
      de: "Der Chef hat einen Trauerflor an das Foto seines Pudels gebunden. Er reißt ein Plakat entzwei; übrig bleiben eine Tänzerin mit erhobenen Armen und die Worte „und Sultan“. „Ab jetzt verkaufst du Karten. Hast du getan, was ich gesagt habe?“ Sie nickt und zeigt ihm einen erdigen Spaten. Er zählt die Einnahmen zweimal."
      ru: "Хозяин повязал чёрную ленту на фото своего пуделя. Он рвёт афишу пополам: остаются только танцовщица с поднятыми руками и слова «и Султан». «Теперь будешь продавать билеты. Сделала, как я велел?» Она кивает и показывает лопату, всю в земле. Он дважды пересчитывает выручку."
      ro: "Patronul a prins o panglică neagră la poza pudelului său. Rupe un afiș în două; rămân doar o dansatoare cu brațele ridicate și cuvintele „și Sultan”. „De-acum vinzi bilete. Ai făcut ce ți-am zis?” Ea dă din cap că da și îi arată o cazma plină de pământ. El numără încasările de două ori."
    questions:
      - answer: no
        text:
          en: "Was the cashier stealing from the takings?"
          de: "Hat die Kassiererin von den Einnahmen gestohlen?"
          ru: "Кассирша воровала из выручки?"
          ro: "Fura casierița din încasări?"
      - answer: yes
        text:
          en: "Is Sultan still alive?"
          de: "Lebt Sultan noch?"
          ru: "Султан ещё жив?"
          ro: "Mai trăiește Sultan?"
      - answer: no
        text:
          en: "Did the boss arrange the attack on her?"
          de: "Hat der Chef den Angriff auf sie eingefädelt?"
          ru: "Нападение на неё подстроил хозяин?"
          ro: "Patronul a pus la cale atacul asupra ei?"
  - setting: fair
    night: true
    caption:
      en: "The ticket booth, 9 pm"
      de: "Das Kassenhäuschen, 21 Uhr"
      ru: "Билетная касса, 9 вечера"
      ro: "Casa de bilete, ora 9 seara"
    objects:
      - id: wheel
        icon: ferris-wheel
        place: floor
        size: large
        name:
          en: "Big wheel"
          de: "Riesenrad"
          ru: "Колесо обозрения"
          ro: "Roata mare"
      - id: booth
        icon: storefront
        place: floor
        name:
          en: "Ticket booth"
          de: "Kassenhäuschen"
          ru: "Билетная касса"
          ro: "Casa de bilete"
      - id: cashier
        icon: human-female
        place: floor
        name:
          en: "Cashier"
          de: "Kassiererin"
          ru: "Кассирша"
          ro: "Casierița"
      - id: drunk
        icon: human-male
        place: floor
        name:
          en: "Drunk"
          de: "Trinker"
          ru: "Пьяница"
          ro: "Bețivul"
      - id: bottle
        icon: bottle-wine
        place: table
        red: true
        name:
          en: "Schnapps"
          de: "Schnaps"
          ru: "Шнапс"
          ro: "Rachiu"
      - id: sweets
        icon: candy
        place: table
        size: small
        name:
          en: "Sweets"
          de: "Bonbons"
          ru: "Леденцы"
          ro: "Bomboane"
    text:
      en: "The cashier sits in her booth, oddly stout tonight. She has stopped giving change; her lips are blue. 'It's the cold,' says a man buying sweets. The fair's drunk, once a zoo keeper, stares at her neck. Then he drags her out and empties a full bottle of schnapps down her collar. The crowd falls on him."
      de: "Die Kassiererin sitzt im Häuschen, heute seltsam füllig. Sie gibt kein Wechselgeld mehr heraus, ihre Lippen sind blau. „Die Kälte“, meint ein Mann, der Bonbons kauft. Der Trinker vom Jahrmarkt, früher Tierpfleger im Zoo, starrt auf ihren Hals. Dann zerrt er sie heraus und kippt ihr eine volle Flasche Schnaps in den Kragen. Die Menge stürzt sich auf ihn."
      ru: "Кассирша сидит в кассе, сегодня она странно располнела. Сдачу больше не даёт, губы посинели. «Это от холода», — говорит мужчина, покупающий леденцы. Ярмарочный пьяница, бывший служитель зоопарка, вглядывается в её шею. Потом выволакивает её наружу и выливает ей за ворот целую бутылку шнапса. Толпа набрасывается на него."
      ro: "Casierița stă la ghișeu, ciudat de grasă în seara asta. Nu mai dă rest și are buzele vinete. „De la frig”, zice un bărbat care cumpără bomboane. Bețivul bâlciului, fost îngrijitor la zoo, se holbează la gâtul ei. Apoi o trage afară și îi toarnă după guler o sticlă întreagă de rachiu. Mulțimea sare pe el."
    questions:
      - answer: no
        text:
          en: "Did the drunk bear her a grudge?"
          de: "Hegte der Trinker einen Groll gegen sie?"
          ru: "Пьяница держал на неё зло?"
          ro: "Îi purta bețivul pică?"
      - answer: yes
        text:
          en: "Was she already in danger before he touched her?"
          de: "War sie schon in Gefahr, bevor er sie anfasste?"
          ru: "Она была в опасности ещё до того, как он её схватил?"
          ro: "Era ea în pericol încă dinainte s-o atingă el?"
      - answer: yes
        text:
          en: "Had he seen this sort of thing before?"
          de: "Hatte er so etwas schon einmal gesehen?"
          ru: "Ему уже доводилось видеть такое?"
          ro: "Mai văzuse el așa ceva?"
  - setting: ward
    caption:
      en: "The hospital, next morning"
      de: "Das Krankenhaus, am nächsten Morgen"
      ru: "Больница, на следующее утро"
      ro: "Spitalul, a doua zi dimineață"
    objects:
      - id: bed
        icon: bed
        place: floor
        size: large
        name:
          en: "Cashier's bed"
          de: "Krankenbett"
          ru: "Койка кассирши"
          ro: "Patul casieriței"
      - id: policeman
        icon: account-tie-hat
        place: floor
        name:
          en: "Policeman"
          de: "Polizist"
          ru: "Полицейский"
          ro: "Polițistul"
      - id: coat
        icon: coat
        place: floor
        name:
          en: "Huge coat"
          de: "Riesiger Mantel"
          ru: "Огромная шинель"
          ro: "Manta uriașă"
      - id: chart
        icon: clipboard-pulse
        place: table
        red: true
        name:
          en: "Doctor's chart"
          de: "Krankenblatt"
          ru: "История болезни"
          ro: "Fișa medicală"
      - id: note
        icon: note-text
        place: table
        size: small
        name:
          en: "Note"
          de: "Zettel"
          ru: "Записка"
          ro: "Bilețel"
    text:
      en: "Three broken ribs. The doctor frowns at his chart: no fist leaves such bruises. The coat reeks of schnapps. The cashier will not press charges, nor say why. A policeman brings a note from the drunk in his cell: 'Try under the carousel, by the warm generator. Take a sack.' She weeps with relief."
      de: "Drei gebrochene Rippen. Der Arzt grübelt über dem Krankenblatt: Solche Blutergüsse macht keine Faust. Der Mantel stinkt nach Schnaps. Die Kassiererin will keine Anzeige erstatten und sagt nicht, warum. Ein Polizist bringt einen Zettel vom Trinker aus der Zelle: „Schau unters Karussell, beim warmen Generator. Nimm einen Sack mit.“ Sie weint vor Erleichterung."
      ru: "Сломаны три ребра. Врач хмурится над историей болезни: от кулаков таких синяков не бывает. От шинели разит шнапсом. Кассирша отказывается писать заявление и не объясняет почему. Полицейский приносит записку от пьяницы из камеры: «Поищи под каруселью, у тёплого генератора. Возьми мешок». Она плачет от облегчения."
      ro: "Trei coaste rupte. Doctorul se încruntă la fișă: niciun pumn nu lasă asemenea vânătăi. Mantaua duhnește a rachiu. Casierița nu vrea să depună plângere și nici nu spune de ce. Un polițist aduce un bilețel de la bețiv, din arest: „Caută sub carusel, lângă generatorul cald. Ia un sac.” Ea plânge de ușurare."
    questions:
      - answer: yes
        text:
          en: "Would she have died if the drunk had stayed away?"
          de: "Wäre sie gestorben, wenn der Trinker sich herausgehalten hätte?"
          ru: "Она бы погибла, если бы пьяница прошёл мимо?"
          ro: "Ar fi murit dacă bețivul stătea deoparte?"
      - answer: yes
        text:
          en: "Is she protecting the one who hurt her?"
          de: "Schützt sie den, der sie verletzt hat?"
          ru: "Она покрывает того, кто её покалечил?"
          ro: "Îl apără ea pe cel care a rănit-o?"
      - answer: yes
        text:
          en: "Did her supper have something to do with it?"
          de: "Hatte ihr Abendessen etwas damit zu tun?"
          ru: "Её ужин как-то связан со случившимся?"
          ro: "A avut cina ei vreo legătură cu cele întâmplate?"
hints:
  - object: chart
    text:
      en: "One broad bruise winds three times round her chest, like the stripe on a candy cane. Her blouse is smeared with rabbit blood."
      de: "Ein einziger breiter Bluterguss windet sich dreimal um ihren Brustkorb, wie der Streifen einer Zuckerstange. Ihre Bluse ist mit Kaninchenblut verschmiert."
      ru: "Один широкий синяк трижды опоясывает грудную клетку, словно виток пружины. Блузка перепачкана кроличьей кровью."
      ro: "O singură vânătaie lată îi dă ocol pieptului de trei ori, ca dunga de pe un baston de zahăr. Bluza e mânjită cu sânge de iepure."
  - object: bottle
    text:
      en: "Plum schnapps. At the zoo, a bottle of spirits always stood by one heated glass cage, for emergencies. Its tenant could not bear the stuff."
      de: "Pflaumenschnaps. Im Zoo stand neben einem beheizten Glaskäfig immer eine Flasche Hochprozentiges, für Notfälle. Der Bewohner konnte das Zeug nicht ausstehen."
      ru: "Сливовый шнапс. В зоопарке у одной стеклянной клетки с подогревом всегда стояла бутылка спиртного — на крайний случай. Её обитатель этого пойла не выносил."
      ro: "Rachiu de prune. La zoo, lângă o cușcă de sticlă încălzită stătea mereu o sticlă de tărie, pentru urgențe. Locatarul nu putea suferi băutura."
  - object: sweets
    text:
      en: "Cough drops, sold as 'Tropical Kisses'. The man is still waiting for his change."
      de: "Hustenbonbons, verkauft als „Tropenküsse“. Der Mann wartet immer noch auf sein Wechselgeld."
      ru: "Леденцы от кашля под названием «Поцелуй тропиков». Мужчина до сих пор ждёт сдачу."
      ro: "Bomboane de tuse, vândute ca „Sărutări tropicale”. Bărbatul își așteaptă și acum restul."
  - object: trunk
    text:
      en: "Inside are a blanket and a hot-water bottle, stone cold. Whoever lives here has not been fed for a month and would not survive a night of frost."
      de: "Darin liegen eine Decke und eine eiskalte Wärmflasche. Wer hier wohnt, hat seit einem Monat nichts zu essen bekommen und würde keine Frostnacht überleben."
      ru: "Внутри одеяло и совсем остывшая грелка. Тот, кто здесь живёт, месяц ничего не ел и морозной ночи не переживёт."
      ro: "Înăuntru sunt o pătură și o buiotă rece ca gheața. Cine locuiește aici n-a mâncat de o lună și n-ar supraviețui unei nopți de ger."
solution:
  en: "The cashier used to dance with Sultan, a python. When he swallowed the boss's poodle, she was ordered to kill him. She faked a burial and hid him in her trunk. On the first night of frost she had no coal, so she wound him round her body under a huge coat to keep him warm, and went to sell tickets, honestly as ever. But her blouse smelled of the rabbit she had skinned. The hungry snake warmed up, smelled prey and squeezed until her ribs broke and she could not cry out. The drunk, her friend, had seen it happen at the zoo. He poured schnapps on the snake's head, which made it let go and saved her life. While the crowd beat him, Sultan slid unseen under the carousel. Both kept quiet, so that the boss would not have the snake killed."
  de: "Früher tanzte die Kassiererin mit Sultan, einem Python. Als er den Pudel des Chefs verschlang, sollte sie ihn töten. Sie täuschte ein Begräbnis vor und versteckte ihn in ihrer Truhe. In der ersten Frostnacht hatte sie keine Kohlen. Um ihn zu wärmen, wickelte sie ihn sich unter dem riesigen Mantel um den Leib und ging Karten verkaufen, ehrlich wie immer. Doch ihre Bluse roch nach Kaninchen. Die hungrige Schlange wurde warm, witterte Beute und drückte zu, bis die Rippen brachen und kein Schrei mehr herauskam. Der Trinker, ihr Freund, kannte das aus dem Zoo. Er goss der Schlange Schnaps über den Kopf, sie ließ los, und die Kassiererin war gerettet. Während die Menge ihn verprügelte, glitt Sultan unbemerkt unters Karussell. Beide schwiegen, damit der Chef die Schlange nicht töten ließ."
  ru: "Раньше кассирша танцевала с питоном по кличке Султан. Когда он проглотил хозяйского пуделя, ей велели его убить. Она сделала вид, что закопала его, а сама спрятала в сундуке. В первый мороз у неё не оказалось угля. Чтобы согреть питона, она обмотала его вокруг себя под огромной шинелью и пошла продавать билеты — честно, как всегда. Но блузка пахла кроликом. Голодный питон отогрелся, почуял добычу и сдавил так, что треснули рёбра и нельзя было даже крикнуть. Пьяница, её друг, видел такое в зоопарке. Он облил голову питона шнапсом, тот разжал кольца, и кассирша была спасена. Пока толпа била спасителя, Султан незаметно уполз под карусель. Оба молчали, чтобы хозяин не прикончил питона."
  ro: "Casierița dansa pe vremuri cu Sultan, un piton. Când acesta a înghițit pudelul patronului, ea a primit poruncă să-l omoare. S-a prefăcut că l-a îngropat și l-a ascuns în cufăr. La primul ger n-avea cărbuni, așa că, să-i țină de cald, și l-a încolăcit pe trup sub mantaua uriașă și s-a dus să vândă bilete, cinstit, ca întotdeauna. Dar bluza ei mirosea a iepure. Șarpele flămând s-a încălzit, a simțit prada și a strâns până i-a rupt coastele, iar ea n-a mai putut nici să țipe. Bețivul, prietenul ei, mai văzuse asta la zoo. A turnat rachiu în capul șarpelui, care i-a dat drumul, și așa i-a salvat viața. Cât timp mulțimea îl bătea, Sultan s-a strecurat nevăzut sub carusel. Amândoi au tăcut, ca patronul să nu omoare șarpele."
details:
  - id: snake-crushed
    points: 5
    text:
      en: "A snake was crushing the cashier."
      de: "Eine Schlange war dabei, die Kassiererin zu erdrücken."
      ru: "Кассиршу душила змея."
      ro: "Un șarpe o sugruma pe casieriță."
  - id: under-coat
    points: 3
    text:
      en: "She was carrying the snake hidden under her coat."
      de: "Sie trug die Schlange versteckt unter dem Mantel."
      ru: "Она прятала змею под шинелью."
      ro: "Ea purta șarpele ascuns sub manta."
  - id: keep-warm
    points: 3
    text:
      en: "She wanted to keep it warm in the frost."
      de: "Sie wollte das Tier im Frost warm halten."
      ru: "Она хотела согреть змею в мороз."
      ro: "Voia să-i țină de cald pe ger."
  - id: schnapps-rescue
    points: 5
    text:
      en: "The drunk saved her: the schnapps made the snake let go."
      de: "Der Trinker rettete sie: Durch den Schnaps ließ die Schlange los."
      ru: "Пьяница спас её: от шнапса змея ослабила хватку."
      ro: "Bețivul a salvat-o: rachiul a făcut șarpele să-i dea drumul."
  - id: rabbit-smell
    points: 2
    text:
      en: "The snake attacked because she smelled of rabbit."
      de: "Die Schlange griff an, weil die Kassiererin nach Kaninchen roch."
      ru: "Змея напала, потому что от кассирши пахло кроликом."
      ro: "Șarpele a atacat pentru că ea mirosea a iepure."
  - id: ordered-killed
    points: 2
    text:
      en: "The boss had ordered the animal killed."
      de: "Der Chef hatte befohlen, das Tier zu töten."
      ru: "Хозяин приказал убить животное."
      ro: "Patronul poruncise ca animalul să fie omorât."
