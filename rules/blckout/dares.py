"""Settling a dare, and taking that back."""

from rules.blckout.state import Card, Colour, Ending, Fate, Outcome, Player, Presence, State, Turn
from rules.blckout.turns import draw_anew, end_game, next_turn, put_under_deck
from rules.game import Tally
from rules.moves import Event

TIMEOUTS_TO_SIT_OUT = 2
HELD = (Fate.KEPT, Fate.DREW_PAUSE)


def settle(state: State, fate: Fate, decided_by: int, printed: Card | None = None) -> list[Event]:
    """Settles the open dare and moves on. `printed` is what a box-mode player says the card was."""
    assert state.turn
    turn, state.turn = state.turn, None
    events = _record(state, turn, turn.card or printed, fate, decided_by)
    return end_game(state, Ending.DECK) if fate is Fate.DECK_EMPTY else events + next_turn(state)


def doubt(state: State, phone: int) -> list[Event]:
    assert state.last
    state.last.doubters.append(phone)
    return count_doubts(state)


def count_doubts(state: State) -> list[Event]:
    """Overturns the last claim once a majority of the others doubts it."""
    claim = state.claim()
    if claim is None or not Tally.count(claim.doubters, state.phones(but_seat=claim.turn.seat)).carried:
        return []
    if state.box and state.ending is None and state.players[claim.turn.seat].active:
        # Only the player can read the shots off the printed card.
        reopen(state).must_refuse = True
        return [Event("doubted", claim.turn.seat)]
    _reverse(state, claim)
    return _record(state, claim.turn, claim.card, Fate.OVERTURNED, claim.decided_by)


def can_reopen(state: State) -> bool:
    """An overturned claim was the table's decision, and a player who has gone cannot choose again."""
    last = state.last
    if last is None or last.fate is Fate.OVERTURNED or last.turn.must_refuse or state.pause:
        return False
    player = state.players[last.turn.seat]
    if last.fate is Fate.DREW_PAUSE and last.card not in player.hand:
        # It has been played since.
        return False
    return player.presence is not Presence.LEFT and bool(set(state.active_seats()) - {last.turn.seat})


def reopen(state: State) -> Turn:
    """Lays the last dare before its player again. The card drawn since stays with whoever drew it."""
    last = state.last
    assert last
    waiting = state.turn
    if waiting and waiting.card and waiting.card == last.card:
        # The very card came round again, so that player has to draw anew.
        state.deck.insert(0, waiting.card)
        draw_anew(state, waiting.seat)
        waiting = None
    _reverse(state, last)
    state.turns += 1
    state.turn = last.turn.model_copy(update={"number": state.turns, "extra_seconds": 0})
    state.held_turn = waiting
    state.last = state.ending = None
    state.step += 1
    return state.turn


def _record(state: State, turn: Turn, card: Card | None, fate: Fate, decided_by: int) -> list[Event]:
    player = state.players[turn.seat]
    outcome = state.last = Outcome(
        turn=turn,
        fate=fate,
        card=card,
        decided_by=decided_by,
        timeouts_before=player.timeouts_in_a_row,
        had_come_up=card is not None and card.id in state.come_up,
        unwanted_before=list(state.unwanted),
    )
    facts: dict[str, int | str] = {"card": card.id, "colour": card.colour.value} if card else {}
    if fate is not Fate.SKIPPED:
        player.timeouts_in_a_row = player.timeouts_in_a_row + 1 if fate is Fate.TIMED_OUT else 0

    if fate in HELD:
        assert card
        player.hand.append(card)
        state.unwanted = []
    elif fate is Fate.QUIT:
        outcome.spent, player.hand = player.hand, []
        state.out += outcome.spent + ([card] if card else [])
        player.presence = Presence.QUIT
    else:
        _return_to_deck(state, card)

    if fate is Fate.EXCUSED:
        outcome.spent = [spend(state, player, Colour.PAUSE_ME)]
    elif fate in (Fate.REFUSED, Fate.OVERTURNED):
        assert card
        outcome.shots = _pour(player, card.shots)
        facts |= {
            "shots": outcome.shots,
            "spared": card.shots - outcome.shots,
            "sober": int(player.sober),
            "forfeit": state.chance().randrange(state.forfeits),
        }
    events = [Event(fate.value, turn.seat, facts)]
    if fate is Fate.TIMED_OUT and player.timeouts_in_a_row >= TIMEOUTS_TO_SIT_OUT:
        player.presence = Presence.SITTING_OUT
        events.append(Event("sits_out", turn.seat))
    return events


def spend(state: State, player: Player, colour: Colour) -> Card:
    card = next(card for card in player.hand if card.colour is colour)
    player.hand.remove(card)
    state.out.append(card)
    return card


def _return_to_deck(state: State, card: Card | None) -> None:
    if card and not state.box:
        put_under_deck(state, card)
        (state.unwanted if card.id in state.come_up else state.come_up).append(card.id)


def _pour(player: Player, shots: int) -> int:
    if player.sober:
        return 0
    if player.shots_allowed is not None:
        shots = min(shots, player.shots_allowed)
        player.shots_allowed -= shots
    player.shots += shots
    return shots


def _reverse(state: State, outcome: Outcome) -> None:
    """Undoes `_record`, leaving the card in nobody's hands."""
    player, card = state.players[outcome.turn.seat], outcome.card
    if card and outcome.fate in HELD:
        player.hand.remove(card)
    elif card and outcome.fate is Fate.QUIT:
        state.out.remove(card)
    elif card and not state.box:
        state.deck.remove(card)
        if not outcome.had_come_up:
            state.come_up.remove(card.id)
    for spent in outcome.spent:
        state.out.remove(spent)
        player.hand.append(spent)
    if outcome.fate in (Fate.QUIT, Fate.TIMED_OUT):
        player.presence = Presence.ACTIVE
    player.shots -= outcome.shots
    if player.shots_allowed is not None:
        player.shots_allowed += outcome.shots
    player.timeouts_in_a_row = outcome.timeouts_before
    state.unwanted = outcome.unwanted_before
