"""The round of the table: who draws next, and when the game ends."""

from rules.blckout.state import POINTS, Card, Ending, Fate, State, Turn
from rules.moves import Event

DEALER = 0


def next_turn(state: State) -> list[Event]:
    """Draws until somebody faces a dare or the game ends. A PAUSE card uses up its drawer's turn."""
    state.step += 1
    state.turn = None
    if len(state.active_seats()) < 2:
        return end_game(state, Ending.TOO_FEW)
    if state.held_turn:
        state.turn, state.held_turn = state.held_turn, None
        state.turns += 1
        state.turn.number = state.turns
        return []
    events: list[Event] = []
    while True:
        seat, new_round = _next_seat(state)
        if ending := _due_ending(state, new_round):
            return events + end_game(state, ending)
        state.round += new_round
        state.last_seat = seat
        state.turns += 1
        card = None if state.box else state.deck.pop(0)
        if card is None or card.colour in POINTS:
            other = state.chance().choice([each for each in state.active_seats() if each != seat])
            state.turn = Turn(seat=seat, number=state.turns, card=card, other=other)
            return events
        state.players[seat].hand.append(card)
        events.append(Event(Fate.DREW_PAUSE.value, seat, {"card": card.id, "colour": card.colour.value}))


def put_under_deck(state: State, card: Card | None) -> None:
    if card and not state.box:
        state.deck.append(card)


def end_game(state: State, ending: Ending) -> list[Event]:
    for turn in (state.turn, state.held_turn):
        put_under_deck(state, turn.card if turn else None)
    state.turn = state.held_turn = state.pause = None
    state.ending = ending
    state.step += 1
    if ending is Ending.STOPPED:
        state.last = None
    return []


def _next_seat(state: State) -> tuple[int, bool]:
    """The dealer plays last in a round, after any late joiner."""
    order = [*range(DEALER + 1, len(state.players)), DEALER]
    played = 0 if state.last_seat is None else order.index(state.last_seat) + 1
    still_to_play = [seat for seat in order[played:] if state.players[seat].active]
    if still_to_play:
        return still_to_play[0], False
    return next(seat for seat in order if state.players[seat].active), True


def _due_ending(state: State, new_round: bool) -> Ending | None:
    if new_round and state.time_is_up:
        return Ending.TIME
    if new_round and state.rounds is not None and state.round >= state.rounds:
        return Ending.ROUNDS
    if not state.box and all(card.id in state.unwanted for card in state.deck):
        return Ending.DECK
    return None
