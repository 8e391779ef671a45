# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was tuned on these.
idle:
  - ["Starte Blackout für dreißig Minuten.", "/blckout 1800s"]
  - ["Drei Runden Blackout, bitte.", "/blckout 3 rounds"]
  - ["Wir spielen Black Stories.", "/stories"]
  - ["Starte City Killer.", "/killer"]
  - ["Zeig die Einstellungen.", "/settings"]
  - ["Zeig uns die Regeln.", "/rules"]
lobby:
  - ["Ich bin dabei.", "/join"]
  - ["Ich spiele ohne Alkohol mit.", "/join sober"]
  - ["Fang an.", "/begin"]
dare:
  - ["Hab ich gemacht.", "done"]
  - ["Erledigt.", "done"]
  - ["Ich trinke lieber.", "refuse"]
  - ["Ich kneife.", "refuse"]
  - ["Das zweifle ich an.", "doubt"]
  - ["Pause für alle.", "pause_all"]
  - ["Wie ist der Spielstand?", "/score"]
  - ["Verlängere um zwanzig Minuten.", "/extend 1200s"]
  - ["Mach das rückgängig.", "/undo"]
break_vote:
  - ["Ich bin dafür.", "vote yes"]
  - ["Keine Pause.", "vote no"]
break:
  - ["Weiterspielen.", "play_on"]
printed_dare:
  - ["Rote Karte geschafft.", "done red"]
  - ["Ich kneife, zwei Shots.", "refuse 2"]
cases:
  - ["Wir nehmen den dritten Fall.", "choose 3"]
  - ["Der Galaabend.", "choose 2"]
scene:
  - ["Ja, nein, ja.", "answer 1 yes; answer 2 no; answer 3 yes"]
  - ["Nein, nein, ja.", "answer 1 no; answer 2 no; answer 3 yes"]
  - ["Frage zwei, nein.", "answer 2 no"]
hints:
  - ["Wir kaufen den Sarg.", "hint 4"]
  - ["Wir wollen lösen.", "go_on"]
scoring:
  - ["Nummer fünf hatten wir.", "mark 5 yes"]
  - ["Punkte bestätigen.", "go_on"]
printed_scene:
  - ["Wir lagen zwei daneben.", "deviation 2"]
night:
  - ["Ich töte den Chirurgen.", "victim surgeon"]
  - ["Mein Opfer ist die Gräfin.", "victim countess"]
  - ["Heute kein Mord.", "victim nobody"]
witness:
  - ["Sag ja.", "say yes"]
  - ["Die Antwort ist nein.", "say no"]
crowd:
  - ["Schick den Gangster nach C vier.", "send gangster C4"]
  - ["Verteil du sie.", "for_me"]
diner:
  - ["Frag den Chirurgen, ob der Mörder groß ist.", "ask surgeon tall"]
  - ["Frag die Kellnerin, ob der Mörder eine Frau ist.", "diner waitress female"]
  - ["Apotheker, ist der Mörder alt?", "diner pharmacist old"]
  - ["Geh nach D drei.", "move D3"]
  - ["Ich klage den Senator an, Motiv Spion.", "accuse senator spy"]
police:
  - ["Frag die Floristin, ob der Täter dünn ist.", "ask florist slim"]
  - ["Beschatte den Maurer.", "watch bricklayer"]
  - ["Wir gehen nach B vier.", "move B4"]
  - ["Überwachung prüfen.", "check"]
  - ["Zug beenden.", "finish"]
