en:
  - kind: right
    text: "bro the number two wanted the top job so bad he cut halfway thru the supports of that ledge thing so the old guy would plummet. then old guy goes lol i retire, ur up. and new bosses are SUPPOSED to kick and scream so the lads think hes just doing the bit and yeet him out there, and nobody hears him yelling its rigged over all the dinging and chanting"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "Twenty years he waits to be head of the place and finally the old man hands it over to him. Tradition says you put up a fight, so they think nothing of it and shove him out. The wood was simply rotten. He was only scared of heights."
    details: [wanted-office, named-successor, custom-to-resist]
  - kind: wrong
    text: "the old abbot sawed through the beams because he wanted to kill the prior and he never had any intention of stepping down and the monks heard the warning perfectly well they just thought he was drunk"
    details: []
de:
  - kind: right
    text: "der vize wollte endlich selber chef sein und hat nachts das holz unter dem vorbau angeritzt damit der alte runtersegelt und dann hört der alte auf und sagt du machst das jetzt und er strampelt wie verrückt aber die anderen denken das gehört so weil sich jeder neue ziert und bei dem gebimmel und gesinge versteht keiner was er brüllt"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "Der Stellvertreter hat die Träger des Altans eigenhändig durchtrennt, um seinen greisen Vorgesetzten zu beseitigen, und zwar aus Rache für eine alte Kränkung. Beim Fest ist er dann im Gedränge versehentlich selbst hinausgeraten."
    details: [sawed-balcony, kill-abbot]
  - kind: wrong
    text: "Der Schreiner war's. Balken angesägt, weil er seinen Sarg loswerden wollte. Der Prior wollte nie Abt werden, er wollte nur läuten. Die Glocke traf ihn am Kopf. Ende."
    details: []
ru:
  - kind: right
    text: "Упал он с площадки, которую сам же ночью и подрезал. Вытолкали его свои: думали, ломается для приличия, как положено новому главному, а что он орёт, за звоном и пением не разобрать. Главным его только что сделал старик, уйдя на покой. А ловушка была как раз на старика, очень уж хотелось его место."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "ну дедуля такой всё я на пенсию теперь ты тут босс, все на радостях потащили его на балкон а там доски гнилые. он это видел и вопил стойте, но там колокол херачит и хор, никто не услышал"
    details: [named-successor, drowned-out]
  - kind: wrong
    text: "это старый настоятель подпилил балки потому что хотел убить приора и должность никому не отдавал а колокол вообще молчал его смазали крысиным ядом и никакого обычая там нет"
    details: []
ro:
  - kind: right
    text: "Păi stai, că adjunctul voia el scaunul, da? Și s-a dus noaptea și a crestat lemnele de sub cerdac, să se ducă moșul în prăpastie. Numai că moșul se retrage și-l pune pe el șef. Ăsta se zbate, ceilalți zic că așa e datina, să faci nazuri, și îl împing afară, iar de dangăt și de cântări nu se înțelege ce urlă."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "Voia locul bătrânului. I-a pus otravă de șobolani în brânză, să scape de el. Apoi l-a mustrat conștiința și a sărit singur pe ușița aia."
    details: [kill-abbot, wanted-office]
  - kind: wrong
    text: "gen tamplaru a taiat grinzile de la balcon ca nu l platisera, iar staretu voia sa l omoare pe ajutorul lui si l a trimis acolo sa traga clopotu. calugarii n aveau nicio treaba"
    details: []
