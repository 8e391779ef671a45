"""The day: `tomorrow`, `next friday`, `24.12.`, `2027-01-08`, «24 декабря»."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from telegram_bot.language.when.phrase import END, START, WEEKDAY, WEEKDAYS, Phrase
from telegram_bot.language.when.spans import UNIT
from telegram_bot.language.words import DeclinedError

_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_AHEAD = {"TODAY": 0, "TOMORROW": 1, "OVERMORROW": 2}
MONTH = rf"\b(?:{'|'.join(_MONTHS)})\b"
NEAR_DAY = rf"\b(?:{'|'.join(_AHEAD)})\b"
_ON = r"(?:\b(?:ON|AT|FOR|FROM|IN|OF) )*"
_DAY, _MONTH = r"(?P<day>[0-9]{1,2})", r"(?P<month>[0-9]{1,2})"
_YEAR = rf"(?:(?: ?[.,])? (?P<year>[0-9]{{4}}){END}(?: YEAR)?)?"
_DATES = (
    rf"{START}(?P<year>[0-9]{{4}})[-./]{_MONTH}[-./]{_DAY}{END}",
    rf"{START}{_DAY}(?P<mark>[-./]){_MONTH}(?P=mark)(?P<year>[0-9]{{4}}|[0-9]{{2}}){END}(?: YEAR)?",
    rf"{START}{_DAY}(?:\.| TH)? (?:OF )?(?P<month>{MONTH}){_YEAR}",
    rf"(?P<month>{MONTH})(?: \.)? (?:ON )?{_DAY}{END}(?! {UNIT})(?: TH)?{_YEAR}",
    rf"{START}{_DAY}(?P<mark>/){_MONTH}{END}",
    rf"{START}{_DAY}(?:\.| TH) {_MONTH}\.(?![0-9]){_YEAR}",
    rf"{START}{_DAY} TH\b",
)
_DOTTED = rf"{_ON}{START}{_DAY}\.{_MONTH}{END}(?! {UNIT})(?P<dot>\.)?{_YEAR}"
_LIST = rf"{WEEKDAY}(?:(?: \.)?(?: (?:,|/|&|\+|-|AND|BEFORE|UNTIL|ON|AT|EVERY))* {WEEKDAY})*"


@dataclass(frozen=True)
class Date:
    typed: str
    day: int
    month: int | None = None
    year: int | None = None

    def first_from(self, today: date) -> date:
        """What was left out is filled in so that the date is the next of its kind."""
        for year in [self.year] if self.year is not None else range(today.year, today.year + 5):
            for month in range(1, 13) if self.month is None else [self.month]:
                with suppress(ValueError):
                    if (found := date(year, month, self.day)) >= today or self.year:
                        return found
        raise DeclinedError("when.no_such_date", typed=self.typed)


@dataclass(frozen=True)
class Weekdays:
    days: tuple[int, ...]
    every: bool = False
    # "Next Friday" is never today.
    not_today: bool = False


def take_near_day(phrase: Phrase) -> int | None:
    """How many days from today."""
    match = phrase.take(rf"{_ON}({NEAR_DAY})")
    return _AHEAD[match[1]] if match else None


def take_weekdays(phrase: Phrase) -> Weekdays | None:
    match = phrase.take(
        rf"{_ON}(?P<every>EVERY )*{_ON}(?P<next>NEXT )?(?P<list>{_LIST})(?P<after> NEXT(?! WEEK))?"
    )
    if not match:
        return None
    days: list[int] = []
    is_range = False
    for word in match["list"].split():
        if word in WEEKDAYS:
            day = WEEKDAYS.index(word)
            days += [(days[-1] + step) % 7 for step in range((day - days[-1]) % 7 + 1)] if is_range else [day]
        is_range = word in ("-", "BEFORE", "UNTIL") or (is_range and word not in WEEKDAYS)
    every = bool(match["every"]) or "EVERY" in match["list"]
    return Weekdays(tuple(sorted(set(days))), every, not_today=bool(match["next"] or match["after"]))


def take_date(phrase: Phrase, *, day_first: bool) -> Date | None:
    match = next(filter(None, (phrase.find(_ON + pattern) for pattern in _DATES)), None)
    return _date(phrase, match, day_first=day_first) if match else None


def take_dotted_date(phrase: Phrase, *, has_clock: bool, has_day: bool) -> Date | None:
    """`20.10` is a date or a time, and the rest of the phrase says which."""
    found = list(re.finditer(_DOTTED, phrase.text))
    dates = [match for match in found if 1 <= int(match["month"]) <= 12 and int(match["day"])]
    match = next(iter([each for each in dates if each["dot"]] or dates or found), None)
    if not match:
        return None
    is_time = int(match["day"]) <= 24 and len(match["month"]) == 2 and not match["year"]
    others = phrase.text[: match.start()] + phrase.text[match.end() :]
    has_clock |= len(found) > 1 or bool(
        re.search(r"\bAT [0-9]|[0-9] (?:[AP]M|SHARP|OCLOCK|BEFORE|AFTER|EVENING)|NOON|MIDN", others)
    )
    if not has_clock and not dates:
        return None
    if not has_clock and is_time:
        if has_day:
            return None
        if not match["dot"]:
            raise DeclinedError("when.date_or_time", typed=phrase.quote(match))
    return _date(phrase, match, day_first=True)


def _date(phrase: Phrase, match: re.Match[str], *, day_first: bool) -> Date:
    typed, fields = phrase.quote(match), match.groupdict()
    phrase.remove(match)
    day, named, year = int(fields["day"]), fields.get("month"), fields.get("year")
    month = None if not named else int(named) if named.isdigit() else _MONTHS.index(named) + 1
    if month and fields.get("mark") in ("/", "-"):
        if month > 12 >= day:
            day, month = month, day
        elif not day_first and day <= 12 and day != month:
            raise DeclinedError("when.day_or_month", typed=typed)
    return Date(typed, day, month, int(year) + 2000 * (len(year) == 2) if year else None)
