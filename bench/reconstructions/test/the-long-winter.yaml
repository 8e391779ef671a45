en:
  - kind: right
    text: "Viktor never went out at night, he lay in his bunk inventing the numbers. The mechanic froze because a gust blew the door shut on him, nobody's fault, but the book says Viktor was there at 3 so they blame him. He flips over and shows he's already done next week too. Which clears him, but also means the fake all-clear he gave in April is what brought the plane down."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "he was faking the weather reports the whole winter and the plane flew into a storm because of it. the page is a diary entry where he confesses. the mechanic found out and the chief locked him in the hut to hush it up"
    details: [invented-weather, caused-crash]
  - kind: wrong
    text: "The mechanic was drunk and botched the plane's engine, and Viktor covered for him. On the next page there's an IOU from cards that proves Viktor needed him alive, but also that he took money to keep quiet about the crash."
    details: []
de:
  - kind: right
    text: "viktor war zu feige für die kälte, ist nachts einfach liegen geblieben und hat sich die messwerte aus den fingern gesogen. laut logbuch war er aber um 3 an der hütte, deshalb der mordverdacht. er blättert um und da steht schon das wetter von morgen und übermorgen. damit ist klar, der flieger ist wegen seiner fantasiemeldung abgestürzt. dem mechaniker hat bloß der sturm die tür zugeknallt"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "Der Mechaniker wollte heimlich saufen, eine Böe hat die Tür zugeschlagen und er ist erfroren, also Unfall. Viktor hat gepennt, statt seine Runde zu machen. Was auf der Seite steht und was das mit den drei anderen zu tun hat, keine Ahnung."
    details: [stayed-in-bed, wind-latched]
  - kind: wrong
    text: "Viktor hat den Mechaniker nach dem Streit beim Kartenspielen in der Hütte eingesperrt. Auf der nächsten Seite steht ein gefälschtes Alibi, aber auch, dass er im April Sprit aus dem Flugzeug geklaut hat, um sein Zimmer zu heizen."
    details: []
ru:
  - kind: right
    text: "По журналу выходило, что Виктор в три ночи был в домике, поэтому на него и подумали. А он туда вообще не ходил, дрых под одеялом и цифры брал с потолка. Перевернул лист, а там уже заполнено на неделю вперёд. Значит, и лётчикам в апреле он наврал про ясную погоду, из-за этого они и разбились. А механика просто ветром захлопнуло."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "на следующей странице были записи за дни которые еще не наступили, то есть он все показания выдумывал. поэтому алиби. а посадили за то что трое полярников пошли по его прогнозу в поход и замерзли"
    details: [invented-weather, future-entries]
  - kind: wrong
    text: "Механика запер начальник станции, потому что тот послушал плёнку из кабины. Виктор погоду мерил честно, просто на той странице его подпись под актом, что самолёт исправен, вот его и сделали крайним."
    details: []
ro:
  - kind: right
    text: "viktor nu iesea noaptea, statea la caldura in pat si scria vremea din burta. l-au banuit pt ca in registru aparea ca a fost la cabana la 3. da pagina si acolo erau deja completate zilele urmatoare lol. scapa de crima dar se prind ca avionul a picat din cauza buletinului lui inventat"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash]
  - kind: partly
    text: "Pe mecanic nu l-a omorât nimeni, vântul a trântit ușa și a căzut zăvorul. Viktor a fost acuzat fiindcă semnase în registru că a trecut pe acolo în noaptea aia. Pe pagina cealaltă scria că a uitat să aprindă luminile pistei în aprilie."
    details: [log-placed-him, wind-latched]
  - kind: wrong
    text: "Credem că Viktor era spion și transmitea coduri la radio. Pagina arată că la ora crimei vorbea cu rușii, deci are alibi, dar tot ei au doborât avionul cu cei trei."
    details: []
