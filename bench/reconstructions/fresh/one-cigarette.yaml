en:
  - kind: right
    text: "the kid had no rizlas so he helped himself to a couple of pages off that thing on the kitchen wall with the days on and shes been out of it with flu for ages no clue what day it is so she believes its the 15th when its the 14th and the ore thing only comes through on even numbers so she strolls over the bridge and splat"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "Student pulls an additional sheet from the calendar, makes a roll-up of it. That sheet had the fog warning printed on the back. She knew the date fine, just not the weather. Locomotive got her on the bridge."
    details: [hit-by-train, tore-calendar, rolling-paper]
  - kind: wrong
    text: "I put it to you that the seamstress tore the leaf off the calendar, coveting the room. The student rolled his cigarette in a page of the library book. Vera was never struck by any train: dizzy from her medicine, she slipped into the river."
    details: []
de:
  - kind: right
    text: "Die Lok hat sie auf der Brücke erwischt. Die kommt nur jeden zweiten Tag, und Vera dachte, es sei schon der Fünfzehnte, also frei. Nach dem langen Fieber hatte sie ja kein Zeitgefühl mehr. Und die 15 hing da, weil der Junge einen Zettel zu viel vom Kalender gerupft hatte, als Blättchen für seine Kippe."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "also die frau hat sich im tag vertan die war einen zu weit und an geraden fährt da halt die bahn und die hat sie dann überrollt und ich glaub die nachbarin hat ihr das eingeredet was die fluppe soll weiß ich nicht"
    details: [hit-by-train, wrong-date, even-days]
  - kind: wrong
    text: "bro der student hat sich die kippe aus dem FAHRPLAN gedreht, kalender hat keiner angefasst. der lokführer hat sich im datum geirrt, vera is vor schreck ins wasser gesprungen und ertrunken bevor der zug überhaupt da war"
    details: []
ru:
  - kind: right
    text: "Парню не во что было махорку завернуть, он и дёрнул с численника на листок больше, чем надо. А соседка после температуры вообще не соображала, какой день, глянула: пятнадцатое. На деле четырнадцатое. Состав же ходит через день, по чётным. Ну и снёс её прямо на мосту."
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days, ill-lost-track]
  - kind: partly
    text: "крч пацан скурил бумажку с расписанием а она без него попёрлась за грибами по рельсам и её на мосту электричкой размазало, туман же ничё не видно"
    details: [hit-by-train]
  - kind: wrong
    text: "Лишний листок календаря оторвала портниха, ради комнаты. Дату перепутал студент и проспал экзамен. Поезд ходил ежедневно, но Веру не задел: она отравилась микстурой, в которую попал пепел."
    details: []
ro:
  - kind: right
    text: "baiatu n avea foite si a smuls doua file din ala de pe perete cu zilele ca sa si faca tigara si femeia a crezut ca e 15 cand era 14 iar marfarul trece numai in zilele cu sot asa ca a prins o pe pod si a facut o praf"
    details: [hit-by-train, tore-calendar, rolling-paper, wrong-date, even-days]
  - kind: partly
    text: "După atâta zăcut cu febră, doamna nu mai știa în ce zi se află și s-a socotit cu una înainte. A fost lovită de locomotivă pe pod. Țigara, presupun, a fumat-o mecanicul, care n-a mai dormit."
    details: [hit-by-train, wrong-date, ill-lost-track]
  - kind: wrong
    text: "Vera a rupt singură foaia, să scrie biletul. Știa perfect data. Studentul și-a răsucit țigara din rețeta ei. Fără medicament, a leșinat și a căzut în râu. Trenul a oprit la timp."
    details: []
