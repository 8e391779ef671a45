en:
  - kind: right
    text: "Years ago the telly man drove people who were trying to get out straight to the cops, and that's how the superfan ended up inside. All he ever saw was the back of the guy's head, with this splodge on the neck. The powder lady's brother died from the same trip, so to get even she only pretends to cover the splodge. He turns round on air, fan clocks it, bang."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "she skipped the concealer on his neck on purpose and the fan saw the stain and was like omg thats HIM, the guy who stole my wife. she did it cos he dumped her i think"
    details: [birthmark, no-make-up]
  - kind: wrong
    text: "the viewer was the one who betrayed the refugees and the host went to prison for it and the woman painted a fake mark on her own neck as a signal because the host was her brother and the quiz was rigged with the coughing"
    details: []
de:
  - kind: right
    text: "Der Showmensch hat früher Leute, die rüberwollten, direkt bei der Stasi abgeliefert. Der Fan saß deswegen im Bau und kannte vom Fahrer nur den Hinterkopf samt Fleck. Die von der Maske will Vergeltung für ihren Bruder und lässt das Abdecken dort extra weg. Er dreht sich um, der Fan sieht den Fleck im Nacken und weiß Bescheid."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "also der moderator war spitzel und hat fluchtwillige ans messer geliefert auch den zuschauer der dafür gesessen hat und die frau wollte ihren bruder rächen und hat ihm eine frage zur grenze untergejubelt und da hat er ihn an der stimme erkannt"
    details: [betrayed-refugees, viewer-jailed, brother]
  - kind: wrong
    text: "die hat das muttermal ganz normal überschminkt wie immer. der ZUSCHAUER war damals der fahrer und hat alle verraten, und der moderator hat ihn am nacken erkannt, also musste er weg. ihr bruder is nur der typ der gehustet hat"
    details: []
ru:
  - kind: right
    text: "тетка с кисточками специально не замазала ему пятно на шее это она за брата так а фанат увидел по телеку пятно и узнал того водилу который когда то вез их типа за границу а сдал гэбэшникам и он из за него срок мотал"
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, brother]
  - kind: partly
    text: "Ведущий некогда выдавал беглецов органам, по его милости зритель и отсидел. Лица предателя тот не видел, лишь затылок, и теперь опознал его по отметине на шее. Гримёрша же просто торопилась домой и забыла про неё безо всякого умысла."
    details: [birthmark, betrayed-refugees, viewer-jailed, from-behind]
  - kind: wrong
    text: "Родимое пятно у зрителя. Ведущий сидел из-за него. Гримёрша — сестра ведущего, мстить ей не за кого. Шею замазала, но ядом. Выстрел — из-за подстроенной викторины."
    details: []
ro:
  - kind: right
    text: "L-a împușcat fiindcă i-a văzut pata de pe ceafă și și-a dat seama cine e. Pata se vedea fiindcă tipa cu pudra a lăsat-o dinadins așa, să plătească pentru frate-su. Că pe vremuri vedeta ducea fugarii drept la Securitate, și așa a făcut și fanul pușcărie, fără să-i vadă vreodată decât spatele."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "deci femeia voia sa si razbune fratele mort iar ala cu pestisorul a stat la zdup din cauza prezentatorului nush pt ce si ea i a trimis dosaru cu numele si a plecat mai devreme sa descuie usa"
    details: [viewer-jailed, brother]
  - kind: wrong
    text: "Susțin că machioza i-a trădat pe fugari, iar prezentatorul fusese închis din pricina ei. Ea i-a acoperit semnul cu grijă, ca întotdeauna; telespectatorul l-a recunoscut după eșarfă și a vrut să-și răzbune propriul frate."
    details: []
