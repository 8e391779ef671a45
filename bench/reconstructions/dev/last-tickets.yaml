en:
  - kind: right
    text: "Her python ate the poodle and the boss told her to put it down, but she kept it. It was freezing so she wore it under the big coat so it wouldn't die of cold. She stank of rabbit so it started squeezing her. The drunk poured booze on it to get it off her and everyone thought he was attacking her."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: right
    text: "the ex zookeeper is the hero here, that schnapps down her neck made the boa release her. it was wrapped round her inside her clothes for body heat cos she had no coal, got a whiff of the bunny blood and nearly strangled her"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell]
  - kind: partly
    text: "A snake escaped from the circus, crept into the booth and coiled around her chest so she couldn't breathe. The drunk noticed and saved her by chasing it off with alcohol. The poodle was its earlier victim."
    details: [snake-crushed, schnapps-rescue]
  - kind: wrong
    text: "She killed the boss's poodle and he wanted payback, so he poisoned her sweets, hence the blue lips. She looked fat because she had the stolen takings under her coat. The drunk just wanted the money."
    details: []
de:
  - kind: right
    text: "Sultan ist ne Würgeschlange und hat den Pudel gefressen, der Chef wollte, dass sie ihn umbringt. Hat sie nicht, und bei dem Frost hat sie ihn unterm Mantel gewärmt. Weil sie nach Kaninchen roch, hat er zugedrückt. Der Säufer hat sie gerettet, vom Schnaps hat das Vieh losgelassen."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: right
    text: "sie hatte heimlich ihren python um den bauch gewickelt, jacke drueber, damit der nicht erfriert. der riecht das hasenblut, haelt sie fuer futter und quetscht ihr die rippen kaputt. der penner kippt alk drauf damit er von ihr ablaesst und kriegt dafuer auch noch pruegel"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell]
  - kind: partly
    text: "Sie sollte die Schlange auf Befehl vom Chef töten, wollte sie aber unter dem Mantel vom Rummel schmuggeln. Dabei hat das Tier sie fast erwürgt. Der Betrunkene war einfach nur besoffen und hat rumgepöbelt."
    details: [snake-crushed, under-coat, ordered-killed]
  - kind: wrong
    text: "Der Chef hat ihr wegen dem Pudel die Rippen gebrochen, schon nachmittags im Wagen. Abends ist sie dann umgekippt, und der Trinker wollte die Kasse klauen. In der Truhe versteckt sie ihr Kind."
    details: []
ru:
  - kind: right
    text: "Султан это удав, он слопал пуделя, и хозяин велел его прикончить. Она его спрятала, а в мороз намотала на себя под шинель, чтобы не замёрз. От неё пахло кроликом, и он начал её душить. Алкаш облил его шнапсом, тот отпустил, так что он её спас."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: right
    text: "ее чуть не раздавил собственный питон, она грела его за пазухой потому что уголь кончился. голодный, учуял кроличью кровь на блузке и сжал кольца. мужик из зоопарка знал что змеи спирт не выносят, плеснул и тот уполз, а толпа спасителя отметелила"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell]
  - kind: partly
    text: "Хозяин мстил за пуделя и подбросил в кассу змею. Она обвила кассиршу и сломала ей рёбра. Пьяница это заметил и отогнал гадину водкой, а побили его."
    details: [snake-crushed, schnapps-rescue]
  - kind: wrong
    text: "в сундуке жила обезьяна, она загрызла пуделя и сбежала под карусель. а кассирша просто замерзала насмерть в будке, пьяница полез к ней обниматься и сломал ребра"
    details: []
ro:
  - kind: right
    text: "Pitonul ei a înghițit pudelul și patronul i-a zis să-l omoare, dar ea l-a păstrat. Fiind ger, l-a luat sub manta ca să-i țină de cald. Mirosea a iepure, așa că șarpele a început s-o strângă. Bețivul a turnat rachiu pe el ca să-i dea drumul și a salvat-o."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: right
    text: "avea un boa incolacit pe ea pe sub haine sa nu inghete saracul. ala flamand a simtit sangele de iepure de pe bluza si era s o sufoce. noroc cu fostul ingrijitor de la zoo, l a facut sa plece cu tuica, si tot el a luat bataie"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell]
  - kind: partly
    text: "Casierița ținea un șarpe ascuns sub palton, voia să-l vândă după program. S-a speriat de gălăgie și i-a zdrobit coastele. Bețivul voia doar să fure banii din casă."
    details: [snake-crushed, under-coat]
  - kind: wrong
    text: "nu e niciun sarpe, Sultan e iubitul ei pitic care statea in cufar. el a omorat pudelul si apoi a batut-o din gelozie pe sub tejghea. betivul a fost doar tap ispasitor"
    details: []
