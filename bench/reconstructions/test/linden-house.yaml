en:
  - kind: right
    text: "Cleaning lady's a junkie, she was nicking Hilda's morphine and refilling it from the tap. It did nothing so the doc kept upping it. Then the handyman fixes the lock and she can't get at the meds any more, so Hilda gets the real stuff at that crazy dose and ODs. Cleaner knew it would happen but chickened out of calling."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "the cleaner used to pinch hildas pain meds from the cupboard and sell them. after the lock got changed she couldnt get in, went into a rage and smothered hilda with the pillow because hilda was going to tell on her"
    details: [cleaner-stole, new-lock]
  - kind: wrong
    text: "He sealed the boiler flue too well and carbon monoxide came up along the radiator pipe into Hilda's room. That's why the cleaner was sweating too. Hilda rang for help but he'd rewired the bell to the wrong room."
    details: []
de:
  - kind: right
    text: "Die Putzfrau hat sich an Hildas Morphium bedient und den Rest mit Leitungswasser gestreckt. Weil nix half, hat der Doc immer mehr verschrieben. Seit dem neuen Schloss kam sie nicht mehr an den Schrank, Hilda kriegt das Zeug zum ersten Mal pur und die Menge haut sie um, tot."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength]
  - kind: partly
    text: "der tropfende hahn hat ins fläschchen getropft und die medizin verwässert. hat nicht gewirkt also ging der arzt mit der dosis immer weiter hoch. hahn repariert, tropfen wieder unverdünnt, überdosis"
    details: [watered-down, dose-raised, full-strength]
  - kind: wrong
    text: "Der Arzt hat die Tropfen geklaut und Hilda mit den Pralinen vergiftet, weil sie es gemerkt hat. Die Putzfrau hat sofort die Polizei gewarnt, aber der Hausmeister hatte beim Reparieren das Telefon lahmgelegt."
    details: []
ru:
  - kind: right
    text: "Уборщица наркоманка, отливала себе обезболивающее Хильды и доливала водичкой. Бабушке не помогало, врач всё повышал и повышал дозу. Завхоз врезал новый замок, и лазить в шкаф стало нельзя. Хильде накапали неразбавленного — передоз. Уборщица всё понимала, но струсила и не позвонила."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "уборщица тайком таскала из шкафа лишние лекарства для хильды, из жалости. после смены замка она туда попасть не смогла. понимала что старушка без них помрет, но никому не сказала, боялась увольнения. ну и сердце не выдержало"
    details: [new-lock, no-warning]
  - kind: wrong
    text: "В аптеке перепутали этикетки, и в новом пузырьке оказался яд. Хильда ночью жала на кнопку, но завхоз сделал звонок потише, и медсестра проспала. Уборщица ничего не крала, у неё просто грипп."
    details: []
ro:
  - kind: right
    text: "femeia de serviciu sutea din calmantele hildei si completa cu apa de la chiuveta. doctorul vedea ca nu-si fac efectul si tot marea doza. dupa ce s-a schimbat yala n-a mai putut umbla in dulap, baba a primit picaturile nediluate si a murit de supradoza. aia si-a dat seama ce urmeaza dar a tacut sa nu se dea de gol"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: partly
    text: "Îngrijitoarea care face curat îi fura morfina și punea apă în sticluță. Hilda a rămas fără tratament atâta vreme că până la urmă a murit de durere. Ce legătură are meșterul nu ne dăm seama, poate cu centrala."
    details: [cleaner-stole, watered-down]
  - kind: wrong
    text: "Hilda nu putea dormi din cauza caloriferului care bocănea, și tocmai asta o ținea în viață, că avea apnee. Meșterul a reparat centrala, s-a făcut liniște, ea a adormit adânc și nu s-a mai trezit."
    details: []
