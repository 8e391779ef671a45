en:
  - kind: right
    text: "ok so he rigged the cloud seat to snap under anyone as big as his wife, the little ballerina should have been fine. except she'd just cleaned out his safe and had all the cash sewn into her underskirt, which put her over the limit. cloud drops, she hits the stage. he picks her up, it all clinks, and he realises she was playing him. she was gonna skip town on the train right after"
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "Director messed with the rope so it only holds a light person, because the diva is huge. But the dancer had secretly been bingeing on cake (or she's pregnant??) and crashed down with the cloud. He stopped crying when he saw the belly, it wasn't his."
    details: [weight-trap, fell]
  - kind: wrong
    text: "The throat tonic was poisoned with something only the wife is allergic to. The diva smelled a rat and gave it to the dancer, then robbed the safe herself while everyone was screaming. He stopped crying because the police walked in."
    details: []
de:
  - kind: right
    text: "Er hat die Wolke so präpariert, dass sie erst bei den Kilos von seiner dicken Frau runterkracht. Die Kleine hat aber vorher mit nem Nachschlüssel den Tresor ausgeräumt und sich die ganze Kohle in den Rock genäht, damit wog sie so viel wie die Diva und ist abgestürzt. Beim Hochheben klimpert es und er checkt, dass sie ihn nur ausgenommen hat."
    details: [weight-trap, fell, stole, in-petticoat, felt-gold]
  - kind: partly
    text: "die taenzerin hat die loehne geklaut und wollte noch am abend mit dem zug abhauen, ohne ihn. dann ist ihr der kronleuchter auf den kopf gefallen, der eigentlich beim hohen c der diva runterkommen sollte. warum er aufhoert zu heulen keine ahnung"
    details: [stole, run-away]
  - kind: wrong
    text: "Mit dem Gewicht hat das nix zu tun, die Sandsäcke sind Ablenkung. Die Torte war vergiftet und die Tänzerin hat vor Hunger genascht. Als er sie im Arm hält, merkt er, dass sie noch atmet, deshalb trauert er nicht mehr."
    details: []
ru:
  - kind: right
    text: "Короче, жена толстая, и он подпилил крепление у облака, чтобы худую держало, а её нет. А балерина обчистила его сейф и собиралась тем же вечером свалить от него на поезде. Монеты зашила в юбку, вот и вышел перевес, грохнулась с высоты вместе с облаком. Он её поднимает, а она звенит. Ну и дошло, что его кинули."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "ловушка была настроена на вес жены. танцовщица насовала в подъюбник денег, свои сбережения за всю жизнь, стала тяжелее и сорвалась с облака. а горевать он перестал потому что увидел в зале другую красотку"
    details: [weight-trap, fell, in-petticoat]
  - kind: wrong
    text: "Думаем, это примадонна всё подстроила: нашла любовные письма, вскрыла сейф мужа и подменила свечу в гримёрке соперницы на ядовитую. Та надышалась и умерла. А директор рыдал только для публики, он же театрал."
    details: []
ro:
  - kind: right
    text: "Directorul a meșterit norul să cedeze doar la kilogramele nevesti-sii. Numai că balerina îi golise seiful și își cususe banii în fustă, ca să treacă de portar, așa că atârna cât grasa și s-a prăbușit cu tot cu nor. Când a luat-o pe sus a simțit monedele și i-a picat fisa că l-a tras pe sfoară. Ea voia s-o șteargă cu trenul după spectacol."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: partly
    text: "au schimbat ordinea actelor si a urcat dansatoarea prima, el taiase deja franghia si fata a cazut de pe nor. cand a ridicat-o i-au curs din san niste galbeni si a inteles ca ea ii furase din casa de bani, de aia nu i-a mai parut rau"
    details: [fell, stole, felt-gold]
  - kind: wrong
    text: "Noi zicem că el a pus ace otrăvite în rochia divei. Dansatoarea a probat-o pe ascuns, că visa la rolul principal, și s-a înțepat. Seiful l-a golit portarul, fata n-a furat nimic."
    details: []
