en:
  - kind: right
    text: "WW2, Gaston is chummy with the Nazis. He gets permission to burn three fire pots so his grapes don't freeze. RAF guy flying over thinks that's the drop zone and parachutes the partisans' rifles right into his field. Germans find them, decide he's secretly with the underground and execute him. He only stayed silent under torture cos he genuinely had nobody to name lol. Instant hero"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "he was a collaborator, always drinking with german officers. it was freezing so he lit fires to save the buds, but that broke the blackout and the town got bombed, so they shot him for it. village thought he did it on purpose"
    details: [collaborator, frost-fires]
  - kind: wrong
    text: "Gaston was really the leader of the Resistance and only acted nasty as a cover. He knew every name but bravely kept his mouth shut. The teacher and the baker locked him in his cellar by mistake and he froze overnight. The statue is out of guilt."
    details: []
de:
  - kind: right
    text: "Seine Kumpels waren die Wehrmachtsleute. Er hat nachts drei Feuer angemacht, damit ihm der Wein nicht erfriert, und der englische Flieger dachte, das ist das Zeichen, und hat die Gewehre für die Partisanen bei ihm abgeworfen. Die Deutschen hielten ihn daraufhin für einen vom Widerstand und stellten ihn an die Wand. Dichtgehalten hat er bloß, weil er null Ahnung hatte, wer dazugehört."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "gaston hat im weinberg gegrillt, der pilot hat das feuer mit der markierung verwechselt und die waffenkiste landete zwischen seinen reben. deshalb galt er als widerstandskämpfer und wurde hingerichtet. er hat aus reiner sturheit niemanden verpfiffen"
    details: [false-signal, guns-dropped, taken-for-rebel]
  - kind: wrong
    text: "Die Lehrerin hat die Feuer angezündet, um ihm die Ernte abzufackeln. Seine Saufkumpane wollten löschen und haben ihn im Dunkeln mit dem schwarzen Wagen überfahren. Das Denkmal gibt es, weil er dem Dorf seinen ganzen Wein vererbt hat."
    details: []
ru:
  - kind: right
    text: "Гастон якшался с фашистами, это и есть его друзья. В заморозок он запалил три костра, чтобы виноград не помёрз, а английский лётчик решил, что это условный знак, и скинул ему на участок стволы для партизан. Немцы нашли, сочли его подпольщиком и расстреляли. На допросах он бы всех сдал, да сдавать было некого, он ничего не знал."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "он дружил с немцами. парашют с оружием для сопротивления просто ветром снесло к нему на виноградник, он хотел шелк себе забрать. тут подъехало гестапо, подумали что он партизан и шлепнули. причем тут холод хз"
    details: [collaborator, guns-dropped, taken-for-rebel]
  - kind: wrong
    text: "Было холодно, Гастон с приятелями грелись вином в погребе и поругались из-за контрабандного шёлка. Они его стукнули и утопили в бочке. Вино в тот год вышло отличное, деревня разбогатела, отсюда и памятник."
    details: []
ro:
  - kind: right
    text: "era omul nemtilor, cu ei se avea bine. a facut trei focuri sa nu-i inghete via si aviatorul englez a crezut ca ala e semnalul, i-a parasutat in vie pustile partizanilor. nemtii l-au luat drept partizan si l-au impuscat. n-a turnat pe nimeni fiindca habar n-avea cine sunt, si satul l-a facut erou"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "Venea bruma și a aprins ceaunele ca să-și salveze mugurii. Un pilot le-a confundat cu luminile de aterizare și s-a prăbușit pe deal. Prietenii lui din Rezistență s-au înfuriat și l-au lichidat, apoi au dat vina pe ocupanți."
    details: [frost-fires, false-signal]
  - kind: wrong
    text: "Gaston le-a făcut intenționat semne cu lanterna englezilor, ca să bombardeze comandamentul. Învățătoarea l-a pârât, de aia zâmbește. Vecinii l-au lăsat legat afară în frig și a murit fără să scoată o vorbă."
    details: []
