en:
  - kind: right
    text: "Ok so he rigs the cloud seat to snap only under someone as big as his wife. The dancer is tiny so she should be fine, BUT she's just cleaned out his safe and sewn all the cash into her underskirt because she's skipping town on the train after the show. With the extra kilos she comes crashing down from the cloud. He picks her up, she clinks, and he realises she was playing him all along."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: right
    text: "ballerina was a gold digger lol. copied the key w wax, nicked the wages and wore them under her dress so she weighed as much as the diva. hubby had set the rope to hold 45kg and not much more so only the fat one would drop. cloud goes up, she plummets, splat. he stops crying cos he can feel his own money on her"
    details: [weight-trap, fell, stole, in-petticoat, felt-gold]
  - kind: partly
    text: "The director fixed the cloud so it would break under his wife's weight. But the dancer had been secretly eating all the cream cake, or maybe she was pregnant, so she fell off it instead. When he held her he felt the belly and knew it wasn't his."
    details: [weight-trap, fell]
  - kind: wrong
    text: "he put poison in the throat tonic, something only his wife is allergic to. the diva knew about the letters and swapped the glasses so the dancer drank it. then the diva robbed the safe and he stopped crying because he needed an alibi"
    details: []
de:
  - kind: right
    text: "Der Direktor hat die Wolke so präpariert, dass sie erst ab einem bestimmten Gewicht abreißt, seine Frau ist ja deutlich dicker. Die Tänzerin hat aber vorher den Tresor geplündert und wollte mit dem Nachtzug durchbrennen. Das ganze Geld steckte im Unterrock, dadurch wog sie zu viel und ist mit der Wolke runtergekracht. Beim Hochheben merkt er die Münzen und kapiert, dass sie ihn nur ausgenutzt hat."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: right
    text: "die kleine hat ihn beklaut!! nachschluessel gemacht, loehne ausm safe geholt und in ihre klamotten eingenaeht wegen taschenkontrolle. damit hatte sie ploetzlich so viele kilos drauf wie die diva und genau darauf war das seil eingestellt, leichte haelt es, schwere nich. sie faellt von dem wolkending, er nimmt sie in arm, es klimpert, aha meine kohle, trauer vorbei"
    details: [weight-trap, fell, stole, in-petticoat, felt-gold]
  - kind: partly
    text: "Er wollte seiner Frau den Kronleuchter auf den Kopf fallen lassen, aber die Tänzerin stand an der falschen Stelle. Als er sie im Arm hielt, fand er bei ihr das Geld, das sie aus seinem Tresor gestohlen hatte, und die Fahrkarte. Sie wollte ihn sitzen lassen."
    details: [stole, run-away, felt-gold]
  - kind: wrong
    text: "Die Falle reagiert auf den hohen Ton, den nur die Diva singen kann, dann kommt der Kronleuchter runter. Die Tänzerin hat hinter der Bühne vor Schreck gekreischt und wurde erschlagen. Geklaut hat sie nichts, das Geld hat der Direktor selbst verzockt."
    details: []
ru:
  - kind: right
    text: "Директор подкрутил крепление облака так, чтобы худую оно выдержало, а толстую жену нет. А танцовщица обчистила его сейф и собиралась после спектакля удрать на поезде. Монеты зашила в юбку, из-за них стала тяжелее и рухнула с облака на сцену. Он её поднимает, нащупывает свои деньги и понимает, что его водили за нос."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: right
    text: "короче балерина сперла зарплату всего театра, ключ по слепку сделала. сумки шмонают поэтому все бабло нацепила на себя под платье и весить стала как примадонна. а ловушка как раз на вес жены и была. трос лопнул, она с этой тучки навернулась насмерть. мужик обнял а она звенит, тут до него и дошло кто воровка"
    details: [weight-trap, fell, stole, in-petticoat, felt-gold]
  - kind: partly
    text: "Облако должно было оборваться под весом жены, она же всё время ест торты. Но жена догадалась и подложила на сиденье мешок с песком, поэтому с облака упала танцовщица. А горевать он перестал, потому что увидел рядом полицейского."
    details: [weight-trap, fell]
  - kind: wrong
    text: "он отравил торт потому что сладкое ест только жена. а танцовщица сидела на диете, сорвалась и съела кусок. сейф вскрыла сама примадонна чтобы сбежать от мужа, а он перестал рыдать когда вспомнил про страховку"
    details: []
ro:
  - kind: right
    text: "Directorul a meșterit norul să cedeze doar la greutatea nevestei, care e grasă. Dansatoarea însă îi golise seiful și voia să fugă cu trenul după spectacol. Și-a cusut monedele în jupon, așa că a atârnat mult mai greu și s-a prăbușit cu tot cu nor. Când a ridicat-o de jos a simțit banii și a înțeles că fusese tras pe sfoară."
    details: [weight-trap, fell, stole, in-petticoat, run-away, felt-gold]
  - kind: right
    text: "balerina i-a sutit salariile cu o cheie copiata si le-a bagat pe sub fusta ca sa treaca de portar. cu ele pe ea cantarea cat diva, iar franghia era facuta sa tina una slaba si sa se rupa la aia grasa. a picat de sus de pe norisor. el o ia in brate, aude zornaitul si ii pica fisa ca iubita era hoata"
    details: [weight-trap, fell, stole, in-petticoat, felt-gold]
  - kind: partly
    text: "Dansatoarea a furat banii din seif și avea de gând să-l părăsească în noaptea aia. Grăbindu-se spre gară, a luat-o prin culise și a călcat pe trapa pregătită pentru divă. El a încetat să plângă fiindcă a văzut că scrisorile lui nu erau deschise."
    details: [stole, run-away]
  - kind: wrong
    text: "cred ca a pus otrava in siropul de gat al sotiei dar l-a baut dansatoarea ca era racita. cand a luat-o in brate a vazut ca inca respira si de aia n-a mai plans. seiful l-a golit portarul"
    details: []
