en:
  - kind: right
    text: "He's the robber who shot her husband in 59 and buried the payroll near the cactus. Rosa dug up the cash, used it to pay for the motel and put room 7 exactly on top of the spot, with a huge pit underneath. He gets out of jail and comes for his money, and asking for 7 gives him away. At night he smashes through the floor and drops to his death."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: right
    text: "whole motel is a mousetrap, she stuck it right where the stash was. only the guy who made her a widow would want the crappy windowless room so thats how she knows its him. hes back to dig up what he stole, starts hacking at the concrete w a pickaxe and falls down the 20m hole she spent years digging. she just cements over it"
    details: [killed-husband, buried-loot, built-on-spot, room-choice, shaft, fell-through]
  - kind: partly
    text: "The guest murdered Rosa's husband in a hold-up and returned for the money he'd hidden in the ground. She knew him from his old suit. The room has no window, so she let gas in through the air conditioning and he died in his sleep."
    details: [killed-husband, buried-loot]
  - kind: wrong
    text: "Rosa's husband was the robber and the guest is a detective who finally tracked her down. He asked for a glass of water and she poisoned it, then buried him under the mound in the yard."
    details: []
de:
  - kind: right
    text: "Der Gast hat damals Rosas Mann erschossen und die Beute in der Wüste vergraben, jetzt will er sie holen. Rosa hat das Geld längst gefunden und davon das Motel genau auf die Stelle gebaut. Wer unbedingt die 7 will, muss der Täter sein. Darunter hat sie einen tiefen Schacht ausgehoben. Er hackt nachts den Boden auf und stürzt in den Tod."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: right
    text: "typ kommt ausm knast und will seine verbuddelte kohle vom ueberfall, bei dem er ihren gatten abgeknallt hat. tja steht jetzt ein motel drauf, hat sie extra da hingesetzt. mit seinem zimmerwunsch verraet er sich. er stemmt den estrich auf und faellt in das riesenloch das sie jahrelang drunter geschaufelt hat, tot"
    details: [killed-husband, buried-loot, built-on-spot, room-choice, shaft, fell-through]
  - kind: partly
    text: "Rosa hat unter Zimmer 7 eine tiefe Grube gegraben. Der Mann ist ihr Vater, der die Familie verlassen hat, und sucht dort nach Wasser. Er bricht den Fußboden auf, fällt rein und ist tot."
    details: [shaft, fell-through]
  - kind: wrong
    text: "Rosa hat ihren Mann selbst umgebracht und im Hof verscharrt. Der Gast wollte sie damit erpressen. Sie hat ihm eine Klapperschlange ins Bett gelegt und den Fernseher laut gestellt, damit keiner was hört."
    details: []
ru:
  - kind: right
    text: "Постоялец когда-то застрелил мужа Розы, инкассатора, и закопал добычу у кактуса, а теперь вернулся за ней. Роза деньги нашла и на них построила мотель ровно на том месте. Убийцу она вычислила по тому, что он потребовал седьмой номер. Под номером она вырыла глубокую шахту. Ночью он стал долбить пол, провалился и разбился."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: right
    text: "мужик откинулся и приехал выкапывать свой клад с ограбления, это из за него она вдова, он водителя и завалил. она спецом поставила гостиницу над тайником и ждала кто попросится в комнату без окон, тот и есть гад. он киркой пробил бетон а там ямища метров двадцать, она ее годами копала. улетел вниз и все"
    details: [killed-husband, buried-loot, built-on-spot, room-choice, shaft, fell-through]
  - kind: partly
    text: "Грабитель вернулся за деньгами, которые зарыл в пустыне, а Роза их давно откопала и потратила. Он всю ночь искал, ничего не нашёл и умер от инфаркта. А она утром залила его цементом."
    details: [buried-loot, spent-loot]
  - kind: wrong
    text: "гадалка сказала розе что за ней придет маньяк. он попросил номер и снотворное, она дала ему слишком большую дозу. в сумке для гольфа было ружье, а мужа ее он не убивал, тот погиб на войне"
    details: []
ro:
  - kind: right
    text: "Clientul e tâlharul care i-a împușcat soțul și s-a întors după prada îngropată. Rosa găsise banii și ridicase cu ei motelul exact pe locul ăla. Și-a dat seama că el e când a insistat pentru camera 7. Sub cameră săpase un puț adânc. Noaptea el a spart podeaua cu târnăcopul, a căzut și a murit."
    details: [killed-husband, buried-loot, built-on-spot, spent-loot, room-choice, shaft, fell-through]
  - kind: right
    text: "a iesit de la parnaie si a venit sa-si dezgroape lovelele din jaful in care l-a omorat pe barbatu-su. ea a trantit motelul fix peste ascunzatoare si a asteptat, cine cere camera fara geam ala e. omul da cu tarnacopul in dusumea si se duce in groapa de 20 de metri facuta de ea dedesubt. dimineata toarna ciment si gata"
    details: [killed-husband, buried-loot, built-on-spot, room-choice, shaft, fell-through]
  - kind: partly
    text: "Bărbatul i-a ucis soțul, iar ea l-a recunoscut după voce. Săpase o groapă adâncă sub camera 7, cu o trapă. Noaptea a apăsat pe un buton de lângă pat și trapa s-a deschis sub el."
    details: [killed-husband, shaft]
  - kind: wrong
    text: "e fiul ei dat spre adoptie acum 26 de ani si ea nu l-a recunoscut. i-a dat o camera fara fereastra si omul s-a sufocat de caldura, apoi l-a ingropat in curte de frica politiei"
    details: []
