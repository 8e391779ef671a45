en:
  - kind: right
    text: "lmao the killer is a DEER. chef shot it illegally and stashed it in the snow pile when the ranger came. ski dude is hooking up with the rich guys wife, husband shows up, he hops off the balcony to bail and gets kebabbed on the horns. chef finds him in the morning and drags bambi off to the shed"
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "The deceased was the lady's lover. Surprised by the husband's return, he leapt from the second floor, and had the misfortune to land upon a garden fork that had been left in the snow."
    details: [affair, jumped]
  - kind: wrong
    text: "the banker was the poacher and he hid the stag in the cold room and the cook was the one sleeping with the wife and the instructor never jumped he was stabbed with the carving fork and put in the snowdrift afterwards"
    details: []
de:
  - kind: right
    text: "Der Küchenmensch hat morgens den Toten entdeckt und sein Viech schnell in den Schuppen gezerrt, darum keine Waffe. Der Skityp war nämlich genau in dessen Hörnern gelandet, als er vorm Ehemann vom Balkon gehüpft ist, er hatte was mit der Frau. Und im Schneehaufen lag der Hirsch, weil der Koch ihn schwarz geschossen und da verbuddelt hatte."
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "der koch jagt heimlich ohne erlaubnis und hat den toten bock im schnee versenkt und der skilehrer ist besoffen auf socken übern hof gestolpert und hat sich am geweih aufgespießt"
    details: [antlers, poacher, hidden-in-snow]
  - kind: wrong
    text: "Bankier hat gewildert. Frau hatte was mit dem Förster. Skilehrer wusste zu viel, Koch hat ihn mit der Gabel erstochen und die Leiche im Schnee versteckt. Hirsch: nur fürs Menü."
    details: []
ru:
  - kind: right
    text: "ну смотри повар без разрешения завалил лося или кого там и от егеря прикопал в снегу а лыжник крутил с женой богатого тот вернулся он сиганул с балкона и прямо на рога напоролся а утром повар увидел труп и утащил тушу в сарай"
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "Инструктор — любовник банкирши. Муж на порог, он с балкона вниз. В сугробе торчали сосульки. Проткнули, потом растаяли. Повар просто ворует мясо с кухни."
    details: [affair, jumped]
  - kind: wrong
    text: "ахах рога тут только у повара, это его жена гуляла. браконьер сам инструктор, он оленя в сарае держал, а банкир его палками заколол и с балкона скинул, сам он не прыгал"
    details: []
ro:
  - kind: right
    text: "Bucătarul vânase fără permis și îndesase animalul în nămete, de frica pădurarului. Monitorul, care se iubea pe ascuns cu soția bancherului, s-a aruncat de la etaj ca să nu fie prins și s-a înfipt în coarnele cerbului mort."
    details: [antlers, affair, jumped, poacher, hidden-in-snow]
  - kind: partly
    text: "ala de la bucatarie a impuscat ilegal un animal din ala mare l a bagat in zapada si cand a dat de mort l a scos repede si l a dus in sopron sa nu l gaseasca politia da pe schior tot bancheru l a injunghiat"
    details: [poacher, hidden-in-snow, stag-removed]
  - kind: wrong
    text: "băi, eu zic că bucătarul a sărit de pe balcon, el era amantul, și instructorul l-a văzut. cerbul l-a ascuns bancherul în cameră, ca trofeu. găurile nu-s de la coarne, sunt de la furculița aia mare"
    details: []
