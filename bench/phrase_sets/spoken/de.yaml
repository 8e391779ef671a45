# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was not tuned on these.
idle:
  - ["Blackout für zwanzig Minuten.", "/blckout 1200s"]
  - ["Wir spielen fünf Runden Blackout.", "/blckout 5 rounds"]
  - ["Starte Black Stories.", "/stories"]
  - ["Wir wollen City Killer spielen.", "/killer"]
  - ["Zeig die Statistik.", "/stats"]
  - ["Ich brauche Hilfe.", "/help"]
lobby:
  - ["Ich spiele mit.", "/join"]
  - ["Ich bin dabei, ohne Alkohol.", "/join sober"]
  - ["Starte das Spiel.", "/begin"]
dare:
  - ["Geschafft.", "done"]
  - ["Hab ich gemacht.", "done"]
  - ["Das mach ich nicht.", "refuse"]
  - ["Ich trinke.", "refuse"]
  - ["Das glaube ich nicht.", "doubt"]
  - ["Pause für mich.", "pause_me"]
  - ["Wer führt?", "/score"]
  - ["Noch zehn Minuten.", "/extend 600s"]
  - ["Spiel pausieren.", "/pause"]
break_vote:
  - ["Ja, bitte.", "vote yes"]
  - ["Ich bin dagegen.", "vote no"]
break:
  - ["Ich bin bereit.", "play_on"]
printed_dare:
  - ["Schwarze Karte erledigt.", "done black"]
  - ["Ich trinke drei Shots.", "refuse 3"]
cases:
  - ["Den zweiten Fall.", "choose 2"]
  - ["Wir nehmen Ein Wort.", "choose 1"]
scene:
  - ["Nein, ja, ja.", "answer 1 no; answer 2 yes; answer 3 yes"]
  - ["Ja, ja, nein.", "answer 1 yes; answer 2 yes; answer 3 no"]
  - ["Die dritte Frage ja.", "answer 3 yes"]
hints:
  - ["Wir kaufen das Lehrbuch.", "hint 1"]
  - ["Keine Hinweise.", "go_on"]
scoring:
  - ["Nummer vier abhaken.", "mark 4 yes"]
  - ["Bestätigen.", "go_on"]
printed_scene:
  - ["Abweichung eins.", "deviation 1"]
night:
  - ["Ich töte die Kellnerin.", "victim waitress"]
  - ["Mein Opfer ist der Kadett.", "victim cadet"]
  - ["Heute stirbt niemand.", "victim nobody"]
witness:
  - ["Die Antwort ist ja.", "say yes"]
  - ["Sag nein.", "say no"]
crowd:
  - ["Schick den Wucherer nach A zwei.", "send moneylender A2"]
  - ["Der Rest bleibt stehen.", "finish"]
diner:
  - ["Frag den Chirurgen, ob der Mörder jung ist.", "ask surgeon young"]
  - ["Frag den Apotheker, ob der Mörder ein Mann ist.", "diner pharmacist male"]
  - ["Kellnerin, ist der Mörder klein?", "diner waitress short"]
  - ["Geh nach C zwei.", "move C2"]
  - ["Ich klage den Sheriff an, Motiv Radikaler.", "accuse sheriff radical"]
police:
  - ["Frag die Poetin, ob der Mörder dick ist.", "ask poet heavy"]
  - ["Beschatte die Floristin.", "watch florist"]
  - ["Wir gehen nach D vier.", "move D4"]
  - ["Prüf die Überwachung.", "check"]
  - ["Wir beenden den Zug.", "finish"]
