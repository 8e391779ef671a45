# City Killer's Intuition cards and special moves. Their printed names come from the catalogs.
hand.play: играю, играем, сыгра*, разыгр*, использ*, примен*, актив*, кида*, юза*, кладу, выклад*
hand.card: карта, карту, картой, карточк*
hand.buy: купи*, куплю, покуп*, приобре*, обмен*, меняем жетон, с рынка
hand.search: обыск*, обыщ*, ищем/искать/поищем/собираем улики, осмотр*/осматрива* мест*, прочеш*, прочёс*
hand.keep: остав*, исключ*, вычерк*, защит*, охраня*, оцеп*, жетон*, спрос*, на, отправ*
react.pass: >-
  пас, пасую, без карт*, ничего, пропуска*, пропущу, пусть, пускай, дальше, ~ок, ~ладно, не в этот раз,
  не играю/играем (карт*), разреша*, не меша*, ~готово
react.cancel: отмен*, блокир*, заблокир*, контр*, сорв*, помеша*, запре*

card.deck: верхн* карт*, из/с колоды, ~колод*, вслепую, наугад, закрыт* карт*
card.lure: заман*, выман*
card.panic: паник*
card.bomb: бомб*, взорв*, взрыв*
card.omerta: омерт*
card.curfew: затишь*, комендантск* час*
card.bribe: взятк*, подкуп*
card.eviction: переезд*, выселени*
card.hoax: обманк*, ложн* след*
card.double: двойник*
card.gag: кляп*
card.sabotage: сабот*
card.comfort: утеш*
card.shortcut: попутк*
card.summons: повестк*
card.cordon: оцеп*
card.warrant: ордер*
card.lineup: опознани*, очн* ставк*
card.wiretap: прослуш*, жучок
card.profile: портрет*, профил*
card.bodyguard: охран*, телохранител*
card.dossier: досье
card.veto: вето
card.raid: облав*, рейд*
card.bait: приманк*, живца, живец
card.grilling: нажим*, с пристрастием
card.dynamite: динамит*
card.defuse: разминир*, обезвре*
card.antidote: противояди*, антидот*
card.vaccine: вакцин*, прививк*
card.trace: страниц*
card.arson: поджог*
