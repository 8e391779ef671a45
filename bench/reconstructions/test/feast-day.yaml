en:
  - kind: right
    text: "ok so the prior is sick of being number two and wants the top job, so he nicks the saw and cuts halfway thru the balcony supports so the old guy will plunge to his death. except the old guy retires that morning and goes congrats its you now. he kicks and screams but the others think thats just the traditional im-not-worthy act, nobody can hear what hes yelling over the choir, out he goes, splat"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "The prior finally gets promoted to abbot, which he's dreamed of forever. New abbots are supposed to put up a fight so the monks just laugh and shove him outside. But the carpenter had sawn the beams because he needed oak for the coffin, and the whole thing collapses."
    details: [wanted-office, named-successor, custom-to-resist]
  - kind: wrong
    text: "rat poison in the cheese!! the abbot told him he was forgiven for some old sin and they shared a snack, then he got dizzy, the monks took him to the door for some fresh air and he slipped on the bell grease"
    details: []
de:
  - kind: right
    text: "Der Prior wollte endlich Chef vom Kloster sein und hat nachts den Balkon präpariert, also die Träger angesägt, damit der Alte beim Segnen in den Tod stürzt. Blöd nur, dass der am nächsten Tag in Rente geht und ihm den Posten gibt. Er wehrt sich mit Händen und Füßen, aber die Brüder denken, das gehört zum Ritual, und tragen ihn raus. Eigene Falle."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist]
  - kind: partly
    text: "der prior hat am balkon rumgesaegt weil er den abt um die ecke bringen wollte. die moenche habens rausgekriegt und ihn zur strafe selber draufgestellt, sein geschrei hat wegen dem gelaeute keiner gehoert"
    details: [sawed-balcony, kill-abbot, drowned-out]
  - kind: wrong
    text: "Wir glauben, der Abt hat die Balken angesägt, weil er den Prior loswerden wollte. Er hat ihm gesagt, er darf nach zwanzig Jahren endlich mal an die frische Luft, und die Mönche haben ihm nichtsahnend die Tür aufgehalten."
    details: []
ru:
  - kind: right
    text: "Приор двадцать лет метил на место настоятеля и решил старика угробить: ночью подпилил опоры балкона. А дед возьми да и уйди на покой, и перстень ему передал. У них так заведено, что новенький должен отбрыкиваться, типа недостоин, вот братия и решила, что он скромничает. Он орал, что там всё рухнет, но за колоколом и хором не слышно было. Ну и улетел."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "короче его назначили новым аббатом, он об этом всю жизнь мечтал. монахи на радостях потащили его на балкон показать народу, а доски там гнилые, триста лет без ремонта, вот и грохнулся"
    details: [wanted-office, named-successor]
  - kind: wrong
    text: "Приор ничего не пилил, это плотник, ему надо было кому-то продать гроб. А приору сказали, что с него снят обет молчания, он от счастья напился и перепутал двери."
    details: []
ro:
  - kind: right
    text: "Priorul voia sa ajunga el staret si a taiat noaptea grinzile de sub balcon ca sa moara mosul. Numai ca mosul s-a retras si l-a pus pe el in loc. S-a zbatut ca nebunul dar ceilalti au crezut ca face pe modestul cum cere traditia, iar de clopot nu s-a auzit ce striga. L-au impins afara si a picat in propria capcana"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: partly
    text: "Noi zicem că priorul a umblat cu ferăstrăul la bârnele balconului, ca să-l omoare pe bătrân și să-i ia locul. Apoi abatele i-a spus că-l iubește ca pe un fiu, pe el l-a mustrat conștiința și a sărit singur."
    details: [sawed-balcony, kill-abbot, wanted-office]
  - kind: wrong
    text: "calugarii credeau ca e sfant si ca poate sa zboare, asa le-a zis abatele la slujba. l-au aruncat de pe stanca in fata pelerinilor ca sa vada toata lumea minunea si evident n-a zburat"
    details: []
