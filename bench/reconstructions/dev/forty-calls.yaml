en:
  - kind: right
    text: "Greta taught the dog to hit the button when the oven timer goes off, and he gets a biscuit for it. Then her son set up a voice alarm that calls an ambulance, but first it makes the same beep as the oven. She fell down the cellar steps and was stuck there. Each time she shouted, the good boy ran over and cancelled the call."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: right
    text: "omg its the dog. she took a tumble in the basement and couldnt move, yells help, house starts beeping just like the kitchen timer, and doggo does what she drilled into him for the oven: paw on button, snack drops. so he hung up on 911 forty times in a row"
    details: [fell, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Her son installed smart speakers that ring for an ambulance if you shout. She slipped on the cellar stairs and couldn't stand. But whenever the system asked if she was ok the parrot said I'm fine in her voice, so no one came. The dog didn't do anything."
    details: [fell, emergency-call]
  - kind: wrong
    text: "the son wanted the inheritance so he hacked the robot vacuum to lock her in. every time she screamed the dog jumped up to guard the front door and scared off the neighbours who came to help"
    details: []
de:
  - kind: right
    text: "Greta hat dem Hund beigebracht, auf den Knopf zu drücken, wenn der Backofen piept, dafür gibt es jedes Mal ein Leckerli. Ihr Sohn hat einen Hausnotruf eingerichtet, der vorher genauso piept. Sie stürzt die Kellertreppe runter, kommt nicht mehr hoch und ruft um Hilfe, und der Hund drückt brav jeden Notruf weg."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: right
    text: "der koeter wars. omi liegt nach nem sturz hilflos im keller und schreit, der alarm macht erst denselben ton wie die eieruhr am herd. und er ist ja drauf dressiert die auszumachen, also pfote auf den buzzer, keks kassiert, anruf beim rettungsdienst abgebrochen. 40 mal bis der automat leer war"
    details: [fell, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Sie ist auf der Kellertreppe ausgerutscht und konnte nicht aufstehen. Der Hund wollte ihr helfen und sprang vor Aufregung immer gegen den großen Knopf, damit hat er aus Versehen alle Notrufe abgebrochen."
    details: [fell, dog-cancelled]
  - kind: wrong
    text: "Der Papagei hat jeden Notruf abgebrochen, weil er immer „Mir geht's gut“ sagt. Greta hatte einen Herzinfarkt in der Küche, und der Sohn hat absichtlich nicht angerufen, wegen dem Testament."
    details: []
ru:
  - kind: right
    text: "Грета научила пса нажимать кнопку, когда пищит таймер духовки, и за это ему падало печенье. Сын поставил систему вызова скорой, а она перед звонком пищит точно так же. Грета упала с лестницы в подвал и не могла встать. Она кричала, а пёс каждый раз бежал к кнопке и отменял вызов."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: right
    text: "это собакен! бабуля навернулась в погребе, лежит не поднимется, орет помогите. колонка пиликает тем же звуком что и плита, а он же выдрессирован плиту вырубать. тык лапой, получил вкусняшку, звонок в скорую сброшен. и так сорок раз"
    details: [fell, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Сын установил ей умные колонки для экстренного вызова. Она свалилась со ступенек в подвале и сломала бедро. Но на вопрос диспетчера каждый раз отвечал попугай, что всё в порядке, вот никто и не приехал."
    details: [fell, emergency-call]
  - kind: wrong
    text: "на ее крик каждый раз выезжал робот пылесос и захлопывал дверь. сын так настроил ради завещания. пес тут ни при чем, он кнопку не нажимал а просто скулил"
    details: []
ro:
  - kind: right
    text: "Greta și-a învățat câinele să apese butonul când sună cronometrul cuptorului, și primea un biscuit de fiecare dată. Fiul i-a instalat un sistem de urgență care piuie la fel înainte să cheme ambulanța. Ea a căzut pe scările pivniței și nu s-a mai putut ridica. La fiecare strigăt, câinele fugea la buton și anula apelul."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: right
    text: "catelul e de vina saracu. baba a alunecat in beci si a ramas lata acolo, tipa ajutor, casa face acelasi bip ca aragazul. el era dresat sa opreasca aragazul asa ca pac cu laba, ii pica bobita, si apelul la 112 se inchide. de 40 de ori"
    details: [fell, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Gretei i s-a făcut rău de la gemul de prune. Câinele descoperise singur că primește mâncare când apasă pe butonul mare, așa că tot apăsa și oprea fără să vrea toate apelurile la salvare."
    details: [dog-cancelled, treats]
  - kind: wrong
    text: "papagalul striga ajutor cu vocea ei toata ziua si fiul venea degeaba de fiecare data. dupa 40 de alarme false s-a saturat si a scos boxele din priza, iar ea a murit de la gazul din cuptor"
    details: []
