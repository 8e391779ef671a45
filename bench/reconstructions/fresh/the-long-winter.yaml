en:
  - kind: right
    text: "they go your book says you were at the shed at 3 so you did it. and he flips over and hes already done NEXT WEEK lol. bro never left his duvet, just pulled the numbers out of thin air. the drunk guy only got locked in by a gust. but that means his nice weather call in april was bs too and thats what brought the plane down"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "Suspicion fell upon Viktor because his own record showed him at the hut at the fatal hour. The following page, however, noted a gale, and it was this that blew the door to and trapped the mechanic. It also held his confession to watering the aircraft's fuel."
    details: [log-placed-him, wind-latched]
  - kind: wrong
    text: "the chief was the one making up the weather and viktor really did walk out every night and the next page was blank and the plane crashed because the mechanic was drunk so the chief latched him in"
    details: []
de:
  - kind: right
    text: "Knast wegen Flieger: der ist runter, weil Viktor Sonnenschein gefunkt hat, obwohl Sturm war. Aufgeflogen, weil hinten im Heft schon die nächste Woche stand. Alles aus den Fingern gesogen, er lag immer in der Koje. Zeigen musste er's, weil sein Eintrag ihn zur Tatzeit in die Hütte setzte. Dabei hat den Schrauber nur eine Bö eingesperrt."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "der war zu faul und ist nachts einfach liegen geblieben und hat sich die werte ausgedacht und wegen so einer quatschmeldung ist die maschine abgeschmiert und auf der seite stand halt sein geständnis den mechaniker hat der chef erledigt"
    details: [stayed-in-bed, invented-weather, caused-crash]
  - kind: wrong
    text: "Nach meiner Auffassung hat der Mechaniker die Wetterdaten erfunden und den Absturz verschuldet. Viktor blieb keineswegs im Bett, sondern legte den Riegel vor; der Wind war es nicht. Die nächste Seite enthielt nur Spielschulden."
    details: []
ru:
  - kind: right
    text: "Ну его же прижали, мол, по твоей тетрадке ты в три был в будке. А он листает, а там уже на неделю вперёд всё расписано. То есть он из-под одеяла не вылезал и цифры брал с потолка. Того алкаша просто порывом захлопнуло. Зато в апреле он так же наплёл про ясное небо, и борт из-за этого гробанулся."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: partly
    text: "там дальше были записи за завтра и послезавтра то есть он всё сочинял от балды а трое это наверно полярники которых он отравил при чем тут самолет не знаю"
    details: [invented-weather, future-entries]
  - kind: wrong
    text: "погоду выдумывал начальник, а витя честно бегал мерить. некст страница пустая. механика запер пилот, а самолёт упал тупо из-за гаечного ключа, витя его там забыл, за это и сел"
    details: []
ro:
  - kind: right
    text: "l au banuit ca in caiet scria ca a fost la baraca la ora aia si el da foaia si acolo era trecuta deja saptamana viitoare adica statea sub plapuma si scotea cifrele din burta si tot asa a zis si in aprilie ca e senin si de aia a picat avionul"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash]
  - kind: partly
    text: "Mecanicul: ghinion, o rafală i-a trântit ușa și a înghețat. Viktor: dormea, nici n-a ieșit până la cabană. Pe pagină: un bilet de la medic. Cei trei: n-am idee."
    details: [stayed-in-bed, wind-latched]
  - kind: wrong
    text: "Părerea mea e că pilotul a inventat datele despre vreme, ca să decoleze, iar raportul lui Viktor era corect. Pe mecanic l-a încuiat șeful, nu vântul. Pagina următoare era smulsă, și de aceea l-au închis."
    details: []
