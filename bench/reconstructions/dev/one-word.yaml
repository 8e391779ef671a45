en:
  - kind: right
    text: "Karl's only pretending to be dead so he can get through a tunnel to West Berlin. His sister's a doctor and put typhus on the certificate so no one would look inside the coffin. Meanwhile he's behind the wardrobe in his apartment. Because of the typhus the city sends guys to gas the place for lice, he thinks it's the Stasi and doesn't answer, and he's poisoned."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: right
    text: "sis forged the paperwork, cause of death plague or smth super catching, fake funeral so he could defect. but he never left home he was lying low there till sunday. exterminators knock, he doesnt make a peep cos hes scared of getting arrested, they tape up the windows and pump it full of poison. rip karl for real this time"
    details: [escape, sister, contagious, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "His sister signed a fake certificate saying cholera so the guards wouldn't dare open the coffin. The plan was to smuggle him to the West inside it. But because of the infection they buried it straight away and he ran out of air."
    details: [escape, sister, contagious, coffin-shut]
  - kind: wrong
    text: "The neighbour wrote the certificate and put 'suicide' on it. The secret police didn't believe it, so the two men from the grey van tracked Karl down at the cemetery and shot him by the Wall."
    details: []
de:
  - kind: right
    text: "Karl wollte rübermachen und hat dafür seinen Tod vorgetäuscht. Seine Schwester hat als Ärztin Fleckfieber auf den Schein geschrieben, damit keiner in den Sarg guckt. Er saß solange daheim hinterm Schrank. Dann kam das Gesundheitsamt zum Ausräuchern, er hielt die Männer für die Stasi und gab keinen Mucks von sich. Am Gas ist er gestorben."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: right
    text: "beerdigung war fake, er wollte durchn tunnel in den westen. attest kam von der schwester, todesursache irgendne seuche, pest oder so. deshalb ruecken die kammerjaeger an und vergasen die bude, nur hockt er da noch drin in seinem versteck. die rufen zweimal, er traut sich nicht zu antworten weil er sonst auffliegt, und erstickt"
    details: [escape, sister, contagious, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "Die Schwester hat den Totenschein gefälscht, damit Karl aus der DDR fliehen kann. Er hat sich in seiner Wohnung hinter dem Schrank versteckt. Sie schrieb „alleinstehend“, darum wurde die Wohnung versiegelt, er kam nicht mehr raus und ist verdurstet."
    details: [escape, sister, hid-at-home]
  - kind: wrong
    text: "auf dem schein stand einaescherung. karl war nur betaeubt und lag im sarg, die nachbarin hat ihn aus rache nicht geweckt und dann wurde er lebendig verbrannt"
    details: []
ru:
  - kind: right
    text: "Карл инсценировал смерть, чтобы уйти по подкопу в Западный Берлин. Сестра-врач написала в свидетельстве «тиф», чтобы никто не полез в гроб. Сам он отсиживался дома за шкафом. Из-за диагноза приехала санэпидстанция, он принял их за Штази и не отозвался. Квартиру обработали газом, и он отравился."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: right
    text: "похороны липовые, чувак хотел свалить за стену. справку состряпала сестренка, указала какую то заразу типа чумы. а он все это время прятался у себя в хате. пришли дезинфекторы, покричали есть кто, он сидит как мышь боится что заметут. ну они окна заклеили и потравили его вместе со вшами"
    details: [escape, sister, contagious, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "Сестра выписала фальшивое свидетельство, чтобы Карла не забрали в армию, и написала там «холера». Он прятался в своей квартире, но дом закрыли на карантин, еду носить стало нельзя, и он умер от голода."
    details: [sister, contagious, hid-at-home]
  - kind: wrong
    text: "там было слово донор. карл лежал в глазной клинике под наркозом и его разобрали на органы, а соседка все видела и поэтому унесла кенара. никуда бежать он не собирался"
    details: []
ro:
  - kind: right
    text: "Karl și-a înscenat moartea ca să fugă în Vest printr-un tunel. Sora lui, doctoriță, a trecut tifos pe certificat ca să nu umble nimeni la sicriu. El stătea ascuns acasă, după dulap. Au venit cei de la dezinfecție, el a crezut că e poliția secretă și a tăcut, iar ei au dat cu gaz în apartament și l-au omorât."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: right
    text: "inmormantare de forma, tipul voia sa treaca zidul dincolo. actul l-a falsificat sor-sa si a scris o boala molipsitoare, ciuma sau asa ceva. de aia a trimis primaria deratizarea, numai ca el era pitit chiar in casa lui. au strigat, n-a scos un sunet de frica sa nu-l salte, au lipit geamurile si a murit intoxicat"
    details: [escape, sister, contagious, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "Sora i-a făcut un certificat fals pe care a scris holeră, ca grănicerii să nu deschidă sicriul. Karl era înăuntru și așa voia să ajungă în Berlinul de Vest. Dar morții contagioși se ard, așa că l-au dus la crematoriu."
    details: [escape, sister, contagious, coffin-shut]
  - kind: wrong
    text: "vecina l-a turnat la securitate ca e spion si cei doi din duba gri l-au arestat si l-au impuscat. cuvantul era infarct, l-a scris o functionara ca sa nu-i strice reputatia"
    details: []
