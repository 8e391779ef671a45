en:
  - kind: right
    text: "The host used to be a stasi driver who pretended to smuggle people out and delivered them to the cops. The fan did time thanks to him and only ever saw the back of his head, with that maple leaf mark. Makeup lady's brother died inside, so as payback she skips the concealer on his neck on purpose. He turns round on live tv, fan sees the mark, knows it's him, grabs the gun."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "she does his makeup and was in a rush to get home so she forgot his neck, total accident. the superfan saw the birthmark and realised this was the man who got him locked up years ago"
    details: [birthmark, viewer-jailed]
  - kind: wrong
    text: "The quiz was rigged with the coughing. The woman switched off the mic delay a minute early so the viewer heard the host feeding the answer, and he'd bet his life savings on the other contestant, so he shot him."
    details: []
de:
  - kind: right
    text: "Der Moderator war bei der Stasi und hat Republikflüchtlinge ans Messer geliefert, auch den Zuschauer, der dafür gesessen hat. Der kannte vom Fahrer nur den Nacken mit dem Muttermal. Die Maskenbildnerin will Rache für ihren toten Bruder und schminkt den Fleck diesmal extra nicht über. Er dreht sich um, der Fan erkennt ihn daran und knallt ihn ab."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "die frau aus der maske hat mit absicht das mal am hals frei gelassen und daran hat der zuschauer ihn wiedererkannt. wir glauben der quizmaster hatte früher was mit seiner ehefrau"
    details: [birthmark, no-make-up]
  - kind: wrong
    text: "Der Zuschauer war früher selber Spitzel und hat Flüchtlinge verraten. Die Frau hat die letzte Frage ausgetauscht, und als es um die Grenze ging, dachte er, der Quizmaster weiß Bescheid und will ihn auffliegen lassen."
    details: []
ru:
  - kind: right
    text: "Ведущий раньше работал на органы: брался перевезти людей через границу и сдавал их. Зритель из-за него отсидел, а брат гримерши в тюрьме умер. Она решила отомстить за брата и нарочно не замазала ему родимое пятно на шее. В эфире он повернулся, зритель по пятну его узнал и пристрелил."
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, brother]
  - kind: partly
    text: "ведущий был стукачом, сдавал гэбне тех кто бежал на запад. тетка мстила за брата и подбросила фанату папку из архива, там была фамилия. он прочитал во время передачи и поехал стрелять"
    details: [betrayed-refugees, brother]
  - kind: wrong
    text: "Женщина была любовницей ведущего и женой зрителя. Она ушла с работы на минуту раньше и попала в кадр в его шёлковом шарфе, муж увидел это по телевизору и убил из ревности."
    details: []
ro:
  - kind: right
    text: "prezentatorul a fost securist, ii ducea pe cei care voiau sa fuga din tara direct la militie. fanul a facut puscarie din cauza lui si il vazuse doar din spate, la volan. machieuza, ca sa-si razbune fratele, nu i-a mai acoperit intentionat pata de pe ceafa. ala a vazut semnul la tv, l-a recunoscut si l-a impuscat"
    details: [birthmark, no-make-up, betrayed-refugees, viewer-jailed, from-behind, brother]
  - kind: partly
    text: "Telespectatorul a stat la închisoare din vina unui șofer pe care l-a văzut numai din spate. Când prezentatorul s-a întors, l-a recunoscut după semnul din naștere de pe gât. Femeia era cameraman și a plecat mai devreme, lăsând camera pe el."
    details: [birthmark, viewer-jailed, from-behind]
  - kind: wrong
    text: "Femeia i-a desenat cu fard o frunză pe frunte, un semnal secret, iar telespectatorul era un agent hipnotizat care trebuia să tragă când o vede. Prezentatorul nu trădase pe nimeni, ea voia doar banii de premiu."
    details: []
