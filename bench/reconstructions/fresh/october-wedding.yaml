en:
  - kind: right
    text: "gramps used the flame as a canary basically, if it dies the airs bad and he backs out, cos the new wine gives off fumes down there. she thinks its just the breeze being annoying and sticks one of those LED tealights in. hes blind as a bat so he cant tell, walks right down and cant breathe. dead"
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "The working wine had filled the vault with carbon dioxide, and the old gentleman was asphyxiated there. The bride had oiled and sealed the door, so that it swung shut behind him."
    details: [fermenting-wine, suffocated]
  - kind: wrong
    text: "it was the neighbour who swapped the candle for an electric one and the bride only oiled the door and he didnt suffocate he got a shock off the cable in the puddle when he went to test the wine"
    details: []
de:
  - kind: right
    text: "Opa kriegt unten keine Luft mehr und stirbt, weil der junge Wein da so Zeug ausdünstet. Sonst hat ihn immer die Funzel gewarnt: geht sie aus, kehrt er um. Diesmal ging sie nicht aus, und dass sie unecht war, sah er mit seinen schlechten Augen nicht. Die Enkelin hatte nämlich so ein Batterieteil reingetan, sie dachte ja, es zieht da bloß."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "sie dachte der wind pustet ihm immer das licht aus und hat ihm so n led ding aus der deko reingebaut voll süß eigentlich aber dann fällt das in die pfütze und er kriegt einen gewischt"
    details: [electric-candle, blamed-draught]
  - kind: wrong
    text: "Die Braut ersetzte das elektrische Licht durch eine echte Kerze. Der Großvater, der ausgezeichnet sah, prüfte damit die Pilze, aß davon und erlag ihnen im Keller. Gas war dort keines."
    details: []
ru:
  - kind: right
    text: "Внучка решила, что огонёк задувает ветром, и сунула в фонарь китайскую мигалку на батарейке. А дед-то по огоньку смотрел, есть ли внизу чем дышать: погас, значит назад. Брага в бочках играет, углекислоты по пояс. Мигалка горит, он спустился и не смог дышать, помер."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated]
  - kind: partly
    text: "дед свечкой воздух проверял тухнет значит нельзя там же от молодого вина газ а невеста просто стекло почистила и дверь заделала ну он по пьяни не посмотрел и задохся внизу"
    details: [air-test, fermenting-wine, suffocated]
  - kind: wrong
    text: "да это жених свечку на электрическую поменял, а невеста ток петли смазала. дед ниче не проверял и не задыхался, он на ступеньках навернулся, вино там вообще старое и не бродит"
    details: []
ro:
  - kind: right
    text: "Mustul fierbe, beciul e plin de gaz. Tataie știa: se stinge flacăra, faci cale-ntoarsă. Nepoata credea că-i de la curent, că trage. I-a pus o chestie cu baterii în loc. El, chior, n-a văzut diferența. A coborât, a rămas fără aer, a murit."
    details: [electric-candle, blamed-draught, air-test, fermenting-wine, suffocated, poor-sight]
  - kind: partly
    text: "fata i a bagat in felinar o lumanare din aia cu led si mosu cum nu vede bine nici nu s a prins ca e falsa doar ca lumina prea slab si a ratat o treapta si si a rupt gatul"
    details: [electric-candle, poor-sight]
  - kind: wrong
    text: "Apreciez că mireasa a reparat instalația electrică, iar bunicul a murit curentat, nu sufocat. Lumânarea era cea adevărată. Vecinul a stins-o dinadins, ca să poată gusta din vin pe întuneric."
    details: []
