en:
  - kind: right
    text: "Student's out of rizlas so he rolls his smoke with a page from the kitchen calendar, and rips off one more than he should. Vera's been sick so long she has no clue what day it is, sees the 15th and believes it. Trains only go on even days so she thinks the bridge is safe. It's actually the 14th and she gets run over."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "he needed something to roll his tobacco in and used a calendar page, the one with the train times printed on the back. so vera couldnt look up when it was coming and it mowed her down on the bridge in the fog"
    details: [hit-by-train, rolling-paper]
  - kind: wrong
    text: "We think the seamstress did it for the room. She changed the calendar and drugged the cough syrup, and paid the student in tobacco to keep quiet. Vera got dizzy picking mushrooms and drowned in the river."
    details: []
de:
  - kind: right
    text: "Der Student hatte keine Blättchen und hat sich die Kippe mit Kalenderpapier gedreht, dabei ein Blatt zu viel abgerupft. Vera denkt morgens also, es ist schon der 15., und latscht über die Brücke, weil die Bahn nur an geraden Tagen fährt. War aber der 14., und die Lok hat sie erwischt."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days]
  - kind: partly
    text: "vera war nach dem fieber total verpeilt und wusste nicht mehr welcher tag ist, sie war einen tag voraus. dann auf der bruecke vom zug ueberrollt. der student hat beim rauchen wohl vergessen ihr bescheid zu sagen"
    details: [hit-by-train, wrong-date, ill-lost-track]
  - kind: wrong
    text: "Er hat sich die Zigarette am Gasherd angezündet und den Hahn nicht richtig zugedreht. Vera hat die ganze Nacht Gas eingeatmet, war morgens benommen und ist in die Schlucht gestürzt. Der Zug hat sie gar nicht berührt, der Lokführer hat es nur gesehen."
    details: []
ru:
  - kind: right
    text: "студенту не из чего было свернуть самокрутку, он пустил на нее листок численника и заодно выдрал завтрашний. вера десять дней провалялась с температурой и в числах запуталась, глянула и решила что уже пятнадцатое. состав ходит только по четным, она спокойно пошла через мост, а было 14е. там ее и задавило"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "Парень оторвал от календаря лишнюю страничку, чтобы завернуть табак. Вера подумала, что сегодня на день позже, и пошла в лес как раз тогда, когда на руднике взрывные работы. Её завалило камнями."
    details: [tore-calendar, rolling-paper, wrong-date]
  - kind: wrong
    text: "Студент скрутил сигарету из страницы библиотечной книги, а это был справочник грибника, как раз про поганки. Вера потом по нему сверялась, набрала ядовитых и отравилась. Поэтому он и побледнел."
    details: []
ro:
  - kind: right
    text: "Studentul n-avea foițe și și-a răsucit țigara dintr-o filă de calendar, doar că a smuls și ziua următoare. Vera, după atâta zăcut, nu mai știa în ce zi e, așa că a crezut că e 15, nu 14. Trenul trece o zi da, una nu, ea a luat-o liniștită pe pod și a călcat-o locomotiva."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "marfarul circula doar in zilele cu sot si vera stia, voia sa treaca inainte de ora lui. dar studentul ii luase ceasul ca sa se trezeasca dupa ce a stat la fumat, ea a plecat prea tarziu si a lovit-o trenul pe pod"
    details: [hit-by-train, even-days]
  - kind: wrong
    text: "Croitoreasa a rupt foile din calendar ca să-și facă tipare. Studentul a ieșit să fumeze și a văzut-o punând otravă în ciorbă, dar a tăcut. Vera a furat din oală și a murit în pădure."
    details: []
