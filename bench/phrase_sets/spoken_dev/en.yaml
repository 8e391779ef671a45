# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was tuned on these.
idle:
  - ["Start Blackout for thirty minutes.", "/blckout 1800s"]
  - ["Three rounds of Blackout, please.", "/blckout 3 rounds"]
  - ["Let's play Black Stories.", "/stories"]
  - ["Start City Killer.", "/killer"]
  - ["Open the settings.", "/settings"]
  - ["Show us the rules.", "/rules"]
lobby:
  - ["Count me in.", "/join"]
  - ["I'll play without alcohol.", "/join sober"]
  - ["Start the game.", "/begin"]
dare:
  - ["I did it.", "done"]
  - ["All done.", "done"]
  - ["I'd rather drink.", "refuse"]
  - ["I refuse.", "refuse"]
  - ["I don't believe it.", "doubt"]
  - ["A break for everyone.", "pause_all"]
  - ["What's the score?", "/score"]
  - ["Add twenty minutes.", "/extend 1200s"]
  - ["Undo that.", "/undo"]
break_vote:
  - ["I'm for it.", "vote yes"]
  - ["No break.", "vote no"]
break:
  - ["Let's play on.", "play_on"]
printed_dare:
  - ["Red card, done.", "done red"]
  - ["I refuse, two shots.", "refuse 2"]
cases:
  - ["We take the third case.", "choose 3"]
  - ["Gala Night.", "choose 2"]
scene:
  - ["Yes, no, yes.", "answer 1 yes; answer 2 no; answer 3 yes"]
  - ["No, no, yes.", "answer 1 no; answer 2 no; answer 3 yes"]
  - ["Question two, no.", "answer 2 no"]
hints:
  - ["Buy the coffin hint.", "hint 4"]
  - ["We're ready to solve it.", "go_on"]
scoring:
  - ["We had number five.", "mark 5 yes"]
  - ["Confirm the points.", "go_on"]
printed_scene:
  - ["We were off by two.", "deviation 2"]
night:
  - ["Kill the surgeon.", "victim surgeon"]
  - ["My victim is the countess.", "victim countess"]
  - ["No murder tonight.", "victim nobody"]
witness:
  - ["Say yes.", "say yes"]
  - ["The answer is no.", "say no"]
crowd:
  - ["Send the gangster to C four.", "send gangster C4"]
  - ["Place them for me.", "for_me"]
diner:
  - ["Ask the surgeon if the killer is tall.", "ask surgeon tall"]
  - ["Ask the waitress if the killer is a woman.", "diner waitress female"]
  - ["Pharmacist, is the killer old?", "diner pharmacist old"]
  - ["Go to D three.", "move D3"]
  - ["I accuse the senator, the motive is spy.", "accuse senator spy"]
police:
  - ["Ask the florist if the killer is slim.", "ask florist slim"]
  - ["Watch the bricklayer.", "watch bricklayer"]
  - ["Move to B four.", "move B4"]
  - ["Check the surveillance.", "check"]
  - ["End our turn.", "finish"]
