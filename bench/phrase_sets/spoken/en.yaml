# Model-written and model-labelled, to be spoken by a synthetic voice. The hearing was not tuned on these.
idle:
  - ["Blackout for twenty minutes.", "/blckout 1200s"]
  - ["Let's play five rounds of Blackout.", "/blckout 5 rounds"]
  - ["Start Black Stories.", "/stories"]
  - ["We want to play City Killer.", "/killer"]
  - ["Show the statistics.", "/stats"]
  - ["I need help.", "/help"]
lobby:
  - ["I'm in.", "/join"]
  - ["Count me in, no alcohol.", "/join sober"]
  - ["Let's begin.", "/begin"]
dare:
  - ["I've done it.", "done"]
  - ["Done.", "done"]
  - ["I'll take the shot.", "refuse"]
  - ["No way, I'll drink.", "refuse"]
  - ["I doubt that.", "doubt"]
  - ["I play pause me.", "pause_me"]
  - ["Who is winning?", "/score"]
  - ["Ten more minutes.", "/extend 600s"]
  - ["Pause the game.", "/pause"]
break_vote:
  - ["Yes, please.", "vote yes"]
  - ["I'm against it.", "vote no"]
break:
  - ["I'm ready.", "play_on"]
printed_dare:
  - ["I did the black card.", "done black"]
  - ["I drink three shots.", "refuse 3"]
cases:
  - ["The second case.", "choose 2"]
  - ["We take One Word.", "choose 1"]
scene:
  - ["No, yes, yes.", "answer 1 no; answer 2 yes; answer 3 yes"]
  - ["Yes, yes, no.", "answer 1 yes; answer 2 yes; answer 3 no"]
  - ["The third question is yes.", "answer 3 yes"]
hints:
  - ["We buy the textbook.", "hint 1"]
  - ["No hints.", "go_on"]
scoring:
  - ["Tick number four.", "mark 4 yes"]
  - ["Confirm.", "go_on"]
printed_scene:
  - ["Off by one.", "deviation 1"]
night:
  - ["Kill the waitress.", "victim waitress"]
  - ["The victim is the cadet.", "victim cadet"]
  - ["Nobody dies tonight.", "victim nobody"]
witness:
  - ["The answer is yes.", "say yes"]
  - ["Say no.", "say no"]
crowd:
  - ["Send the moneylender to A two.", "send moneylender A2"]
  - ["Leave the rest.", "finish"]
diner:
  - ["Ask the surgeon if the killer is young.", "ask surgeon young"]
  - ["Ask the pharmacist if the killer is a man.", "diner pharmacist male"]
  - ["Waitress, is the killer short?", "diner waitress short"]
  - ["Go to C two.", "move C2"]
  - ["I accuse the sheriff, he is the radical.", "accuse sheriff radical"]
police:
  - ["Ask the poet if the killer is heavy.", "ask poet heavy"]
  - ["Watch the florist.", "watch florist"]
  - ["We go to D four.", "move D4"]
  - ["Check the surveillance.", "check"]
  - ["End the turn.", "finish"]
