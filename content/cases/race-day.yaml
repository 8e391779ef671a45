id: race-day
title:
  en: "Race Day"
  de: "Der Tag des Laufs"
  ru: "День забега"
  ro: "Ziua cursei"
riddle:
  en: "He ran the whole marathon, took no short cut and came in 6,212th. Had he cheated, he might be a free man today. Instead he is serving life."
  de: "Er lief den ganzen Marathon, nahm keine Abkürzung und kam auf Platz 6212. Hätte er geschummelt, wäre er heute vielleicht ein freier Mann. Stattdessen sitzt er lebenslänglich."
  ru: "Он пробежал весь марафон, нигде не срезал и пришёл 6212-м. Если бы он сжульничал, то, возможно, гулял бы сейчас на свободе. А так он сидит пожизненно."
  ro: "A alergat tot maratonul, n-a luat-o pe nicio scurtătură și a ieșit pe locul 6212. Dacă trișa, poate că azi era un om liber. Așa, e închis pe viață."
scenes:
  - setting: street
    caption:
      en: "The start, Sunday morning"
      de: "Am Start, Sonntagmorgen"
      ru: "Старт, воскресное утро"
      ro: "La start, duminică dimineața"
    objects:
      - id: runners
        icon: run
        place: floor
        name:
          en: "Runners"
          de: "Läufer"
          ru: "Бегуны"
          ro: "Alergători"
      - id: bear
        icon: teddy-bear
        place: floor
        size: large
        red: true
        name:
          en: "Bear"
          de: "Bär"
          ru: "Медведь"
          ro: "Ursul"
      - id: camera
        icon: video-vintage
        place: floor
        name:
          en: "TV camera"
          de: "Fernsehkamera"
          ru: "Телекамера"
          ro: "Cameră TV"
      - id: bottles
        icon: bottle-soda-classic
        place: table
        size: small
        name:
          en: "Drinks"
          de: "Getränke"
          ru: "Напитки"
          ro: "Băuturi"
      - id: banner
        icon: flag-variant
        place: high
        name:
          en: "Banner"
          de: "Transparent"
          ru: "Растяжка"
          ro: "Banner"
    text:
      en: "Among the runners stand a banana, two brides and a bear. A banner reads: 'Bruno the Bear's tenth marathon: a million for the hospital!' The bear waves at every camera, but for once gives no interview. At the drinks table, a man quietly marks one bottle with tape."
      de: "Zwischen den Läufern stehen eine Banane, zwei Bräute und ein Bär. Auf einem Transparent steht: „Bruno der Bär läuft zum zehnten Mal: eine Million fürs Krankenhaus!“ Der Bär winkt in jede Kamera, gibt aber ausnahmsweise kein Interview. Am Getränkestand markiert ein Mann unauffällig eine Flasche mit Klebeband."
      ru: "Среди бегунов стоят банан, две невесты и медведь. На растяжке написано: «Десятый марафон медведя Бруно: миллион для больницы!» Медведь машет каждой камере, но впервые не даёт интервью. У стола с напитками какой-то мужчина украдкой помечает одну бутылку изолентой."
      ro: "Printre alergători stau o banană, două mirese și un urs. Pe un banner scrie: „Al zecelea maraton al ursului Bruno: un milion pentru spital!” Ursul face cu mâna la toate camerele, dar, pentru prima oară, nu dă niciun interviu. La masa cu băuturi, un bărbat înseamnă pe furiș o sticlă cu bandă adezivă."
    questions:
      - answer: no
        text:
          en: "Was anyone killed during the race?"
          de: "Wurde während des Laufs jemand getötet?"
          ru: "Во время забега кого-нибудь убили?"
          ro: "A fost cineva ucis în timpul cursei?"
      - answer: no
        text:
          en: "Did doping play a part?"
          de: "War Doping im Spiel?"
          ru: "В деле замешан допинг?"
          ro: "A fost vorba și de dopaj?"
      - answer: no
        text:
          en: "Is Bruno the man who is serving life?"
          de: "Ist Bruno der Mann, der lebenslänglich sitzt?"
          ru: "Пожизненный срок отбывает именно Бруно?"
          ro: "Bruno este cel închis pe viață?"
  - setting: office
    night: true
    caption:
      en: "A charity office, Saturday night"
      de: "Büro des Hilfsvereins, Samstagnacht"
      ru: "Благотворительный фонд, вечер субботы"
      ro: "Biroul unei fundații, sâmbătă noaptea"
    objects:
      - id: ledger
        icon: book-open-variant
        place: table
        name:
          en: "Account book"
          de: "Kassenbuch"
          ru: "Книга учёта"
          ro: "Registru contabil"
      - id: trophy
        icon: trophy
        place: table
        red: true
        name:
          en: "Trophy"
          de: "Pokal"
          ru: "Кубок"
          ro: "Trofeu"
      - id: pills
        icon: pill
        place: table
        size: small
        name:
          en: "Pills"
          de: "Tabletten"
          ru: "Таблетки"
          ro: "Pastile"
      - id: photos
        icon: image-multiple
        place: high
        name:
          en: "Photos"
          de: "Fotos"
          ru: "Фотографии"
          ro: "Fotografii"
      - id: hanger
        icon: hanger
        place: high
        name:
          en: "Empty hanger"
          de: "Leerer Bügel"
          ru: "Пустая вешалка"
          ro: "Umeraș gol"
    text:
      en: "The calendar says: '8 pm, Bruno and treasurer.' Sums are circled in the account book. The rug is gone, and a huge hanger is empty. The treasurer's running trophy has just been washed. Bruno's pills lie under his race photos, which all show the start or the finish."
      de: "Im Kalender steht: „20 Uhr, Bruno und Kassenwart.“ Im Kassenbuch sind Beträge eingekreist. Der Teppich fehlt, und ein riesiger Kleiderbügel ist leer. Der Laufpokal des Kassenwarts ist frisch abgewaschen. Brunos Tabletten liegen unter seinen Marathonfotos, die alle den Start oder das Ziel zeigen."
      ru: "В календаре запись: «20:00, Бруно и казначей». В книге учёта обведены суммы. Ковёр исчез, огромная вешалка пуста. Кубок, который казначей выиграл в забеге, только что вымыт. Таблетки Бруно лежат под его фотографиями с марафонов: на всех либо старт, либо финиш."
      ro: "În calendar scrie: „Ora 20, Bruno și trezorierul.” În registrul contabil sunt încercuite niște sume. Covorul a dispărut, iar un umeraș uriaș e gol. Trofeul câștigat de trezorier la alergare e proaspăt spălat. Pastilele lui Bruno stau sub fotografiile lui de la maraton, toate făcute la start sau la sosire."
    questions:
      - answer: yes
        text:
          en: "Was Bruno dead before the race began?"
          de: "War Bruno schon vor dem Start tot?"
          ru: "Бруно был мёртв ещё до старта?"
          ro: "Bruno era mort încă dinainte de start?"
      - answer: no
        text:
          en: "Had Bruno been taking money from the charity's funds?"
          de: "Hatte Bruno in die Vereinskasse gegriffen?"
          ru: "Бруно таскал деньги из кассы фонда?"
          ro: "Bruno fura din banii fundației?"
      - answer: yes
        text:
          en: "Was the crime about money?"
          de: "Ging es bei dem Verbrechen um Geld?"
          ru: "Преступление было связано с деньгами?"
          ro: "Crima a avut legătură cu banii?"
  - setting: street
    caption:
      en: "An alley at kilometre 2"
      de: "Eine Gasse bei Kilometer 2"
      ru: "Переулок у 2-го километра"
      ro: "O străduță la kilometrul 2"
    objects:
      - id: taxi
        icon: taxi
        place: floor
        size: large
        red: true
        name:
          en: "Taxi"
          de: "Taxi"
          ru: "Такси"
          ro: "Taxi"
      - id: driver
        icon: human-female
        place: floor
        name:
          en: "Driver"
          de: "Taxifahrerin"
          ru: "Таксистка"
          ro: "Taximetrista"
      - id: sandwich
        icon: baguette
        place: table
        size: small
        name:
          en: "Sandwich"
          de: "Sandwich"
          ru: "Бутерброд"
          ro: "Sandviș"
      - id: spray
        icon: spray-bottle
        place: table
        size: small
        name:
          en: "Spray bottle"
          de: "Sprühflasche"
          ru: "Пульверизатор"
          ro: "Pulverizator"
      - id: phone
        icon: cellphone
        place: table
        size: small
        name:
          en: "Phone"
          de: "Handy"
          ru: "Телефон"
          ro: "Telefon"
    text:
      en: "A taxi waits with its meter off and its rear windows covered, as on this day every year. The driver has laid out a sandwich, a newspaper and a spray bottle of water. The last runner passed hours ago. Frowning, she opens the live broadcast on her phone."
      de: "Ein Taxi wartet, das Taxameter aus, die hinteren Fenster verhängt, wie jedes Jahr an diesem Tag. Die Taxifahrerin hat ein Sandwich, eine Zeitung und eine Sprühflasche mit Wasser bereitgelegt. Der letzte Läufer ist seit Stunden vorbei. Stirnrunzelnd öffnet sie auf dem Handy die Liveübertragung."
      ru: "Такси ждёт с выключенным счётчиком и занавешенными задними окнами — как и каждый год в этот день. Таксистка приготовила бутерброд, газету и пульверизатор с водой. Последний бегун пробежал несколько часов назад. Нахмурившись, она включает на телефоне прямой эфир."
      ro: "Un taxi așteaptă cu aparatul oprit și cu geamurile din spate acoperite, ca în fiecare an în ziua asta. Taximetrista a pregătit un sandviș, un ziar și un pulverizator cu apă. Ultimul alergător a trecut de câteva ore. Încruntată, ea deschide pe telefon transmisiunea în direct."
    questions:
      - answer: no
        text:
          en: "Was the driver the killer's accomplice?"
          de: "War die Taxifahrerin die Komplizin des Mörders?"
          ru: "Таксистка была сообщницей убийцы?"
          ro: "Taximetrista era complicea ucigașului?"
      - answer: no
        text:
          en: "Did the driver witness a murder?"
          de: "Hat die Taxifahrerin einen Mord mit angesehen?"
          ru: "Таксистка видела убийство?"
          ro: "Taximetrista a fost martoră la o crimă?"
      - answer: yes
        text:
          en: "Had the public been fooled in earlier years too?"
          de: "Wurde das Publikum auch in früheren Jahren getäuscht?"
          ru: "Публику обманывали и в прошлые годы?"
          ro: "Publicul fusese păcălit și în anii trecuți?"
  - setting: street
    caption:
      en: "The finish, that afternoon"
      de: "Im Ziel, am Nachmittag"
      ru: "Финиш, в тот же день"
      ro: "La sosire, după-amiaza"
    objects:
      - id: medics
        icon: doctor
        place: floor
        name:
          en: "Medics"
          de: "Sanitäter"
          ru: "Медики"
          ro: "Paramedici"
      - id: bear
        icon: teddy-bear
        place: floor
        size: large
        name:
          en: "Bear"
          de: "Bär"
          ru: "Медведь"
          ro: "Ursul"
      - id: dog
        icon: dog-side
        place: floor
        size: small
        name:
          en: "Police dog"
          de: "Polizeihund"
          ru: "Полицейская собака"
          ro: "Câine polițist"
      - id: car
        icon: car-side
        place: floor
        red: true
        name:
          en: "Parked car"
          de: "Geparktes Auto"
          ru: "Машина на стоянке"
          ro: "Mașină parcată"
      - id: clock
        icon: timer
        place: high
        name:
          en: "Race clock"
          de: "Zieluhr"
          ru: "Секундомер"
          ro: "Cronometru"
    text:
      en: "Two medics with a defibrillator rush at the bear, who is in fine shape and tries to get away from them. Somebody has rung the race doctor in tears. The crowd cheers, then falls silent. Later, in the car park, a police dog sits down behind a parked car."
      de: "Zwei Sanitäter stürzen mit einem Defibrillator auf den Bären zu. Der ist topfit und versucht, ihnen zu entkommen. Jemand hat unter Tränen den Rennarzt angerufen. Die Menge jubelt, dann wird sie still. Später setzt sich auf dem Parkplatz ein Polizeihund hinter ein geparktes Auto."
      ru: "Двое медиков с дефибриллятором бросаются к медведю, а тот в отличной форме и пытается от них улизнуть. Кто-то в слезах позвонил врачу марафона. Толпа ликует, а потом замолкает. Позже на стоянке полицейская собака садится позади одной из машин."
      ro: "Doi paramedici cu un defibrilator se reped la urs, care e în mare formă și încearcă să scape de ei. Cineva l-a sunat plângând pe medicul cursei. Mulțimea aclamă, apoi amuțește. Mai târziu, în parcare, un câine polițist se așază în spatele unei mașini."
    questions:
      - answer: no
        text:
          en: "Did a timing chip give the killer away?"
          de: "Hat ein Zeitmess-Chip den Mörder verraten?"
          ru: "Убийцу выдал чип, который засекает время?"
          ro: "Ucigașul a fost dat de gol de un cip de cronometrare?"
      - answer: yes
        text:
          en: "Was the caller trying to save a life?"
          de: "Sollte der Anruf ein Leben retten?"
          ru: "Врачу звонили, чтобы спасти чью-то жизнь?"
          ro: "Persoana care a sunat voia să salveze o viață?"
      - answer: yes
        text:
          en: "Did the killer want to be filmed during the race?"
          de: "Wollte der Mörder während des Laufs gefilmt werden?"
          ru: "Убийца хотел, чтобы во время забега его снимали?"
          ro: "Ucigașul voia să fie filmat în timpul cursei?"
hints:
  - object: sandwich
    text:
      en: "Cheese and gherkin, with the crusts cut off. The driver ate it herself in the end and found it a little dry."
      de: "Käse und Gewürzgurke, ohne Rinde. Am Ende aß die Taxifahrerin es selbst und fand es etwas trocken."
      ru: "С сыром и солёным огурцом, корочки срезаны. В итоге таксистка съела его сама и нашла суховатым."
      ro: "Cu cașcaval și castravete murat, fără coajă. Până la urmă l-a mâncat taximetrista și i s-a părut cam uscat."
  - object: taxi
    text:
      en: "The back seat is covered in brown fluff. The route saved in the satnav ends in another alley, at kilometre 41."
      de: "Die Rückbank ist voller brauner Fusseln. Die im Navi gespeicherte Route endet in einer anderen Gasse, bei Kilometer 41."
      ru: "Заднее сиденье всё в буром ворсе. Маршрут, сохранённый в навигаторе, кончается в другом переулке, у 41-го километра."
      ro: "Bancheta din spate e plină de scame maro. Traseul salvat în GPS se termină pe o altă străduță, la kilometrul 41."
  - object: ledger
    text:
      en: "A third of the donations never reached the hospital. In the margin, in Bruno's writing: 'Ask him tonight. Police on Monday.'"
      de: "Ein Drittel der Spenden ist nie im Krankenhaus angekommen. Am Rand steht in Brunos Handschrift: „Ihn heute Abend fragen. Montag zur Polizei.“"
      ru: "Треть пожертвований до больницы не дошла. На полях почерком Бруно: «Вечером спросить у него. В понедельник — в полицию»."
      ro: "O treime din donații n-a ajuns niciodată la spital. Pe margine, cu scrisul lui Bruno: „Îl întreb diseară. Luni, la poliție.”"
  - object: pills
    text:
      en: "Heart pills, kept in a sweet tin. Bruno's doctor, who never watches sport, told him eleven years ago to avoid even stairs."
      de: "Herztabletten, in einer Bonbondose. Brunos Arzt, der nie Sport schaut, hat ihm vor elf Jahren sogar das Treppensteigen verboten."
      ru: "Сердечные таблетки в жестянке из-под леденцов. Врач Бруно, который никогда не смотрит спорт, одиннадцать лет назад запретил ему даже ходить по лестницам."
      ro: "Pastile de inimă, ținute într-o cutie de bomboane. Doctorul lui Bruno, care nu se uită niciodată la sport, i-a interzis acum unsprezece ani până și să urce scările."
solution:
  en: "Every year Bruno ran the marathon for charity in a bear costume. On Saturday he found that his treasurer was stealing the donations, and the treasurer killed him with a trophy. Their meeting was known, so Bruno had to be seen alive on Sunday and vanish only later. The treasurer, a keen runner acting alone, hid the body in his car, put on the costume and ran all 42 kilometres, waving at the cameras. He did not know that Bruno had a weak heart and had never run the race: each year a taxi driver secretly took him from kilometre 2 to kilometre 41 and sprayed on the sweat. This time she waited in vain, then saw the bear on her phone, still running at kilometre 38. Sure that Bruno would drop dead, she rang the race doctor. At the finish, the medics pulled off the bear's head."
  de: "Jedes Jahr lief Bruno im Bärenkostüm den Marathon für einen guten Zweck. Am Samstag entdeckte er, dass sein Kassenwart Spenden unterschlug, und der erschlug ihn mit einem Pokal. Ihr Treffen war bekannt, also musste Bruno am Sonntag lebend gesehen werden und durfte erst danach verschwinden. Der Kassenwart, ein guter Läufer, handelte allein: Er versteckte die Leiche in seinem Auto, zog das Kostüm an und lief winkend alle 42 Kilometer. Was er nicht wusste: Bruno hatte ein schwaches Herz und war die Strecke nie gelaufen. Jedes Jahr brachte ihn eine Taxifahrerin heimlich von Kilometer 2 zu Kilometer 41 und sprühte ihm den Schweiß auf. Diesmal wartete sie vergeblich und sah dann auf dem Handy, dass der Bär bei Kilometer 38 immer noch lief. Überzeugt, Bruno werde gleich tot umfallen, rief sie den Rennarzt an. Im Ziel zogen die Sanitäter dem Bären den Kopf ab."
  ru: "Каждый год Бруно бежал благотворительный марафон в костюме медведя. В субботу он обнаружил, что казначей ворует пожертвования, и тот убил его кубком. Об их встрече знали, поэтому в воскресенье Бруно должны были увидеть живым, а исчезнуть ему следовало позже. Казначей, заядлый бегун, действовал один: спрятал тело в своей машине, надел костюм и пробежал все 42 километра, помахивая камерам. Он не знал, что у Бруно больное сердце и тот ни разу не пробежал дистанцию: каждый год таксистка тайком везла его от 2-го километра до 41-го и сбрызгивала водой вместо пота. На этот раз она прождала зря, а потом увидела в телефоне, что медведь всё ещё бежит — уже 38-й километр. Решив, что Бруно вот-вот упадёт замертво, она позвонила врачу марафона. На финише медики сняли с медведя голову."
  ro: "În fiecare an, Bruno alerga la maraton în costum de urs, în scop caritabil. Sâmbătă a descoperit că trezorierul fura din donații, iar acesta l-a ucis cu un trofeu. Se știa de întâlnirea lor, așa că Bruno trebuia să fie văzut viu duminică și să dispară abia după aceea. Trezorierul, alergător pasionat, a lucrat singur: a ascuns cadavrul în mașina lui, a îmbrăcat costumul și a alergat toți cei 42 de kilometri, făcând cu mâna la camere. Nu știa că Bruno era bolnav de inimă și nu alergase niciodată toată cursa: an de an, o taximetristă îl ducea pe ascuns de la kilometrul 2 la kilometrul 41 și îl stropea ca să pară asudat. De data asta l-a așteptat degeaba, apoi a văzut pe telefon că ursul încă alerga, la kilometrul 38. Convinsă că Bruno o să cadă mort, l-a sunat pe medicul cursei. La sosire, paramedicii i-au scos ursului capul."
details:
  - id: treasurer
    points: 2
    text:
      en: "The treasurer killed Bruno."
      de: "Der Kassenwart hat Bruno getötet."
      ru: "Убийца Бруно — казначей."
      ro: "Trezorierul l-a ucis pe Bruno."
  - id: donations
    points: 2
    text:
      en: "The killer had been stealing the donations."
      de: "Der Mörder hatte Spenden unterschlagen."
      ru: "Убийца воровал пожертвования."
      ro: "Ucigașul fura din donații."
  - id: costume
    points: 3
    text:
      en: "The killer ran the race in Bruno's bear costume."
      de: "Der Mörder lief den Marathon in Brunos Bärenkostüm."
      ru: "Убийца бежал марафон в медвежьем костюме Бруно."
      ro: "Ucigașul a alergat în costumul de urs al lui Bruno."
  - id: seem-alive
    points: 3
    text:
      en: "He wanted people to believe that Bruno was still alive."
      de: "Alle sollten glauben, dass Bruno noch lebt."
      ru: "Он хотел, чтобы все думали, будто Бруно ещё жив."
      ro: "Voia ca lumea să creadă că Bruno încă trăiește."
  - id: always-cheated
    points: 5
    text:
      en: "Bruno had always cheated by riding most of the way in a taxi."
      de: "Bruno hatte immer geschummelt und war fast die ganze Strecke Taxi gefahren."
      ru: "Бруно всегда жульничал: почти всю дистанцию он проезжал на такси."
      ro: "Bruno trișase mereu: făcea aproape tot drumul cu taxiul."
  - id: weak-heart
    points: 2
    text:
      en: "Bruno had a weak heart and could not run a marathon."
      de: "Bruno hatte ein schwaches Herz und konnte keinen Marathon laufen."
      ru: "У Бруно было больное сердце, и пробежать марафон он не мог."
      ro: "Bruno era bolnav de inimă și nu putea alerga un maraton."
  - id: driver-called
    points: 3
    text:
      en: "The taxi driver raised the alarm."
      de: "Die Taxifahrerin schlug Alarm."
      ru: "Тревогу подняла таксистка."
      ro: "Taximetrista a dat alarma."
