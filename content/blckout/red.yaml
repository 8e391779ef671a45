cards:
  - id: excuse-declassified
    colour: red
    shots: 3
    text:
      en: "The archives are open. Name an excuse you once gave someone in this game, and what you were really doing. Clean record? Reveal the excuse you keep in reserve for them."
      de: "Die Akten sind freigegeben. Nenne eine Ausrede, die jemand aus der Runde von dir bekommen hat, und was du wirklich gemacht hast. Weiße Weste? Dann verrate die, die du für diese Leute in Reserve hast."
      ru: "Архивы рассекречены. Какую отмазку кто-то из игроков от тебя уже слышал и что было на самом деле? Совесть чиста? Тогда выдай ту, что держишь для них про запас."
      ro: "S-au deschis arhivele. Spune o scuză pe care i-ai servit-o cuiva din joc și ce făceai de fapt. Ai cazierul curat? Dezvăluie scuza pe care o ții de rezervă pentru ei."
    penalty:
      en: "Drink {shots} to the health of all the relatives you have ever declared ill."
      de: "Trink {shots} auf die Gesundheit aller Verwandten, die du je für krank erklärt hast."
      ru: "Выпей {shots} за здоровье всех родственников, которым приходилось «болеть» ради тебя."
      ro: "Bea {shots} în sănătatea tuturor rudelor pe care le-ai declarat vreodată bolnave."
    sober_penalty:
      en: "Call in sick to this game, with a cough that convinces nobody."
      de: "Melde dich bei der Runde krank, mit einem Husten, den dir niemand abkauft."
      ru: "Отпросись у игроков по болезни. С кашлем, которому никто не поверит."
      ro: "Cere-le celorlalți concediu medical, cu o tuse care nu convinge pe nimeni."
  - id: honest-envy
    colour: red
    shots: 2
    text:
      en: "{other} has something you truly envy, and money can't buy it. Say what it is and when it last stung."
      de: "{other} hat etwas, worauf du ehrlich neidisch bist und das man nicht kaufen kann. Sag, was es ist und wann es zuletzt gepikst hat."
      ru: "{other} может похвастаться тем, чего не купишь за деньги, и ты по-настоящему завидуешь. Чему именно и когда тебя в последний раз кольнуло?"
      ro: "{other} are ceva ce invidiezi sincer și nu se cumpără cu bani. Spune ce anume și când te-a ros ultima oară."
    penalty:
      en: "Drink {shots} while insisting that everyone else's glass is nicer."
      de: "Trink {shots} und beklag dich, dass alle anderen das schönere Glas haben."
      ru: "Выпей {shots} и пожалуйся, что у всех остальных рюмки красивее."
      ro: "Bea {shots} și plânge-te că toți ceilalți au pahare mai frumoase."
    sober_penalty:
      en: "Say “I'm so happy for you” three times, each time through tighter teeth."
      de: "Sag dreimal „Ich freu mich so für dich“ und beiß die Zähne jedes Mal fester zusammen."
      ru: "Трижды скажи «Поздравляю от всей души», с каждым разом всё крепче стискивая зубы."
      ro: "Spune de trei ori „Ce mă bucur pentru tine”, de fiecare dată cu dinții mai strânși."
  - id: their-villain
    colour: red
    shots: 3
    text:
      en: "In somebody's life story, you are the villain. Tell that chapter the way they would, without names. The word “but” is banned."
      de: "In der Lebensgeschichte von irgendwem bist du das Böse. Erzähl das Kapitel aus Sicht dieser Person, ohne Namen. Das Wort „aber“ ist verboten."
      ru: "В чьей-то биографии главное зло — это ты. Расскажи ту главу с точки зрения пострадавшей стороны, без имён. Слово «но» запрещено."
      ro: "În povestea vieții cuiva, personajul negativ ești tu. Spune capitolul acela din perspectiva victimei, fără nume. Cuvântul „dar” e interzis."
    penalty:
      en: "Drink {shots}, stroke an invisible cat and promise everyone a sequel."
      de: "Trink {shots}, streichle eine unsichtbare Katze und droh mit einer Fortsetzung."
      ru: "Выпей {shots}, погладь невидимого кота и пообещай вернуться во второй части."
      ro: "Bea {shots}, mângâie o pisică invizibilă și promite că revii în partea a doua."
    sober_penalty:
      en: "Reveal your evil plan for the neighbourhood. Your budget is one bus ticket."
      de: "Enthülle deinen teuflischen Plan für die Nachbarschaft. Dein Budget: eine Busfahrkarte."
      ru: "Раскрой свой злодейский план по захвату подъезда. Бюджет — один билет на автобус."
      ro: "Dezvăluie-ți planul malefic de cucerire a scării blocului. Buget: un bilet de autobuz."
  - id: preach-and-breach
    colour: red
    shots: 1
    text:
      en: "Give a fiery 15-second sermon on a rule you really do lecture people about. Then, in the same voice, tell how you last broke it."
      de: "Halte 15 Sekunden lang eine flammende Predigt über eine Regel, mit der du andere wirklich nervst. Erzähl dann im selben Ton, wie du sie zuletzt gebrochen hast."
      ru: "Прочти пламенную проповедь на 15 секунд о правиле, которому и правда всех учишь. А потом тем же голосом расскажи о своём последнем нарушении."
      ro: "Ține o predică înflăcărată de 15 secunde despre o regulă cu care chiar îi bați la cap pe alții. Apoi, pe același ton, spune cum ai încălcat-o ultima oară."
    penalty:
      en: "Warn everyone sternly about the dangers of alcohol. Then drink {shots}."
      de: "Predige der Runde Wasser. Trink dann {shots}."
      ru: "Строго предупреди всех о вреде алкоголя. А теперь выпей {shots}."
      ro: "Ține-le tuturor morală despre alcool, apoi bea {shots}. Să facă ce zice popa, nu ce face popa."
    sober_penalty:
      en: "Lecture everyone on phone addiction without looking up from your phone."
      de: "Halte einen Vortrag über Handysucht, ohne vom Handy aufzusehen."
      ru: "Отчитай всех за зависимость от телефона, не отрываясь от телефона."
      ro: "Ceartă-i pe toți că stau prea mult pe telefon, fără să ridici ochii din telefon."
  - id: you-were-right
    colour: red
    shots: 2
    text:
      en: "Which advice did you ignore that turned out to be completely right? Tell what it cost you, then say the words that person is still waiting to hear."
      de: "Welchen Rat hast du ignoriert, der leider völlig richtig war? Erzähl, was es dich gekostet hat, und sprich dann die Worte aus, auf die diese Person bis heute wartet."
      ru: "Какой совет, пропущенный тобой мимо ушей, оказался совершенно верным? Расскажи, чего тебе это стоило, и произнеси слова, которых тот человек ждёт до сих пор."
      ro: "Ce sfat pe care l-ai ignorat s-a dovedit cât se poate de bun? Spune cât te-a costat, apoi rostește cuvintele pe care omul acela le așteaptă și azi."
    penalty:
      en: "Drink {shots}. It's still easier than swallowing your pride."
      de: "Trink {shots}. Immer noch leichter, als den Stolz runterzuschlucken."
      ru: "Выпей {shots}. Это всё же проще, чем проглотить гордость."
      ro: "Bea {shots}. Tot e mai ușor decât să-ți înghiți mândria."
    sober_penalty:
      en: "Everyone gets to tell you “I told you so”. Thank each of them warmly."
      de: "Alle dürfen dir „Hab ich doch gesagt“ sagen. Bedank dich jedes Mal herzlich."
      ru: "Каждый может сказать тебе: «А тебя предупреждали». Сердечно поблагодари каждого."
      ro: "Fiecare are voie să-ți spună „Ți-am zis eu”. Mulțumește-i fiecăruia din suflet."
  - id: lighthouse-year
    colour: red
    shots: 3
    text:
      en: "One year in a lighthouse, with one player and no internet. Who do you take, and who would have you swimming for shore by Thursday? Honest reasons for both."
      de: "Ein Jahr im Leuchtturm, zu zweit, ohne Internet. Wen aus der Runde nimmst du mit, und bei wem würdest du schon am Donnerstag an Land schwimmen? Begründe beides ehrlich."
      ru: "Год на маяке, вдвоём и без интернета. Кого из игроков возьмёшь с собой, а от кого уже в четверг уплывёшь на материк? Честно объясни оба выбора."
      ro: "Un an într-un far, în doi, fără internet. Pe cine din joc iei cu tine și din cauza cui ai porni înot spre mal încă de joi? Explică sincer ambele alegeri."
    penalty:
      en: "Then it's just you and the seagulls. Drink {shots} and sound the foghorn."
      de: "Dann bleiben dir nur die Möwen. Trink {shots} und mach das Nebelhorn."
      ru: "Значит, остаются только чайки. Выпей {shots} и тоскливо погуди вслед пароходу."
      ro: "Atunci rămâi cu pescărușii. Bea {shots} și fă ca sirena de vapor."
    sober_penalty:
      en: "Give your log entry for day 300 alone. The seagulls have names now, and one isn't speaking to you."
      de: "Lies aus deinem Logbuch vor: Tag 300 der Einsamkeit. Die Möwen haben inzwischen Namen, und eine redet nicht mehr mit dir."
      ru: "Зачитай свой журнал за 300-й день одиночества. У чаек уже есть имена, и одна с тобой не разговаривает."
      ro: "Citește-ți jurnalul din ziua 300 de singurătate. Pescărușii au deja nume, iar unul nu mai vorbește cu tine."
  - id: fine-directors-cut
    colour: red
    shots: 1
    text:
      en: "{other} asks how you are. Say “Fine.” Then comes the follow-up: “No, really?” Give the answer you usually skip, good or bad, in three sentences."
      de: "{other} fragt, wie es dir geht. Sag „Gut“. Dann kommt die Nachfrage: „Nee, jetzt mal ehrlich?“ Gib in drei Sätzen die Antwort, die du sonst weglässt, ob schön oder nicht."
      ru: "{other} спрашивает, как дела. Ответь: «Нормально». Следует второй вопрос: «А если честно?» Скажи в трёх фразах то, что обычно пропускаешь, хорошее или плохое."
      ro: "{other} te întreabă ce faci. Răspunde „Bine”. Urmează a doua întrebare: „Nu, pe bune?” Dă în trei fraze răspunsul peste care sari de obicei, bun sau rău."
    penalty:
      en: "Small talk it is. Drink {shots} and share your deepest feelings about the weather."
      de: "Dann eben Smalltalk. Trink {shots} und offenbare deine tiefsten Gefühle zum Wetter."
      ru: "Ладно, тогда о погоде. Выпей {shots} и поделись самым сокровенным об осадках."
      ro: "Bine, vorbim despre vreme. Bea {shots} și spune-ne ce simți cu adevărat despre precipitații."
    sober_penalty:
      en: "Small talk it is. Discuss the weather for 20 seconds as if it were your darkest secret."
      de: "Dann eben Smalltalk. Sprich 20 Sekunden übers Wetter, als wäre es dein dunkelstes Geheimnis."
      ru: "Ладно, тогда о погоде. Говори о ней 20 секунд так, будто это твоя самая страшная тайна."
      ro: "Bine, vorbim despre vreme. Descrie-o 20 de secunde de parcă ar fi cel mai negru secret al tău."
  - id: small-grudges-court
    colour: red
    shots: 2
    text:
      en: "The Court of Tiny Grudges is in session. Charge another player with a real trifle you have never brought up. They get one sentence of defence, and the rest give the verdict."
      de: "Das Amtsgericht für Kleinigkeiten tagt. Klage jemanden aus der Runde wegen einer echten Lappalie an, die du nie angesprochen hast. Ein Satz Verteidigung, dann urteilt der Rest."
      ru: "Встать, идёт Суд мелких обид! Предъяви кому-то из игроков реальную мелочь, о которой до сих пор молчишь. Защите даётся одна фраза, приговор выносят остальные."
      ro: "Tribunalul Supărărilor Mărunte intră în ședință. Acuză pe cineva din joc de un fleac real pe care nu l-ai pomenit niciodată. Apărarea are o frază, restul dau verdictul."
    penalty:
      en: "Case dismissed, and the costs are yours: drink {shots}."
      de: "Verfahren eingestellt, die Kosten trägst du: Trink {shots}."
      ru: "Дело закрыто, судебные издержки на тебе: выпей {shots}."
      ro: "Dosar clasat, cheltuielile de judecată sunt ale tale: bea {shots}."
    sober_penalty:
      en: "Contempt of court. Until your next turn, address everyone as “Your Honour”."
      de: "Missachtung des Gerichts. Sprich bis zu deinem nächsten Zug alle mit „Euer Ehren“ an."
      ru: "Неуважение к суду. До своего следующего хода обращайся ко всем «ваша честь»."
      ro: "Sfidarea instanței. Până îți vine iar rândul, adresează-te tuturor cu „Onorată instanță”."
  - id: fixer-upper
    colour: red
    shots: 2
    text:
      en: "{other} is a charming old house, and you are the estate agent. Give a viewing that sells three real quirks of character as features. End on the reason you'd never move out."
      de: "{other} ist ein Altbau mit Charme, und du führst durch die Besichtigung. Verkauf drei echte Macken als Ausstattung. Sag zum Schluss, warum du nie ausziehen würdest."
      ru: "{other} — квартира с историей, а ты риелтор. Проведи показ и выдай три реальные причуды характера за достоинства. В конце скажи, почему отсюда не хочется съезжать."
      ro: "{other} e o casă veche cu farmec, iar tu te ocupi de vânzare. Fă o vizionare și prezintă trei ciudățenii reale de caracter drept dotări. La final, spune de ce nu te-ai muta de acolo."
    penalty:
      en: "The sale is off. Drink {shots}: that's your entire commission."
      de: "Der Verkauf ist geplatzt. Trink {shots}, mehr Provision gibt es nicht."
      ru: "Сделка сорвалась. Выпей {shots}: вот и все твои комиссионные."
      ro: "A picat vânzarea. Bea {shots}: ăsta e tot comisionul tău."
    sober_penalty:
      en: "Rent out your left shoe as a bright studio with excellent transport links."
      de: "Vermiete deinen linken Schuh als helles Apartment mit bester Verkehrsanbindung."
      ru: "Сдай свой левый ботинок как светлую студию в шаговой доступности от всего."
      ro: "Dă-ți în chirie pantoful stâng ca garsonieră luminoasă, la doi pași de orice."
  - id: parents-evening
    colour: red
    shots: 2
    text:
      en: "It's parents' evening and you teach this lot. Tell the parents of two players, by name, what is holding their gifted child back. Use real incidents."
      de: "Elternabend, und du unterrichtest diesen Haufen. Such dir zwei aus der Runde aus und erkläre den Eltern, woran es bei ihrem begabten Kind hapert. Mit echten Vorfällen."
      ru: "Родительское собрание, и этот класс ведёшь ты. Выбери двух игроков и объясни родителям, почему ребёнок способный, но… Примеры бери из жизни."
      ro: "E ședință cu părinții și clasa asta e a ta. Alege doi jucători și explică-le părinților de ce copilul „poate, dar nu vrea”. Cu întâmplări reale."
    penalty:
      en: "Drink {shots}. Now you know what goes on in the staff room."
      de: "Trink {shots}. Jetzt weißt du, was im Lehrerzimmer passiert."
      ru: "Выпей {shots}. Теперь ты знаешь, что происходит в учительской."
      ro: "Bea {shots}. Acum știi ce se întâmplă în cancelarie."
    sober_penalty:
      en: "Detention. Recite “I must not withhold gossip from the class” five times, sulking more each time."
      de: "Nachsitzen. Sag fünfmal „Ich darf der Klasse keinen Tratsch vorenthalten“, jedes Mal bockiger."
      ru: "Остаёшься после уроков. Пять раз повтори «Я не буду скрывать сплетни от класса», всё обиженнее."
      ro: "Rămâi după ore. Repetă de cinci ori „Nu mai ascund bârfe față de clasă”, cu tot mai multă îmbufnare."
  - id: loving-intervention
    colour: red
    shots: 2
    group: true
    text:
      en: "This is an intervention. Who will confront the person who drew this card about a real, harmless habit? Begin with “We all love you, but” and describe what it has done to your life."
      de: "Das ist eine Intervention. Wer konfrontiert die Person mit dieser Karte mit einer echten, harmlosen Marotte? Beginnt mit „Wir haben dich alle lieb, aber“ und schildert euer Leid."
      ru: "Пора серьёзно поговорить. Кто выскажет человеку с этой картой всё о его реальной безобидной привычке? Начните с «Мы все тебя любим, но» и опишите, как она сломала вам жизнь."
      ro: "Trebuie să vorbim. Cine ia la rost persoana care a tras cartea pentru un obicei real și inofensiv? Începeți cu „Toți te iubim, dar” și povestiți cum v-a distrus viața."
    penalty:
      en: "Apparently you have no flaws. Drink {shots}, so that you have one."
      de: "Offenbar hast du keine Laster. Trink {shots}, damit du eins hast."
      ru: "Выходит, у тебя нет недостатков. Выпей {shots}, пусть будет хоть один."
      ro: "Se pare că n-ai niciun defect. Bea {shots}, ca să ai și tu unul."
    sober_penalty:
      en: "Stage the intervention on yourself. Play both parts and deny everything."
      de: "Dann stell dich eben selbst zur Rede. Spiel beide Rollen und streite alles ab."
      ru: "Проведи серьёзный разговор с собой. Играй обе роли и всё отрицай."
      ro: "Ia-te tu la rost. Joacă ambele roluri și neagă tot."
  - id: paper-cut-opera
    colour: red
    shots: 3
    text:
      en: "You are dying of a paper cut, and it's an opera. Sing your final aria, leave something to two players by name, die, then revive for one more high note."
      de: "Du stirbst an einem Papierschnitt, und zwar in der Oper. Sing deine letzte Arie, vererbe zwei Leuten aus der Runde etwas, stirb und komm für einen letzten hohen Ton zurück."
      ru: "Ты умираешь от пореза бумагой, и это опера. Спой прощальную арию, завещай что-нибудь двум игрокам, умри и воскресни ради ещё одной высокой ноты."
      ro: "Te-ai tăiat într-o foaie și mori, ca la operă. Cântă-ți ultima arie, lasă câte ceva moștenire la doi jucători, mori, apoi învie pentru încă o notă înaltă."
    penalty:
      en: "Straight to the interval, then. Drink {shots} with your little finger out."
      de: "Dann direkt in die Pause. Trink {shots} mit abgespreiztem kleinem Finger."
      ru: "Тогда сразу в буфет. Выпей {shots}, оттопырив мизинец."
      ro: "Atunci, direct la bufet. Bea {shots} cu degetul mic ridicat."
    sober_penalty:
      en: "Demoted to the audience. Perform the cough that ruins the quietest moment, and the cough drop wrapper after it."
      de: "Ab ins Publikum. Gib den Huster, der die leiseste Stelle ruiniert, und danach das Bonbonpapier."
      ru: "Марш в зрительный зал. Изобрази кашель в самом тихом месте, а потом шуршание фантика."
      ro: "Treci în public. Interpretează tusea care strică cel mai liniștit moment, apoi foșnetul bomboanei."
  - id: chore-eurovision
    colour: red
    shots: 3
    text:
      en: "Represent your household at Eurovision with a ballad about the chore you are avoiding. Required: a chorus, a key change and a tearful “Thank you, Europe!”"
      de: "Vertritt deinen Haushalt beim ESC mit einer Ballade über die Hausarbeit, vor der du dich drückst. Pflicht: Refrain, Tonartwechsel und ein tränenreiches „Thank you, Europe!“"
      ru: "Ты представляешь свою квартиру на «Евровидении» с балладой о деле, которое вечно откладываешь. Нужны припев, уход на тон выше и «Спасибо, Европа!» сквозь слёзы."
      ro: "Îți reprezinți locuința la Eurovision cu o baladă despre treaba pe care o tot amâni. Obligatoriu: refren, un ton mai sus la final și un „Mulțumesc, Europa!” printre lacrimi."
    penalty:
      en: "Zero points. Drink {shots} and blame the neighbours' voting."
      de: "Null Punkte. Trink {shots} und schieb es auf die Nachbarländer."
      ru: "Ноль баллов. Выпей {shots} и заяви, что это всё политика."
      ro: "Zero puncte. Bea {shots} și dă vina pe votul vecinilor."
    sober_penalty:
      en: "Zero points. Wave a tiny flag and give a brave interview about how the real prize was the journey."
      de: "Null Punkte. Schwenk ein Fähnchen und erkläre tapfer im Interview, dass Dabeisein alles ist."
      ru: "Ноль баллов. Помаши флажком и дай мужественное интервью о том, что главное — участие."
      ro: "Zero puncte. Flutură un steguleț și declară cu demnitate că important e să participi."
  - id: night-versus-morning
    colour: red
    shots: 1
    text:
      en: "The 7 a.m. you has finally caught the 2 a.m. you. Play both sides of the shouting match, in two voices, over something you really did this month."
      de: "Dein 7-Uhr-Ich hat endlich dein 2-Uhr-nachts-Ich erwischt. Spiel den Krach mit zwei Stimmen. Es geht um etwas, das du diesen Monat wirklich getan hast."
      ru: "Твоё утреннее «я» наконец поймало твоё ночное «я». Разыграй их скандал на два голоса. Повод возьми настоящий, из этого месяца."
      ro: "Varianta ta de la 7 dimineața a prins-o în sfârșit pe cea de la 2 noaptea. Joacă cearta lor pe două voci, pornind de la ceva ce chiar ai făcut luna asta."
    penalty:
      en: "Drink {shots}. Tomorrow's you has been informed and is furious."
      de: "Trink {shots}. Dein Morgen-Ich wurde informiert und tobt."
      ru: "Выпей {shots}. Твоё завтрашнее «я» уже в курсе и в бешенстве."
      ro: "Bea {shots}. Varianta ta de mâine a aflat și e furioasă."
    sober_penalty:
      en: "Be your own alarm clock. The others get to snooze you three times."
      de: "Sei dein eigener Wecker. Die anderen dürfen dich dreimal auf Schlummern stellen."
      ru: "Поработай будильником. Остальные могут трижды отложить тебя на пять минут."
      ro: "Fă pe ceasul deșteptător. Ceilalți au voie să te amâne de trei ori."
  - id: overdue-thanks
    colour: red
    shots: 1
    text:
      en: "Someone in this game once did a small thing for you and has no idea you still think about it. Tell them now. If you only just met, tonight counts. No joke at the end."
      de: "Jemand aus der Runde hat mal eine Kleinigkeit für dich getan und ahnt nicht, dass du noch daran denkst. Sag es jetzt. Kennt ihr euch kaum, zählt auch heute. Kein Witz am Ende."
      ru: "Вспомни мелочь, за которую тебе давно хочется сказать спасибо кому-то из игроков. Скажи сейчас. Если вы едва знакомы, подойдёт и сегодняшняя. Отшучиваться в конце нельзя."
      ro: "Cineva din joc a făcut cândva un gest mic pentru tine și habar n-are că încă îl ții minte. Spune-i acum. Dacă abia v-ați cunoscut, merge și ceva de azi. Fără glumă la final."
    penalty:
      en: "Drink {shots} to a certain kind soul. Naming no names."
      de: "Trink {shots} auf eine gute Seele, die hier nicht genannt werden soll."
      ru: "Выпей {shots} за одного хорошего человека. Не будем показывать пальцем."
      ro: "Bea {shots} în cinstea unui om de treabă. Nu dăm nume."
    sober_penalty:
      en: "Practise on something easier: thank your fridge for leaving a light on for you every night."
      de: "Üb an etwas Leichterem: Danke deinem Kühlschrank, dass er nachts immer Licht für dich macht."
      ru: "Потренируйся на чём попроще: поблагодари холодильник за то, что по ночам он зажигает для тебя свет."
      ro: "Exersează pe ceva mai ușor: mulțumește-i frigiderului că te așteaptă noaptea cu lumina aprinsă."
  - id: ninetieth-birthday
    colour: red
    shots: 2
    text:
      en: "{other} turns 90 today, and you have the microphone. In your oldest voice, recall one scandal that hasn't happened yet and one true reason you stayed friends all those years."
      de: "{other} wird heute 90, und du hast das Mikro. Erinnere mit Greisenstimme an einen Skandal, der noch gar nicht passiert ist, und nenne einen echten Grund, warum die Freundschaft gehalten hat."
      ru: "{other} сегодня отмечает 90 лет, и слово у тебя. Старческим голосом вспомни один скандал, который ещё не случился, и назови настоящую причину, по которой вы дружите столько лет."
      ro: "{other} împlinește azi 90 de ani și microfonul e la tine. Cu glas tremurat, amintește un scandal care încă n-a avut loc și un motiv adevărat pentru care a ținut prietenia voastră."
    penalty:
      en: "Drink {shots} and complain that glasses were bigger in your day."
      de: "Trink {shots} und schimpf, dass die Gläser früher größer waren."
      ru: "Выпей {shots} и поворчи, что в твоё время рюмки были больше."
      ro: "Bea {shots} și bombăne că pe vremea ta paharele erau mai mari."
    sober_penalty:
      en: "Until your next turn, start everything you say with “In my day”."
      de: "Beginne bis zu deinem nächsten Zug alles, was du sagst, mit „Zu meiner Zeit“."
      ru: "До своего следующего хода начинай каждую реплику с «А вот в наше время»."
      ro: "Până îți vine iar rândul, începe fiecare replică cu „Pe vremea mea”."
  - id: behind-your-back
    colour: red
    shots: 1
    group: true
    text:
      en: "Who will leak something good that they say or think about the person who drew this card, but never to their face? It must be true. The only reply allowed is “I know”."
      de: "Wer verrät etwas Gutes über die Person mit dieser Karte, das ihr sonst nur hinter ihrem Rücken sagt oder denkt? Es muss stimmen. Als Antwort ist nur „Ich weiß“ erlaubt."
      ru: "Кто выдаст, что хорошего говорит или думает о человеке с этой картой только за глаза? Нужна правда. Отвечать на это разрешается одним словом: «Знаю»."
      ro: "Cine dă în vileag ceva frumos ce spune sau crede despre persoana care a tras cartea, dar niciodată în față? Trebuie să fie adevărat. Singura replică permisă e „Știu”."
    penalty:
      en: "They are clearly speechless with admiration. Drink {shots} to your shy fans."
      de: "Vor lauter Bewunderung fehlen allen die Worte. Trink {shots} auf deine schüchternen Fans."
      ru: "Все явно онемели от восхищения. Выпей {shots} за своих застенчивых фанатов."
      ro: "E clar că au amuțit de admirație. Bea {shots} pentru fanii tăi timizi."
    sober_penalty:
      en: "Start the rumour yourself: whisper three wonderful things you have “heard” about yourself."
      de: "Setz das Gerücht selbst in die Welt: Flüstere drei großartige Dinge, die man sich angeblich über dich erzählt."
      ru: "Запусти слух своими силами: шёпотом сообщи три прекрасные вещи, которые о тебе якобы говорят."
      ro: "Lansează tu zvonul: șoptește trei lucruri minunate care „se aud” despre tine."
  - id: ghostwritten-apology
    colour: red
    shots: 2
    text:
      en: "You are famous and in trouble. The others decide what ridiculous thing you were caught doing. Give the tearful apology video, take one question, and plug your merch."
      de: "Du bist berühmt und steckst im Shitstorm. Die anderen bestimmen, bei welchem Unsinn man dich erwischt hat. Entschuldige dich unter Tränen, beantworte eine Frage und bewirb deinen Merch."
      ru: "Ты звезда, и тебя отменяют. Остальные решают, на какой нелепости тебя поймали. Извинись перед подписчиками со слезами, ответь на один вопрос и вверни рекламу своего курса."
      ro: "Ești vedetă și ai dat de belea. Ceilalți hotărăsc ce prostie ai făcut. Cere-ți iertare de la fani cu lacrimi în ochi, răspunde la o întrebare și strecoară o reclamă la cursul tău."
    penalty:
      en: "The sponsors have left. Drink {shots} and say “No comment” to anyone watching."
      de: "Die Sponsoren sind weg. Trink {shots} und sag ungefragt „Kein Kommentar“."
      ru: "Спонсоры разбежались. Выпей {shots} и скажи «Без комментариев», хотя никто не спрашивал."
      ro: "Au fugit sponsorii. Bea {shots} și spune „Nu comentez”, deși nu te-a întrebat nimeni."
    sober_penalty:
      en: "One sponsor is left. Until your next turn, end everything you say with “brought to you by pickles”."
      de: "Ein Sponsor ist dir geblieben. Beende bis zu deinem nächsten Zug jeden Satz mit „präsentiert von Gewürzgurken“."
      ru: "Остался один спонсор. До своего следующего хода заканчивай каждую реплику словами «при поддержке солёных огурцов»."
      ro: "Ți-a rămas un singur sponsor. Până îți vine iar rândul, încheie fiecare replică cu „oferit de castraveții murați”."
  - id: audit-year
    colour: red
    shots: 2
    text:
      en: "You are being audited. The others pick one of the last ten years. Declare your silliest decision of that year and the exact reasoning that made it seem brilliant."
      de: "Betriebsprüfung! Die anderen wählen eins der letzten zehn Jahre. Leg deine dümmste Entscheidung aus jenem Jahr offen, samt der Logik, mit der sie damals genial wirkte."
      ru: "К тебе пришла проверка. Остальные выбирают один год из последних десяти. Задекларируй своё самое нелепое решение того года и объясни, почему оно казалось гениальным."
      ro: "A venit controlul. Ceilalți aleg unul dintre ultimii zece ani. Declară cea mai proastă decizie a ta din anul acela și logica după care părea genială."
    penalty:
      en: "Records missing? Drink {shots}, and keep the receipt this time."
      de: "Unterlagen verschwunden? Trink {shots} und heb diesmal den Beleg auf."
      ru: "Документы утеряны? Выпей {shots} и на этот раз сохрани чек."
      ro: "S-au pierdut actele? Bea {shots} și de data asta păstrează bonul."
    sober_penalty:
      en: "Then we'll audit your last snack. Prove that it was a business expense."
      de: "Dann prüfen wir eben deinen letzten Snack. Weise nach, dass er eine Betriebsausgabe war."
      ru: "Тогда проверим твой последний перекус. Докажи, что это была производственная необходимость."
      ro: "Atunci îți verificăm ultima gustare. Dovedește că a fost în interes de serviciu."
  - id: notes-app-poetry
    colour: red
    shots: 3
    text:
      en: "The others pick a number from 1 to 20. Perform that note from your phone as a tortured poet, then explain it. Too private? Take the next. No notes? Recite a shopping list."
      de: "Die anderen wählen eine Zahl von 1 bis 20. Trag diese Notiz aus deinem Handy als Poetry-Slam vor und erkläre sie. Zu privat? Nimm die nächste. Keine Notizen? Dann einen Einkaufszettel."
      ru: "Остальные называют число от 1 до 20. Прочти заметку под этим номером из своего телефона с надрывом, как стихи, и объясни её. Слишком личное? Бери следующую. Нет заметок? Сойдёт список покупок."
      ro: "Ceilalți aleg un număr de la 1 la 20. Recită notița cu numărul ăla din telefon ca pe o poezie tragică, apoi explic-o. E prea personală? Ia-o pe următoarea. N-ai notițe? Merge și o listă de cumpărături."
    penalty:
      en: "Drink {shots}, like every great poet who never published a line."
      de: "Trink {shots}, wie alle großen Talente, die nie eine Zeile veröffentlicht haben."
      ru: "Выпей {shots}, как и положено поэту, который пишет в стол."
      ro: "Bea {shots}, ca orice geniu care scrie doar pentru sertar."
    sober_penalty:
      en: "The others guess what was in that note. Answer three guesses with “It's worse than that”."
      de: "Die anderen raten, was in der Notiz steht. Antworte dreimal: „Schlimmer.“"
      ru: "Остальные гадают, что было в заметке. На три версии подряд отвечай: «Хуже»."
      ro: "Ceilalți ghicesc ce scria în notiță. Răspunde la trei încercări cu „Mai rău”."
  - id: blank-cheque
    colour: red
    shots: 2
    group: true
    text:
      en: "Who dares to say “Yes, I admit it” before hearing the charge? Whoever drew this card then invents a ridiculous one, and you must explain why you did it."
      de: "Wer sagt „Ja, ich war's“, ohne die Anklage zu kennen? Die Person mit dieser Karte denkt sich dann etwas Absurdes aus, und ihr müsst erklären, warum ihr es getan habt."
      ru: "Кто скажет «Да, признаюсь», ещё не зная, в чём? Человек с этой картой придумает нелепое обвинение, а вам придётся объяснить, зачем вы это сделали."
      ro: "Cine spune „Da, recunosc” înainte să audă acuzația? Persoana care a tras cartea inventează apoi una absurdă, iar voi explicați de ce ați făcut-o."
    penalty:
      en: "Nobody trusts you with a blank cheque. Drink {shots} to their good judgement."
      de: "Niemand stellt dir einen Blankoscheck aus. Trink {shots} auf so viel Menschenkenntnis."
      ru: "Подписывать тебе чистый лист никто не хочет. Выпей {shots} за их знание людей."
      ro: "Nimeni nu-ți semnează un cec în alb. Bea {shots} pentru cât de bine te cunosc."
    sober_penalty:
      en: "Somebody has to confess. Take the blame for three historical disasters, starting with the dinosaurs."
      de: "Irgendwer muss gestehen. Nimm drei Pannen der Weltgeschichte auf dich, angefangen bei den Dinosauriern."
      ru: "Кто-то же должен сознаться. Возьми на себя вину за три провала в истории, начиная с динозавров."
      ro: "Cineva trebuie să mărturisească. Ia asupra ta trei eșecuri din istorie, începând cu dinozaurii."
  - id: undeserved-reputation
    colour: red
    shots: 2
    text:
      en: "What do the people in this game believe about you that is flattering and wrong? Correct the record, and say how long you have been enjoying it."
      de: "Was glaubt diese Runde über dich, das schmeichelhaft, aber falsch ist? Stell es richtig und sag, wie lange du das schon genießt."
      ru: "В чём эта компания думает о тебе лучше, чем ты заслуживаешь? Выступи с опровержением и признайся, как давно этим пользуешься."
      ro: "Ce lucru măgulitor, dar fals, crede gașca asta despre tine? Dă o dezmințire și spune de cât timp profiți."
    penalty:
      en: "The legend lives on. Drink {shots} at the foot of your own statue."
      de: "Die Legende lebt weiter. Trink {shots} am Fuß deines eigenen Denkmals."
      ru: "Легенда остаётся в силе. Выпей {shots} у подножия собственного памятника."
      ro: "Legenda merge mai departe. Bea {shots} la picioarele propriei statui."
    sober_penalty:
      en: "Feed the legend: tell of last Tuesday's heroic deed the way shepherds will in 300 years."
      de: "Strick an der Legende weiter: Erzähl deine Heldentat vom letzten Dienstag so, wie man sie in 300 Jahren am Lagerfeuer erzählt."
      ru: "Поддержи легенду: расскажи о своём подвиге в прошлый вторник так, как его воспоют в былинах."
      ro: "Întreține legenda: spune-ți isprava de marțea trecută așa cum o vor cânta ciobanii peste 300 de ani."
  - id: borrowed-voice
    colour: red
    shots: 2
    tags: [room]
    text:
      en: "{other} is your voice for 40 seconds and explains what you really think of tonight. You move your lips and back every word with passionate gestures."
      de: "{other} ist 40 Sekunden lang deine Stimme und erklärt, was du wirklich von diesem Abend hältst. Du bewegst die Lippen und unterstreichst jedes Wort mit großen Gesten."
      ru: "{other} на 40 секунд становится твоим голосом и рассказывает, что ты на самом деле думаешь об этом вечере. Ты открываешь рот и страстно подтверждаешь жестами каждое слово."
      ro: "{other} e vocea ta timp de 40 de secunde și explică ce crezi de fapt despre seara asta. Tu miști din buze și susții fiecare cuvânt cu gesturi pătimașe."
    penalty:
      en: "Drink {shots} while your neighbour supplies the sound effects."
      de: "Trink {shots}. Die Geräusche dazu macht die Person neben dir."
      ru: "Выпей {shots}, а кто-нибудь рядом пусть это озвучит."
      ro: "Bea {shots}, iar cineva de lângă tine face efectele sonore."
    sober_penalty:
      en: "Your microphone is broken. Spend 20 seconds miming that you had something very important to say."
      de: "Dein Mikro ist aus. Versuch 20 Sekunden lang stumm, etwas ungeheuer Wichtiges mitzuteilen."
      ru: "У тебя выключен микрофон. 20 секунд беззвучно пытайся сообщить что-то крайне важное."
      ro: "Ți s-a oprit microfonul. Încearcă 20 de secunde să transmiți fără sunet ceva extrem de important."
  - id: lost-property-couture
    colour: red
    shots: 2
    tags: [room]
    text:
      en: "The others have 40 seconds to hand you four clean, harmless things from this room. Wear them all, walk the runway with a deadly serious face, and explain what the collection says about society."
      de: "Die anderen haben 40 Sekunden, um dir vier saubere, harmlose Dinge aus diesem Raum zu reichen. Trag sie alle, lauf todernst über den Laufsteg und erkläre die Gesellschaftskritik deiner Kollektion."
      ru: "У остальных 40 секунд, чтобы выдать тебе четыре чистые и безобидные вещи из этой комнаты. Надень всё, пройдись по подиуму с каменным лицом и объясни, что эта коллекция говорит об обществе."
      ro: "Ceilalți au 40 de secunde să-ți dea patru lucruri curate și inofensive din cameră. Poartă-le pe toate, defilează cu o față de piatră și explică ce spune colecția despre societate."
    penalty:
      en: "Drink {shots} and tell everyone it was better in Milan."
      de: "Trink {shots} und erwähne, dass es in Mailand besser war."
      ru: "Выпей {shots} и сообщи всем, что в Милане наливали лучше."
      ro: "Bea {shots} și anunță că la Milano era mai bine."
    sober_penalty:
      en: "Demoted to shop dummy. Hold a pose of the others' choosing for 20 seconds, at 70% off."
      de: "Du wirst zur Schaufensterpuppe degradiert. Halte 20 Sekunden eine Pose nach Wahl der anderen, um 70 % reduziert."
      ru: "Тебя понизили до манекена. Замри на 20 секунд в позе, которую выберут остальные. На тебя скидка 70%."
      ro: "Treci pe post de manechin de vitrină. Stai 20 de secunde în poziția aleasă de ceilalți, cu reducere de 70%."
  - id: grown-up-tantrum
    colour: red
    shots: 3
    tags: [room]
    text:
      en: "Throw a full toddler tantrum, with stamping and a wobbling lip, over a real adult problem of yours. Stop the instant someone offers you a snack, which they may not do for 20 seconds."
      de: "Leg einen Trotzanfall wie an der Supermarktkasse hin, mit Stampfen und Zitterlippe, wegen eines echten Erwachsenenproblems. Nach 20 Sekunden darf dich jemand mit einem Snack abstellen."
      ru: "Закати истерику трёхлетки, с топаньем и дрожащей губой, из-за своей настоящей взрослой проблемы. Через 20 секунд тебе могут предложить вкусняшку, и тогда мгновенно затихни."
      ro: "Fă o criză de copil de trei ani, cu bătut din picior și buză tremurândă, din cauza unei probleme reale de adult. După 20 de secunde, cineva îți poate oferi o gustare: atunci taci pe loc."
    penalty:
      en: "Fine, be a grown-up. Drink {shots}, stare at the wall and say “It is what it is”."
      de: "Dann eben erwachsen. Trink {shots}, starr die Wand an und sag: „Muss ja.“"
      ru: "Хорошо, давай по-взрослому. Выпей {shots}, посмотри в стену и скажи: «Ну, бывает»."
      ro: "Bine, ca oamenii mari. Bea {shots}, uită-te în gol și zi: „Asta e, ce să faci.”"
    sober_penalty:
      en: "Go to the corner for 20 seconds and think about what you didn't do."
      de: "Ab in die Ecke. Denk 20 Sekunden darüber nach, was du nicht getan hast."
      ru: "Марш в угол на 20 секунд. Подумай над своим слишком хорошим поведением."
      ro: "Treci la colț 20 de secunde și gândește-te la ce n-ai făcut."
  - id: just-left-the-party
    colour: red
    shots: 2
    tags: [room]
    text:
      en: "Say goodbye and turn your back: you have “gone home”. For 40 seconds the others gossip about you, fondly and frankly. Not a sound from you. Then come back for your keys."
      de: "Verabschiede dich und dreh dich um: Du bist „gegangen“. 40 Sekunden lang tratschen die anderen liebevoll und offen über dich. Kein Mucks von dir. Dann kommst du zurück, Schlüssel vergessen."
      ru: "Попрощайся и отвернись: тебя здесь больше нет. 40 секунд остальные любя, но откровенно перемывают тебе кости. От тебя — ни звука. Потом вернись за ключами."
      ro: "Ia-ți rămas-bun și întoarce-te cu spatele: „ai plecat acasă”. Timp de 40 de secunde, ceilalți te bârfesc sincer și cu drag. Tu nu scoți un sunet. Apoi revino după chei."
    penalty:
      en: "Drink {shots}. They will simply wait until you go to the toilet."
      de: "Trink {shots}. Dann warten sie eben, bis du aufs Klo gehst."
      ru: "Выпей {shots}. Они просто дождутся, когда ты выйдешь в туалет."
      ro: "Bea {shots}. Oricum așteaptă ei să te duci la baie."
    sober_penalty:
      en: "Now you can never leave. Announce three times that you really must be going, and settle in deeper each time."
      de: "Jetzt kannst du nie mehr gehen. Klatsch dir dreimal auf die Schenkel, sag „So!“ und bleib sitzen."
      ru: "Теперь уходить опасно. Трижды скажи «Ну всё, мне пора», каждый раз устраиваясь поудобнее."
      ro: "Acum nu mai poți pleca. Spune de trei ori „Gata, am plecat” și așază-te de fiecare dată mai comod."
  - id: the-bill-arrives
    colour: red
    shots: 1
    group: true
    tags: [room]
    text:
      en: "Pose as a Renaissance masterpiece called “The Bill Arrives”. Hold still for 20 seconds while the person who drew this card explains each figure's sin to the museum visitors."
      de: "Stellt das Renaissance-Gemälde „Die Rechnung kommt“ nach. Haltet 20 Sekunden still, während die Person mit dieser Karte dem Museumspublikum die Sünde jeder Figur erklärt."
      ru: "Изобразите полотно эпохи Возрождения «Принесли счёт». Замрите на 20 секунд, пока человек с этой картой рассказывает посетителям музея о грехе каждой фигуры."
      ro: "Recreați capodopera renascentistă „Vine nota de plată”. Nu mișcați 20 de secunde, cât persoana care a tras cartea le explică vizitatorilor păcatul fiecărui personaj."
    penalty:
      en: "They all slipped out and left you the bill. Drink {shots}, service included."
      de: "Alle haben sich verdrückt, die Rechnung bleibt an dir hängen. Trink {shots}, Trinkgeld inklusive."
      ru: "Все сбежали, а счёт остался тебе. Выпей {shots}, чаевые включены."
      ro: "Au șters-o toți și ți-au lăsat nota. Bea {shots}, cu bacșiș inclus."
    sober_penalty:
      en: "The bill is yours. Search every pocket for your wallet in slow motion, taking care not to find it."
      de: "Die Rechnung gehört dir. Durchsuch in Zeitlupe alle Taschen nach deinem Geldbeutel, aber finde ihn bloß nicht."
      ru: "Счёт твой. В замедленной съёмке ищи кошелёк по всем карманам, очень стараясь не найти."
      ro: "Nota e a ta. Caută-ți portofelul cu încetinitorul prin toate buzunarele, având grijă să nu-l găsești."
  - id: the-biopic-casting
    colour: red
    shots: 2
    group: true
    tags: [room]
    text:
      en: "Casting call for a film about the person who drew this card! Who will audition for the lead? The scene: arriving at a party. We need the walk, the hello and the thing they always say."
      de: "Casting für den Film über die Person mit dieser Karte! Wer spricht für die Hauptrolle vor? Die Szene: Ankunft auf einer Party. Wir wollen den Gang, die Begrüßung und den typischen Spruch."
      ru: "Кастинг в фильм о человеке с этой картой! Кто пробуется на главную роль? Сцена: приход на вечеринку. Нужны походка, приветствие и коронная фраза."
      ro: "Casting pentru filmul despre persoana care a tras cartea! Cine dă probă pentru rolul principal? Scena: sosirea la petrecere. Vrem mersul, salutul și replica ei de bază."
    penalty:
      en: "The studio has shelved your life. Drink {shots}; the book was better anyway."
      de: "Das Studio hat dein Leben abgesetzt. Trink {shots}, das Buch war eh besser."
      ru: "Студия заморозила фильм о твоей жизни. Выпей {shots}: книга всё равно лучше."
      ro: "Studioul a anulat filmul vieții tale. Bea {shots}; oricum cartea era mai bună."
    sober_penalty:
      en: "Audition for the part of yourself. The others explain why you aren't believable."
      de: "Sprich selbst für deine Rolle vor. Die anderen erklären dir, warum man sie dir nicht abnimmt."
      ru: "Пройди пробы на роль себя. Остальные кричат «Не верю!» и объясняют почему."
      ro: "Dă probă pentru propriul rol. Ceilalți îți explică de ce nu convingi."
  - id: one-true-sentence
    colour: red
    shots: 2
    tags: [room]
    text:
      en: "{other} looks you in the eye for 20 silent seconds, or skips that part. Either way, you then finish this sentence truthfully: “I hope you know that…”"
      de: "{other} sieht dir 20 Sekunden schweigend in die Augen oder lässt den Teil aus. So oder so beendest du danach ehrlich den Satz: „Ich hoffe, du weißt, dass …“"
      ru: "{other} 20 секунд молча смотрит тебе в глаза, а если не хочет, обойдётесь без этого. Потом честно закончи фразу: «Надеюсь, ты знаешь, что…»"
      ro: "{other} te privește în ochi 20 de secunde, în liniște, sau sare peste partea asta. Oricum ar fi, termină apoi sincer fraza: „Sper că știi că…”"
    penalty:
      en: "Drink {shots} while avoiding all eye contact, like a stranger in a lift."
      de: "Trink {shots} und meide jeden Blickkontakt, wie im Aufzug."
      ru: "Выпей {shots}, старательно ни на кого не глядя, как в лифте."
      ro: "Bea {shots} ferindu-te de toate privirile, ca în lift."
    sober_penalty:
      en: "Hold a staring contest with the nearest object. Lose, and accuse it of doping."
      de: "Liefere dir ein Blickduell mit dem nächstbesten Gegenstand. Verliere und wirf ihm Doping vor."
      ru: "Сыграй в гляделки с ближайшим предметом. Проиграй и обвини его в допинге."
      ro: "Întrece-te la privit fără clipit cu cel mai apropiat obiect. Pierde și acuză-l de dopaj."
  - id: train-wont-leave
    colour: red
    shots: 2
    tags: [flirty, room]
    text:
      en: "The love of your life, played by a volunteer or a chair, is leaving by train. Say a heartbreaking farewell. The others announce a delay, twice, and each time you need a bigger goodbye."
      de: "Deine große Liebe sitzt im Zug. Wer mag, spielt sie, sonst ein Stuhl. Nimm herzzerreißend Abschied. Die anderen sagen zweimal eine Verspätung durch, und jedes Mal musst du dich steigern."
      ru: "Любовь всей твоей жизни уезжает на поезде. В этой роли доброволец или стул. Попрощайся душераздирающе. Остальные дважды объявят задержку, и каждый раз прощайся заново, ещё отчаяннее."
      ro: "Iubirea vieții tale, jucată de cine vrea sau de un scaun, pleacă cu trenul. Ia-ți un rămas-bun sfâșietor. Ceilalți anunță de două ori întârziere și de fiecare dată o iei de la capăt, și mai dramatic."
    penalty:
      en: "Wrong platform. Drink {shots} at the station bar and wave at a freight train."
      de: "Falsches Gleis. Trink {shots} in der Bahnhofskneipe und wink einem Güterzug nach."
      ru: "Не та платформа. Выпей {shots} в привокзальном буфете и помаши товарняку."
      ro: "Ai greșit peronul. Bea {shots} la bufetul gării și fă-i cu mâna unui marfar."
    sober_penalty:
      en: "Announce over the station speakers that your love life is delayed, and give the official reason."
      de: "Sag per Bahnhofsdurchsage die Verspätung deines Liebeslebens an. Mit „Grund dafür ist …“."
      ru: "Объяви вокзальным голосом, что твоя личная жизнь задерживается, и назови причину."
      ro: "Anunță ca în gară că viața ta amoroasă are întârziere și dă motivul oficial."
  - id: jacket-slow-dance
    colour: red
    shots: 2
    tags: [flirty, room]
    text:
      en: "Slow-dance with a jacket while the others hum. Whisper sweet things, discover in its pocket that it has been seeing someone else, and decide before the song ends whether to forgive it."
      de: "Tanz eng mit einer Jacke, die anderen summen dazu. Flüstere Zärtlichkeiten, finde in ihrer Tasche den Beweis, dass sie jemand anderen wärmt, und entscheide vor dem Liedende, ob du verzeihst."
      ru: "Станцуй медляк с курткой, пока остальные напевают. Шепчи ей нежности, найди в кармане доказательство, что она греет кого-то ещё, и до конца песни реши, простишь ли."
      ro: "Dansează un blues cu o geacă, în timp ce ceilalți fredonează. Șoptește-i vorbe dulci, găsește-i în buzunar dovada că ține de cald altcuiva și hotărăște până la finalul piesei dacă o ierți."
    penalty:
      en: "Drink {shots} by the wall, mind everyone's bags and claim you hate this song anyway."
      de: "Trink {shots} am Rand, pass auf die Taschen auf und behaupte, du fändest das Lied eh blöd."
      ru: "Выпей {shots} у стеночки, посторожи чужие сумки и скажи, что песня всё равно дурацкая."
      ro: "Bea {shots} lângă perete, păzește gențile tuturor și zi că oricum nu-ți place melodia."
    sober_penalty:
      en: "Ask three pieces of furniture to dance. Take each rejection with dignity."
      de: "Fordere drei Möbelstücke zum Tanz auf. Trag jeden Korb mit Würde."
      ru: "Пригласи на танец три предмета мебели. Каждый отказ прими с достоинством."
      ro: "Invită la dans trei piese de mobilier. Primește fiecare refuz cu demnitate."
  - id: union-of-exes
    colour: red
    shots: 3
    tags: [flirty]
    text:
      en: "Your exes and almost-exes have formed a union. Read out their three demands, then admit which one is completely fair."
      de: "Deine Verflossenen und Beinahe-Verflossenen haben eine Gewerkschaft gegründet. Verlies ihre drei Forderungen und gib zu, welche völlig berechtigt ist."
      ru: "Твои бывшие и несостоявшиеся создали профсоюз. Зачитай три их требования и признай, какое совершенно справедливо."
      ro: "Fostele tale iubiri, inclusiv cele ratate, și-au făcut sindicat. Citește-le cele trei revendicări și recunoaște care e perfect îndreptățită."
    penalty:
      en: "Talks have collapsed. Drink {shots} to the veterans of dating you."
      de: "Die Verhandlungen sind gescheitert. Trink {shots} auf alle, die es mit dir ausgehalten haben."
      ru: "Переговоры сорваны. Выпей {shots} за ветеранов отношений с тобой."
      ro: "Negocierile au eșuat. Bea {shots} pentru veteranii relațiilor cu tine."
    sober_penalty:
      en: "They are on the march. Invent the rhyming slogan they chant under your window, and chant it twice."
      de: "Jetzt wird demonstriert. Erfinde den gereimten Sprechchor unter deinem Fenster und skandiere ihn zweimal."
      ru: "Они вышли на митинг. Придумай кричалку, которую скандируют под твоим окном, и исполни её дважды."
      ro: "Au ieșit în stradă. Inventează lozinca în rime pe care o strigă sub geamul tău și scandeaz-o de două ori."
  - id: crush-expenses
    colour: red
    shots: 2
    tags: [flirty]
    text:
      en: "Submit your expense claim: what is the most effort you ever put into impressing a crush? List the time, the money and the interests you faked. Then state the return on investment."
      de: "Spesenabrechnung: Was war dein größter Aufwand, um einen Schwarm zu beeindrucken? Liste Zeit, Geld und vorgetäuschte Interessen auf. Nenne dann die Rendite."
      ru: "Сдай отчёт о расходах: на что тебе доводилось идти, чтобы кому-то понравиться? Укажи время, деньги и увлечения, которые пришлось изображать. И доложи, окупилось ли."
      ro: "Fă decontul: care e cel mai mare efort pe care l-ai depus ca să cucerești pe cineva? Trece timpul, banii și pasiunile pe care le-ai mimat. Apoi spune dacă s-a amortizat."
    penalty:
      en: "Claim rejected. Drink {shots} and write it off as training."
      de: "Erstattung abgelehnt. Trink {shots} und setz es als Fortbildung ab."
      ru: "В возмещении отказано. Выпей {shots} и спиши всё на повышение квалификации."
      ro: "Decont respins. Bea {shots} și trece totul la formare profesională."
    sober_penalty:
      en: "Your new crush adores forklifts. Fake a lifelong passion for 20 seconds."
      de: "Dein neuer Schwarm liebt Gabelstapler. Täusche 20 Sekunden lang eine lebenslange Leidenschaft vor."
      ru: "Твоя новая любовь обожает вилочные погрузчики. 20 секунд изображай, что это и твоя страсть с детства."
      ro: "Noua ta iubire adoră motostivuitoarele. Prefă-te 20 de secunde că sunt pasiunea ta de-o viață."
  - id: crush-symptoms
    colour: red
    shots: 3
    tags: [flirty]
    text:
      en: "List the three symptoms that give you away when you fancy someone. Then answer with just yes or no: has anyone in this game ever caused them?"
      de: "Nenne die drei Symptome, die dich verraten, wenn du auf jemanden stehst. Antworte dann nur mit Ja oder Nein: Hat jemand aus dieser Runde sie je ausgelöst?"
      ru: "Назови три симптома, которые выдают тебя, когда тебе кто-то нравится. А теперь только «да» или «нет»: вызывал ли их когда-нибудь кто-то из игроков?"
      ro: "Enumeră trei simptome care te dau de gol când îți place de cineva. Apoi răspunde doar cu da sau nu: ți le-a provocat vreodată cineva din joc?"
    penalty:
      en: "Drink {shots}. At least now you have something to blame the blushing on."
      de: "Trink {shots}. Dann hast du wenigstens eine Erklärung für die roten Ohren."
      ru: "Выпей {shots}. Хоть будет на что списать румянец."
      ro: "Bea {shots}. Măcar ai pe ce să dai vina că roșești."
    sober_penalty:
      en: "Say “I have nothing to hide” three times, each time in a higher voice."
      de: "Sag dreimal „Ich habe nichts zu verbergen“, jedes Mal mit höherer Stimme."
      ru: "Трижды скажи «Мне нечего скрывать», каждый раз всё более тонким голосом."
      ro: "Spune de trei ori „N-am nimic de ascuns”, cu vocea tot mai subțire."
  - id: marriage-of-convenience
    colour: red
    shots: 2
    group: true
    tags: [flirty]
    text:
      en: "Who will propose a marriage of convenience to the person who drew this card? Full passion, strictly practical arguments: your appliances, your commute, your streaming accounts."
      de: "Wer macht der Person mit dieser Karte einen Antrag auf Vernunftehe? Mit voller Leidenschaft und rein praktischen Argumenten: Steuerklasse, Spülmaschine, Streaming-Abos."
      ru: "Кто предложит человеку с этой картой брак по расчёту? Со всей страстью, но аргументы только практические: дача, посудомойка, пять минут до метро."
      ro: "Cine îi propune persoanei care a tras cartea o căsătorie din interes? Cu toată pasiunea, dar numai cu argumente practice: centrală proprie, loc de parcare, zacuscă de la țară."
    penalty:
      en: "The wedding is off, but the bar was paid for. Drink {shots}."
      de: "Die Hochzeit fällt aus, aber die Bar ist schon bezahlt. Trink {shots}."
      ru: "Свадьбы не будет, но банкет уже оплачен. Выпей {shots} и крикни себе «Горько!»."
      ro: "Nunta nu se mai ține, dar localul e plătit. Bea {shots} și strigă-ți darul."
    sober_penalty:
      en: "Marry yourself. Say the vows, and hesitate noticeably before “I do”."
      de: "Heirate dich selbst. Sprich das Gelübde und zögere auffällig vor dem Jawort."
      ru: "Заключи брак с собой. Произнеси клятву и заметно помедли перед «да»."
      ro: "Căsătorește-te cu tine. Rostește jurămintele și ezită vizibil înainte de „Da”."
  - id: flirting-test
    colour: red
    shots: 2
    tags: [flirty]
    text:
      en: "Your flirting test starts now, and {other} holds the clipboard. Demonstrate the opening line, the compliment, and the emergency stop at “My fiancé says that too”."
      de: "Praktische Flirtprüfung, {other} hat das Klemmbrett. Führe vor: das Ansprechen, das Kompliment und die Vollbremsung bei „Das sagt mein Verlobter auch immer“."
      ru: "Ты сдаёшь на права по флирту, экзамен принимает {other}. Покажи три элемента: знакомство, комплимент и экстренное торможение после слов «Мой жених тоже так говорит»."
      ro: "Dai examenul pentru permisul de flirt, iar {other} te notează. Execută trei manevre: abordarea, complimentul și frâna de urgență la „Așa zice și logodnicul meu”."
    penalty:
      en: "Your charm has failed its inspection. Drink {shots} and book a retest."
      de: "Dein Charme kommt nicht durch den TÜV. Trink {shots} und mach einen Termin zur Nachprüfung."
      ru: "Твоё обаяние не прошло техосмотр. Выпей {shots} и запишись на повторный."
      ro: "Șarmul tău a picat ITP-ul. Bea {shots} și fă-ți altă programare."
    sober_penalty:
      en: "Inspect your own charm like a plumber: suck your teeth, ask who installed this, and quote a price."
      de: "Begutachte deinen Charme wie ein Handwerker: Zieh Luft durch die Zähne, frag, wer das verbaut hat, und nenne den Preis."
      ru: "Осмотри своё обаяние как сантехник: поцокай, спроси «Кто ж вам это ставил?» и назови цену ремонта."
      ro: "Examinează-ți șarmul ca un meșter: țâțâie, întreabă „Cine v-a lucrat aici?” și fă un preț."
  - id: unsent-message
    colour: red
    shots: 2
    tags: [flirty]
    text:
      en: "Somewhere in your past is a romantic message you typed and deleted, or never dared to type. Deliver it here at last, with the name changed to “Dear Customer”."
      de: "Irgendwann hast du eine Liebesnachricht getippt und wieder gelöscht, oder dich nicht mal das getraut. Trag sie endlich hier vor. Statt des Namens sagst du „Sehr geehrte Kundschaft“."
      ru: "Вспомни романтическое сообщение, на отправку которого тебе не хватило духу. Озвучь его наконец здесь, заменив имя на «Уважаемый абонент»."
      ro: "Ai și tu un mesaj de dragoste pe care l-ai scris și l-ai șters, sau nici n-ai îndrăznit să-l scrii. Rostește-l în sfârșit aici, cu „Stimate client” în loc de nume."
    penalty:
      en: "Drink {shots}, and then stay well away from the send button."
      de: "Trink {shots} und halte dich danach vom Senden-Knopf fern."
      ru: "Выпей {shots} и держись сегодня подальше от кнопки «Отправить»."
      ro: "Bea {shots} și apoi stai departe de butonul de trimitere."
    sober_penalty:
      en: "Say “typing…” for 15 seconds, with agonised pauses. Then deliver the result: “ok”."
      de: "Sag 15 Sekunden lang „schreibt …“, mit gequälten Pausen. Verkünde dann das Ergebnis: „ok“."
      ru: "15 секунд повторяй «печатает…» с мучительными паузами. Потом выдай результат: «ок»."
      ro: "Repetă 15 secunde „scrie…”, cu pauze chinuite. Apoi livrează rezultatul: „ok”."
  - id: lie-detector
    colour: red
    shots: 2
    text:
      en: "{other} is a lie detector. Tell us how you spent your last day off. The machine will beep three times, and after each beep you owe us a more honest version."
      de: "{other} ist ein Lügendetektor. Erzähl, wie du deinen letzten freien Tag verbracht hast. Das Gerät piept dreimal, und nach jedem Piepen schuldest du uns eine ehrlichere Fassung."
      ru: "{other} — детектор лжи. Расскажи, как прошёл твой последний выходной. Прибор пискнет три раза, и после каждого писка с тебя версия почестнее."
      ro: "{other} e detector de minciuni. Povestește cum ți-ai petrecut ultima zi liberă. Aparatul piuie de trei ori și după fiecare piuit ne datorezi o variantă mai sinceră."
    penalty:
      en: "Drink {shots} and say “I had a very productive day”. Everyone beeps."
      de: "Trink {shots} und sag: „Ich hab richtig viel geschafft.“ Alle piepen."
      ru: "Выпей {shots} и скажи: «День прошёл очень продуктивно». Все пищат."
      ro: "Bea {shots} și spune „Am avut o zi foarte productivă”. Toată lumea piuie."
    sober_penalty:
      en: "Just the test question, then. State your own name so suspiciously that nobody believes it."
      de: "Dann nur die Testfrage. Nenne deinen Namen so verdächtig, dass ihn dir niemand glaubt."
      ru: "Тогда только контрольный вопрос. Назови своё имя так подозрительно, чтобы никто не поверил."
      ro: "Atunci, doar întrebarea de control. Spune cum te cheamă, dar în așa fel încât să nu te creadă nimeni."
