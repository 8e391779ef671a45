id: cold-april
title:
  en: "A Night in April"
  de: "Eine Nacht im April"
  ru: "Апрельская ночь"
  ro: "O noapte de aprilie"
riddle:
  en: "Gaston was the most hated man in the village, and he never mended his ways. Because one night in April was cold, his best friends killed him. The village put up a statue in his honour."
  de: "Gaston war der meistgehasste Mann im Dorf, und er hat sich nie gebessert. Weil eine Nacht im April kalt war, töteten ihn seine besten Freunde. Das Dorf setzte ihm ein Denkmal."
  ru: "Гастона ненавидели больше всех в деревне, и он так и не исправился. Из-за того, что одна апрельская ночь выдалась холодной, его убили лучшие друзья. Деревня поставила ему памятник."
  ro: "Gaston era omul pe care satul îl ura cel mai tare și nu s-a îndreptat niciodată. Fiindcă o noapte de aprilie a fost rece, cei mai buni prieteni ai lui l-au ucis. Satul i-a ridicat o statuie."
scenes:
  - setting: street
    caption:
      en: "A French village, years later"
      de: "Ein französisches Dorf, Jahre später"
      ru: "Французская деревня, годы спустя"
      ro: "Un sat francez, după ani de zile"
    objects:
      - id: baker
        icon: human-male
        place: floor
        name:
          en: "Baker"
          de: "Bäcker"
          ru: "Пекарь"
          ro: "Brutarul"
      - id: statue
        icon: human-handsup
        place: floor
        size: large
        red: true
        name:
          en: "Statue"
          de: "Denkmal"
          ru: "Памятник"
          ro: "Statuie"
      - id: teacher
        icon: human-cane
        place: floor
        name:
          en: "Teacher"
          de: "Lehrerin"
          ru: "Учительница"
          ro: "Învățătoarea"
      - id: wine
        icon: bottle-wine
        place: table
        size: small
        name:
          en: "Wine"
          de: "Wein"
          ru: "Вино"
          ro: "Vin"
      - id: flag
        icon: flag-variant
        place: high
        name:
          en: "Flag"
          de: "Fahne"
          ru: "Флаг"
          ro: "Steag"
    text:
      en: "Flags, a band and free wine. The statue of Gaston the winegrower is unveiled, with the words 'He said nothing'. 'And we used to spit when he passed,' sighs the baker. Only the old teacher does not clap. She seems to be biting back a smile."
      de: "Fahnen, Blasmusik und Wein umsonst. Das Denkmal für den Winzer Gaston wird enthüllt, mit der Inschrift „Er hat nichts gesagt“. „Und wir haben ausgespuckt, wenn er vorbeiging“, seufzt der Bäcker. Nur die alte Lehrerin klatscht nicht. Sie scheint sich ein Lächeln zu verkneifen."
      ru: "Флаги, оркестр и даровое вино. Открывают памятник виноделу Гастону с надписью «Он ничего не сказал». «А мы-то плевали ему вслед», — вздыхает пекарь. Не хлопает только старая учительница. Кажется, она с трудом сдерживает улыбку."
      ro: "Steaguri, fanfară și vin pe gratis. Se dezvelește statuia podgoreanului Gaston, cu inscripția „N-a spus nimic”. „Și noi, care scuipam în urma lui...”, oftează brutarul. Doar bătrâna învățătoare nu aplaudă. Parcă abia își stăpânește un zâmbet."
    questions:
      - answer: yes
        text:
          en: "Did Gaston die during a war?"
          de: "Ist Gaston während eines Krieges gestorben?"
          ru: "Гастон погиб во время войны?"
          ro: "Gaston a murit în timpul unui război?"
      - answer: yes
        text:
          en: "Does the village have the wrong idea of him today?"
          de: "Hat das Dorf heute ein falsches Bild von ihm?"
          ru: "Сегодня деревня заблуждается на его счёт?"
          ro: "Satul are astăzi o părere greșită despre el?"
      - answer: yes
        text:
          en: "Does the teacher know what really happened?"
          de: "Weiß die Lehrerin, was wirklich geschah?"
          ru: "Учительница знает, как всё было на самом деле?"
          ro: "Învățătoarea știe ce s-a întâmplat de fapt?"
  - setting: cellar
    night: true
    caption:
      en: "Gaston's cellar, that April evening"
      de: "Gastons Keller, an jenem Aprilabend"
      ru: "Погреб Гастона, тот апрельский вечер"
      ro: "Pivnița lui Gaston, în acea seară de aprilie"
    objects:
      - id: barrel
        icon: cask
        place: floor
        size: large
        name:
          en: "Barrel"
          de: "Fass"
          ru: "Бочка"
          ro: "Butoi"
      - id: gaston
        icon: human-male
        place: floor
        name:
          en: "Gaston"
          de: "Gaston"
          ru: "Гастон"
          ro: "Gaston"
      - id: guest
        icon: account-tie-hat
        place: floor
        name:
          en: "Guest"
          de: "Gast"
          ru: "Гость"
          ro: "Oaspetele"
      - id: wine
        icon: bottle-wine
        place: table
        name:
          en: "Wine"
          de: "Wein"
          ru: "Вино"
          ro: "Vin"
      - id: paper
        icon: file-certificate
        place: table
        size: small
        red: true
        name:
          en: "Paper"
          de: "Schriftstück"
          ru: "Бумага"
          ro: "Hârtie"
      - id: thermometer
        icon: thermometer
        place: high
        name:
          en: "Thermometer"
          de: "Thermometer"
          ru: "Термометр"
          ro: "Termometru"
    text:
      en: "Gaston clinks glasses with a guest who has polished boots and a foreign accent. He points anxiously at the thermometer, then at the black cloth over the window, and pushes a case of his best wine across. The guest laughs and stamps a paper."
      de: "Gaston stößt mit einem Gast an, der blanke Stiefel trägt und mit fremdem Akzent spricht. Besorgt zeigt Gaston auf das Thermometer, dann auf das schwarze Tuch vor dem Fenster, und schiebt eine Kiste seines besten Weins hinüber. Der Gast lacht und stempelt ein Schriftstück."
      ru: "Гастон чокается с гостем, у которого начищенные сапоги и иностранный акцент. Хозяин с тревогой показывает на термометр, потом на чёрную ткань на окне и пододвигает ящик своего лучшего вина. Гость смеётся и ставит печать на какую-то бумагу."
      ro: "Gaston ciocnește cu un oaspete cu cizme lustruite și accent străin. Arată îngrijorat spre termometru, apoi spre pânza neagră de la fereastră, și îi împinge în față o ladă din cel mai bun vin al său. Oaspetele râde și pune ștampila pe o hârtie."
    questions:
      - answer: no
        text:
          en: "Was Gaston secretly spying on his guest?"
          de: "Hat Gaston seinen Gast heimlich ausspioniert?"
          ru: "Гастон тайком шпионил за своим гостем?"
          ro: "Gaston își spiona pe ascuns oaspetele?"
      - answer: yes
        text:
          en: "Was Gaston worried about his harvest?"
          de: "Hatte Gaston Angst um seine Ernte?"
          ru: "Гастон боялся за свой урожай?"
          ro: "Gaston se temea pentru recolta lui?"
      - answer: no
        text:
          en: "Was the guest setting a trap for him?"
          de: "Hat der Gast ihm eine Falle gestellt?"
          ru: "Гость готовил ему ловушку?"
          ro: "Oaspetele îi întindea o capcană?"
  - setting: forest
    night: true
    caption:
      en: "The next valley, 2 a.m."
      de: "Das Nachbartal, 2 Uhr nachts"
      ru: "Соседняя долина, два часа ночи"
      ro: "Valea vecină, ora 2 noaptea"
    objects:
      - id: teacher
        icon: human-female
        place: floor
        name:
          en: "Teacher"
          de: "Lehrerin"
          ru: "Учительница"
          ro: "Învățătoarea"
      - id: brushwood
        icon: branches
        place: floor
        name:
          en: "Brushwood"
          de: "Reisig"
          ru: "Хворост"
          ro: "Vreascuri"
      - id: mule
        icon: donkey
        place: floor
        name:
          en: "Mule"
          de: "Maultier"
          ru: "Мул"
          ro: "Catâr"
      - id: radio
        icon: radio
        place: table
        size: small
        red: true
        name:
          en: "Radio"
          de: "Radio"
          ru: "Радиоприёмник"
          ro: "Radio"
      - id: moon
        icon: moon-full
        place: high
        name:
          en: "Full moon"
          de: "Vollmond"
          ru: "Полная луна"
          ro: "Lună plină"
    text:
      en: "Under a clear full moon, the teacher and two men wait in a clearing with a radio, a mule and an empty cart. Three heaps of brushwood lie ready. A low hum swells beyond the ridge, lingers there and fades away. She is still holding the matches."
      de: "Bei klarem Vollmond warten die Lehrerin und zwei Männer auf einer Lichtung, mit einem Radio, einem Maultier und einem leeren Karren. Drei Reisighaufen liegen bereit. Hinter dem Bergrücken schwillt ein tiefes Brummen an, verweilt dort und verklingt. Die Lehrerin hält die Streichhölzer noch immer in der Hand."
      ru: "При ясной полной луне учительница и двое мужчин ждут на поляне. С ними радиоприёмник, мул и пустая телега. Наготове три кучи хвороста. За холмом нарастает низкий гул, задерживается там и стихает. Учительница так и стоит со спичками в руке."
      ro: "Sub luna plină, pe cer senin, învățătoarea și doi bărbați așteaptă într-o poiană, cu un radio, un catâr și o căruță goală. Trei grămezi de vreascuri stau pregătite. Dincolo de deal crește un huruit surd, zăbovește acolo și se stinge. Învățătoarea a rămas cu chibriturile în mână."
    questions:
      - answer: yes
        text:
          en: "Were they waiting for a delivery?"
          de: "Haben die drei auf eine Lieferung gewartet?"
          ru: "Эти трое ждали какой-то груз?"
          ro: "Cei trei așteptau o livrare?"
      - answer: yes
        text:
          en: "Did somebody mistake one place for another?"
          de: "Hat jemand zwei Orte verwechselt?"
          ru: "Кто-то перепутал одно место с другим?"
          ro: "A confundat cineva un loc cu altul?"
      - answer: no
        text:
          en: "Had the teacher planned to get Gaston into trouble?"
          de: "Hatte die Lehrerin geplant, Gaston hereinzureiten?"
          ru: "Учительница задумала подставить Гастона?"
          ro: "Învățătoarea plănuise să-l bage pe Gaston în bucluc?"
  - setting: field
    caption:
      en: "Gaston's vineyard, at dawn"
      de: "Gastons Weinberg, im Morgengrauen"
      ru: "Виноградник Гастона, рассвет"
      ro: "Via lui Gaston, în zori"
    objects:
      - id: vines
        icon: sprout
        place: floor
        name:
          en: "Vines"
          de: "Reben"
          ru: "Лозы"
          ro: "Viță-de-vie"
      - id: pots
        icon: pot-steam
        place: floor
        red: true
        name:
          en: "Iron pots"
          de: "Eisenkessel"
          ru: "Чугунные котлы"
          ro: "Ceaune de fontă"
      - id: gaston
        icon: human-male
        place: floor
        name:
          en: "Gaston"
          de: "Gaston"
          ru: "Гастон"
          ro: "Gaston"
      - id: car
        icon: car-side
        place: floor
        size: large
        name:
          en: "Black car"
          de: "Schwarzer Wagen"
          ru: "Чёрная машина"
          ro: "Mașină neagră"
      - id: crate
        icon: package-variant-closed
        place: table
        name:
          en: "Crate"
          de: "Kiste"
          ru: "Ящик"
          ro: "Ladă"
    text:
      en: "All over the valley the buds have turned black; only Gaston's best vines are green. Along them stand three iron pots, still warm. Sooty and bewildered, he is tugging a huge sheet of silk off the vines. Behind him lies a dented crate. A black car stops at the gate."
      de: "Im ganzen Tal sind die Knospen schwarz geworden, nur Gastons beste Reben sind grün. An ihnen entlang stehen drei Eisenkessel, noch warm. Verrußt und ratlos zerrt er ein riesiges Seidentuch von den Reben. Hinter ihm liegt eine verbeulte Kiste. Am Tor hält ein schwarzer Wagen."
      ru: "По всей долине почки почернели, зеленеют только лучшие лозы Гастона. Вдоль них стоят три чугунных котла, ещё тёплые. Весь в саже, он растерянно стаскивает с лоз огромное шёлковое полотнище. За его спиной лежит помятый ящик. У ворот останавливается чёрная машина."
      ro: "În toată valea mugurii s-au înnegrit; doar vița cea mai bună a lui Gaston a rămas verde. De-a lungul ei stau trei ceaune de fontă, încă calde. Plin de funingine și năucit, el trage de pe viță o pânză uriașă de mătase. În spatele lui zace o ladă turtită. La poartă oprește o mașină neagră."
    questions:
      - answer: yes
        text:
          en: "Did his friends believe that he had betrayed them?"
          de: "Glaubten seine Freunde, er habe sie verraten?"
          ru: "Друзья решили, что он их предал?"
          ro: "Prietenii lui au crezut că i-a trădat?"
      - answer: yes
        text:
          en: "Was Gaston executed?"
          de: "Wurde Gaston hingerichtet?"
          ru: "Гастона казнили?"
          ro: "Gaston a fost executat?"
      - answer: yes
        text:
          en: "Was Gaston ready to do anything to save his skin?"
          de: "War Gaston zu allem bereit, um seine Haut zu retten?"
          ru: "Гастон был готов на всё, лишь бы спасти свою шкуру?"
          ro: "Gaston era în stare de orice ca să-și scape pielea?"
hints:
  - object: radio
    text:
      en: "That evening it passed on a message from London: 'Three in a row, as usual.'"
      de: "Am Abend kam darüber eine Nachricht aus London: „Drei in einer Reihe, wie immer.“"
      ru: "В тот вечер по нему передали сообщение из Лондона: «Три в ряд, как обычно»."
      ro: "În seara aceea a transmis un mesaj de la Londra: „Trei în linie, ca de obicei.”"
  - object: mule
    text:
      en: "His name is Napoleon. He has worked for both sides and bitten both."
      de: "Es heißt Napoleon, hat schon für beide Seiten gearbeitet und beide gebissen."
      ru: "Его зовут Наполеон. Он успел поработать на обе стороны и обе покусал."
      ro: "Îl cheamă Napoleon. A muncit pentru ambele tabere și le-a mușcat pe amândouă."
  - object: paper
    text:
      en: "'By way of exception, our good friend may disregard the blackout tonight for the good of his vines. The Commandant.'"
      de: "„Unser guter Freund darf zum Wohl seiner Reben heute Nacht ausnahmsweise die Verdunkelung missachten. Der Kommandant.“"
      ru: "«В порядке исключения нашему доброму другу разрешается этой ночью не соблюдать светомаскировку ради блага его лоз. Комендант»."
      ro: "„În mod excepțional, bunul nostru prieten este scutit la noapte de camuflarea luminilor, spre binele viei sale. Comandantul.”"
  - object: crate
    text:
      en: "It says 'Keep dry' in English and smells of gun oil. It has sunk deep into the soil, and no tracks lead to it."
      de: "Darauf steht auf Englisch „Trocken lagern“, und sie riecht nach Waffenöl. Sie hat sich tief in die Erde gedrückt, und keine Spur führt zu ihr."
      ru: "На нём по-английски написано «Беречь от влаги», и пахнет он оружейным маслом. Он глубоко ушёл в землю, а следов к нему не ведёт."
      ro: "Pe ea scrie în engleză „A se feri de umezeală” și miroase a ulei de armă. S-a înfipt adânc în pământ și nicio urmă nu duce până la ea."
solution:
  en: "France, 1944. Gaston the winegrower was a true friend of the German occupiers. As a favour, they let him light fires against the frost despite the blackout. He lit three, in a row. But that was also the signal for a British plane bringing guns to the Resistance, who were waiting in the next valley, led by the teacher. The pilot saw Gaston's fires first and dropped his load there. Nobody had planned it. At dawn the Germans found the guns among the vines and concluded that their friend had fooled them for years. They questioned him for three days. He would gladly have betrayed everyone, but he did not know a single name. So they shot him, and the village took his silence for heroism. The teacher knew better, and never told."
  de: "Frankreich, 1944. Der Winzer Gaston war ein echter Freund der deutschen Besatzer. Aus Gefälligkeit erlaubten sie ihm, trotz Verdunkelung Feuer gegen den Frost zu machen. Er zündete drei an, in einer Reihe. Doch genau das war auch das Signal für ein britisches Flugzeug mit Waffen für die Résistance, die unter Führung der Lehrerin im Nachbartal wartete. Der Pilot sah Gastons Feuer zuerst und warf seine Ladung dort ab. Geplant hatte das niemand. Im Morgengrauen fanden die Deutschen die Waffen zwischen den Reben und glaubten, ihr Freund habe sie jahrelang zum Narren gehalten. Drei Tage lang verhörten sie ihn. Er hätte liebend gern alle verraten, kannte aber keinen einzigen Namen. Also erschossen sie ihn, und das Dorf hielt sein Schweigen für Heldenmut. Die Lehrerin wusste es besser und behielt es für sich."
  ru: "Франция, 1944 год. Винодел Гастон был искренним другом немецких оккупантов. По дружбе они разрешили ему, несмотря на светомаскировку, жечь костры от заморозков. Он зажёг три, в ряд. Но таким же был и сигнал для британского самолёта с оружием для Сопротивления: подпольщики во главе с учительницей ждали в соседней долине. Лётчик первыми увидел огни Гастона и сбросил груз там. Никто этого не планировал. На рассвете немцы нашли среди лоз оружие и решили, что друг годами водил их за нос. Его допрашивали три дня. Он с радостью выдал бы всех, но не знал ни одного имени. Его расстреляли, а деревня приняла его молчание за геройство. Учительница знала правду, но никому не сказала."
  ro: "Franța, 1944. Podgoreanul Gaston era prieten sincer cu ocupanții germani. Ca o favoare, ei l-au lăsat să facă focuri împotriva înghețului, deși luminile trebuiau camuflate. A aprins trei, în linie. Dar același era și semnalul pentru un avion britanic cu arme pentru Rezistență, ai cărei oameni așteptau în valea vecină, conduși de învățătoare. Pilotul a văzut întâi focurile lui Gaston și și-a parașutat încărcătura acolo. Nimeni nu plănuise asta. În zori, germanii au găsit armele în vie și au tras concluzia că prietenul lor îi păcălise ani de zile. L-au interogat trei zile. I-ar fi trădat bucuros pe toți, dar nu știa niciun nume. Așa că l-au împușcat, iar satul i-a luat tăcerea drept eroism. Învățătoarea știa adevărul, dar nu l-a spus nimănui."
details:
  - id: collaborator
    points: 2
    text:
      en: "Gaston's friends were the German occupiers."
      de: "Gastons Freunde waren die deutschen Besatzer."
      ru: "Друзьями Гастона были немецкие оккупанты."
      ro: "Prietenii lui Gaston erau ocupanții germani."
  - id: frost-fires
    points: 3
    text:
      en: "He lit fires to protect his vines from the frost."
      de: "Er machte Feuer, um seine Reben vor dem Frost zu schützen."
      ru: "Он зажёг костры, чтобы спасти лозы от заморозков."
      ro: "A aprins focuri ca să-și apere via de îngheț."
  - id: false-signal
    points: 5
    text:
      en: "A pilot mistook the fires for a signal."
      de: "Ein Pilot hielt die Feuer für ein Signal."
      ru: "Лётчик принял костры за сигнал."
      ro: "Un pilot a luat focurile drept semnal."
  - id: guns-dropped
    points: 3
    text:
      en: "Weapons for the Resistance were dropped on his vineyard."
      de: "Waffen für die Résistance wurden über seinem Weinberg abgeworfen."
      ru: "На его виноградник сбросили оружие для Сопротивления."
      ro: "În via lui au fost parașutate arme pentru Rezistență."
  - id: taken-for-rebel
    points: 2
    text:
      en: "He was killed because he was taken for a Resistance fighter."
      de: "Er wurde getötet, weil man ihn für einen Widerstandskämpfer hielt."
      ru: "Его убили, приняв за бойца Сопротивления."
      ro: "A fost ucis fiindcă a fost luat drept luptător din Rezistență."
  - id: knew-nothing
    points: 5
    text:
      en: "He betrayed nobody only because he knew no names."
      de: "Er verriet nur deshalb niemanden, weil er keine Namen kannte."
      ru: "Он никого не выдал лишь потому, что не знал имён."
      ro: "N-a trădat pe nimeni doar fiindcă nu știa niciun nume."
