# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "host used to be a stasi snitch who drove people trying to escape straight to the cops. the fan did time because of him and only ever saw the back of his head, with this maple leaf birthmark. makeup lady wants revenge for her dead brother so she just doesnt cover it that night on purpose. fan spots the mark on tv, knows its him, bang"
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "make up girl intentionally skipped the concealer on his neck, and the viewer recognised him from the birthmark. probably the guy who ran off with his wife"
    details: [birthmark, no-make-up]
  - kind: wrong
    text: "she painted a fake mark on an innocent man because he dumped her. the host never betrayed anyone, and the viewer shot him over the rigged quiz"
    details: []
de:
  - kind: right
    text: "Die Maskenbildnerin wollte ihren Bruder rächen und hat das Muttermal im Nacken absichtlich nicht überschminkt. Daran hat der Fan ihn wiedererkannt: der Moderator hat früher Flüchtlinge an die Stasi verpfiffen, wegen dem saß er im Knast"
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, brother]
  - kind: partly
    text: "der showmaster war IM und hat leute bei der flucht ans messer geliefert, auch den zuschauer, der dafür eingesperrt wurde. rausgefunden hat ers durch die akte"
    details: [betrayed-refugees, viewer-jailed]
  - kind: wrong
    text: "Sie ist Gebärdendolmetscherin und hat zu früh aufgehört, da hat der taube Zuschauer eine Beleidigung von den Lippen gelesen"
    details: []
ru:
  - kind: right
    text: "Ведущий раньше сдавал беглецов гэбне, зритель из-за него отсидел. Видел он его тогда только со спины, запомнил родимое пятно на шее. Гримёрша мстит за брата и нарочно пятно не замазала, вот он по нему и узнал его в эфире"
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "мужик опознал ведущего по родинке на шее, шарф случайно сполз. а тетка хотела отомстить за брата и подкинула ему пистолет"
    details: [birthmark, brother]
  - kind: wrong
    text: "это зритель был стукачом, а ведущий сидел из-за него и собирался все рассказать в эфире"
    details: []
ro:
  - kind: right
    text: "prezentatorul ii turna la securitate pe cei care voiau sa treaca granita. fanul il vazuse atunci doar din spate. machieuza, ca sa-si razbune fratele, i-a lasat dinadins nefardat semnul din nastere de pe ceafa si omul l-a recunoscut dupa el la televizor"
    details: [birthmark, no-make-up, betrayed-refugees, from-behind, brother]
  - kind: partly
    text: "Telespectatorul a făcut pușcărie din cauza prezentatorului și și-a dat seama cine e după voce, când ea a uitat microfonul deschis."
    details: [viewer-jailed]
  - kind: wrong
    text: "machieuza i-a acoperit pata ca de obicei. fanul l-a impuscat din gelozie, ca era indragostit de ea"
    details: []
