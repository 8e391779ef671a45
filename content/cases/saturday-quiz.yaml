id: saturday-quiz
title:
  en: "The Saturday Quiz"
  de: "Das Samstagsquiz"
  ru: "Субботняя викторина"
  ro: "Concursul de sâmbătă"
riddle:
  en: "A quiz host is shot by his most devoted viewer, who still adored him when the show began. The woman behind the murder gave no order and said no word against him. She just finished work a minute early."
  de: "Ein Quizmaster wird von seinem treuesten Zuschauer erschossen, der ihn zu Beginn der Sendung noch vergöttert hat. Die Frau, die hinter dem Mord steckt, gab keinen Auftrag und sagte kein böses Wort über ihn. Sie war nur eine Minute früher mit der Arbeit fertig."
  ru: "Ведущего телевикторины убивает из пистолета его самый преданный зритель, который ещё в начале передачи его обожал. Женщина, стоящая за убийством, ничего не приказывала и не сказала о ведущем ни одного дурного слова. Она просто закончила работу на минуту раньше."
  ro: "Prezentatorul unui concurs TV e împușcat de cel mai fidel telespectator al său, care la începutul emisiunii încă îl adora. Femeia din spatele crimei n-a dat niciun ordin și n-a spus o vorbă rea despre el. Doar și-a terminat treaba cu un minut mai devreme."
scenes:
  - setting: stage
    caption:
      en: "The TV studio, 1994"
      de: "Das Fernsehstudio, 1994"
      ru: "Телестудия, 1994 год"
      ro: "Studioul TV, 1994"
    objects:
      - id: camera
        icon: video-vintage
        place: floor
        red: true
        name:
          en: "Camera 2"
          de: "Kamera 2"
          ru: "Камера 2"
          ro: "Camera 2"
      - id: host
        icon: human-male
        place: floor
        size: large
        name:
          en: "Host"
          de: "Quizmaster"
          ru: "Ведущий"
          ro: "Prezentatorul"
      - id: woman
        icon: human-female
        place: floor
        name:
          en: "The woman"
          de: "Die Frau"
          ru: "Женщина"
          ro: "Femeia"
      - id: prize
        icon: cash-multiple
        place: table
        name:
          en: "Prize money"
          de: "Preisgeld"
          ru: "Денежный приз"
          ro: "Premiul"
      - id: buzzer
        icon: alarm-light
        place: table
        size: small
        name:
          en: "Buzzer"
          de: "Buzzer"
          ru: "Кнопка"
          ro: "Buton"
      - id: board
        icon: scoreboard
        place: high
        name:
          en: "Scoreboard"
          de: "Punktetafel"
          ru: "Табло"
          ro: "Tabela de scor"
    text:
      en: "Live, like every Saturday. The host reads the last question: in which year did the border open? Someone coughs twice, a buzzer sounds, the prize is won. The host turns to the scoreboard and camera 2 moves in. In the wings, a woman watches the monitor, already in her coat."
      de: "Live, wie jeden Samstag. Der Quizmaster liest die letzte Frage vor: In welchem Jahr wurde die Grenze geöffnet? Jemand hustet zweimal, ein Buzzer ertönt, das Preisgeld ist gewonnen. Der Quizmaster dreht sich zur Punktetafel um, Kamera 2 fährt heran. In den Kulissen schaut eine Frau auf den Monitor, schon im Mantel."
      ru: "Прямой эфир, как всегда по субботам. Ведущий читает последний вопрос: в каком году открыли границу? Кто-то дважды кашляет, игрок жмёт на кнопку — приз выигран. Ведущий поворачивается к табло, камера 2 даёт крупный план. За кулисами женщина, уже в пальто, смотрит на монитор."
      ro: "În direct, ca în fiecare sâmbătă. Prezentatorul citește ultima întrebare: în ce an s-a deschis granița? Cineva tușește de două ori, un concurent apasă pe buton, premiul e câștigat. Prezentatorul se întoarce spre tabela de scor, iar camera 2 se apropie. În culise, o femeie privește monitorul, deja cu paltonul pe ea."
    questions:
      - answer: no
        text:
          en: "Was the quiz rigged?"
          de: "War das Quiz manipuliert?"
          ru: "Викторина была подстроена?"
          ro: "Era concursul trucat?"
      - answer: no
        text:
          en: "Did the host say something that sealed his fate?"
          de: "Hat der Quizmaster etwas gesagt, das sein Schicksal besiegelte?"
          ru: "Ведущего погубили какие-то его слова?"
          ro: "A spus prezentatorul ceva care i-a pecetluit soarta?"
      - answer: yes
        text:
          en: "Had the host once led a very different life?"
          de: "Hatte der Quizmaster früher ein ganz anderes Leben geführt?"
          ru: "Ведущий когда-то жил совсем другой жизнью?"
          ro: "Dusese prezentatorul cândva o cu totul altă viață?"
  - setting: room
    night: true
    caption:
      en: "The viewer's flat, that evening"
      de: "Die Wohnung des Zuschauers, am selben Abend"
      ru: "Квартира зрителя, тем же вечером"
      ro: "Acasă la telespectator, în aceeași seară"
    objects:
      - id: armchair
        icon: sofa-single
        place: floor
        name:
          en: "Armchair"
          de: "Sessel"
          ru: "Кресло"
          ro: "Fotoliu"
      - id: tv
        icon: television-classic
        place: floor
        size: large
        red: true
        name:
          en: "Television"
          de: "Fernseher"
          ru: "Телевизор"
          ro: "Televizor"
      - id: file
        icon: folder-text
        place: table
        name:
          en: "Thick file"
          de: "Dicke Akte"
          ru: "Толстая папка"
          ro: "Dosar gros"
      - id: fish
        icon: fishbowl
        place: table
        size: small
        name:
          en: "Goldfish"
          de: "Goldfisch"
          ru: "Золотая рыбка"
          ro: "Peștișor auriu"
      - id: photos
        icon: image-frame
        place: high
        name:
          en: "Signed photos"
          de: "Autogrammkarten"
          ru: "Фото с автографами"
          ro: "Poze cu autograf"
    text:
      en: "The armchair is overturned, a drawer hangs open. Signed photos line the wall: the host, always in his famous silk scarf. A tape of tonight's show is paused on the scoreboard, with the host half in the way. Beside the goldfish lies a thick file from the newly opened state archive."
      de: "Der Sessel ist umgekippt, eine Schublade steht offen. An der Wand hängen Autogrammkarten: der Quizmaster, immer mit seinem berühmten Seidenschal. Die Videoaufnahme der heutigen Sendung ist bei der Punktetafel angehalten, der Quizmaster steht halb davor. Neben dem Goldfisch liegt eine dicke Akte aus dem gerade geöffneten Staatsarchiv."
      ru: "Кресло опрокинуто, ящик стола выдвинут. На стене фото с автографами: ведущий, везде в своём знаменитом шёлковом шарфе. Запись сегодняшней передачи стоит на паузе: в кадре табло, наполовину заслонённое ведущим. Рядом с золотой рыбкой лежит толстая папка из недавно открытого госархива."
      ro: "Fotoliul e răsturnat, un sertar a rămas deschis. Pe perete, poze cu autograf: prezentatorul, mereu cu celebra lui eșarfă de mătase. Înregistrarea emisiunii de azi e oprită pe tabela de scor, acoperită pe jumătate de prezentator. Lângă peștișorul auriu e un dosar gros din arhivele statului, abia deschise."
    questions:
      - answer: yes
        text:
          en: "Had the two men crossed paths before the host was famous?"
          de: "Waren sich die beiden Männer begegnet, bevor der Quizmaster berühmt wurde?"
          ru: "Пути зрителя и ведущего пересекались до того, как тот прославился?"
          ro: "Se întâlniseră cei doi bărbați înainte ca prezentatorul să fie celebru?"
      - answer: yes
        text:
          en: "Had the viewer spent time in prison?"
          de: "Hatte der Zuschauer im Gefängnis gesessen?"
          ru: "Зритель сидел в тюрьме?"
          ro: "Făcuse telespectatorul închisoare?"
      - answer: yes
        text:
          en: "Did this show reveal something that was normally hidden?"
          de: "War in dieser Sendung etwas zu sehen, das sonst verborgen blieb?"
          ru: "В этом выпуске стало видно то, что обычно скрывали?"
          ro: "S-a văzut în această emisiune ceva ce de obicei era ascuns?"
  - setting: graveyard
    caption:
      en: "A cemetery, a month before"
      de: "Ein Friedhof, einen Monat zuvor"
      ru: "Кладбище, месяцем раньше"
      ro: "Un cimitir, cu o lună înainte"
    objects:
      - id: woman
        icon: human-female
        place: floor
        name:
          en: "The woman"
          de: "Die Frau"
          ru: "Женщина"
          ro: "Femeia"
      - id: grave
        icon: grave-stone
        place: floor
        size: large
        name:
          en: "Grave"
          de: "Grab"
          ru: "Могила"
          ro: "Mormânt"
      - id: viewer
        icon: human-cane
        place: floor
        name:
          en: "The viewer"
          de: "Der Zuschauer"
          ru: "Зритель"
          ro: "Telespectatorul"
      - id: flowers
        icon: flower-tulip
        place: table
        size: small
        name:
          en: "Flowers"
          de: "Blumen"
          ru: "Цветы"
          ro: "Flori"
      - id: drawing
        icon: note-edit
        place: table
        size: small
        red: true
        name:
          en: "Drawing"
          de: "Zeichnung"
          ru: "Рисунок"
          ro: "Desen"
    text:
      en: "The woman and the viewer meet for the first time, bringing flowers to one grave: a man with her surname, who died in 1976, aged 24. The viewer, a quiz fan club badge on his coat, talks and rubs the back of his neck. He draws a blotch like a maple leaf on a tram ticket and clenches his fist. She stares at the drawing."
      de: "Die Frau und der Zuschauer begegnen sich zum ersten Mal, beide mit Blumen am selben Grab: ein Mann, 1976 mit 24 gestorben, mit ihrem Nachnamen. Der Zuschauer, den Anstecker des Quiz-Fanclubs am Mantel, erzählt und reibt sich dabei den Nacken. Auf eine Fahrkarte zeichnet er einen Fleck wie ein Ahornblatt und ballt die Faust. Sie starrt auf die Zeichnung."
      ru: "Женщина и зритель видятся впервые: оба принесли цветы на одну могилу. Покойный умер в 1976-м, в 24 года, фамилия у него та же, что у неё. Зритель, со значком фан-клуба викторины на пальто, рассказывает, потирая шею сзади. На трамвайном билете он рисует пятно, похожее на кленовый лист, и сжимает кулак. Она не сводит глаз с рисунка."
      ro: "Femeia și telespectatorul se văd prima oară: au adus flori la același mormânt. Un bărbat mort în 1976, la 24 de ani, cu același nume de familie ca ea. Telespectatorul, cu insigna de fan al concursului în piept, povestește frecându-și ceafa. Desenează pe un bilet de tramvai o pată ca o frunză de arțar și strânge pumnul. Ea nu-și ia ochii de la desen."
    questions:
      - answer: yes
        text:
          en: "Had the woman seen that shape before?"
          de: "Hatte die Frau diese Form schon einmal gesehen?"
          ru: "Женщина уже видела пятно такой формы?"
          ro: "Mai văzuse femeia forma aceea?"
      - answer: yes
        text:
          en: "Did the host share the blame for the young man's death?"
          de: "War der Quizmaster mitschuldig am Tod des jungen Mannes?"
          ru: "Ведущий был виноват в смерти этого молодого человека?"
          ro: "Avea prezentatorul vreo vină pentru moartea tânărului?"
      - answer: no
        text:
          en: "Did the two plan the murder together?"
          de: "Haben die beiden den Mord gemeinsam geplant?"
          ru: "Эти двое спланировали убийство вместе?"
          ro: "Au plănuit cei doi crima împreună?"
  - setting: room
    caption:
      en: "Backstage, before the show"
      de: "Hinter der Bühne, vor der Sendung"
      ru: "За кулисами, перед эфиром"
      ro: "În culise, înainte de emisiune"
    objects:
      - id: host
        icon: seat-recline-normal
        place: floor
        size: large
        name:
          en: "Host"
          de: "Quizmaster"
          ru: "Ведущий"
          ro: "Prezentatorul"
      - id: woman
        icon: human-female
        place: floor
        name:
          en: "The woman"
          de: "Die Frau"
          ru: "Женщина"
          ro: "Femeia"
      - id: brush
        icon: brush
        place: table
        size: small
        name:
          en: "Powder brush"
          de: "Puderpinsel"
          ru: "Кисть для пудры"
          ro: "Pensulă de pudră"
      - id: sponge
        icon: circle
        place: table
        size: small
        red: true
        name:
          en: "Sponge"
          de: "Schwämmchen"
          ru: "Спонж"
          ro: "Burețel"
      - id: jar
        icon: jar
        place: table
        size: small
        name:
          en: "Small jar"
          de: "Döschen"
          ru: "Баночка"
          ro: "Borcănaș"
      - id: mirror
        icon: mirror
        place: high
        name:
          en: "Mirror"
          de: "Spiegel"
          ru: "Зеркало"
          ro: "Oglindă"
    text:
      en: "The host hangs up his scarf, which would rustle on the microphone, sits down at the mirror and studies his cards. The woman does what she has done for four years: forehead, nose, chin. She steps behind him and dabs briefly with a sponge. 'All done.' A small jar stays in her apron. He checks his face and smiles."
      de: "Der Quizmaster hängt den Schal auf, der am Mikrofon rascheln würde, setzt sich vor den Spiegel und studiert seine Karten. Die Frau tut, was sie seit vier Jahren tut: Stirn, Nase, Kinn. Sie tritt hinter ihn und tupft kurz mit einem Schwämmchen. „Fertig.“ Ein Döschen bleibt in ihrer Schürze. Er prüft sein Gesicht und lächelt."
      ru: "Ведущий снимает шарф, чтобы не шуршал о микрофон, садится к зеркалу и изучает свои карточки. Женщина делает то же, что и все четыре года: лоб, нос, подбородок. Встаёт у него за спиной и пару раз проводит спонжем. «Готово». Одна баночка так и остаётся в кармане её фартука. Он оглядывает своё лицо и улыбается."
      ro: "Prezentatorul își scoate eșarfa, care ar foșni în microfon, se așază la oglindă și își studiază cartonașele. Femeia face ce face de patru ani: fruntea, nasul, bărbia. Trece în spatele lui și tamponează scurt cu un burețel. „Gata.” Un borcănaș îi rămâne în buzunarul șorțului. El își cercetează fața și zâmbește."
    questions:
      - answer: no
        text:
          en: "Did she paint a false mark on him?"
          de: "Hat sie ihm ein falsches Mal aufgemalt?"
          ru: "Она нарисовала на нём фальшивую отметину?"
          ro: "I-a pictat ea un semn fals pe piele?"
      - answer: no
        text:
          en: "Did the host notice that anything was different?"
          de: "Hat der Quizmaster bemerkt, dass etwas anders war?"
          ru: "Ведущий заметил что-нибудь необычное?"
          ro: "A observat prezentatorul ceva neobișnuit?"
      - answer: no
        text:
          en: "Had she been blackmailing him?"
          de: "Hatte sie ihn erpresst?"
          ru: "Она его шантажировала?"
          ro: "Îl șantajase ea?"
hints:
  - object: file
    text:
      en: "1976: two men pay to be smuggled over the border. The van stops in a police yard. The driver's name is blacked out. He never spoke and never turned round."
      de: "1976: Zwei Männer zahlen dafür, über die Grenze geschmuggelt zu werden. Der Lieferwagen hält in einem Polizeihof. Der Name des Fahrers ist geschwärzt. Er sprach kein Wort und drehte sich nie um."
      ru: "1976 год: двое платят за то, чтобы их тайно перевезли через границу. Фургон останавливается во дворе полиции. Имя водителя вымарано. Он не сказал ни слова и ни разу не обернулся."
      ro: "1976: doi bărbați plătesc ca să fie trecuți clandestin granița. Duba oprește în curtea poliției. Numele șoferului e acoperit cu negru. N-a scos o vorbă și nu s-a întors nicio clipă."
  - object: sponge
    text:
      en: "It is as clean and dry as when she unwrapped it. On all earlier Saturdays, the sponge went in the bin thick with beige cream."
      de: "Es ist so sauber und trocken wie frisch ausgepackt. An allen anderen Samstagen landete es voll beiger Creme im Müll."
      ru: "Он чистый и сухой, будто только из упаковки. Во все прошлые субботы спонж летел в мусор, весь в бежевом креме."
      ro: "E curat și uscat, ca abia scos din ambalaj. În toate celelalte sâmbete ajungea la gunoi plin de cremă bej."
  - object: fish
    text:
      en: "He has watched every episode and is surprised each time."
      de: "Er hat jede Folge gesehen und ist jedes Mal wieder überrascht."
      ru: "Она посмотрела все выпуски и каждый раз удивляется заново."
      ro: "A văzut toate edițiile și de fiecare dată rămâne surprins."
  - object: grave
    text:
      en: "Her brother's. He set out for the West and died in a prison cell. The viewer had the other bunk."
      de: "Hier liegt ihr Bruder. Er wollte in den Westen und starb in einer Gefängniszelle. Der Zuschauer hatte die andere Pritsche."
      ru: "Здесь лежит её брат. Он хотел бежать на Запад, а умер в тюремной камере. На соседних нарах спал зритель."
      ro: "Aici zace fratele ei. A pornit spre Occident și a murit într-o celulă. Pe celălalt prici dormea telespectatorul."
solution:
  en: "In the 1970s the host worked for the secret police: he posed as an escape helper and drove refugees straight to jail. From the back of his van they saw only a leaf-shaped birthmark on his neck. Later he hid it under scarves, and on air under make-up. The viewer had been one of his passengers. So had the make-up artist's brother, who died in their cell. At his grave, the viewer drew the mark for her and swore to kill its owner. She knew it at once, but told nobody and demanded nothing. She could tell that this man never missed a show. That Saturday she simply dabbed the host's neck with a clean sponge. He could not see the spot and noticed nothing. The quiz was honest and his words were harmless, but when he turned to the scoreboard, the viewer recognised the driver. He shot him at the stage door."
  de: "In den Siebzigern arbeitete der Quizmaster für die Geheimpolizei: Er gab sich als Fluchthelfer aus und fuhr Flüchtlinge direkt ins Gefängnis. Hinten im Lieferwagen sahen sie von ihm nur ein blattförmiges Muttermal im Nacken. Später verbarg er es unter Schals und auf Sendung unter Schminke. Einer seiner Fahrgäste war der Zuschauer. Ein anderer war der Bruder der Maskenbildnerin, der in der gemeinsamen Zelle starb. An seinem Grab zeichnete der Zuschauer ihr das Mal auf und schwor, dessen Träger zu töten. Sie erkannte es sofort, sagte aber niemandem etwas und forderte nichts. Sie wusste ja, dass dieser Mann keine Sendung verpasste. An jenem Samstag tupfte sie den Nacken einfach mit einem sauberen Schwämmchen ab. Der Quizmaster konnte die Stelle nicht sehen und merkte nichts. Das Quiz war ehrlich, seine Worte waren harmlos. Doch als er sich zur Punktetafel drehte, erkannte der Zuschauer den Fahrer. Er erschoss ihn am Bühnenausgang."
  ru: "В семидесятые ведущий работал на тайную полицию: выдавал себя за проводника через границу и вёз беглецов прямиком в тюрьму. Из кузова фургона им было видно только родимое пятно в форме листа у него сзади на шее. Потом он прятал его под шарфами, а в эфире — под гримом. Одним из его пассажиров был зритель. Другим — брат гримёрши, который умер в их общей камере. У его могилы зритель нарисовал ей это пятно и поклялся убить его обладателя. Она сразу узнала пятно, но никому не сказала и ничего не потребовала. Ей было ясно: этот человек не пропускает ни одного выпуска. В ту субботу она просто провела по шее ведущего чистым спонжем. Видеть это место он не мог и ничего не заметил. Викторина была честной, слова его — безобидными, но, когда он повернулся к табло, зритель узнал водителя. И застрелил его у служебного входа."
  ro: "În anii '70, prezentatorul lucra pentru poliția secretă: se dădea drept călăuză și îi ducea pe fugari direct la închisoare. Din spatele dubei, ei nu-i vedeau decât un semn din naștere de pe ceafă, în formă de frunză. Mai târziu l-a ascuns sub eșarfe, iar în emisie, sub machiaj. Unul dintre pasageri fusese telespectatorul. Altul, fratele machieuzei, care a murit în celula lor. La mormântul lui, telespectatorul i-a desenat femeii semnul și a jurat să-l omoare pe cel care îl poartă. Ea l-a recunoscut pe loc, dar n-a spus nimănui și n-a cerut nimic. Știa că omul nu pierde nicio ediție. În sâmbăta aceea, doar i-a tamponat prezentatorului ceafa cu un burețel curat. El nu putea vedea locul și n-a observat nimic. Concursul a fost cinstit, vorbele lui, nevinovate, dar când s-a întors spre tabela de scor, telespectatorul l-a recunoscut pe șofer. L-a împușcat la ieșirea din studio."
details:
  - id: birthmark
    points: 5
    text:
      en: "The viewer recognised the host by a birthmark on his neck."
      de: "Der Zuschauer erkannte den Quizmaster an einem Muttermal im Nacken."
      ru: "Зритель узнал ведущего по родимому пятну на шее."
      ro: "Telespectatorul l-a recunoscut pe prezentator după un semn din naștere de pe ceafă."
  - id: no-make-up
    points: 5
    text:
      en: "The make-up artist deliberately left the mark uncovered."
      de: "Die Maskenbildnerin ließ das Mal absichtlich ungeschminkt."
      ru: "Гримёрша нарочно не замазала пятно."
      ro: "Machieuza a lăsat intenționat semnul neacoperit."
  - id: betrayed-refugees
    points: 3
    text:
      en: "The host had once betrayed refugees to the secret police."
      de: "Der Quizmaster hatte früher Flüchtlinge an die Geheimpolizei verraten."
      ru: "Ведущий когда-то сдавал беглецов тайной полиции."
      ro: "Prezentatorul dăduse cândva fugari pe mâna poliției secrete."
  - id: viewer-jailed
    points: 2
    text:
      en: "The viewer had gone to prison because of the host."
      de: "Der Zuschauer war wegen des Quizmasters ins Gefängnis gekommen."
      ru: "Зритель попал в тюрьму из-за ведущего."
      ro: "Telespectatorul ajunsese la închisoare din cauza prezentatorului."
  - id: from-behind
    points: 2
    text:
      en: "Back then, the viewer had seen the traitor only from behind."
      de: "Der Zuschauer hatte den Verräter damals nur von hinten gesehen."
      ru: "Зритель тогда видел предателя только со спины."
      ro: "Pe atunci, telespectatorul îl văzuse pe trădător doar din spate."
  - id: brother
    points: 3
    text:
      en: "The woman was avenging her brother."
      de: "Die Frau rächte ihren Bruder."
      ru: "Женщина мстила за брата."
      ro: "Femeia își răzbuna fratele."
