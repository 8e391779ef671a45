en:
  - kind: right
    text: "They felt bad for the old guy, he couldn't afford the boat, so every one of them snuck over and sprinkled a bit of their own in his dirt, no idea the rest were at it too. Shop man sees twelve shades and can tell whose stream each is from. Everyone thinks well mine was a present but he must have nicked theirs, and nobody pipes up cos that gets you strung up as well."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "the twelve got together and salted his patch with their own dust so they could sell the land to some sucker but the dealer could see from the tint which creeks it came out of so they let sam swing"
    details: [planted-gold, gold-colour]
  - kind: wrong
    text: "I believe the gold buyer planted the gold on Sam's plot, acting alone, to get the land. The miners felt no pity and had no wish to send him home. Sam kept silent for fear that his mule would be shot."
    details: []
de:
  - kind: right
    text: "Beim Leichenschmaus kommt raus: Jeder hat dem Alten heimlich was vom Eigenen in den Kies gekippt, ohne von den anderen zu ahnen, damit der arme Kerl sein Schiff zahlen kann. Vor Gericht dachte jeder, die übrigen elf hat er wirklich beklaut, und hielt die Klappe, sonst baumelt er selber. Aufgefallen war's dem Händler, der am Farbton sah, aus welchem Bach was stammt."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "die wollten dem opa was gutes tun damit er heim kann und haben zusammengelegt und es bei ihm verbuddelt und dann waren sie so besoffen dass sie es vergessen haben"
    details: [planted-gold, pity]
  - kind: wrong
    text: "Sam hat sein Gold den anderen auf die Claims gestreut. Aus Mitleid. Der Aufkäufer, farbenblind, hat falsch gewogen und alle zwölf bestohlen. Schwieg aus Angst vorm Strick."
    details: []
ru:
  - kind: right
    text: "каждый втихаря от остальных подсыпал деду своего песочка жалко же его на пароход не хватает а на суде каждый думал ну мое то подарок а вот у мужиков он реально спер и никто не признался потому что за подсыпку самого вздернут"
    details: [planted-gold, pity, each-alone, robbed-others, feared-rope]
  - kind: partly
    text: "Скупщик по оттенку установил, с чьих ручьёв металл. Каждый заседатель полагал, что пострадал не он, а одиннадцать товарищей. В действительности же золото натаскал на участок мул, на копытах."
    details: [gold-colour, robbed-others]
  - kind: wrong
    text: "да это барыга сэму голду подкинул чтоб участок отжать, а мужики заранее сговорились и домой его отпускать не хотели. по цвету там ниче не поймёшь. а молчал сам сэм, петли боялся"
    details: []
ro:
  - kind: right
    text: "Le era milă de moș, că n-avea de vapor, și fiecare, fără să știe de ceilalți, i-a presărat noaptea din al lui în pietriș. Negustorul a cunoscut după nuanță din ce pârâu e fiecare. La judecată, fiecare și-a zis că de la ăilalți a șterpelit pe bune, și n-a suflat o vorbă, să nu ajungă și el în ștreang."
    details: [planted-gold, pity, each-alone, gold-colour, robbed-others, feared-rope]
  - kind: partly
    text: "ei i au pus aurul acolo toti odata la misto sa rada de el si cand s a ingrosat gluma n au mai zis nimic ca dupa regula ii atarnau si pe ei"
    details: [planted-gold, feared-rope]
  - kind: wrong
    text: "Sam chiar a furat, însă de la cumpărător, ca să-i ajute pe cei doisprezece să plece acasă. El le-a pus aur pe parcele. Jurații s-au înțeles între ei și l-au condamnat din greșeală, după culoarea cizmelor."
    details: []
