cast:
  gaston:
    gender: m
    all: gaston, гастон
    en: winegrower, winemaker, vintner
    de: winzer, weinbauer
    ru: винодел, виноградарь
    ro: podgorean, viticultor
  germans:
    gender: group
    en: german, nazi, occupier, occupant, wehrmacht, gestapo, ss, kraut, boche, fascist, commandant, occupying
    de: deutsche, deutschen, nazi, besatzer, besatzung, wehrmacht, gestapo, ss, faschist, kommandant
    ru: немец, немцы, немцев, немцам, немцами, немецкий, нацист, фашист, оккупант, фриц, гестапо, вермахт, эсэсовец,
      гитлеровец, нацик, комендант
    ro: german, germani, neamț, nemți, nemții, nemților, nazist, naziști, naziștii, naziștilor, ocupant, ocupanți,
      gestapo, fascist, fasciști, wehrmacht, hitlerist, comandant
  rebels:
    gender: group
    en: resistance, partisan, maquis, underground, rebel, guerrilla, freedom_fighter, insurgent, resistence
    de: widerstand, widerstandskämpfer, widerständler, résistance, resistance, partisan, maquis, untergrund, rebell
    ru: сопротивление, партизан, подполье, подпольщик, маки, повстанец, партизанский
    ro: rezistență, partizan, maquis, rebel, insurgent
  pilot:
    gender: any
    en: $plane, raf, british, brits, allies, allied, english, bomber, airman, americans
    de: $plane, brite, engländer, alliierte, raf, bomber, maschine, amis
    ru: $plane, британец, англичане, англичанин, союзник, авиация, бомбардировщик, американцы
    ro: $plane, britanic, englez, englezi, aliați, aliații, raf, bombardier, americani
  teacher:
    gender: f
    en: teacher, schoolteacher
    de: lehrerin
    ru: учительница, училка
    ro: învățătoare, profesoară
  village:
    gender: group
    en: village, villager, locals, town, baker
    de: dorf, dorfbewohner, dörfler, bäcker
    ru: деревня, жители, селяне, односельчане, деревенские, село, пекарь
    ro: =sat, =satul, săteni, sătean, localnici, brutar

concepts:
  friend:
    en: buddies, cosy, cozy, pally, befriend, tight_with, close_to/with, in_bed_with, side_with, suck_up, hang out/with,
      work for/with, drink with, get on/along with, good_terms, loyal, sympathiser, sympathizer, lover, bff,
      fraternise, fraternize, bootlicker, help, support
    de: anfreunden, dicke, kumpan, spezi, zusammenarbeiten, gemeinsame_sache, paktieren, einschleimen, anbiedern,
      gut_mit, per_du, saufen/trinken/halten mit, arbeiten für, sympathisant, kuscheln, helfen, buddy
    ru: дружки, дружков, дружками, сотрудничать, якшаться, водиться, корешиться, прислуживать, выслуживаться, ладить,
      работать на, пить/бухать с, прихвостень, подлизываться, собутыльник, дружбан, помогать, служить, подружиться
    ro: colabora, pactiza, mână_în_mână, bea/înțelege/lucra cu, lucra pentru, da/pune/avea bine, de_partea, linguși,
      simpatizant, pretenar, fraterniza, omul, ajuta
  collaborator:
    en: collaborat*, collab, collabo, quisling
    de: kollabor*, kolabor*, collabor*
    ru: коллабор*, колабор*, пособник, полицай
    ro: colaborațion*, colaborator
  friends-of-rebels:
    en: $friend in/from/of/were/with $rebels, $rebels_$friend
    de: $friend vom/im/aus/von $rebels
    ru: $friend_из_$rebels, $friend_$rebels
    ro: $friend din_$rebels, $friend_partizani
  spy:
    en: spy, agent, mole, saboteur, informant, infiltrate
    de: spion, agent, maulwurf, saboteur, spionieren, ausspionieren, doppelagent
    ru: шпион, агент, диверсант, разведчик, шпионить, связной, крот
    ro: spion, agent, sabotor, spiona, cârtiță
  fire:
    en: brazier, firepot, smudge/fire/iron_pot, heater, burner, candle, campfire, =pots, =lights
    de: feuerchen, feuerschale, feuertopf, feuerkorb, frostfeuer, frostkerze, fackel, kessel, öfen, lichter, kerze,
      feuertöpfe, feuerkörbe
    ru: костёр, кострами, кострам, костерок, костерки, огней, огням, огнями, огоньки, жаровня, котёл, котлы, котлах,
      факел, жёг, развести
    ro: focuri, focurile, focurilor, ceaun, ceaune, torță, făclie, lumini
  vines:
    en: vine, vineyard, grape, grapevine, crop, harvest, bud, plant, wine, vinyard
    de: rebe, weinberg, wein, traube, ernte, knospe, weinstock, weinstöcke, rebstock, rebstöcke, pflanze, weingut, trieb
    ru: лоза, виноград, виноградник, урожай, почки, посадки, кусты
    ro: =vie, =via, =viei, =vii, =viile, viță, podgorie, strugure, struguri, recoltă, muguri, butuc
  frost:
    en: frost, $freeze
    de: frost, erfrieren, frieren, abfrieren, verfrieren
    ru: мороз, заморозки, заморозок, заморозков, ~мёрзнуть, замерзать, поморозить
    ro: îngheț, îngheța, ger, brumă, degera
  warm:
    de: beheizen, warmhalten
    ru: обогрев, отогреть, отапливать
  signal:
    en: mark, marking, drop_zone/site/point/spot, dropzone, landing, code, cue, target, dz, flare
    de: abwurfstelle, abwurfzone, abwurfplatz, abwurfpunkt, landeplatz, landezone, code, ziel, markieren
    ru: метка, место/точка/зона сброс/выброска/высадка, условный, площадка, сигналить, маркер
    ro: marcaj, loc/zonă/punct parașutare/aterizare/lansare, cod, baliză, semnalizare, țintă
  take-for:
    en: $think, $mistake, take as, look_like, resemble, match, $same, happen_to, coincide, $accident, fool, read_as
    de: $think, $mistake, aussehen wie, $same, $accident, entsprechen, ähneln, verstehen als, genau
    ru: ~думать, решить, посчитать, счесть, $mistake, $same, $accident, совпасть, совпадать, выглядеть, воспринять,
      оказаться, сойти за, как_раз
    ro: $think, $mistake, $same, $accident, arăta ca, coincide, părea, exact, fix, lua ca
  mistook:
    en: mistake, confuse, mix up, misread, misinterpret, wrong, take for
    de: verwechseln, halten für, irrtümlich, falsch, fälschlich, irren, missverstehen
    ru: ~путать, принять за, ошибиться, по_ошибке, не_туда/там
    ro: confunda, lua drept, încurca, greși, din_greșeală
  on-purpose:
    en: $deliberately, to_signal/guide
    de: $deliberately
    ru: $deliberately, подавал, подать_сигнал
    ro: $deliberately, să_semnalizeze
  drop:
    en: drop, airdrop, parachute, dump, land, fall, deliver, delivery, unload, throw, rain, chuck, end_up
    de: abwerfen, abwurf, werfen, fallschirm, landen, ~fallen, liefern, lieferung, abladen, ~schmeissen, runterwerfen,
      regnen, absetzen
    ru: сбросить, сбрасывать, сброс, скинуть, скидывать, кинуть, выбросить, парашют, упасть, свалиться, доставить,
      приземлиться, выгрузить, прилететь, вывалить, десантировать
    ro: parașuta, parașută, parașutare, arunca, lansa, cădea, pica, ateriza, livra, descărca, lăsa, da drumul, ajunge
  weapon:
    de: waffenlieferung, waffenkiste
    ru: вооружение, пушки, взрывчатка
    ro: arme, armele, explozibil
  cargo:
    en: supplies, supply, crate, load, cargo, goods, stuff, package, container, box, shipment, gear, delivery
    de: kiste, ladung, nachschub, lieferung, fracht, zeug, paket, container, material, ausrüstung
    ru: груз, ящик, посылка, припасы, контейнер, снаряжение, поставка
    ro: ladă, lăzi, încărcătură, provizii, colet, marfă, pachet, cutie, transport
  his-land:
    en: $vines, his_land/field/place/property/farm/garden/yard, on_him/gaston, there
    de: $vines, bei_ihm/gaston, sein_feld/grundstück/land/hof/acker, dort
    ru: $vines, к/у_нему/него/гастону/гастона, ему, участок, туда
    ro: $vines, la_el/gaston, terenul/curtea/pământul_lui, acolo
  suspect:
    en: think, believe, assume, figure, reckon, conclude, convince, decide, suspect, accuse, take/mistake for,
      look_like, mistaken, brand
    de: denken, glauben, annehmen, vermuten, halten, verdächtigen, verdacht, beschuldigen, überzeugt, ausgehen, meinen,
      gelten, aussehen, schliessen, angeblich, vermeintlich
    ru: ~думать, решить, считать, посчитать, счесть, принять, заподозрить, подозревать, подозрение, обвинить,
      записать, уверенный, вывод
    ro: crede, lua drept, considera, bănui, suspecta, acuza, concluzie, convinge, gândi, confunda, presupune, socoti
  as-rebel:
    en: as_a/an_$rebels/$spy/traitor, for_being/helping/aiding $rebels/$spy/traitor, for_treason
    de: als_$rebels/$spy/verräter, wegen_verrat
    ru: как_$rebels/$spy/предатель, как_боец/участник/член/пособник_$rebels, за_связь/помощь $rebels, за_измену
    ro: ca/drept_$rebels/$spy/trădător, ca_pe_un_$rebels/$spy/trădător, ca/drept_membru/luptător $rebels, pentru_trădare
  traitor:
    en: traitor, betray, treason, double_cross, fool, deceive, play them, enemy, one_of_them, other_side
    de: verräter, verraten, hintergehen, täuschen, verarschen, zum_narren, feind, doppelspiel, doppeltes_spiel
    ru: предатель, предать, обманывать, враг, за_нос, двойной_игра
    ro: trădător, trăda, păcăli, dușman, joc_dublu
  question:
    en: interrogat*, tortur*, question, grill, beat
    de: verhör*, folter*, befragen, ausquetschen, vernehmen
    ru: допрос*, допраш*, пытать, пытка, пыток
    ro: interog*, tortur*, ancheta, chinui, schingiui
  tell-on:
    en: betray, snitch, rat, talk, tell, say, give, name, reveal, sell, squeal, confess, spill, grass, crack
    de: verraten, verpfeifen, sagen, reden, nennen, auspacken, ausplaudern, preisgeben, erzählen, gestehen, ausliefern
    ru: выдать, выдавать, сдать, сдавать, сказать, рассказать, рассказывать, говорить, назвать, предать, заложить,
      расколоться, признаться
    ro: trăda, turna, spune, zice, vorbi, da, denunța, divulga, mărturisi, ciripi, pârî
  anything:
    en: nothing, anything, anyone, anybody, nobody, no_one, name, who, thing, shit, squat, jack, any, none, soul,
      member, zero
    de: nichts, nix, niemand, niemanden, keinen, name, =wer, =wen, etwas, null
    ru: ничего, никого, $name, =кто, =кого, нифига, фига, ничё, хрена, нихрена, черта
    ro: nimic, nimeni, nume, cine, niciun, niciunul, boabă
  clueless:
    en: no_idea/clue, clueless, ignorance, ignorant, knew/know_nothing/nobody/zero/none/shit
    de: keine_ahnung, ahnungslos, keinen_plan/schimmer, unwissenheit, null_ahnung
    ru: без_понятия, не_в_курсе, понятия_не_имел, незнание, не_знал
    ro: habar_n/nu, n/nu_avea_habar/idee, neștiință, nu_știa
  nothing-to-tell:
    en: nothing/nobody/noone/none_to_$tell-on, no_one/name/info/information_to_$tell-on, had/has_no_name/info/information,
      not/didnt have anything/name
    de: nichts/nix/niemanden_zu/zum_$tell-on, hatte keine_namen/infos/informationen
    ru: нечего/некого $tell-on
    ro: n/nu_avea_ce, n/nu_avea_pe_cine, n/nu_avut_ce, n/nu_avut_pe_cine
  silent:
    en: not/never/didnt/couldnt $tell-on, $tell-on_nothing/nobody/no, hero, heroism, heroic, brave
    de: held, heldenmut, dicht halten, nicht/niemanden/keinen/nichts/nix $tell-on
    ru: герой, геройство, героизм, не_$tell-on, не_мог/смог $tell-on
    ro: erou, eroism, n/nu $tell-on
  about-drop:
    en: $signal, $weapon, $pilot, $drop, $fire
    de: $signal, $weapon, $pilot, $drop, $fire
    ru: $signal, $weapon, $pilot, $drop, $fire
    ro: $signal, $weapon, $pilot, $drop, $fire

details:
  collaborator:
    - friend+germans unless:friends-of-rebels|pretend|spy
    - collaborator unless:pretend|suspect
  frost-fires:
    - gaston>fire frost
    - gaston>fire vines cold|rescue|warm
    - gaston>fire+cold far:vines
    - gaston>fire+rescue|fire+warm far:vines
    - gaston>warm+vines far:fire
  false-signal:
    - pilot take-for signal far:fire unless:on-purpose within:25
    - fire take-for signal far:pilot|drop unless:on-purpose|germans+suspect within:25
    - pilot mistook fire|vines|rebels
    - pilot>take-for fire rebels
    - pilot>see fire drop far:frost|cold|accident|mistook unless:on-purpose
    - fire signal pilot|drop far:frost|vines far:drop unless:on-purpose|germans+suspect
  guns-dropped:
    - drop weapon far:pilot|his-land|rebels within:18
    - drop cargo rebels far:pilot|his-land
  taken-for-rebel:
    - germans>suspect rebels|spy|traitor far:germans|kill|question unless:signal|pilot+suspect
    - germans>suspect+rebels|suspect+spy|suspect+traitor far:germans|kill|question unless:pilot+suspect
    - germans>kill|arrest|question as-rebel
  knew-nothing:
    - gaston>not:know+anything silent|question|tell-on within:25
    - gaston>not:know+name
    - gaston>clueless silent|question unless:about-drop
    - gaston>not:know+anything far:silent|question unless:about-drop
    - nothing-to-tell
