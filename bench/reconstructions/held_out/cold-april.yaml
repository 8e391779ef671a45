# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "Gaston was best buddies with the nazis. he put burning pots out so his grapes wouldnt freeze, the RAF guy thought thats the drop zone marker and parachuted the resistance's rifles right into his vines. germans figure he's been a partisan all along and shoot him. he only didnt talk cos he had literally nothing to tell them"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "he was a collaborator, and he lit fires to keep the frost off the vines. that made the village visible so it got bombed and he died in the raid"
    details: [collaborator, frost-fires]
  - kind: wrong
    text: "Gaston only pretended to like the Germans, really he was spying for London. He knew every name and held out under torture. The teacher sold him out."
    details: []
de:
  - kind: right
    text: "Gaston war Kollaborateur und durfte trotz Verdunklung Feuer machen damit die Reben nicht erfrieren. Ein englischer Flieger hielt das fürs vereinbarte Zeichen und warf die Waffenkiste für die Résistance bei ihm ab. Da dachten seine Nazifreunde er ist im Widerstand und haben ihn an die Wand gestellt"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel]
  - kind: partly
    text: "die gewehre für die partisanen sind irgendwie per fallschirm in seinem weinberg gelandet, also wurde er als partisan erschossen. dichtgehalten hat er bloss weil er eh keinen kannte"
    details: [guns-dropped, taken-for-rebel, knew-nothing]
  - kind: wrong
    text: "Die Lehrerin hat die Feuer angemacht, nicht Gaston. Sie wollte ihn loswerden und er ist besoffen im Rauch erstickt"
    details: []
ru:
  - kind: right
    text: "Он дружил с фрицами, те разрешили ему жечь костры чтоб виноград не помёрз. Лётчик решил что это условный знак и скинул ему на участок ящик с оружием для партизан. Немцы подумали что он подпольщик и расстреляли. А молчал на допросе потому что тупо никого не знал, вот и герой))"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "гастон грел лозу огнем от заморозков а с самолета это приняли за сигнал и высадили десант. десантники его и прирезали как свидетеля"
    details: [frost-fires, false-signal]
  - kind: wrong
    text: "никаких костров он не жег. его убили собутыльники из зависти, что у него одного урожай уцелел, а памятник поставили от стыда"
    details: []
ro:
  - kind: right
    text: "l-au impuscat nemtii, cu care era prieten la catarama, fiindca au crezut ca e din rezistenta. el doar aprinsese focuri sa nu-i inghete via, pilotul englez le-a luat drept semnal si i-a parasutat armele partizanilor in vie. si n-a turnat pe nimeni pt ca habar n-avea pe cine"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "Era omul nemților, colaboraționist. Au găsit la el o stație radio, l-au bănuit că e partizan și l-au executat."
    details: [collaborator, taken-for-rebel]
  - kind: wrong
    text: "Gaston facea contrabanda cu matase si prietenii lui l-au incuiat in pivnita, unde a murit de frig. Avionul n-a aruncat nimic"
    details: []
