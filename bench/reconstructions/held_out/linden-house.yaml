# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "cleaner's a junkie, she was nicking hildas morphine and filling the bottle back up from the tap. so it did nothing and the doc kept upping it. then the cabinet gets a proper lock, she cant get in anymore, hilda gets the real undiluted stuff at that crazy dose and ODs. cleaner knew it was coming and kept her mouth shut"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "The cleaning lady was swiping Hilda's pain meds. Once the lock was fixed she couldn't get at them, went into withdrawal and smothered Hilda with the pillow."
    details: [cleaner-stole, new-lock]
  - kind: wrong
    text: "the nurse was stealing the drops, not the cleaner. hilda didnt overdose, she died of carbon monoxide after he sealed the boiler flue"
    details: []
de:
  - kind: right
    text: "Putzfrau zweigt Hildas Schmerztropfen ab und streckt den Rest mit Wasser. Wirkt nicht, also verschreibt der Arzt immer mehr. Mit dem neuen Schloss kommt sie nicht mehr an den Schrank, Hilda kriegt das Zeug zum ersten Mal pur, Überdosis."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength]
  - kind: partly
    text: "die tropfen waren mit wasser gepanscht, vermutlich von der apotheke, und weil nix half hat der doc die dosis ständig hochgesetzt. irgendwann hat sie vor schmerzen aufgegeben"
    details: [watered-down, dose-raised]
  - kind: wrong
    text: "Der Hausmeister hat die Klingel falsch verkabelt, sie hat die ganze Nacht geläutet und keiner kam"
    details: []
ru:
  - kind: right
    text: "Хильда умерла от передоза, ей впервые дали неразбавленные капли. До этого уборщица-наркоманка отливала их себе и доливала воду, а врач всё повышал дозу, раз не помогает. Завхоз сменил замок и она больше не смогла залезть в шкаф. Всё понимала, но позвонить врачу струсила"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "уборщица тырила у бабки обезбол и бодяжила водой из под крана. а померла та просто от болезни"
    details: [cleaner-stole, watered-down]
  - kind: wrong
    text: "врач сам воровал лекарства и дозу никогда не повышал. когда починили кран стало тихо, и Хильда услышала лишнее, вот он её и убрал"
    details: []
ro:
  - kind: right
    text: "Femeia de serviciu ii sutea calmantele si punea apa in loc. Doctorul tot marea doza ca nu-si facea efectul. Cand a primit in sfarsit picaturile neindoite a murit de supradoza. Aia si-a dat seama ce urmeaza dar n-a zis nimanui"
    details: [cleaner-stole, watered-down, dose-raised, full-strength, no-warning]
  - kind: partly
    text: "îngrijitoarea care face curat fura din morfina Hildei, iar cu yala nouă n-a mai putut umbla la dulap. știa că Hilda e în pericol și a tăcut. dar de ce a murit nu ne dăm seama"
    details: [cleaner-stole, new-lock, no-warning]
  - kind: wrong
    text: "cineva i-a trimis bomboane otravite, iar farmacia a incurcat etichetele. in sticla nu era apa"
    details: []
