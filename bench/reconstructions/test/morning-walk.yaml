en:
  - kind: right
    text: "He let her husband drown and this is payback. She swiped the bailing buckets off his boat, then paraded them past the crew empty, which is a massive jinx for fishermen, so her two boys would refuse to go. Skipper thinks that's all nonsense and heads out solo. Boat leaks, he's got nothing to scoop with but his hat, glug glug."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "Meeting a woman with empty pails is meant to be unlucky so she basically cursed him, to get even for her dead husband. He laughed it off and went to sea regardless, and the storm flipped the boat. She knew from the barometer."
    details: [bad-omen, sailed-anyway, revenge]
  - kind: wrong
    text: "the weapon is the plum brandy, she spiked it with those herbs and carried it in a bucket. the deckhands brought it on board, he drank it and keeled over on the sandbank. she did it to get out of the debt"
    details: []
de:
  - kind: right
    text: "Rache für ihren Mann, den er hat absaufen lassen. Sie klaut nachts die Schöpfeimer von seinem Kahn und trägt sie leer durchs Dorf. Leere Eimer bringen Pech, also bleiben ihre Jungs an Land, genau wie geplant. Der Alte pfeift auf Aberglauben und fährt allein raus. Das Ding läuft voll, er kriegt das Wasser nicht raus und ertrinkt."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "die eimer gehören eigentlich aufs boot, sie hat sie da mitgehen lassen. der kutter ist undicht und ohne konnte er nicht schöpfen, nur mit stiefel und hut, also untergegangen. motiv wohl die schulden. die matrosen hatten zufällig nen kater"
    details: [stolen-buckets, could-not-bail]
  - kind: wrong
    text: "Sie hat nachts ein Loch in den Rumpf gebohrt und mit Salz zugestopft, das Salz hatte sie in ihren eigenen Eimern. Draußen löst es sich auf. Der Kapitän war total abergläubisch und ist wegen der schwarzen Katze vor Panik ins Wasser gesprungen."
    details: []
ru:
  - kind: right
    text: "Баба с пустыми вёдрами — к беде, на это она и рассчитывала: чтобы её сыновья испугались и в море не пошли. А вёдра-то она стащила с его же лодки. Шкипер в приметы не верит, поржал и уплыл один. Лодка течёт, отчерпывать нечем, он и утоп. Так она отомстила за мужа."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "вдова мстила за погибшего мужа. матросов она нарочно напоила, чтоб они остались на берегу и не пострадали. а в одиночку он в шторм не справился с сетями и его смыло за борт. ведра просто для отвода глаз"
    details: [sons-stayed, revenge]
  - kind: wrong
    text: "В вёдрах была тухлая рыба, она приманила пеликана. Птица налетела на шкипера, он отбивался сапогом и шляпой и помер от инфаркта. А вёдра с лодки ещё раньше пропили матросы."
    details: []
ro:
  - kind: right
    text: "Văduva a șterpelit gălețile din barca lui și le-a ieșit în cale cu ele goale, că se știe că-ți merge rău dacă-ți iese cineva cu gol. Așa i-a făcut pe băieți să rămână pe mal. Căpitanul nu crede în prostii din astea și a plecat singur. Barca lua apă, n-a avut cu ce s-o scoată și s-a înecat."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail]
  - kind: partly
    text: "a trecut cu galetile goale fiindca aduce ghinion si stia ca marinarii n-o sa se mai urce in barca, asta si voia. capitanul le-a tras o bataie, ei l-au pandit seara pe grind si l-au tinut cu capul sub apa"
    details: [bad-omen, sons-stayed]
  - kind: wrong
    text: "Arma e basmaua neagră, era un semn pentru contrabandiști că el iese în larg. Ei l-au așteptat, i-au răscolit lada după icre și l-au aruncat peste bord. Femeia n-a luat nimic din barcă și nici nu voia răzbunare, doar bani."
    details: []
