en:
  - kind: right
    text: "Karl's playing dead so he can get over to West Berlin. His sis did the paperwork and put cholera or something catching so no one would look in the box. Meanwhile he's holed up behind the wardrobe at home. Health dept turns up to gas the place for germs, he thinks it's the Stasi and doesn't answer, and the fumes finish him off."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "his sister faked the certificate so he could be smuggled under the wall to the west in the coffin. she wrote cremation bc then theres no body to check, but they actually burned it with him inside. yikes"
    details: [escape, sister]
  - kind: wrong
    text: "The word was suicide. That made the secret police suspicious, the nosy neighbour told them everything, and two agents from the grey van shot him in the street. The sister wasn't crying because she was in on it with them."
    details: []
de:
  - kind: right
    text: "Karl wollte rübermachen, also hat seine Schwester ihn für tot erklärt, Ursache Fleckfieber, damit sich keiner traut in den Sarg zu gucken. Er hockte solange daheim hinterm Schrank. Dummerweise schickt das Amt bei so ner Seuche die Kammerjäger, die haben alles abgeklebt und Blausäure reingelassen. Das wars dann."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated]
  - kind: partly
    text: "auf dem schein stand pest oder sowas ansteckendes. er hatte schulden und hat sich in seiner bude verkrochen, dann wurde die wohnung mit gift ausgeräuchert und er ist dabei draufgegangen. hat wohl gepennt und die typen nicht gehört"
    details: [contagious, hid-at-home, fumigated]
  - kind: wrong
    text: "Die Nachbarin hat den Totenschein getippt, sie war heimlich in ihn verliebt. Sie schrieb Herzinfarkt, er bekam ein Schlafmittel und wurde dann versehentlich lebendig begraben. Die Männer im Kastenwagen sollten ihn ausbuddeln und kamen zu spät."
    details: []
ru:
  - kind: right
    text: "карл хотел удрать за стену и прикинулся покойником. справку состряпала сестра, вписала тиф, чтоб в гроб никто не сунулся. сам он отсиживался у себя дома за шкафом. приехала санэпидемстанция травить вшей, покричали, а он решил что это штази и не пикнул. ну и потравили его газом вместе со вшами"
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "Сестра у него врач, она и выписала липовое свидетельство. Диагноз — оспа, специально, чтобы крышку побоялись открывать. Зачем всё это, не поняли, может, ради страховки. А он лежал внутри, его закопали поглубже, и воздух кончился."
    details: [sister, contagious, coffin-shut]
  - kind: wrong
    text: "Никуда он бежать не собирался, он был шпион. В бумаге стояло слово «донор», поэтому двое из фургона увезли его в глазную клинику на органы. Сестра узнала только на похоронах."
    details: []
ro:
  - kind: right
    text: "Și-a înscenat moartea ca să fugă dincolo, în Vest. Soră-sa i-a făcut actul și a trecut tifos, să nu ridice nimeni capacul sicriului. El stătea pitit în apartamentul lui. Au venit ăia de la Sanepid cu dezinfecția, au strigat, el a crezut că-i Securitatea și a tăcut chitic, iar ei au dat drumul la gaz și l-au omorât."
    details: [escape, sister, contagious, coffin-shut, hid-at-home, fumigated, kept-quiet]
  - kind: partly
    text: "se dadea mort ca sa treaca zidul prin tunel si pana atunci sedea ascuns acasa dupa dulap. cand au strigat cei doi n-a raspuns de frica sa nu-l aresteze. pe act scria necasatorit, asa ca statul a luat casa si a zidit usa, a murit de sete acolo"
    details: [escape, hid-at-home, kept-quiet]
  - kind: wrong
    text: "Sora a greșit la mașina de scris și în loc de decedat a ieșit dezertat. Grănicerii l-au căutat peste tot și l-au împușcat în cimitir, când venise să-și vadă propria înmormântare."
    details: []
