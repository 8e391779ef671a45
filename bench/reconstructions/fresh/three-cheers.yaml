en:
  - kind: right
    text: "she gets put on the boat home with nothing because shed flogged the house and everything to go and its because america only takes so many of her lot a month and august was used up and they docked six minutes before september cos the captain wanted fastest crossing ever while the slow boats hung about outside till twelve and their people got all the new spots"
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "Ilona had parted with all her property to pay for a new life. The captain, intent on the Blue Riband, would not slow for a fever in steerage; she was consequently turned away as a health risk and returned to Europe."
    details: [sold-everything, speed-record, sent-back]
  - kind: wrong
    text: "Her brother sold everything to bet on the race. Ship came in too LATE. No quota or anything, she got in fine, but the roses guy had waited till midnight and then married the woman off the steamer."
    details: []
de:
  - kind: right
    text: "Sie hat Haus und Hof verscherbelt, um nach Amerika zu gehen. Der Käpt'n will die schnellste Überfahrt aller Zeiten und ist deshalb noch am 31. da statt am Ersten. Für August sind die Plätze für ihr Land aber weg. Die lahmen Pötte dümpeln extra bis zwölf draußen rum, deren Leute dürfen rein, und sie wird heimgeschickt."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "die amis lassen nur soundso viele pro land rein und das war halt schon voll also durfte sie direkt wieder zurückschippern, mies. gewonnen hat der kapitän glaub beim kartenspielen"
    details: [quota-full, sent-back]
  - kind: wrong
    text: "ich glaube die anderen dampfer wollten den rekord und ilonas schiff hat bis mitternacht gewartet und kam zu spät und zurückgeschickt wurde ihr bruder wegen dem schnaps platz wäre für alle genug gewesen"
    details: []
ru:
  - kind: right
    text: "Она всё спустила с молотка ради Америки. Капитан гнал, чтобы пересечь океан быстрее всех, и пришёл ещё в августе, за шесть минут до сентября. А августовские места для её страны кончились. Тихоходы постояли до двенадцати, их народ пустили. Её развернули домой."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "кэп топил на рекорд и они припёрлись раньше, ещё 31го, а у неё виза только с первого числа, ну её и депортнули обратно, обидно капец"
    details: [speed-record, too-early, sent-back]
  - kind: wrong
    text: "Позволю себе предположить, что судно опоздало. Имущество распродал жених, а не Илона. Мест для приезжих хватало, её впустили, но обратно отправили брата, а жених, прождав до полуночи, ушёл с другой."
    details: []
ro:
  - kind: right
    text: "capitanul voia sa fie cel mai rapid din istorie si a ajuns cu cateva minute inainte sa inceapa septembrie si pe august nu mai erau locuri pentru cei din tara ei iar vapoarele alelalte au stat pe loc pana la douasprezece si ai lor au intrat si pe ea au urcat o inapoi spre casa"
    details: [speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "Săraca, și-a dat casa și tot ce avea ca să plece în America, și acolo n-au primit-o, au expediat-o de unde a venit. Cred că din cauza sticlelor lui frate-su, era prohibiție. Ce-a câștigat căpitanul, nu știu."
    details: [sold-everything, sent-back]
  - kind: wrong
    text: "Logodnicul a vândut tot. Nava a întârziat, nu era vorba de niciun record. Plină era cabina, nu vreo cotă. Ilona a intrat în țară, dar omul cu trandafiri a luat-o pe consăteanca ei."
    details: []
