en:
  - kind: right
    text: "The killer is a deer!! Chef shot it illegally and stashed it in the snow pile when the warden came round. Ski guy was sleeping with the banker's missus, hubby comes home, he leaps off the balcony like always and gets skewered on the horns. Chef finds him in the morning, panics and drags the deer off to the shed."
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "instructor was in bed with the bankers wife and hopped over the balcony rail when the husband showed up. landed on three big icicles which melted afterwards, thats why theres no weapon. no idea what the cook is up to"
    details: [affair, jumped]
  - kind: wrong
    text: "The cook stabbed him with the carving fork because he'd found out what goes in the chef's surprise. Then he planted evidence on a dead guest from the cold room. The banker's wife was only having a drink with the cook."
    details: []
de:
  - kind: right
    text: "Der Skilehrer hatte was mit der Bankiersfrau und ist vom Balkon gehüpft, als der Alte heimkam. Blöd nur, dass der Koch genau in dem Schneehaufen seinen schwarz geschossenen Hirsch verbuddelt hatte. Geweih im Bauch, tot. Morgens sieht der Koch die Leiche und schafft das Vieh schnell in den Schuppen."
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "der koch wildert und hat nen hirschkopf als trophäe an die hauswand gehängt. der skilehrer ist nachts besoffen auf socken ausgerutscht und hat sich an dem geweih aufgespießt. der bankier wars jedenfalls nicht"
    details: [antlers, poacher]
  - kind: wrong
    text: "Im Kühlraum lag ein toter Gast, den der Koch verschwinden lassen wollte. Der Skilehrer hat ihn damit erpresst, es gab Streit, und die Frau des Bankiers hat mit dem Skistock zugestochen, weil sie mit dem Koch ein Verhältnis hat."
    details: []
ru:
  - kind: right
    text: "Убийца — лось или олень. Повар завалил его без лицензии и от егеря прикопал тушу в сугробе. А инструктор крутил с женой банкира, муж вернулся, он сиганул с балкона и напоролся прямо на рога. Иронично, рога-то должны были быть у банкира."
    details: [antlers, affair, jumped, poacher, hidden-in-snow]
  - kind: partly
    text: "повар браконьер, подстрелил оленя и зарыл в снег у кухни. инструктора заколол кто-то из гостей вилкой. утром повар наткнулся на труп, испугался что полиция все перекопает и утащил тушу в сарай"
    details: [poacher, hidden-in-snow, stag-removed]
  - kind: wrong
    text: "Это медведь-шатун задрал инструктора, три раны от когтей. Все считали, что зверя два дня как убили, а он оклемался и ушёл в лес. С балкона никто не прыгал, банкир просто приревновал на пустом месте."
    details: []
ro:
  - kind: right
    text: "bucatarul a vanat un cerb pe sest, fara permis, si l-a ingropat in nameti de frica padurarului. monitorul era amantul nevestei bancherului, a venit sotul, el a sarit de la balcon si s-a infipt in coarne. dimineata bucatarul a dat de mort si a carat cerbul cu sania in sopron"
    details: [antlers, affair, jumped, poacher, hidden-in-snow, stag-removed]
  - kind: partly
    text: "Instructorul se iubea cu soția bancherului și, ca să nu fie prins, s-a aruncat de pe balcon. Jos era un cerb care murise de frig și peste care ninsese, iar coarnele l-au străpuns. Hoitul l-au târât apoi lupii."
    details: [antlers, affair, jumped]
  - kind: wrong
    text: "Bancherul a plătit un asasin, care a montat o capcană cu trei cuie lângă ușa bucătăriei și apoi a murit într-o avalanșă. Monitorul a călcat în ea când venea de la saună. Bucătarul doar aduna lemne."
    details: []
