cards:
  - id: fridge-elder
    colour: black
    shots: 1
    text:
      en: "Who is the oldest resident of your fridge, when did it move in, and why can't you bring yourself to evict it?"
      de: "Wer ist der älteste Bewohner deines Kühlschranks, wann ist er eingezogen, und warum bringst du es nicht übers Herz, ihm zu kündigen?"
      ru: "Кто старожил твоего холодильника, когда он туда заселился и почему у тебя рука не поднимается его выписать?"
      ro: "Cine e cel mai vechi locatar al frigiderului tău, când s-a mutat acolo și de ce nu te lasă inima să-l evacuezi?"

  - id: bicycle-from-memory
    colour: black
    shots: 1
    group: true
    text:
      en: "Everyone else: draw a bicycle from memory in 30 seconds, chain included, and show it. Whoever drew this card picks the one that might actually move."
      de: "Alle anderen: Zeichnet in 30 Sekunden ein Fahrrad aus dem Kopf, samt Kette, und zeigt es her. Wer die Karte gezogen hat, entscheidet, welches durch den TÜV kommt."
      ru: "Все остальные: за 30 секунд нарисуйте по памяти велосипед, обязательно с цепью, и покажите. Человек с этой картой выбирает, какой из них хотя бы теоретически поедет."
      ro: "Toți ceilalți: desenați din memorie o bicicletă în 30 de secunde, cu tot cu lanț, și arătați-o. Cine a tras cartea o alege pe cea care ar putea, teoretic, să meargă."

  - id: not-a-witch
    colour: black
    shots: 2
    text:
      en: "It is 1540 and the villagers have found your gadget. {other} says which one. Explain in three sentences why it is not witchcraft. The village votes."
      de: "Wir schreiben das Jahr 1540, und das Dorf hat ein Gerät bei dir gefunden. {other} sagt, welches. Erkläre in drei Sätzen, warum das keine Hexerei ist. Das Dorf stimmt ab."
      ru: "На дворе 1540 год, и односельчане нашли у тебя гаджет. Какой — решает {other}. Объясни в трёх предложениях, почему это не колдовство. Деревня голосует."
      ro: "E anul 1540 și sătenii ți-au găsit un aparat în traistă. {other} spune care. Explică în trei propoziții de ce nu e lucrul dracului. Satul votează."

  - id: honest-scissors
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Rock, paper, scissors, best of three. Your opponent is {other}. Before each throw you must announce what you will play. Lying is allowed. So, more cruelly, is the truth."
      de: "Schere, Stein, Papier, drei Runden. Gegen dich spielt {other}. Vor jeder Runde musst du ansagen, was du nimmst. Lügen ist erlaubt. Die Wahrheit auch, und die ist fieser."
      ru: "Камень, ножницы, бумага, три раунда. Против тебя — {other}. Перед каждым раундом объявляй, что покажешь. Можно врать. А можно, что ещё коварнее, говорить правду."
      ro: "Piatră, hârtie, foarfecă, trei runde. Împotriva ta joacă {other}. Înainte de fiecare rundă anunți ce o să arăți. Ai voie să minți. Sau, și mai rău, să spui adevărul."

  - id: almost-there
    colour: black
    shots: 2
    text:
      en: "Think of your least accurate “I'm almost there”. Where were you really, and how much of your outfit was already on?"
      de: "Denk an dein dreistestes „Bin gleich da“. Wo warst du wirklich, und wie viel von deinem Outfit hattest du schon an?"
      ru: "Вспомни своё самое наглое «уже подхожу». Откуда оно было отправлено на самом деле и была ли на тебе хотя бы обувь?"
      ro: "Gândește-te la cel mai nerușinat „ajung în cinci minute” al tău. Unde erai de fapt? Aveai măcar pantofii în picioare?"

  - id: object-with-a-face
    colour: black
    shots: 1
    text:
      en: "Something near you has a face: a socket, a bag, a potato. Find it in a minute, show it, and tell us what it has just overheard."
      de: "Irgendwas in deiner Nähe hat ein Gesicht: eine Steckdose, eine Tasche, eine Kartoffel. Finde es in einer Minute, zeig es und verrate, was es gerade mit anhören musste."
      ru: "У чего-то рядом с тобой есть лицо: у розетки, сумки, картофелины. Найди его за минуту, покажи и расскажи, что ему только что пришлось услышать."
      ro: "Ceva de lângă tine are o față: o priză, o geantă, un cartof. Găsește obiectul într-un minut, arată-l și spune-ne ce tocmai i-a fost dat să audă."

  - id: date-replay
    colour: black
    shots: 2
    tags: [flirty]
    text:
      en: "Let's see that again! Commentate on the slow-motion replay of a date or chat-up you really bungled. Freeze the frame at the exact moment the match was lost."
      de: "Das sehen wir uns noch mal an! Kommentiere die Zeitlupe eines Dates oder Flirts, den du wirklich vergeigt hast. Standbild genau da, wo das Spiel verloren ging."
      ru: "Смотрим повтор! Прокомментируй, как футбольный матч, своё самое провальное свидание или подкат. Дай стоп-кадр в ту секунду, когда игра была проиграна."
      ro: "Să vedem reluarea! Comentează ca la fotbal o întâlnire sau un flirt în care chiar ai dat-o în bară. Oprește imaginea exact la faza la care s-a pierdut meciul."

  - id: dinners-backwards
    colour: black
    shots: 1
    text:
      en: "Your alibi, please: what did you have for dinner on each of the last four evenings, working backwards? You have 30 seconds. “Probably pasta” is accepted once."
      de: "Dein Alibi, bitte: Was gab es bei dir an den letzten vier Abenden zu essen, von gestern rückwärts? Du hast 30 Sekunden. „Wahrscheinlich Nudeln“ gilt nur einmal."
      ru: "Проверяем алиби: что было у тебя на ужин в последние четыре вечера, начиная со вчерашнего? У тебя 30 секунд. «Кажется, макароны» принимается один раз."
      ro: "Alibiul, te rog: ce ai mâncat în ultimele patru seri, de ieri înapoi? Ai 30 de secunde. „Cred că paste” se acceptă o singură dată."

  - id: invisible-duvet
    colour: black
    shots: 2
    tags: [room]
    text:
      en: "Put an invisible duvet into an invisible cover. It is king-size, it is the wrong way round, and at some point you must end up inside it."
      de: "Bezieh eine unsichtbare Bettdecke. Sie hat Übergröße, sie liegt quer, und irgendwann musst du selbst im Bezug stecken."
      ru: "Заправь невидимое одеяло в невидимый пододеяльник. Оно двуспальное, легло поперёк, и в какой-то момент тебе придётся оказаться внутри."
      ro: "Bagă o pilotă invizibilă într-o husă invizibilă. E dublă, a intrat de-a latul și la un moment dat trebuie să ajungi și tu înăuntru."

  - id: lowest-lonely-number
    colour: black
    shots: 1
    group: true
    text:
      en: "Each of you secretly picks a number from 1 to 10. All reveal at once. The lowest number nobody else chose wins, and its owner explains the “strategy”."
      de: "Wählt alle heimlich eine Zahl von 1 bis 10 und verratet sie gleichzeitig. Die kleinste Zahl, die nur einmal vorkommt, gewinnt. Wer sie hatte, erläutert die „Strategie“."
      ru: "Загадайте по числу от 1 до 10 и назовите одновременно. Побеждает наименьшее из тех, что не повторились. Чьё число выиграло, с того рассказ о «стратегии»."
      ro: "Alegeți în secret câte un număr de la 1 la 10 și dezvăluiți-le deodată. Câștigă cel mai mic număr care nu se repetă. Cine l-a ales își explică „strategia”."

  - id: future-self-purchase
    colour: black
    shots: 1
    text:
      en: "What did you buy for the better person you were about to become? Where is it now, and what is lying on top of it?"
      de: "Was hast du für den besseren Menschen gekauft, der du ab Montag werden wolltest? Wo ist es jetzt, und was liegt obendrauf?"
      ru: "Что у тебя куплено для новой жизни с понедельника? Где эта вещь сейчас и что на ней лежит?"
      ro: "Ce ți-ai cumpărat pentru viața nouă care începea de luni? Unde e acum și ce ai pus deasupra?"

  - id: seventh-photo-bluff
    colour: black
    shots: 2
    text:
      en: "Look at the seventh-newest photo on your phone. Describe it, or describe one you have invented. {other} asks two questions and calls it: real or fake?"
      de: "Sieh dir das siebtneueste Foto auf deinem Handy an. Beschreib es, oder beschreib ein frei erfundenes. {other} stellt zwei Fragen und tippt: echt oder gelogen?"
      ru: "Посмотри на седьмое с конца фото в телефоне. Опиши его — или выдумай другое. {other} задаёт два вопроса и решает: правда или блеф?"
      ro: "Uită-te la a șaptea poză de la coadă din galerie. Descrie-o sau inventează alta. {other} îți pune două întrebări și decide: adevăr sau cacealma?"

  - id: hold-music
    colour: black
    shots: 2
    text:
      en: "Be a helpline for 20 seconds: sing the hold music, break off to assure us that our call matters, then restart at a worse queue position."
      de: "Sei 20 Sekunden lang eine Hotline: Sing die Wartemusik, unterbrich sie mit „Ihr Anruf ist uns wichtig“ und mach auf einem schlechteren Warteplatz weiter."
      ru: "Побудь 20 секунд горячей линией: напой музыку ожидания, прервись на «ваш звонок очень важен для нас» и сообщи номер в очереди. Он должен расти."
      ro: "Fii un call-center timp de 20 de secunde: cântă melodia de așteptare, asigură-ne că apelul nostru e important și anunță-ne locul în coadă. De fiecare dată, mai în spate."

  - id: eyewitness
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Shut your eyes. Now! {other} is missing and the police need a description: top, trousers, footwear and one distinguishing feature. Then open them and apologise."
      de: "Augen zu, sofort! {other} wird vermisst, und die Polizei braucht eine Beschreibung: Oberteil, Hose, Schuhe, ein besonderes Merkmal. Dann Augen auf und entschuldigen."
      ru: "Закрой глаза. Сейчас же! Разыскивается {other}, полиции нужны приметы: верх, низ, обувь и одна особая. Теперь открой глаза и извинись."
      ro: "Închide ochii. Acum! {other} a dispărut și poliția vrea semnalmente: ce poartă sus, jos, în picioare, plus un semn particular. Apoi deschide-i și cere-ți scuze."

  - id: secret-rival
    colour: black
    shots: 2
    text:
      en: "You are in a fierce competition with someone who has no idea. What is the event, and what is the current score?"
      de: "Du lieferst dir einen erbitterten Wettkampf mit jemandem, der nichts davon ahnt. Was ist die Disziplin, und wie steht es?"
      ru: "Ты отчаянно соревнуешься с человеком, который об этом даже не подозревает. В какой дисциплине и какой сейчас счёт?"
      ro: "Ești într-o competiție crâncenă cu cineva care habar n-are. Care e proba și cât e scorul?"

  - id: proverb-transplant
    colour: black
    shots: 1
    text:
      en: "Stitch the start of one proverb to the end of another. Then explain the result with the calm of a grandparent who has always lived by it."
      de: "Näh den Anfang eines Sprichworts an das Ende eines anderen. Erkläre das Ergebnis so seelenruhig, als hätte deine Oma ihr Leben lang danach gelebt."
      ru: "Пришей начало одной пословицы к концу другой. Растолкуй результат так невозмутимо, будто твоя бабушка всю жизнь по нему живёт."
      ro: "Lipește începutul unui proverb de sfârșitul altuia. Apoi tâlcuiește rezultatul cu seninătatea cuiva care îl știe din moși-strămoși."

  - id: best-before
    colour: black
    shots: 1
    group: true
    text:
      en: "One minute, everyone: find the most expired thing you can, whether food, a voucher or a bus pass. Show it, don't taste it. The oldest date wins."
      de: "Eine Minute für alle: Findet etwas möglichst lange Abgelaufenes, ob Gewürz, Gutschein oder Monatskarte. Zeigen, nicht probieren. Das älteste Datum gewinnt."
      ru: "У всех минута: найдите самое просроченное, что сможете, — приправу, купон, проездной. Показывать можно, пробовать нельзя. Побеждает самая древняя дата."
      ro: "Aveți un minut: găsiți cel mai expirat lucru cu putință, fie condiment, cupon sau abonament. Se arată, nu se gustă. Câștigă data cea mai veche."

  - id: worried-burglar
    colour: black
    shots: 2
    text:
      en: "A burglar has seen your home exactly as it is right now, taken nothing and left a worried note. Read it to us. It mentions three real things."
      de: "Ein Einbrecher hat deine Wohnung in ihrem jetzigen Zustand gesehen, nichts mitgenommen und einen besorgten Zettel hinterlassen. Lies ihn vor. Drei echte Details kommen darin vor."
      ru: "Вор увидел твою квартиру в её нынешнем состоянии, ничего не взял и оставил встревоженную записку. Зачитай её. В ней три реальные подробности."
      ro: "Un hoț ți-a văzut casa exact cum arată acum, n-a luat nimic și ți-a lăsat un bilet plin de îngrijorare. Citește-ni-l. Pomenește în el trei detalii reale."

  - id: coin-curling
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Coin curling: you and {other} each slide a coin or bottle cap along the table, three tries. Closest to the edge without falling wins. Frantic sweeping is encouraged."
      de: "Münz-Curling: Du und {other} schubst je dreimal eine Münze oder einen Kronkorken über den Tisch. Wer der Kante am nächsten kommt, ohne abzustürzen, gewinnt. Hektisches Wischen erwünscht."
      ru: "Настольный кёрлинг: ты и {other} по три раза запускаете по столу монету или крышку. Побеждает та, что замрёт ближе к краю. Яростное натирание стола салфеткой приветствуется."
      ro: "Curling de masă: tu și {other} împingeți de câte trei ori o monedă sau un capac. Câștigă cine ajunge mai aproape de margine fără să cadă. Măturatul frenetic e încurajat."

  - id: permanent-temporary
    colour: black
    shots: 1
    text:
      en: "Describe the “temporary” fix that has lasted longest in your home. What instructions does a guest need to survive it?"
      de: "Welches Provisorium hält bei dir zu Hause schon am längsten? Und welche Einweisung brauchen Gäste, um es zu überstehen?"
      ru: "Что у тебя дома дольше всего починено «пока так»? Проведи инструктаж, без которого гостю лучше это не трогать."
      ro: "Ce reparație de tip „lasă, că merge și așa” rezistă de cel mai mult timp la tine acasă? Fă-ne instructajul fără de care un musafir n-ar supraviețui."

  - id: tax-office-flirt
    colour: black
    shots: 2
    group: true
    tags: [flirty]
    text:
      en: "Who can flirt like the tax office? One line each, strictly in official language. Whoever drew this card chooses the notice they would answer first."
      de: "Wer von euch flirtet wie das Finanzamt? Je ein Anmachspruch in reinstem Amtsdeutsch. Wer die Karte gezogen hat, wählt den Bescheid, gegen den kein Einspruch eingelegt wird."
      ru: "Кто умеет флиртовать как налоговая? С каждого по одному подкату на чистом канцелярите. Человек с этой картой выбирает, по какому уведомлению явится лично."
      ro: "Cine știe să flirteze ca Fiscul? Câte o replică de agățat, strict în limbaj de ghișeu. Cine a tras cartea alege somația la care s-ar prezenta cu tot cu dosar cu șină."

  - id: one-question-late
    colour: black
    shots: 2
    text:
      en: "You have a bad connection. The others ask five quick questions and you are always one behind: silence for the first, your first answer to the second, and so on."
      de: "Deine Leitung hängt. Die anderen stellen fünf schnelle Fragen, und du bist immer eine hinterher: Bei der ersten schweigst du, bei der zweiten beantwortest du die erste, und so weiter."
      ru: "У тебя тормозит связь. Тебе задают пять быстрых вопросов, а ты отстаёшь на один: после первого молчишь, после второго отвечаешь на первый и так далее."
      ro: "Ai semnal prost. Ceilalți îți pun cinci întrebări rapide, iar tu ești mereu cu una în urmă: la prima taci, la a doua răspunzi la prima și tot așa."

  - id: mug-hierarchy
    colour: black
    shots: 1
    text:
      en: "Your mugs have a class system. Which one is royalty, which is for guests, and which do you use only when all hope is in the sink?"
      de: "Unter deinen Tassen herrscht eine Klassengesellschaft. Welche ist der Adel, welche kriegen Gäste, und welche nimmst du erst, wenn alle Hoffnung in der Spüle steht?"
      ru: "У твоих кружек сословное общество. Какая из них царица, какая для гостей, а какую ты берёшь, только когда все надежды уже в раковине?"
      ro: "Cănile tale sunt împărțite pe clase sociale. Care e regina, care e pentru musafiri și pe care o iei doar când toate speranțele zac în chiuvetă?"

  - id: birthday-audit
    colour: black
    shots: 3
    text:
      en: "No peeking: pick two players and give their birthdays. Each one you get wrong earns that person belated wishes in rhyme."
      de: "Ohne Spicken: Such dir zwei aus der Runde aus und nenne ihre Geburtstage. Für jeden Fehler gratulierst du nachträglich, und zwar in Reimen."
      ru: "Выбери двух игроков и, никуда не подглядывая, назови их дни рождения. За каждый промах — поздравление с прошедшим. В стихах."
      ro: "Alege doi jucători și spune, fără să tragi cu ochiul, când e ziua lor. Pentru fiecare greșeală, datorezi un „La mulți ani” întârziat, în versuri."

  - id: whose-cough
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Turn your back. One player gives a single disapproving cough. Name the culprit and what exactly they disapprove of. Three rounds."
      de: "Dreh dich um. Jemand aus der Runde räuspert sich missbilligend. Sag, wer es war und was genau missbilligt wird. Drei Durchgänge."
      ru: "Отвернись. Кто-то из игроков осуждающе кашляет. Угадай, кто это и что именно осуждает. Три раунда."
      ro: "Întoarce-te cu spatele. Cineva tușește o dată, dezaprobator. Ghicește cine și ce anume dezaprobă. Trei runde."

  - id: shower-comeback
    colour: black
    shots: 2
    text:
      en: "Tonight you finally get to use it: the perfect comeback you thought of days too late. Tell us what was said to you, let someone repeat it, and fire."
      de: "Heute kommt er endlich zum Einsatz: der perfekte Konter, der dir Tage zu spät unter der Dusche einfiel. Sag uns das Stichwort, lass es dir zuwerfen und feuere zurück."
      ru: "Настал час идеального ответа, который пришёл тебе в голову под душем три дня спустя. Скажи, на какую фразу он был нужен, пусть кто-нибудь её повторит, — и пли!"
      ro: "În sfârșit o poți folosi: replica perfectă care ți-a venit la duș, după trei zile. Spune-ne ce ți s-a zis, pune pe cineva să repete și trântește-i-o."

  - id: keyboard-row
    colour: black
    shots: 1
    text:
      en: "You stare at it for hours a day. Eyes shut, recite aloud the middle row of letters on your keyboard. Two mistakes allowed. Twitching thumbs are normal."
      de: "Du starrst täglich stundenlang drauf: Sag mit geschlossenen Augen die mittlere Buchstabenreihe deiner Tastatur auf. Zwei Fehler sind frei. Zuckende Daumen sind normal."
      ru: "Ты смотришь на неё часами каждый день. Закрой глаза и назови вслух буквы среднего ряда клавиатуры. Можно дважды ошибиться. Если дёргаются пальцы, это нормально."
      ro: "Te holbezi la ea ore întregi pe zi. Spune cu voce tare, cu ochii închiși, literele de pe rândul din mijloc al tastaturii. Ai voie la două greșeli. E normal să-ți zvâcnească degetele."

  - id: torn-giraffe
    colour: black
    shots: 1
    group: true
    tags: [room]
    text:
      en: "Napkins behind your backs, everyone: tear out a giraffe without looking. After 30 seconds, whoever drew this card decides which one the zoo can still save."
      de: "Alle eine Serviette hinter den Rücken: Reißt blind eine Giraffe heraus. Wer die Karte gezogen hat, entscheidet nach 30 Sekunden, welche der Zoo noch retten kann."
      ru: "Возьмите по салфетке, руки за спину: вырвите из неё жирафа не глядя. Через 30 секунд человек с этой картой решает, какого из них зоопарк ещё может спасти."
      ro: "Luați câte un șervețel și, cu mâinile la spate, rupeți din el o girafă. După 30 de secunde, cine a tras cartea decide pe care o mai poate salva grădina zoologică."

  - id: pigeon-lawyer
    colour: black
    shots: 1
    text:
      en: "Your client is a pigeon. {other} reads out the charge. The pigeon clearly did it and is doing it again as you speak. You have 30 seconds for the defence."
      de: "Du verteidigst eine Taube. {other} verliest die Anklage. Die Taube war es eindeutig und tut es gerade schon wieder. Du hast 30 Sekunden für dein Plädoyer."
      ru: "Твой подзащитный — голубь. {other} зачитывает обвинение. Голубь явно виновен и прямо сейчас делает это снова. У тебя 30 секунд на речь в его защиту."
      ro: "Clientul tău e un porumbel. {other} citește acuzația. Porumbelul e clar vinovat și recidivează chiar acum, în sală. Ai 30 de secunde pentru pledoarie."

  - id: hello-avoidance
    colour: black
    shots: 2
    text:
      en: "How far have you gone to avoid saying hello to someone perfectly nice? Give the route, the hiding place and the time lost."
      de: "Was hast du schon auf dich genommen, um einen völlig netten Menschen nicht grüßen zu müssen? Nenne Route, Versteck und Zeitverlust."
      ru: "На что тебе приходилось идти, лишь бы не здороваться с вполне приятным человеком? Назови маршрут, укрытие и потери во времени."
      ro: "Până unde ai mers ca să nu dai bună ziua unui om perfect de treabă? Vrem traseul, ascunzătoarea și timpul pierdut."

  - id: extreme-close-up
    colour: black
    shots: 1
    text:
      en: "Photograph something near you from so close that it looks like another planet. The others get three guesses. Bonus respect if it turns out to be your elbow."
      de: "Fotografiere etwas in deiner Nähe so dicht, dass es aussieht wie ein fremder Planet. Die anderen dürfen dreimal raten. Extra-Respekt, wenn es dein Ellbogen war."
      ru: "Сфотографируй что-нибудь так близко, чтобы вышла поверхность чужой планеты. У остальных три попытки угадать. Особое уважение, если это окажется твой локоть."
      ro: "Fotografiază ceva de foarte aproape, cât să pară altă planetă. Ceilalți au trei încercări să ghicească. Respect în plus dacă se dovedește că e cotul tău."

  - id: hint-received
    colour: black
    shots: 2
    tags: [flirty]
    text:
      en: "Which obvious romantic hint did you understand far too late? Quote it, then quote your helpful, practical reply."
      de: "Welchen romantischen Wink mit dem Zaunpfahl hast du viel zu spät kapiert? Zitiere ihn, und dann deine hilfsbereite, praktische Antwort."
      ru: "Какой очевидный романтический намёк дошёл до тебя слишком поздно? Процитируй его, а потом свой дельный, практичный ответ."
      ro: "La ce apropo romantic evident ți-a picat fisa mult prea târziu? Citează-l, apoi citează răspunsul tău practic și săritor."

  - id: scene-of-the-crime
    colour: black
    shots: 2
    tags: [room]
    text:
      en: "Study the table for ten seconds, then look away while the others move three things. Find at least two, accusing somebody each time like a TV detective."
      de: "Präg dir zehn Sekunden lang den Tisch ein und schau weg, während die anderen drei Dinge verrücken. Finde mindestens zwei und beschuldige jedes Mal jemanden wie im „Tatort“."
      ru: "Десять секунд изучай стол, потом отвернись: остальные переложат три предмета. Найди хотя бы два и каждый раз обвиняй кого-нибудь тоном Пуаро."
      ro: "Studiază masa zece secunde, apoi întoarce-te cât ceilalți mută trei lucruri. Găsește măcar două și acuză de fiecare dată pe cineva, ca Poirot."

  - id: dullest-fact
    colour: black
    shots: 1
    group: true
    text:
      en: "Who is the most boring person here? Apply with one true, stupendously dull fact about yourself. Anyone who provokes a follow-up question is disqualified."
      de: "Wer ist hier am langweiligsten? Bewerbt euch mit je einem wahren, atemberaubend öden Fakt über euch. Wer eine Nachfrage auslöst, ist disqualifiziert."
      ru: "Конкурс на самого скучного человека: с каждого один правдивый и невыносимо унылый факт о себе. Кому зададут уточняющий вопрос, тот выбывает."
      ro: "Concurs de plictiseală: spuneți câte un lucru adevărat și cumplit de anost despre voi. Cine stârnește vreo întrebare iese din concurs."

  - id: five-minute-job
    colour: black
    shots: 1
    text:
      en: "Name a five-minute job you have been putting off for over a month. Now tell us the most ambitious thing you did instead."
      de: "Nenne eine Fünf-Minuten-Aufgabe, die du seit über einem Monat aufschiebst. Und jetzt das Aufwendigste, was du stattdessen erledigt hast."
      ru: "Назови пятиминутное дело, которое ты откладываешь больше месяца. А теперь — самое грандиозное, что удалось совершить, лишь бы за него не браться."
      ro: "Ce treabă de cinci minute amâni de peste o lună? Acum spune-ne cel mai ambițios lucru pe care l-ai făcut doar ca să scapi de ea."

  - id: customs-desk
    colour: black
    shots: 2
    text:
      en: "At customs, your suitcase is quacking. {other} asks you six quick questions. Get through without saying “yes”, “no” or “duck”."
      de: "Am Zoll quakt dein Koffer. {other} stellt dir sechs schnelle Fragen. Komm durch, ohne „ja“, „nein“ oder „Ente“ zu sagen."
      ru: "На таможне твой чемодан крякает. {other} задаёт тебе шесть быстрых вопросов. Пройди контроль, не сказав ни «да», ни «нет», ни «утка»."
      ro: "La vamă, valiza ta măcăne. {other} îți pune șase întrebări rapide. Treci fără să spui „da”, „nu” sau „rață”."

  - id: wave-not-for-you
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "You wave back joyfully, but they were waving at someone behind you. Stand up and demonstrate three ways to pretend your arm had other plans."
      de: "Du winkst freudig zurück, aber gemeint war jemand hinter dir. Steh auf und zeig drei Arten, so zu tun, als hätte dein Arm ohnehin etwas anderes vorgehabt."
      ru: "Ты радостно машешь в ответ, а махали не тебе. Встань и покажи три способа сделать вид, что у твоей руки были совсем другие планы."
      ro: "Faci cu mâna din tot sufletul, dar salutul era pentru cineva din spatele tău. Ridică-te și arată trei moduri de a te preface că brațul tău avea alte planuri."

  - id: alarm-tour
    colour: black
    shots: 2
    text:
      en: "Show us the list of alarms on your phone and give a guided tour. Which one is the optimist, which is the real one, and what happened at the strangest time?"
      de: "Zeig uns die Weckerliste in deinem Handy und gib eine Führung. Welcher ist der Optimist, welcher ist ernst gemeint, und was war zur seltsamsten Uhrzeit los?"
      ru: "Покажи список будильников в телефоне и проведи экскурсию. Какой из них оптимист, какой настоящий и ради чего заводился самый странный?"
      ro: "Arată-ne lista de alarme din telefon și fă-ne turul. Care e cea optimistă, care e cea adevărată și ce s-a întâmplat la ora cea mai ciudată?"

  - id: fairy-tale-police-report
    colour: black
    shots: 1
    text:
      en: "Retell a fairy tale as a dry police report, with no names. “At approximately midnight, the suspect fled the scene in a vegetable” is taken. Someone must guess it."
      de: "Erzähl ein Märchen als trockenen Polizeibericht, ohne Namen. „Gegen Mitternacht flüchtete die Verdächtige mit nur einem Schuh“ ist schon vergeben. Jemand muss es erraten."
      ru: "Перескажи сказку языком полицейской сводки, без имён. «Хлебобулочное изделие скрылось от пенсионеров через окно» уже занято. Остальные угадывают."
      ro: "Spune un basm ca pe un proces-verbal de poliție, fără nume. „O pasăre a tulburat liniștea publică pentru suma de doi bani” e deja luat. Cineva trebuie să-l ghicească."

  - id: nameless-acquaintance
    colour: black
    shots: 2
    text:
      en: "Whose name is it now far too late to ask? Tell us how long you have known them and what you call them in your head."
      de: "Bei wem ist es längst zu spät, noch nach dem Namen zu fragen? Verrate, wie lange ihr euch kennt und wie die Person in deinem Kopf heißt."
      ru: "У кого уже слишком поздно спрашивать имя? Расскажи, сколько вы знакомы и под каким прозвищем этот человек числится у тебя в голове."
      ro: "Pe cine e deja mult prea târziu să mai întrebi cum îl cheamă? Spune-ne de când vă știți și cum îi zici în gând."

  - id: unread-mountain
    colour: black
    shots: 1
    group: true
    text:
      en: "Check your email apps and show just the number of unread messages. The highest gives a short talk on inner peace. The lowest explains what they are so afraid of."
      de: "Schaut in eure Mail-Apps und zeigt nur die Zahl der ungelesenen Mails. Wer die meisten hat, spricht kurz über inneren Frieden. Wer die wenigsten hat, verrät, woher die ganze Angst kommt."
      ru: "Откройте почту и покажите только число непрочитанных писем. У кого больше всех, тот читает мини-лекцию о душевном покое. У кого меньше всех, тот объясняет, чего так боится."
      ro: "Deschideți e-mailul și arătați doar numărul de mesaje necitite. Cine are cele mai multe ține un scurt discurs despre pacea interioară. Cine are cele mai puține explică de ce îi e așa frică."

  - id: smouldering-groceries
    colour: black
    shots: 2
    tags: [flirty, room]
    text:
      en: "Whisper your shopping list as seductively as you can, seven items without laughing. {other} gazes into your eyes, if willing. If not, seduce a lamp."
      de: "Hauche deinen Einkaufszettel so verführerisch wie möglich, sieben Artikel ohne Lachen. {other} schaut dir dabei tief in die Augen. Lieber nicht? Dann verführst du eine Lampe."
      ru: "Самым томным шёпотом перечисли свои покупки на неделю: семь пунктов без смеха. {other} смотрит тебе в глаза, если не против. Если против, соблазняй лампу."
      ro: "Șoptește-ți lista de cumpărături cât mai seducător: șapte produse, fără să râzi. {other} te privește în ochi, dacă vrea. Dacă nu, seduci o lampă."

  - id: eyes-shut-typing
    colour: black
    shots: 1
    text:
      en: "Eyes shut, type “I am a responsible adult and everything is under control” into the game chat. Send it as it is. That is now your official statement."
      de: "Tipp mit geschlossenen Augen „Ich bin ein erwachsener Mensch und habe alles im Griff“ in den Spielchat. Schick es unverändert ab. Das ist jetzt deine offizielle Stellungnahme."
      ru: "С закрытыми глазами набери в чате игры: «Я взрослый человек, и у меня всё под контролем». Отправь как есть. Теперь это твоё официальное заявление."
      ro: "Cu ochii închiși, scrie în chatul jocului „Sunt o persoană responsabilă și am totul sub control”. Trimite exact ce a ieșit. Asta e de acum declarația ta oficială."

  - id: screen-time-bet
    colour: black
    shots: 3
    text:
      en: "Bet on yesterday's screen time, then show the real figure and your top app. More than an hour off? Thank that app for raising you."
      de: "Schätz deine Bildschirmzeit von gestern, dann zeig die echte Zahl und deine Top-App. Mehr als eine Stunde daneben? Danke der App dafür, dass sie dich großgezogen hat."
      ru: "Угадай своё вчерашнее экранное время, а потом покажи настоящую цифру и приложение-лидера. Промах больше часа? Поблагодари это приложение за своё воспитание."
      ro: "Ghicește cât ai stat ieri pe telefon, apoi arată cifra reală și aplicația de pe primul loc. Ai greșit cu peste o oră? Mulțumește-i aplicației că te-a crescut."

  - id: napkin-airlines
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Stay seated and keep a scrap of napkin in the air for five seconds using only your breath. Three attempts. The others are the passengers and clap on landing."
      de: "Bleib sitzen und halte einen Fetzen Serviette fünf Sekunden lang nur durch Pusten in der Luft. Drei Versuche. Die anderen sind die Passagiere und klatschen bei der Landung."
      ru: "Не вставая с места, продержи клочок салфетки в воздухе пять секунд, только дуя на него. Три попытки. Остальные — пассажиры и хлопают при посадке."
      ro: "Fără să te ridici, ține o bucățică de șervețel în aer cinci secunde, doar suflând. Ai trei încercări. Ceilalți sunt pasagerii și aplaudă la aterizare."

  - id: out-of-touch
    colour: black
    shots: 1
    text:
      en: "Election week: prove you are in touch with ordinary people. {other} names three recent purchases and you guess the prices. After each miss, blame the previous government."
      de: "Wahlkampf! Beweise Volksnähe: {other} nennt drei Einkäufe der letzten Tage, du schätzt die Preise. Liegst du daneben, ist die Vorgängerregierung schuld."
      ru: "Скоро выборы, пора доказать близость к народу. {other} называет три свои недавние покупки, ты угадываешь цены. В каждом промахе вини предшественников."
      ro: "E campanie și trebuie să arăți că ești din popor. {other} numește trei cumpărături recente, tu ghicești prețurile. La fiecare ratare, dă vina pe greaua moștenire."

  - id: still-nodding
    colour: black
    shots: 1
    text:
      en: "What has been explained to you at least three times while you just nodded? Explain it to us now, as best you can. We will nod."
      de: "Was wurde dir schon mindestens dreimal erklärt, und du hast immer nur genickt? Erklär es uns jetzt, so gut du kannst. Wir nicken."
      ru: "Что тебе объясняли уже раза три, а ты до сих пор только киваешь? Объясни это нам, как сможешь. Мы покиваем."
      ro: "Ce ți s-a explicat de cel puțin trei ori, iar tu doar ai dat din cap? Explică-ne acum, cum poți. O să dăm și noi din cap."

  - id: second-verse
    colour: black
    shots: 3
    text:
      en: "Pick a song you claim to know by heart. Now sing the SECOND verse. Where memory ends, keep going with words about your dinner."
      de: "Nenne ein Lied, das du angeblich auswendig kannst. Und jetzt sing die ZWEITE Strophe. Wo die Erinnerung endet, singst du über dein Abendessen weiter."
      ru: "Выбери песню, которую якобы знаешь наизусть. А теперь спой ВТОРОЙ куплет. Где кончится память, продолжай своими словами про ужин."
      ro: "Alege o melodie pe care zici că o știi pe de rost. Acum cântă strofa a DOUA. Unde te lasă memoria, continuă cu versuri despre ce ai mâncat azi."

  - id: sofa-dating-profile
    colour: black
    shots: 1
    tags: [flirty]
    text:
      en: "Your sofa knows you best, so it is writing your dating profile. Give us its three sentences, including one fair warning."
      de: "Dein Sofa kennt dich am besten und schreibt deshalb dein Datingprofil. Trag seine drei Sätze vor, samt einer fairen Warnung."
      ru: "Лучше всех тебя знает диван, поэтому твою анкету для знакомств пишет он. Зачитай из неё три фразы, включая одно честное предупреждение."
      ro: "Canapeaua te cunoaște cel mai bine, așa că ea îți scrie profilul de dating. Spune-ne cele trei propoziții ale ei, inclusiv un avertisment cinstit."

  - id: three-radios
    colour: black
    shots: 1
    group: true
    tags: [room]
    text:
      en: "On three, each of you hums a different well-known song, all at once, refusing to be led astray. Whoever drew this card has 20 seconds to pick out one tune."
      de: "Auf drei summt ihr alle gleichzeitig verschiedene bekannte Lieder, ohne euch rausbringen zu lassen. Wer die Karte gezogen hat, muss in 20 Sekunden eins heraushören."
      ru: "На счёт «три» все разом мычите разные известные песни и не давайте себя сбить. У человека с этой картой 20 секунд, чтобы опознать в этом стаде хоть одну."
      ro: "La trei, fredonați deodată câte o melodie cunoscută, fiecare alta, fără să vă luați după vecin. Cine a tras cartea are 20 de secunde să recunoască măcar una."

  - id: cat-was-innocent
    colour: black
    shots: 2
    text:
      en: "The statute of limitations has expired. Confess to something your family still blames on the cat, the wind or poor workmanship."
      de: "Die Sache ist verjährt. Gestehe etwas, das deine Familie bis heute der Katze, dem Durchzug oder einem Materialfehler zuschreibt."
      ru: "Срок давности истёк. Признайся в том, что в твоей семье до сих пор валят на кота, сквозняк или заводской брак."
      ro: "Fapta s-a prescris. Mărturisește ceva ce familia ta pune și azi pe seama pisicii, a curentului sau a unui defect din fabrică."

  - id: boasting-auction
    colour: black
    shots: 2
    text:
      en: "Auction! You and {other} outbid each other: “I can name six cheeses in 15 seconds.” “Seven!” Once one of you says “Prove it”, the other has to deliver."
      de: "Auktion! Du und {other} überbietet euch: „Ich schaffe sechs Käsesorten in 15 Sekunden.“ „Sieben!“ Sobald jemand „Beweis es“ sagt, muss das Höchstgebot geliefert werden."
      ru: "Аукцион! Ты и {other} повышаете ставки: «Назову шесть сыров за 15 секунд». — «А я семь!» Как только прозвучит «Докажи», последнюю ставку придётся отработать."
      ro: "Licitație! Tu și {other} plusați pe rând: „Zic șase feluri de brânză în 15 secunde.” „Eu, șapte!” Când se aude „Dovedește”, cine a plusat ultima dată trebuie să le și zică."

  - id: older-than-you
    colour: black
    shots: 1
    text:
      en: "Within a minute, find an object that is older than you or looks it. Show it and compare, point by point, which of you has aged better."
      de: "Finde in einer Minute einen Gegenstand, der älter ist als du oder so aussieht. Zeig ihn und vergleiche Punkt für Punkt, wer von euch sich besser gehalten hat."
      ru: "Найди за минуту вещь, которая старше тебя или хотя бы так выглядит. Покажи её и сравни по пунктам, к кому из вас время было добрее."
      ro: "Găsește într-un minut un obiect mai bătrân decât tine sau care măcar arată așa. Arată-l și compară, punct cu punct, care dintre voi se ține mai bine."

  - id: anonymous-fears
    colour: black
    shots: 2
    tags: [room]
    text:
      en: "Everyone else writes a silly little fear on a slip of paper. Shuffle them, read them out like a therapist and hand each one back to the right patient."
      de: "Alle anderen schreiben eine alberne kleine Angst auf einen Zettel. Misch die Zettel, lies sie im Therapieton vor und gib jeden der richtigen Person zurück."
      ru: "Остальные пишут на бумажках по одному своему нелепому страху. Перемешай, зачитай голосом психотерапевта и верни каждый страх законному владельцу."
      ro: "Ceilalți scriu pe câte un bilețel o frică măruntă și caraghioasă. Amestecă-le, citește-le cu voce de terapeut și dă fiecare frică înapoi cui îi aparține."

  - id: one-letter-cheaper
    colour: black
    shots: 1
    group: true
    text:
      en: "Budget cuts! Change one letter in a film title to make it far cheaper to shoot, like “Star Jars”, and pitch the plot in a sentence. Whoever drew this card funds one of your films."
      de: "Sparmaßnahmen! Ändert in einem Filmtitel einen Buchstaben, sodass der Dreh viel billiger wird („Krieg der Steine“), und erzählt kurz die Handlung. Wer die Karte gezogen hat, vergibt die Filmförderung."
      ru: "Бюджет урезали! Замените в названии фильма одну букву, чтобы снимать вышло дешевле («Икра престолов»), и изложите сюжет одной фразой. Человек с этой картой решает, кому дать денег."
      ro: "S-a tăiat bugetul! Schimbați o literă din titlul unui film ca să iasă mult mai ieftin („Nașul” devine „Cașul”) și spuneți acțiunea într-o frază. Cine a tras cartea alege ce finanțează."

  - id: first-username
    colour: black
    shots: 3
    text:
      en: "For your mortgage, the bank needs your very first online nickname. Give it in full, in your most creditworthy voice. Then explain what impression it was meant to make."
      de: "Für deinen Kredit braucht die Bank deinen allerersten Nickname im Internet. Nenne ihn vollständig, mit deiner kreditwürdigsten Stimme. Erkläre dann, welchen Eindruck er machen sollte."
      ru: "Для ипотеки банку нужен твой самый первый ник в интернете. Продиктуй его целиком, самым платёжеспособным голосом. И объясни, какое впечатление он должен был производить."
      ro: "Pentru credit, banca îți cere primul tău nickname de pe internet. Spune-l întreg, cu vocea ta cea mai solvabilă. Apoi explică ce impresie trebuia să facă."

  - id: family-dictionary
    colour: black
    shots: 2
    text:
      en: "Offer us three words your family supposedly uses, with meanings. Two are real, one you have just made up. {other} must spot the forgery."
      de: "Biete uns drei Wörter an, die man angeblich in deiner Familie sagt, samt Bedeutung. Zwei sind echt, eins ist frisch erfunden. {other} muss die Fälschung finden."
      ru: "Выдай три словечка, которые якобы в ходу у тебя в семье, и объясни их. Два настоящих, одно выдумай прямо сейчас. {other} ищет подделку."
      ro: "Spune trei cuvinte care cică se folosesc în familia ta și ce înseamnă. Două sunt reale, pe unul îl inventezi acum. {other} trebuie să depisteze falsul."

  - id: tiny-dealbreaker
    colour: black
    shots: 2
    tags: [flirty]
    text:
      en: "A walk, a ringtone, a way of holding a fork: what is the tiniest thing that ever killed your attraction to someone on the spot?"
      de: "Ein Gang, ein Klingelton, die Art, eine Gabel zu halten: Welche winzige Kleinigkeit hat bei dir schon mal schlagartig jede Anziehung beendet?"
      ru: "Походка, рингтон, манера держать вилку: из-за какой ничтожной мелочи у тебя однажды мгновенно пропала вся влюблённость?"
      ro: "Un mers, un ton de apel, un fel de a ține furculița: care e cel mai mărunt lucru din cauza căruia ți-a trecut pe loc de cineva?"

  - id: luxury-tower
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Stack five unbreakable things into a tower in 30 seconds. It must stay up for as long as it takes you to sell us the penthouse."
      de: "Staple in 30 Sekunden fünf unzerbrechliche Dinge zu einem Turm. Er muss so lange stehen, wie du brauchst, um uns das Penthouse zu verkaufen."
      ru: "За 30 секунд построй башню из пяти небьющихся предметов. Она должна простоять, пока ты продаёшь нам в ней пентхаус."
      ro: "Clădește în 30 de secunde un turn din cinci obiecte care nu se sparg. Trebuie să stea în picioare cât timp ne vinzi penthouse-ul, „la cinci minute de metrou”."

  - id: review-the-moon
    colour: black
    shots: 1
    text:
      en: "Leave the Moon a one-star review, as a customer who expected more. Then give us the owner's wounded reply."
      de: "Gib dem Mond eine Ein-Stern-Bewertung, du hattest dir wirklich mehr erwartet. Und dann lies die gekränkte Antwort des Inhabers vor."
      ru: "Оставь Луне отзыв на одну звезду: ожидания не оправдались. А потом озвучь обиженный ответ администрации."
      ro: "Lasă-i Lunii o recenzie de o stea, că aveai alte așteptări. Apoi dă-ne și răspunsul ofuscat al patronului."

  - id: parent-update
    colour: black
    shots: 1
    text:
      en: "Which sentence of your parents' did you swear never to say, only to hear it come out of your own mouth? Deliver it with the original intonation."
      de: "Welchen Satz deiner Eltern wolltest du niemals sagen, bis er plötzlich aus deinem eigenen Mund kam? Bitte mit der Originalbetonung."
      ru: "Какая родительская фраза бесила тебя в детстве, а теперь вылетает из твоего собственного рта? Исполни с оригинальной интонацией."
      ro: "Ce replică a părinților ai jurat că n-o s-o spui niciodată, până te-ai auzit zicând-o? Redă-o cu intonația originală."

  - id: accidental-masterpiece
    colour: black
    shots: 1
    group: true
    text:
      en: "Search your galleries for a photo you took by accident: a floor, a thumb, a blur. Exhibit it with a title and a price. Whoever drew this card is the collector."
      de: "Sucht in euren Galerien ein versehentlich geschossenes Foto: Fußboden, Daumen, Schlieren. Stellt es mit Titel und Preis aus. Wer die Karte gezogen hat, erteilt den Zuschlag."
      ru: "Найдите у себя случайный снимок: пол, палец, мутное пятно. Выставьте его с названием и ценой. Человек с этой картой — коллекционер и выбирает один шедевр."
      ro: "Căutați în galerie o poză făcută din greșeală: podea, deget, ceață. Expuneți-o cu titlu și preț. Cine a tras cartea alege una pentru colecția personală."

  - id: through-the-train-window
    colour: black
    shots: 2
    tags: [room]
    text:
      en: "Your train is pulling out and the window won't open. Mouth an urgent household instruction of at least five words. {other} is on the platform and has three tries."
      de: "Dein Zug fährt an, das Fenster klemmt. Forme lautlos eine dringende Haushaltsanweisung aus mindestens fünf Wörtern. {other} steht am Bahnsteig und darf dreimal raten."
      ru: "Поезд трогается, окно не открывается. Одними губами передай срочное поручение по дому, минимум из пяти слов. {other} стоит на перроне и угадывает с трёх попыток."
      ro: "Trenul pleacă și geamul nu se deschide. Transmite doar din buze o instrucțiune casnică urgentă, de minimum cinci cuvinte. {other} e pe peron și are trei încercări."

  - id: dentist-exchange-rate
    colour: black
    shots: 2
    text:
      en: "Flossing, exercise, hours of sleep: give us one number the way you tell it to a doctor. Now give us the real one, and explain the exchange rate."
      de: "Zahnseide, Sport, Schlaf: Nenn uns eine Zahl so, wie du sie in der Arztpraxis angibst. Jetzt die echte. Und dann erklär uns den Wechselkurs."
      ru: "Зубная нить, спорт, часы сна: назови одну цифру так, как называешь её врачу. Теперь настоящую. И объясни, откуда такой обменный курс."
      ro: "Ață dentară, sport, ore de somn: spune-ne o cifră așa cum i-o spui medicului. Acum pe cea reală. Apoi explică-ne cursul de schimb."

  - id: worrying-spelling
    colour: black
    shots: 1
    text:
      en: "Spell your first name for a hotel receptionist, using only words that make them want to cancel the booking. “B as in bedbugs…”"
      de: "Buchstabiere der Hotelrezeption deinen Vornamen, nur mit Wörtern, bei denen man dort die Buchung stornieren möchte. „B wie Bettwanze …“"
      ru: "Продиктуй своё имя по буквам администратору гостиницы, но такими словами, чтобы бронь захотелось отменить. «К — как клопы…»"
      ro: "Dictează-ți prenumele pe litere la recepția unui hotel, doar cu cuvinte care îi fac să-ți anuleze rezervarea. „P de la ploșnițe…”"

  - id: suspected-double
    colour: black
    shots: 2
    text:
      en: "We suspect that {other} is a double. Name three sentences the original would never, ever say. The double then delivers one of them, with feeling."
      de: "Wir haben den Verdacht, dass {other} ein Double ist. Nenne drei Sätze, die das Original nie im Leben sagen würde. Einen davon trägt das Double dann mit Inbrunst vor."
      ru: "Есть подозрение, что {other} — двойник. Назови три фразы, которых от оригинала в жизни не дождёшься. Одну из них двойник произносит вслух и с чувством."
      ro: "Bănuim că {other} e de fapt o sosie. Spune trei replici pe care originalul nu le-ar zice nici în ruptul capului. Apoi sosia o rostește pe una, din tot sufletul."

  - id: smugglers
    colour: black
    shots: 1
    group: true
    tags: [room]
    text:
      en: "Hide one coin among all your fists and look as guilty as you can. Whoever drew this card is the customs officer and may ask one question each, then search two fists."
      de: "Versteckt eine einzige Münze in einer eurer Fäuste und schaut alle möglichst schuldig. Wer die Karte gezogen hat, ist der Zoll: eine Frage pro Person, dann zwei Fäuste öffnen lassen."
      ru: "Спрячьте одну монету на всех в чьём-нибудь кулаке и примите как можно более виноватый вид. Человек с этой картой — таможня: по вопросу каждому и досмотр двух кулаков."
      ro: "Ascundeți o singură monedă într-unul dintre pumnii voștri și luați toți o mină vinovată. Cine a tras cartea e la vamă: pune câte o întrebare, apoi controlează doi pumni."

  - id: home-appliance-sound
    colour: black
    shots: 1
    text:
      en: "Do the sound of one machine in your home, from switching on to its last little noise. No words. If nobody guesses it, it is probably time to get it repaired."
      de: "Mach ein Gerät aus deiner Wohnung nach, vom Einschalten bis zum letzten kleinen Geräusch. Ohne Worte. Errät es niemand, sollte da mal jemand draufschauen."
      ru: "Озвучь любой свой бытовой прибор, от включения до последнего вздоха. Без слов. Если никто не угадает, пора вызывать мастера."
      ro: "Imită un aparat din casa ta, de la pornire până la ultimul suspin. Fără cuvinte. Dacă nu-l ghicește nimeni, e cazul să chemi meșterul."

  - id: cartographer
    colour: black
    shots: 2
    text:
      en: "Draw the world from memory in 40 seconds. Show the map and apologise formally to the continent that now looks most like a potato."
      de: "Zeichne in 40 Sekunden eine Weltkarte aus dem Kopf. Zeig sie und entschuldige dich offiziell bei dem Kontinent, der jetzt am meisten nach Kartoffel aussieht."
      ru: "Нарисуй за 40 секунд по памяти карту мира. Покажи её и принеси официальные извинения материку, который больше всех похож на картошку."
      ro: "Desenează harta lumii din memorie, în 40 de secunde. Arat-o și prezintă scuze oficiale continentului care seamănă cel mai tare cu un cartof."

  - id: background-check
    colour: black
    shots: 3
    tags: [flirty]
    text:
      en: "How deep has your online research on a crush gone? Name the most obscure thing you found out and later had to act surprised about."
      de: "Wie tief hast du einem Schwarm schon online hinterherrecherchiert? Nenne den abseitigsten Fund, bei dem du später überrascht tun musstest."
      ru: "Как глубоко заходили твои интернет-раскопки перед свиданием? Назови самую неожиданную находку, по поводу которой потом пришлось изображать удивление."
      ro: "Cât de adânc ai săpat pe internet după cineva care îți plăcea? Spune cel mai obscur lucru aflat, la care a trebuit apoi să zici „Serios? Nu știam!”."

  - id: mystery-in-hand
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Hands behind your back. {other} puts a harmless object in them. Identify it by touch, thinking aloud like an antiques expert, and name its value."
      de: "Hände auf den Rücken. {other} legt dir etwas Harmloses hinein. Ertaste, was es ist, liefere dabei eine Expertise wie bei „Bares für Rares“ und nenne den Schätzwert."
      ru: "Руки за спину. {other} кладёт в них безобидный предмет. Определи его на ощупь, рассуждая вслух тоном антиквара, и назови цену."
      ro: "Mâinile la spate. {other} îți pune în ele un obiect inofensiv. Recunoaște-l pe pipăite, comentând ca un anticar, și spune cât valorează."

  - id: private-boycott
    colour: black
    shots: 1
    text:
      en: "Somewhere a shop, café or brand has no idea that you are boycotting it. What did it do, and how is it coping without you?"
      de: "Irgendwo ahnt ein Laden, ein Café oder eine Marke nichts von deinem Boykott. Was ist vorgefallen, und wie kommt man dort ohne dich zurecht?"
      ru: "Какой-то магазин, кафе или бренд даже не знает, что ты его бойкотируешь. Чем он провинился и как справляется без тебя?"
      ro: "Undeva, un magazin, o cafenea sau o firmă habar n-are că o boicotezi. Cu ce ți-a greșit și cum se descurcă fără tine?"

  - id: alphabet-excuse
    colour: black
    shots: 2
    text:
      en: "Explain why you are late in exactly eight words, starting with A, B, C, D, E, F, G and H, in that order. The boss is listening."
      de: "Erkläre deine Verspätung in genau acht Wörtern, die der Reihe nach mit A, B, C, D, E, F, G und H anfangen. Die Chefetage hört zu."
      ru: "Объясни своё опоздание ровно восемью словами: на А, Б, В, Г, Д, Е, Ж и З, строго по порядку. Начальство слушает."
      ro: "Explică de ce ai întârziat în exact opt cuvinte, care încep, în ordine, cu A, B, C, D, E, F, G și H. Șeful te ascultă."

  - id: uncle-selfie
    colour: black
    shots: 2
    text:
      en: "Take the profile picture of an uncle who has just discovered the internet: from below, too close, no trace of joy. Show it, along with his first status."
      de: "Mach das Profilbild eines Onkels, der gerade das Internet entdeckt hat: von unten, zu nah, ohne jede Freude. Zeig es uns, samt seinem ersten Status."
      ru: "Сделай селфи, как дядя на аватарку в «Одноклассниках»: снизу, в упор, без тени радости. Покажи и придумай к нему статус."
      ro: "Fă-ți poza de profil a unui unchi care tocmai a descoperit Facebookul: de jos, prea de aproape, fără urmă de bucurie. Arată-ne-o, cu tot cu prima lui postare."

  - id: multitasker
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Your CV says “multitasking”. Draw circles in the air with one hand and squares with the other while giving us directions from here to your fridge."
      de: "In deinem Lebenslauf steht „multitaskingfähig“. Mal mit einer Hand Kreise in die Luft, mit der anderen Quadrate, und beschreib dabei den Weg von hier zu deinem Kühlschrank."
      ru: "В резюме у тебя написано «многозадачность». Одной рукой рисуй в воздухе круги, другой — квадраты и одновременно объясняй дорогу отсюда до своего холодильника."
      ro: "În CV ai scris „atenție distributivă”. Desenează în aer cercuri cu o mână și pătrate cu cealaltă, în timp ce ne explici drumul de aici până la frigiderul tău."

  - id: long-term-loan
    colour: black
    shots: 2
    text:
      en: "At what point does borrowing become owning? Tell us about the thing in your home that raises this question, and whose it technically is."
      de: "Ab wann wird aus „geliehen“ eigentlich „meins“? Erzähl von dem Ding bei dir zu Hause, das diese Frage aufwirft, und wem es streng genommen gehört."
      ru: "Через сколько лет «взять на пару дней» превращается в «моё»? Расскажи, какая вещь у тебя дома наводит на этот вопрос и чья она формально."
      ro: "După cât timp „împrumutat” devine „al meu”? Spune-ne ce lucru din casa ta ridică această întrebare și al cui e, teoretic."

  - id: question-to-the-answer
    colour: black
    shots: 1
    group: true
    text:
      en: "The answer is “Only once, and the goat was fine.” Each of you supplies the question. Whoever drew this card picks the one that explains the most."
      de: "Die Antwort lautet: „Nur einmal, und der Ziege geht es gut.“ Liefert jeweils die passende Frage. Wer die Karte gezogen hat, kürt die einleuchtendste."
      ru: "Ответ такой: «Всего один раз, и коза не пострадала». Придумайте к нему по вопросу. Человек с этой картой выбирает тот, который всё объясняет."
      ro: "Răspunsul este: „O singură dată, și capra n-a pățit nimic.” Veniți fiecare cu întrebarea. Cine a tras cartea o alege pe cea care lămurește totul."

  - id: back-fax
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "If {other} agrees, draw a simple object on their back with a finger while they copy what they feel onto paper. If not, draw in the air. Compare. Blame the fax machine."
      de: "Spielt Fax: Du malst mit dem Finger etwas Einfaches, {other} zeichnet es auf Papier mit. Auf den Rücken nur mit Erlaubnis, sonst in die Luft. Vergleicht. Schuld ist die Leitung."
      ru: "Поиграйте в факс: ты пальцем рисуешь простой предмет, а {other} переносит его на бумагу. На спине — только с разрешения, иначе в воздухе. Сравните. Во всём вините связь."
      ro: "Dacă {other} e de acord, desenează-i cu degetul pe spate un obiect simplu; dacă nu, desenează-l în aer. {other} trece pe hârtie ce a recepționat. Comparați. Dați vina pe fax."

  - id: three-am-call
    colour: black
    shots: 2
    text:
      en: "It is 3 a.m. and you have a crisis. For which kind is {other} your first call, and for which kind your very last?"
      de: "Drei Uhr nachts, du hast eine Krise. Bei welcher Art von Krise rufst du {other} als Erstes an, und bei welcher als Allerletztes?"
      ru: "Три часа ночи, у тебя ЧП. При какой беде {other} — первый человек, которому ты позвонишь, а при какой — самый последний?"
      ro: "E trei noaptea și ai o urgență. Pentru ce fel de belea e {other} prima persoană pe care o suni și pentru ce fel e ultima?"

  - id: wedding-getaway
    colour: black
    shots: 2
    tags: [room]
    text:
      en: "You are fleeing a wedding. The others name seven things you grabbed on the way out. Repeat them in order, then explain the fourth."
      de: "Du flüchtest von einer Hochzeit. Die anderen nennen sieben Dinge, die du noch eingesteckt hast. Wiederhole sie der Reihe nach und erkläre dann Nummer vier."
      ru: "Ты сбегаешь со свадьбы. Остальные называют семь вещей, которые ты прихватываешь по дороге. Повтори их по порядку, а потом объясни, зачем тебе четвёртая."
      ro: "Fugi de la o nuntă. Ceilalți numesc șapte lucruri pe care le-ai înhățat în drum spre ușă. Repetă-le în ordine, apoi explică la ce-ți trebuie al patrulea."

  - id: ex-legacy
    colour: black
    shots: 3
    tags: [flirty]
    text:
      en: "Credit where it is due: which habit, recipe or opinion did you get from an ex and now pass off as your own? Give them a ten-second thank-you speech."
      de: "Ehre, wem Ehre gebührt: Welche Gewohnheit, welches Rezept oder welche Meinung stammt aus einer alten Beziehung und läuft jetzt unter deinem Namen? Halte zehn Sekunden Dankesrede."
      ru: "Отдадим должное: что из наследства бывших ты выдаёшь за своё — привычку, рецепт, мнение? Произнеси десятисекундную благодарственную речь."
      ro: "Să-i dăm Cezarului ce-i al Cezarului: ce obicei, rețetă sau părere ai luat dintr-o fostă relație și acum o dai drept a ta? Ține un discurs de mulțumire de zece secunde."

  - id: sink-dinner
    colour: black
    shots: 1
    text:
      en: "Chef, what do you eat when there are no witnesses? Present the real dish like a waiter in a Michelin-starred restaurant, including where it is served."
      de: "Was isst du, wenn es keine Zeugen gibt? Präsentiere das echte Gericht wie im Sternerestaurant, und verrate auch, wo es serviert wird."
      ru: "Шеф, что ты ешь, когда нет свидетелей? Представь это блюдо, как в мишленовском ресторане, и уточни, подаётся ли оно над раковиной."
      ro: "Ce mănânci când nu sunt martori? Prezintă preparatul real ca la un restaurant cu stele Michelin și precizează dacă se servește deasupra chiuvetei."

  - id: human-stopwatch
    colour: black
    shots: 1
    group: true
    tags: [room]
    text:
      en: "Close your eyes, all of you, and raise a hand when you think 40 seconds are up. Whoever drew this card times you and may call out lottery numbers meanwhile."
      de: "Schließt die Augen und hebt die Hand, sobald eurer Meinung nach 40 Sekunden um sind. Wer die Karte gezogen hat, stoppt die Zeit und darf dabei Lottozahlen ansagen."
      ru: "Закройте глаза и поднимите руку, когда, по-вашему, пройдёт 40 секунд. Человек с этой картой засекает время и имеет право вслух диктовать случайные числа."
      ro: "Închideți ochii și ridicați mâna când credeți că au trecut 40 de secunde. Cine a tras cartea cronometrează și are voie să anunțe între timp numerele de la loto."

  - id: small-print-lullaby
    colour: black
    shots: 2
    text:
      en: "Grab the nearest packet or label and sing its small print as a lullaby. The allergens are the chorus."
      de: "Schnapp dir die nächstbeste Verpackung und sing das Kleingedruckte als Schlaflied. Die Allergene sind der Refrain."
      ru: "Возьми ближайшую упаковку и спой как колыбельную всё, что написано мелким шрифтом. «Может содержать следы арахиса» — это припев."
      ro: "Ia cel mai apropiat ambalaj și cântă ce scrie cu litere mici ca pe un cântec de leagăn. E-urile sunt refrenul."

  - id: palm-forecast
    colour: black
    shots: 1
    tags: [flirty, room]
    text:
      en: "{other} holds up a palm. Read it, no touching needed, and foretell their next great romantic moment: the supermarket, the aisle and the opening line."
      de: "{other} zeigt dir die Handfläche. Lies daraus, ganz ohne Anfassen, den nächsten großen romantischen Moment: welcher Supermarkt, welches Regal, welcher erste Satz."
      ru: "{other} показывает ладонь. Погадай по ней, не касаясь, и предскажи главный романтический момент года: в каком супермаркете, у какой полки и с какой фразы всё начнётся."
      ro: "{other} îți arată palma. Ghicește-i în ea, fără s-o atingi, următorul mare moment romantic: în ce supermarket, la ce raion și cu ce replică începe."

  - id: looking-busy
    colour: black
    shots: 2
    text:
      en: "Teach a 20-second masterclass in looking busy, using only techniques you have really used at work or in class."
      de: "Gib einen Meisterkurs im Beschäftigt-Aussehen: 20 Sekunden, nur mit Techniken, die du im Job oder im Unterricht wirklich benutzt hast."
      ru: "Проведи 20-секундный мастер-класс по имитации бурной деятельности. Только приёмы, проверенные лично на работе или учёбе."
      ro: "Ține un curs de 20 de secunde despre cum să freci menta și să pari că muncești. Doar tehnici pe care le-ai testat personal, la serviciu sau la școală."

  - id: emoji-disaster
    colour: black
    shots: 1
    text:
      en: "Tell a true small disaster from your life in exactly five emoji. {other} translates it aloud. If their version is better, it becomes the official one."
      de: "Erzähl eine wahre kleine Katastrophe aus deinem Leben in genau fünf Emojis. {other} übersetzt. Ist die Übersetzung besser, gilt sie ab jetzt als offizielle Version."
      ru: "Изложи реальную мелкую катастрофу из своей жизни ровно пятью эмодзи. {other} переводит. Если перевод выйдет интереснее, он становится официальной версией."
      ro: "Povestește un mic dezastru real din viața ta în exact cinci emoji. {other} traduce. Dacă traducerea e mai bună, devine versiunea oficială."

  - id: unromantic-skill
    colour: black
    shots: 1
    tags: [flirty]
    text:
      en: "Reverse parking? Folding a fitted sheet? Name the utterly unromantic skill that makes you weak at the knees."
      de: "Rückwärts einparken? Ein Spannbettlaken falten? Nenne die völlig unromantische Fähigkeit, bei der du weiche Knie bekommst."
      ru: "Параллельная парковка? Умение сложить простыню на резинке? Назови совершенно неромантичный навык, от которого у тебя подкашиваются ноги."
      ro: "Parcarea laterală? Împăturitul unui cearșaf cu elastic? Ce talent complet neromantic îți înmoaie genunchii?"

  - id: paper-ball-hubris
    colour: black
    shots: 1
    tags: [room]
    text:
      en: "Three paper balls, one empty bowl, three paces away. Announce how many you will sink, then throw. Give a post-match interview that blames the conditions."
      de: "Drei Papierkugeln, eine leere Schüssel, drei Schritte Abstand. Sag an, wie viele du versenkst, und wirf. Im Interview danach sind die Platzverhältnisse schuld."
      ru: "Три бумажных шарика, пустая миска, три шага. Объяви, сколько раз попадёшь, и бросай. В послематчевом интервью вали всё на газон."
      ro: "Trei cocoloașe de hârtie, un bol gol, trei pași distanță. Anunță de câte ori nimerești, apoi aruncă. La interviul de după meci, dă vina pe gazon și pe arbitraj."

  - id: five-word-horror
    colour: black
    shots: 1
    group: true
    text:
      en: "Scare us with a horror story for adults, five words at most, such as “Your mic was on.” One each. Whoever drew this card names the one that will keep them awake."
      de: "Erzählt je eine Horrorgeschichte für Erwachsene in höchstens fünf Wörtern, etwa „Dein Mikro war an“. Wer die Karte gezogen hat, sagt, welche den Schlaf raubt."
      ru: "С каждого по страшилке для взрослых, максимум пять слов. Например: «У тебя микрофон был включён». Человек с этой картой выбирает ту, после которой не уснёт."
      ro: "Spuneți câte o poveste de groază pentru adulți, în cel mult cinci cuvinte, de pildă „Aveai microfonul pornit”. Cine a tras cartea o alege pe cea care îi strică somnul."

  - id: unimproved-anecdote
    colour: black
    shots: 3
    text:
      en: "One of your favourite stories has been getting better with every telling. Give us the version that actually happened, with the real numbers."
      de: "Eine deiner Lieblingsgeschichten wird mit jedem Erzählen besser. Heute hören wir die Fassung, die wirklich passiert ist, mit den echten Zahlen."
      ru: "Одна из твоих коронных историй хорошеет с каждым пересказом. Расскажи, как всё было на самом деле, с настоящими цифрами."
      ro: "Una dintre poveștile tale preferate e tot mai înflorită de la o petrecere la alta. Spune-ne varianta care chiar s-a întâmplat, cu cifrele reale."

  - id: secret-ranking
    colour: black
    shots: 1
    text:
      en: "Rank a goose, a dentist, a lasagne and Monday by a secret criterion of your own. The others get three guesses at it. Then defend last place."
      de: "Sortiere eine Gans, einen Zahnarzt, eine Lasagne und den Montag nach einem geheimen Kriterium. Die anderen dürfen dreimal raten, nach welchem. Dann begründe den letzten Platz."
      ru: "Расставь по местам гуся, стоматолога, холодец и понедельник по одному тайному признаку. У остальных три попытки его угадать. Потом обоснуй последнее место."
      ro: "Fă un clasament cu o gâscă, un dentist, o sarma și ziua de luni, după un criteriu secret. Ceilalți au trei încercări să-l ghicească. Apoi justifică ultimul loc."

  - id: best-friend-exam
    colour: black
    shots: 3
    text:
      en: "Friendship inspection! Explain what {other} actually does all day at work or in class, in three sentences. “Something with computers” fails. Your subject marks you out of ten."
      de: "Freundschafts-TÜV! Erkläre in drei Sätzen, was {other} im Job oder Studium eigentlich den ganzen Tag macht. „Irgendwas mit Computern“ reicht nicht. {other} vergibt die Note."
      ru: "Проверка дружбы! Объясни в трёх предложениях, чем {other} на самом деле весь день занимается на работе или учёбе. «Что-то с компьютерами» — незачёт. Оценку ставит {other}."
      ro: "Control de prietenie! Explică în trei propoziții ce face de fapt {other} toată ziua la muncă sau la facultate. „Ceva cu calculatoare” nu se pune. {other} îți dă nota."

  - id: heavy-or-empty
    colour: black
    shots: 2
    tags: [room]
    text:
      en: "Out of sight, fill a bag with heavy things or leave it nearly empty. Carry it past everyone, acting however you like. They vote: heavy or light?"
      de: "Füll heimlich eine Tasche mit schweren Sachen, oder lass sie fast leer. Trag sie an allen vorbei und schauspielere nach Belieben. Die Runde tippt: schwer oder leicht?"
      ru: "Тайком набей сумку чем-нибудь увесистым или оставь почти пустой. Пронеси её мимо всех, изображая что угодно. Остальные голосуют: тяжёлая или лёгкая?"
      ro: "Pe ascuns, umple o geantă cu lucruri grele sau las-o aproape goală. Treci cu ea prin fața tuturor, jucând ce teatru vrei. Ceilalți votează: grea sau ușoară?"

  - id: imaginary-interview
    colour: black
    shots: 1
    text:
      en: "When you give imaginary interviews while washing up, what are you famous for? Treat us to your most modest answer."
      de: "Wenn du beim Abwasch imaginäre Interviews gibst: Wofür bist du dann berühmt? Gönn uns deine bescheidenste Antwort."
      ru: "Когда ты за мытьём посуды даёшь воображаемые интервью, за что тебя там обожает весь мир? Порадуй нас самым скромным своим ответом."
      ro: "Când dai interviuri imaginare în timp ce speli vasele, pentru ce te admiră toată planeta? Delectează-ne cu cel mai modest răspuns al tău."

  - id: useless-keepsake
    colour: black
    shots: 1
    text:
      en: "Hunt down the most useless thing in your pockets, bag or nearest drawer. Convince us that one day it will save your life. If we agree, you may keep hoarding it."
      de: "Fahnde in Hosentasche, Tasche oder Schublade nach dem nutzlosesten Ding. Überzeug uns, dass es dir eines Tages das Leben rettet. Dann darfst du es weiter horten."
      ru: "Отыщи самую бесполезную вещь в кармане, сумке или ближайшем ящике. Докажи, что однажды она спасёт тебе жизнь. Убедишь — разрешим хранить дальше."
      ro: "Scotocește prin buzunare, geantă sau sertar după cel mai inutil lucru. Convinge-ne că într-o zi o să-ți salveze viața. Dacă reușești, îl mai poți ține, „că poate trebuie”."

  - id: perfect-thanks
    colour: black
    shots: 1
    text:
      en: "“Perfect, thank you!” Tell us about the worst haircut, meal or repair you have ever said that about. Did you tip?"
      de: "„Super, vielen Dank!“ Was war das Schlimmste, wozu du das je gesagt hast: ein Haarschnitt, ein Essen, Handwerkerpfusch? Und gab es Trinkgeld?"
      ru: "«Всё отлично, спасибо!» Вспомни самый большой кошмар, о котором тебе доводилось так сказать: стрижку, блюдо, ремонт. А чаевые были?"
      ro: "„E perfect, mulțumesc!” Care e cea mai proastă tunsoare, mâncare sau reparație despre care ai zis asta? Ai lăsat și bacșiș?"

  - id: statue-inscription
    colour: black
    shots: 2
    text:
      en: "One day {other} will get a statue. Compose the inscription: two rhyming lines about a real but very minor achievement."
      de: "Eines Tages bekommt {other} ein Denkmal. Dichte die Inschrift: zwei gereimte Zeilen über eine echte, aber sehr kleine Leistung."
      ru: "Однажды {other} будет стоять на площади в бронзе. Сочини надпись для постамента: две строчки в рифму об одном реальном, но очень мелком достижении."
      ro: "Într-o zi, {other} o să aibă statuie. Compune inscripția de pe soclu: două versuri cu rimă despre o realizare adevărată, dar foarte măruntă."

  - id: summon-a-snack
    colour: black
    shots: 1
    text:
      en: "Say the name of a food backwards, three times, as if summoning a demon. The others get three guesses at what is about to appear."
      de: "Sprich den Namen eines Gerichts dreimal rückwärts, als würdest du einen Dämon beschwören. Die anderen dürfen dreimal raten, was gleich erscheint."
      ru: "Трижды произнеси название блюда задом наперёд, будто вызываешь демона. У остальных три попытки понять, что сейчас явится."
      ro: "Rostește de trei ori numele unei mâncări de la coadă la cap, ca și cum ai invoca un demon. Ceilalți au trei încercări să-și dea seama ce urmează să apară."

  - id: secondhand-opinion
    colour: black
    shots: 3
    text:
      en: "Confess one book, film or series you have discussed with confidence but never finished, or even started. Summarise what you assume happens."
      de: "Gestehe: Über welches Buch, welchen Film oder welche Serie redest du fachkundig mit, ohne das Ende zu kennen, oder auch nur den Anfang? Fass zusammen, was vermutlich passiert."
      ru: "Сознавайся: о какой книге, фильме или сериале ты уверенно рассуждаешь, так и не добравшись до конца, а то и до начала? Перескажи, что там, по-твоему, происходит."
      ro: "Recunoaște: despre ce carte, film sau serial îți dai cu părerea fără să fi ajuns la final, ba poate nici la început? Rezumă ce presupui că se întâmplă."
