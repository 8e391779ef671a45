# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "treasurer had his hand in the donations, Bruno caught him so he bashed Bruno's head in. next day he runs in the bear suit so everyone thinks Brunos still alive. what he didnt know: Bruno has a dodgy heart and couldnt run, he took a cab for most of it every year. cabbie sees the bear really running, panics and calls the medics, mask comes off"
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "The treasurer was embezzling the charity money and murdered Bruno, then did the marathon dressed as the bear to slip out of town. the timing chip got him"
    details: [treasurer, donations, costume]
  - kind: wrong
    text: "Bruno killed the treasurer because Bruno was the one stealing. he never used the taxi, and the cameras caught blood on his paws"
    details: []
de:
  - kind: right
    text: "Bruno hat jedes Jahr beschissen und ist fast die ganze Strecke Taxi gefahren. Der Kassenwart hat ihn umgebracht und ist selber im Bärenkostüm gelaufen, damit es aussieht als lebt Bruno noch. Weil er nicht eingestiegen ist hat die Taxifahrerin den Arzt angerufen und so flog er auf"
    details: [treasurer, costume, seem-alive, always-cheated, driver-called]
  - kind: partly
    text: "bruno ist herzkrank und kann gar nicht laufen, drum nimmt er sonst immer heimlich das taxi. diesmal ist er echt gerannt und hat dabei irgendwen totgetrampelt?"
    details: [always-cheated, weak-heart]
  - kind: wrong
    text: "Doping. Die Taxifahrerin hat Bruno mit der markierten Flasche vergiftet und der Läufer wurde zu Unrecht verurteilt"
    details: []
ru:
  - kind: right
    text: "Казначей крал пожертвования и грохнул Бруно. Потом сам пробежал в костюме медведя, типа Бруно жив-здоров. Но у Бруно больное сердце, бегать нельзя, он каждый год срезал на такси. Таксистка увидела что мишка реально бежит и позвонила врачам"
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "в шкуре медведя бежал убийца, чтобы все думали что бруно еще живой. кто именно не знаем, может брат. спалился потому что слишком быстро бежал"
    details: [costume, seem-alive]
  - kind: wrong
    text: "казначей никого не убивал. бежал сам Бруно, под допингом, и на финише придушил медика"
    details: []
ro:
  - kind: right
    text: "casierul baga donatiile in buzunar si i-a facut felul lui Bruno, apoi a alergat el imbracat in urs. doar ca Bruno era cardiac, nu putea sa alerge si trisa an de an cu taxiul. soferita a sunat la doctorul cursei si l-au demascat"
    details: [treasurer, donations, costume, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "Trezorierul l-a omorât pe Bruno cu trofeul fiindcă furase din banii pentru spital. L-a dat de gol câinele poliției."
    details: [treasurer, donations]
  - kind: wrong
    text: "Bruno a alergat cinstit in fiecare an. cel inchis e un alergator care i-a pus otrava in sticla si a fost filmat"
    details: []
