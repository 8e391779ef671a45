# What else City Killer's residents are called. Their professions and names come from content/.
resident.cadet: кадет*, стажёр*, новобран*
resident.lawyer: юрист*, защитник*, правовед*
resident.sheriff: полицейск*, коп, копа, мент, мента
resident.juror: заседател*
resident.jailer: надзирател*, охранниц*, тюремщи*
resident.judge: судья, судью, судьи, судье, судьёй
resident.mailman: почтар*, письмонос*, курьер*, почтовик*
resident.diplomat: посол, посла, послу, послом, консул*
resident.senator: политик*, депутат*
resident.secretary: секретар*, машинистк*
resident.teacher: учител*, училк*, преподавател*, педагог*
resident.clerk: чиновни*, клерк*, служащ*, бюрократ*
resident.printer: типограф*, наборщик*
resident.announcer: ведущ*, радиоведущ*
resident.publisher: редактор*
resident.reporter: репортёр*, журналист*, корреспондент*, журналюг*
resident.cartoonist: художни*, карикатурист*
resident.proofreader: корректор*
resident.dentist: стоматолог*, зубн* (врач*), врач*, доктор*
resident.surgeon: врач*, доктор*, док, дока
resident.pharmacist: фармацевт*, провизор*, аптекар*
resident.nurse: медсестр*, сестр*, сиделк*, медичк*
resident.doctor: врач*, доктор*, док, терапевт*
resident.midwife: повитух*, акушер*
resident.mechanic: автомеханик*, слесар*, автослесар*
resident.cabbie: водител*, водил*, шофёр*, таксёр*, извозчик*, бомбил*
resident.bricklayer: строител*, кладчик*
resident.waitress: официант*, подавальщиц*
resident.cashier: кассир*, продавщиц*
resident.cleaner: горничн*, техничк*, уборщи*
resident.gangster: бандит*, мафиози, бандюг*, громил*, браток, братка
resident.cardsharp: картёжник*, катал*, игрок*
resident.moneylender: процентщик*, кредитор*, барыг*
resident.thief: карманниц*, воришк*, вор, вора
resident.swindler: аферист*, мошенни*, обманщиц*
resident.blackmailer: вымогател*, шантажист*
resident.fiddler: музыкант*, скрипач*
resident.clown: шут, шута, паяц*, циркач*, 🤡
resident.hermit: затворник*, одиночк*
resident.runaway: сбежавш*, бегл*
resident.psychic: ясновидящ*, экстрасенс*, предсказател*, медиум*, провидиц*, ворожея, ворожею
resident.poet: поэт*, писательниц*
resident.barber: цирюльник*, барбер*, брадобре*, стилист*
resident.fisherman: рыболов*, моряк*
resident.carpenter: плотник*, краснодеревщик*
resident.florist: флорист*, продавщиц*/торговк* цветов/цветами
resident.cook: повар*, кухарк*, стряпух*
resident.nanny: няня, няню, няни, няне, няней, няньк*, нянечк*, гувернантк*
resident.aviator: пилот*, авиатор*
resident.banker: финансист*
resident.general: военн*, офицер*, вояк*
resident.actress: артистк*, кинозвезд*, актёрк*
resident.singer: певичк*, вокалистк*
resident.countess: аристократк*, баронесс*, княгин*, герцогин*
