en:
  - kind: right
    text: "He's the robber who shot her husband back in 59 and he's come to dig up the cash he hid by the cactus. Rosa got to it first and used it to put up a motel on that exact spot, and she hollowed out a massive hole under no. 7. Only the killer would ever demand that awful room, that's how she knew. He smashes through the floor at night and drops to his death, she cements over it."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "guy murdered her husband years ago and stashed the stolen money in the desert, now hes back to get it. she knows its him when he asks for 7. the room has no window so she just pipes gas in overnight and buries him in the yard"
    details: [killed-husband, buried-loot, room-choice]
  - kind: wrong
    text: "The guest IS her husband, back from the war after 26 years with a new face. She doesn't recognise him, and the air conditioning in room 7 is broken so he freezes. She panics and hides him in the golf bag."
    details: []
de:
  - kind: right
    text: "Der Gast hat damals beim Überfall ihren Mann erschossen und will jetzt die verbuddelte Kohle holen. Die hat Rosa längst ausgegraben und davon genau an der Stelle das Motel hingestellt. Wer unbedingt die 7 will, muss der Täter sein. Unter dem Zimmer hat sie ein riesiges Loch geschaufelt, er hackt nachts den Boden auf und rauscht in die Tiefe, tot."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "rosa hat unter zimmer 7 ne fallgrube gegraben, von wegen brunnen. der typ ist der mörder von ihrem mann, sie hat ihn am anzug erkannt. nachts zieht sie vom bett aus an nem hebel und die klappe geht auf"
    details: [killed-husband, shaft]
  - kind: wrong
    text: "Rosa war selber die Räuberin und hat ihren Mann erschossen. Der Gast ist ein Detektiv von der Versicherung, der ihr auf die Spur gekommen ist. Sie hat ihm Gift ins Wasser getan und den Fernseher laut gestellt."
    details: []
ru:
  - kind: right
    text: "Мужик когда-то грабанул инкассаторов и застрелил её мужа, бабки зарыл в пустыне, отсидел и приехал откапывать. А Роза их давно нашла и на них же отгрохала мотель прямо над тайником. Под седьмым номером вырыла глубоченную яму. Он ночью начал долбить пол, провалился и разбился."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, shaft, fell-through]
  - kind: partly
    text: "он бандит, вернулся за награбленным которое сам закопал в сорока шагах от кактуса. а там уже стоит гостиница, роза ее ровно на этом месте поставила. начал ковырять пол, попал киркой в кабель и его убило током"
    details: [buried-loot, built-on-spot]
  - kind: wrong
    text: "Гадалка нагадала Розе жениха, вот она и ждала 26 лет. Приехал гольфист, попросил снотворное, она перепутала таблетки. Утром испугалась и замуровала его в стену, а телевизор включила для отвода глаз."
    details: []
ro:
  - kind: right
    text: "tipul i-a impuscat barbatul la jaf si acum s-a intors dupa banii ingropati. ea ii gasise demult si a ridicat cu ei motelul fix deasupra locului. cand a insistat pt camera 7 s-a prins ca el e. sapase dedesubt un put de zeci de metri, el a spart podeaua cu tarnacopul si s-a dus in gol"
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: partly
    text: "Rosa a dat peste prada unui jaf și a cheltuit-o toată. Sub camera 7 a săpat o groapă adâncă, să vadă dacă mai e ceva. Clientul era un căutător de comori oarecare, a spart dușumeaua, a căzut și și-a rupt gâtul."
    details: [spent-loot, shaft, fell-through]
  - kind: wrong
    text: "Clientul nu i-a omorât soțul, era doar camaradul lui din armată și venise să-i aducă o scrisoare. Camera n-avea geam, ea a închis ventilația ca să facă economie și omul s-a sufocat în somn."
    details: []
