en:
  - kind: right
    text: "so the money guy had his hand in the till and bruno found out so he brained him and next day he puts on the furry suit and does the race so everyone thinks brunos fine except bruno has a dodgy ticker and never actually ran it he got a cab for the middle bit every year and the cabbie sees him still going on telly panics and phones the medics"
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "Bookkeeper skims the charity, kills Bruno, runs as the bear so it looks like Bruno's still with us. Caught because he took the marked bottle and failed a dope test."
    details: [treasurer, donations, costume, seem-alive]
  - kind: wrong
    text: "It was Bruno who stole the donations and Bruno who killed the treasurer. He then ran honestly, as he always had, his heart being excellent. The taxi was waiting to remove the body, and its driver told nobody."
    details: []
de:
  - kind: right
    text: "der kassenheini hat geld abgezweigt und bruno umgehauen, dann selber rein ins plüschteil damit alle denken der lebt noch. blöd nur: bruno hat ne kaputte pumpe und is jedes jahr fast alles mitm taxi gefahren. die fahrerin sieht ihn im stream rennen, kriegt panik, ruft die sanis. kopf ab, gg"
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "Bruno war herzleidend und ließ sich alljährlich den Großteil der Strecke chauffieren. Diesmal lief er aus Reue selbst, weshalb die besorgte Chauffeurin den Arzt verständigte. Dabei kam heraus, dass er am Vorabend seinen Buchhalter erschlagen hatte."
    details: [always-cheated, weak-heart, driver-called]
  - kind: wrong
    text: "die taxifahrerin hat bruno umgebracht und die spenden eingesteckt und der kassenwart hat immer geschummelt daher der pokal und im bärenkostüm lag die leiche im kofferraum angerufen hat keiner das war der hund"
    details: []
ru:
  - kind: right
    text: "С медведя сняли башку, потому что таксистка в слезах набрала врачам. Она-то каждый год провозила Бруно почти всю трассу, ему с его мотором бегать нельзя. А в шкуре бежал бухгалтер, изображал, что Бруно живёхонек. Сам же его накануне кубком и приложил насмерть, когда всплыло, что он тырит из фонда."
    details: [treasurer, donations, costume, seem-alive, always-cheated, weak-heart, driver-called]
  - kind: partly
    text: "тот который деньги считает грохнул бруно из зависти и побежал вместо него мишкой чтобы все думали что он еще жив а спалился потому что слишком быстро бежал и собака унюхала"
    details: [treasurer, costume, seem-alive]
  - kind: wrong
    text: "Полагаю, пожертвования присваивал сам Бруно, он же и устранил казначея. Больное сердце было у таксистки. Бруно прежде никогда не жульничал, а тревогу поднял человек, пометивший бутылку."
    details: []
ro:
  - kind: right
    text: "Contabilul băga mâna în banii strânși și, când l-a prins Bruno, i-a făcut felul. A doua zi s-a îmbrăcat el în urs și a alergat, ca lumea să-l creadă pe Bruno în viață. Doar că Bruno mergea an de an cu mașina aproape tot traseul, iar șoferița, văzându-l că aleargă, a sunat speriată la doctori."
    details: [treasurer, donations, costume, seem-alive, always-cheated, driver-called]
  - kind: partly
    text: "casieru ciordea din donatii si l a omorat pe bruno cu cupa aia dupa aia s a dus la maraton imbracat in banana ca alibi si trebuia sa ia taxiu sa scape de cadavru da a uitat"
    details: [treasurer, donations]
  - kind: wrong
    text: "Bruno l-a ucis pe trezorier. Trezorierul era cardiac și trișa mereu cu taxiul. Șoferița a purtat costumul de urs. Donațiile, neatinse. Alarma a dat-o una dintre mirese."
    details: []
