en:
  - kind: right
    text: "The prior wanted the top job, so he cut halfway through the balcony supports to get rid of the old man. Next day, surprise, the abbot retires and picks him. Tradition says the new guy has to kick and scream while they drag him out there, so the monks thought he was just playing along. He yelled that it would collapse but nobody could hear over the bell and choir."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: right
    text: "hoist by his own petard. 20 yrs as number two and hes dying to be boss, so he takes a saw to the platform hoping the abbot goes off the cliff. then gramps hands him the ring, congrats youre abbot now. he begs and fights and the lads just go wow so humble, same ritual as in the painting, and shove him out"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist]
  - kind: partly
    text: "The prior had always dreamed of being abbot and finally the old one gave him the job. The monks were so happy they carried him onto the balcony, but the wood was rotten and it couldn't take the weight. Pure accident, the carpenter should have fixed it."
    details: [wanted-office, named-successor]
  - kind: wrong
    text: "the carpenter sawed through the beams because he wanted to sell his new coffin. the prior was told he could finally leave the monastery, and his friends opened the wrong door for him by mistake"
    details: []
de:
  - kind: right
    text: "Der Prior wollte endlich selbst Abt werden und hat nachts die Balken vom Balkon angesägt, damit der Alte beim Segen abstürzt. Dann dankt der aber ab und ernennt ausgerechnet ihn. Es ist Brauch, dass sich der Neue sträubt, also hielten die Mönche sein Gezappel für Show. Seine Warnung ging im Glockenläuten und Gesang unter."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: right
    text: "wer andern eine grube graebt.. der vize war scharf auf den chefposten, wollte den opa um die ecke bringen und hat mit der saege die plattform ueberm abgrund sabotiert. bloed nur dass er am naechsten tag selber befoerdert wird, der alte geht in rente. er schreit nein nein und alle denken das gehoert zum ritual, so auf bescheiden, und schubsen ihn raus"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist]
  - kind: partly
    text: "Der Prior hat dem Abt Rattengift in den Käse getan, um seinen Posten zu kriegen. Dann macht der Abt ihn freiwillig zum Nachfolger. Vor lauter schlechtem Gewissen rennt er zur kleinen Tür und springt, und die Mönche halten sie ihm auch noch auf."
    details: [kill-abbot, wanted-office, named-successor]
  - kind: wrong
    text: "Der alte Abt hat den Balkon angesägt, weil er den Prior loswerden wollte. Er sagt ihm, dass er heute die Pilger segnen darf, und die Mönche bringen ihn nichtsahnend hinaus."
    details: []
ru:
  - kind: right
    text: "Приор устал ждать, когда сам станет аббатом, и ночью подпилил балки балкона, чтобы старик разбился. А тот наутро ушёл на покой и назначил его вместо себя. По традиции новый настоятель должен упираться, так что монахи решили, что он просто скромничает, и вытолкали его. Он кричал про балки, но за колоколом и хором никто не расслышал."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: right
    text: "сам себе яму вырыл. зам метил в начальники и решил деда угробить, поработал пилой над опорами площадки над обрывом. а дед возьми и отдай ему перстень, мол теперь ты главный. тот орет вырывается а братва думает так положено, обряд же как на картине, ну и выпихнули"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist]
  - kind: partly
    text: "Приор двадцать лет мечтал возглавить монастырь, и аббат наконец передал ему должность. Он отбивался, потому что боялся высоты, а монахи думали, что это часть обычая. Балкон был старый и гнилой, вот и обвалился, никто его не пилил."
    details: [wanted-office, named-successor, custom-to-resist]
  - kind: wrong
    text: "по моему балки подпилил плотник, ему не заплатили за гроб. приору разрешили нарушить обет молчания, монахи на радостях стали его качать и случайно выкинули в дверцу"
    details: []
ro:
  - kind: right
    text: "Priorul voia de mult să ajungă abate, așa că a tăiat noaptea grinzile balconului ca să moară bătrânul. Numai că bătrânul s-a retras și l-a numit pe el în loc. Obiceiul cere ca noul ales să se împotrivească, deci călugării au crezut că se zbate de formă. A strigat adevărul, dar nu l-a auzit nimeni de clopot și de cor."
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist, drowned-out]
  - kind: right
    text: "cine sapa groapa altuia... adjunctul ravnea la scaunul de staret si a umblat cu fierastraul la barnele de sub platforma sa-i faca felul mosului. a doua zi mosul ii da inelul, gata tu esti seful. ala urla si da din picioare iar fratii zic ce smerit e, asa e ritualul, si il imping afara"
    details: [sawed-balcony, kill-abbot, wanted-office, named-successor, custom-to-resist]
  - kind: partly
    text: "Priorul a tăiat cu ferăstrăul grinzile de la balcon ca să-l omoare pe abate. Apoi abatele i-a spus că îl iubește ca pe un fiu, l-au apucat remușcările și a ieșit el primul pe balcon ca să-l salveze."
    details: [sawed-balcony, kill-abbot]
  - kind: wrong
    text: "calugarul era bolnav si a auzit ca in sfarsit s-a facut o minune si poate sa zboare. prietenii l-au ajutat sa sara pe usita in fata pelerinilor. abatele pusese totul la cale ca sa vina mai multa lume"
    details: []
