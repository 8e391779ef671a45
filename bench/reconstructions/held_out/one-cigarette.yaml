# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "student had no rizlas so he ripped pages off the kitchen calendar for his rollie, one too many. Vera's been out of it with fever so has no idea what day it is, thinks its the 15th when its the 14th. trains only go on even days so she strolls over the bridge and gets flattened by one"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "She got run over by the train on that bridge because she mixed up the date, thought it was the 15th already. I think the seamstress messed with the calendar to get her room"
    details: [hit-by-train, wrong-date]
  - kind: wrong
    text: "he left the gas on after lighting his cig and she suffocated in her sleep. she was never hit by any train, they dumped the basket to fake it"
    details: []
de:
  - kind: right
    text: "Der Student hat ein Kalenderblatt zu viel abgerissen und sich damit ne Kippe gedreht. Vera denkt deshalb es ist schon der 15. Die Erzbahn fährt nur an geraden Tagen, sie latscht also auf die Brücke und wird überfahren"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days]
  - kind: partly
    text: "vom zug erwischt, auf der brücke. der kommt ja nur jeden zweiten tag. der lokführer war wohl vom rauchen abgelenkt"
    details: [hit-by-train, even-days]
  - kind: wrong
    text: "Vera hat sich nicht im Datum geirrt. Der Student hat ihren Wecker geliehen, sie hat verpennt und dann in der Eile giftige Pilze gesammelt"
    details: []
ru:
  - kind: right
    text: "студент пустил на самокрутку листок отрывного календаря, причем оторвал лишний. Вера после болезни потеряла счет дням и решила что уже пятнадцатое. а состав ходит только по четным. пошла по мосту за грибами и ее сбил поезд"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "Он выдрал из календаря завтрашнюю страницу и свернул из неё цигарку. А там было записано, когда ей пить лекарство, вот она и отравилась."
    details: [tore-calendar, rolling-paper]
  - kind: wrong
    text: "это швея оторвала листок, а потом столкнула Веру с моста из-за комнаты. студент курил обычные папиросы"
    details: []
ro:
  - kind: right
    text: "A calcat-o trenul pe pod. Trenul trece doar in zilele pare si ea credea ca e 15, nu 14, ca dupa atata zacut nu mai stia in ce zi e. Iar studentul rupsese o fila in plus din calendar ca sa-si faca tigara din ea"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "din cauza febrei a pierdut șirul zilelor, a încurcat data și a lovit-o trenul când traversa podul. țigara nu știm ce treabă are"
    details: [hit-by-train, wrong-date, ill-lost-track]
  - kind: wrong
    text: "studentul a fumat reteta ei si Vera a luat prea mult sirop, a ametit si s-a inecat in rau"
    details: []
