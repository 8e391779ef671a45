id: court-mourning
title:
  en: "The Duchess Behind Bars"
  de: "Die Herzogin in der Zelle"
  ru: "Герцогиня за решёткой"
  ro: "Ducesa după gratii"
riddle:
  en: "A duchess does all she can to be thrown into prison. While she sits in her cell, a man commits the perfect murder for her. She has never exchanged a word with him, and he has never wanted to hurt a soul."
  de: "Eine Herzogin setzt alles daran, ins Gefängnis zu kommen. Während sie in der Zelle sitzt, begeht ein Mann für sie den perfekten Mord. Sie hat nie ein Wort mit ihm gewechselt, und er wollte nie einer Menschenseele etwas zuleide tun."
  ru: "Герцогиня делает всё, чтобы попасть в тюрьму. Пока она сидит в камере, один человек совершает для неё идеальное убийство. Она не обменялась с ним ни словом, а он в жизни никому не желал зла."
  ro: "O ducesă face tot ce poate ca să ajungă la închisoare. Cât stă ea în celulă, un bărbat comite pentru ea crima perfectă. N-au schimbat niciodată o vorbă, iar el n-a vrut în viața lui să facă rău cuiva."
scenes:
  - setting: hall
    caption:
      en: "The banquet, 1761"
      de: "Das Bankett, 1761"
      ru: "Пир, 1761 год"
      ro: "Banchetul, 1761"
    objects:
      - id: duchess
        icon: human-female
        place: floor
        name:
          en: "Duchess"
          de: "Herzogin"
          ru: "Герцогиня"
          ro: "Ducesa"
      - id: duke
        icon: human-male
        place: floor
        red: true
        turn: 90
        name:
          en: "Duke"
          de: "Herzog"
          ru: "Герцог"
          ro: "Ducele"
      - id: surgeon
        icon: doctor
        place: floor
        name:
          en: "Surgeon"
          de: "Hofarzt"
          ru: "Лекарь"
          ro: "Chirurgul"
      - id: wine
        icon: glass-wine
        place: table
        size: small
        name:
          en: "Wine glass"
          de: "Weinglas"
          ru: "Бокал вина"
          ro: "Pahar de vin"
      - id: decree
        icon: script-text
        place: table
        name:
          en: "Decree"
          de: "Erlass"
          ru: "Указ"
          ro: "Decret"
      - id: chandelier
        icon: chandelier
        place: high
        name:
          en: "Chandelier"
          de: "Kronleuchter"
          ru: "Люстра"
          ro: "Candelabru"
    text:
      en: "The duke lies rigid beside his chair, a quill still in his fist. Wine drips over an unsigned decree. A young countess screams. The court surgeon, in his first week here, feels for a pulse and takes off his hat. Only the duchess does not look surprised."
      de: "Der Herzog liegt starr neben seinem Stuhl, die Feder noch in der Faust. Wein tropft auf einen Erlass ohne Unterschrift. Eine junge Gräfin schreit auf. Der Hofarzt, erst seit dieser Woche im Amt, tastet nach dem Puls und nimmt den Hut ab. Nur die Herzogin wirkt nicht überrascht."
      ru: "Герцог, окаменев, лежит возле кресла, в кулаке зажато перо. Вино капает на неподписанный указ. Юная графиня кричит. Придворный лекарь, который служит здесь первую неделю, щупает пульс и снимает шляпу. Одна герцогиня, похоже, не удивлена."
      ro: "Ducele zace țeapăn lângă jilț, cu pana încă în pumn. Vinul picură pe un decret nesemnat. O tânără contesă țipă. Chirurgul curții, aflat în prima lui săptămână aici, îi caută pulsul și își scoate pălăria. Doar ducesa nu pare surprinsă."
    questions:
      - answer: no
        text:
          en: "Had something been put in the duke's wine?"
          de: "Hatte jemand dem Herzog etwas in den Wein getan?"
          ru: "Герцогу что-то подмешали в вино?"
          ro: "Îi pusese cineva ducelui ceva în vin?"
      - answer: no
        text:
          en: "Did the duke stage his collapse?"
          de: "Hat der Herzog seinen Zusammenbruch nur gespielt?"
          ru: "Герцог разыграл своё падение?"
          ro: "Și-a înscenat ducele prăbușirea?"
      - answer: no
        text:
          en: "Was the young countess plotting with the duchess?"
          de: "Steckte die junge Gräfin mit der Herzogin unter einer Decke?"
          ru: "Юная графиня была в сговоре с герцогиней?"
          ro: "Era tânăra contesă înțeleasă cu ducesa?"
  - setting: church
    night: true
    caption:
      en: "The chapel, that night"
      de: "Die Kapelle, in derselben Nacht"
      ru: "Часовня, той же ночью"
      ro: "Capela, în aceeași noapte"
    objects:
      - id: coffin
        icon: coffin
        place: floor
        size: large
        name:
          en: "Open coffin"
          de: "Offener Sarg"
          ru: "Открытый гроб"
          ro: "Sicriu deschis"
      - id: duchess
        icon: human-female
        place: floor
        name:
          en: "Duchess"
          de: "Herzogin"
          ru: "Герцогиня"
          ro: "Ducesa"
      - id: candles
        icon: candelabra-fire
        place: table
        name:
          en: "Candles"
          de: "Kerzen"
          ru: "Свечи"
          ro: "Lumânări"
      - id: diary
        icon: book
        place: table
        size: small
        red: true
        name:
          en: "Her diary"
          de: "Ihr Tagebuch"
          ru: "Её дневник"
          ro: "Jurnalul ei"
      - id: will
        icon: script-text
        place: table
        size: small
        name:
          en: "Duke's will"
          de: "Sein Testament"
          ru: "Завещание герцога"
          ro: "Testamentul ducelui"
      - id: clock
        icon: clock
        place: high
        name:
          en: "Clock"
          de: "Uhr"
          ru: "Часы"
          ro: "Ceas"
    text:
      en: "The duke lies in an open coffin. His will is on display: leave him like this for seven days, no embalming, heat the chapel. The duchess has sent everyone out. She leafs far back through her diary, looks at the clock and counts on her fingers. Then she calls the guard and has herself arrested."
      de: "Der Herzog liegt im offenen Sarg. Daneben sein Testament: sieben Tage so aufbahren, nicht einbalsamieren, die Kapelle heizen. Die Herzogin hat alle hinausgeschickt. Sie blättert weit in ihrem Tagebuch zurück, sieht auf die Uhr und zählt an den Fingern ab. Dann ruft sie die Wache und lässt sich verhaften."
      ru: "Герцог лежит в открытом гробу. Рядом завещание: оставить так на семь дней, не бальзамировать, часовню топить. Герцогиня всех выслала. Она листает старые записи в своём дневнике, смотрит на часы и считает на пальцах. Потом зовёт стражу и велит себя арестовать."
      ro: "Ducele zace în sicriul deschis. Alături, testamentul: să fie lăsat așa șapte zile, fără îmbălsămare, cu capela încălzită. Ducesa i-a scos pe toți afară. Își răsfoiește jurnalul mult înapoi, se uită la ceas și socotește pe degete. Apoi cheamă garda și cere să fie arestată."
    questions:
      - answer: yes
        text:
          en: "Was the duchess running out of time?"
          de: "Lief der Herzogin die Zeit davon?"
          ru: "Герцогине надо было спешить?"
          ro: "Era ducesa presată de timp?"
      - answer: no
        text:
          en: "Did she give herself up to shield someone else?"
          de: "Ließ sie sich verhaften, um jemand anderen zu decken?"
          ru: "Она сдалась страже, чтобы кого-то выгородить?"
          ro: "S-a predat ca să acopere pe altcineva?"
      - answer: yes
        text:
          en: "Did she know a secret about the duke's health?"
          de: "Kannte sie ein Geheimnis über die Gesundheit des Herzogs?"
          ru: "Она знала какую-то тайну о здоровье герцога?"
          ro: "Știa ea un secret despre sănătatea ducelui?"
  - setting: office
    caption:
      en: "The court of law, next dawn"
      de: "Vor Gericht, im Morgengrauen"
      ru: "Суд, на рассвете"
      ro: "Tribunalul, în zori"
    objects:
      - id: duchess
        icon: human-female
        place: floor
        name:
          en: "Duchess"
          de: "Herzogin"
          ru: "Герцогиня"
          ro: "Ducesa"
      - id: spaniel
        icon: dog-side
        place: floor
        size: small
        name:
          en: "Spaniel"
          de: "Spaniel"
          ru: "Спаниель"
          ro: "Cățelul"
      - id: flask
        icon: bottle-tonic
        place: table
        size: small
        red: true
        name:
          en: "Flask"
          de: "Fläschchen"
          ru: "Флакон"
          ro: "Flacon"
      - id: law
        icon: book-open-variant
        place: table
        name:
          en: "Law book"
          de: "Gesetzbuch"
          ru: "Свод законов"
          ro: "Cartea de legi"
      - id: gavel
        icon: gavel
        place: table
        size: small
        name:
          en: "Gavel"
          de: "Richterhammer"
          ru: "Молоток судьи"
          ro: "Ciocănel"
    text:
      en: "The duchess sets a flask before the judges. 'I poisoned him,' she says. They offer to put everything off until after the funeral. She opens the law book herself and points to a line. On the way to her cell, spaniel at her heels, she orders a gown for the next ball."
      de: "Die Herzogin stellt den Richtern ein Fläschchen hin. „Ich habe ihn vergiftet“, sagt sie. Man bietet ihr an, alles bis nach dem Begräbnis zu vertagen. Da schlägt sie selbst das Gesetzbuch auf und zeigt auf eine Zeile. Auf dem Weg in die Zelle, den Spaniel an den Fersen, bestellt sie ein Kleid für den nächsten Ball."
      ru: "Герцогиня ставит перед судьями флакон. «Я его отравила», — говорит она. Судьи предлагают вернуться к делу после похорон. Тогда она сама раскрывает свод законов и указывает на одну строку. По дороге в камеру, со спаниелем по пятам, она заказывает платье к ближайшему балу."
      ro: "Ducesa pune un flacon în fața judecătorilor. „Eu l-am otrăvit”, spune ea. Ei se oferă să amâne totul până după înmormântare. Atunci deschide chiar ea cartea de legi și arată un rând. În drum spre celulă, cu cățelul după ea, își comandă o rochie pentru următorul bal."
    questions:
      - answer: no
        text:
          en: "Did the duchess expect to be convicted?"
          de: "Rechnete die Herzogin damit, verurteilt zu werden?"
          ru: "Герцогиня ожидала, что её осудят?"
          ro: "Se aștepta ducesa să fie condamnată?"
      - answer: no
        text:
          en: "Was she driven by a bad conscience?"
          de: "Trieb sie das schlechte Gewissen?"
          ru: "Её мучила совесть?"
          ro: "O mustra conștiința?"
      - answer: no
        text:
          en: "Did she bribe anyone?"
          de: "Hat sie jemanden bestochen?"
          ru: "Она кого-нибудь подкупила?"
          ro: "A mituit ea pe cineva?"
  - setting: cellar
    caption:
      en: "The palace cellar, at noon"
      de: "Der Schlosskeller, am Mittag"
      ru: "Дворцовый подвал, полдень"
      ro: "Pivnița palatului, la amiază"
    objects:
      - id: duke
        icon: human-male
        place: floor
        turn: 90
        name:
          en: "Duke"
          de: "Herzog"
          ru: "Герцог"
          ro: "Ducele"
      - id: surgeon
        icon: doctor
        place: floor
        name:
          en: "Surgeon"
          de: "Hofarzt"
          ru: "Лекарь"
          ro: "Chirurgul"
      - id: stove
        icon: fireplace
        place: floor
        name:
          en: "Stove"
          de: "Ofen"
          ru: "Печь"
          ro: "Sobă"
      - id: bag
        icon: medical-bag
        place: table
        name:
          en: "Surgeon's bag"
          de: "Arzttasche"
          ru: "Сумка лекаря"
          ro: "Trusa chirurgului"
      - id: report
        icon: file-document
        place: table
        size: small
        name:
          en: "Report"
          de: "Bericht"
          ru: "Заключение"
          ro: "Raport"
      - id: apron
        icon: apron
        place: high
        red: true
        name:
          en: "Apron"
          de: "Schürze"
          ru: "Фартук"
          ro: "Șorț"
    text:
      en: "The duke lies under a sheet. The surgeon has bolted the door and is stuffing his apron into the stove. He has scrubbed the table, the floor and a patch of the wall. His report says: 'No poison. Natural causes.' His hand shook so badly that he had to write it three times."
      de: "Der Herzog liegt unter einem Laken. Der Hofarzt hat die Tür verriegelt und stopft seine Schürze in den Ofen. Er hat den Tisch geschrubbt, den Boden und ein Stück Wand. In seinem Bericht steht: „Kein Gift. Natürlicher Tod.“ Seine Hand zitterte so sehr, dass er ihn dreimal schreiben musste."
      ru: "Герцог лежит под простынёй. Лекарь запер дверь на засов и запихивает свой фартук в печь. Он отмыл стол, пол и кусок стены. В заключении сказано: «Яда нет. Смерть естественная». Рука так дрожала, что переписывать пришлось трижды."
      ro: "Ducele zace sub un cearșaf. Chirurgul a tras zăvorul și își îndeasă șorțul în sobă. A frecat masa, podeaua și o bucată de perete. În raport scrie: „Fără otravă. Moarte naturală.” Mâna îi tremura atât de tare, încât a trebuit să-l scrie de trei ori."
    questions:
      - answer: yes
        text:
          en: "Is the finding 'No poison' true?"
          de: "Ist der Befund „Kein Gift“ richtig?"
          ru: "Слова «яда нет» — правда?"
          ro: "E adevărată concluzia „fără otravă”?"
      - answer: yes
        text:
          en: "Has the surgeon done just what the duchess hoped?"
          de: "Hat der Hofarzt genau das getan, worauf die Herzogin hoffte?"
          ru: "Лекарь сделал именно то, на что надеялась герцогиня?"
          ro: "A făcut chirurgul exact ce spera ducesa?"
      - answer: yes
        text:
          en: "Is the surgeon hiding something that could cost him his head?"
          de: "Verschweigt der Hofarzt etwas, das ihn den Kopf kosten könnte?"
          ru: "Лекарь скрывает то, что может стоить ему головы?"
          ro: "Ascunde chirurgul ceva ce l-ar putea costa capul?"
hints:
  - object: decree
    text:
      en: "It would send the duchess to a convent for life and leave the duke free to remarry. All it lacks is his signature."
      de: "Er würde die Herzogin für immer ins Kloster schicken, und der Herzog dürfte wieder heiraten. Es fehlt nur noch seine Unterschrift."
      ru: "По нему герцогиня до конца дней отправится в монастырь, а герцог сможет жениться снова. Не хватает только его подписи."
      ro: "Ar trimite-o pe ducesă la mănăstire pe viață, iar ducele s-ar putea recăsători. Nu-i lipsește decât semnătura lui."
  - object: diary
    text:
      en: "Two old entries, years apart, read the same: 'Again. Locked his door and told the court he is hunting. Two days, then he asked for breakfast.'"
      de: "Zwei alte Einträge, Jahre auseinander, lauten gleich: „Schon wieder. Seine Tür abgeschlossen und dem Hof gesagt, er sei auf der Jagd. Zwei Tage, dann verlangte er Frühstück.“"
      ru: "Две старые записи с разницей в несколько лет, слово в слово: «Опять. Заперла его дверь, двору сказала, что он на охоте. Двое суток — и потребовал завтрак»."
      ro: "Două însemnări vechi, la ani distanță, sună la fel: „Iarăși. I-am încuiat ușa și am spus la curte că e la vânătoare. Două zile, apoi a cerut micul dejun.”"
  - object: spaniel
    text:
      en: "He holds the rank of colonel and has never missed a parade."
      de: "Er hat den Rang eines Obersts und hat noch keine Parade versäumt."
      ru: "Имеет чин полковника и не пропустил ни одного парада."
      ro: "Are gradul de colonel și n-a lipsit de la nicio paradă."
  - object: law
    text:
      en: "'No hand shall touch a dead sovereign, unless poison is alleged. Then the cause shall be sought inside his body that same day.'"
      de: "„Keine Hand rühre einen toten Landesherrn an, es sei denn, es ist von Gift die Rede. Dann suche man die Ursache noch am selben Tag in seinem Leib.“"
      ru: "«Да не коснётся ничья рука усопшего государя, если только не заявлено о яде. Тогда причину надлежит в тот же день искать в его теле»."
      ro: "„Nimeni să nu se atingă de un suveran mort, decât dacă se vorbește de otravă. Atunci pricina să fie căutată în trupul lui, în aceeași zi.”"
solution:
  en: "The duke had a secret illness: now and then he lay as if dead for two days, then woke. Hence his odd will. Apart from him, only the duchess knew. He was about to sign her away to a convent and marry the unsuspecting countess when a real fit struck, through nobody's doing, and the new surgeon pronounced him dead. Left in his open coffin, he would soon have woken and signed. So the duchess, with no helper, no bribe and no remorse, claimed to have poisoned him, because the law then required the body to be opened that same day. The duke died under the knife. The surgeon saw the beating heart too late, and hid it to save his own head. He truthfully reported that there was no poison; her flask held rose water. Just as she had planned, her confession was put down to grief, and she went free."
  de: "Der Herzog hatte eine geheime Krankheit: Hin und wieder lag er zwei Tage wie tot da und wachte dann auf. Daher das seltsame Testament. Außer ihm wusste nur die Herzogin davon. Gerade wollte er sie per Erlass ins Kloster schicken, um die ahnungslose Gräfin zu heiraten, da traf ihn ohne fremdes Zutun ein echter Anfall, und der neue Hofarzt erklärte ihn für tot. Im offenen Sarg wäre er bald erwacht und hätte unterschrieben. Also behauptete die Herzogin, ohne Helfer, ohne Bestechung und ohne Reue, sie habe ihn vergiftet. Denn dann musste der Leichnam laut Gesetz noch am selben Tag geöffnet werden. Der Herzog starb unter dem Messer. Der Hofarzt sah das schlagende Herz zu spät und vertuschte es, um seinen Kopf zu retten. Wahrheitsgemäß meldete er, dass kein Gift zu finden war; im Fläschchen war Rosenwasser. Wie geplant schob man ihr Geständnis auf die Trauer und ließ sie frei."
  ru: "У герцога была тайная болезнь: иногда он двое суток лежал как мёртвый, а потом просыпался. Отсюда и странное завещание. Кроме него, об этом знала только герцогиня. Он как раз собирался сослать её в монастырь и жениться на ничего не подозревавшей графине, когда с ним сам собой случился настоящий приступ, и новый лекарь объявил его мёртвым. В открытом гробу герцог вскоре очнулся бы и подписал указ. И герцогиня, без сообщников, без подкупа и без угрызений совести, заявила, что отравила его: тогда по закону тело полагалось вскрыть в тот же день. Герцог умер под ножом. Лекарь слишком поздно увидел бьющееся сердце и скрыл это, спасая свою голову. Он честно написал, что яда нет: во флаконе была розовая вода. Как герцогиня и рассчитывала, её признание списали на горе, и она вышла на свободу."
  ro: "Ducele avea o boală tainică: din când în când zăcea două zile ca mort, apoi se trezea. De aici și testamentul ciudat. În afară de el, doar ducesa știa. Tocmai voia s-o trimită la mănăstire, ca să se însoare cu contesa, care nu bănuia nimic, când l-a lovit din senin o criză adevărată, iar noul chirurg l-a declarat mort. Lăsat în sicriul deschis, s-ar fi trezit curând și ar fi semnat. Așa că ducesa, fără complici, fără mită și fără remușcări, a susținut că l-a otrăvit: legea cerea atunci ca trupul să fie deschis în aceeași zi. Ducele a murit sub cuțit. Chirurgul a văzut prea târziu inima bătând și a ascuns totul, ca să-și scape capul. A raportat, pe bună dreptate, că nu era otravă; în flacon era apă de trandafiri. Exact cum plănuise ea, mărturisirea a fost pusă pe seama durerii, iar ducesa a fost eliberată."
details:
  - id: still-alive
    points: 5
    text:
      en: "The duke was still alive and only seemed dead."
      de: "Der Herzog lebte noch und war nur scheintot."
      ru: "Герцог был жив и только казался мёртвым."
      ro: "Ducele trăia încă și doar părea mort."
  - id: knew-fits
    points: 3
    text:
      en: "The duchess knew that he had had such fits before."
      de: "Die Herzogin wusste, dass er solche Anfälle schon früher gehabt hatte."
      ru: "Герцогиня знала, что такие приступы бывали у него и раньше."
      ro: "Ducesa știa că el mai avusese asemenea crize."
  - id: force-autopsy
    points: 3
    text:
      en: "She confessed in order to force an autopsy."
      de: "Sie gestand, um eine Obduktion zu erzwingen."
      ru: "Она призналась, чтобы добиться вскрытия."
      ro: "A mărturisit ca să forțeze o autopsie."
  - id: surgeon-killed
    points: 5
    text:
      en: "The surgeon killed the duke by cutting him open."
      de: "Der Hofarzt tötete den Herzog, als er ihn aufschnitt."
      ru: "Лекарь убил герцога при вскрытии."
      ro: "Chirurgul l-a ucis pe duce la autopsie."
  - id: convent
    points: 2
    text:
      en: "The duke was about to send her to a convent."
      de: "Der Herzog wollte sie gerade ins Kloster schicken."
      ru: "Герцог собирался сослать её в монастырь."
      ro: "Ducele era pe cale s-o trimită la mănăstire."
  - id: cover-up
    points: 2
    text:
      en: "The surgeon covered up his mistake."
      de: "Der Hofarzt vertuschte seinen Fehler."
      ru: "Лекарь скрыл свою ошибку."
      ro: "Chirurgul și-a mușamalizat greșeala."
