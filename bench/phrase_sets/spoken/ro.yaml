# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was not tuned on these.
idle:
  - ["Blackout pentru douăzeci de minute.", "/blckout 1200s"]
  - ["Jucăm cinci runde de Blackout.", "/blckout 5 rounds"]
  - ["Pornește Black Stories.", "/stories"]
  - ["Vrem să jucăm City Killer.", "/killer"]
  - ["Arată statisticile.", "/stats"]
  - ["Am nevoie de ajutor.", "/help"]
lobby:
  - ["Mă bag și eu.", "/join"]
  - ["Intru, dar fără alcool.", "/join sober"]
  - ["Hai să începem.", "/begin"]
dare:
  - ["Am reușit.", "done"]
  - ["Gata, am făcut-o.", "done"]
  - ["Zic pas.", "refuse"]
  - ["Refuz și beau.", "refuse"]
  - ["Nu te cred.", "doubt"]
  - ["Pauză pentru mine.", "pause_me"]
  - ["Arată scorul.", "/score"]
  - ["Încă zece minute.", "/extend 600s"]
  - ["Pune jocul pe pauză.", "/pause"]
break_vote:
  - ["Da, te rog.", "vote yes"]
  - ["Sunt împotrivă.", "vote no"]
break:
  - ["Sunt gata.", "play_on"]
printed_dare:
  - ["Carte neagră, gata.", "done black"]
  - ["Beau trei pahare.", "refuse 3"]
cases:
  - ["Al doilea caz.", "choose 2"]
  - ["Alegem Un singur cuvânt.", "choose 1"]
scene:
  - ["Nu, da, da.", "answer 1 no; answer 2 yes; answer 3 yes"]
  - ["Da, da, nu.", "answer 1 yes; answer 2 yes; answer 3 no"]
  - ["La a treia întrebare, da.", "answer 3 yes"]
hints:
  - ["Cumpărăm manualul.", "hint 1"]
  - ["Fără indicii.", "go_on"]
scoring:
  - ["Am nimerit numărul patru.", "mark 4 yes"]
  - ["Confirmăm.", "go_on"]
printed_scene:
  - ["Am greșit cu unu.", "deviation 1"]
night:
  - ["Omor chelnerița.", "victim waitress"]
  - ["Victima mea este cadetul.", "victim cadet"]
  - ["Nu omor pe nimeni.", "victim nobody"]
witness:
  - ["Răspunsul este da.", "say yes"]
  - ["Spune nu.", "say no"]
crowd:
  - ["Trimite cămătarul la a doi.", "send moneylender A2"]
  - ["Restul rămân pe loc.", "finish"]
diner:
  - ["Întreabă chirurgul dacă ucigașul e tânăr.", "ask surgeon young"]
  - ["Întreabă farmacistul dacă ucigașul e bărbat.", "diner pharmacist male"]
  - ["Chelnerița, ucigașul e scund?", "diner waitress short"]
  - ["Merg la ce doi.", "move C2"]
  - ["Acuz șeriful, mobilul e radical.", "accuse sheriff radical"]
police:
  - ["Întreabă poeta dacă ucigașul e gras.", "ask poet heavy"]
  - ["Urmărim florăreasa.", "watch florist"]
  - ["Mergem la de patru.", "move D4"]
  - ["Verificăm filajul.", "check"]
  - ["Terminăm tura.", "finish"]
