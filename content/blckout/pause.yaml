cards:
  - id: pause-doctors-note
    colour: pause_me
    text:
      en: "Doctor's note: “Severely allergic to exactly this.” The handwriting looks a lot like yours."
      de: "Ärztliches Attest: „Schwere Allergie gegen genau das.“ Die Handschrift sieht deiner sehr ähnlich."
      ru: "Справка: «Острая аллергия именно на это». Почерк врача подозрительно похож на твой."
      ro: "Scutire medicală: „Alergie severă fix la asta.” Scrisul doctorului seamănă suspect cu al tău."
  - id: pause-sofa-embassy
    colour: pause_me
    text:
      en: "Diplomatic immunity: you represent the Republic of Sofa, and nobody wants an incident."
      de: "Diplomatische Immunität: Du vertrittst die Freie Republik Sofa, und niemand will einen Zwischenfall."
      ru: "У тебя дипломатическая неприкосновенность: ты представляешь Диванную Республику."
      ro: "Imunitate diplomatică: reprezinți Republica Canapea și nimeni nu vrea un incident la graniță."
  - id: pause-note-from-grandma
    colour: pause_me
    text:
      en: "A note from Grandma: “Leave the child alone. The child has barely eaten.”"
      de: "Entschuldigung von Oma: „Lasst das Kind in Ruhe. Das Kind hat ja kaum was gegessen.“"
      ru: "Записка от бабушки: «Отстаньте от ребёнка. Ребёнок с утра не кормлен»."
      ro: "Bilet de la bunica: „Lăsați copilul în pace, că n-a mâncat nimic de azi-dimineață.”"
  - id: pause-wrong-counter
    colour: pause_me
    text:
      en: "Dares are accepted at counter 4, in triplicate. Counter 4 has been at lunch since 1998."
      de: "Mutproben bitte in dreifacher Ausfertigung per Fax einreichen. Das Fax ist seit 1998 kaputt."
      ru: "Задания принимаются в четвёртом окне. В четвёртом окне обед с 1998 года."
      ro: "Provocările se depun la ghișeul 4, în dosar cu șină. Ghișeul 4 e în pauză de masă din 1998."
  - id: pause-courage-in-transit
    colour: pause_me
    text:
      en: "Tracking update: your courage could not be delivered and has been left with a neighbour."
      de: "Sendungsverfolgung: Dein Mut konnte nicht zugestellt werden und liegt beim Nachbarn."
      ru: "Извещение: твоя смелость покинула сортировочный центр и зачем-то едет во Владивосток."
      ro: "Mesaj de la curier: curajul tău ajunge mâine, între 9 și 17. Poate."
  - id: pause-mercury-said-no
    colour: pause_me
    text:
      en: "You'd love to, but Mercury is in retrograde, and you're going with it out of solidarity."
      de: "Du würdest ja gern, aber Merkur ist rückläufig, und du machst aus Solidarität auch einen Rückzieher."
      ru: "Ты бы с радостью, но Меркурий ретроградный, и ты из солидарности тоже даёшь заднюю."
      ro: "Ai vrea tu, dar Mercur e retrograd și, din solidaritate, dai și tu înapoi."
  - id: pause-stunt-double
    colour: pause_me
    text:
      en: "Your contract says your stunt double does this scene. Your stunt double is on a rail replacement bus."
      de: "Laut Vertrag übernimmt diese Szene dein Stuntdouble. Es sitzt noch im Schienenersatzverkehr."
      ru: "По контракту эту сцену играет твой дублёр. Дублёр едет, но в маршрутке и не в ту сторону."
      ro: "Prin contract, scena asta o face dublura ta. Dublura vine cu trenul și are 340 de minute întârziere."
  - id: pause-sleeping-cat
    colour: pause_me
    text:
      en: "A cat has fallen asleep on you. Nobody else can see it, but the law is the law."
      de: "Auf dir ist eine Katze eingeschlafen. Außer dir sieht sie niemand, aber Gesetz ist Gesetz."
      ru: "На тебе уснул кот. Больше его никто не видит, но закон есть закон."
      ro: "A adormit o pisică pe tine. N-o vede nimeni altcineva, dar legea e lege."
  - id: pause-dropped-dignity
    colour: pause_all
    text:
      en: "Nobody move! Someone has dropped their dignity, and it's very small."
      de: "Keiner bewegt sich! Jemand hat seine Würde verloren, und sie ist sehr klein."
      ru: "Никому не двигаться! Кто-то потерял совесть, а она очень маленькая."
      ro: "Nu mișcă nimeni! Cuiva i-a căzut demnitatea pe jos și e foarte mică."
  - id: pause-party-update
    colour: pause_all
    text:
      en: "The party is installing update 1 of 47. Please do not switch off your friends."
      de: "Die Party installiert Update 1 von 47. Bitte schaltet eure Freunde nicht aus."
      ru: "Вечеринка устанавливает обновление 1 из 47. Не выключайте друзей."
      ro: "Petrecerea instalează actualizarea 1 din 47. Vă rugăm să nu vă scoateți prietenii din priză."
  - id: pause-brain-cell-strike
    colour: pause_all
    text:
      en: "The group's last brain cell has joined a union and is taking its statutory break."
      de: "Die letzte Gehirnzelle der Runde ist jetzt in der Gewerkschaft und nimmt ihre gesetzliche Pause."
      ru: "Последняя извилина компании вступила в профсоюз и ушла на законный перерыв."
      ro: "Ultimul neuron al grupului s-a înscris în sindicat și își ia pauza legală."
  - id: pause-neighbour-minutes
    colour: pause_all
    text:
      en: "The neighbour listening through the wall needs a break: she can't write this fast."
      de: "Die Nachbarin, die an der Wand lauscht, braucht eine Pause: Sie kommt mit dem Lärmprotokoll nicht nach."
      ru: "Соседка за стенкой просит сделать перерыв: она не успевает записывать."
      ro: "Vecina de la doi, care ascultă prin perete, cere o pauză: nu mai apucă să noteze."
