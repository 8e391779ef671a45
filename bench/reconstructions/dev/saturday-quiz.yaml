en:
  - kind: right
    text: "The host used to drive people who wanted to escape straight to the Stasi. The fan did time because of him and only ever saw the back of his neck, with the birthmark. The makeup lady's brother died in that jail, so to get even she skipped the concealer on purpose. Host turns round on TV, fan recognises the mark and shoots him."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: right
    text: "she only pretended to cover the maple leaf stain on his neck, dry sponge. revenge for her brother. she knew the superfan would be watching and would spot it and realise thats the informer who sold out their border crossing to the police"
    details: [birthmark, no-make-up, betrayed-refugees, brother]
  - kind: partly
    text: "The viewer saw a mole on the host's neck and recognised the man who murdered his friend. The friend was the woman's brother and she wanted revenge, so she pointed camera 2 at it."
    details: [birthmark, brother]
  - kind: wrong
    text: "The quiz was rigged with the coughing. The woman cut the broadcast a minute early so the viewer missed out on the prize money, he found out the host was cheating and shot him."
    details: []
de:
  - kind: right
    text: "Der Quizmaster war bei der Stasi und hat Flüchtlinge ans Messer geliefert. Der Zuschauer saß seinetwegen im Knast und kannte vom Fahrer nur den Nacken mit dem Muttermal. Die Maskenbildnerin wollte ihren Bruder rächen und hat den Fleck absichtlich nicht überschminkt. Im Fernsehen hat er ihn daran erkannt."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: right
    text: "sie hat extra kein makeup auf den schwamm getan, damit man das feuermal am hals sieht. rache fuer ihren toten bruder. der fan sieht das ahornblatt und checkt: das ist der falsche fluchthelfer der uns 76 an die polizei verpfiffen hat. peng"
    details: [birthmark, no-make-up, betrayed-refugees, brother]
  - kind: partly
    text: "Der Moderator hat früher Leute verraten, die in den Westen wollten. Der Zuschauer hat ihn am Leberfleck im Genick wiedererkannt. Die Frau hatte es nur eilig und hat die Stelle aus Versehen vergessen."
    details: [birthmark, betrayed-refugees]
  - kind: wrong
    text: "Die Frau war die Geliebte vom Quizmaster und hat ihm Gift ins Puder gemischt. Der Zuschauer war eifersüchtig, weil sie mit dessen Seidenschal rumlief, und hat deshalb geschossen."
    details: []
ru:
  - kind: right
    text: "Ведущий раньше работал на спецслужбы и сдавал тех, кто бежал за границу. Зритель из-за него отсидел, а видел тогда только затылок водителя с родимым пятном. Гримёрша мстила за брата и нарочно не замазала пятно. В эфире он повернулся, зритель его по пятну узнал и застрелил."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: right
    text: "она специально оставила ему шею без тоналки, поводила сухим спонжем и все. это за брата который умер в камере. фанат увидел по телеку родинку кленовым листом и понял что его кумир тот самый стукач, который отвез беглецов прямо в полицию"
    details: [birthmark, no-make-up, betrayed-refugees, brother]
  - kind: partly
    text: "Гримёрша намеренно не стала закрашивать отметину на шее, и зритель опознал по ней ведущего. Тот когда-то сбил на машине его сына. А ей он просто зарплату не платил."
    details: [birthmark, no-make-up]
  - kind: wrong
    text: "викторина была подставная, ответы подсказывали кашлем. женщина ушла раньше и не выключила микрофон, зритель услышал как ведущий обзывает фанатов идиотами и пошел за пистолетом"
    details: []
ro:
  - kind: right
    text: "Prezentatorul a fost securist și îi dădea pe mâna miliției pe cei care voiau să fugă din țară. Telespectatorul a făcut pușcărie din cauza lui și îl văzuse doar din spate, cu semnul din naștere pe ceafă. Machieuza, ca să-și răzbune fratele, nu i-a acoperit intenționat semnul. Omul l-a recunoscut după el la televizor și l-a împușcat."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: right
    text: "tipa doar s a facut ca ii da cu fond de ten pe gat, voia sa plateasca pt moartea lui frate-su. fanul a vazut pata ca o frunza si s a prins ca idolul lui e soferul care i a turnat cand incercau sa treaca granita"
    details: [birthmark, no-make-up, betrayed-refugees, brother]
  - kind: partly
    text: "Prezentatorul era turnător și a vândut niște fugari la Securitate, iar telespectatorul a stat închis din cauza lui. A aflat numele din dosar, pe care femeia i l-a adus plecând mai devreme de la muncă."
    details: [betrayed-refugees, viewer-jailed]
  - kind: wrong
    text: "concursul era aranjat si femeia trebuia sa ia premiul. telespectatorul e sotul ei, a vazut-o pe ecran cu esarfa prezentatorului si l-a impuscat din gelozie. machiajul n-are nicio legatura"
    details: []
