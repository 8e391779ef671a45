id: linden-house
title:
  en: "Linden House"
  de: "Haus Lindenhof"
  ru: "Пансионат «Липы»"
  ro: "Căminul Teilor"
riddle:
  en: "The caretaker of a retirement home makes a small repair, in a room that Hilda has never entered. Three days later she is dead. Had he botched the job, she would still be alive."
  de: "Der Hausmeister eines Altenheims erledigt eine kleine Reparatur, in einem Raum, den Hilda nie betreten hat. Drei Tage später ist sie tot. Hätte er gepfuscht, wäre sie noch am Leben."
  ru: "Завхоз дома престарелых чинит какую-то мелочь в комнате, куда Хильда ни разу не заходила. Через три дня Хильда умирает. Схалтурь он — она была бы жива."
  ro: "Meșterul unui cămin de bătrâni face o mică reparație într-o încăpere în care Hilda n-a intrat niciodată. Peste trei zile, ea moare. Dacă el ar fi lucrat de mântuială, Hilda ar trăi și azi."
scenes:
  - setting: bedroom
    caption:
      en: "Hilda's room, a month before"
      de: "Hildas Zimmer, einen Monat zuvor"
      ru: "Комната Хильды, за месяц до смерти"
      ro: "Camera Hildei, cu o lună înainte"
    objects:
      - id: doctor
        icon: doctor
        place: floor
        name:
          en: "Doctor"
          de: "Arzt"
          ru: "Врач"
          ro: "Doctorul"
      - id: hilda
        icon: bed
        place: floor
        size: large
        name:
          en: "Hilda in bed"
          de: "Hilda im Bett"
          ru: "Хильда в постели"
          ro: "Hilda în pat"
      - id: radiator
        icon: radiator
        place: floor
        name:
          en: "Radiator"
          de: "Heizkörper"
          ru: "Батарея"
          ro: "Calorifer"
      - id: chocolates
        icon: gift
        place: table
        size: small
        name:
          en: "Chocolates"
          de: "Pralinen"
          ru: "Конфеты"
          ro: "Bomboane"
      - id: drops
        icon: bottle-tonic-plus
        place: table
        size: small
        name:
          en: "Drops"
          de: "Tropfen"
          ru: "Капли"
          ro: "Picături"
      - id: chart
        icon: clipboard-text
        place: high
        red: true
        name:
          en: "Chart"
          de: "Krankenblatt"
          ru: "Медкарта"
          ro: "Fișa medicală"
    text:
      en: "Hilda lies awake, gripping the bed rail. The doctor shakes his head and writes on her chart. A nurse counts out her drops and takes the bottle away again. On the bedside table is a box of chocolates without a card. The radiator knocks. The cleaner, humming, plumps up Hilda's pillow and strokes her hair."
      de: "Hilda liegt wach und umklammert das Bettgitter. Der Arzt schüttelt den Kopf und schreibt etwas ins Krankenblatt. Eine Pflegerin zählt die Tropfen ab und nimmt das Fläschchen wieder mit. Auf dem Nachttisch stehen Pralinen ohne Karte. Der Heizkörper klopft. Die Putzfrau schüttelt summend das Kissen auf und streicht Hilda übers Haar."
      ru: "Хильда лежит без сна, вцепившись в поручень кровати. Врач качает головой и что-то пишет в медкарте. Медсестра отсчитывает капли и уносит пузырёк. На тумбочке — коробка конфет без открытки. Стучит батарея. Уборщица, напевая, взбивает Хильде подушку и гладит её по голове."
      ro: "Hilda stă trează, cu mâinile încleștate pe marginea patului. Doctorul clatină din cap și scrie ceva în fișă. O asistentă îi numără picăturile și pleacă cu sticluța. Pe noptieră e o cutie de bomboane fără bilețel. Caloriferul bocăne. Femeia de serviciu îi potrivește perna fredonând și o mângâie pe păr."
    questions:
      - answer: no
        text:
          en: "Was Hilda faking her pain?"
          de: "Hat Hilda ihre Schmerzen nur vorgetäuscht?"
          ru: "Хильда притворялась, что ей больно?"
          ro: "Se prefăcea Hilda că are dureri?"
      - answer: yes
        text:
          en: "Was the doctor being misled?"
          de: "Wurde der Arzt getäuscht?"
          ru: "Врача вводили в заблуждение?"
          ro: "Era doctorul indus în eroare?"
      - answer: no
        text:
          en: "Was someone slowly poisoning Hilda?"
          de: "Wurde Hilda langsam vergiftet?"
          ru: "Хильду медленно травили?"
          ro: "O otrăvea cineva pe Hilda încetul cu încetul?"
  - setting: office
    caption:
      en: "The staff room, 3 days before"
      de: "Das Dienstzimmer, 3 Tage zuvor"
      ru: "Служебная комната, за 3 дня до смерти"
      ro: "Camera personalului, cu 3 zile înainte"
    objects:
      - id: boiler
        icon: water-boiler
        place: floor
        red: true
        name:
          en: "Boiler"
          de: "Gastherme"
          ru: "Газовый котёл"
          ro: "Centrala"
      - id: caretaker
        icon: account-hard-hat
        place: floor
        name:
          en: "Caretaker"
          de: "Hausmeister"
          ru: "Завхоз"
          ro: "Meșterul"
      - id: cupboard
        icon: wardrobe
        place: floor
        size: large
        name:
          en: "White cupboard"
          de: "Weißer Schrank"
          ru: "Белый шкаф"
          ro: "Dulapul alb"
      - id: toolbox
        icon: toolbox
        place: table
        name:
          en: "Toolbox"
          de: "Werkzeugkasten"
          ru: "Инструменты"
          ro: "Trusa de scule"
      - id: bell
        icon: bell
        place: high
        size: small
        name:
          en: "Call bell"
          de: "Notklingel"
          ru: "Звонок вызова"
          ro: "Soneria"
      - id: tap
        icon: faucet
        place: table
        size: small
        name:
          en: "Tap"
          de: "Wasserhahn"
          ru: "Кран"
          ro: "Robinet"
    text:
      en: "An inspection is due. The caretaker ticks off his list: seal the boiler flue, rewire the call bell, new lock for the white cupboard, stop the tap dripping. He shuts his toolbox, pleased. The cleaner stands watching him while her bucket runs over."
      de: "Eine Kontrolle steht an. Der Hausmeister hakt seine Liste ab: Abgasrohr der Gastherme abdichten, Notklingel neu verkabeln, neues Schloss für den weißen Schrank, tropfenden Wasserhahn richten. Zufrieden klappt er den Werkzeugkasten zu. Die Putzfrau steht da und starrt ihn an, während ihr Eimer überläuft."
      ru: "Скоро проверка. Завхоз ставит галочки в списке: заделать дымоход котла, сменить проводку звонка вызова, врезать новый замок в белый шкаф, починить кран. Довольный, он убирает инструменты. Уборщица застыла и смотрит на него, а вода из её ведра льётся через край."
      ro: "Se anunță un control. Meșterul bifează pe listă: de etanșat coșul centralei, de schimbat firele soneriei, broască nouă la dulapul alb, de reparat robinetul care picură. Închide mulțumit trusa de scule. Femeia de serviciu a rămas cu ochii la el, în timp ce găleata îi dă pe dinafară."
    questions:
      - answer: yes
        text:
          en: "Was the fatal repair months overdue?"
          de: "War die verhängnisvolle Reparatur seit Monaten überfällig?"
          ru: "Роковую починку надо было сделать ещё много месяцев назад?"
          ro: "Trebuia reparația fatală făcută de luni de zile?"
      - answer: yes
        text:
          en: "Did the caretaker mean well?"
          de: "Handelte der Hausmeister in guter Absicht?"
          ru: "Завхоз хотел как лучше?"
          ro: "A fost meșterul de bună-credință?"
      - answer: yes
        text:
          en: "Had a crime been going on in this room?"
          de: "Waren in diesem Raum Straftaten begangen worden?"
          ru: "В этой комнате совершались преступления?"
          ro: "Se comiseseră infracțiuni în această încăpere?"
  - setting: office
    night: true
    caption:
      en: "The staff room, the night before"
      de: "Das Dienstzimmer, in der Nacht zuvor"
      ru: "Служебная комната, ночь накануне"
      ro: "Camera personalului, cu o noapte înainte"
    objects:
      - id: boiler
        icon: water-boiler
        place: floor
        name:
          en: "Boiler"
          de: "Gastherme"
          ru: "Газовый котёл"
          ro: "Centrala"
      - id: cleaner
        icon: human-female
        place: floor
        red: true
        name:
          en: "Cleaner"
          de: "Putzfrau"
          ru: "Уборщица"
          ro: "Femeia de serviciu"
      - id: cupboard
        icon: wardrobe
        place: floor
        size: large
        name:
          en: "White cupboard"
          de: "Weißer Schrank"
          ru: "Белый шкаф"
          ro: "Dulapul alb"
      - id: trolley
        icon: cart
        place: floor
        name:
          en: "Her trolley"
          de: "Ihr Putzwagen"
          ru: "Её тележка"
          ro: "Căruciorul ei"
      - id: phone
        icon: deskphone
        place: table
        name:
          en: "Telephone"
          de: "Telefon"
          ru: "Телефон"
          ro: "Telefon"
      - id: clock
        icon: clock
        place: high
        size: small
        name:
          en: "Clock"
          de: "Uhr"
          ru: "Часы"
          ro: "Ceas"
    text:
      en: "Three in the morning. The boiler hums. The cleaner is sweating and shivering, and a bent hairpin lies between her trolley and the cupboard. She counts days on the calendar, gasps, and counts again. She picks up the phone, dials half of the doctor's number and hangs up."
      de: "Drei Uhr nachts. Die Gastherme brummt. Die Putzfrau schwitzt und zittert, zwischen ihrem Putzwagen und dem Schrank liegt eine verbogene Haarnadel. Sie zählt am Kalender die Tage ab, erschrickt und zählt noch einmal. Sie greift zum Telefon, wählt die Nummer des Arztes zur Hälfte und legt wieder auf."
      ru: "Три часа ночи. Гудит котёл. Уборщица вся в поту, её знобит. Между её тележкой и шкафом валяется погнутая шпилька. Она считает дни по календарю, ахает и пересчитывает. Снимает трубку, набирает половину номера врача — и кладёт трубку."
      ro: "Trei noaptea. Centrala bâzâie. Femeia de serviciu transpiră și tremură, iar între căruciorul ei și dulap zace o agrafă îndoită. Numără zilele în calendar, tresare și le mai numără o dată. Ridică receptorul, formează pe jumătate numărul doctorului și închide."
    questions:
      - answer: no
        text:
          en: "Did the cleaner want Hilda dead?"
          de: "Wollte die Putzfrau Hildas Tod?"
          ru: "Уборщица желала Хильде смерти?"
          ro: "Îi dorea femeia de serviciu moartea Hildei?"
      - answer: no
        text:
          en: "Was the cleaner secretly making money on the side?"
          de: "Verdiente sich die Putzfrau heimlich Geld dazu?"
          ru: "Уборщица тайком на чём-то зарабатывала?"
          ro: "Câștiga femeia de serviciu bani pe ascuns?"
      - answer: no
        text:
          en: "Did the cleaner get what she came for that night?"
          de: "Bekam die Putzfrau in dieser Nacht, was sie wollte?"
          ru: "Уборщица получила в ту ночь то, за чем пришла?"
          ro: "A obținut femeia de serviciu ce căuta în noaptea aceea?"
  - setting: bedroom
    caption:
      en: "Hilda's room, the morning after"
      de: "Hildas Zimmer, am Morgen danach"
      ru: "Комната Хильды, наутро после смерти"
      ro: "Camera Hildei, în dimineața de după"
    objects:
      - id: hilda
        icon: bed
        place: floor
        size: large
        name:
          en: "Hilda in bed"
          de: "Hilda im Bett"
          ru: "Хильда в постели"
          ro: "Hilda în pat"
      - id: doctor
        icon: doctor
        place: floor
        name:
          en: "Doctor"
          de: "Arzt"
          ru: "Врач"
          ro: "Doctorul"
      - id: bin
        icon: trash-can
        place: floor
        size: small
        name:
          en: "Waste bin"
          de: "Abfalleimer"
          ru: "Мусорное ведро"
          ro: "Coș de gunoi"
      - id: drops
        icon: bottle-tonic-plus
        place: table
        red: true
        name:
          en: "Drops"
          de: "Tropfen"
          ru: "Капли"
          ro: "Picături"
      - id: chart
        icon: clipboard-text
        place: high
        name:
          en: "Chart"
          de: "Krankenblatt"
          ru: "Медкарта"
          ro: "Fișa medicală"
      - id: bell
        icon: bell
        place: high
        size: small
        name:
          en: "Call bell"
          de: "Notklingel"
          ru: "Звонок вызова"
          ro: "Soneria"
    text:
      en: "Hilda lies still, her face relaxed for the first time in a year. The call bell hangs within reach. The doctor checks the chart against her drops, a bottle opened last night. Then he fishes the old bottle out of the bin. The labels are identical. He tastes a little from each and turns pale."
      de: "Hilda liegt reglos da, zum ersten Mal seit einem Jahr mit entspanntem Gesicht. Die Notklingel hängt in Reichweite. Der Arzt vergleicht das Krankenblatt mit ihren Tropfen, das Fläschchen wurde gestern Abend angebrochen. Dann fischt er das alte aus dem Abfalleimer. Die Etiketten sind gleich. Er kostet aus beiden und wird blass."
      ru: "Хильда лежит неподвижно, и впервые за год лицо у неё спокойное. До звонка вызова рукой подать. Врач сверяет медкарту с каплями: этот пузырёк открыли вчера вечером. Потом выуживает из мусорного ведра старый. Этикетки одинаковые. Он пробует на язык из обоих и бледнеет."
      ro: "Hilda zace nemișcată, cu chipul destins pentru prima oară într-un an. Soneria îi e la îndemână. Doctorul compară fișa cu picăturile: sticluța a fost începută aseară. Apoi o pescuiește pe cea veche din coșul de gunoi. Etichetele sunt identice. Gustă din amândouă și pălește."
    questions:
      - answer: yes
        text:
          en: "On her last evening, did Hilda get exactly what the doctor had prescribed?"
          de: "Bekam Hilda am letzten Abend genau das, was der Arzt verordnet hatte?"
          ru: "В последний вечер Хильде дали ровно то, что прописал врач?"
          ro: "În ultima seară, a primit Hilda exact ce îi prescrisese doctorul?"
      - answer: no
        text:
          en: "Had the pharmacy made a mistake?"
          de: "Hatte die Apotheke einen Fehler gemacht?"
          ru: "В аптеке что-то перепутали?"
          ro: "Făcuse farmacia vreo greșeală?"
      - answer: no
        text:
          en: "Did Hilda try to call for help?"
          de: "Hat Hilda versucht, Hilfe zu rufen?"
          ru: "Хильда пыталась позвать на помощь?"
          ro: "A încercat Hilda să ceară ajutor?"
hints:
  - object: chart
    text:
      en: "One number has been crossed out five times this year, each time for a higher one. Beside it, always the same note: 'No effect.'"
      de: "Eine Zahl wurde dieses Jahr fünfmal durchgestrichen und jedes Mal durch eine höhere ersetzt. Daneben immer derselbe Vermerk: „Keine Wirkung.“"
      ru: "Одно число за этот год зачёркивали пять раз и каждый раз писали новое, побольше. Рядом всегда одна и та же пометка: «Без эффекта»."
      ro: "Un număr a fost tăiat de cinci ori anul acesta și înlocuit de fiecare dată cu unul mai mare. Alături, mereu aceeași notă: „Fără efect.”"
  - object: cupboard
    text:
      en: "It holds the residents' medicines. Until this week, a firm tug would open it. Only the nurses have the new key."
      de: "Hier stehen die Medikamente der Bewohner. Bis zu dieser Woche ging er mit einem kräftigen Ruck auf. Den neuen Schlüssel haben nur die Pflegerinnen."
      ru: "В нём хранят лекарства жильцов. До этой недели он открывался, стоило дёрнуть посильнее. Новый ключ есть только у медсестёр."
      ro: "Aici se țin medicamentele bătrânilor. Până săptămâna asta se deschidea dacă trăgeai mai tare. Cheia nouă o au doar asistentele."
  - object: chocolates
    text:
      en: "Someone has bitten into every one of them and put the marzipan ones back."
      de: "Jemand hat jede einzelne angebissen und die mit Marzipan zurückgelegt."
      ru: "Кто-то надкусил все до одной, а те, что с марципаном, положил обратно."
      ro: "Cineva a mușcat din fiecare și le-a pus la loc pe cele cu marțipan."
  - object: trolley
    text:
      en: "Under the dusters are a tiny funnel and a jug of tap water. Neither has ever been used for cleaning."
      de: "Unter den Staubtüchern stecken ein winziger Trichter und ein Kännchen Leitungswasser. Zum Putzen wurde beides nie benutzt."
      ru: "Под тряпками спрятаны крошечная воронка и кувшинчик с водой из-под крана. Для уборки ими не пользовались ни разу."
      ro: "Sub cârpe sunt o pâlnie minusculă și o cană cu apă de la robinet. Niciuna n-a fost folosită vreodată la curățenie."
solution:
  en: "The lock on the medicine cupboard had been broken for a year. The cleaner, an addict, stole Hilda's pain drops for her own use and topped up each bottle with water. Hilda's pain never eased, so the unsuspecting doctor raised her dose again and again, until only the theft was keeping her alive. Then the caretaker innocently fitted a new lock. When the last watered bottle ran out, the nurse opened a fresh one, correctly supplied by the pharmacy, and gave exactly what was prescribed. For the first time it was full strength. Hilda died of an overdose without waking. The cleaner was fond of her and saw it coming. She had tried in vain to pick the lock, but a warning would have been a confession, so she said nothing."
  de: "Das Schloss am Medikamentenschrank war seit einem Jahr kaputt. Die Putzfrau war süchtig, stahl Hildas Schmerztropfen für sich selbst und füllte jedes Fläschchen mit Wasser auf. Hildas Schmerzen ließen nie nach, also erhöhte der ahnungslose Arzt wieder und wieder die Dosis, bis nur noch der Diebstahl sie am Leben hielt. Dann baute der Hausmeister arglos ein neues Schloss ein. Als das letzte verwässerte Fläschchen leer war, öffnete die Pflegerin ein frisches, von der Apotheke korrekt geliefert, und gab genau die verordnete Menge. Zum ersten Mal unverdünnt. Hilda starb im Schlaf an einer Überdosis. Die Putzfrau hatte sie gern und sah es kommen. Vergeblich hatte sie versucht, das Schloss zu knacken. Doch eine Warnung wäre ein Geständnis gewesen, also schwieg sie."
  ru: "Замок на шкафу с лекарствами был сломан целый год. Уборщица, наркоманка, отливала себе обезболивающие капли Хильды и доливала каждый пузырёк водой. Боль не отступала, и ничего не подозревавший врач снова и снова повышал дозу, пока не вышло так, что Хильда жива только благодаря воровству. И тут завхоз без всякого умысла врезал новый замок. Когда последний разбавленный пузырёк кончился, медсестра открыла свежий, из аптеки, где всё сделали правильно, и дала ровно столько, сколько прописано. Впервые капли были неразбавленными. Хильда умерла во сне от передозировки. Уборщица была к ней привязана и понимала, к чему идёт. Она пыталась вскрыть замок, но не смогла. А предупредить — значило признаться, и она промолчала."
  ro: "Broasca dulapului cu medicamente era stricată de un an. Femeia de serviciu, dependentă, fura pentru ea din picăturile calmante ale Hildei și umplea fiecare sticluță la loc cu apă. Durerile nu cedau, așa că doctorul, fără să bănuiască ceva, a tot mărit doza, până când doar furtul o mai ținea pe Hilda în viață. Apoi meșterul a pus, fără niciun gând rău, o broască nouă. Când s-a terminat ultima sticluță îndoită cu apă, asistenta a desfăcut una nouă, livrată corect de farmacie, și i-a dat exact cât era prescris. Pentru prima oară, picături nediluate. Hilda a murit în somn, de supradoză. Femeia de serviciu ținea la ea și știa ce urmează. Încercase degeaba să forțeze broasca. Dar un avertisment ar fi fost o mărturisire, așa că a tăcut."
details:
  - id: cleaner-stole
    points: 3
    text:
      en: "The cleaner had been stealing Hilda's painkiller."
      de: "Die Putzfrau hatte Hildas Schmerzmittel gestohlen."
      ru: "Уборщица воровала обезболивающее Хильды."
      ro: "Femeia de serviciu fura din calmantul Hildei."
  - id: watered-down
    points: 3
    text:
      en: "The medicine had been diluted with water."
      de: "Das Medikament war mit Wasser verdünnt worden."
      ru: "Лекарство разбавляли водой."
      ro: "Medicamentul fusese diluat cu apă."
  - id: dose-raised
    points: 5
    text:
      en: "The doctor kept raising the dose because it did not work."
      de: "Der Arzt erhöhte immer wieder die Dosis, weil sie nicht wirkte."
      ru: "Врач всё повышал дозу, потому что лекарство не действовало."
      ro: "Doctorul a tot mărit doza, fiindcă nu-și făcea efectul."
  - id: new-lock
    points: 2
    text:
      en: "The new lock kept the thief out of the medicine cupboard."
      de: "Wegen des neuen Schlosses kam die Diebin nicht mehr an den Medikamentenschrank."
      ru: "Из-за нового замка воровка больше не могла залезть в шкаф с лекарствами."
      ro: "Din cauza broaștei noi, hoața n-a mai putut umbla în dulapul cu medicamente."
  - id: full-strength
    points: 5
    text:
      en: "Hilda died of an overdose when she got the drops at full strength."
      de: "Hilda starb an einer Überdosis, als sie die Tropfen unverdünnt bekam."
      ru: "Хильда умерла от передозировки, получив неразбавленные капли."
      ro: "Hilda a murit de supradoză când a primit picăturile nediluate."
  - id: no-warning
    points: 2
    text:
      en: "The cleaner saw the danger but warned nobody."
      de: "Die Putzfrau erkannte die Gefahr, warnte aber niemanden."
      ru: "Уборщица понимала, чем это грозит, но никого не предупредила."
      ro: "Femeia de serviciu a înțeles pericolul, dar n-a avertizat pe nimeni."
