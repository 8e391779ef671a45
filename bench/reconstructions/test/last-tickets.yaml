en:
  - kind: right
    text: "Her old stage python ate the poodle and the boss told her to put it down, but she kept it. It's freezing so she wears it to work inside that big coat so it doesn't die of cold. She's got bunny blood on her, it thinks she's dinner and starts squeezing. The drunk ex zookeeper gets it off her by dumping booze on it, and gets battered for his trouble."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "a boa escaped from the circus, crawled into the booth and wrapped itself round her ribs. nobody could see below the counter. the wino knew snakes hate alcohol so he poured his bottle over it and it let go, crowd thought he was assaulting her"
    details: [snake-crushed, schnapps-rescue]
  - kind: wrong
    text: "She killed the boss's poodle and buried it, so he poisoned her cough sweets for revenge, hence the blue lips. She was fat because she had the takings stuffed under her coat. The drunk was trying to rob her and broke her ribs."
    details: []
de:
  - kind: right
    text: "Sultan ist ne Würgeschlange, hat den Pudel gefressen und sollte auf Befehl vom Chef abgemurkst werden. Sie hat ihn behalten und bei dem Frost unterm Mantel getragen, damit er nicht erfriert. Dann hat er zugedrückt und ihr die Rippen gebrochen. Der Säufer hat ihr das Leben gerettet, vom Fusel hat das Tier losgelassen."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, ordered-killed]
  - kind: partly
    text: "sie hatte ihre python unter den klamotten weil sie die vom rummel schmuggeln und verkaufen wollte. das vieh hat das karnickelblut an ihr gerochen und sie fast zerquetscht. der besoffene wollte nur grapschen"
    details: [snake-crushed, under-coat, rabbit-smell]
  - kind: wrong
    text: "Sultan ist ein Tanzbär, der unter dem Karussell lebt. Er hat sie am Nachmittag zu fest umarmt, und abends an der Kasse ist sie zusammengeklappt. Der Trinker hat sie mit Schnaps übergossen, um sie anzuzünden, weil der Pudel mal ihm gehörte."
    details: []
ru:
  - kind: right
    text: "Удав сожрал пуделя, хозяин велел его прикончить, а она пожалела. В мороз намотала его на себя под шинель, чтобы не околел. От неё несло кроликом, он с голодухи и начал её душить. Алкаш раньше работал в зоопарке, плеснул на него спиртным, и тот отпустил. Спас человека и получил по морде."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "султан это ее змея, начальник приказал от нее избавиться, усыпить. кассирша грела ее за пазухой потому что печка остыла. змея оказалась ядовитая и укусила, отсюда синие губы. а ребра ей сломали в давке"
    details: [under-coat, keep-warm, ordered-killed]
  - kind: wrong
    text: "Никакой змеи там нет, в сундуке она прятала любовника-карлика. Он сидел в будке под прилавком, приревновал к пьянице и затянул на ней корсет. Пудель когда-то его учуял, за что и поплатился."
    details: []
ro:
  - kind: right
    text: "Pitonul ei a înghițit pudelul și șeful i-a zis să-l omoare, dar ea l-a păstrat. Fiind ger, l-a luat pe sub manta ca să nu înghețe. Mirosea a iepure, șarpele era lihnit și a început s-o strângă de i-a rupt coastele. Bețivul de fapt a salvat-o, a turnat tărie pe el și ăla i-a dat drumul."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "avea un sarpe boa incolacit pe ea sub palton, repeta pe ascuns numarul vechi de dans. s-a speriat de galagie si a sugrumat-o aproape. betivul i-a turnat rachiu doar ca s-o trezeasca din lesin"
    details: [snake-crushed, under-coat]
  - kind: wrong
    text: "Patronul a bătut-o în rulotă fiindcă lipseau bani din încasări și fiindcă i-a pierdut cățelul. Ea a venit la muncă cu hemoragie internă și a leșinat. Pudelul trăiește, e ascuns sub carusel, de aia plânge de bucurie."
    details: []
