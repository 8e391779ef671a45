# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "Captain's going for fastest atlantic crossing so they get in at 23:54 on aug 31 instead of in september. America only takes so many per country per month and august is maxed out. the slow boats hang around outside till 12 and their people get the new spots. Ilona gets deported, and she'd sold her house and everything for the trip"
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "they broke the speed record which is what the captain was after, but she got turned away at Ellis Island and shipped home. something to do with the coughing guy?"
    details: [speed-record, sent-back]
  - kind: wrong
    text: "the ship arrived too late and her fiance had already married the other woman from her village. she wasnt sent back, just heartbroken"
    details: []
de:
  - kind: right
    text: "Der Käptn wollte das Blaue Band, deshalb sind sie paar Minuten zu früh da, noch im August. Da war das Einwandererkontingent für ihr Land schon ausgeschöpft. Die anderen Dampfer haben bis Mitternacht gewartet und deren Leute durften rein, Ilona wird abgeschoben"
    details: [speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "sie hat haus und hof verkauft um auszuwandern und muss jetzt wieder zurück, weil die amis sie mit gefälschten papieren nicht reinlassen"
    details: [sold-everything, sent-back]
  - kind: wrong
    text: "Der Kapitän hat beim Pokern ihre Mitgift gewonnen. An einer Quote lag es nicht, ihr Verlobter ist ein Heiratsschwindler"
    details: []
ru:
  - kind: right
    text: "Илона продала всё ради переезда в Америку. Капитан гнал на рекорд и пришёл на шесть минут раньше полуночи, ещё в августе, а августовская квота на её страну уже выбрана. Остальные пароходы дождались двенадцати и их пассажиров пустили. А её отправили обратно"
    details: [sold-everything, speed-record, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "корабль шел на рекорд скорости и приплыл раньше времени, до первого сентября. жених ее не ждал и она застукала его с другой"
    details: [speed-record, too-early]
  - kind: wrong
    text: "на борту была холера, победили в смысле болезнь. Илона ничего не продавала, ее обокрали пока все кричали ура"
    details: []
ro:
  - kind: right
    text: "vaporul a ajuns prea devreme, inainte de miezul noptii, si pe luna aia nu mai erau locuri pt imigranti din tara ei. celelalte au stat pe loc pana la 12 si ai lor au intrat. pe ea au trimis-o acasa, dupa ce vanduse tot ca sa plece"
    details: [sold-everything, too-early, quota-full, others-waited, sent-back]
  - kind: partly
    text: "S-a umplut cota pentru țara ei și au expulzat-o. Cred că vaporul a întârziat, iar „am câștigat” era despre un meci de la radio."
    details: [quota-full, sent-back]
  - kind: wrong
    text: "fratele ei a murit la cazane si ea a ramas singura in America, iar logodnicul a luat-o pe vecina"
    details: []
