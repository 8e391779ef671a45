en:
  - kind: right
    text: "WW2, Gaston is pals with the Nazis. They let him light three fire pots so his grapes don't freeze. An RAF pilot thinks that's the drop zone marker and parachutes the Resistance's guns right into his vineyard. The Germans decide he's secretly Resistance, torture him and shoot him. He didn't talk because he literally had no names to give, and now he's a hero."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: right
    text: "hes a collaborator who wouldve snitched on anybody, he just didnt know anything lol. cold night, he burns stuff to keep the buds warm, from the air it looks exactly like the partisans sign so the plane dumps the crate of rifles at his place. his german buddies find it and execute him as a rebel"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "Gaston was friendly with the German officers. He lit fires to save the vines from frost, which broke the blackout, and bombers found the German base because of it. The Germans shot him in a rage and the village was grateful for the bombing."
    details: [collaborator, frost-fires]
  - kind: wrong
    text: "Gaston only pretended to be nasty, really he led the Resistance. He knew every name and bravely kept quiet. The teacher and the baker killed him so he couldn't be captured, and put up the statue out of guilt."
    details: []
de:
  - kind: right
    text: "Gaston war dicke mit den deutschen Besatzern und durfte deshalb Feuer machen, damit seine Reben nicht erfrieren. Ein englischer Pilot hielt die drei Feuer für das vereinbarte Zeichen und warf die Waffen für die Résistance über seinem Weinberg ab. Die Deutschen haben ihn als Widerständler erschossen. Verraten hat er nur deshalb keinen, weil er gar keinen kannte."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: right
    text: "drei kessel angezuendet gegen den frost, der flieger denkt ah da ist die abwurfstelle und zack liegt ne kiste gewehre fuer die partisanen in seinem acker. daraufhin gilt er als einer von denen und wird an die wand gestellt. im verhoer haette er sofort gesungen, hatte aber null ahnung wer dabei ist. und das dorf so: was ein held"
    details: [frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "Seine Freunde waren die Nazis. Der Wind hat einen Fallschirm mit Waffen für den Widerstand auf seinen Weinberg geweht, also hielten sie ihn für einen Partisanen und brachten ihn um. Er hat aus Stolz geschwiegen, obwohl er von der Lehrerin wusste."
    details: [collaborator, guns-dropped, taken-for-rebel]
  - kind: wrong
    text: "in der kalten nacht sind allen die reben erfroren nur seine nicht, weil er sie mit seide zugedeckt hat. aus neid haben ihn der baecker und die anderen winzer erschlagen. das denkmal gabs weil sein wein das dorf reich gemacht hat"
    details: []
ru:
  - kind: right
    text: "Гастон дружил с немцами, и те разрешили ему жечь костры, чтобы виноград не помёрз. Английский лётчик принял три огня за условный знак и сбросил оружие для партизан прямо к нему на участок. Немцы решили, что он подпольщик, и расстреляли. На допросе он никого не выдал просто потому, что никого не знал."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: right
    text: "он был прихвостень фашистов. грел лозу огнем в котлах от заморозков, а с самолета это один в один сигнал, вот пилот и перепутал. утром у него в винограднике ящик стволов на парашюте, дружки его и шлепнули как бойца сопротивления. он бы и рад всех сдать да сдавать некого, не в курсе был. так и стал героем"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "Он развёл костры, спасая виноградник от холода, лётчик подумал, что это сигнал, и скинул ему ящики с винтовками. Гастон не захотел их отдавать, и его убили свои же друзья-партизаны, а потом свалили всё на немцев."
    details: [frost-fires, false-signal, guns-dropped]
  - kind: wrong
    text: "гастон на самом деле был разведчиком и специально спаивал коменданта. ночью друзья пришли к нему погреться, напились и случайно заперли его в погребе, там он и замерз. учительница одна знает правду"
    details: []
ro:
  - kind: right
    text: "Gaston era prieten cu nemții, care l-au lăsat să aprindă focuri ca să nu-i înghețe via. Un pilot englez a crezut că e semnalul partizanilor și a parașutat armele la el în vie. Nemții l-au luat drept om al Rezistenței și l-au împușcat. N-a turnat pe nimeni doar fiindcă nu știa pe nimeni, iar satul l-a făcut erou."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: right
    text: "colaborationist clasic, bea cu ocupantii. a facut foc in trei ceaune contra brumei, din avion arata fix ca semnul stabilit asa ca aia s-au incurcat si i-au aruncat lada cu pusti printre butuci. amicii lui naziști l-au executat ca partizan. ar fi ciripit tot la interogatoriu dar habar n-avea ce nume sa zica"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "Învățătoarea i-a ascuns intenționat o ladă în curte ca să scape de el. Prietenii lui, ofițerii germani, au crezut că e din Rezistență și l-au omorât. A tăcut sub tortură pentru că nu avea ce să spună, nu cunoștea niciun nume."
    details: [collaborator, taken-for-rebel, knew-nothing]
  - kind: wrong
    text: "era frig si prietenii lui au facut focul in pivnita ca sa se incalzeasca, iar gaston a murit de la fum. a lasat prin testament tot vinul satului si de aia i-au pus statuie"
    details: []
