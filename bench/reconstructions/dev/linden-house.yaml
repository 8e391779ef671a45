en:
  - kind: right
    text: "The cleaner's a junkie, she was nicking Hilda's morphine and refilling it with water. It did nothing so the doc kept upping the dose. Then the caretaker fixes the cupboard lock, she can't get in any more, Hilda gets the real stuff at that huge dose and ODs. Cleaner knew it was coming and chickened out of calling."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: right
    text: "accidental overdose from the first undiluted bottle she ever had. her prescription had crept way up since the drops never helped, and they never helped because they were mostly tap water, the cleaning lady was taking the rest. new lock put an end to that"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength]
  - kind: partly
    text: "The cleaner used to steal Hilda's pain meds from the cupboard. After the lock was changed she couldn't reach them, went crazy from withdrawal and smothered Hilda with the pillow."
    details: [cleaner-stole, new-lock]
  - kind: wrong
    text: "When the caretaker sealed the boiler flue the carbon monoxide went up the pipes into Hilda's room. She tried to ring for help but he had rewired the bell to the wrong room."
    details: []
de:
  - kind: right
    text: "Die Putzfrau ist süchtig, hat Hildas Schmerztropfen abgezweigt und mit Wasser aufgefüllt. Weil nix gewirkt hat, hat der Arzt immer mehr verschrieben. Mit dem neuen Schloss kam sie nicht mehr an den Schrank, Hilda bekam das Zeug pur und ist an der Überdosis gestorben. Die Putzfrau hat's geahnt und trotzdem nicht angerufen."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: right
    text: "hilda hat zum ersten mal ungestrecktes morphium gekriegt und das war viel zu viel, tot. die dosis war ja x mal hochgesetzt worden weil die gepanschte bruehe nicht half. geklaut hat die reinigungskraft, bis der hausmeister den schrank dicht gemacht hat und sie nicht mehr rankam"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength]
  - kind: partly
    text: "Die Apotheke hat monatelang verdünnte Tropfen geliefert, deshalb hat der Doktor die Menge ständig erhöht. Dann kam eine normal starke Flasche und die hat sie umgebracht. Was der Hausmeister damit zu tun hat, keine Ahnung."
    details: [watered-down, dose-raised, full-strength]
  - kind: wrong
    text: "Die Putzfrau wollte erben und hat die Pralinen vergiftet. Hilda hat noch geklingelt, aber seit der Reparatur läutet es nur im Personalraum, und da saß ja sie. Mit den Tropfen war alles in Ordnung."
    details: []
ru:
  - kind: right
    text: "Уборщица наркоманка, отливала себе обезболивающее Хильды и доливала воду. Капли не помогали, врач всё повышал дозу. Завхоз поставил новый замок, в шкаф она больше не попала, и бабушке дали неразбавленное — передоз. Уборщица понимала, чем кончится, но позвонить побоялась."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: right
    text: "старушка умерла от первого нормального флакона, слишком много вышло. ей же пять раз увеличивали назначение раз толку нет, а толку не было потому что техничка таскала морфий и бодяжила из под крана. починили замок и лавочка закрылась"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength]
  - kind: partly
    text: "Уборщица воровала у Хильды лекарство, а после смены замка не смогла вернуть флакон в шкаф и вообще туда залезть. Знала, что Хильда без него умрёт, но никому не сказала. Та и умерла от боли."
    details: [cleaner-stole, new-lock, no-warning]
  - kind: wrong
    text: "врач перепутал пузырьки, этикетки же одинаковые, и накапал ей средство для чистки котла, которое завхоз оставил после ремонта. уборщица ничего не крала, у нее просто грипп"
    details: []
ro:
  - kind: right
    text: "Femeia de serviciu era dependentă, fura din calmantul Hildei și completa cu apă. Cum nu-și făcea efectul, doctorul tot mărea doza. După ce meșterul a schimbat încuietoarea n-a mai putut umbla în dulap, Hilda a primit picături nediluate și a murit de supradoză. Femeia știa ce urmează, dar a tăcut."
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength, no-warning]
  - kind: right
    text: "batrana a murit ca a luat prima oara morfina adevarata, in cantitate uriasa. medicul ii prescria tot mai mult fiindca n o ajuta, normal, era botezata cu apa de aia cu curatenia care o lua pt ea. yala noua i a taiat accesul"
    details: [cleaner-stole, watered-down, dose-raised, new-lock, full-strength]
  - kind: partly
    text: "Îngrijitoarea care face curat lua picăturile pentru ea și punea apă de la robinet în sticluță. Hilda a rămas fără tratament și i-a cedat inima, iar soneria reparată prost n-a sunat."
    details: [cleaner-stole, watered-down]
  - kind: wrong
    text: "mesterul a astupat cosul de la centrala si s-a strans gaz, de aia transpira si femeia de serviciu. Hilda s-a intoxicat in somn iar doctorul a dat vina pe bomboane"
    details: []
