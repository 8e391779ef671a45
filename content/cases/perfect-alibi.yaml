id: perfect-alibi
title:
  en: "The Perfect Alibi"
  de: "Das perfekte Alibi"
  ru: "Идеальное алиби"
  ro: "Alibiul perfect"
riddle:
  en: "A man is found stabbed, and the police arrest the wrong person. The real killer had never met his victim and has a perfect alibi: he had been dead for two days. Even so, he left the scene before the police came."
  de: "Ein Mann wird erstochen aufgefunden, und die Polizei verhaftet den Falschen. Der wahre Täter war seinem Opfer nie zuvor begegnet und hat ein perfektes Alibi: Er war seit zwei Tagen tot. Trotzdem war er vom Tatort verschwunden, ehe die Polizei kam."
  ru: "Мужчину находят заколотым, и полиция арестовывает не того. Настоящий убийца прежде не встречал свою жертву, и у него идеальное алиби: он уже два дня как был мёртв. И всё же он покинул место происшествия до приезда полиции."
  ro: "Un bărbat e găsit înjunghiat, iar poliția arestează pe cine nu trebuie. Adevăratul ucigaș nu-și mai întâlnise victima și are un alibi perfect: era mort de două zile. Și totuși a părăsit locul faptei înainte să vină poliția."
scenes:
  - setting: snow
    caption:
      en: "Behind an Alpine hotel, Sunday, 7 am"
      de: "Hinter einem Berghotel, Sonntag, 7 Uhr"
      ru: "За отелем в Альпах, воскресенье, 7 утра"
      ro: "Lângă un hotel din Alpi, duminică, ora 7"
    objects:
      - id: drift
        icon: heap
        place: floor
        size: large
        name:
          en: "Snowdrift"
          de: "Schneewehe"
          ru: "Сугроб"
          ro: "Troian"
      - id: instructor
        icon: human-male
        place: floor
        red: true
        turn: 90
        name:
          en: "Ski instructor"
          de: "Skilehrer"
          ru: "Инструктор"
          ro: "Monitorul de schi"
      - id: boots
        icon: shoe-sneaker
        place: floor
        size: small
        name:
          en: "Boots"
          de: "Stiefel"
          ru: "Ботинки"
          ro: "Bocanci"
      - id: shovel
        icon: shovel
        place: floor
        name:
          en: "Shovel"
          de: "Schaufel"
          ru: "Лопата"
          ro: "Lopată"
      - id: balcony
        icon: balcony
        place: high
        name:
          en: "Balcony"
          de: "Balkon"
          ru: "Балкон"
          ro: "Balcon"
    text:
      en: "The ski instructor lies beside a huge, churned-up snowdrift, between the kitchen door and the balconies. He has three deep, round wounds in a curved row. He is in his socks; his boots hang round his neck by the laces. A shovel leans on the wall. Fresh snow has covered every footprint."
      de: "Der Skilehrer liegt neben einer riesigen, zerwühlten Schneewehe, zwischen Küchentür und Balkonen. Er hat drei tiefe, runde Wunden, im Bogen aufgereiht. Er ist in Socken; die Stiefel hängen ihm an den Schnürsenkeln um den Hals. An der Wand lehnt eine Schaufel. Neuschnee hat alle Spuren zugedeckt."
      ru: "Лыжный инструктор лежит у огромного разрытого сугроба, между дверью кухни и балконами. На теле три глубокие круглые раны, расположенные дугой. Он в одних носках, а ботинки висят на шее на шнурках. У стены стоит лопата. Все следы замело свежим снегом."
      ro: "Monitorul de schi zace lângă un troian uriaș și răscolit, între ușa bucătăriei și balcoane. Are trei răni adânci și rotunde, înșirate în arc. E în șosete; bocancii îi atârnă la gât, legați de șireturi. De perete stă rezemată o lopată. Zăpada proaspătă a acoperit toate urmele."
    questions:
      - answer: no
        text:
          en: "Was the instructor killed on purpose?"
          de: "Wurde der Skilehrer absichtlich getötet?"
          ru: "Инструктора убили намеренно?"
          ro: "A fost monitorul ucis cu intenție?"
      - answer: no
        text:
          en: "Was he wounded inside the hotel?"
          de: "Wurde er im Inneren des Hotels verletzt?"
          ru: "Его ранили внутри отеля?"
          ro: "A fost rănit în interiorul hotelului?"
      - answer: no
        text:
          en: "Were the wounds made by three separate stabs?"
          de: "Stammen die Wunden von drei einzelnen Stichen?"
          ru: "Раны нанесены тремя отдельными ударами?"
          ro: "Provin rănile din trei lovituri separate?"
  - setting: kitchen
    caption:
      en: "The kitchen, Saturday afternoon"
      de: "Die Küche, Samstagnachmittag"
      ru: "Кухня, суббота, после обеда"
      ro: "Bucătăria, sâmbătă după-amiază"
    objects:
      - id: cook
        icon: human-male
        place: floor
        name:
          en: "Cook"
          de: "Koch"
          ru: "Повар"
          ro: "Bucătarul"
      - id: cold-room
        icon: fridge-industrial
        place: floor
        size: large
        name:
          en: "Cold room"
          de: "Kühlraum"
          ru: "Холодильная камера"
          ro: "Cameră frigorifică"
      - id: fork
        icon: silverware-fork
        place: table
        red: true
        name:
          en: "Carving fork"
          de: "Fleischgabel"
          ru: "Вилка для мяса"
          ro: "Furculiță de carne"
      - id: phone
        icon: phone-classic
        place: table
        name:
          en: "Telephone"
          de: "Telefon"
          ru: "Телефон"
          ro: "Telefon"
      - id: menu
        icon: clipboard-text
        place: high
        name:
          en: "Menu"
          de: "Speisekarte"
          ru: "Меню"
          ro: "Meniu"
    text:
      en: "The cook hangs up the telephone, very pale. Half an hour later he comes in from the yard, panting, and mops the floor. When a man in a green uniform turns up, he proudly shows him a half-empty cold room. By the carving fork hangs next week's menu: 'Chef's surprise'."
      de: "Kreidebleich legt der Koch das Telefon auf. Eine halbe Stunde später kommt er keuchend vom Hof herein und wischt den Boden. Als ein Mann in grüner Uniform auftaucht, zeigt er ihm stolz den halb leeren Kühlraum. Neben der Fleischgabel hängt die Speisekarte für nächste Woche: „Überraschung des Küchenchefs“."
      ru: "Повар кладёт трубку, бледный как полотно. Через полчаса он, отдуваясь, возвращается со двора и моет пол. Когда является человек в зелёной форме, повар гордо показывает ему полупустую холодильную камеру. Рядом с вилкой для мяса висит меню на будущую неделю: «Сюрприз от шефа»."
      ro: "Bucătarul închide telefonul, alb la față. După o jumătate de oră vine gâfâind din curte și spală pe jos. Când apare un bărbat în uniformă verde, îi arată mândru camera frigorifică pe jumătate goală. Lângă furculița de carne atârnă meniul de săptămâna viitoare: „Surpriza bucătarului”."
    questions:
      - answer: yes
        text:
          en: "Had the cook broken the law?"
          de: "Hatte der Koch gegen das Gesetz verstoßen?"
          ru: "Повар нарушил закон?"
          ro: "Încălcase bucătarul legea?"
      - answer: no
        text:
          en: "Did the cook know the instructor's secret?"
          de: "Kannte der Koch das Geheimnis des Skilehrers?"
          ru: "Повар знал тайну инструктора?"
          ro: "Știa bucătarul secretul monitorului?"
      - answer: yes
        text:
          en: "Had the killer been inside this kitchen?"
          de: "War der Täter einmal in dieser Küche gewesen?"
          ru: "Убийца побывал на этой кухне?"
          ro: "Fusese ucigașul în bucătăria asta?"
  - setting: bedroom
    night: true
    caption:
      en: "Room 12, Sunday, 2 am"
      de: "Zimmer 12, Sonntag, 2 Uhr nachts"
      ru: "Номер 12, воскресенье, 2 часа ночи"
      ro: "Camera 12, duminică, ora 2 noaptea"
    objects:
      - id: wife
        icon: human-female
        place: floor
        name:
          en: "Banker's wife"
          de: "Frau des Bankiers"
          ru: "Жена банкира"
          ro: "Soția bancherului"
      - id: bed
        icon: bed-double
        place: floor
        size: large
        name:
          en: "Bed"
          de: "Bett"
          ru: "Кровать"
          ro: "Pat"
      - id: banker
        icon: human-male
        place: floor
        name:
          en: "Banker"
          de: "Bankier"
          ru: "Банкир"
          ro: "Bancherul"
      - id: glasses
        icon: glass-flute
        place: table
        size: small
        red: true
        name:
          en: "Two glasses"
          de: "Zwei Gläser"
          ru: "Два бокала"
          ro: "Două pahare"
      - id: poster
        icon: ski
        place: high
        name:
          en: "Ski poster"
          de: "Skiplakat"
          ru: "Плакат с лыжником"
          ro: "Afiș cu schiori"
      - id: balcony
        icon: balcony
        place: high
        name:
          en: "Balcony"
          de: "Balkon"
          ru: "Балкон"
          ro: "Balcon"
    text:
      en: "Second floor. The banker is back a day early, ski poles in his fist. His wife yawns loudly and hides one of two glasses. Under a ski poster the curtain sways: the balcony door is ajar. 'I needed air,' she says. From the yard comes a soft thud. She smiles, relieved."
      de: "Zweiter Stock. Der Bankier ist einen Tag zu früh zurück, die Skistöcke in der Faust. Seine Frau gähnt laut und lässt eines von zwei Gläsern verschwinden. Unter einem Skiplakat bauscht sich der Vorhang: Die Balkontür ist angelehnt. „Ich brauchte Luft“, sagt sie. Vom Hof kommt ein dumpfes Plumpsen. Sie lächelt erleichtert."
      ru: "Третий этаж. Банкир вернулся на день раньше, в кулаке — лыжные палки. Жена громко зевает и прячет один из двух бокалов. Под плакатом с лыжником колышется штора: дверь на балкон приоткрыта. «Душно стало», — говорит жена. Во дворе что-то мягко ухает. Она с облегчением улыбается."
      ro: "Etajul doi. Bancherul s-a întors cu o zi mai devreme, cu bețele de schi în pumn. Soția lui cască zgomotos și ascunde unul dintre cele două pahare. Sub un afiș cu schiori flutură perdeaua: ușa balconului e întredeschisă. „Voiam puțin aer”, zice ea. Din curte se aude o bufnitură înfundată. Ea zâmbește ușurată."
    questions:
      - answer: yes
        text:
          en: "Did the instructor leave this room alive?"
          de: "Hat der Skilehrer dieses Zimmer lebend verlassen?"
          ru: "Инструктор покинул этот номер живым?"
          ro: "A ieșit monitorul viu din camera asta?"
      - answer: yes
        text:
          en: "Had he taken the same way out before?"
          de: "Hatte er schon früher denselben Weg hinaus genommen?"
          ru: "Он и раньше уходил тем же путём?"
          ro: "Mai plecase și altă dată pe același drum?"
      - answer: yes
        text:
          en: "Would he have been safe doing it one night earlier?"
          de: "Wäre das eine Nacht früher gut gegangen?"
          ru: "Сделай он то же самое сутками раньше, всё бы обошлось?"
          ro: "Ar fi scăpat teafăr dacă făcea la fel cu o noapte înainte?"
  - setting: barn
    caption:
      en: "The woodshed, Sunday noon"
      de: "Der Holzschuppen, Sonntagmittag"
      ru: "Дровяной сарай, воскресенье, полдень"
      ro: "Șopronul de lemne, duminică la prânz"
    objects:
      - id: door
        icon: door
        place: floor
        name:
          en: "Shed door"
          de: "Schuppentür"
          ru: "Дверь сарая"
          ro: "Ușa șopronului"
      - id: heap
        icon: branches
        place: floor
        size: large
        name:
          en: "Heap of branches"
          de: "Haufen Zweige"
          ru: "Куча веток"
          ro: "Morman de crengi"
      - id: cook
        icon: human-male
        place: floor
        name:
          en: "Cook"
          de: "Koch"
          ru: "Повар"
          ro: "Bucătarul"
      - id: saw
        icon: hand-saw
        place: table
        red: true
        name:
          en: "Saw"
          de: "Säge"
          ru: "Пила"
          ro: "Ferăstrău"
      - id: cartridges
        icon: ammunition
        place: table
        size: small
        name:
          en: "Cartridges"
          de: "Patronen"
          ru: "Патроны"
          ro: "Cartușe"
    text:
      en: "Outside, the police lead the banker away, although his ski poles do not fit the wounds. In here, the cook heaps fir branches over a heavily laden sledge. Coarse brown hair sticks to his wet sleeves. He pushes a box of cartridges behind a saw and whispers: 'Why there, of all places?'"
      de: "Draußen führt die Polizei den Bankier ab, obwohl seine Skistöcke nicht zu den Wunden passen. Drinnen häuft der Koch Tannenzweige auf einen schwer beladenen Schlitten. An seinen nassen Ärmeln kleben grobe braune Haare. Er schiebt eine Schachtel Patronen hinter die Säge und flüstert: „Warum ausgerechnet da?“"
      ru: "Полиция уводит банкира, хотя его лыжные палки не подходят к ранам. А в сарае повар заваливает еловыми ветками тяжело гружённые сани. К его мокрым рукавам прилипли жёсткие бурые волоски. Он задвигает за пилу коробку патронов и шепчет: «Ну почему именно туда?»"
      ro: "Afară, poliția îl ridică pe bancher, deși bețele lui de schi nu se potrivesc cu rănile. Înăuntru, bucătarul îngrămădește crengi de brad peste o sanie încărcată greu. De mânecile ude i s-au lipit fire de păr aspre, cafenii. Împinge o cutie de cartușe după ferăstrău și șoptește: „De ce tocmai acolo?”"
    questions:
      - answer: yes
        text:
          en: "Was the cook the first to find the dead instructor?"
          de: "Hat der Koch den toten Skilehrer als Erster gefunden?"
          ru: "Повар первым нашёл мёртвого инструктора?"
          ro: "Bucătarul l-a găsit primul pe monitor mort?"
      - answer: yes
        text:
          en: "Had the killer himself died a violent death?"
          de: "War der Täter selbst eines gewaltsamen Todes gestorben?"
          ru: "Убийца и сам умер насильственной смертью?"
          ro: "Murise și ucigașul de moarte violentă?"
      - answer: no
        text:
          en: "Was the killer ever a guest or employee of the hotel?"
          de: "War der Täter je Gast oder Angestellter des Hotels?"
          ru: "Убийца когда-нибудь был постояльцем или работником отеля?"
          ro: "A fost ucigașul vreodată client sau angajat al hotelului?"
hints:
  - object: phone
    text:
      en: "A friend rang to warn the cook: 'The gamekeeper heard a shot on Friday. He is searching every cold room in the valley.'"
      de: "Ein Freund hat den Koch gewarnt: „Der Förster hat am Freitag einen Schuss gehört. Er durchsucht jeden Kühlraum im Tal.“"
      ru: "Повару позвонил приятель: «В пятницу егерь слышал выстрел. Теперь обыскивает все холодильные камеры в долине»."
      ro: "Un prieten l-a sunat pe bucătar să-l prevină: „Pădurarul a auzit vineri o împușcătură. Caută prin toate camerele frigorifice din vale.”"
  - object: boots
    text:
      en: "Size 44, with heated insoles. His feet would have been lovely and warm."
      de: "Größe 44, mit beheizten Einlegesohlen. Er hätte herrlich warme Füße gehabt."
      ru: "Сорок четвёртый размер, стельки с подогревом. Ногам было бы тепло и уютно."
      ro: "Mărimea 44, cu branțuri încălzite. Ce bine i-ar fi ținut de cald la picioare!"
  - object: drift
    text:
      en: "Three metres of soft powder, right under Room 12. It has several old, man-shaped dents. On Saturday someone dug a very big hole in it and smoothed it over."
      de: "Drei Meter weicher Pulverschnee, genau unter Zimmer 12. Darin mehrere alte Abdrücke in Menschenform. Am Samstag hat jemand ein sehr großes Loch hineingegraben und alles wieder glatt gestrichen."
      ru: "Три метра пушистого снега прямо под номером 12. В нём несколько старых вмятин в форме человека. В субботу кто-то вырыл здесь большущую яму, а потом всё заровнял."
      ro: "Trei metri de zăpadă pufoasă, chiar sub camera 12. Are câteva adâncituri mai vechi, în formă de om. Sâmbătă, cineva a săpat în el o groapă foarte mare, apoi a netezit totul la loc."
  - object: heap
    text:
      en: "The load underneath weighs 150 kilos and is frozen stiff. One end of it is a metre wide, branches like a tree and has just been washed."
      de: "Die Ladung darunter wiegt 150 Kilo und ist steif gefroren. Ein Ende ist einen Meter breit, verzweigt sich wie ein Baum und wurde gerade abgewaschen."
      ru: "Груз под ветками весит 150 кило и промёрз насквозь. С одного конца он шириной в метр, ветвится, как дерево, и только что вымыт."
      ro: "Încărcătura de dedesubt are 150 de kile și e înghețată bocnă. Un capăt e lat de un metru, se ramifică precum un copac și tocmai a fost spălat."
solution:
  en: "The ski instructor was having an affair with the banker's wife. To avoid the night porter, he always left by jumping from her balcony into the deep snowdrift below. The cook knew nothing of that, and had a secret of his own: on Friday he had poached a stag. On Saturday, warned that the gamekeeper was coming, he dragged it from the cold room through the kitchen and buried it in that drift, antlers up. That night the banker came back early. The instructor hung his boots round his neck, jumped as he had so often, and landed on the antlers. Three points pierced him at once. Before dawn the cook came for his stag and found the body. He hauled the animal off to the woodshed, leaving a stabbed man and no weapon. Nobody had meant to kill anyone but the stag."
  de: "Der Skilehrer hatte eine Affäre mit der Frau des Bankiers. Um dem Nachtportier zu entgehen, sprang er zum Abschied immer von ihrem Balkon in die tiefe Schneewehe. Der Koch ahnte davon nichts und hatte sein eigenes Geheimnis: Am Freitag hatte er einen Hirsch gewildert. Am Samstag, vor dem Förster gewarnt, schleifte er ihn aus dem Kühlraum durch die Küche und vergrub ihn in ebendieser Schneewehe, das Geweih nach oben. In der Nacht kam der Bankier zu früh zurück. Der Skilehrer hängte sich die Stiefel um den Hals, sprang wie so oft und landete im Geweih. Drei Spitzen durchbohrten ihn zugleich. Vor Tagesanbruch wollte der Koch seinen Hirsch holen und fand die Leiche. Er schaffte das Tier in den Holzschuppen. Zurück blieb ein Erstochener ohne Tatwaffe. Außer dem Hirsch hatte niemand sterben sollen."
  ru: "У инструктора был роман с женой банкира. Чтобы не попадаться ночному портье, он всегда прыгал с её балкона в глубокий сугроб. Повар об этом не знал, у него была своя тайна: в пятницу он незаконно подстрелил оленя. В субботу, узнав, что идёт егерь, он выволок тушу из холодильной камеры через кухню и закопал в том самом сугробе, рогами вверх. Ночью раньше срока вернулся банкир. Инструктор повесил ботинки на шею, привычно прыгнул — и угодил на рога. Три отростка пронзили его разом. Перед рассветом повар пришёл за оленем и нашёл тело. Тушу он утащил в сарай, и во дворе остался заколотый человек — и никакого оружия. А ведь никому, кроме оленя, смерти не желали."
  ro: "Monitorul de schi avea o aventură cu soția bancherului. Ca să nu dea ochii cu portarul de noapte, pleca mereu sărind de pe balconul ei în troianul adânc. Bucătarul habar n-avea și își avea propriul secret: vineri braconase un cerb. Sâmbătă, prevenit că vine pădurarul, l-a târât din camera frigorifică prin bucătărie și l-a îngropat chiar în troianul acela, cu coarnele în sus. Noaptea, bancherul s-a întors pe neașteptate. Monitorul și-a atârnat bocancii de gât, a sărit ca de atâtea ori și a căzut în coarne. Trei vârfuri l-au străpuns deodată. Înainte de zori, bucătarul a venit după cerb și a dat de cadavru. A cărat animalul în șopron, lăsând în urmă un om înjunghiat și nicio armă. În afară de cerb, nimeni nu trebuia să moară."
details:
  - id: antlers
    points: 5
    text:
      en: "The instructor was impaled on the antlers of a dead stag."
      de: "Der Skilehrer wurde vom Geweih eines toten Hirschs aufgespießt."
      ru: "Инструктор напоролся на рога мёртвого оленя."
      ro: "Monitorul s-a înfipt în coarnele unui cerb mort."
  - id: affair
    points: 2
    text:
      en: "He was having an affair with the banker's wife."
      de: "Er hatte eine Affäre mit der Frau des Bankiers."
      ru: "У него был роман с женой банкира."
      ro: "Avea o aventură cu soția bancherului."
  - id: jumped
    points: 3
    text:
      en: "He jumped from the balcony to get away."
      de: "Er sprang vom Balkon, um zu entkommen."
      ru: "Он прыгнул с балкона, чтобы сбежать."
      ro: "A sărit de pe balcon ca să fugă."
  - id: poacher
    points: 3
    text:
      en: "The cook was a poacher."
      de: "Der Koch war ein Wilderer."
      ru: "Повар был браконьером."
      ro: "Bucătarul era braconier."
  - id: hidden-in-snow
    points: 5
    text:
      en: "The cook had hidden the animal in the snowdrift."
      de: "Der Koch hatte das Tier in der Schneewehe versteckt."
      ru: "Повар спрятал тушу в сугробе."
      ro: "Bucătarul ascunsese animalul în troian."
  - id: stag-removed
    points: 2
    text:
      en: "The cook took the stag away after finding the body."
      de: "Der Koch schaffte den Hirsch weg, nachdem er die Leiche gefunden hatte."
      ru: "Найдя тело, повар утащил оленя."
      ro: "După ce a găsit cadavrul, bucătarul a luat cerbul de acolo."
