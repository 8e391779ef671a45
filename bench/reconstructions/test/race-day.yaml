en:
  - kind: right
    text: "Treasurer had his hand in the charity pot, got caught and bashed Bruno's head in. Next day he does the marathon dressed as the bear so nobody realises Bruno's dead yet. Twist: the real Bruno had a dodgy ticker and took a cab for like 39 km every single year. The cabbie sees him actually running, freaks out and phones the medics, they take the head off, busted."
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "the money guy murdered bruno and then wore the bear suit in the race to make it look like he was alive and well. he got caught cos his time was way too good and the sniffer dog found the body in the boot"
    details: [treasurer, costume, seem-alive]
  - kind: wrong
    text: "Bruno killed the treasurer on Saturday and stuffed him in the car. The taxi was his getaway to the airport but he was too proud to quit the race, so the cops were waiting at the finish. The pills are doping."
    details: []
de:
  - kind: right
    text: "kassenwart hat spendengeld abgezweigt und bruno mit dem pokal erschlagen. dann ist er selber als bär gelaufen, damit alle denken der lebt noch. wusste halt nicht dass bruno herzkrank war und sich jedes jahr fast die ganze strecke kutschieren lassen hat. die taxifrau sieht ihn im livestream rennen und ruft den notarzt, kopf ab, falscher typ drin"
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "Bruno ist nie wirklich gelaufen, der saß wegen seinem kaputten Herz immer im Taxi. Dieses Jahr hatte er ein schlechtes Gewissen und hat es ehrlich versucht. Die Fahrerin hat vor Sorge die Sanis alarmiert, und dabei kam irgendwie raus, dass er jemanden umgebracht hat."
    details: [always-cheated, weak-heart, driver-called]
  - kind: wrong
    text: "Der Typ am Getränkestand hat eine Flasche vergiftet und markiert, die war für den Bären. Dann ist er als Banane mitgelaufen, um zuzugucken, und im Ziel hat der Polizeihund das Gift an ihm gerochen."
    details: []
ru:
  - kind: right
    text: "казначей тырил пожертвования, бруно его спалил и получил кубком по башке насмерть. утром казначей сам влез в шкуру медведя и побежал, чтоб все думали что бруно живой. только настоящий каждый год почти всю трассу ехал на такси. таксистка его не дождалась, увидела в трансляции и вызвала врачей, те сняли маску"
    details: [treasurer, donations, costume, seem-alive, always-cheated, driver-called]
  - kind: partly
    text: "Бухгалтер фонда воровал деньги, собранные для больницы, и прикончил Бруно, когда тот узнал. Потом побежал марафон в его костюме, просто чтобы получить призовые. На финише ему стало плохо от жары, медики его раздели и увидели кровь."
    details: [treasurer, donations, costume]
  - kind: wrong
    text: "Это таксистка убила Бруно, они были любовниками. А бегун просто свидетель: срезал бы через переулок, было бы алиби, а так на него все повесили, потому что его машину обнюхала собака."
    details: []
ro:
  - kind: right
    text: "Trezorierul băga în buzunar banii strânși pentru spital și l-a omorât pe Bruno când a fost prins. A doua zi a alergat el îmbrăcat în urs, să creadă lumea că Bruno trăiește. Habar n-avea că ăla era cardiac și făcea traseul cu taxiul în fiecare an. Șoferița l-a văzut pe telefon alergând, s-a speriat și a sunat după doctori."
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "in costum nu era bruno, era ala care l-a ucis, nu stim cine. bruno avea probleme cu inima si n-avea cum sa alerge atata, asa ca doctorul lui a vazut la tv si a chemat politia"
    details: [costume, weak-heart]
  - kind: wrong
    text: "Bruno n-a trișat niciodată, era sănătos tun. El fura din donații și ținea banii în costumul de urs, iar la sosire paramedicii l-au desfăcut și au căzut toate bancnotele pe jos."
    details: []
