en:
  - kind: right
    text: "she took a tumble going for the jam and was stuck down there and the gadget her boy put in does ring 999 but first it makes the same noise as the cooker and shed taught the pooch to whack the button when the cooker goes so every single time he shuts it off and out pops a bickie"
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "The lady slipped on the steps and lay there unable to rise. The voice alarm fitted by her son did respond; however, on each occasion the parrot announced \"I'm fine\" and the ambulance was stood down. The dog is blameless."
    details: [fell, emergency-call]
  - kind: wrong
    text: "Son trained the robot vacuum to bump the button. Wanted the inheritance. Locked her in the cellar, she never fell. Dog cancelled nothing, just barked forty times and got no biscuits for it."
    details: []
de:
  - kind: right
    text: "omg es war der wauwau 😭 oma hat ihm beigebracht auf den buzzer zu patschen wenn der herd piept, gibt jedes mal n keks. dann packt sie sich auf der kellertreppe hin, kommt nich hoch, und das sos ding vom sohn macht erst genau denselben ton. und er drückt es halt 40x weg"
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Der Vierbeiner hat jedes Mal den Ruf nach dem Krankenwagen abgewürgt, weil beim Draufdrücken Futter rauskam. Hat er wohl zufällig rausgefunden. Was sie da unten wollte und wieso sie nicht wieder raufkam, weiß ich nicht, Tür zugefallen vielleicht?"
    details: [dog-cancelled, treats]
  - kind: wrong
    text: "der sohn ist die kellertreppe runtergefallen als kind und wollte sich rächen er hat dem papagei beigebracht den notruf abzubrechen und der hat dafür die leckerlis vom hund bekommen der hund kam an den knopf gar nicht ran"
    details: []
ru:
  - kind: right
    text: "Бабка навернулась в погреб, встать не может. Сын поставил штуку, которая по крику звонит в скорую. Штука сперва пищит, точь-в-точь как плита. А пёс выучен хозяйкой плиту затыкать лапой по кнопке, за печеньку. Вот и сбросил все сорок звонков."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Насколько я понимаю, хозяйка приучила питомца отключать кнопкой сигнал духовки, и за каждое нажатие ему выпадало угощение. Поэтому на её крики он бежал не к ней, а на кухню, есть. Сын же никакой связи с врачами не наладил, только музыку."
    details: [trained, treats]
  - kind: wrong
    text: "да это сынок сидел с ноута и все вызовы отменял, наследство же)) столкнул бы и сам, да она не падала, просто дверь захлопнулась. собаку никто ничему не учил, а корм сожрал попугай"
    details: []
ro:
  - kind: right
    text: "De la coadă la cap: salvarea n-a venit fiindcă patrupedul a închis apelul de fiecare dată, și de fiecare dată i-a picat o bobiță. L-a închis fiindcă drăcia de chemat ajutor pusă de fecior țiuie întâi la fel ca aragazul, iar ea îl învățase să oprească aragazul din buton când țiuie. Ea zăcea în beci, se dusese de-a dura pe trepte."
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "baba a alunecat pe scari in pivnita si a ramas lata acolo si cand tipa casa vroia sa sune la 112 dar catelul se speria si calca din greseala pe buton si oprea tot de patruzeci de ori"
    details: [fell, dog-cancelled]
  - kind: wrong
    text: "Papagalul era dresat să imite cuptorul și primea biscuiți pentru asta. Câinele n-a anulat nimic, el a căzut pe scări, iar Greta s-a dus după el și a rămas încuiată."
    details: []
