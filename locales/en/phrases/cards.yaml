# City Killer's Intuition cards and special moves. Their printed names come from the catalogs.
hand.play: >-
  play, playing, use, using, activate, throw/put down, cast, deploy, hit .. with, time for, pull out, spend,
  burn
hand.card: card
hand.buy: buy*, purchase, pick up, shop, trade/exchange/spend token/evidence, acquire, from market
hand.search: >-
  search*, comb, look for evidence/clues, look around, gather/collect evidence, examine/inspect/sweep scene
hand.keep: >-
  keep, hold (on_to), ill have, rule out, eliminate, cross out/off, protect, seal, silence, token, ask,
  block, burn, on, move, send
react.pass: >-
  pass, no card/cards/thanks, nothing, none, let it (go/through/happen/be), allow*, ~go on/ahead, carry on,
  continue, ~fine, ~ok, not this time, $not play (anything/card), skip, save/keep card/cards, ~done
react.cancel: cancel*, block*, counter*, stop it/that, deny, negate, foil

card.deck: top card, top of deck/pile, from deck/pile, ~deck, blind*, random card, face down
card.lure: lure, luring, entice
card.panic: panic
card.bomb: bomb*, blow .. up
card.omerta: omerta, code of silence
card.curfew: curfew
card.bribe: bribe*, bribing
card.eviction: evict*
card.hoax: hoax, false trail
card.double: double, doppelganger, lookalike
card.gag: gag, gagging
card.sabotage: sabotag*
card.comfort: comfort*
card.shortcut: shortcut, short cut, extra move
card.summons: summon*, subpoena
card.cordon: cordon*
card.warrant: warrant
card.lineup: lineup, line up
card.wiretap: wiretap*, wire tap
card.profile: profil*
card.bodyguard: bodyguard*, body guard
card.dossier: dossier
card.veto: veto*
card.raid: raid*
card.bait: bait*, decoy
card.grilling: grilling, third degree
card.dynamite: dynamite
card.defuse: defus*, disarm*
card.antidote: antidote
card.vaccine: vaccin*
card.trace: page, pick up page
card.arson: arson
