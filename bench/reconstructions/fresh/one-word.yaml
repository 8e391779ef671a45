en:
  - kind: right
    text: "He wants out, over to the other side of the wall, so he plays dead and sis does the paperwork. She puts some plague type thing so no one peeks in the box. Meanwhile he's behind the cupboard at his own place. Council sends the bug guys round, they shout, he thinks Stasi and doesn't make a peep, they tape it up and pump it full of poison. Oof."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "his sister signed him off as dead so he could get to the west and she wrote cholera so the guards wouldnt lift the lid but he was inside and because of the cholera they cremated it"
    details: [escape, sister, contagious, coffin-shut]
  - kind: wrong
    text: "Neighbour forged the certificate. Word was \"heart\". Sister hid in the flat, she was the one escaping. Karl lay in the coffin, shouted his head off, got buried anyway. The men in the van only gassed the canary."
    details: []
de:
  - kind: right
    text: "der wollte rübermachen und hat sich dafür tot stellen lassen den wisch hat sein schwesterherz ausgefüllt mit irgendeiner seuche drauf damit keiner in die kiste guckt und er hockt solange daheim hinterm schrank und dann kommen die kammerjäger er denkt stasi und macht keinen mucks und die nebeln alles ein und er geht dabei drauf"
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "Auf dem Schein stand Fleckfieber. Das Amt ließ daraufhin die Räume mit Blausäure entwesen, woran der dort verborgene Karl verstarb; er schlief wohl gerade. Ausgestellt hatte das Papier seine Geliebte, der Lebensversicherung wegen."
    details: [contagious, hid-at-home, fumigated]
  - kind: wrong
    text: "also ich sag die schwester wollte in den westen und karl sollte bleiben, und das wort war unfall, nix ansteckendes, und er hat sich bei der nachbarin versteckt und als die männer riefen hat er brav geantwortet und die ham ihn erschossen"
    details: []
ru:
  - kind: right
    text: "Умер он от отравы, которой санэпидемка обработала квартиру. Его звали, а он не пикнул: думал, пришли брать. Сидел он у себя же за шкафом. Травить приехали потому, что сестрёнка вписала ему в липовую справку какую-то заразу, чтоб в ящик никто не сунулся. А всё затем, чтобы числиться покойником и удрать за стену."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "чел типа фейково умер чтоб свалить в фрг, сеструха бумажку нарисовала, а он у себя на хате ныкался. написала она инфаркт, хату отдали другим, шкаф заколотили и он там с голоду всё"
    details: [escape, sister, hid-at-home]
  - kind: wrong
    text: "справку выписала соседка а не сестра там стояло самоубийство чтобы гроб как раз открыли и проверили карл прятался в фургоне и никуда бежать не хотел а газ в квартире просто отключили за неуплату"
    details: []
ro:
  - kind: right
    text: "Voia dincolo de zid, deci a făcut pe mortul. Soră-sa i-a scris hârtia. A trecut o molimă, să nu umble nimeni la capac. El, pitit acasă după șifonier. Vin ăia cu deratizarea, strigă. El tace, crede că-i Securitatea. Dau cu otravă. Moare."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "doctorita aia cred ca era iubita lui a scris ciuma sau asa ceva ca sa nu se uite nimeni in cosciug numai ca el era inauntru viu si de frica bolii l au ingropat mai repede si a ramas fara aer"
    details: [contagious, coffin-shut]
  - kind: wrong
    text: "În opinia mea, Karl a falsificat certificatul surorii sale, pentru ca ea să fugă în Vest. Cuvântul era „accident”. El s-a ascuns în pivnița cea nouă, care s-a surpat; locuința n-a fost dezinfectată niciodată."
    details: []
