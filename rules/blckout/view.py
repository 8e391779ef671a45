"""What the table sees: everything but the order of the deck."""

from dataclasses import dataclass

from rules.blckout.state import Ending, Player, State, Turn
from rules.game import Tally


@dataclass(frozen=True)
class ClaimView:
    seat: int
    doubts: Tally


@dataclass(frozen=True)
class BreakView:
    called_by: int
    number: int
    voting: bool
    against: Tally
    ready: Tally


@dataclass(frozen=True)
class View:
    step: int
    box: bool
    players: list[Player]
    cards_left: int
    round: int
    rounds: int | None
    timed: bool
    time_is_up: bool
    turn: Turn | None
    claim: ClaimView | None
    pause: BreakView | None
    ending: Ending | None
    winners: tuple[int, ...]


def table_view(state: State, winners: tuple[int, ...]) -> View:
    claim, pause = state.claim(), state.pause
    return View(
        step=state.step,
        box=state.box,
        players=state.players,
        cards_left=len(state.deck),
        round=state.round,
        rounds=state.rounds,
        timed=state.seconds is not None,
        time_is_up=state.time_is_up,
        turn=state.turn,
        claim=ClaimView(claim.turn.seat, Tally.count(claim.doubters, state.phones(claim.turn.seat)))
        if claim
        else None,
        pause=BreakView(
            pause.called_by,
            pause.number,
            pause.voting,
            Tally.count(pause.against, state.phones()),
            Tally.count(pause.ready, state.phones()),
        )
        if pause
        else None,
        ending=state.ending,
        winners=winners,
    )
