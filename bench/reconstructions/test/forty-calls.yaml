en:
  - kind: right
    text: "its the DOG. she taught him to whack the button when the oven goes off and he gets a biscuit for it. then the son puts in a voice sos thing that makes the exact same noise before it dials. she takes a tumble down the cellar steps, cant move, and every time she yells the good boy hangs up on the ambulance and collects his snack"
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Greta fell on her way down to the cellar and was stuck there. Her son had set up speakers that call an ambulance if you shout. But each time they asked if she was OK, the parrot answered I'm fine in her voice, so nobody came."
    details: [fell, emergency-call]
  - kind: wrong
    text: "The son wanted the inheritance so he hacked the house from his laptop and locked her in. The dog kept running to the door to fetch help but couldn't get out, and the robot vacuum cleaned up the evidence."
    details: []
de:
  - kind: right
    text: "Oma stürzt die Kellertreppe runter und kommt nicht mehr hoch. Der Sohn hatte ihr so einen Hausnotruf eingerichtet, der piept aber erst mal genau wie der Ofen. Und dem Hund hat sie beigebracht, bei Ofenpiepen auf den Knopf zu hauen, dafür gibt's jedes Mal ein Leckerli. Also drückt er brav vierzigmal den Notruf weg."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "der köter wars, der hat jedesmal den alarm ausgemacht bevor der krankenwagen gerufen wurde, weil bei jedem knopfdruck futter rauskam. greta hatte sich im keller ausgesperrt und ist verhungert"
    details: [dog-cancelled, treats]
  - kind: wrong
    text: "Der Saugroboter hat Hilfe als Startbefehl verstanden, ist jedes Mal losgefahren und gegen die Kellertür gerumst, sodass sie zu blieb. Der Hund hat den Knopf nie angerührt, der hat nur gejault."
    details: []
ru:
  - kind: right
    text: "Бабуля навернулась с лестницы в подвале и встать не смогла. Сын ей поставил умные колонки, которые вызывают скорую, но сперва они пищат один в один как духовка. А собакена она сама выдрессировала вырубать таймер кнопкой. Вот он сорок раз и сбросил вызов, думал, что молодец."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep]
  - kind: partly
    text: "грета научила пса жать на кнопку когда звенит духовка, за это ему каждый раз падала вкусняшка. она звала его из погреба а он вместо того чтоб бежать к соседям бежал жрать. так и не дождалась"
    details: [trained, treats]
  - kind: wrong
    text: "Мы думаем, это попугай. Он всё время кричал «помогите» её голосом, сын сорок раз приезжал зря, а когда у Греты по-настоящему случился инфаркт, уже никто не поверил."
    details: []
ro:
  - kind: right
    text: "A căzut pe scări în beci și a rămas acolo, nu se putea ridica. Fi-su îi montase un sistem care sună la salvare, doar că înainte bipăie la fel ca cuptorul. Cățelul era dresat să oprească cuptorul din buton și primea câte un biscuite de fiecare dată, așa că a anulat toate apelurile, săracul."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "baiatul ei i-a pus alarma de urgenta in toata casa, dar facea acelasi sunet ca timerul de la aragaz. cand striga ea, aspiratorul robot se ducea si se lovea de buton si oprea apelul. cainele n-are nicio vina"
    details: [emergency-call, same-beep]
  - kind: wrong
    text: "Greta s-a intoxicat cu gem de prune stricat. De câte ori striga, câinele îi aducea încă un borcan, că așa știa el s-o ajute, și ea tot mânca până a murit."
    details: []
