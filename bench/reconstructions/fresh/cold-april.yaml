en:
  - kind: right
    text: "so he was pals with the nazis right and they let him burn stuff in pots so his grapes wouldnt freeze and the guy up in the plane thinks oh thats my spot and chucks out the rifles meant for the teachers lot and next morning his pals reckon hes been with the underground all along and shoot him and he only kept his mouth shut because he had literally nothing to give them"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "Drinking buddies: German officers. Cold snap, so he heats the vineyard with three burners. He secretly ordered that crate of rifles for the partisans and it lands on his plot. Executed as a partisan. Knew everybody, held out bravely."
    details: [collaborator, frost-fires, guns-dropped, taken-for-rebel]
  - kind: wrong
    text: "The teacher lit three fires against the frost because her mule was cold. No plane ever dropped anything. Gaston knew all the names and sold them, so his old friends in the Resistance shot him and put up the statue to look innocent."
    details: []
de:
  - kind: right
    text: "Von hinten: Held ist er nur, weil er beim Verhör schlicht nichts auszuplaudern hatte. An die Wand gestellt haben ihn seine Kumpels von der Wehrmacht, die dachten, er sei Partisan. Denn zwischen seinen Stöcken lagen Gewehre für den Untergrund, vom Himmel gefallen. Der Engländer da oben hatte die drei Flammen für seine Markierung gehalten. Dabei sollten bloß die Trauben nicht erfrieren."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "digga der hat nur bisschen eingeheizt damit ihm das grünzeug nich abfriert und n flieger dachte das wär das zeichen für ihn. dann bombe drauf, gaston weg, und die vom dorf feiern das halt"
    details: [frost-fires, false-signal]
  - kind: wrong
    text: "die lehrerin hat mit den deutschen gemeinsame sache gemacht nicht gaston und sie hat ihm nachts die kiste mit dem maultier hingefahren da war nur wein drin und seine kumpel aus dem dorf haben ihn aus neid erschlagen weil bei ihnen alles erfroren war"
    details: []
ru:
  - kind: right
    text: "Полагаю, дело было так. Винодел водил дружбу с фашистами. Чтобы почки не побило холодом, он запалил три горшка, а английский самолёт решил, что это условное место, и скинул ему на участок винтовки для подполья. Приятели сочли его подпольщиком и поставили к стенке. Молчал же он потому, что сказать ему было попросту нечего."
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel, knew-nothing]
  - kind: partly
    text: "он с фрицами бухал и был у них свой в доску а потом училка подкинула ему какой то ящик и они решили что он партизан и шлепнули при чем тут холод не поняла"
    details: [collaborator, taken-for-rebel]
  - kind: wrong
    text: "Костры жгла учительница, грелась. Лётчик ничего не перепутал и улетел домой. Гастон знал все имена и хотел их продать, вот друзья-партизаны его и убрали. Памятник для отвода глаз."
    details: []
ro:
  - kind: right
    text: "deci omu era pe mana cu nemtii si a facut trei focuri sa nu i degere strugurii iar ala din avion a crezut ca acolo e locul stabilit si i a trantit in vie pustile pentru partizani dimineata nemtii au zis aha esti de al lor si l au impuscat si satul il crede erou"
    details: [collaborator, frost-fires, false-signal, guns-dropped, taken-for-rebel]
  - kind: partly
    text: "Nu știu cine erau prietenii ăia și nici ce treabă are frigul, dar l-au omorât crezând că e din mișcarea clandestină. Și n-a turnat pe nimeni, nu de viteaz, ci fiindcă habar n-avea pe cine. De-aia râde babeta."
    details: [taken-for-rebel, knew-nothing]
  - kind: wrong
    text: "bro Gaston chiar era șeful rezistenței, știa toate numele. a aprins focurile intenționat ca să ardă via vecinului, iar amicii lui de la cârciumă l-au împușcat cu armele brutarului pt că lor le înghețase tot"
    details: []
