# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "the candle was his gas detector, if it dies he knows not to go down, because the fermenting wine fills the cellar w CO2. she thought it was just the wind blowing it out and stuck one of those LED ones in. gramps is half blind so didnt spot the fake, walked down and asphyxiated"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "She figured a draft was putting out his lantern so she sealed up the door. Then the fumes from the new wine built up in the cellar and he choked to death down there"
    details: [blamed-draught, fermenting-wine, suffocated]
  - kind: wrong
    text: "she oiled the creaky door so he didnt hear the neighbour sneak up behind him. he didnt suffocate, he was pushed. the neighbour swapped the candle too"
    details: []
de:
  - kind: right
    text: "Gärgas vom jungen Wein im Keller! Opa hat mit der Kerze immer geprüft ob man unten atmen kann. Die Enkelin dachte es zieht halt und hat ihm ein Batterieteelicht in die Laterne gesetzt. Das geht natürlich nicht aus, also ist er runter und erstickt"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated]
  - kind: partly
    text: "die braut hat die kerze gegen ne led getauscht und er hats mit seinen schlechten augen nicht gemerkt. dann stromschlag in der pfütze oder so"
    details: [electric-candle, poor-sight]
  - kind: wrong
    text: "Sie hat seine Brille repariert, dadurch hat er zum ersten Mal gesehen wer der Bräutigam ist, Herzinfarkt"
    details: []
ru:
  - kind: right
    text: "Дед задохнулся в погребе, там вино бродит и углекислый газ. Он всегда проверял воздух свечкой: погасла, значит назад. А внучка подсунула свечку на батарейках, он сослепу не отличил от настоящей"
    details: [electric-candle, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "невеста починила дверь, та плотно закрылась, от брожения в подвале накопился газ и деду стало нечем дышать, там и умер"
    details: [fermenting-wine, suffocated]
  - kind: wrong
    text: "тетка накормила его поганками. свечу никто не менял, невеста только петли смазала"
    details: []
ro:
  - kind: right
    text: "fierbea mustul si beciul era plin de dioxid de carbon. bunicu verifica aerul cu lumanarea, daca se stingea nu cobora. mireasa a crezut ca i-o stinge curentul si i-a pus una cu baterii. el fiind cam chior n-a vazut ca e falsa, a coborat si s-a sufocat"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "Fata credea că vântul îi tot stinge felinarul, așa că i-a băgat o lumânare electrică. Lumina mai slab și moșul a căzut pe scări."
    details: [electric-candle, blamed-draught]
  - kind: wrong
    text: "s-a electrocutat de la cablul lautarilor, pe care l-a reparat mireasa. nu era niciun gaz acolo"
    details: []
