# What else City Killer's residents are called. Their professions and names come from content/.
resident.cadet: recrut*, elev*, cursant*
resident.lawyer: jurist*, apărător*
resident.sheriff: polițist*, sheriff
resident.juror: jurat*
resident.jailer: temnicer*, gardian*, paznic*
resident.judge: judecăto*, magistrat*
resident.mailman: factor*, curier*
resident.diplomat: ambasador*, consul, consulul
resident.senator: politician*, parlamentar*, deputat*
resident.secretary: secretar*, dactilograf*
resident.teacher: învățăto*, profa, profei, dăscăliț*, profeso*
resident.clerk: funcționar*, birocrat*
resident.printer: tipăritor*, zețar*
resident.announcer: prezentator*, omul de la radio
resident.publisher: redactor*
resident.reporter: reporter*, jurnalist*, ziarist*
resident.cartoonist: caricaturist*, pictoriț*, ilustrato*, desenato*
resident.proofreader: corecto*
resident.dentist: stomatolog*, doctor*, medic, medicul
resident.surgeon: doctor, doctorul, doctorului, medic, medicul
resident.pharmacist: spițer*, farmacist*
resident.nurse: infirmier*, sora (medicală), asistent*
resident.doctor: doctor*, medic, medicul
resident.midwife: moaș*
resident.mechanic: meșter*, mecanic auto
resident.cabbie: șofer* (de_taxi), taximetrist*, taxist*, taxi*, birjar*
resident.bricklayer: constructor*, pietrar*
resident.waitress: ospătăr*, ospătar*, chelner*
resident.cashier: casier*, vânzăto*
resident.cleaner: femeia/femeie de serviciu, îngrijito*, servito*
resident.gangster: mafiot*, bandit*, interlop*
resident.cardsharp: cartofor*, jucător* (de_cărți), pokerist*
resident.moneylender: creditor*, zaraf*
resident.thief: hoaț*, hoț*, pungaș*
resident.swindler: escro*, țepar*, șarlatan*, impostoare*
resident.blackmailer: șantajist*
resident.fiddler: violonist*, viorist*, scripcar*, muzicant*, muzician*
resident.clown: claun*, clown*, măscărici*, bufon*, paiaț*, 🤡
resident.hermit: sihastr*, eremit*, schimnic*
resident.runaway: fugar*, fugit*, evadat*
resident.psychic: clarvăzăto*, prezicăto*, vrăjito*, ghicito*
resident.poet: poet*, scriito*
resident.barber: bărbier*, coafor*, stilist*
resident.fisherman: marinar*
resident.carpenter: dulgher*, lemnar*
resident.florist: florar*, florăr*, florist*, vânzăto* de flori
resident.cook: bucătar*, bucătăr*
resident.nanny: bona, bonei, doica, guvernant*, babysitter*
resident.aviator: aviator*
resident.banker: finanțist*
resident.general: ofițer*, militar*
resident.actress: vedet*, starlet*, diva
resident.singer: solist*, cântăreț*
resident.countess: aristocrat*, baroan*, ducesa
