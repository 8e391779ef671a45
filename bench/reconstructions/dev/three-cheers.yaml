en:
  - kind: right
    text: "Ilona sold her house and all she had to move to America. The captain was going for the fastest crossing ever, so they docked at 23:54 on Aug 31 instead of in September. Her country's allowance for August was already used up, so she got deported. The old steamers hung around outside till midnight and their people got the new month's spots."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: right
    text: "its the blue riband thing, he wants to beat the atlantic record. gets in 6 mins too soon so it still counts as last month and theres no immigrant slots left for hungarians or whatever she is. slow boats stalled on purpose til the date flipped and their lot all get let in. she gets put on the next boat home, never sees her guy"
    details: [speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "She sold her cottage to emigrate and marry her man. The captain pushed for a speed record and didn't stop for the sick passenger, so the whole of third class was declared infectious and she was sent back to Europe."
    details: [sold-everything, speed-record, sent-back]
  - kind: wrong
    text: "The ship won a race but her brother shovelled so hard he got fired for drinking. Her fiance waited at the wrong pier with the roses, met a woman from her village and married her instead."
    details: []
de:
  - kind: right
    text: "Ilona hat Haus und Hof verkauft, um nach Amerika auszuwandern. Der Kapitän wollte den Rekord für die schnellste Überfahrt und war deshalb schon am 31. August kurz vor Mitternacht da. Das Kontingent für ihr Land war im August aber ausgeschöpft. Die alten Dampfer haben draußen bis zwölf gewartet und deren Leute durften rein. Ilona wurde zurückgeschickt."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: right
    text: "sechs minuten zu frueh, noch der alte monat!! nur weil der kaeptn unbedingt das blaue band wollte. die usa lassen pro monat nur soundsoviele ungarn rein und die plaetze waren alle weg. die lahmen kaehne troedeln absichtlich bis zum ersten und ihre passagiere schnappen sich die neuen. sie wird abgeschoben"
    details: [speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "Das Schiff hat einen Geschwindigkeitsrekord aufgestellt und kam deshalb zu früh an, noch im August statt am 1. September. Ihr Verlobter hatte nicht mit ihr gerechnet, und sie hat ihn mit einer anderen erwischt."
    details: [speed-record, too-early]
  - kind: wrong
    text: "im zwischendeck war jemand krank und ilona hat sich angesteckt. waehrend alle den sieg beim tauziehen feiern wird ihre truhe mit dem brautkleid geklaut und landet bei den leuten vom anderen dampfer"
    details: []
ru:
  - kind: right
    text: "Илона продала дом и всё имущество, чтобы уехать к жениху в Америку. Капитан гнался за рекордом скорости и пришёл за шесть минут до полуночи, ещё в августе. Августовская квота для её страны уже кончилась. А старые пароходы дождались первого сентября, и их пассажиров впустили. Илону отправили обратно."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: right
    text: "кэп хотел быстрее всех в истории пересечь атлантику и приперся слишком рано, 31го а надо было 1го. мигрантов пускают по лимиту на месяц и мест уже не было. тихоходы спецом постояли у входа до двенадцати и их народ разобрал все новые места. а ее развернули и домой"
    details: [speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "Она распродала всё ради переезда в Нью-Йорк. Но на лайнере всю ночь праздновали победу, она проспала и оказалась в конце очереди. Лимит на приезжих из её страны уже исчерпали, и её депортировали."
    details: [sold-everything, quota-full, sent-back]
  - kind: wrong
    text: "корабль пришел слишком поздно, жених решил что она передумала и подарил розы ее односельчанке. а победили они в конкурсе на лучший фейерверк, брат на радостях пропил ее приданое"
    details: []
ro:
  - kind: right
    text: "Ilona și-a vândut casa și tot ce avea ca să plece în America. Căpitanul voia recordul de viteză și a intrat în port pe 31 august, cu șase minute înainte de miezul nopții. Cota pe august pentru țara ei era epuizată. Vapoarele vechi au așteptat să se facă 1 septembrie și pasagerii lor au intrat. Pe ea au trimis-o înapoi."
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: right
    text: "au ajuns prea devreme, inca pe luna veche, ca sefu a vrut cea mai rapida traversare din istorie. americanii primeau doar un numar de imigranti pe luna si nu mai erau locuri. rablele alea au stat intentionat in larg pana la 12 si oamenii lor au prins locurile noi. ea a fost expulzata acasa"
    details: [speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "A vândut tot ca să emigreze. Căpitanul a forțat motoarele pentru un record, iar în agitația de la petrecere ea și-a pierdut actele. Fără pașaport n-au lăsat-o să intre și au urcat-o pe vaporul de întoarcere."
    details: [sold-everything, speed-record, sent-back]
  - kind: wrong
    text: "capitanul a castigat razboiul cu contrabandistii dar politia a gasit sticlele ascunse de fratele ei in cufar. ilona a ajuns la inchisoare iar logodnicul s-a insurat cu vecina din sat"
    details: []
