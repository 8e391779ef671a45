id: the-miracle
title:
  en: "The Miracle"
  de: "Das Wunder"
  ru: "Чудо"
  ro: "Minunea"
riddle:
  en: "In ancient Egypt, a god is seen in two places at once, and the whole town celebrates. His most faithful servant misses the party: the night before, he sat down to supper in the wrong place."
  de: "Im alten Ägypten wird ein Gott an zwei Orten zugleich gesehen, und die ganze Stadt feiert. Nur sein treuester Diener fehlt beim Fest: Er hat sich am Vorabend zum Essen auf den falschen Platz gesetzt."
  ru: "В Древнем Египте бога видят в двух местах сразу, и весь город ликует. Только самого верного его слуги нет на празднике: накануне он сел ужинать не на то место."
  ro: "În Egiptul antic, un zeu e văzut în două locuri deodată și tot orașul sărbătorește. Doar slujitorul lui cel mai credincios lipsește de la petrecere: cu o seară înainte, s-a așezat să cineze unde nu trebuia."
scenes:
  - setting: church
    caption:
      en: "The temple pool, a week before"
      de: "Der Tempelteich, eine Woche zuvor"
      ru: "Храмовый пруд, за неделю до чуда"
      ro: "Iazul templului, cu o săptămână înainte"
    objects:
      - id: pillar
        icon: pillar
        place: floor
        size: large
        name:
          en: "Pillar"
          de: "Säule"
          ru: "Колонна"
          ro: "Coloană"
      - id: pool
        icon: waves
        place: floor
        name:
          en: "Sacred pool"
          de: "Heiliger Teich"
          ru: "Священный пруд"
          ro: "Iazul sacru"
      - id: keeper
        icon: human-male
        place: floor
        name:
          en: "Keeper"
          de: "Wärter"
          ru: "Смотритель"
          ro: "Îngrijitorul"
      - id: goose
        icon: food-turkey
        place: table
        red: true
        name:
          en: "Roast goose"
          de: "Gänsebraten"
          ru: "Жареный гусь"
          ro: "Gâscă friptă"
      - id: wine
        icon: glass-wine
        place: table
        size: small
        name:
          en: "Wine"
          de: "Wein"
          ru: "Вино"
          ro: "Vin"
      - id: bowl
        icon: bowl
        place: table
        name:
          en: "Bowl of silver"
          de: "Schale voll Silber"
          ru: "Чаша с серебром"
          ro: "Vas cu arginți"
    text:
      en: "Behind a rope, pilgrims hand the plump keeper roast goose and wine for the god: an old crocodile with gold earrings, who lies on a slab far out in the pool. 'He dines only after dark,' says the keeper. The high priest, counting silver into a bowl, praises the god's calm."
      de: "Hinter einem Seil reichen Pilger dem rundlichen Wärter Gänsebraten und Wein für den Gott: ein altes Krokodil mit goldenen Ohrringen, das weit draußen im Teich auf einer Steinplatte liegt. „Er speist erst nach Einbruch der Dunkelheit“, sagt der Wärter. Der Hohepriester zählt Silber in eine Schale und preist die Ruhe des Gottes."
      ru: "Паломники передают через верёвку упитанному смотрителю жареного гуся и вино для бога. Бог — старый крокодил с золотыми серьгами — лежит на плите посреди пруда. «Он вкушает только в темноте», — говорит смотритель. Верховный жрец отсчитывает серебро в чашу и славит невозмутимость бога."
      ro: "De după o frânghie, pelerinii îi întind îngrijitorului durduliu gâscă friptă și vin pentru zeu: un crocodil bătrân, cu cercei de aur, tolănit pe o lespede în mijlocul iazului. „Mănâncă doar după ce se întunecă”, spune îngrijitorul. Marele preot numără arginți într-un vas și laudă calmul zeului."
    questions:
      - answer: no
        text:
          en: "Did the high priest know all that went on at the pool?"
          de: "Wusste der Hohepriester über alles Bescheid, was am Teich vorging?"
          ru: "Верховный жрец знал обо всём, что творится у пруда?"
          ro: "Știa marele preot tot ce se petrecea la iaz?"
      - answer: yes
        text:
          en: "Were the pilgrims being cheated?"
          de: "Wurden die Pilger betrogen?"
          ru: "Паломников обманывали?"
          ro: "Erau pelerinii înșelați?"
      - answer: no
        text:
          en: "Was the god being drugged?"
          de: "Bekam der Gott Betäubungsmittel?"
          ru: "Бога опаивали дурманом?"
          ro: "Era zeul drogat?"
  - setting: workshop
    night: true
    caption:
      en: "The embalmer's, three days before"
      de: "Beim Balsamierer, drei Tage zuvor"
      ru: "У бальзамировщика, за три дня до чуда"
      ro: "La îmbălsămător, cu trei zile înainte"
    objects:
      - id: embalmer
        icon: human-male
        place: floor
        name:
          en: "Embalmer"
          de: "Balsamierer"
          ru: "Бальзамировщик"
          ro: "Îmbălsămătorul"
      - id: straw
        icon: barley
        place: floor
        name:
          en: "Straw"
          de: "Stroh"
          ru: "Солома"
          ro: "Paie"
      - id: cat
        icon: cat
        place: floor
        size: small
        name:
          en: "Cat mummy"
          de: "Katzenmumie"
          ru: "Мумия кошки"
          ro: "Mumie de pisică"
      - id: needle
        icon: needle
        place: table
        size: small
        name:
          en: "Needle"
          de: "Nadel"
          ru: "Игла"
          ro: "Ac"
      - id: jar
        icon: bottle-tonic
        place: table
        red: true
        name:
          en: "Jar of resin"
          de: "Krug mit Harz"
          ru: "Кувшин смолы"
          ro: "Ulcior cu rășină"
      - id: bone
        icon: bone
        place: table
        size: small
        name:
          en: "Goose bone"
          de: "Gänseknochen"
          ru: "Гусиная кость"
          ro: "Os de gâscă"
    text:
      en: "Among bales of straw and a cat mummy, the embalmer gnaws a goose bone. The keeper slips in at the back door, his legs wet to the thigh. He borrows a strong needle and a jar of resin. 'Again?' sighs the embalmer. 'It's the damp,' says the keeper."
      de: "Zwischen Strohballen und einer Katzenmumie nagt der Balsamierer an einem Gänseknochen. Der Wärter schlüpft zur Hintertür herein, nass bis zu den Oberschenkeln. Er leiht sich eine starke Nadel und einen Krug Harz. „Schon wieder?“, seufzt der Balsamierer. „Das macht die Feuchtigkeit“, sagt der Wärter."
      ru: "Среди тюков соломы, рядом с мумией кошки, бальзамировщик обгладывает гусиную кость. С чёрного хода проскальзывает смотритель, мокрый выше колен. Он просит крепкую иглу и кувшин смолы. «Опять?» — вздыхает бальзамировщик. «Это всё сырость», — отвечает смотритель."
      ro: "Între baloți de paie și o mumie de pisică, îmbălsămătorul roade un os de gâscă. Îngrijitorul se strecoară pe ușa din dos, ud până la coapse. Împrumută un ac zdravăn și un ulcior cu rășină. „Iar?”, oftează îmbălsămătorul. „E de la umezeală”, zice îngrijitorul."
    questions:
      - answer: yes
        text:
          en: "Had the keeper been lying for months?"
          de: "Log der Wärter schon seit Monaten?"
          ru: "Смотритель лгал уже много месяцев?"
          ro: "Mințea îngrijitorul de luni întregi?"
      - answer: yes
        text:
          en: "Had the embalmer done a secret job for him?"
          de: "Hatte der Balsamierer heimlich einen Auftrag für ihn erledigt?"
          ru: "Бальзамировщик выполнил для него тайный заказ?"
          ro: "Îi făcuse îmbălsămătorul o lucrare în taină?"
      - answer: yes
        text:
          en: "Does an earlier death play a part in the story?"
          de: "Spielt ein früherer Tod in der Geschichte eine Rolle?"
          ru: "В этой истории важна чья-то давняя смерть?"
          ro: "Joacă vreun rol în poveste o moarte mai veche?"
  - setting: shore
    night: true
    caption:
      en: "The temple wall, the night before"
      de: "Die Tempelmauer, in der Nacht davor"
      ru: "У стены храма, ночь накануне чуда"
      ro: "Zidul templului, cu o noapte înainte"
    objects:
      - id: palm
        icon: palm-tree
        place: floor
        size: large
        name:
          en: "Palm tree"
          de: "Palme"
          ru: "Пальма"
          ro: "Palmier"
      - id: river
        icon: waves
        place: floor
        size: large
        name:
          en: "The Nile"
          de: "Der Nil"
          ru: "Нил"
          ro: "Nilul"
      - id: gate
        icon: gate
        place: floor
        red: true
        name:
          en: "Water gate"
          de: "Wassertor"
          ru: "Ворота шлюза"
          ro: "Poarta canalului"
      - id: boat
        icon: sail-boat
        place: floor
        name:
          en: "Empty boat"
          de: "Leeres Boot"
          ru: "Пустая лодка"
          ro: "Barcă goală"
      - id: lamp
        icon: oil-lamp
        place: table
        size: small
        name:
          en: "Unlit lamp"
          de: "Dunkle Lampe"
          ru: "Незажжённая лампа"
          ro: "Opaiț stins"
    text:
      en: "No moon. The Nile stands higher than anyone remembers and swirls through the water gate, which hangs by one hinge. An empty boat bumps against the wall. Inside, the keeper leaves his lamp unlit, as always, ties a napkin round his neck and wades into the pool, humming."
      de: "Kein Mond. Der Nil steht so hoch wie seit Menschengedenken nicht und strudelt durchs Wassertor, das nur noch an einer Angel hängt. Ein leeres Boot stößt gegen die Mauer. Drinnen lässt der Wärter wie immer die Lampe aus, bindet sich eine Serviette um und watet summend in den Teich."
      ru: "Луны нет. Нил поднялся, как никогда прежде, и бурлит в воротах шлюза, повисших на одной петле. О стену бьётся пустая лодка. За стеной смотритель, как всегда не зажигая лампы, повязывает на шею салфетку и, напевая, заходит в пруд."
      ro: "Noapte fără lună. Nilul a crescut cum nu s-a mai pomenit și năvălește prin poarta canalului, rămasă într-o singură balama. O barcă goală se lovește de zid. Înăuntru, îngrijitorul lasă opaițul stins, ca întotdeauna, își leagă un șervet la gât și intră în iaz fredonând."
    questions:
      - answer: yes
        text:
          en: "Had something gone missing from the temple earlier that night?"
          de: "War zuvor in dieser Nacht etwas aus dem Tempel verschwunden?"
          ru: "Этой ночью из храма уже что-то пропало?"
          ro: "Dispăruse ceva din templu mai devreme, în noaptea aceea?"
      - answer: yes
        text:
          en: "Did the keeper walk right up to his killer?"
          de: "Ging der Wärter geradewegs auf den zu, der ihn tötete?"
          ru: "Смотритель сам подошёл к своему убийце?"
          ro: "S-a dus îngrijitorul singur drept la ucigașul lui?"
      - answer: yes
        text:
          en: "Would he have lived if he had lit the lamp?"
          de: "Hätte er überlebt, wenn er die Lampe angezündet hätte?"
          ru: "Он остался бы жив, если бы зажёг лампу?"
          ro: "Ar fi scăpat cu viață dacă aprindea opaițul?"
  - setting: garden
    caption:
      en: "The temple terrace, at sunrise"
      de: "Die Tempelterrasse, bei Sonnenaufgang"
      ru: "Терраса храма, на рассвете"
      ro: "Terasa templului, la răsărit"
    objects:
      - id: priest
        icon: human-male
        place: floor
        name:
          en: "High priest"
          de: "Hohepriester"
          ru: "Верховный жрец"
          ro: "Marele preot"
      - id: pool
        icon: waves
        place: floor
        name:
          en: "Sacred pool"
          de: "Heiliger Teich"
          ru: "Священный пруд"
          ro: "Iazul sacru"
      - id: napkin
        icon: rag
        place: floor
        size: small
        red: true
        name:
          en: "Torn napkin"
          de: "Zerfetzte Serviette"
          ru: "Рваная салфетка"
          ro: "Șervet sfâșiat"
      - id: farmer
        icon: run
        place: floor
        name:
          en: "Farmer"
          de: "Bauer"
          ru: "Крестьянин"
          ro: "Țăranul"
      - id: earring
        icon: ring
        place: table
        size: small
        name:
          en: "Gold earring"
          de: "Goldener Ohrring"
          ru: "Золотая серьга"
          ro: "Cercel de aur"
      - id: sun
        icon: white-balance-sunny
        place: high
        name:
          en: "Sun"
          de: "Sonne"
          ru: "Солнце"
          ro: "Soare"
    text:
      en: "The god thrashes in his pool beside a torn napkin. 'He has grown young again!' cries the high priest. A farmer runs up with a gold earring he found: the god is also in his flooded field, drifting belly up and smiling! The embalmer quietly packs for a long journey."
      de: "Der Gott tobt in seinem Teich, neben einer zerfetzten Serviette. „Er ist wieder jung geworden!“, ruft der Hohepriester. Da kommt ein Bauer mit einem goldenen Ohrring angerannt: Der Gott ist auch auf seinem überschwemmten Feld, treibt dort mit dem Bauch nach oben und lächelt! Der Balsamierer packt still für eine lange Reise."
      ru: "Бог бьёт хвостом в своём пруду, рядом плавает рваная салфетка. «Он помолодел!» — восклицает верховный жрец. Тут прибегает крестьянин с золотой серьгой: бог явился и на его затопленном поле — плавает кверху брюхом и улыбается! Бальзамировщик тихо собирается в дальнюю дорогу."
      ro: "Zeul se zbate în iaz, lângă un șervet sfâșiat. „A întinerit!”, strigă marele preot. Un țăran vine în fugă cu un cercel de aur: zeul e și pe ogorul lui inundat, plutește cu burta în sus și zâmbește! Îmbălsămătorul își face pe tăcute bagajul pentru un drum lung."
    questions:
      - answer: no
        text:
          en: "Did the temple's own crocodile kill the keeper?"
          de: "Hat das tempeleigene Krokodil den Wärter getötet?"
          ru: "Смотрителя убил храмовый крокодил?"
          ro: "Crocodilul templului l-a ucis pe îngrijitor?"
      - answer: no
        text:
          en: "Did someone plan the keeper's death?"
          de: "Hat jemand den Tod des Wärters geplant?"
          ru: "Гибель смотрителя кто-то подстроил?"
          ro: "A plănuit cineva moartea îngrijitorului?"
      - answer: no
        text:
          en: "Had the god in the field drowned?"
          de: "War der Gott auf dem Feld ertrunken?"
          ru: "Бог, найденный в поле, захлебнулся?"
          ro: "Zeul de pe ogor murise înecat?"
hints:
  - object: jar
    text:
      en: "The resin seals seams in leather and keeps the stuffing dry. A year ago the embalmer used forty jars of it on a single customer, four metres long."
      de: "Das Harz dichtet Nähte im Leder ab und hält die Füllung trocken. Vor einem Jahr verbrauchte der Balsamierer vierzig Krüge davon für einen einzigen Kunden, vier Meter lang."
      ru: "Смолой промазывают швы на коже, чтобы не отсырела набивка. Год назад бальзамировщик извёл сорок кувшинов на одного-единственного клиента длиной в четыре метра."
      ro: "Rășina astupă cusăturile din piele și ține umplutura uscată. Acum un an, îmbălsămătorul a folosit patruzeci de ulcioare pentru un singur client, lung de patru metri."
  - object: cat
    text:
      en: "Sold as a sacred temple cat. Contains two sticks and a pigeon."
      de: "Wird als heilige Tempelkatze verkauft. Inhalt: zwei Stöcke und eine Taube."
      ru: "Продаётся как священная храмовая кошка. Внутри две палки и голубь."
      ro: "Se vinde drept pisică sfântă de templu. Conține două bețe și un porumbel."
  - object: goose
    text:
      en: "The offerings last only as long as the god lives. A year ago the keeper was as thin as a reed. The scales on the god's back are worn shiny in one spot."
      de: "Opfergaben gibt es nur, solange der Gott lebt. Vor einem Jahr war der Wärter noch dünn wie ein Schilfrohr. Auf dem Rücken des Gottes sind die Schuppen an einer Stelle blank gewetzt."
      ru: "Дары несут, только пока бог жив. Год назад смотритель был тощ, как тростинка. На спине у бога чешуя в одном месте вытерта до блеска."
      ro: "Ofrandele vin doar cât trăiește zeul. Acum un an, îngrijitorul era slab ca o trestie. Pe spinarea zeului, solzii sunt tociți și lustruiți într-un singur loc."
  - object: gate
    text:
      en: "The flood burst it at dusk. In the mud, broad clawed tracks lead from the river to the pool. None lead back."
      de: "Die Flut hat es in der Abenddämmerung aufgedrückt. Im Schlamm führen breite Krallenspuren vom Fluss zum Teich. Zurück führt keine."
      ru: "Паводок выбил их в сумерках. По илу от реки к пруду тянутся широкие когтистые следы. Обратных нет."
      ro: "Viitura a spart-o pe înserat. Prin mâl, urme late de gheare duc de la fluviu spre iaz. Niciuna nu duce înapoi."
solution:
  en: "The temple's sacred crocodile had died of old age a year before. Its keeper did not want the offerings to stop, so he told only the embalmer, who stuffed it with straw for a share. The high priest never noticed. Every night the keeper waded out in the dark, mended the seams, sat down on the god's back and ate the pilgrims' gifts. Then the Nile flood burst the water gate. The light, stuffed god floated off into a field, and a wild crocodile got in and settled on the empty slab. By lamplight the keeper would have seen it and fled. Instead he sat down on it as usual, and was eaten. Nobody had planned it. By morning there was one god in the pool and another in the field: a miracle."
  de: "Das heilige Krokodil war schon vor einem Jahr an Altersschwäche gestorben. Der Wärter wollte nicht auf die Opfergaben verzichten und weihte nur den Balsamierer ein, der es gegen einen Anteil mit Stroh ausstopfte. Der Hohepriester merkte nichts. Jede Nacht watete der Wärter im Dunkeln hinaus, flickte die Nähte, setzte sich dem Gott auf den Rücken und aß die Gaben der Pilger. Dann drückte die Nilflut das Wassertor auf. Der leichte, ausgestopfte Gott trieb auf ein Feld, und ein wildes Krokodil machte es sich auf der leeren Steinplatte bequem. Mit Licht hätte der Wärter es gesehen und wäre geflohen. So aber nahm er Platz wie immer und wurde gefressen. Geplant hatte das niemand. Am Morgen gab es einen Gott im Teich und einen auf dem Feld: ein Wunder."
  ru: "Священный крокодил ещё год назад умер от старости. Смотритель не хотел лишаться даров и открылся только бальзамировщику, а тот за долю набил из крокодила чучело. Верховный жрец ничего не заметил. Каждую ночь смотритель в темноте брёл к плите, чинил швы, усаживался богу на спину и съедал дары паломников. Но вот разлившийся Нил выбил ворота шлюза. Лёгкое чучело унесло в поле, а на пустой плите устроился дикий крокодил. С лампой смотритель разглядел бы его и убежал. А так он сел на него, как обычно, — и был съеден. Никто этого не подстраивал. К утру один бог был в пруду, а другой в поле. Чудо!"
  ro: "Crocodilul sacru murise de bătrânețe cu un an în urmă. Îngrijitorul nu voia să piardă ofrandele, așa că i-a spus doar îmbălsămătorului, care l-a împăiat în schimbul unei părți. Marele preot n-a băgat de seamă. Noapte de noapte, îngrijitorul intra în iaz pe întuneric, cârpea cusăturile, se așeza pe spinarea zeului și mânca darurile pelerinilor. Apoi Nilul revărsat a spart poarta canalului. Zeul împăiat, ușor cum era, a plutit până pe un ogor, iar pe lespedea goală s-a tolănit un crocodil sălbatic. La lumina opaițului, îngrijitorul l-ar fi văzut și ar fi fugit. Așa, s-a așezat pe el ca de obicei și a fost mâncat. Nimeni nu plănuise asta. Dimineața era un zeu în iaz și altul pe ogor: o minune."
details:
  - id: god-long-dead
    points: 5
    text:
      en: "The sacred crocodile had long been dead."
      de: "Das heilige Krokodil war schon lange tot."
      ru: "Священный крокодил давно был мёртв."
      ro: "Crocodilul sacru era mort de mult."
  - id: stuffed
    points: 3
    text:
      en: "The embalmer had stuffed the crocodile."
      de: "Der Balsamierer hatte das Krokodil ausgestopft."
      ru: "Бальзамировщик сделал из крокодила чучело."
      ro: "Îmbălsămătorul împăiase crocodilul."
  - id: kept-offerings
    points: 3
    text:
      en: "The keeper took the offerings for himself."
      de: "Der Wärter behielt die Opfergaben für sich."
      ru: "Смотритель забирал дары себе."
      ro: "Îngrijitorul păstra ofrandele pentru el."
  - id: floated-away
    points: 2
    text:
      en: "The flood carried the old crocodile away."
      de: "Die Flut schwemmte das alte Krokodil fort."
      ru: "Старого крокодила унесло паводком."
      ro: "Viitura a luat crocodilul cel vechi."
  - id: wild-crocodile
    points: 5
    text:
      en: "A wild crocodile got into the pool and killed the keeper."
      de: "Ein wildes Krokodil kam in den Teich und tötete den Wärter."
      ru: "В пруд пробрался дикий крокодил и убил смотрителя."
      ro: "Un crocodil sălbatic a intrat în iaz și l-a ucis pe îngrijitor."
  - id: sat-on-it
    points: 2
    text:
      en: "The keeper sat down on the live crocodile, taking it for the old one."
      de: "Der Wärter setzte sich auf das lebende Krokodil, weil er es für das alte hielt."
      ru: "Смотритель сел на живого крокодила, приняв его за старого."
      ro: "Îngrijitorul s-a așezat pe crocodilul viu, crezând că e cel vechi."
