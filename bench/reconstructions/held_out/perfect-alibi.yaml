# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "its a DEER. chef shot it illegally and stashed it in the snow pile when the ranger came round. ski guy is banging the bankers wife, hubby gets home, he leaps off the balcony and skewers himself on the antlers. chef finds him in the morning and drags the deer off to the shed"
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "instructor was the wife's lover and hopped off the balcony when the husband came back, landed on a pitchfork somebody left lying there"
    details: [affair, jumped]
  - kind: wrong
    text: "The cook was sleeping with the banker's wife and stabbed the instructor with the carving fork because he'd seen them. nobody jumped anywhere"
    details: []
de:
  - kind: right
    text: "Der Skilehrer hatte was mit der Bankiersfrau und ist vom Balkon gehüpft als der Mann kam. Unten hatte der Koch seinen gewilderten Hirsch im Schneehaufen verbuddelt, und das Geweih hat ihn aufgespießt"
    details: [antlers, affair, jumped, poacher, hidden-in-snow]
  - kind: partly
    text: "koch wildert. der skilehrer ist nachts im hof gestolpert und ins geweih von dem toten hirsch gefallen, und als der koch die leiche sah hat er das tier schnell weggeschafft"
    details: [antlers, poacher, stag-removed]
  - kind: wrong
    text: "Der Banker hat ihn vom Balkon geworfen, direkt auf Eiszapfen, die sind dann geschmolzen. Gewildert hat übrigens der Förster selber"
    details: []
ru:
  - kind: right
    text: "убийца олень)) повар его незаконно подстрелил и закопал в сугроб от егеря. инструктор спал с женой банкира, удирал от мужа, сиганул с балкона и напоролся на рога. утром повар увидел труп и уволок тушу в сарай"
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "Повар браконьер, спрятал тушу лося в снегу. Инструктор это заметил, и повар заколол его вилкой для мяса"
    details: [poacher, hidden-in-snow]
  - kind: wrong
    text: "романа у них не было. инструктор воровал по номерам, и банкир проткнул его лыжной палкой"
    details: []
ro:
  - kind: right
    text: "Bucatarul a braconat un cerb si l-a dosit in nameti. Monitorul a sarit de la balcon sa nu fie prins si s-a infipt direct in coarne. Cand a dat de mort, bucatarul a carat cerbul de acolo"
    details: [antlers, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "era amantul nevestei bancherului, a sărit de pe balcon când a venit soțul și jos l-a sfâșiat un urs"
    details: [affair, jumped]
  - kind: wrong
    text: "bancherul a ascuns o furca in zapada si l-a impins de sus. bucatarul nu e braconier, doar fura carne din hotel"
    details: []
