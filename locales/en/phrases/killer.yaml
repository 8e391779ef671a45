# City Killer.
$culprit: >-
  killer killers murderer murderers culprit culprits perp perps perpetrator suspect suspects criminal
  assassin
$kill: kill murder stab shoot strangle poison slay get hit reach attack strike target
$build: build built weight figure body size sized physique frame shape
$mid: average medium normal mid middling regular ordinary moderate standard middle
$them: them they everyone everybody rest others all people those these lot
$witness: witness witnesses questions answers answering questioning interrogations testimony

killer.steps: "% block/blocks/step/steps/square/squares/space/spaces/field/fields/tile/tiles"
killer.side_with: ally, allies, side/team with, team up, recruit, support*, move, group, accomplice*, friends
block.a: a/ay 1/2/3/4, alpha 1/2/3/4
block.b: b/be/bee/bravo 1/2/3/4
block.c: c/see/sea/cee/charlie 1/2/3/4
block.d: d/dee/delta 1/2/3/4
building.police: police (station/hq/department), precinct, cop shop, ~station, 🚓
building.diner: diner, cafe, restaurant, burger joint/place, bistro, 🍔
building.hospital: hospital, clinic, infirmary, 🏥
building.fire_station: fire station/house/department/brigade/hall, firehouse, 🚒
direction.up: up, north*, upward*, above, ⬆, ↑
direction.down: down, south*, downward*, below, ⬇, ↓
direction.left: left, west*, ⬅, ←
direction.right: >-
  east*, ➡, →, to right, go/move/head/step/walk/drive/turn/shift (%) (block/blocks/step/steps) right,
  % (block/blocks/step/steps) right, ~right

hideout.delegate: >-
  $bot/you + answer*/handle*/do/take*/deal/speak/reply/respond + $witness,
  answer*/reply/respond/speak .. for me, auto*, delegat*, $bot + answer*/take*/handle*, take over,
  you answer, hand* .. over, leave .. to you/$bot, on my behalf, $not ask me, automat*, autopilot
hideout.take_back: >-
  $ill answer/handle/do .. myself, $ill answer, take .. back control/$witness, take back control/$witness,
  take $witness back, stop answering (for_me), auto* off, turn/switch off auto*, manual*, give .. back,
  my own answers

night.kill: >-
  kill*, murder*, victim*, die, dies, dead, death, stab*, shoot, shot, strangl*, poison*, slay, whack*,
  bump* (off), take/taking/takes/rub/knock/wipe/snuff out, take .. out, do away, get rid, eliminat*,
  assassinat*, execut*, finish* (off), ~off, ice, waste, has/got/needs to go, must go, gotta go, bye,
  goodbye, farewell, so long, rip, target*, hit, axe, butcher, gets it, toast, goner, bites dust,
  go for/after, going for/after, ~pick, ~choose, ~take, 🔪, 💀, ☠, dispatch*, dispose, silence, do .. in,
  last night for, times up, sleeps with fishes, smother*, drown*, say goodnight, lights out, attack, strike,
  ~end, off the, pay* .. visit, knife, bullet, grave, morgue, coffin, funeral, history, youre next,
  your turn, time is up, days are numbered, wont see morning/sunrise, wont wake, gets/get chop, take care of,
  deal with, put .. down, gone, snuff*, croak*, perish*, slaughter*, slit, choke, run over, push, =is next,
  ~choice
night.scare: >-
  scare*, scaring, frighten*, intimidat*, spook*, threaten*, terrif*, terrori*, rattle, menace, bully,
  fright, lean on, fear, creep out, freak out, shake up, pressure, warn, 😱, hush, haunt,
  give .. scare/fright, put .. frighteners, rough up, unnerve, unsettle, startle, keep .. quiet, shut .. up,
  jumpscare
night.spare: >-
  nobody/noone/no_one/none .. die/dies/dying/killed/murdered/hurt/dead,
  no murder*/kill*/victim*/blood*/death*/body/bodies, kill/killing/murder/murdering nobody/noone/no_one,
  $not (gonna/going_to/want_to/wanna) kill*/murder* anyone/anybody/tonight, ~nobody, ~no one,
  spare everyone/everybody/them/all, lie/lay/lying/laying low, skip* murder/kill*/night/tonight, night off,
  everyone/everybody lives/survives, let .. all/everyone live, without murder*/kill*, ~pass,
  quiet/peaceful night, 🕊, mercy, pass on murder/kill*, no one tonight, stay* home/in, keep* (a) low profile,
  spare town/city, hands clean, not tonight, holiday, take a break, $not kill* tonight, let .. sleep,
  nobody tonight
night.strike: >-
  do it, strike, confirm*, go ahead, ~go, ~yes, execute (plan), lets go, make it so/happen, carry (it) out,
  thats plan/it, ~done, lock (it) in, proceed, ~ok, go for it, ~kill
night.rethink: >-
  rethink, start over/again, change* (of) mind/plan/plans, new/different/another/other plan/victim, reset,
  redo, scrap that/plan, replan, someone else, second thought*, reconsider
night.live: live, lives, survive*, spare, spared, alive, safe, leave .. alone, off the hook, lucky

witness.say: say, says, answer*, tell, tells, reply, replies, respond*, witness, go with, its, thats
witness.yes: confirm*, affirm*, admit*, nod*, agree*, ~he/she is
witness.no: >-
  deny, denies, denied, shake* head, ~he/she isnt, thats wrong/false, ~not, dispute*, refute*, yeah no/nah
witness.truth: >-
  truth*, be honest, ~honest, answer honestly, $not lie, no lie/lies/lying, come clean, play it straight
witness.lie: lie, lies, lying, bluff*, fib, mislead, deceive, opposite, throw them off

crowd.send: >-
  send*, move, moves, moving, put, shift*, walk*, go, goes, place, push, take, bring, shove, slide,
  relocate*, drag, nudge, head*, run*, step*, drop, stick, transfer, march*, escort, scoot*, can/should go,
  >, join*, next to, toss, throw, bump, chuck, hop*, wander*, get
crowd.stay: stay*, remain*, leave, keep
crowd.finish: >-
  leave $them/it (where_they_are/be/alone/as_is/as_they_are), $them + stay*/remain*,
  keep $them (where_they_are), nobody/noone/no_one (else) move*/goes, $not move anyone/anybody/$them (else),
  move nobody/noone/no_one, no (more) move/moves/moving/changes, ~done, ~finish*, thats it/all/enough,
  thatll do, ~enough, $im/$were done/finished, end turn, stay put, fine where they are, as they are, as is,
  ~pass, where they are, ~skip, skip rest/moving, good as it is, theyre fine/good/ok, fine as is,
  ~fine there, leave it, keep as is, all good, no need to move, nothing to move, not moving anyone/anybody,
  everyone else stays, happy with that
crowd.for_me: >-
  for me/us, you (can) place/move/do/decide/choose/pick/sort/handle/put/arrange/distribute, auto*,
  $bot + place*/move*/do/decide*/choose*/pick*/sort*/handle*, random*, up to you, your choice/call, wherever,
  anywhere, surprise me, 🪄, place/move/sort/do .. yourself, automat*

turn.move: >-
  go, going, goes, move, moving, head*, walk*, drive, driving, run, step, travel*, ride, proceed,
  off/over/on/back to, take us/me, hop, cross, relocate, visit, stroll, roll, next stop, start*, begin, ~to,
  get us/me, drop by, swing by, make way, check out, make for, lets try, stop by, cruise, patrol, jump,
  shift
turn.ask: >-
  ask, asking, question, questioning, interview*, interrogat*, grill*, quiz*, find out,
  talk/speak/chat to/with, press, check with, want/wanna/like (to) know, tell us/me, inquire, enquire, query,
  pump, hear from, did you see, see/check if/whether, according to, word with, what .. say/says about,
  put it to, question for, check if/whether, sit down with, get .. talk
turn.culprit: $culprit, our/the guy/man, it
turn.is: is, are, was, looks
turn.diner: over coffee/burger/lunch
turn.watch: >-
  watch, watching, surveil*, tail, tailing, shadow*, stake out, stakeout, eye/eyes/tabs on, observe,
  observation, monitor*, spy on, track, bug, wiretap, trail, camera*, guard, stake .. out, 👁, keep .. watch,
  put .. on, put someone/somebody/man/cop on, have someone/somebody follow/watch/tail, follow, following
turn.check: >-
  check*, review, run/use/trigger/consult/query/ask/call/read/pull surveil*/stakeout/tail,
  surveil* check/question, verify
turn.report: >-
  report*, result*, what/whats/anything + surveil*/stakeout/tail/camera*,
  surveil*/stakeout + say/says/show/shows/update/status/news, update/news from/on
turn.could_kill: >-
  could/can/able/would/might .. $kill, could/can .. be killed/murdered/victim/next, in danger, at risk,
  killable, possible victim/target, can/could .. get to, is .. safe/vulnerable/reachable, within reach
turn.calm: calm*, sooth*, comfort*, reassur*, treat, heal, unscare, settle, sedate, cure, relax, console
turn.alarm: >-
  alarm, siren*, draw* (group/token), use/call/activate/trigger fire station/brigade/department, move group,
  fire drill, call firemen/firefighters
turn.finish: >-
  end/finish/pass/close/ending/finishing/conclude (of) turn/round/day/go/move/shift,
  turn (is) over/done/finished/ends, ~done, ~finish*, $were/$im done/finished/through,
  thats it/all/us/enough, nothing more/else/further, ~pass, we pass, call it day, ~end,
  no more moves/actions/questions, over to killer, killers turn/move/go, ~next round, let night, thatll do,
  wrap up, done for today/now, clock* off/out, hand over, stay put, bring on night,
  stop (here) for turn/round, $culprit is up, killers up, your move killer, were good, all from/for us,
  end it there, no further, nothing left to do, we wait, sit tight, skip rest, finish up, turn end,
  go to night/sleep/bed, =done, =finished
turn.reported: said, told, claimed, claims, answered, mentioned, lied

past.night: killed .. already, already killed/murdered/scared, murdered .. before
past.turn: >-
  questioned, interviewed, interrogated, tailed, followed, arrested, calmed, came from, been to/in/at,
  we were

trait.male: man, male, guy, bloke, dude, gentleman, fella, fellow, boy, chap, a he, lad, masculine, gent
trait.female: woman, female, lady, girl, gal, a she, chick, dame, feminine, lass
trait.young: young*, youth*, twenties, 20 (s), kid, teen*, youngster
trait.middle: middle/mid age*, middleaged, forties, 40 (s), midlife, $mid age
trait.old: >-
  old, older, elderly, senior, aged, pensioner, seventies, 70 (s), ancient, retired, geezer, old timer,
  getting on
trait.slim: slim*, thin, skinny, slender, lean, scrawny, slight, bony, lanky, underweight, wiry, thinner
trait.average: $mid (of) $build, $build + $mid, normally built, $mid .. $build
trait.heavy: >-
  heavy*, fat, overweight, chubby, stout, obese, plump, large, stocky, bulky, hefty, portly, burly, chunky,
  big boned, heavier, thick, beefy, tubby, big, on heavy/heavier/larger side
trait.short: short, small, little, tiny, petite, shorty, shorter, 150 (cm)
trait.medium: $mid (in/of) height/tall/stature, height + $mid, 170 (cm)
trait.tall: tall*, giant, towering, 190 (cm), ~high

charge.accuse: >-
  accus*, arrest*, charge, charging, cuff*, handcuff*, indict*, jaccuse, bust, convict, lock up, lock .. up,
  book, nab, nick, bring in, take in, detain, apprehend, blame, final answer, verdict, we name, prosecute, ⚖,
  pin it on
charge.verdict: $culprit, motive, did it, guilty, it was, its, our man/guy, behind it, whodunit, done it

group.law: law, legal, justice, lawyers, cops
group.government: government, state, officials, politicians, civil servants
group.press: press, media, journalists, newspaper*
group.medicine: medicine, medic*, doctors, health*
group.workers: worker*, working class, labour*, labor*
group.criminals: criminal*, crooks, underworld, mob, mafia, gangsters
group.outcasts: outcast*, misfits, outsiders, weirdos
group.immigrants: immigrant*, migrant*, foreigners, newcomers
group.society: (high) society, rich, elite*, upper class/crust, aristocra*, posh

motive.maniac: maniac*, madman, lunatic
motive.sadist: sadis*
motive.cutthroat: cutthroat, cut throat, slasher
motive.vigilante: vigilant*, lynch*
motive.hitman: hitman, hit man, contract/hired killer, hired gun
motive.terrorist: terror*
motive.psychopath: psycho*
motive.spy: spy, spying, espionage, secret agent
motive.robber: robber*, mugger
motive.cannibal: cannibal*
motive.radical: radical*, extremist
motive.cultist: cult*, occult*
motive.showman: showman*, show man/off
motive.stalker: stalk*
motive.prowler: prowl*, phantom
motive.drifter: drift*, vagabond, wanderer
motive.sniper: snip*, sharpshooter, marksman
motive.matchmaker: matchmak*, match maker
motive.tailor: skinner, skinning, tailor
motive.coffinmaker: coffin* (maker), undertaker, gravedigger
motive.clockmaker: timekeeper, time keeper, clockmaker
motive.avenger: aveng*, revenge, vengeance
motive.coward: coward*
motive.ferryman: ferry* (man), boatman, charon
