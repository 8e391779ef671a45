"""An appointment's card, and the list of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from telegram_bot.language import when
from telegram_bot.language.words import Words
from telegram_bot.screens.plans import Item
from telegram_bot.screens.presses import NO_GAME, HostVerb, host_button
from telegram_bot.screens.screen import Screen, in_rows, lines, paragraphs
from telegram_bot.screens.stage import Seat


@dataclass(frozen=True)
class Entry:
    """An appointment as it is shown."""

    id: int
    plan: list[Item]
    start: float
    repeat: when.Repeat | None
    coming: list[Seat]
    zone: str | None
    now: float

    def games(self, words: Words) -> Markup:
        return Markup(" → ").join(item.label(words) for item in self.plan)

    def time(self, words: Words) -> str:
        return when.show_time(self.start, words, self.zone, self.now)

    def called(self, words: Words) -> Markup | None:
        return words.listing(seat.mention for seat in self.coming) if self.coming else None


def card(entry: Entry, words: Words, reminding: bool) -> Screen:
    """As a reminder it mentions those who are coming, so that their phones ring."""
    names = entry.called(words) if reminding else words.listing(seat.shown for seat in entry.coming)
    heading = words("schedule.soon" if reminding else "schedule.card", games=entry.games(words))
    return Screen(
        text=paragraphs(
            lines(heading, _when(entry, words)),
            words("schedule.coming", count=len(entry.coming), names=names) if entry.coming else None,
            words("schedule.who_else"),
        ),
        buttons=[
            [
                host_button(
                    words.plain("schedule.button.coming"),
                    NO_GAME,
                    HostVerb.COMING,
                    entry.id,
                    1,
                    style="success",
                ),
                host_button(words.plain("schedule.button.not_coming"), NO_GAME, HostVerb.COMING, entry.id, 0),
            ]
        ],
        page=f"{round(entry.start)}:{int(reminding)}",
    )


def notice(key: str, entry: Entry, words: Words, calling: bool = False) -> Screen:
    """What has become of an appointment. It takes the card's place."""
    text = words(key, games=entry.games(words), time=entry.time(words))
    return Screen(
        text=lines(text, entry.called(words) if calling else None), page=f"{round(entry.start)}:{key}"
    )


def listing(entries: Sequence[Entry], words: Words) -> Screen:
    rows = [
        lines(Markup("<b>{}.</b> {}").format(number, entry.games(words)), _when(entry, words))
        for number, entry in enumerate(entries, 1)
    ]
    buttons = [
        host_button(
            words.plain("schedule.button.cancel", number=number), NO_GAME, HostVerb.CALL_OFF, entry.id
        )
        for number, entry in enumerate(entries, 1)
    ]
    heading = words("schedule.list" if entries else "schedule.empty")
    return Screen(text=paragraphs(heading, *rows, words("schedule.usage")), buttons=in_rows(buttons, 2))


def _when(entry: Entry, words: Words) -> Markup:
    zone = Markup(" ({})").format(entry.zone) if entry.zone else ""
    return lines(
        Markup("🕗 <b>{}</b>{}").format(entry.time(words), zone),
        Markup("🔁 {}").format(when.show_repeat(entry.repeat, words)) if entry.repeat else None,
    )
