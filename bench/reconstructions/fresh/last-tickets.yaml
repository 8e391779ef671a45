en:
  - kind: right
    text: "So, right, she used to have an act with one of those massive constrictor things, and it ate the dog, and the owner said get rid of it, put it down, only she couldn't. It's freezing so she wears it under the army jacket so it won't die of cold. But she stinks of bunny, it thinks dinner, starts squeezing the life out of her. The wino tips his booze on it and it lets go, and he gets battered for his trouble."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "Boa. Inside her coat, she was smuggling it out to sell. It tightened round her ribs. The drunk just spilled his drink and got blamed for it."
    details: [snake-crushed, under-coat]
  - kind: wrong
    text: "ngl the boss put a snake in the drunks coat to get him killed over the poodle. the cashier was keeping a rabbit warm, thats all, and the schnapps didnt save anyone it was poisoned, thats why she went blue"
    details: []
de:
  - kind: right
    text: "die hatte ihr würgevieh unter der jacke damit es nicht erfriert eigentlich sollte sie es ja auf befehl vom chef abmurksen wegen dem hund und weil sie nach hase gerochen hat hat es zugedrückt und der suffkopp kippt seinen fusel drüber da lässt es los und er kriegt dafür die prügel"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "Der Direktor verlangte den Tod der Python. Die Dame trug das Tier jedoch der Kälte wegen wärmend am Leib, unter dem Mantel, wo es ihr vor Schreck über die Musik die Rippen brach. Der Betrunkene wollte lediglich an die Kasse."
    details: [snake-crushed, under-coat, keep-warm, ordered-killed]
  - kind: wrong
    text: "Der Chef hat sie von hinten gewürgt, weil sie den Pudel töten ließ. Unterm Mantel: geklautes Geld. Die Schlange vor der Kasse sah nix. Schnaps gab's nur zum Warmhalten."
    details: []
ru:
  - kind: right
    text: "Алкаша побили зря: он плеснул бухлом, и гадина разжалась, иначе тётке конец. Душил её собственный питон, учуял на кофте крольчатину. Сидел он у неё под шинелью, она его так от холода спасала. А прятала потому, что хозяин за съеденную собачку велел его прикончить."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "жесть, её удав сдавил, он из зоопарка сбежал и в будку заполз. а синяк этот шарит, полил его водярой и тот отвалился. при чем пудель хз"
    details: [snake-crushed, schnapps-rescue]
  - kind: wrong
    text: "начальник велел убить кассиршу за пуделя а змея тут ни при чем она давно закопана под пальто у нее был кролик чтобы самой греться а ребра сломал тот который покупал леденцы"
    details: []
ro:
  - kind: right
    text: "Patronul i-a zis să omoare pitonul, că-i halise javra. Ea, nu. Îl ține pe sub manta, să nu degere. Bluza pute a iepure, dihania o ia drept cină și strânge. Bețivanul toarnă țuică, dihania dă drumul. Bețivanul ia bătaie."
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "deci avea un sarpe incolacit pe ea pe sub haina ca era ger si ii era mila sa nu inghete si ala a inceput s o sufoce pur si simplu iar betivul voia doar sa se dea la ea si bine i au facut"
    details: [snake-crushed, under-coat, keep-warm]
  - kind: wrong
    text: "După părerea mea, bețivul ascundea un șarpe sub palton și voia s-o sperie. Pe casieriță a strivit-o însă ușa cabinei, iar pudelul a murit fiindcă mirosea a iepure. Șeful nu poruncise nimic."
    details: []
