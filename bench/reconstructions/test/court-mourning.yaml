en:
  - kind: right
    text: "Duke wasn't dead, he has these episodes where he's out cold for two days and she'd seen it happen twice. He was about to pack her off to the nuns, so she says she poisoned him purely because then they have to cut him open right away. The new doc slices into a living man and kills him, then burns the apron and writes natural causes to save his skin."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "he was going to ditch her in a nunnery so she slipped him a sleeping potion that made him look dead when he wasnt. she went to jail just for the alibi. then the gravedigger buried him alive"
    details: [still-alive, convent]
  - kind: wrong
    text: "The countess poisoned the wine and the duke died on the spot. The duchess took the blame because the cell was the only place she'd be safe, and the surgeon, who's secretly in love with her, killed the countess in revenge."
    details: []
de:
  - kind: right
    text: "Der Herzog war nur scheintot, das hatte er schon öfter und sie wusste das. Weil er sie ins Kloster abschieben wollte, gesteht sie einen Giftmord, denn dann muss sofort obduziert werden. Der Arzt schneidet ihn bei lebendigem Leib auf, daran stirbt er. Danach putzt der Doc alles weg und tut, als wär nix gewesen."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "der lebte noch und der hofarzt hat ihn beim sezieren aus versehen gekillt und das dann vertuscht. die herzogin dachte echt sie hätte ihn vergiftet und wollte aus reue in den knast"
    details: [still-alive, surgeon-killed, cover-up]
  - kind: wrong
    text: "Sie hat ihn wirklich vergiftet, um ans Erbe zu kommen. Über das Halsband vom Spaniel hat sie dem Henker eine Nachricht geschickt, und der hat dann den einzigen Zeugen beseitigt, während sie ein Alibi hatte."
    details: []
ru:
  - kind: right
    text: "у герцога летаргия, он не умер, и жена знала что с ним такое уже бывало. он собирался сплавить ее в монашки. вот она и наговорила на себя про яд, чтобы его по закону сразу вскрыли. лекарь зарезал живого человека прямо на столе, перепугался, все отмыл и написал что тот сам помер"
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, convent, cover-up]
  - kind: partly
    text: "Муж хотел сослать её в монастырь, но его хватил удар, и он умер. Она призналась специально, чтобы добиться вскрытия: пусть все увидят, что яда нет, и перестанут её подозревать. При чём тут убийство, мы не поняли."
    details: [force-autopsy, convent]
  - kind: wrong
    text: "Герцога отравил лекарь, он вообще не врач, а наёмник графини. Герцогиня села в тюрьму, чтобы её не убили следующей, а стражник потом случайно уронил на графиню люстру."
    details: []
ro:
  - kind: right
    text: "Ducele era doar în moarte aparentă, mai pățise asta și nevastă-sa știa că se trezește după două zile. A zis că l-a otrăvit tocmai ca să fie obligați să-i facă autopsie. Doctorul l-a tăiat de viu și așa l-a omorât, apoi a șters urmele și a mințit în raport."
    details: [still-alive, knew-fits, force-autopsy, surgeon-killed, cover-up]
  - kind: partly
    text: "ducele nu murise, facea crize din astea si ea stia de ele, le avea notate in jurnal. s-a lasat arestata ca sa nu fie cine sa-l pazeasca, iar un servitor a batut capacul sicriului si omul s-a sufocat"
    details: [still-alive, knew-fits]
  - kind: wrong
    text: "Ducele era mort de-a binelea, de la vin. Ducesa a vrut la închisoare ca să-și vadă amantul, iar chirurgul n-a omorât pe nimeni, a ars șorțul doar pentru că se temea de ciumă."
    details: []
