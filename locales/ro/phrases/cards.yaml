# City Killer's Intuition cards and special moves. Their printed names come from the catalogs.
hand.play: joc, jucăm, joacă, folos*, activ*, bag, băgăm, pun, punem, arunc*, scot, scoatem, utiliz*
hand.card: carte, cartea
hand.buy: cumpăr*, achiziți*, schimb* jeton*, din piață, de la piață
hand.search: percheziți*, scotoc*, căutăm/caut/caută/strângem dovezi/probe/urme, cercet* locul
hand.keep: păstr*, țin, ținem, exclu*, elimin*, protej*, închid*, jeton*, întreb*, la, pe, mut*
react.pass: >-
  pas, nicio carte, fără carte, nimic, las*, să treacă, mai departe, ~ok, ~bine, nu de data asta,
  $not joc/jucăm (nimic), permit*, ~gata
react.cancel: anul*, bloc*, contr*, împiedic*, dejoc*

card.deck: cartea de sus/deasupra, din pachet, ~pachet*, pe nevăzute, la întâmplare
card.lure: ispit*, ademen*
card.panic: panic*
card.bomb: bomb*, arunc* în aer
card.omerta: omerta, legea tăcerii
card.curfew: stingere*
card.bribe: mită, mitui*, șpag*
card.eviction: evacuare*
card.hoax: fars*, pistă falsă
card.double: sosi*, dublur*
card.gag: căluș*
card.sabotage: sabot*
card.comfort: alin*
card.shortcut: scurtătur*
card.summons: citați*
card.cordon: cordon*
card.warrant: mandat*
card.lineup: confrunt*
card.wiretap: microf*
card.profile: profil*
card.bodyguard: escort*, bodyguard*
card.dossier: cazier*
card.veto: veto
card.raid: razi*
card.bait: momeal*
card.grilling: presiun*
card.dynamite: dinamit*
card.defuse: dezamors*
card.antidote: antidot*
card.vaccine: vaccin*
card.trace: pagin*
card.arson: incendi*
