# What else City Killer's residents are called. Their professions and names come from content/.
resident.cadet: rookie, recruit, trainee, police cadet
resident.lawyer: attorney, solicitor, barrister, counsel*, advocate
resident.sheriff: marshal, lawman, cop, policeman
resident.juror: jury (member/woman/lady), jurywoman
resident.jailer: warden, jailor, gaoler, prison guard/officer, wardress
resident.judge: magistrate, her honour/honor
resident.mailman: postman, postie, mail/post man/carrier/guy, letter carrier, courier, postal worker
resident.diplomat: ambassador, consul, envoy
resident.senator: politician, congressman
resident.secretary: typist, assistant, receptionist
resident.teacher: schoolteacher, school teacher, schoolmistress, tutor, professor
resident.clerk: civil servant, official, bureaucrat, office worker/lady
resident.printer: typesetter, pressman, print guy
resident.announcer: radio host/guy/man, presenter, broadcaster, newsreader, anchor*
resident.publisher: editor, press baron
resident.reporter: journalist, journo, correspondent, newswoman, news lady
resident.cartoonist: artist, illustrator, caricaturist, painter
resident.proofreader: proof reader, copy editor, copyeditor, corrector
resident.dentist: tooth doctor, doc, doctor
resident.surgeon: doc, doctor, medic, sawbones
resident.pharmacist: chemist, druggist, apothecary, pharmacy (guy/man)
resident.nurse: sister, medic
resident.doctor: doc, physician, medic, gp
resident.midwife: mid wife
resident.mechanic: repairman, grease monkey, car guy
resident.cabbie: cabby, cab/taxi (driver/guy/man), driver, cabdriver, taxidriver, chauffeur
resident.bricklayer: brickie, mason, builder, brick layer/guy, stonemason, construction worker
resident.waitress: server, waiter, barmaid
resident.cashier: checkout (girl/lady), teller, till lady
resident.cleaner: cleaning lady/woman, maid, janitor, housekeeper, charwoman
resident.gangster: mobster, thug, mafioso, hoodlum, goon, mob/mafia guy/boss, bandit
resident.cardsharp: card sharp/shark/player/cheat/guy, cardshark, gambler, hustler, poker player, sharper
resident.moneylender: money lender/guy/man, loan shark, loanshark, lender, usurer, pawnbroker
resident.thief: pickpocket, burglar, shoplifter
resident.swindler: con artist/woman, conwoman, fraud*, scammer, grifter, trickster
resident.blackmailer: extortionist, black mailer
resident.fiddler: violinist, violin/fiddle (player/guy), busker, musician
resident.clown: jester, joker, 🤡
resident.hermit: recluse, loner
resident.runaway: run away, fugitive, runaway girl
resident.psychic: fortune teller, fortuneteller, clairvoyant, seer, mystic, palm reader, soothsayer
resident.poet: poetess, writer
resident.barber: hairdresser, hair dresser, stylist, hairstylist
resident.fisherman: fisher, angler, fish guy/man, sailor
resident.carpenter: joiner, woodworker, cabinetmaker, chippy
resident.florist: flower lady/girl/seller/woman, flower shop (lady)
resident.cook: chef, kitchen lady
resident.nanny: babysitter, baby sitter, governess, au pair, childminder, nursemaid
resident.aviator: pilot, airman, flyer, flier
resident.banker: financier, bank manager/guy
resident.general: officer, soldier, commander, army guy/man
resident.actress: actor, movie/film star, starlet, diva
resident.singer: vocalist, songstress, chanteuse, diva
resident.countess: aristocrat, duchess, baroness, noblewoman, contessa
