# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "Karl plays dead to get over to West Berlin, his sis is a doctor and does the certificate. She puts typhus so no one dares look in the casket. He's lying low in his own apartment behind the wardrobe, health dept shows up to gas the place for lice, he thinks its the stasi and doesnt answer, and the poison kills him"
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "he faked dying so he could get smuggled to the west. she wrote cholera to stop the guards opening the coffin, but that meant it got cremated with him inside"
    details: [escape, contagious, coffin-shut]
  - kind: wrong
    text: "Karl wasn't hiding at home, he was in the coffin and got buried alive. the word was suicide. his sister had ratted on him"
    details: []
de:
  - kind: right
    text: "Er wollte rübermachen und hat dafür seinen Tod vorgetäuscht. Die Schwester schreibt Fleckfieber in den Totenschein. Er versteckt sich solange in seiner eigenen Bude, dann kommt das Gesundheitsamt, räuchert die Wohnung aus und er stirbt am Giftgas"
    details: [escape, sister, contagious, hid-at-home, fumigated]
  - kind: partly
    text: "den falschen totenschein hat seine schwester ausgestellt. karl hockte daheim hinterm schrank, kam nicht mehr raus und ist verhungert"
    details: [sister, hid-at-home]
  - kind: wrong
    text: "Die Nachbarin hat den Schein gefälscht, da stand Spion drauf, und die Stasi hat ihn an der Mauer erschossen"
    details: []
ru:
  - kind: right
    text: "Слово тиф. Сестра выписала липовую справку с таким диагнозом чтоб в гроб никто не полез, а Карл инсценировал смерть чтобы сбежать на Запад. Сидел у себя дома за шкафом. Пришла санэпидемстанция, он побоялся что заберут и не откликнулся, квартиру протравили газом и его вместе с ней"
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "написали чума или типа того, поэтому в квартире сделали дезинфекцию, а он там прятался и отравился газом. от кого прятался непонятно, от долгов наверно"
    details: [contagious, hid-at-home, fumigated]
  - kind: wrong
    text: "никуда он бежать не хотел. она написала донор, и его живого разобрали на органы в глазной клинике"
    details: []
ro:
  - kind: right
    text: "Si-a inscenat moartea ca sa fuga in Vest. Sora-sa a facut certificatul si a trecut tifos, sa nu deschida nimeni sicriul. El statea pitit la el in apartament, au venit aia de la dezinsectie, au bagat gaz si l-au omorat"
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated]
  - kind: partly
    text: "se ascundea acasă după dulap și când au strigat oamenii n-a scos un sunet, de frică să nu-l aresteze. ăia au zidit ușa și a murit de sete"
    details: [hid-at-home, kept-quiet]
  - kind: wrong
    text: "pe certificat scria incinerare si l-au ars de viu. apartamentul n-a fost gazat, doar sigilat"
    details: []
