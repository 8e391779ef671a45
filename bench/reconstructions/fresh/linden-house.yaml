en:
  - kind: right
    text: "the mop lady was nicking grannys morphine and filling it back up from the tap so it did nothing so the doc kept going higher and higher then the handyman fixes the cabinet and she cant get in any more so granny gets the real stuff at that crazy amount and its way too much for her and the mop lady worked it out and kept her trap shut"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "The domestic was helping herself to Hilda's medication. Once the cabinet was secured she could no longer reach it, and, in the throes of withdrawal, she smothered the old lady with a pillow."
    details: [cleaner-stole, new-lock]
  - kind: wrong
    text: "Nurse stole the drops. Doctor kept LOWERING the dose. Cleaner warned everyone, nobody listened. Caretaker sealed the flue so the fumes came up the radiator pipe. No overdose, just gas."
    details: []
de:
  - kind: right
    text: "Am Ende kriegt die Omi zum ersten Mal das echte Zeug, und die Menge haut sie um, tot. Die Menge war so hoch, weil der Doc immer mehr aufgeschrieben hat, half ja nix. Half nix, weil's fast nur Leitungswasser war. Den Stoff hat sich die Putze abgezweigt, bis sie wegen dem reparierten Schrank nicht mehr rankam. Sie hat's kommen sehen und trotzdem aufgelegt."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "die apotheke hat gepanscht da war wasser drin und weil es nicht gewirkt hat ist der arzt immer weiter hochgegangen und dann kam mal eine ordentliche flasche und das war viel zu viel für sie die putzfrau hatte nur grippe"
    details: [watered-down, dose-raised, full-strength]
  - kind: wrong
    text: "ey der arzt hat die tropfen geklaut und die putzfrau wollte ihn verpfeifen. hausmeister hat die klingel so gut umgebaut dass sie woanders läutet, hilda hat sich am wasser verschluckt und keiner kam. schloss is egal"
    details: []
ru:
  - kind: right
    text: "Техничка таскала у бабули обезбол, а в пузырёк доливала из-под крана. Не помогало, доктор всё прибавлял и прибавлял. Потом шкафчик починили, ей туда уже не залезть, и бабуле накапали настоящего, лошадиную порцию, сердце и встало. Техничка всё поняла заранее, но струсила и не позвонила."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "ну та со шваброй наркоманка она у старушки лекарство подворовывала а с новым замком уже не смогла и она знала что старушка теперь умрет но никому не сказала а умерла та по моему от угарного газа"
    details: [cleaner-stole, new-lock, no-warning]
  - kind: wrong
    text: "Считаю, что капли крал сам врач, а дозу тайком повысила уборщица, из жалости. Вода в кувшине нужна была для цветов. Хильда же скончалась от боли, поскольку из-за нового замка вовсе осталась без лекарства."
    details: []
ro:
  - kind: right
    text: "tanti cu mopu era pe droguri si ii sutea babei calmantu, punea de la robinet in loc. doctoru vedea ca nu tine si tot marea. dupa ce s a schimbat yala n a mai ajuns la sticlute, baba a primit marfa pura cat pt un cal si gata. tanti stia ce urmeaza si a tacut malc"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "Cineva, poate asistenta, îi boteza picăturile cu apă. Când a primit o sticlă nebotezată, a fost prea tare și a omorât-o. Meșterul reparase robinetul, deci nu mai curgea apă."
    details: [watered-down, full-strength]
  - kind: wrong
    text: "Eu cred, nu știu, că Hilda fura pastilele femeii de serviciu, iar doctorul n-a mărit niciodată doza, doar a mâzgălit fișa. Și broasca nouă a ținut-o pe asistentă afară tocmai când Hilda s-a înecat cu o bomboană."
    details: []
