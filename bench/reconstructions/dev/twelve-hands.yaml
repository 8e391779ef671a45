en:
  - kind: right
    text: "They all felt sorry for Sam and wanted him to afford the boat, so each one snuck over and sprinkled his own gold in the pit without knowing the rest did too. Buyer sees twelve different colours from twelve creeks and calls him a thief. Everyone figures he stole from the other eleven, and nobody owns up because salting a claim gets you hanged as well."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: right
    text: "nothing was stolen, it was 12 secret presents. the guys buried nuggets in his dirt so the poor old man could get a ticket home, each thinking he was the only one. at the trial its like well mine was a gift but he must have nicked the rest. and speaking up = rule 2 = noose for you so they all shut up"
    details: [planted-gold, pity, each-alone, robbed-others, feared-rope]
  - kind: partly
    text: "The miners hid their gold on Sam's land to keep it safe from bandits. He dug it up, the buyer recognised from the shades which creeks it was from, and so they had to hang him."
    details: [planted-gold, gold-colour]
  - kind: wrong
    text: "The gold buyer framed Sam. He was cheating all the miners with rigged scales and put the skimmed gold in Sam's pit, then threatened the jury with his revolver so he could get the land."
    details: []
de:
  - kind: right
    text: "Die zwölf hatten Mitleid und wollten Sam die Heimfahrt ermöglichen, also hat jeder nachts eigenes Gold bei ihm verstreut, ohne von den anderen zu wissen. Der Händler hat an den Farben gesehen, dass es aus fremden Bächen stammt. Jeder dachte dann, die anderen elf hat er wirklich beklaut, und keiner sagte was, weil man dafür selbst am Galgen landet."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: right
    text: "sam ist unschuldig, seine kumpels haben ihm die nuggets selber in die grube geschmuggelt, als spende fuers schiffsticket. war nicht abgesprochen, jeder hielt sich fuer den einzigen und den rest fuer diebesgut. zugeben ging nicht wegen regel 2, sonst haetten sie selber gebaumelt"
    details: [planted-gold, pity, each-alone, robbed-others, feared-rope]
  - kind: partly
    text: "Die Goldgräber haben zusammen Gold auf seinem Claim vergraben, um das Land teuer zu verkaufen. Als es aufflog, haben alle den Mund gehalten, aus Angst, selber gehängt zu werden."
    details: [planted-gold, feared-rope]
  - kind: wrong
    text: "Sam ist geschlafwandelt und hat nachts in fremden Stiefeln bei allen Gold eingesammelt. Das Maultier hat es im Mehlsack heimgetragen. Gehängt haben sie ihn nur, weil es halt in den Regeln steht."
    details: []
ru:
  - kind: right
    text: "Старатели пожалели Сэма, ему не хватало на пароход, и каждый тайком от остальных подсыпал ему на участок своего золота. Скупщик по цвету понял, что оно с чужих ручьёв. На суде каждый думал: моё-то подарок, а у других он украл. И молчали, потому что за подсыпку тоже вешают."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: right
    text: "дед не воровал, мужики сами ему самородки подкинули чтоб бедняга домой уехал. только не сговаривались и каждый считал что он один такой добрый а остальных старик обчистил. признаться струсили, самим бы петля была"
    details: [planted-gold, pity, each-alone, robbed-others, feared-rope]
  - kind: partly
    text: "Друзья договорились скинуться старику на билет домой и закопали золото у него в яме, потому что милостыню он не брал. А потом скупщик с револьвером заставил их его повесить."
    details: [planted-gold, pity]
  - kind: wrong
    text: "золото крал самый молодой и прятал у Сэма под мешком с мукой. старик взял вину на себя потому что это его сын, а на поминках парень напился и раскололся"
    details: []
ro:
  - kind: right
    text: "Minerilor le era milă de Sam că n-avea bani de vapor, așa că fiecare i-a presărat noaptea aur pe parcelă, fără să știe de ceilalți. Negustorul a văzut după culoare că e din alte pâraie. Fiecare a crezut că de la restul chiar a furat și au tăcut toți ca să nu ajungă și ei în ștreang."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: right
    text: "mosul n a furat nimic, prietenii i au bagat ei aurul in groapa ca sa l ajute sa plece acasa. numa ca nu s au vorbit, fiecare se credea singurul si zicea ca pe ailalti 11 i a jefuit. daca recunosteau ii spanzura si pe ei asa ca ciocu mic"
    details: [planted-gold, pity, each-alone, robbed-others, feared-rope]
  - kind: partly
    text: "Negustorul și-a dat seama după nuanțe că aurul vine din douăsprezece pâraie. Fiecare jurat știa că lui nu-i lipsește nimic, dar credea că Sam i-a furat pe ceilalți. De fapt aurul îl adusese ploaia la vale."
    details: [gold-colour, robbed-others]
  - kind: wrong
    text: "Sam chiar a dat de un filon si ceilalti au fost invidiosi. s-au inteles cu negustorul sa-l acuze de furt, l-au spanzurat si si-au impartit aurul in pungi la priveghi"
    details: []
