id: feast-day
title:
  en: "The Feast Day"
  de: "Der Festtag"
  ru: "Престольный праздник"
  ro: "Ziua hramului"
riddle:
  en: "A man finally hears the words he has longed for these twenty years. Minutes later he is dead, with the eager help of thirty friends who wish him nothing but good. Had he heard those words one day sooner, he would have died old and happy."
  de: "Ein Mann hört endlich die Worte, nach denen er sich seit zwanzig Jahren sehnt. Minuten später ist er tot, und dreißig Freunde, die ihm nur Gutes wollen, haben eifrig mitgeholfen. Hätte er die Worte einen Tag früher gehört, wäre er glücklich alt geworden."
  ru: "Человек наконец слышит слова, о которых мечтал двадцать лет. Через несколько минут он мёртв, и этому усердно помогли тридцать друзей, желавших ему только добра. Услышь он эти слова днём раньше — счастливо дожил бы до старости."
  ro: "Un om aude în sfârșit vorbele la care visează de douăzeci de ani. În câteva minute e mort, cu ajutorul plin de zel a treizeci de prieteni care îi vor numai binele. Dacă le auzea cu o zi mai devreme, trăia fericit până la adânci bătrâneți."
scenes:
  - setting: hall
    caption:
      en: "The dining hall, a week before"
      de: "Der Speisesaal, eine Woche zuvor"
      ru: "Трапезная, неделей раньше"
      ro: "Sala de mese, cu o săptămână înainte"
    objects:
      - id: abbot
        icon: human-cane
        place: floor
        name:
          en: "Old abbot"
          de: "Alter Abt"
          ru: "Старый аббат"
          ro: "Bătrânul abate"
      - id: prior
        icon: human-male
        place: floor
        name:
          en: "Prior"
          de: "Prior"
          ru: "Приор"
          ro: "Priorul"
      - id: cheese
        icon: cheese
        place: table
        size: small
        name:
          en: "Cheese"
          de: "Käse"
          ru: "Сыр"
          ro: "Brânză"
      - id: ring
        icon: ring
        place: table
        size: small
        red: true
        name:
          en: "Abbot's ring"
          de: "Ring des Abts"
          ru: "Перстень аббата"
          ro: "Inelul abatelui"
      - id: painting
        icon: image-frame
        place: high
        size: large
        name:
          en: "Painting"
          de: "Gemälde"
          ru: "Картина"
          ro: "Tablou"
    text:
      en: "A clifftop monastery, 1340. The old abbot nods off over his cheese. The prior, his deputy of twenty years, cuts his bread for him and gazes at the ring that has slipped from the thin finger. Above them hangs a painting: smiling monks drag a howling man towards a little door."
      de: "Ein Kloster hoch auf einem Felsen, 1340. Der alte Abt nickt über seinem Käse ein. Der Prior, seit zwanzig Jahren sein Stellvertreter, schneidet ihm das Brot und betrachtet den Ring, der vom dürren Finger gerutscht ist. Über ihnen hängt ein Gemälde: Lächelnde Mönche schleifen einen schreienden Mann zu einer kleinen Tür."
      ru: "Монастырь над обрывом, 1340 год. Старый аббат клюёт носом над сыром. Приор, вот уже двадцать лет его правая рука, режет ему хлеб и не сводит глаз с перстня, соскользнувшего с худого пальца. Над ними картина: монахи с улыбкой волокут вопящего человека к маленькой дверце."
      ro: "O mănăstire pe buza unei prăpăstii, 1340. Bătrânul abate moțăie deasupra brânzei. Priorul, mâna lui dreaptă de douăzeci de ani, îi taie pâinea și nu-și ia ochii de la inelul alunecat de pe degetul uscățiv. Deasupra lor atârnă un tablou: niște călugări zâmbitori târăsc spre o ușiță un om care urlă."
    questions:
      - answer: yes
        text:
          en: "Is the prior the man who will die?"
          de: "Ist der Prior der Mann, der sterben wird?"
          ru: "Погибнет именно приор?"
          ro: "Priorul este cel care va muri?"
      - answer: no
        text:
          en: "Does the abbot want to be rid of the prior?"
          de: "Will der Abt den Prior loswerden?"
          ru: "Аббат хочет избавиться от приора?"
          ro: "Vrea abatele să scape de prior?"
      - answer: yes
        text:
          en: "Did the howling man in the painting survive that day?"
          de: "Hat der schreiende Mann auf dem Gemälde jenen Tag überlebt?"
          ru: "Вопящий человек с картины пережил тот день?"
          ro: "Omul care urlă în tablou a supraviețuit acelei zile?"
  - setting: workshop
    night: true
    caption:
      en: "The workshop, the night before"
      de: "Die Werkstatt, in der Nacht davor"
      ru: "Мастерская, ночь накануне"
      ro: "Atelierul, în noaptea dinainte"
    objects:
      - id: carpenter
        icon: human-male
        place: floor
        turn: 90
        name:
          en: "Carpenter"
          de: "Zimmermann"
          ru: "Плотник"
          ro: "Dulgherul"
      - id: coffin
        icon: coffin
        place: floor
        size: large
        name:
          en: "New coffin"
          de: "Neuer Sarg"
          ru: "Новый гроб"
          ro: "Sicriu nou"
      - id: poison
        icon: bottle-tonic-skull
        place: table
        size: small
        red: true
        name:
          en: "Rat poison"
          de: "Rattengift"
          ru: "Крысиный яд"
          ro: "Otravă de șobolani"
      - id: grease
        icon: pail
        place: table
        size: small
        name:
          en: "Bell grease"
          de: "Glockenfett"
          ru: "Смазка для колоколов"
          ro: "Unsoare de clopote"
      - id: saw
        icon: hand-saw
        place: high
        name:
          en: "Saw"
          de: "Säge"
          ru: "Пила"
          ro: "Ferăstrău"
    text:
      en: "The carpenter snores beside a new coffin. On his bench stand rat poison and a pail of grease for the bells. The saw still sways on its nail. A hooded figure in a finely woven habit slips out, with a coil of rope on his shoulder and sawdust on his sleeves."
      de: "Der Zimmermann schnarcht neben einem neuen Sarg. Auf seiner Werkbank stehen Rattengift und ein Eimer Fett für die Glocken. Die Säge pendelt noch an ihrem Nagel. Eine Gestalt mit Kapuze huscht hinaus, in einer Kutte aus feinem Tuch, ein Seil über der Schulter und Sägemehl an den Ärmeln."
      ru: "Плотник храпит возле нового гроба. На верстаке — крысиный яд и ведро смазки для колоколов. Пила ещё покачивается на гвозде. За дверь выскальзывает фигура в капюшоне: ряса из тонкого сукна, на плече моток верёвки, на рукавах опилки."
      ro: "Dulgherul sforăie lângă un sicriu nou. Pe tejghea are otravă de șobolani și o găleată cu unsoare pentru clopote. Ferăstrăul încă se leagănă în cui. O siluetă cu glugă se strecoară afară: poartă o rasă din postav fin, are o funie pe umăr și rumeguș pe mâneci."
    questions:
      - answer: no
        text:
          en: "Is anyone meant to be poisoned?"
          de: "Soll jemand vergiftet werden?"
          ru: "Кого-то из людей собираются отравить?"
          ro: "Plănuiește cineva să otrăvească un om?"
      - answer: no
        text:
          en: "Is the carpenter in on a plot?"
          de: "Ist der Zimmermann in ein Komplott eingeweiht?"
          ru: "Плотник участвует в заговоре?"
          ro: "Este dulgherul părtaș la un complot?"
      - answer: no
        text:
          en: "Has someone tampered with the bells?"
          de: "Hat jemand die Glocken manipuliert?"
          ru: "Кто-то нарочно повредил колокола?"
          ro: "A umblat cineva la clopote cu gând rău?"
  - setting: church
    caption:
      en: "The church, on the feast day"
      de: "Die Kirche, am Festtag"
      ru: "Церковь, день праздника"
      ro: "Biserica, în ziua hramului"
    objects:
      - id: abbot
        icon: human-cane
        place: floor
        name:
          en: "Old abbot"
          de: "Alter Abt"
          ru: "Старый аббат"
          ro: "Bătrânul abate"
      - id: prior
        icon: human-male
        place: floor
        name:
          en: "Prior"
          de: "Prior"
          ru: "Приор"
          ro: "Priorul"
      - id: monks
        icon: account-group
        place: floor
        size: large
        name:
          en: "Monks"
          de: "Mönche"
          ru: "Монахи"
          ro: "Călugării"
      - id: door
        icon: door
        place: floor
        red: true
        name:
          en: "Little door"
          de: "Kleine Tür"
          ru: "Дверца"
          ro: "Ușița"
      - id: ring
        icon: ring
        place: table
        size: small
        name:
          en: "Abbot's ring"
          de: "Ring des Abts"
          ru: "Перстень аббата"
          ro: "Inelul abatelui"
      - id: bell
        icon: bell
        place: high
        name:
          en: "Great bell"
          de: "Große Glocke"
          ru: "Большой колокол"
          ro: "Clopotul mare"
    text:
      en: "The abbot has just spoken, and looks ten years younger. His ring lies on the altar. Every head turns to the prior, who stares, chalk white, at a little door that is opened once a year. Two big monks grin and roll up their sleeves. The prior opens his mouth. The choir draws breath; the great bell swings."
      de: "Der Abt hat gerade gesprochen und wirkt zehn Jahre jünger. Sein Ring liegt auf dem Altar. Alle drehen sich zum Prior um. Der starrt kreidebleich auf eine kleine Tür, die nur einmal im Jahr geöffnet wird. Zwei kräftige Mönche krempeln grinsend die Ärmel hoch. Der Prior macht den Mund auf. Der Chor holt Luft, die große Glocke schwingt aus."
      ru: "Аббат только что закончил речь и словно помолодел на десять лет. Его перстень лежит на алтаре. Все оборачиваются к приору, а тот, белый как мел, смотрит на дверцу, которую отпирают раз в году. Два дюжих монаха с ухмылкой засучивают рукава. Приор открывает рот. Хор набирает воздуха, большой колокол уже качнулся."
      ro: "Abatele tocmai a vorbit și pare cu zece ani mai tânăr. Inelul lui stă pe altar. Toți se întorc spre prior, care, alb ca varul, se holbează la o ușiță descuiată doar o dată pe an. Doi călugări voinici își suflecă mânecile, cu gura până la urechi. Priorul dă să spună ceva. Corul trage aer în piept, clopotul mare își ia avânt."
    questions:
      - answer: yes
        text:
          en: "Is the prior being offered something he has always wanted?"
          de: "Wird dem Prior etwas angeboten, das er immer wollte?"
          ru: "Приору предлагают то, чего он всегда хотел?"
          ro: "I se oferă priorului ceva ce și-a dorit dintotdeauna?"
      - answer: yes
        text:
          en: "Do the monks expect him to put up a fight?"
          de: "Rechnen die Mönche damit, dass er sich wehrt?"
          ru: "Монахи ждут, что он станет отбиваться?"
          ro: "Se așteaptă călugării ca el să se împotrivească?"
      - answer: yes
        text:
          en: "Did the prior expect someone else to die today?"
          de: "Hatte der Prior heute mit dem Tod eines anderen gerechnet?"
          ru: "Приор ожидал, что сегодня умрёт кто-то другой?"
          ro: "Se aștepta priorul ca azi să moară altcineva?"
  - setting: mountain
    caption:
      en: "Below the cliff, minutes later"
      de: "Am Fuß des Felsens, Minuten später"
      ru: "Под обрывом, через несколько минут"
      ro: "În prăpastie, după câteva minute"
    objects:
      - id: pilgrims
        icon: account-group
        place: floor
        size: large
        name:
          en: "Pilgrims"
          de: "Pilger"
          ru: "Паломники"
          ro: "Pelerini"
      - id: railing
        icon: fence
        place: floor
        name:
          en: "Carved railing"
          de: "Geländer"
          ru: "Резные перила"
          ro: "Balustradă"
      - id: prior
        icon: human-male
        place: floor
        red: true
        turn: 90
        name:
          en: "Dead monk"
          de: "Toter Mönch"
          ru: "Мёртвый монах"
          ro: "Călugăr mort"
      - id: door
        icon: door-open
        place: high
        size: small
        name:
          en: "Little door"
          de: "Kleine Tür"
          ru: "Дверца"
          ro: "Ușița"
      - id: bird
        icon: bird
        place: high
        size: small
        name:
          en: "Raven"
          de: "Rabe"
          ru: "Ворон"
          ro: "Corb"
    text:
      en: "Pilgrims who knelt for a blessing scramble to their feet. A monk lies among planks and a carved railing, with a ring jammed on his finger. The ends of two beams are half splintered, half smooth. High above, horrified faces crowd a little door that opens onto thin air."
      de: "Pilger, die eben noch für den Segen knieten, springen auf. Zwischen Brettern und einem geschnitzten Geländer liegt ein Mönch, dem man einen Ring auf den Finger gezwängt hat. Die Enden zweier Balken sind halb gesplittert, halb glatt. Hoch oben drängen sich entsetzte Gesichter in einer kleinen Tür, die ins Leere führt."
      ru: "Паломники, ждавшие благословения, вскакивают с колен. Среди досок и резных перил лежит монах, на палец ему силой надет перстень. Концы двух балок наполовину в щепках, наполовину гладкие. Высоко вверху перепуганные лица теснятся в дверце, за которой — пустота."
      ro: "Pelerinii îngenuncheați pentru binecuvântare sar în picioare. Printre scânduri, lângă o balustradă sculptată, zace un călugăr cu un inel îndesat pe deget. Capetele a două grinzi sunt pe jumătate așchiate, pe jumătate netede. Sus de tot, chipuri îngrozite se înghesuie într-o ușiță care dă în gol."
    questions:
      - answer: no
        text:
          en: "Did the monks expect a miracle to save him?"
          de: "Glaubten die Mönche, ein Wunder werde ihn retten?"
          ru: "Монахи рассчитывали, что его спасёт чудо?"
          ro: "Se așteptau călugării să-l salveze o minune?"
      - answer: yes
        text:
          en: "Was he trying to tell them the truth at the end?"
          de: "Wollte er ihnen am Ende die Wahrheit sagen?"
          ru: "Перед смертью он пытался сказать им правду?"
          ro: "A încercat el, la sfârșit, să le spună adevărul?"
      - answer: no
        text:
          en: "Had the old abbot found out his secret?"
          de: "War der alte Abt hinter sein Geheimnis gekommen?"
          ru: "Старый аббат заранее узнал его тайну?"
          ro: "Îi aflase bătrânul abate secretul?"
hints:
  - object: bell
    text:
      en: "When it rings and thirty men sing, you can see that someone is shouting, but you cannot make out a word."
      de: "Wenn sie läutet und dreißig Männer singen, sieht man zwar, dass jemand schreit, aber man versteht kein Wort."
      ru: "Когда он звонит, а тридцать человек поют, видно, что кто-то кричит, но не разобрать ни слова."
      ro: "Când bate el și cântă treizeci de bărbați, vezi că cineva strigă, dar nu înțelegi o vorbă."
  - object: painting
    text:
      en: "The howling man is the old abbot in his youth, on the proudest day of his life. Every abbot before him howled too. The inscription reads: \"Blessed are the humble.\""
      de: "Der Schreiende ist der alte Abt in jüngeren Jahren, am stolzesten Tag seines Lebens. Auch jeder Abt vor ihm hat so geschrien. Darunter steht: „Selig sind die Demütigen.“"
      ru: "Вопящий человек — это старый аббат в молодости, в лучший день своей жизни. Так же вопили и все аббаты до него. Внизу надпись: «Блаженны смиренные»."
      ro: "Cel care urlă e bătrânul abate în tinerețe, în cea mai frumoasă zi a vieții lui. La fel au urlat toți abații dinaintea lui. Dedesubt scrie: „Fericiți cei smeriți.”"
  - object: cheese
    text:
      en: "It has kept a vow of silence for three years, but everyone knows when it is in the room."
      de: "Er hält seit drei Jahren sein Schweigegelübde, und doch merkt jeder, wenn er im Raum ist."
      ru: "Он три года хранит обет молчания, но его присутствие замечают все."
      ro: "Ține legământul tăcerii de trei ani, dar toată lumea știe când e în încăpere."
  - object: saw
    text:
      en: "It was borrowed tonight by a man tired of waiting. In its teeth is weathered oak, from a place where only one person in the monastery may stand."
      de: "Heute Nacht hat sie sich ein Mann geliehen, der das Warten satthat. In ihren Zähnen steckt verwitterte Eiche, von einem Ort, den im Kloster nur ein Einziger betreten darf."
      ru: "Этой ночью её брал человек, которому надоело ждать. В зубьях застрял потемневший от дождей дуб — оттуда, где позволено стоять лишь одному человеку в монастыре."
      ro: "L-a împrumutat în noaptea asta un om sătul de așteptare. Are între dinți stejar bătut de ploi, dintr-un loc unde un singur om din mănăstire are voie să stea."
solution:
  en: "The prior was tired of waiting to become abbot. One night, alone, he sawed into the beams of the balcony over the cliff, where only the abbot may stand, once a year, to bless the pilgrims. That was his whole plan. But on the feast day the weary old abbot, who was fond of him and suspected nothing, stepped down and named him his successor. By custom a new abbot must show humility: he howls that he is unworthy and struggles, and the brothers carry him to the balcony by force, as they once carried the old one. The prior fought for his life. He even shouted a confession, but the bell and the choir drowned it. The monks, who knew of no danger, had never seen such humility. They pushed him through the door, and the balcony fell with him."
  de: "Der Prior hatte es satt, auf das Amt des Abts zu warten. Nachts sägte er heimlich die Balken des Balkons über dem Abgrund an. Dort darf nur der Abt stehen, einmal im Jahr, um die Pilger zu segnen. Doch am Festtag trat der müde alte Abt, der ihn mochte und nichts ahnte, zurück und ernannte ihn zum Nachfolger. Nach altem Brauch muss ein neuer Abt Demut zeigen: Er schreit, er sei unwürdig, er wehrt sich, und die Mönche tragen ihn mit Gewalt auf den Balkon, wie einst seinen Vorgänger. Der Prior kämpfte um sein Leben. Er brüllte sogar ein Geständnis, aber Glocke und Chor übertönten es. So viel Demut hatten die ahnungslosen Mönche noch nie gesehen. Sie schoben ihn durch die Tür, und der Balkon stürzte mit ihm in die Tiefe."
  ru: "Приору надоело ждать, когда он станет аббатом. Ночью он тайком подпилил балки балкона над обрывом: выходить туда можно только аббату, раз в году, чтобы благословить паломников. Но в день праздника усталый старик, который любил приора и ничего не подозревал, ушёл на покой и назвал его преемником. По обычаю новый аббат должен показать смирение: он вопит, что недостоин, и отбивается, а монахи силой несут его на балкон, как несли когда-то и прежнего. Приор боролся за жизнь. Он даже выкрикнул признание, но колокол и хор всё заглушили. Такого смирения ни о чём не знавшие монахи ещё не видели. Они вытолкнули его в дверцу, и балкон рухнул вместе с ним."
  ro: "Priorul se săturase să aștepte să ajungă abate. Într-o noapte a tăiat pe ascuns, până la jumătate, grinzile balconului de deasupra prăpastiei. Acolo iese doar abatele, o dată pe an, ca să binecuvânteze pelerinii. Dar de hram, bătrânul obosit, care ținea la el și nu bănuia nimic, s-a retras și l-a numit urmaș. După datină, noul abate trebuie să arate smerenie: urlă că nu e vrednic și se zbate, iar călugării îl duc cu forța pe balcon, cum îl duseseră cândva și pe cel vechi. Priorul s-a luptat pentru viața lui. Și-a strigat chiar și fapta, dar clopotul și corul l-au acoperit. Călugării, care nu știau de nicio primejdie, nu mai văzuseră atâta smerenie. L-au împins pe ușiță, iar balconul s-a prăbușit cu el."
details:
  - id: sawed-balcony
    points: 5
    text:
      en: "The dead man had himself sawn into the beams of the balcony."
      de: "Der Tote hatte die Balken des Balkons selbst angesägt."
      ru: "Погибший сам подпилил балки балкона."
      ro: "Mortul tăiase chiar el grinzile balconului."
  - id: kill-abbot
    points: 3
    text:
      en: "He meant to kill the old abbot."
      de: "Er wollte den alten Abt umbringen."
      ru: "Он хотел убить старого аббата."
      ro: "Voia să-l omoare pe bătrânul abate."
  - id: wanted-office
    points: 2
    text:
      en: "He wanted to become abbot himself."
      de: "Er wollte selbst Abt werden."
      ru: "Он хотел сам стать аббатом."
      ro: "Voia să ajungă el abate."
  - id: named-successor
    points: 3
    text:
      en: "The abbot stepped down and made him the new abbot."
      de: "Der Abt trat zurück und machte ihn zum neuen Abt."
      ru: "Аббат ушёл на покой и назначил его новым аббатом."
      ro: "Abatele s-a retras și l-a numit pe el noul abate."
  - id: custom-to-resist
    points: 5
    text:
      en: "The monks took his struggle for the custom: a new abbot must resist."
      de: "Die Mönche hielten seine Gegenwehr für den Brauch: Ein neuer Abt muss sich sträuben."
      ru: "Монахи решили, что он отбивается по обычаю: новый аббат должен сопротивляться."
      ro: "Călugării au crezut că se zbate după datină: noul abate trebuie să se împotrivească."
  - id: drowned-out
    points: 2
    text:
      en: "The bell and the singing drowned out his warning."
      de: "Glocke und Gesang übertönten seine Warnung."
      ru: "Колокол и пение заглушили его предупреждение."
      ro: "Clopotul și cântarea i-au acoperit avertismentul."
