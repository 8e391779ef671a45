id: morning-walk
title:
  en: "The Morning Walk"
  de: "Der Morgenspaziergang"
  ru: "Утренняя прогулка"
  ro: "Plimbarea de dimineață"
riddle:
  en: "At dawn a woman carries her murder weapon through the whole village, right past her victim. He sees it and roars with laughter. She takes it home and stays there. By nightfall he is dead, miles away."
  de: "Im Morgengrauen trägt eine Frau ihre Mordwaffe durchs ganze Dorf, direkt an ihrem Opfer vorbei. Der Mann sieht es und lacht schallend. Sie geht damit heim und verlässt das Haus nicht mehr. Am Abend ist er tot, viele Kilometer entfernt."
  ru: "На рассвете женщина несёт орудие убийства через всё село, прямо мимо своей жертвы. Мужчина видит это и хохочет. Она уносит орудие домой и больше не выходит. К вечеру он мёртв — за много километров оттуда."
  ro: "În zori, o femeie poartă arma crimei prin tot satul, chiar pe sub nasul victimei. Bărbatul vede și râde în hohote. Ea duce arma acasă și nu mai iese. Până seara, el e mort, la kilometri depărtare."
scenes:
  - setting: shore
    caption:
      en: "The Danube delta, a week before"
      de: "Im Donaudelta, eine Woche zuvor"
      ru: "Дельта Дуная, неделей раньше"
      ro: "Delta Dunării, cu o săptămână înainte"
    objects:
      - id: boat
        icon: sail-boat
        place: floor
        size: large
        name:
          en: "Old boat"
          de: "Altes Boot"
          ru: "Старая лодка"
          ro: "Barca veche"
      - id: skipper
        icon: human-male
        place: floor
        name:
          en: "Skipper"
          de: "Kapitän"
          ru: "Шкипер"
          ro: "Căpitanul"
      - id: crew
        icon: account-multiple
        place: floor
        name:
          en: "Two deckhands"
          de: "Zwei Matrosen"
          ru: "Два матроса"
          ro: "Doi marinari"
      - id: cross
        icon: cross
        place: floor
        red: true
        name:
          en: "Wooden cross"
          de: "Holzkreuz"
          ru: "Деревянный крест"
          ro: "Cruce de lemn"
      - id: fish
        icon: fish
        place: table
        name:
          en: "Catch"
          de: "Fang"
          ru: "Улов"
          ro: "Peștele prins"
      - id: pelican
        icon: pelican
        place: high
        size: small
        name:
          en: "Pelican"
          de: "Pelikan"
          ru: "Пеликан"
          ro: "Pelican"
    text:
      en: "The skipper brings his old fishing boat in, low in the water, whistling loudly. His two young deckhands, wet to the knees, cross themselves and beg him not to whistle on board. He whistles louder. A pelican eyes the catch. On the bank the woman, a widow, looks up from a wooden cross."
      de: "Laut pfeifend bringt der Kapitän sein altes Fischerboot herein, es liegt tief im Wasser. Seine zwei jungen Matrosen, nass bis zu den Knien, bekreuzigen sich und flehen ihn an, an Bord nicht zu pfeifen. Er pfeift lauter. Ein Pelikan beäugt den Fang. Am Ufer blickt die Frau, eine Witwe, von einem Holzkreuz auf."
      ru: "Шкипер, громко насвистывая, ведёт к берегу старую рыбацкую лодку, низко осевшую в воде. Два молодых матроса, мокрые по колено, крестятся и умоляют его не свистеть на борту. Он свистит громче. Пеликан приглядывается к улову. На берегу та самая женщина, вдова, поднимает глаза от деревянного креста."
      ro: "Fluierând tare, căpitanul își aduce la mal vechea barcă de pescuit, lăsată adânc în apă. Cei doi marinari tineri, uzi până la genunchi, își fac cruce și îl roagă să nu fluiere la bord. El fluieră și mai tare. Un pelican ochește peștele. Pe mal, femeia, o văduvă, ridică privirea de la o cruce de lemn."
    questions:
      - answer: yes
        text:
          en: "Are the deckhands related to the widow?"
          de: "Sind die Matrosen mit der Witwe verwandt?"
          ru: "Матросы — родня вдове?"
          ro: "Sunt marinarii rude cu văduva?"
      - answer: yes
        text:
          en: "Did the skipper have a death on his conscience?"
          de: "Hatte der Kapitän einen Menschen auf dem Gewissen?"
          ru: "На совести шкипера была чья-то смерть?"
          ro: "Avea căpitanul o moarte pe conștiință?"
      - answer: yes
        text:
          en: "Did the skipper's own pride help to kill him?"
          de: "Wurde dem Kapitän sein eigener Hochmut zum Verhängnis?"
          ru: "Шкипера погубила в том числе его гордыня?"
          ro: "A contribuit trufia căpitanului la moartea lui?"
  - setting: kitchen
    night: true
    caption:
      en: "Her kitchen, the night before"
      de: "Ihre Küche, in der Nacht zuvor"
      ru: "Её кухня, ночь накануне"
      ro: "Bucătăria ei, cu o noapte înainte"
    objects:
      - id: widow
        icon: human-female
        place: floor
        name:
          en: "Widow"
          de: "Witwe"
          ru: "Вдова"
          ro: "Văduva"
      - id: pails
        icon: pail
        place: floor
        name:
          en: "Two buckets"
          de: "Zwei Eimer"
          ru: "Два ведра"
          ro: "Două găleți"
      - id: brandy
        icon: bottle-wine
        place: table
        red: true
        name:
          en: "Plum brandy"
          de: "Pflaumenschnaps"
          ru: "Сливовица"
          ro: "Țuică"
      - id: debts
        icon: notebook
        place: table
        size: small
        name:
          en: "Debt book"
          de: "Schuldenheft"
          ru: "Тетрадь с долгами"
          ro: "Caiet de datorii"
      - id: herbs
        icon: leaf
        place: high
        size: small
        name:
          en: "Dried herbs"
          de: "Getrocknete Kräuter"
          ru: "Сушёные травы"
          ro: "Ierburi uscate"
      - id: barometer
        icon: gauge
        place: high
        name:
          en: "Barometer"
          de: "Barometer"
          ru: "Барометр"
          ro: "Barometru"
    text:
      en: "The deckhands are asleep on the bench. The widow covers them up, kisses each on the forehead, shuts a debt book and taps the barometer. It drops. Under bunches of herbs stands a bottle of plum brandy with the skipper's name on it. Her two water buckets are by the stove, full. She slips out empty-handed."
      de: "Die Matrosen schlafen auf der Bank. Die Witwe deckt sie zu, küsst jeden auf die Stirn, klappt ein Schuldenheft zu und klopft ans Barometer. Es fällt. Unter Kräuterbündeln steht eine Flasche Pflaumenschnaps mit dem Namen des Kapitäns darauf. Ihre zwei Wassereimer stehen voll am Herd. Mit leeren Händen schlüpft sie hinaus."
      ru: "Матросы спят на лавке. Вдова укрывает их, целует каждого в лоб, закрывает тетрадь с долгами и стучит по барометру. Стрелка падает. Под пучками трав стоит бутылка сливовицы с именем шкипера. Два её ведра стоят у печи, полные воды. Она выскальзывает за дверь с пустыми руками."
      ro: "Marinarii dorm pe laviță. Văduva îi învelește, îi sărută pe frunte, închide un caiet de datorii și bate cu degetul în barometru. Acul coboară. Sub mănunchiurile de ierburi stă o sticlă de țuică pe care scrie numele căpitanului. Cele două găleți ale ei sunt lângă sobă, pline cu apă. Se strecoară afară cu mâinile goale."
    questions:
      - answer: no
        text:
          en: "Did she put something in the skipper's drink?"
          de: "Hat sie dem Kapitän etwas in den Schnaps getan?"
          ru: "Она что-то подмешала шкиперу в выпивку?"
          ro: "I-a pus ea căpitanului ceva în băutură?"
      - answer: yes
        text:
          en: "Had she been waiting for a certain kind of weather?"
          de: "Hatte sie auf ein bestimmtes Wetter gewartet?"
          ru: "Она дожидалась определённой погоды?"
          ro: "Așteptase ea anumite condiții meteo?"
      - answer: no
        text:
          en: "Were the deckhands in on her plan?"
          de: "Waren die Matrosen in ihren Plan eingeweiht?"
          ru: "Матросы были посвящены в её план?"
          ro: "Știau marinarii de planul ei?"
  - setting: street
    caption:
      en: "The village street, at dawn"
      de: "Die Dorfstraße, im Morgengrauen"
      ru: "Сельская улица, на рассвете"
      ro: "Ulița satului, în zori"
    objects:
      - id: widow
        icon: human-female
        place: floor
        name:
          en: "Widow"
          de: "Witwe"
          ru: "Вдова"
          ro: "Văduva"
      - id: buckets
        icon: pail
        place: floor
        red: true
        name:
          en: "Buckets"
          de: "Eimer"
          ru: "Вёдра"
          ro: "Găleți"
      - id: crew
        icon: account-multiple
        place: floor
        name:
          en: "Two deckhands"
          de: "Zwei Matrosen"
          ru: "Два матроса"
          ro: "Doi marinari"
      - id: skipper
        icon: human-male
        place: floor
        name:
          en: "Skipper"
          de: "Kapitän"
          ru: "Шкипер"
          ro: "Căpitanul"
      - id: cat
        icon: cat
        place: table
        size: small
        name:
          en: "Black cat"
          de: "Schwarze Katze"
          ru: "Чёрная кошка"
          ro: "Pisică neagră"
      - id: wind
        icon: weather-windy
        place: high
        name:
          en: "Rising wind"
          de: "Aufkommender Wind"
          ru: "Ветер крепчает"
          ro: "Vânt tot mai tare"
    text:
      en: "The widow comes up the street in her black headscarf, two buckets swinging in the wind. She passes the well without stopping. A black cat washes itself on a crate. Neighbours look away. The deckhands stop dead and spit three times. The skipper roars with laughter."
      de: "Die Witwe kommt im schwarzen Kopftuch die Straße herauf, zwei Eimer schaukeln im Wind. Am Brunnen geht sie vorbei, ohne anzuhalten. Auf einer Kiste putzt sich eine schwarze Katze. Die Nachbarn schauen weg. Die Matrosen bleiben wie angewurzelt stehen und spucken dreimal aus. Der Kapitän lacht schallend."
      ru: "Вдова в чёрном платке идёт по улице, два ведра качаются на ветру. Мимо колодца она проходит не останавливаясь. На ящике умывается чёрная кошка. Соседи отводят глаза. Матросы встают как вкопанные и трижды сплёвывают. Шкипер хохочет во всё горло."
      ro: "Văduva vine pe uliță cu basmaua ei neagră, iar două găleți i se leagănă în vânt. Trece pe lângă fântână fără să se oprească. O pisică neagră se spală pe o ladă. Vecinii întorc privirea. Marinarii încremenesc și scuipă de trei ori. Căpitanul râde în hohote."
    questions:
      - answer: no
        text:
          en: "Was her walk a signal to an accomplice?"
          de: "War ihr Gang durchs Dorf ein Zeichen für einen Komplizen?"
          ru: "Её прогулка была сигналом сообщнику?"
          ro: "Era plimbarea ei un semnal pentru un complice?"
      - answer: no
        text:
          en: "Had she damaged the boat during the night?"
          de: "Hatte sie in der Nacht das Boot beschädigt?"
          ru: "Ночью она повредила лодку?"
          ro: "Stricase ea barca în timpul nopții?"
      - answer: yes
        text:
          en: "Had she stolen something?"
          de: "Hatte sie etwas gestohlen?"
          ru: "Она что-то украла?"
          ro: "Furase ea ceva?"
  - setting: shore
    caption:
      en: "The sandbank, two days after"
      de: "Die Sandbank, zwei Tage danach"
      ru: "Отмель, два дня спустя"
      ro: "Bancul de nisip, după două zile"
    objects:
      - id: boat
        icon: sail-boat
        place: floor
        size: large
        name:
          en: "Old boat"
          de: "Altes Boot"
          ru: "Старая лодка"
          ro: "Barca veche"
      - id: skipper
        icon: human-male
        place: floor
        red: true
        turn: 90
        name:
          en: "Skipper"
          de: "Kapitän"
          ru: "Шкипер"
          ro: "Căpitanul"
      - id: villagers
        icon: account-group
        place: floor
        name:
          en: "Villagers"
          de: "Dorfbewohner"
          ru: "Односельчане"
          ro: "Sătenii"
      - id: boot
        icon: shoe-formal
        place: table
        size: small
        name:
          en: "One boot"
          de: "Ein Stiefel"
          ru: "Сапог"
          ro: "O cizmă"
      - id: hat
        icon: hat-fedora
        place: table
        size: small
        name:
          en: "Sodden hat"
          de: "Nasser Hut"
          ru: "Мокрая шляпа"
          ro: "Pălărie udă"
      - id: pelican
        icon: pelican
        place: high
        size: small
        name:
          en: "Pelican"
          de: "Pelikan"
          ru: "Пеликан"
          ro: "Pelican"
    text:
      en: "The boat has washed up, full of water to the brim. The nets are flung about and the lid of the gear chest is torn off. The skipper lies nearby without a wound, one boot pulled off and gripped in his fist. His hat is stretched out of shape. The villagers nod knowingly. The pelican waits."
      de: "Das Boot ist angespült worden, randvoll mit Wasser. Die Netze sind durchwühlt, der Deckel der Bordkiste ist abgerissen. Daneben liegt der Kapitän, ohne eine Wunde. Einen Stiefel hat er ausgezogen und hält ihn noch in der Faust. Sein Hut ist völlig ausgebeult. Die Dorfbewohner nicken wissend. Der Pelikan wartet."
      ru: "Лодку прибило к отмели, она до краёв полна воды. Сети раскиданы, крышка ящика для снастей сорвана. Рядом лежит шкипер, на нём ни царапины. Один сапог снят и зажат в кулаке. Шляпа растянута и потеряла форму. Односельчане понимающе кивают. Пеликан ждёт."
      ro: "Barca a fost aruncată la mal, plină ochi cu apă. Plasele sunt răvășite, capacul lăzii de unelte e smuls. Căpitanul zace alături, fără nicio rană. Și-a scos o cizmă și încă o strânge în pumn. Pălăria i s-a lărgit de tot. Sătenii dau din cap cu înțeles. Pelicanul așteaptă."
    questions:
      - answer: yes
        text:
          en: "Did the skipper search for something before he died?"
          de: "Hat der Kapitän vor seinem Tod etwas gesucht?"
          ru: "Шкипер что-то искал перед смертью?"
          ro: "A căutat căpitanul ceva înainte să moară?"
      - answer: no
        text:
          en: "Was anyone else on board?"
          de: "War außer ihm noch jemand an Bord?"
          ru: "В лодке был кто-то ещё?"
          ro: "Mai era cineva la bord?"
      - answer: yes
        text:
          en: "Do the villagers blame something supernatural?"
          de: "Geben die Dorfbewohner etwas Übernatürlichem die Schuld?"
          ru: "Односельчане винят во всём что-то сверхъестественное?"
          ro: "Dau sătenii vina pe ceva supranatural?"
hints:
  - object: pelican
    text:
      en: "He has followed this boat for nine years and has not been given a single fish."
      de: "Er folgt diesem Boot seit neun Jahren und hat noch keinen einzigen Fisch abbekommen."
      ru: "Он девять лет следует за этой лодкой и не получил ещё ни одной рыбки."
      ro: "Se ține după barca asta de nouă ani și n-a primit nici măcar un pește."
  - object: cross
    text:
      en: "For her husband, who fell overboard from the skipper's boat. Saving him would have meant cutting a net loose. The skipper came home that day with a record sturgeon."
      de: "Für ihren Mann, der vom Boot des Kapitäns über Bord ging. Um ihn zu retten, hätte man ein Netz kappen müssen. Der Kapitän kam an jenem Tag mit einem Rekordstör heim."
      ru: "В память о её муже: он упал за борт с лодки шкипера. Чтобы спасти его, надо было обрезать сеть. В тот день шкипер вернулся с небывалым осетром."
      ro: "E pentru bărbatul ei, căzut peste bord din barca căpitanului. Ca să fie salvat, trebuia tăiată o plasă. În ziua aceea, căpitanul s-a întors cu un morun cum nu s-a mai văzut."
  - object: buckets
    text:
      en: "Both are empty, and any fisherman here would sooner meet the devil. They are crusted with salt and fish scales. Her own are still by the stove."
      de: "Beide sind leer, und jeder Fischer hier würde lieber dem Teufel begegnen. Sie sind mit Salz und Fischschuppen verkrustet. Ihre eigenen stehen noch am Herd."
      ru: "Оба пустые, а любой здешний рыбак предпочёл бы встретить чёрта. На них корка из соли и рыбьей чешуи. Её собственные так и стоят у печи."
      ro: "Amândouă sunt goale, iar orice pescar de aici ar vrea mai degrabă să-i iasă dracul în cale. Au o crustă de sare și solzi. Ale ei sunt tot lângă sobă."
  - object: boat
    text:
      en: "It has leaked for twenty years, and badly in rough water. That never mattered, as long as the deckhands kept busy."
      de: "Es leckt seit zwanzig Jahren, bei Wellengang sogar heftig. Das war nie schlimm, solange die Matrosen fleißig waren."
      ru: "Она течёт уже двадцать лет, а на волне — особенно сильно. Но это не беда, пока матросы не сидят сложа руки."
      ro: "Ia apă de douăzeci de ani, iar pe valuri, zdravăn. N-a contat niciodată, cât timp marinarii nu stăteau degeaba."
solution:
  en: "No delta fisherman will sail after meeting a woman with empty buckets. Only the proud skipper laughed at omens. He had once let the widow's husband drown rather than lose a sturgeon, and now her two grown sons crewed his leaky boat to pay off a debt. She told nobody her plan and tampered with neither hull nor drink. She just waited for rough weather, stole the two bailing buckets from the boat's gear chest and carried them home, empty, right past the crew. One tin bucket looks like another. Her sons turned back at the omen. The skipper jeered and sailed alone, as she knew he would. Bailing was the sons' job, so he never checked. When the boat began to fill, he searched in vain, tried his hat and his boot, and drowned. The village blamed the omen. Nobody asked whose buckets they were."
  de: "Kein Fischer im Delta fährt hinaus, wenn ihm eine Frau mit leeren Eimern begegnet ist. Nur der hochmütige Kapitän lachte über Vorzeichen. Einst hatte er den Mann der Witwe ertrinken lassen, um einen Stör nicht zu verlieren, und nun arbeiteten ihre zwei erwachsenen Söhne auf seinem lecken Boot Schulden ab. Sie weihte niemanden ein und rührte weder Rumpf noch Schnaps an. Sie wartete nur auf raues Wetter, stahl die beiden Schöpfeimer aus der Bordkiste und trug sie leer nach Hause, direkt an der Mannschaft vorbei. Ein Blecheimer sieht aus wie der andere. Ihre Söhne kehrten vor dem bösen Omen um. Der Kapitän spottete und fuhr allein, wie sie es vorausgesehen hatte. Das Schöpfen war Sache der Söhne, also sah er nie nach. Als das Boot volllief, suchte er vergeblich, versuchte es mit Hut und Stiefel und ertrank. Das Dorf gab dem Omen die Schuld. Wessen Eimer es waren, fragte niemand."
  ru: "Ни один рыбак в дельте не выйдет на воду, встретив женщину с пустыми вёдрами. Только гордый шкипер смеялся над приметами. Когда-то он дал утонуть мужу вдовы, чтобы не упустить осетра, а теперь двое её взрослых сыновей отрабатывали долг на его дырявой лодке. Вдова никому не открыла свой план и не тронула ни днище, ни выпивку. Она лишь дождалась непогоды, украла из лодки оба ведра, которыми вычерпывали воду, и понесла их домой, пустые, прямо навстречу команде. Жестяные вёдра все на одно лицо. Сыновья испугались приметы и повернули назад. Шкипер поднял их на смех и отплыл один, как она и рассчитывала. Воду всегда черпали сыновья, так что в ящик он не заглянул. Когда лодку стало заливать, он всё перерыл, попробовал черпать шляпой и сапогом и утонул. В селе всё списали на примету. Чьи это были вёдра, не спросил никто."
  ro: "Niciun pescar din Deltă nu iese pe apă dacă i-a ieșit în cale o femeie cu gălețile goale. Doar trufașul căpitan râdea de semne. Cândva îl lăsase pe bărbatul văduvei să se înece, ca să nu piardă un morun, iar acum cei doi fii ai ei, oameni în toată firea, munceau pe barca lui spartă în contul unei datorii. Ea n-a spus nimănui ce plănuiește și nu s-a atins nici de scândurile bărcii, nici de țuică. A așteptat doar vreme rea, a furat din lada bărcii cele două găleți de scos apa și le-a dus acasă, goale, chiar prin fața echipajului. Gălețile de tablă sunt toate la fel. Fiii ei s-au întors din drum. Căpitanul i-a luat în râs și a plecat singur, cum știa ea că va face. Apa o scoteau mereu băieții, așa că nu s-a uitat în ladă. Când barca a început să se umple, a căutat în zadar, a încercat cu pălăria și cu cizma și s-a înecat. Satul a dat vina pe semnul rău. Nimeni n-a întrebat ale cui erau gălețile."
details:
  - id: bad-omen
    points: 5
    text:
      en: "She used the superstition that empty buckets bring bad luck."
      de: "Sie nutzte den Aberglauben, dass leere Eimer Unglück bringen."
      ru: "Она воспользовалась приметой: пустые вёдра — к беде."
      ro: "S-a folosit de superstiția că gălețile goale aduc ghinion."
  - id: sons-stayed
    points: 3
    text:
      en: "She made sure that the two deckhands stayed ashore."
      de: "Sie sorgte dafür, dass die beiden Matrosen an Land blieben."
      ru: "Она добилась того, что оба матроса остались на берегу."
      ro: "I-a făcut pe cei doi marinari să rămână la mal."
  - id: sailed-anyway
    points: 2
    text:
      en: "The skipper did not believe in omens and sailed anyway."
      de: "Der Kapitän glaubte nicht an Vorzeichen und fuhr trotzdem hinaus."
      ru: "Шкипер не верил в приметы и всё равно отплыл."
      ro: "Căpitanul nu credea în semne și a plecat oricum."
  - id: stolen-buckets
    points: 5
    text:
      en: "She had taken the buckets from the skipper's boat."
      de: "Sie hatte die Eimer aus dem Boot des Kapitäns genommen."
      ru: "Вёдра она взяла из лодки шкипера."
      ro: "Luase gălețile din barca căpitanului."
  - id: could-not-bail
    points: 2
    text:
      en: "He drowned because he could not bail out the leaking boat."
      de: "Er ertrank, weil er das lecke Boot nicht ausschöpfen konnte."
      ru: "Он утонул, потому что нечем было вычерпывать воду из дырявой лодки."
      ro: "S-a înecat fiindcă n-a avut cu ce să scoată apa din barcă."
  - id: revenge
    points: 3
    text:
      en: "She wanted revenge for her husband's death."
      de: "Sie wollte den Tod ihres Mannes rächen."
      ru: "Она мстила за гибель мужа."
      ro: "Voia să răzbune moartea bărbatului ei."
