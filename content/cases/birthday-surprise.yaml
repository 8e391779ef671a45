id: birthday-surprise
title:
  en: "Birthday Surprise"
  de: "Die Geburtstagsüberraschung"
  ru: "Сюрприз к юбилею"
  ro: "Surpriză aniversară"
riddle:
  en: "For his 70th birthday, a museum surprises a painter with a picture of a sleeping dog. Millions have stood in front of it, and not one has seen it. That night he is arrested for killing a man."
  de: "Zum 70. Geburtstag überrascht ein Museum einen Maler mit dem Bild eines schlafenden Hundes. Millionen haben davorgestanden, und keiner hat es gesehen. Noch am selben Abend wird der Maler verhaftet: Er hat einen Menschen getötet."
  ru: "На 70-летие музей преподносит художнику сюрприз — изображение спящей собаки. Перед ним стояли миллионы людей, но никто из них его не видел. В тот же вечер художника арестовывают: на его совести гибель человека."
  ro: "La 70 de ani, un pictor primește de la un muzeu o surpriză: imaginea unui câine adormit. Milioane de oameni au stat în fața ei și niciunul n-a văzut-o. În aceeași seară, pictorul e arestat pentru că a omorât un om."
scenes:
  - setting: hall
    caption:
      en: "The museum, a month before"
      de: "Das Museum, einen Monat zuvor"
      ru: "Музей, за месяц до юбилея"
      ro: "Muzeul, cu o lună înainte"
    objects:
      - id: painter
        icon: human-male
        place: floor
        name:
          en: "Painter"
          de: "Maler"
          ru: "Художник"
          ro: "Pictorul"
      - id: bench
        icon: bench
        place: floor
        name:
          en: "Bench"
          de: "Bank"
          ru: "Скамья"
          ro: "Bancă"
      - id: flowers
        icon: flower-tulip
        place: table
        size: small
        name:
          en: "Flowers"
          de: "Blumen"
          ru: "Цветы"
          ro: "Flori"
      - id: plaque
        icon: card-text
        place: high
        size: small
        name:
          en: "Plaque"
          de: "Gedenktafel"
          ru: "Памятная доска"
          ro: "Placă memorială"
      - id: black
        icon: square
        place: high
        size: large
        red: true
        name:
          en: "'Grief No. 1'"
          de: "„Trauer Nr. 1“"
          ru: "«Скорбь № 1»"
          ro: "„Doliu nr. 1”"
      - id: frame
        icon: image-frame
        place: high
        name:
          en: "Empty frame"
          de: "Leerer Rahmen"
          ru: "Пустая рама"
          ro: "Ramă goală"
    text:
      en: "Twelve thickly painted black canvases: 'Grief', the series that made the painter famous. An empty frame recalls his twelve early works, lost on one terrible night in 2004. Visitors leave flowers under a plaque. The painter, on a bench, shouts at a tourist who leans in too close."
      de: "Zwölf dick bemalte schwarze Leinwände: „Trauer“, die Serie, die den Maler berühmt gemacht hat. Ein leerer Rahmen erinnert an seine zwölf frühen Werke, verloren in einer Schreckensnacht des Jahres 2004. Besucher legen Blumen unter eine Gedenktafel. Von einer Bank aus schnauzt der Maler einen Touristen an, der zu nah herangeht."
      ru: "Двенадцать холстов, густо покрытых чёрной краской: серия «Скорбь», прославившая художника. Пустая рама напоминает о двенадцати ранних работах, утраченных в страшную ночь 2004 года. Посетители кладут цветы к памятной доске. Художник со скамьи рявкает на туриста, который наклонился слишком близко."
      ro: "Douăsprezece pânze negre, cu vopsea groasă: „Doliu”, seria care l-a făcut celebru pe pictor. O ramă goală amintește de cele douăsprezece lucrări timpurii, pierdute într-o noapte cumplită din 2004. Vizitatorii lasă flori sub o placă memorială. De pe o bancă, pictorul se răstește la un turist care se apropie prea mult."
    questions:
      - answer: yes
        text:
          en: "Did the victim die many years ago?"
          de: "Starb das Opfer vor vielen Jahren?"
          ru: "Жертва погибла много лет назад?"
          ro: "A murit victima cu mulți ani în urmă?"
      - answer: yes
        text:
          en: "Did the painter gain from that terrible night?"
          de: "Hat der Maler von jener Schreckensnacht profitiert?"
          ru: "Та страшная ночь принесла художнику выгоду?"
          ro: "A avut pictorul de câștigat de pe urma acelei nopți cumplite?"
      - answer: yes
        text:
          en: "Is the picture of the dog in this room?"
          de: "Befindet sich das Bild des Hundes in diesem Saal?"
          ru: "Изображение собаки находится в этом зале?"
          ro: "Se află imaginea câinelui în sala asta?"
  - setting: street
    night: true
    caption:
      en: "Outside his studio, 2004"
      de: "Vor seinem Atelier, 2004"
      ru: "У его мастерской, 2004 год"
      ro: "În fața atelierului său, 2004"
    objects:
      - id: studio
        icon: warehouse
        place: floor
        size: large
        name:
          en: "Studio"
          de: "Atelier"
          ru: "Мастерская"
          ro: "Atelier"
      - id: engine
        icon: fire-truck
        place: floor
        name:
          en: "Fire engine"
          de: "Feuerwehrauto"
          ru: "Пожарная машина"
          ro: "Mașină de pompieri"
      - id: painter
        icon: human-male
        place: floor
        name:
          en: "Painter"
          de: "Maler"
          ru: "Художник"
          ro: "Pictorul"
      - id: van
        icon: van-utility
        place: floor
        name:
          en: "His van"
          de: "Sein Lieferwagen"
          ru: "Его фургон"
          ro: "Duba lui"
      - id: flames
        icon: fire
        place: high
        size: large
        red: true
        name:
          en: "Flames"
          de: "Flammen"
          ru: "Пламя"
          ro: "Flăcări"
    text:
      en: "The studio is in flames. The painter sobs for the cameras: 'Everything I ever painted!' His van stands two streets away, its windows covered. Police hold his assistant, sacked last week. Then firemen carry out the caretaker, and the painter stops sobbing: 'But it's his night off!'"
      de: "Das Atelier steht in Flammen. Der Maler schluchzt in die Kameras: „Alles, was ich je gemalt habe!“ Sein Lieferwagen parkt zwei Straßen weiter, die Fenster verhängt. Die Polizei hält seinen Assistenten fest, letzte Woche gefeuert. Dann tragen Feuerwehrleute den Hausmeister heraus, und das Schluchzen bricht ab: „Aber der hat doch heute frei!“"
      ru: "Мастерская в огне. Художник рыдает перед камерами: «Всё, что я написал за жизнь!» Его фургон с завешенными окнами стоит через две улицы. Полиция задержала помощника, уволенного неделю назад. Тут пожарные выносят сторожа, и рыдания обрываются: «Но у него же сегодня выходной!»"
      ro: "Atelierul e în flăcări. Pictorul hohotește în fața camerelor: „Tot ce-am pictat vreodată!” Duba lui stă la două străzi distanță, cu geamurile acoperite. Poliția îl reține pe asistent, concediat săptămâna trecută. Apoi pompierii îl scot pe paznic, iar pictorul se oprește din plâns: „Dar azi avea liber!”"
    questions:
      - answer: no
        text:
          en: "Did the assistant have a hand in the fire?"
          de: "Hatte der Assistent beim Brand die Hand im Spiel?"
          ru: "Помощник причастен к пожару?"
          ro: "A avut asistentul vreun amestec în incendiu?"
      - answer: yes
        text:
          en: "Was the painter's shock about the caretaker real?"
          de: "War der Schreck des Malers über den Hausmeister echt?"
          ru: "Художник искренне ужаснулся, увидев сторожа?"
          ro: "A fost sinceră spaima pictorului când l-a văzut pe paznic?"
      - answer: no
        text:
          en: "Had the caretaker been blackmailing someone?"
          de: "Hatte der Hausmeister jemanden erpresst?"
          ru: "Сторож кого-то шантажировал?"
          ro: "Șantaja paznicul pe cineva?"
  - setting: workshop
    night: true
    caption:
      en: "Museum basement, a week before"
      de: "Museumskeller, eine Woche vor der Feier"
      ru: "Подвал музея, за неделю до юбилея"
      ro: "Subsolul muzeului, cu o săptămână înainte"
    objects:
      - id: restorer
        icon: human-female
        place: floor
        name:
          en: "Restorer"
          de: "Restauratorin"
          ru: "Реставратор"
          ro: "Restauratoarea"
      - id: machine
        icon: printer-3d
        place: floor
        size: large
        name:
          en: "Borrowed machine"
          de: "Geliehenes Gerät"
          ru: "Одолженный аппарат"
          ro: "Aparat împrumutat"
      - id: solvent
        icon: bottle-tonic
        place: table
        size: small
        name:
          en: "Solvent"
          de: "Lösungsmittel"
          ru: "Растворитель"
          ro: "Solvent"
      - id: catalogue
        icon: book-open-page-variant
        place: table
        name:
          en: "Old catalogue"
          de: "Alter Katalog"
          ru: "Старый каталог"
          ro: "Catalog vechi"
      - id: black
        icon: square
        place: high
        red: true
        name:
          en: "'Grief No. 1'"
          de: "„Trauer Nr. 1“"
          ru: "«Скорбь № 1»"
          ro: "„Doliu nr. 1”"
    text:
      en: "The museum's new restorer, an ardent fan of the painter, has brought 'Grief No. 1' down in secret. The solvent stays shut. She puts on a very heavy apron, starts a borrowed machine and steps behind a screen. Then she gasps, prints something out and ties a ribbon round it. An old catalogue lies unopened."
      de: "Die neue Restauratorin, eine glühende Verehrerin des Malers, hat „Trauer Nr. 1“ heimlich heruntergeholt. Das Lösungsmittel bleibt zu. Sie legt eine sehr schwere Schürze an, startet ein geliehenes Gerät und tritt hinter eine Schutzwand. Dann schnappt sie nach Luft, druckt etwas aus und bindet eine Schleife darum. Ein alter Katalog liegt ungeöffnet da."
      ru: "Новый реставратор музея, горячая поклонница художника, тайком принесла сюда «Скорбь № 1». Растворитель остаётся закрытым. Она надевает очень тяжёлый фартук, включает одолженный аппарат и уходит за ширму. Потом ахает, что-то распечатывает и перевязывает ленточкой. Старый каталог так и лежит нераскрытым."
      ro: "Noua restauratoare, mare admiratoare a pictorului, a coborât în secret aici „Doliu nr. 1”. Solventul rămâne închis. Își pune un șorț foarte greu, pornește un aparat împrumutat și trece după un paravan. Apoi i se taie răsuflarea, tipărește ceva și îl leagă cu o fundă. Un catalog vechi zace nedeschis."
    questions:
      - answer: no
        text:
          en: "Did the restorer set out to expose the painter?"
          de: "Wollte die Restauratorin den Maler entlarven?"
          ru: "Реставратор хотела разоблачить художника?"
          ro: "Voia restauratoarea să-l demaște pe pictor?"
      - answer: no
        text:
          en: "Did she remove any paint?"
          de: "Hat sie Farbe abgetragen?"
          ru: "Она снимала краску с холста?"
          ro: "A îndepărtat ea vopsea de pe pânză?"
      - answer: no
        text:
          en: "Was the dog painted by a different artist?"
          de: "Hat ein anderer Künstler den Hund gemalt?"
          ru: "Собаку написал другой художник?"
          ro: "A fost câinele pictat de un alt artist?"
  - setting: stage
    night: true
    caption:
      en: "The birthday gala"
      de: "Die Geburtstagsgala"
      ru: "Юбилейный вечер"
      ro: "Gala aniversară"
    objects:
      - id: painter
        icon: human-male
        place: floor
        name:
          en: "Painter"
          de: "Maler"
          ru: "Художник"
          ro: "Pictorul"
      - id: restorer
        icon: human-female
        place: floor
        name:
          en: "Restorer"
          de: "Restauratorin"
          ru: "Реставратор"
          ro: "Restauratoarea"
      - id: cake
        icon: cake-variant
        place: table
        name:
          en: "Cake"
          de: "Torte"
          ru: "Торт"
          ro: "Tort"
      - id: glass
        icon: glass-flute
        place: table
        size: small
        turn: 90
        name:
          en: "Dropped glass"
          de: "Umgekipptes Glas"
          ru: "Упавший бокал"
          ro: "Pahar scăpat"
      - id: dog
        icon: dog-side
        place: high
        size: large
        red: true
        name:
          en: "Dog picture"
          de: "Hundebild"
          ru: "Изображение собаки"
          ro: "Imaginea câinelui"
    text:
      en: "The cake is cut and a curtain falls: a sleeping dog, in ghostly greys, with a row of white nails round the edge. 'And we have eleven more to look at!' beams the restorer. The painter drops his glass. An old man from an insurance firm murmurs, 'I paid for that dog,' and gets out his phone."
      de: "Die Torte wird angeschnitten, ein Vorhang fällt: ein schlafender Hund in geisterhaftem Grau, am Rand eine Reihe weißer Nägel. „Und elf schauen wir uns noch an!“, strahlt die Restauratorin. Dem Maler fällt das Glas aus der Hand. Ein alter Herr von einer Versicherung murmelt: „Für diesen Hund habe ich gezahlt“, und zückt sein Handy."
      ru: "Торт разрезан, падает занавес: спящая собака в призрачно-серых тонах, по краю — ряд белых гвоздиков. «А нам предстоит посмотреть ещё одиннадцать!» — сияет реставратор. Художник роняет бокал. Старик из страховой компании бормочет: «За эту собаку я заплатил» — и достаёт телефон."
      ro: "Se taie tortul și cade o cortină: un câine adormit, în griuri fantomatice, cu un șir de cuie albe pe margine. „Și mai avem de văzut încă unsprezece!”, radiază restauratoarea. Pictorul scapă paharul. Un bătrân de la o firmă de asigurări murmură: „Pentru câinele ăsta am plătit eu” și scoate telefonul."
    questions:
      - answer: no
        text:
          en: "Was the dog painted after the fire?"
          de: "Wurde der Hund nach dem Brand gemalt?"
          ru: "Собака была написана после пожара?"
          ro: "A fost câinele pictat după incendiu?"
      - answer: no
        text:
          en: "Had someone stolen the picture from the painter?"
          de: "Hatte jemand dem Maler das Bild gestohlen?"
          ru: "Эту работу у художника украли?"
          ro: "Îi furase cineva pictorului tabloul?"
      - answer: yes
        text:
          en: "Do the other black canvases hold a secret too?"
          de: "Bergen auch die anderen schwarzen Leinwände ein Geheimnis?"
          ru: "Остальные чёрные холсты тоже хранят тайну?"
          ro: "Au și celelalte pânze negre un secret?"
hints:
  - object: cake
    text:
      en: "Black icing on black sponge, in the style of the master. Three hundred guests now have black teeth."
      de: "Schwarze Glasur auf schwarzem Biskuit, ganz im Stil des Meisters. Dreihundert Gäste haben jetzt schwarze Zähne."
      ru: "Чёрная глазурь на чёрном бисквите, в манере мастера. Теперь у трёхсот гостей чёрные зубы."
      ro: "Glazură neagră pe blat negru, în stilul maestrului. Trei sute de invitați au acum dinții negri."
  - object: catalogue
    text:
      en: "Page 9: 'Sleeping Dog, 90 by 120 cm. Destroyed by fire in 2004. Insured for 80,000.' All twelve lost works were the same sizes as the twelve black ones."
      de: "Seite 9: „Schlafender Hund, 90 × 120 cm. 2004 verbrannt. Versichert mit 80.000.“ Die zwölf verlorenen Werke hatten genau dieselben Maße wie die zwölf schwarzen."
      ru: "Страница 9: «Спящая собака, 90 × 120 см. Сгорела в 2004 году. Застрахована на 80 000». Все двенадцать утраченных работ были тех же размеров, что и двенадцать чёрных."
      ro: "Pagina 9: „Câine adormit, 90 × 120 cm. Ars în 2004. Asigurat pentru 80.000.” Cele douăsprezece lucrări pierdute aveau exact dimensiunile celor douăsprezece negre."
  - object: machine
    text:
      en: "On loan from the hospital, where it usually looks for broken bones."
      de: "Eine Leihgabe des Krankenhauses, wo es sonst nach Knochenbrüchen sucht."
      ru: "Взят на время в больнице, где обычно ищет переломы."
      ro: "Împrumutat de la spital, unde de obicei caută oase rupte."
  - object: van
    text:
      en: "The painter loaded it himself that afternoon with twelve flat parcels. Weeks later, hearing that investigators would search his home, he bought a lot of black paint."
      de: "Der Maler hat ihn am Nachmittag eigenhändig mit zwölf flachen Paketen beladen. Als er Wochen später hörte, dass Ermittler sein Haus durchsuchen wollten, kaufte er sehr viel schwarze Farbe."
      ru: "В тот день художник сам погрузил в него двенадцать плоских свёртков. Через несколько недель, узнав, что к нему придут с обыском, он накупил чёрной краски."
      ro: "În după-amiaza aceea, pictorul a încărcat-o singur cu douăsprezece pachete plate. După câteva săptămâni, auzind că anchetatorii îi vor percheziționa casa, a cumpărat multă vopsea neagră."
solution:
  en: "In 2004 the painter, broke and unknown, set fire to his own studio for the insurance money. He acted alone, and first drove his twelve pictures to safety: he could not bear to see them burn. He did not know that the caretaker, a harmless man, had stayed in on his night off. The caretaker died, the innocent assistant was blamed, and everyone pitied the painter. Fearing a search, he covered all twelve pictures in black paint. As 'Grief', they made him famous. Twenty years on, an admiring restorer X-rayed one, found a dog under the black and made it his birthday surprise. She had no idea what it meant. But the insurer knew that 'Sleeping Dog': he had paid for it as burnt. Only a man who expected the fire could have saved it."
  de: "2004 zündete der Maler, pleite und unbekannt, sein eigenes Atelier an, um die Versicherung zu kassieren. Er handelte allein und brachte vorher seine zwölf Bilder in Sicherheit: Sie brennen zu sehen, ertrug er nicht. Dass der harmlose Hausmeister an seinem freien Abend im Haus geblieben war, wusste er nicht. Der Hausmeister starb, der unschuldige Assistent wurde beschuldigt, und alle bedauerten den Maler. Aus Angst vor einer Durchsuchung übermalte er alle zwölf Bilder schwarz. Als „Trauer“ machten sie ihn berühmt. Zwanzig Jahre später röntgte die Restauratorin eines davon, fand unter dem Schwarz einen Hund und machte daraus arglos eine Geburtstagsüberraschung. Doch der Herr von der Versicherung kannte den „Schlafenden Hund“: Er hatte ihn als verbrannt bezahlt. Retten konnte ihn nur, wer mit dem Feuer gerechnet hatte."
  ru: "В 2004 году художник, нищий и безвестный, поджёг свою мастерскую ради страховки. Действовал он один, а двенадцать своих картин заранее вывез: сжечь их рука не поднялась. Он не знал, что безобидный сторож в свой выходной остался ночевать в здании. Сторож погиб, обвинили невиновного помощника, а художника все жалели. Боясь обыска, он закрасил все двенадцать картин чёрным. Под названием «Скорбь» они его и прославили. Двадцать лет спустя восторженная поклонница-реставратор просветила один холст рентгеном, нашла под чёрным собаку и, ничего не подозревая, приготовила сюрприз к юбилею. Но страховщик узнал «Спящую собаку»: он заплатил за неё как за сгоревшую. Спасти её мог только тот, кто ждал пожара."
  ro: "În 2004, pictorul, lefter și necunoscut, și-a incendiat atelierul pentru banii de asigurare. A lucrat singur și și-a pus mai întâi la adăpost cele douăsprezece tablouri: nu se îndura să le vadă arzând. Nu știa că paznicul, un om pașnic, rămăsese înăuntru în seara lui liberă. Paznicul a murit, vina a căzut pe asistentul nevinovat, iar pe pictor l-a compătimit toată lumea. De frica unei percheziții, a acoperit toate tablourile cu negru. Sub numele „Doliu”, l-au făcut celebru. După douăzeci de ani, restauratoarea a radiografiat unul, a găsit un câine sub negru și, fără să bănuiască nimic, a făcut din el surpriza aniversară. Dar omul de la asigurări cunoștea „Câinele adormit”: îl plătise ca ars. Numai cine se aștepta la incendiu l-ar fi putut salva."
details:
  - id: set-fire
    points: 5
    text:
      en: "The painter set fire to his own studio."
      de: "Der Maler hat sein eigenes Atelier angezündet."
      ru: "Художник сам поджёг свою мастерскую."
      ro: "Pictorul și-a incendiat singur atelierul."
  - id: insurance
    points: 3
    text:
      en: "He did it for the insurance money."
      de: "Er tat es wegen des Versicherungsgeldes."
      ru: "Он сделал это ради страховки."
      ro: "A făcut-o pentru banii de asigurare."
  - id: caretaker-died
    points: 2
    text:
      en: "The caretaker died in the fire by accident."
      de: "Der Hausmeister starb im Feuer, ohne dass es jemand wollte."
      ru: "Сторож погиб в пожаре случайно."
      ro: "Paznicul a murit în incendiu din întâmplare."
  - id: saved-pictures
    points: 3
    text:
      en: "The pictures never burned: he had taken them out beforehand."
      de: "Die Bilder sind nie verbrannt: Er hatte sie vorher weggebracht."
      ru: "Картины не сгорели: он заранее их вывез."
      ro: "Tablourile n-au ars: le scosese dinainte."
  - id: painted-over
    points: 5
    text:
      en: "He had painted over the old pictures: the dog was under the black paint."
      de: "Er hatte die alten Bilder übermalt: Der Hund steckte unter der schwarzen Farbe."
      ru: "Он закрасил старые картины: собака была под чёрной краской."
      ro: "Pictase peste tablourile vechi: câinele era sub vopseaua neagră."
  - id: x-ray
    points: 2
    text:
      en: "The restorer found the dog with an X-ray."
      de: "Die Restauratorin entdeckte den Hund beim Röntgen."
      ru: "Реставратор нашла собаку с помощью рентгена."
      ro: "Restauratoarea a găsit câinele cu raze X."
