en:
  - kind: right
    text: "The logbook says Viktor was at the hut at 3am, so they think he locked the mechanic in. Really a gust slammed the door and the latch dropped. Viktor never left his bunk, he'd been faking the readings for months. He proves it by showing the next page, which already has next week's weather. But that means his calm and clear in April was fake too, and that's why the plane went down."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: right
    text: "lazy weatherman just pulls the numbers out of thin air from under his duvet instead of going outside. his own 3am entry makes him the prime suspect so he flips over and look, tomorrow and the day after are written up too. off the hook for murder, but the pilots flew into a blizzard and died bc of his bogus forecast"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash]
  - kind: partly
    text: "Viktor was copying old weather tables rather than measuring anything, and the plane crashed because he wrongly reported clear skies. The mechanic found out and the chief killed him. The page is Viktor's written confession."
    details: [invented-weather, caused-crash]
  - kind: wrong
    text: "The page shows Viktor was playing cards all night so he has an alibi. But it also shows he borrowed the wrench in April and sabotaged the plane. The station chief is the one who locked the mechanic in."
    details: []
de:
  - kind: right
    text: "Laut Logbuch war Viktor um drei in der Hütte, deshalb wird er verdächtigt. Dabei hat nur der Wind die Tür zugeschlagen und den Mechaniker eingesperrt. Viktor ist nämlich immer im Bett geblieben und hat sich die Werte ausgedacht. Auf der nächsten Seite steht schon das Wetter von nächster Woche. Damit ist auch klar, dass das Flugzeug wegen seiner falschen Meldung abgestürzt ist."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: right
    text: "der hat die messungen seit monaten gefaked, schoen aus der warmen koje statt raus in die kaelte. sein eintrag von der nacht belastet ihn als moerder also blaettert er um, tada alles schon im voraus ausgefuellt. dumm nur dass er im april auch einfach klaren himmel gefunkt hat und der flieger deswegen im sturm runterkam"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash]
  - kind: partly
    text: "Der Mechaniker war ein Unfall, eine Böe hat die Tür zugeworfen und der Riegel fiel runter. Viktor hat verschlafen und war gar nicht draußen. Auf der Seite steht, dass er den Treibstoff vom Flugzeug verkauft hat."
    details: [stayed-in-bed, wind-latched]
  - kind: wrong
    text: "Viktor hat den Mechaniker wegen Spielschulden in der Hütte eingesperrt und die Seite nachträglich rausgerissen. Das Flugzeug ist abgestürzt, weil der Mechaniker besoffen war, mit dem Wetterbericht hatte das nichts zu tun."
    details: []
ru:
  - kind: right
    text: "По журналу Виктор в три ночи был в метеодомике, поэтому его и обвинили. На самом деле дверь захлопнуло ветром, и механик замёрз. Виктор туда не ходил, лежал в койке и выдумывал показания. На следующей странице у него уже записана погода на неделю вперёд. Значит, и апрельская сводка была липой, из-за неё и разбился самолёт."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: right
    text: "он цифры брал с потолка не вылезая из под одеяла. его прижали, вот же твоя запись, ты там был значит ты убил. а он листает и там завтра и послезавтра уже заполнены. все ржут, но начальник допер что летчикам он тоже наврал про ясно и они из за этого угробились в пурге"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash]
  - kind: partly
    text: "Виктора заподозрили из-за записи в журнале, что он ночью был в домике. На обороте оказалось, что дежурил другой. Но там же видно, что в апреле он по ошибке передал неверный прогноз, и поэтому самолёт упал."
    details: [log-placed-him, caused-crash]
  - kind: wrong
    text: "механика запер начальник станции, чтобы тот не рассказал про пленку. а виктор перевернул страницу календаря и стало ясно что в тот день он сам сидел за штурвалом и бросил троих раненых в снегу"
    details: []
ro:
  - kind: right
    text: "Registrul arăta că Viktor fusese la cabană la ora trei, de aia l-au bănuit. De fapt vântul a trântit ușa și mecanicul a rămas închis. Viktor stătea în pat și inventa datele meteo. Pe pagina următoare era deja trecută vremea de săptămâna viitoare. Așa s-a aflat că avionul s-a prăbușit din cauza raportului său fals."
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash, wind-latched]
  - kind: right
    text: "lenesul scria temperaturile din burta, de sub patura, nici nu iesea afara. il acuza de crima ca e semnatura lui in caiet la 3 noaptea, el da foaia si surpriza, completase in avans si zilele care n-au venit inca. scapa de asta dar tot el le zisese pilotilor ca e senin cand era viscol si de aia au picat"
    details: [log-placed-him, stayed-in-bed, invented-weather, future-entries, caused-crash]
  - kind: partly
    text: "Viktor falsifica măsurătorile, iar pagina era deja completată pentru zilele următoare. Pe mecanic l-a închis șeful. Cei trei din avion erau inspectori care veneau în control, așa că Viktor le-a stricat motorul cu cheia."
    details: [invented-weather, future-entries]
  - kind: wrong
    text: "pe pagina era biletul de adio al mecanicului, care s-a sinucis. in el scria ca viktor a otravit echipajul avionului dupa ce a pierdut la carti. singurul martor e pinguinul"
    details: []
