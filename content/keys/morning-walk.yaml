cast:
  widow:
    gender: f
    en: woman, lady, $mother, $wife
    de: frau, $mother
    ru: женщина, баба, тётка, $mother, $wife
    ro: femeie, $mother, $wife
  captain:
    gender: m
    en: boss
    de: chef, bootsbesitzer
    ru: хозяин
    ro: patron, șef
  crew:
    gender: group
    en: crew, deckhand, deck_hand, sailor, crewman, $son, =boys, =lads, =guys, =kids, children, =men, fishermen, helper, =mates, others
    de: matrose, mannschaft, crew, besatzung, $son, jungs, jungen, =kinder, männer, seeleute, helfer, gehilfe, burschen, die_anderen
    ru: матрос, команда, экипаж, моряк, $son, сыновьями, парни, парней, пацаны, ребята, дети, детей, мальчики, помощник, =рыбаки, остальные
    ro: marinar, echipaj, matroz, $son, =fiul, copiii, flăcăi, =pescarii, ajutoare, ceilalți
  husband:
    gender: m
    en: $father
    de: $father
    ru: $father
    ro: $father, bărbatului_ei, bărbatul_său/văduvei/femeii, bărbatului

concepts:
  bucket:
    en: bucket, pail, bailer, scoop
    de: eimer, kübel, schöpfeimer, pütz
    ru: ведро, ведёрко, =вёдер, черпак
    ro: găleată, găleți, gălețile, găleților, căldare, căldări, căldările, vadră, ispol
  superstition:
    en: >-
      superst*, bad_juju/mojo/karma/fortune, ill_luck/fortune, misfortune, portent, belief, folklore, taboo, old_wives,
      bring/mean doom/death/disaster, sign_of
    de: aberglaub*, unglück, unheil, schlecht/böse_zeichen, volksglaube, unglücksbringer, unglückszeichen, hokuspokus
    ru: суевер*, плохой/дурной/недобрый_знак, знамение, предзнаменование, несчастье, неудача, не_к_добру, предрассудок, сглаз
    ro: superstiți*, =semne, semn_prost, semnul_rău, semn_de, nenoroc, a_rău, merge rău/prost, credință, cobe, nenorocire, ieși cu_gol/golul, blestem
  cat:
    en: cat, whistle
    de: katze, kater, pfeifen
    ru: кошка, кот, свист, свистеть
    ro: pisică, fluiera
  ashore:
    en: ashore, on_shore/land, on_dry_land, on_the_shore/bank/beach/dock, home, behind, back, off boat, away, put
    de: an_land, am_ufer, im_hafen/dorf, zuhause, zu_hause, daheim, zurück, =da, weg
    ru: на_берегу/суше/земле, дома, домой, в_селе/деревне
    ro: la/pe_mal, pe_uscat/țărm, acasă, în_sat
  stay:
    en: leave_them
    de: lassen, behalten
    ru: оставить, удержать
    ro: ține, lăsa
  back-out:
    en: >-
      turn_back/around/round, back/chicken/bail/bottle_out, go_home/back, run_home/off/away, stay, $refuse, scare/frighten off/away,
      sit_out, drop_out
    de: umkehren, umdrehen, kehrtmachen, kehrt machen, kneifen, streiken, heimgehen, nach_hause gehen, abschrecken, fernhalten, abhalten, verscheuchen, $stay, $refuse, -lassen
    ru: >-
      $return, развернуть, повернуть, остаться, оставаться, отказаться, отказываться, отпугнуть, спугнуть, отвадить, уйти/пойти домой, слиться,
      разбежаться, сбежать
    ro: întoarce, rămâne, rămână, refuza, da înapoi, renunța, pleca/fugi acasă, face cale_întoarsă
  set-out:
    en: $sail, go, leave, board, embark, set_off/out/sail, head_out/off, put_out, take boat, fish, come_along, join, get_on/in, cast_off
    de: $sail, ~fahren, mitkommen, mitgehen, an_bord, aufs_boot/wasser/meer, einsteigen, =raus, =los, fischen, aufbrechen, =mit
    ru: $sail, отплывать, выйти, выходить, пойти, идти, уйти, ~ехать, отправиться, сесть в_лодку, плавать, рыбачить, попереться
    ro: $sail, pleca, ieși, merge, porni, urca, îmbarca, se_duce, s_a_dus, pescui
  anyway:
    en: anyway, anyways, regardless, nevertheless, nonetheless, despite, all_the_same, still, in_spite, even_so
    de: trotzdem, dennoch, trotz, trotzig
    ru: всё_равно, всё-таки, всё_же, несмотря, вопреки, назло
    ro: oricum, totuși, în_ciuda, =tot
  alone:
    en: solo, without them/$crew/anyone/help, single_handed, singlehanded
    de: alleine, solo, ohne sie/$crew
    ru: =один, =сам, одному, в_одиночестве, в_одного, без них/$crew
    ro: fără ei/$crew
  scoff:
    en: >-
      ignore, dismiss, scoff, mock, jeer, sceptic*, skeptic*, laugh_at/off, laugh_it_off, shrug, defy, proud, pride, arrogant, cocky, stubborn,
      not/didnt/doesnt/never/wasnt/isnt believe/care/buy/superstitious/give
    de: >-
      ignorieren, spotten, verspotten, auslachen, lachen über/darüber/drüber, pfeifen auf/drauf/darauf, egal, stolz, hochmut, hochmütig, arrogant, stur,
      nicht/nichts/kein/nie glauben/abergläubisch/halten
    ru: >-
      ~игнорировать, плевать, наплевать, пофиг, высмеять, ~смеяться над, гордый, гордыня, гордость, упрямый, скептик,
      не_верить/поверить/суеверный, не_был_суеверный
    ro: ignora, sfida, râde de, lua în_râs, face mișto, mândru, mândrie, trufaș, trufie, orgoli*, încăpățânat, nu/n crede/păsa/superstițios
  take:
    en: $steal, $remove, lift, carry_off/away, walk_off
    de: $steal, $remove
    ru: $steal, $remove, увести, уносить
    ro: $steal
  from-boat:
    en: from/off/out $boat/board/him/$captain/chest, off_board
    de: aus/vom/von $boat/bord/bordkiste/kiste/$captain/ihm
    ru: из/с/со/у $boat/борт/ящик/$captain/него
    ro: din/de_pe/de_la/de_sub $boat/bord/ladă/$captain/el
  boat:
    ro: bărci, bărcii
  his-buckets:
    en: >-
      his/=skippers/=captains/=boats/=ships/boat_$bucket, his/=skippers/=captains/=boats_own/two/bailing/only/empty_$bucket, bailing/bail/bilge_$bucket,
      $bucket be_his, $bucket be_the_=skippers/=captains/=boats, $bucket belong $boat/$captain/him, $bucket_of_the_$boat/$captain
    de: >-
      seine/seinen_$bucket, seine/seinen_eigenen/beiden/zwei_$bucket, schöpfeimer, bootseimer, lenzeimer, $bucket_des_$captain/$boat,
      $bucket gehören $boat/$captain/ihm, $bucket waren/sind_seine
    ru: >-
      его_$bucket, его_же/собственный_$bucket, $bucket_$captain, лодочный/шкиперский/капитанский $bucket, $bucket были_его, $bucket_его,
      $bucket принадлежать $captain/ему
    ro: $bucket_lui/căpitanului/bărcii, $bucket ale_lui/căpitanului/bărcii, $bucket_de_scos
  bail:
    en: bail, bale, scoop, bailing, pump, drain, get/throw/empty/take/remove/shovel water, empty $boat
    de: ~schöpfen, lenzen, wasser rausbekommen/rauskriegen/loswerden/rausholen/raus/entfernen, ~schippen, ~pumpen
    ru: ~черпать, вычерпывать, отчерпывать, откачать, откачивать, выливать/вылить/убрать/выгребать вода
    ro: scoate/scoată/arunca/goli/evacua apă, goli barca, da apa afară
  nothing:
    en: nothing, no_way, without, missing, gone, unable, impossible, only, hat, boot
    de: nichts, nix, ohne, fehlen, weg, hut, stiefel
    ru: нечем, некому, без, невозможно, шляпа, сапог
    ro: cu_ce, fără, nimic, lipsi, pălărie, cizmă
  leak:
    en: leak, leaky, fill, flood, swamp, take_on water, take_water, full water
    de: leck, lecken, undicht, volllaufen, vollgelaufen, voll laufen, wasser eindringen
    ru: течь, протекать, текла, дырявый, залить, заливать, набрать/набирать вода, наполниться
    ro: lua apă, umple, spart, găurit, inunda, intra apă
  drown:
    en: founder
    ru: затопить, потопить
  revenge:
    en: pay_back, pay_him_back, retribution, punish, blame, $hate, justice, settle score
    de: bestrafen, $hate, rachsucht
    ru: мщение, наказать, винить, $hate
    ro: pedepsi, $hate, răzbun*
  at-fault:
    en: let, leave, fault, responsible, because_of, cause, $kill, not/didnt/never/wouldnt save/rescue/help
    de: lassen, schuld, gewissen, verantwortlich, wegen, $kill, nicht retten/helfen
    ru: дать, бросить, виноват, вина, из-за, за, $kill, утопить, не_спасти/помочь, не_стал_спасать
    ro: lăsa, vină, vinovat, din_cauza, $kill, nu/n salva/ajuta
  fill-up:
    en: fill, into
    de: füllen, ins
    ru: наполнить, в_лодку
    ro: umple, în_barcă
  debt:
    en: debt
    de: schulden
    ru: долг
    ro: datorie

details:
  bad-omen:
    - superstition bucket|empty within:24 unless:cat
    - superstition far:bucket far:empty unless:cat
    - widow>use superstition unless:cat
    - empty+bucket fear far:crew
  sons-stayed:
    - crew>back-out far:crew unless:alone+stay
    - stay+ashore+crew
    - crew>not:set-out far:crew
    - stop+crew set-out
    - widow>rescue+crew far:alone|superstition
  sailed-anyway:
    - captain>set-out+anyway
    - scoff captain>set-out within:20
    - captain>set-out+alone far:superstition|scoff
    - scoff+superstition far:alone|anyway|drown
  stolen-buckets:
    - widow>take+bucket+from-boat
    - widow>steal+bucket unless:neighbour
    - widow>take bucket from-boat
    - bucket+from-boat unless:put unless:hit unless:pour unless:fill-up unless:bail
    - his-buckets unless:crew+take
    - widow>take+bucket far:bail
  could-not-bail:
    - not:bail
    - bail nothing far:drown|leak|die
    - bail drown|leak far:bucket
    - leak not:bucket drown within:26
  revenge:
    - revenge husband within:24
    - revenge far:husband far:die|drown|kill unless:debt
    - husband+at-fault+drown
    - husband+at-fault+die
    - captain>kill+husband far:captain
