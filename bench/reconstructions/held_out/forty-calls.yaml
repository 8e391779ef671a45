# Model-written and model-labelled, without sight of the keys.
en:
  - kind: right
    text: "she'd taught the dog to hit the button whenever the oven timer goes off and he gets a biscuit for it. son sets up one of those granny alarm things which makes the exact same beep before it dials. she takes a tumble down the basement steps, cant move, yells, and the good boy cancels the ambulance 40 times for 40 snacks :("
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "Greta fell down the cellar stairs and was stuck there. The SOS system her son put in did go off but the parrot kept saying I'm fine in her voice so it hung up"
    details: [fell, emergency-call]
  - kind: wrong
    text: "it wasnt the dog who cancelled the calls, the son did it from his laptop to get the inheritance. she was locked in the bathroom"
    details: []
de:
  - kind: right
    text: "Der Hund wars! Der war drauf dressiert den Backofenwecker per Knopf auszumachen und kriegt dafür jedesmal ein Leckerli. Oma stürzt die Kellertreppe runter und kommt nicht mehr hoch, der Notruf piept genauso wie der Wecker, und er drückt ihn immer wieder weg"
    details: [fell, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "sohn hat ihr so nen hausnotruf eingebaut aber der köter hat den alarm jedes mal abgebrochen, wahrscheinlich weil ihn der lärm genervt hat"
    details: [emergency-call, dog-cancelled]
  - kind: wrong
    text: "Der Saugroboter ist dauernd gegen den Knopf gefahren und hat aufgelegt. Greta hatte einen Herzinfarkt im Bett"
    details: []
ru:
  - kind: right
    text: "Сын поставил ей систему вызова скорой, а она перед звонком пищит точь-в-точь как таймер духовки. Бабуля же научила пса вырубать таймер кнопкой. Она навернулась с лестницы в подвал, встать не может, зовёт, а пёсель каждый раз сбрасывает вызов и получает вкусняшку"
    details: [fell, emergency-call, dog-cancelled, trained, same-beep, treats]
  - kind: partly
    text: "упала в погреб и не смогла выбраться. собака жала на кнопку и отменяла скорую, ей за каждое нажатие корм сыпался"
    details: [fell, dog-cancelled, treats]
  - kind: wrong
    text: "попугай научился кричать помогите, скорая сорок раз приезжала зря и на настоящий вызов уже не поехала. собака ничего не нажимала"
    details: []
ro:
  - kind: right
    text: "baba a cazut pe scari in beci si a ramas acolo. fi-su ii montase un sistem care cheama salvarea, dar catelul anula apelul de fiecare data, ca ea il invatase sa apese butonul cand suna ceasul de la cuptor si primea cate un biscuite"
    details: [fell, emergency-call, dog-cancelled, trained, treats]
  - kind: partly
    text: "A alunecat pe treptele pivniței și nu s-a mai putut ridica. Câinele tot fugea să-i aducă papucii în loc să latre după ajutor."
    details: [fell]
  - kind: wrong
    text: "papagalul apasa pe buton si oprea apelurile, iar ea s-a intoxicat cu gaz de la cuptor"
    details: []
