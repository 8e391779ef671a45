en:
  - kind: right
    text: "this is the guy who shot her fella in that holdup and hes back for the cash he stuck in the ground only she found it ages ago and blew it on the motel which she put smack on top and dug a massive hole under number 7 so when he insists on 7 she knows its him and he hacks through the floor in the night and down he goes dead"
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "Robber. Made her a widow. Returns for his stash in the ground. Wants number seven, gives himself away. She has the gas piped in there. Body goes under cement."
    details: [killed-husband, buried-loot, room-choice]
  - kind: wrong
    text: "Rosa herself, I would argue, shot her husband and buried the loot. The guest was a detective. He dug a pit under the room in search of proof, found nothing, and was bitten by a snake she had put in the golf bag."
    details: []
de:
  - kind: right
    text: "Er liegt tot unten im Loch, weil er selber den Boden aufgehackt hat. Das Loch hat sie jahrelang unter der Sieben gebuddelt. Dass er's ist, wusste sie, als er unbedingt da rein wollte. Er wollte an seine verscharrte Kohle, aber die hatte sie längst gefunden und davon den Laden genau obendrauf gestellt. Er hat damals ihren Mann abgeknallt."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "die alte hat unter dem zimmer so n übelst tiefen krater gegraben und der typ kloppt nachts den boden auf und fliegt rein, tot. glaub der hat öl gesucht oder war ihr ex kp"
    details: [shaft, fell-through]
  - kind: wrong
    text: "der gast war ihr mann der war gar nicht tot und die beute hat der bauunternehmer gefunden und ausgegeben und erkannt hat sie ihn am foto nicht am zimmer und dann ist ihm die decke auf den kopf gefallen"
    details: []
ru:
  - kind: right
    text: "Этот тип когда-то пристрелил её супруга и теперь явился за своей заначкой, закопанной у кактуса. А она денежки давно нашла и на них же отгрохала гостиницу ровно на том месте. Под седьмым вырыла колодец. Кто потребует седьмой, тот и есть. Он ночью раздолбал пол и улетел вниз, насмерть."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "мужик откинулся и приехал выкопать награбленное а она это бабло уже отрыла и вбухала в мотель прям поверх его нычки ну он увидел что пусто и у него инфаркт"
    details: [buried-loot, built-on-spot, spent-loot]
  - kind: wrong
    text: "Мужа убила сама Роза и сама зарыла деньги. Гость — сын строителя. Яму под номером выкопал он, искал воду. Никуда не падал. Задохнулся: окон нет, дверь она замуровала."
    details: []
ro:
  - kind: right
    text: "Individul îi împușcase soțul la un jaf și a revenit după banii îngropați. Ea ridicase hanul exact deasupra locului și scobise un puț adânc sub numărul 7. Când el a ținut morțiș la acea odaie, a știut cine este. Noaptea, el a spart pardoseala și s-a prăbușit, pierzându-și viața."
    details: [killed-husband, buried-loot, built-on-spot, room-choice, shaft, fell-through]
  - kind: partly
    text: "ala i a omorat barbatul si ea a sapat ani de zile o groapa cat casa sub camera si l a recunoscut dupa costum si noaptea a tras de o maneta din pat si s a deschis trapa"
    details: [killed-husband, shaft]
  - kind: wrong
    text: "bă deci soțu ei a îngropat prada și tot el l-a omorât pe fratele clientului. Rosa n-a găsit niciun ban, motelu e făcut pe credit departe de ascunzătoare. i-a dat camera 7 că acolo era fântâna cu apă otrăvită"
    details: []
