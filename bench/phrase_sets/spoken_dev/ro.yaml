# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was tuned on these.
idle:
  - ["Pornește Blackout pentru treizeci de minute.", "/blckout 1800s"]
  - ["Trei runde de Blackout, te rog.", "/blckout 3 rounds"]
  - ["Hai să jucăm Black Stories.", "/stories"]
  - ["Pornește City Killer.", "/killer"]
  - ["Deschide setările.", "/settings"]
  - ["Arată regulile.", "/rules"]
lobby:
  - ["Joc și eu.", "/join"]
  - ["Joc fără alcool.", "/join sober"]
  - ["Începe jocul.", "/begin"]
dare:
  - ["Am făcut-o.", "done"]
  - ["Gata.", "done"]
  - ["Mai bine beau.", "refuse"]
  - ["Refuz.", "refuse"]
  - ["Nu te cred.", "doubt"]
  - ["Pauză pentru toți.", "pause_all"]
  - ["Care e scorul?", "/score"]
  - ["Mai adaugă douăzeci de minute.", "/extend 1200s"]
  - ["Anulează mutarea.", "/undo"]
break_vote:
  - ["Sunt pentru.", "vote yes"]
  - ["Fără pauză.", "vote no"]
break:
  - ["Continuăm.", "play_on"]
printed_dare:
  - ["Carte roșie, am făcut-o.", "done red"]
  - ["Refuz, două pahare.", "refuse 2"]
cases:
  - ["Alegem al treilea caz.", "choose 3"]
  - ["Seara de gală.", "choose 2"]
scene:
  - ["Da, nu, da.", "answer 1 yes; answer 2 no; answer 3 yes"]
  - ["Nu, nu, da.", "answer 1 no; answer 2 no; answer 3 yes"]
  - ["La a doua întrebare, nu.", "answer 2 no"]
hints:
  - ["Cumpărăm indiciul sicriu.", "hint 4"]
  - ["Vrem să rezolvăm.", "go_on"]
scoring:
  - ["Bifează numărul cinci.", "mark 5 yes"]
  - ["Confirmăm punctele.", "go_on"]
printed_scene:
  - ["Am greșit cu două.", "deviation 2"]
night:
  - ["Omor chirurgul.", "victim surgeon"]
  - ["Victima mea este contesa.", "victim countess"]
  - ["Fără crimă în noaptea asta.", "victim nobody"]
witness:
  - ["Spune da.", "say yes"]
  - ["Răspunsul este nu.", "say no"]
crowd:
  - ["Trimite gangsterul la ce patru.", "send gangster C4"]
  - ["Așază-i tu.", "for_me"]
diner:
  - ["Întreabă chirurgul dacă ucigașul e înalt.", "ask surgeon tall"]
  - ["Întreabă chelnerița dacă ucigașul e femeie.", "diner waitress female"]
  - ["Farmacistule, ucigașul e bătrân?", "diner pharmacist old"]
  - ["Merg la de trei.", "move D3"]
  - ["Acuz senatorul, mobilul e spion.", "accuse senator spy"]
police:
  - ["Întreabă florăreasa dacă ucigașul e slab.", "ask florist slim"]
  - ["Urmărim zidarul.", "watch bricklayer"]
  - ["Mergem la be patru.", "move B4"]
  - ["Verifică filajul.", "check"]
  - ["Încheiem tura.", "finish"]
