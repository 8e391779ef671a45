# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "Sultan is a python, ate the poodle, boss said put him down but she didnt. no coal so she wore him under the big coat so he wouldnt freeze. she stank of rabbit so he thought dinner and started squeezing her. the drunk actually saved her life, booze makes them let go"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "theres a boa hidden inside her coat and its strangling her. people blamed the drunk cos he was nearest"
    details: [snake-crushed, under-coat]
  - kind: wrong
    text: "Sultan's a trained bear and he mauled her earlier. No snake or anything. The drunk just wanted to rob the till and threw schnapps at her"
    details: []
de:
  - kind: right
    text: "Sie hatte ihre Würgeschlange unterm Mantel, damit das Vieh bei dem Frost nicht erfriert. Weil die Bluse nach Karnickel roch hat die Schlange zugedrückt und ihr fast den Brustkorb zerquetscht. Der Suffkopp kippt Schnaps drüber, Schlange lässt los, Frau gerettet"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell]
  - kind: partly
    text: "der chef wollte dass sie den python umbringt weil der den pudel gefressen hat. der python ist aber ausgebüxt, in die kasse gekrochen und hat sie gewürgt"
    details: [snake-crushed, ordered-killed]
  - kind: wrong
    text: "Der Chef hat ihr das Korsett zu eng schnüren lassen, als Rache, weil sie seinen Pudel überfahren hat"
    details: []
ru:
  - kind: right
    text: "Удав сожрал пуделя, хозяин велел его прикончить, а она пожалела. В мороз намотала на себя под шинель чтоб согреть, и он начал её душить. Алкаш раньше в зоопарке работал, плеснул водки, змея и отпустила, то есть он её спас"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, ordered-killed]
  - kind: partly
    text: "её чуть не задавил питон, он голодный был а от нее кроликом пахло. откуда он в будке взялся хз"
    details: [snake-crushed, rabbit-smell]
  - kind: wrong
    text: "кассирша прятала под пальто краденую выручку, а пьяница ее душил чтобы отобрать. никого он не спасал"
    details: []
ro:
  - kind: right
    text: "avea pitonul pe sub palton ca sa-i tina de cald, desi patronul ii zisese sa-l omoare dupa faza cu pudelul. sarpele a simtit miros de iepure pe ea si a inceput s-o stranga de i-a rupt coastele. betivul a salvat-o, a turnat tuica pe el si ala i-a dat drumul"
    details: [snake-crushed, under-coat, keep-warm, schnapps-rescue, rabbit-smell, ordered-killed]
  - kind: partly
    text: "Un șarpe scăpat de la circ o sugruma. Bețivul l-a văzut și l-a făcut să slăbească strânsoarea cu rachiu, deci el e eroul."
    details: [snake-crushed, schnapps-rescue]
  - kind: wrong
    text: "s-a inecat cu o bomboana si betivu i-a rupt coastele incercand s-o resusciteze. pudelul doar a latrat"
    details: []
