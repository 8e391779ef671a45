en:
  - kind: right
    text: "He went under because the tub leaks and he had nothing to scoop with. Nothing to scoop with because those pails she paraded were HIS, swiped off the boat. Meeting a woman with nothing in her pails is a jinx round there, which is how she got her boys to stay home, while he thinks its all rubbish and goes out alone. Payback for letting her man drown."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "she blames him for her dead husband so she walks past with empty buckets which is like a curse for fishermen and he just laughs it off and goes out and then the poisoned brandy kicks in"
    details: [bad-omen, sailed-anyway, revenge]
  - kind: wrong
    text: "The two deckhands, I suggest, took the buckets from the boat in order to avenge their debts. The skipper was deeply superstitious and laughed from nerves at the black cat. He did not drown; the widow's herbs stopped his heart."
    details: []
de:
  - kind: right
    text: "Ihr Mann ist wegen dem Kerl ersoffen, dafür soll er zahlen. Sie mopst nachts die Kübel von seinem Kahn. Läuft leer damit rum: bringt Pech, also bleiben ihre Jungs wie geplant an Land. Er pfeift drauf, fährt los. Kahn läuft voll, nix zum Schöpfen, blubb."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "also die dinger die sie da trägt sind gar nicht ihre die hat sie ihm vom schiff geholt und als dann wasser reinkam hat er es mit dem stiefel nicht rausgekriegt und ist abgesoffen sie wollte wohl ihre schulden loswerden"
    details: [stolen-buckets, could-not-bail]
  - kind: wrong
    text: "der kapitän hat IHR die eimer geklaut lol und die matrosen wollten rache für ihren lohn. die sind mitgefahren und ham ihn über bord geschubst. mit aberglaube hat das nix zu tun, sie hat ihnen nur das gift gebracht"
    details: []
ru:
  - kind: right
    text: "Тётка мстит за своего мужика, которого тот бросил тонуть. Спёрла ночью с его посудины вёдра и пошла с ними порожняком навстречу, а это ж к беде, вот её пацаны и не поплыли, на то и расчёт. А ему на такое плевать, ушёл один. Корыто потекло, выливать воду нечем, ну и привет."
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "баба с пустыми ведрами это же не к добру она нарочно так прошла чтобы мальчишки остались дома а главный в это не верил и поплыл и его просто штормом перевернуло"
    details: [bad-omen, sons-stayed, sailed-anyway]
  - kind: wrong
    text: "Вёдра были её собственные, притом полные отравленной воды. С лодки она ничего не брала. Мстили же матросы, за своего пеликана: они вышли в море вместе с капитаном и там его утопили."
    details: []
ro:
  - kind: right
    text: "ca sa i plateasca pentru barbatu su i a sterpelit caldarile din barca si i a iesit cu ele in gol in cale ca asta e piaza rea si asa baietii ei n au mai urcat el a ras de prostiile astea si a plecat singur si cand a intrat apa n a avut cu ce s o scoata si s a dus la fund"
    details: [bad-omen, sons-stayed, sailed-anyway, stolen-buckets, could-not-bail, revenge]
  - kind: partly
    text: "Văduva îl socotea vinovat de pierderea soțului și a vrut să i-o plătească. În găleți ducea țuică otrăvită cu ierburi, din care el a băut pe baltă. Cei doi tineri au scăpat înot."
    details: [revenge]
  - kind: wrong
    text: "nu ea a luat gălețile din barcă, șefu le-a vândut pe băutură. el era ăla superstițios, de la pisica neagră, și a vrut să stea acasă, da' băieții l-au dus cu forța și l-au pocnit cu cizma"
    details: []
