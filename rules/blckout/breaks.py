"""PAUSE ALL: the game stops at once, and stays stopped unless a majority is against."""

from rules.blckout.dares import spend
from rules.blckout.state import Break, Colour, State
from rules.game import majority
from rules.moves import Event


def call_break(state: State, seat: int) -> list[Event]:
    player = state.players[seat]
    spend(state, player, Colour.PAUSE_ALL)
    state.pause = Break(called_by=seat, in_favour=[player.phone])
    state.step += 1
    return count_votes(state)


def count_votes(state: State) -> list[Event]:
    """Closes whichever vote is decided: the one on the break, or the one on playing on."""
    pause = state.pause
    if pause is None:
        return []
    voters = state.phones()
    needed = majority(voters)
    if not pause.voting:
        return end_break(state, "break_over") if len(voters.intersection(pause.ready)) >= needed else []
    if len(voters.intersection(pause.against)) >= needed:
        return end_break(state, "break_voted_down")
    if len(voters.difference(pause.in_favour)) < needed:
        close_vote(state)
    return []


def close_vote(state: State) -> None:
    assert state.pause
    state.pause.voting = False
    state.step += 1


def end_break(state: State, kind: str) -> list[Event]:
    state.pause = None
    state.step += 1
    return [Event(kind)]
