en:
  - kind: right
    text: "She sold her house and the lot to move to America. Captain wanted the fastest crossing ever so they docked at 23:54 on Aug 31 instead of in September. US only takes so many Hungarians per month and August was used up. The slow boats hung around outside till 12 and their people got the new slots. Ilona gets deported."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "the captain was going for the blue riband, quickest atlantic run, and wouldnt slow down for the sick people in steerage. she caught the cough, failed the medical at ellis island and got put on the next boat home. fiance married someone else"
    details: [speed-record, sent-back]
  - kind: wrong
    text: "It was a race to smuggle booze in during Prohibition. Her brother hid the bottles in her trunk, so she goes to jail in New York, and the guy with the roses ends up with the woman from her village."
    details: []
de:
  - kind: right
    text: "Der Käpt'n wollte unbedingt die Bestzeit über den Atlantik knacken, dadurch waren sie sechs Minuten zu früh da, noch im August. Für den Monat war das Kontingent für ihr Land aber längst ausgeschöpft. Die lahmen Pötte haben draußen bis null Uhr rumgedümpelt und deren Leute durften rein. Ilona wird abgeschoben."
    details: [speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "ilona hat haus und hof verscherbelt um nach amerika zu gehen. ihr visum galt aber erst ab 1. september und das schiff war schon kurz vor mitternacht im hafen. jetzt sitzt sie dort im knast und der verlobte wartet umsonst"
    details: [sold-everything, too-early]
  - kind: wrong
    text: "Das Schiff kam zu spät, weil ihr Bruder besoffen am Kessel stand. Gewonnen hat der Kapitän nur einen Preis fürs schönste Feuerwerk. Ihr Verlobter hatte keine Lust mehr zu warten und hat eine vom anderen Dampfer geheiratet."
    details: []
ru:
  - kind: right
    text: "Илона продала дом и всё добро, чтобы уехать к жениху в Штаты. Капитан гнал на рекорд, и они влетели в порт ещё 31 августа, за пару минут до полуночи. А августовский лимит на приезжих из её страны давно выбран. Старые корыта постояли до двенадцати, и их пассажиры прошли уже как сентябрьские. Её развернули и отправили обратно."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "там пускали по квоте, сколько-то человек от страны. пока она праздновала и пила шампанское, все места для венгров разобрали, она оказалась последней в очереди. пришлось плыть домой. во что выиграл капитан мы не поняли"
    details: [quota-full, sent-back]
  - kind: wrong
    text: "Был приз миллионному иммигранту: дом и гражданство. Илона должна была им стать, но замешкалась с сундуком, и приз достался её односельчанке. Капитан тут вообще ни при чём, никакого рекорда он не ставил."
    details: []
ro:
  - kind: right
    text: "Fata și-a vândut casa și tot ce avea ca să plece în America. Căpitanul a tras tare să bată recordul și au ajuns cu șase minute înainte să înceapă septembrie. Pe august nu mai erau locuri pentru cei din țara ei. Vapoarele alea rablagite au stat pe loc până la 12 noaptea și oamenii lor au fost primiți, iar pe ea au expediat-o înapoi."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "capitanul voia cea mai rapida traversare si a intrat in port prea devreme, inca pe 31. ceilalti au asteptat miezul noptii si calatorii lor au intrat gratis, ca de la intai se scotea taxa. ilona a dat toti banii pe taxa si a ramas cersetoare in new york"
    details: [speed-record, too-early, others-waited]
  - kind: wrong
    text: "Fratele ei a forțat cazanul și s-a aprins cala, i-au ars rochia de mireasă și actele. Bărbatul cu trandafiri n-a mai recunoscut-o după poză și a plecat cu alta din sat."
    details: []
