en:
  - kind: right
    text: "ok so the student is broke and has no rizlas, he nicks a couple of pages from the kitchen calendar and makes a rollie with them. Vera's been out of it with fever so she has no clue what day it is, sees 15 and believes it. Trains only go on even days so she thinks the bridge is safe, but its really the 14th and she gets run over"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: right
    text: "A train got her while she was crossing to pick mushrooms. She'd never have gone on a train day (every second day), but she was one day ahead. Why? Because the kid next door literally smoked the 14th. Ripped it off the wall and wrapped his tobacco in it."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days]
  - kind: partly
    text: "she was sick for so long she didnt know what day it was anymore and thought it was already the 15th. went on the bridge and the train killed her. the cigarette no idea, maybe the driver was smoking and didnt look"
    details: [hit-by-train, wrong-date, ill-lost-track]
  - kind: wrong
    text: "The seamstress wanted the big room so she left the gas on and swapped Vera's medicine. The student's smoke came through the wall and made her dizzy, and next morning she fell off the bridge into the river and drowned."
    details: []
de:
  - kind: right
    text: "Der Student hatte keine Blättchen und hat sich in der Küche am Abreißkalender bedient, ein Blatt zu viel, und sich daraus ne Kippe gedreht. Vera war nach dem Fieber total verpeilt, was die Tage angeht, und dachte, es ist schon der 15. Der Zug kommt nur an geraden Tagen, also ist sie über die Brücke und wurde überfahren."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: right
    text: "vera wollte in die pilze und an ungeraden tagen faehrt da nix. war aber erst der vierzehnte, sie hat sich um einen tag vertan und auf der bruecke hat die lok sie erwischt. schuld ist der junge nebenan, der hat die seite mit der 14 abgerupft und seinen tabak drin eingerollt"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days]
  - kind: partly
    text: "Er hat Seiten vom Kalender geklaut, mehr als nur die von gestern, und als Zigarettenpapier benutzt. Da stand hinten wohl eine Nebelwarnung drauf, die sie dann nicht lesen konnte. Im Nebel ist sie vor den Zug gelaufen."
    details: [hit-by-train, tore-calendar, rolling-paper]
  - kind: wrong
    text: "Mit dem Kalender hat das nichts zu tun. Der Student hat seine Zigarette heimlich in die Suppe geascht, Vera hat davon genascht und zusammen mit ihrer Medizin war das giftig. Sie ist im Wald zusammengeklappt."
    details: []
ru:
  - kind: right
    text: "Студенту не во что было завернуть махорку, он дернул с календаря два листка вместо одного и скрутил самокрутку. Вера десять дней провалялась с температурой и в числах запуталась, глянула — пятнадцатое. А поезда там только по четным. Пошла спокойно через мост, а было 14-е, ее и сбило."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: right
    text: "короче она попала под товарняк на мосту. он ходит через день и она была уверена что сегодня его не будет, думала уже завтрашнее число. а все потому что сосед ночью оторвал лишнюю страничку календаря и пустил на папиросу"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days]
  - kind: partly
    text: "Портниха хотела комнату и нарочно перелистнула календарь. Вера решила, что уже 15 августа, а по нечётным составы не ходят. Ну и погибла под колёсами на мосту. Студент просто курил и всё слышал."
    details: [hit-by-train, wrong-date, even-days]
  - kind: wrong
    text: "студент курил ночью и забыл завести будильник, Вера проспала, побежала за грибами в тумане и впопыхах набрала поганок. поезд ее не сбивал, машинист только тело нашел"
    details: []
ro:
  - kind: right
    text: "Studentul n-avea foițe, așa că a rupt două file din calendarul din bucătărie și și-a răsucit o țigară din ele. Vera, după atâta zăcut cu febră, nu mai știa în ce zi e și a crezut că e 15. Trenul trece doar în zilele pare, ea a luat-o liniștită pe pod, dar era 14 și a călcat-o."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: right
    text: "a dat trenul peste ea pe pod. stia ca vine o zi da una nu, doar ca era cu o zi inainte cu socoteala. baiatul de alaturi smulsese si pagina de a doua zi din calendar ca sa aiba in ce sa si puna tutunul, practic a fumat ziua de 14"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days]
  - kind: partly
    text: "Vera a încurcat data, credea că e deja 15, și s-a dus la ciuperci pe calea ferată unde a lovit-o locomotiva. Studentul cred că și-a făcut țigara dintr-o pagină din cartea de la bibliotecă."
    details: [hit-by-train, wrong-date]
  - kind: wrong
    text: "croitoreasa voia camera si a urmarit-o pana la pod si a impins-o in rau pe ceata. studentul a iesit la tigara, a auzit planul si a tacut ca ii era dator cu supa"
    details: []
