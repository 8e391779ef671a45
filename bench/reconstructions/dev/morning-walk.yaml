en:
  - kind: right
    text: "Payback for her husband, who the skipper let drown. She pinched the bailing buckets off his boat and walked past with them empty, which is bad luck for fishermen, so her boys would refuse to go. He thinks that's all nonsense and goes out alone, boat leaks, nothing to scoop the water out with, he drowns."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: right
    text: "those were HIS buckets, she took them from the gear chest at night. two birds one stone: empty pails are a jinx so she gets the deckhands to stay on land, and the captain who laughs at superstition sets off regardless and sinks trying to bail with a boot"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail]
  - kind: partly
    text: "The widow blames him for her husband's death and wants him dead. She drilled a hole in the hull, then showed the crew empty buckets, a bad omen, to keep the two lads off the boat."
    details: [bad-omen, sons-stayed, revenge]
  - kind: wrong
    text: "She was carrying poisoned plum brandy in the buckets, made with those herbs. The deckhands brought it on board, he drank it at sea and died. She did it to get out of her debts."
    details: []
de:
  - kind: right
    text: "Die Witwe rächt ihren Mann. Sie klaut nachts die Schöpfeimer vom Boot und trägt sie leer an der Mannschaft vorbei, das bringt Unglück, damit ihre Söhne an Land bleiben. Der Kapitän pfeift auf Aberglauben und fährt allein raus. Der Kahn läuft voll, er kann nicht schöpfen und ertrinkt."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: right
    text: "er ist abgesoffen weil er nix hatte um das wasser aus dem lecken boot zu kriegen, die eimer hatte sie naemlich aus seiner kiste geholt. frau mit leeren eimern = boeses omen, so hat sie die zwei jungs vom mitfahren abgehalten. er fand das albern und ist trotzdem los"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail]
  - kind: partly
    text: "Sie hat dem Kapitän die Eimer von Bord gestohlen, wegen der Schulden. Im Sturm konnte er das Wasser nicht rausschippen und ist untergegangen. Die Matrosen hatten zufällig einen Kater vom Schnaps."
    details: [stolen-buckets, could-not-bail]
  - kind: wrong
    text: "Die Mordwaffe ist die schwarze Katze, sie hat ihn damit verflucht. Die beiden Matrosen haben ihn dann draußen über Bord geworfen und die Kiste aufgebrochen, weil da sein Geld drin war."
    details: []
ru:
  - kind: right
    text: "Вдова мстила за мужа. Ночью стащила с лодки вёдра и прошла с ними навстречу рыбакам: баба с пустыми вёдрами к беде, вот сыновья и остались на берегу, как она хотела. Шкипер в приметы не верил и вышел один. Лодка течёт, вычерпывать нечем, утонул."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: right
    text: "ведра то были его собственные, она их из ящика на борту увела. пустые ведра плохая примета, этим она пацанов отпугнула от рейса. а капитан поржал над суеверием и поплыл, ну и пошел ко дну, сапогом много воды не отчерпаешь"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail]
  - kind: partly
    text: "Она хотела поквитаться за утонувшего мужа и вышла с пустыми вёдрами, чтобы накликать несчастье. Шкипер в такое не верит, всё равно ушёл в море, и его накрыло штормом."
    details: [bad-omen, sailed-anyway, revenge]
  - kind: wrong
    text: "она подсыпала трав в сливовицу и отдала шкиперу, чтобы не платить долг. он уснул в лодке и захлебнулся. ведра ее собственные, просто за водой ходила для отвода глаз"
    details: []
ro:
  - kind: right
    text: "Văduva s-a răzbunat pentru bărbatul ei. A furat gălețile din barcă și le-a ieșit în cale cu ele goale, semn rău, ca băieții ei să rămână pe mal. Căpitanul nu credea în superstiții și a plecat singur. Barca a luat apă, n-a avut cu ce s-o scoată și s-a înecat."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: right
    text: "galetile erau ale lui, i le a saltat noaptea din lada. stia ca daca le iese cu gol e ghinion si asa i a oprit pe marinari acasa. el a ras de prostiile astea si s a dus pe balta, unde s a scufundat incercand sa dea apa afara cu cizma"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail]
  - kind: partly
    text: "Voia să-l pedepsească fiindcă i-a lăsat soțul să moară. I-a îmbătat pe cei doi marinari ca să nu urce în barcă, apoi a cărat apă cu gălețile și a turnat-o în cală."
    details: [sons-stayed, revenge]
  - kind: wrong
    text: "femeia avea in galeti peste otravit, capitanul a ras de ea dar l-a mancat la pranz. marinarii au fost cu el pe barca, s-au speriat si l-au lasat pe nisip"
    details: []
