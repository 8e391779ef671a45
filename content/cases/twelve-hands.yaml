id: twelve-hands
title:
  en: "Twelve Raised Hands"
  de: "Zwölf erhobene Hände"
  ru: "Двенадцать поднятых рук"
  ro: "Douăsprezece mâini ridicate"
riddle:
  en: "Twelve gold miners hang their old friend for robbing them. Each of the twelve knows that he himself was never robbed. And not one of them has ever wished the old man harm."
  de: "Zwölf Goldgräber hängen ihren alten Freund, weil er sie bestohlen haben soll. Dabei weiß jeder der zwölf, dass ihm selbst nie etwas gestohlen wurde. Und keiner hat dem Alten je etwas Böses gewünscht."
  ru: "Двенадцать старателей вешают старого друга за то, что он их обокрал. При этом каждый из двенадцати знает, что у него самого ничего не крали. И ни один никогда не желал старику зла."
  ro: "Doisprezece căutători de aur își spânzură vechiul prieten pentru că i-a furat. Fiecare dintre ei știe însă că lui nu i s-a furat nimic. Și niciunul nu i-a vrut vreodată răul bătrânului."
scenes:
  - setting: mountain
    caption:
      en: "Sam's plot, a week before"
      de: "Sams Parzelle, eine Woche zuvor"
      ru: "Участок Сэма, за неделю до казни"
      ro: "Parcela lui Sam, cu o săptămână înainte"
    objects:
      - id: flour
        icon: sack
        place: floor
        name:
          en: "Sack of flour"
          de: "Mehlsack"
          ru: "Мешок муки"
          ro: "Sac de făină"
      - id: sam
        icon: human-handsup
        place: floor
        size: large
        name:
          en: "Old Sam"
          de: "Der alte Sam"
          ru: "Старик Сэм"
          ro: "Bătrânul Sam"
      - id: prints
        icon: shoe-print
        place: floor
        red: true
        name:
          en: "Boot prints"
          de: "Stiefelspuren"
          ru: "Следы сапог"
          ro: "Urme de cizme"
      - id: pickaxe
        icon: pickaxe
        place: floor
        name:
          en: "Pickaxe"
          de: "Spitzhacke"
          ru: "Кирка"
          ro: "Târnăcop"
      - id: gold
        icon: gold
        place: table
        size: small
        name:
          en: "Gold"
          de: "Gold"
          ru: "Золото"
          ro: "Aur"
      - id: sun
        icon: weather-sunset-up
        place: high
        name:
          en: "Sunrise"
          de: "Sonnenaufgang"
          ru: "Рассвет"
          ro: "Răsărit"
    text:
      en: "Sunrise. Old Sam dances beside his pit, gold glittering in his pan. Around him lie six years of grey gravel and a worn-down pickaxe. His coat is all patches, yet on a full sack of flour by the gate he has chalked: 'Take it back. I am no beggar.' The mud is full of boot prints."
      de: "Sonnenaufgang. Der alte Sam tanzt neben seiner Grube, in der Waschpfanne glitzert Gold. Ringsum: grauer Kies aus sechs Jahren und eine stumpfe Spitzhacke. Sein Mantel besteht nur noch aus Flicken, doch auf einen vollen Mehlsack am Tor hat er mit Kreide geschrieben: „Nehmt das wieder mit. Ich bin kein Bettler.“ Der Schlamm ist voller Stiefelspuren."
      ru: "Рассвет. Старик Сэм пляшет у своей ямы: в лотке блестит золото. Вокруг — горы серого гравия, нарытые за шесть лет, и сточенная кирка. Куртка у Сэма — заплата на заплате, но на полном мешке муки у калитки он вывел мелом: «Заберите. Я не нищий». В грязи полно следов сапог."
      ro: "Răsare soarele. Bătrânul Sam joacă lângă groapa lui: în sită îi sclipește aur. În jur, pietriș cenușiu scos în șase ani și un târnăcop tocit. Haina îi e numai petice, dar pe un sac plin de făină, lăsat la poartă, a scris cu creta: „Luați-l înapoi. Nu sunt cerșetor.” Noroiul e plin de urme de cizme."
    questions:
      - answer: yes
        text:
          en: "Did Sam believe he had made an honest find?"
          de: "Hielt Sam seinen Fund für ehrlich verdient?"
          ru: "Сэм верил, что нашёл золото честно?"
          ro: "Credea Sam că a găsit aurul în mod cinstit?"
      - answer: no
        text:
          en: "Had Sam dug on a neighbour's plot?"
          de: "Hatte Sam auf der Parzelle eines Nachbarn gegraben?"
          ru: "Сэм копал на участке соседа?"
          ro: "Săpase Sam pe parcela unui vecin?"
      - answer: yes
        text:
          en: "Did the gold come from the twelve men's plots?"
          de: "Stammte das Gold von den Parzellen der zwölf?"
          ru: "Это золото было с участков тех двенадцати?"
          ro: "Provenea aurul de pe parcelele celor doisprezece?"
  - setting: shop
    caption:
      en: "The gold buyer's, the day before"
      de: "Beim Goldhändler, am Tag zuvor"
      ru: "У скупщика, за день до казни"
      ro: "La negustorul de aur, cu o zi înainte"
    objects:
      - id: buyer
        icon: human-male
        place: floor
        name:
          en: "Gold buyer"
          de: "Goldhändler"
          ru: "Скупщик"
          ro: "Negustorul"
      - id: scales
        icon: scale-balance
        place: table
        name:
          en: "Scales"
          de: "Waage"
          ru: "Весы"
          ro: "Cântar"
      - id: gold
        icon: gold
        place: table
        red: true
        name:
          en: "Gold"
          de: "Gold"
          ru: "Золото"
          ro: "Aur"
      - id: revolver
        icon: pistol
        place: table
        size: small
        name:
          en: "Revolver"
          de: "Revolver"
          ru: "Револьвер"
          ro: "Revolver"
      - id: map
        icon: map
        place: high
        name:
          en: "Map of creeks"
          de: "Karte der Bäche"
          ru: "Карта ручьёв"
          ro: "Harta pâraielor"
      - id: poster
        icon: ferry
        place: high
        name:
          en: "Boat poster"
          de: "Schiffsplakat"
          ru: "Афиша парохода"
          ro: "Afiș cu vaporul"
    text:
      en: "The gold buyer pushes his scales aside and sorts Sam's gold into little heaps with tweezers. His eyes keep going to a map of the creeks. Sam beams at a poster: 'Last boat home before winter, 90 dollars.' The buyer's hand slides towards a revolver."
      de: "Der Goldhändler schiebt die Waage beiseite und sortiert Sams Gold mit der Pinzette zu kleinen Häufchen. Immer wieder wandert sein Blick zur Karte der Bäche. Sam strahlt ein Plakat an: „Letztes Schiff in die Heimat vor dem Winter, 90 Dollar.“ Die Hand des Händlers tastet nach dem Revolver."
      ru: "Скупщик отодвигает весы и пинцетом раскладывает золото Сэма на кучки, то и дело поглядывая на карту ручьёв. Сэм, сияя, читает афишу: «Последний пароход домой до зимы. 90 долларов». Рука скупщика ползёт к револьверу."
      ro: "Negustorul dă cântarul la o parte și împarte cu penseta aurul lui Sam în grămăjoare. Ochii îi tot fug la harta pâraielor. Sam se uită fericit la un afiș: „Ultimul vapor spre casă înainte de iarnă, 90 de dolari.” Mâna negustorului alunecă spre revolver."
    questions:
      - answer: no
        text:
          en: "Did the gold buyer lie about what he saw?"
          de: "Hat der Goldhändler über das gelogen, was er sah?"
          ru: "Скупщик солгал о том, что увидел?"
          ro: "A mințit negustorul despre ce a văzut?"
      - answer: no
        text:
          en: "Was some of the gold fake?"
          de: "War ein Teil des Goldes falsch?"
          ru: "Часть золота была фальшивой?"
          ro: "Era falsă o parte din aur?"
      - answer: no
        text:
          en: "Was someone trying to get hold of Sam's plot?"
          de: "Hatte es jemand auf Sams Parzelle abgesehen?"
          ru: "Кто-то хотел прибрать к рукам участок Сэма?"
          ro: "Voia cineva să pună mâna pe parcela lui Sam?"
  - setting: hall
    caption:
      en: "The saloon, an hour before"
      de: "Im Saloon, eine Stunde zuvor"
      ru: "Салун, за час до казни"
      ro: "La cârciumă, cu o oră înainte"
    objects:
      - id: jury
        icon: account-group
        place: floor
        size: large
        name:
          en: "The jury"
          de: "Die Geschworenen"
          ru: "Присяжные"
          ro: "Jurații"
      - id: sam
        icon: human-male
        place: floor
        name:
          en: "Old Sam"
          de: "Der alte Sam"
          ru: "Старик Сэм"
          ro: "Bătrânul Sam"
      - id: bible
        icon: book-cross
        place: table
        size: small
        name:
          en: "Bible"
          de: "Bibel"
          ru: "Библия"
          ro: "Biblie"
      - id: gold
        icon: gold
        place: table
        size: small
        name:
          en: "Gold"
          de: "Gold"
          ru: "Золото"
          ro: "Aur"
      - id: rules
        icon: script-text
        place: high
        red: true
        name:
          en: "Camp rules"
          de: "Lagerregeln"
          ru: "Правила прииска"
          ro: "Regulile taberei"
      - id: rope
        icon: lasso
        place: high
        name:
          en: "Rope"
          de: "Strick"
          ru: "Верёвка"
          ro: "Ștreang"
    text:
      en: "Sam swears on the Bible, the gold before him. The twelve sit as jury. Asked who has been robbed, each looks at the other eleven. One opens his mouth, glances up at the camp rules and shuts it again. Another mutters: 'From so many of us, Sam?' Slowly, twelve hands go up."
      de: "Sam schwört auf die Bibel, vor ihm liegt das Gold. Die zwölf sind die Geschworenen. Auf die Frage, wer bestohlen wurde, sieht jeder die anderen elf an. Einer macht den Mund auf, schielt zu den Lagerregeln hinauf und macht ihn wieder zu. Ein anderer murmelt: „Von so vielen von uns, Sam?“ Langsam heben sich zwölf Hände."
      ru: "Сэм клянётся на Библии, перед ним лежит золото. Те двенадцать — присяжные. На вопрос, кого обокрали, каждый смотрит на остальных. Один открывает рот, косится на правила прииска и закрывает снова. Другой бормочет: «У стольких сразу, Сэм?» Медленно поднимаются двенадцать рук."
      ro: "Sam jură pe Biblie, cu aurul în față. Cei doisprezece sunt jurați. Întrebați cine a fost furat, se uită fiecare la ceilalți unsprezece. Unul deschide gura, trage cu ochiul la regulile taberei și o închide la loc. Altul mormăie: „De la atâția dintre noi, Sam?” Încet, se ridică douăsprezece mâini."
    questions:
      - answer: yes
        text:
          en: "Did the jurors really believe that Sam was a thief?"
          de: "Hielten die Geschworenen Sam wirklich für einen Dieb?"
          ru: "Присяжные и правда считали Сэма вором?"
          ro: "Chiar credeau jurații că Sam e hoț?"
      - answer: yes
        text:
          en: "Would a juror have risked his own neck by telling all he knew?"
          de: "Hätte ein Geschworener mit der ganzen Wahrheit seinen eigenen Hals riskiert?"
          ru: "Присяжный рисковал бы головой, расскажи он всё, что знал?"
          ro: "Și-ar fi riscat un jurat pielea dacă spunea tot ce știa?"
      - answer: yes
        text:
          en: "Had the jurors been on Sam's plot in secret?"
          de: "Waren die Geschworenen heimlich auf Sams Parzelle gewesen?"
          ru: "Присяжные тайком бывали на участке Сэма?"
          ro: "Fuseseră jurații pe ascuns pe parcela lui Sam?"
  - setting: graveyard
    night: true
    caption:
      en: "The wake, the night after"
      de: "Am Grab, in der Nacht danach"
      ru: "Поминки, ночь после казни"
      ro: "Pomana, în noaptea de după"
    objects:
      - id: grave
        icon: grave-stone
        place: floor
        size: large
        name:
          en: "Sam's grave"
          de: "Sams Grab"
          ru: "Могила Сэма"
          ro: "Mormântul lui Sam"
      - id: jury
        icon: account-group
        place: floor
        name:
          en: "The miners"
          de: "Die Goldgräber"
          ru: "Старатели"
          ro: "Căutătorii de aur"
      - id: mule
        icon: donkey
        place: floor
        name:
          en: "Sam's mule"
          de: "Sams Maultier"
          ru: "Мул Сэма"
          ro: "Catârul lui Sam"
      - id: whisky
        icon: bottle-wine
        place: table
        name:
          en: "Whisky"
          de: "Whisky"
          ru: "Виски"
          ro: "Whisky"
      - id: pouch
        icon: sack
        place: table
        size: small
        red: true
        name:
          en: "Leather pouch"
          de: "Lederbeutel"
          ru: "Кожаный мешочек"
          ro: "Pungă de piele"
      - id: moon
        icon: moon-waning-crescent
        place: high
        name:
          en: "Moon"
          de: "Mond"
          ru: "Луна"
          ro: "Luna"
    text:
      en: "A whisky bottle goes round. The youngest miner, weeping, holds up a half-empty leather pouch and says a few words. The man beside him turns white and pulls out his own. Then the next. The bottle drops. Sam's mule goes on eating the wreath."
      de: "Eine Flasche Whisky geht herum. Der jüngste Goldgräber hält weinend einen halb leeren Lederbeutel hoch und sagt ein paar Worte. Sein Nebenmann wird kreidebleich und zieht den eigenen hervor. Dann der Nächste. Die Flasche fällt zu Boden. Sams Maultier frisst weiter den Kranz."
      ru: "Бутылка виски идёт по кругу. Самый молодой старатель, плача, показывает полупустой кожаный мешочек и говорит несколько слов. Его сосед бледнеет и достаёт свой. Потом следующий. Бутылка падает на землю. Мул Сэма продолжает жевать венок."
      ro: "O sticlă de whisky trece din mână în mână. Cel mai tânăr dintre ei ridică, plângând, o pungă de piele pe jumătate goală și spune câteva vorbe. Cel de alături se albește la față și o scoate pe a lui. Apoi următorul. Sticla cade. Catârul lui Sam mănâncă mai departe din coroană."
    questions:
      - answer: no
        text:
          en: "Had the twelve agreed on a plan together?"
          de: "Hatten die zwölf gemeinsam einen Plan geschmiedet?"
          ru: "Эти двенадцать заранее сговорились?"
          ro: "Puseseră cei doisprezece la cale un plan împreună?"
      - answer: yes
        text:
          en: "Had the miners hoped that Sam would leave the camp?"
          de: "Hatten die Goldgräber gehofft, dass Sam das Lager verlässt?"
          ru: "Старатели надеялись, что Сэм уедет с прииска?"
          ro: "Speraseră căutătorii de aur că Sam va pleca din tabără?"
      - answer: yes
        text:
          en: "Did the miners only now understand what had happened?"
          de: "Begriffen die Goldgräber erst jetzt, was geschehen war?"
          ru: "Старатели только теперь поняли, что произошло?"
          ro: "Abia acum au înțeles căutătorii de aur ce se întâmplase?"
hints:
  - object: gold
    text:
      en: "Twelve heaps: reddish, pale, greenish, buttery. Every creek gives its own colour of gold. Sam's ground has never given any."
      de: "Zwölf Häufchen: rötlich, blass, grünlich, buttergelb. Das Gold jedes Bachs hat seine eigene Farbe. Sams Boden hat noch nie welches hergegeben."
      ru: "Двенадцать кучек: рыжеватая, бледная, зеленоватая, жёлтая, как масло. В каждом ручье золото своего цвета. А в земле Сэма его отродясь не было."
      ro: "Douăsprezece grămăjoare: roșcată, palidă, verzuie, galbenă ca untul. Fiecare pârâu dă aur de altă culoare. Pământul lui Sam n-a dat niciodată vreun fir."
  - object: mule
    text:
      en: "His name is Senator. He witnessed everything and is not prepared to comment."
      de: "Es heißt Senator. Es hat alles gesehen und möchte sich dazu nicht äußern."
      ru: "Его зовут Сенатор. Он всё видел, но от комментариев воздерживается."
      ro: "Îl cheamă Senator. A văzut tot, dar nu face declarații."
  - object: prints
    text:
      en: "Twelve different pairs of boots, on different nights, always one pair at a time. None of the prints are Sam's, and nothing was carried away."
      de: "Zwölf verschiedene Paar Stiefel, in verschiedenen Nächten, immer nur ein Paar. Keine der Spuren ist von Sam, und weggetragen wurde nichts."
      ru: "Двенадцать разных пар сапог, в разные ночи, всегда по одной паре. Следов Сэма среди них нет, и с участка ничего не унесли."
      ro: "Douăsprezece perechi diferite de cizme, în nopți diferite, mereu câte una singură. Nicio urmă nu e a lui Sam și nimeni n-a luat nimic de acolo."
  - object: rules
    text:
      en: "Rule 1: Whoever steals gold shall hang. Rule 2: Whoever makes a plot look richer than it is shall hang. Rule 3: No spitting."
      de: "Regel 1: Wer Gold stiehlt, wird gehängt. Regel 2: Wer eine Parzelle reicher aussehen lässt, als sie ist, wird gehängt. Regel 3: Nicht spucken."
      ru: "Правило 1: кто украдёт золото, будет повешен. Правило 2: кто выдаст бедный участок за богатый, будет повешен. Правило 3: на пол не плевать."
      ro: "Regula 1: Cine fură aur va fi spânzurat. Regula 2: Cine face o parcelă să pară mai bogată decât e va fi spânzurat. Regula 3: Scuipatul interzis."
solution:
  en: "Old Sam had dug only his own barren plot for years and was too proud for charity. He could not pay for the last boat home, so each of his twelve neighbours, out of pity, had the same idea: to creep over alone at night and scatter some of his own gold in Sam's gravel. None knew of the others. Sam believed he had struck it rich. But the gold buyer, an honest man, knew each creek's gold by its colour and cried thief. The twelve sat as jury, and the rules allowed only one sentence. Each knew that his own share was a gift, but believed Sam had robbed the other eleven. And each kept quiet, because planting gold on a plot was a hanging crime too. Nobody wanted Sam's land or gained a cent. Only at the wake did one man tell what he had done. Then, one by one, so did the rest."
  de: "Jahrelang hatte der alte Sam nur auf seiner eigenen kargen Parzelle gegraben, und für Almosen war er zu stolz. Das letzte Schiff in die Heimat konnte er nicht bezahlen. Aus Mitleid kam jeder seiner zwölf Nachbarn auf dieselbe Idee: nachts allein hinüberschleichen und etwas eigenes Gold in Sams Kies streuen. Keiner wusste von den anderen. Sam glaubte an den Fund seines Lebens. Doch der Goldhändler, ein ehrlicher Mann, erkannte das Gold jedes Bachs an der Farbe und rief: „Dieb!“ Die zwölf saßen zu Gericht, und die Regeln kannten nur eine Strafe. Jeder wusste, dass sein eigener Anteil ein Geschenk war, glaubte aber, Sam habe die anderen elf bestohlen. Und jeder schwieg, denn auch wer Gold auf eine Parzelle streute, kam an den Galgen. Niemand wollte Sams Land, niemand gewann einen Cent. Erst am Grab erzählte einer, was er getan hatte. Und dann, einer nach dem anderen, alle übrigen."
  ru: "Старик Сэм годами копал только свой пустой участок, а принимать милостыню ему не позволяла гордость. На последний пароход домой денег не было, и каждому из двенадцати соседей из жалости пришло в голову одно и то же: прокрасться ночью и подсыпать Сэму в гравий немного своего золота. Друг о друге они не знали. Сэм решил, что напал на жилу. Но скупщик, человек честный, по цвету узнал золото каждого ручья и закричал: «Вор!» Двенадцать соседей стали присяжными, а кара по правилам была одна. Каждый знал, что его доля — подарок, но верил, что остальных Сэм обокрал. И каждый молчал: за подсыпанное на участок золото тоже вешали. На землю Сэма никто не зарился, никто не нажил ни цента. Лишь на поминках один рассказал, что сделал. А за ним, по очереди, и все остальные."
  ro: "Bătrânul Sam săpase ani la rând doar pe parcela lui stearpă și era prea mândru ca să primească ajutor. N-avea bani de ultimul vapor spre casă, așa că, de milă, fiecăruia dintre cei doisprezece vecini i-a venit aceeași idee: să se strecoare noaptea, singur, și să presare puțin din aurul lui în pietrișul lui Sam. Niciunul nu știa de ceilalți. Sam a crezut că a dat lovitura. Dar negustorul, om cinstit, a recunoscut după culoare aurul fiecărui pârâu și a strigat: „Hoțul!” Cei doisprezece au fost jurați, iar regulile prevedeau o singură pedeapsă. Fiecare știa că partea lui fusese un dar, dar credea că Sam îi furase pe ceilalți unsprezece. Și fiecare a tăcut, fiindcă și pentru aur presărat pe o parcelă ajungeai în ștreang. Nimeni nu voia pământul lui Sam, nimeni n-a câștigat un ban. Abia la pomană a spus unul ce făcuse. Apoi, pe rând, toți ceilalți."
details:
  - id: planted-gold
    points: 5
    text:
      en: "The miners themselves had put the gold on Sam's plot."
      de: "Die Goldgräber hatten das Gold selbst auf Sams Parzelle gestreut."
      ru: "Старатели сами подсыпали золото на участок Сэма."
      ro: "Căutătorii de aur puseseră chiar ei aurul pe parcela lui Sam."
  - id: pity
    points: 5
    text:
      en: "They wanted to help poor Sam pay for his trip home."
      de: "Sie wollten dem armen Sam die Heimreise ermöglichen."
      ru: "Они хотели помочь бедному Сэму оплатить дорогу домой."
      ro: "Voiau să-l ajute pe bietul Sam să-și plătească drumul spre casă."
  - id: each-alone
    points: 3
    text:
      en: "Each acted alone, not knowing that the others did the same."
      de: "Jeder handelte allein und wusste nicht, dass die anderen dasselbe taten."
      ru: "Каждый действовал в одиночку и не знал, что другие делают то же самое."
      ro: "Fiecare a acționat singur, fără să știe că și ceilalți fac la fel."
  - id: gold-colour
    points: 2
    text:
      en: "The buyer could tell by its colour where the gold came from."
      de: "Der Goldhändler erkannte an der Farbe, woher das Gold stammte."
      ru: "Скупщик по цвету понял, откуда золото."
      ro: "Negustorul și-a dat seama după culoare de unde provine aurul."
  - id: robbed-others
    points: 3
    text:
      en: "Each juror believed that Sam had robbed the others."
      de: "Jeder Geschworene glaubte, Sam habe die anderen bestohlen."
      ru: "Каждый присяжный верил, что Сэм обокрал остальных."
      ro: "Fiecare jurat credea că Sam îi furase pe ceilalți."
  - id: feared-rope
    points: 2
    text:
      en: "They kept quiet for fear of being hanged themselves."
      de: "Sie schwiegen aus Angst, selbst gehängt zu werden."
      ru: "Они молчали, боясь, что повесят их самих."
      ro: "Au tăcut de frică să nu fie spânzurați și ei."
