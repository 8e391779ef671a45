"""What a group and its players keep of a finished game."""

from rules.city_killer.state import MURDERS, Ending, Side
from rules.city_killer.view import View


def outcome(view: View) -> str | None:
    return view.town.winner and f"won:{view.town.winner}"


def feats(view: View, seat: int) -> dict[str, int]:
    """Nothing for an abandoned game, or for somebody who left it."""
    town, member = view.town, view.team[seat]
    if not (town.winner and view.secrets and member.active):
        return {}
    kills, won = member.side is Side.KILLER, member.side is town.winner
    return {
        "as_killer": int(kills),
        "killer_wins": int(kills and won),
        "as_detective": int(not kills),
        "detective_wins": int(won and not kills),
        "lies": len(town.lies(view.secrets.killer)) * kills,
        "early_catch": int(won and town.ending is Ending.CAUGHT and len(town.murders) < MURDERS),
        "scenario": 0,
    }
