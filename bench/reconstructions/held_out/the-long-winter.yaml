# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "Viktor never went out to the hut, he just stayed under the covers and pulled the weather numbers out of his ass. mechanic froze cos the wind slammed the door on him, and the logbook says viktor was there at 3 so they blame him. flips the page and its already got next week filled in. so hes innocent, except his fake clear skies report is what brought the plane down"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "he'd been faking the readings and the plane crashed because of his bogus forecast. the page is a confession he wrote about it"
    details: [invented-weather, caused-crash]
  - kind: wrong
    text: "Viktor did go to the hut every night. the mechanic sabotaged the plane and the chief locked him in for it. next page was blank"
    details: []
de:
  - kind: right
    text: "Laut Logbuch war er in der Nacht an der Hütte, deshalb der Verdacht. Aber auf der nächsten Seite steht schon das Wetter von morgen und übermorgen. Er lag nämlich immer im Bett und hat sich die Werte ausgedacht, und wegen so einer Falschmeldung ist im April der Flieger abgestürzt"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash]
  - kind: partly
    text: "mechaniker war ein unfall, ne böe hat die tür zugeknallt und der riegel fiel runter. viktor hat gepennt statt rauszugehen. die drei anderen hat er vielleicht vergiftet"
    details: [stayed-in-bed, wind-latched]
  - kind: wrong
    text: "Viktor hat den Mechaniker wegen Spielschulden eingesperrt. Auf der Seite steht, dass er das Benzin vom Flugzeug verkauft hat"
    details: []
ru:
  - kind: right
    text: "Он дрых в койке вместо того чтоб ходить в будку, а погоду брал с потолка. Механика захлопнуло ветром, случайно. На Виктора подумали, потому что по журналу он там был. Перевернул лист, а там записи на неделю вперёд. Зато выяснилось что самолёт разбился из-за его липовой сводки"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "журнал был заполнен наперед, на дни которые еще не наступили, то есть показания он выдумывал. при чем тут трое так и не поняли"
    details: [invented-weather, future-entries]
  - kind: wrong
    text: "сводки подделывал начальник станции а не Виктор. самолет упал из-за пьяного механика, и тот с горя сам ушел замерзать"
    details: []
ro:
  - kind: right
    text: "pe pagina urmatoare era deja trecuta vremea pe zilele care urmau. deci scria datele din burta, statea la caldura in pat si nu se ducea la baraca. pe mecanic l-a incuiat vantul din intamplare. dar avionul s-a prabusit din cauza buletinului lui fals"
    details: [stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "L-au bănuit fiindcă în registru scria că a fost la cabană în noaptea aia. De fapt a fost accident, o rafală a trântit ușa și mecanicul a rămas închis. Pe verso era un bilet de adio."
    details: [log-placed-him, wind-latched]
  - kind: wrong
    text: "Viktor a umblat la motorul avionului si mecanicul il santaja. datele meteo nu erau inventate"
    details: []
