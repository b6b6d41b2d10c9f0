"""Lists, dates, scores and forms of address, each as the present language writes them."""

import datetime
import re
from collections.abc import Iterable

from game.ui.i18n import _

# Spanish says "e" for "y" before the sound of an i: "Ana e Isabel", but "Ana y Hierro".
_SPANISH_AND = re.compile(r"^ y (?=[Hh]?[IÍií](?![aeoáéó]))")
_END_OF_SENTENCE = re.compile(r"\s?[.!?…](?=\s|$)|$")


def _joined(items: Iterable[str], wording: str) -> str:
    *others, last = list(items) or [""]
    if not others:
        return last
    before, after = wording.split("{others}")
    return before + ", ".join(others) + _SPANISH_AND.sub(" e ", after.format(last=last))


def listed(items: Iterable[str]) -> str:
    """Return "A, B and C"."""
    return _joined(items, _("{others} and {last}"))


def one_of(items: Iterable[str]) -> str:
    """Return "A, B or C"."""
    return _joined(items, _("{others} or {last}"))


def addressed(words: str, name: str) -> str:
    """Return sentences with a name at the end of the first: "Well played, Lena! That was hard."."""
    end = _END_OF_SENTENCE.search(words)
    assert end
    return f"{words[: end.start()]}, {name}{words[end.start() :]}"


def score(wins: int, losses: int) -> str:
    return _("{wins} – {losses}").format(wins=wins, losses=losses)


def _month(month: int) -> str:
    names = _("January February March April May June July August September October November December")
    return names.split()[month - 1]


def month_and_year(day: datetime.date) -> str:
    words = _("{month} {year}").format(month=_month(day.month), year=day.year)
    return words[0].upper() + words[1:]


def day_and_month(day: datetime.date) -> str:
    """Some languages have a form of their own for the first of a month."""
    words = _("1 {month}") if day.day == 1 else _("{day} {month}")
    return words.format(day=day.day, month=_month(day.month))


def long_date(day: datetime.date) -> str:
    return _("{date} {year}").format(date=day_and_month(day), year=day.year)


def date_and_time(stored: str) -> str:
    """Return a moment that is stored as "2031-04-09 17:05:33", in short. Other text is left as it is."""
    try:
        moment = datetime.datetime.fromisoformat(stored)
    except ValueError:
        return stored
    date = _("{dd}/{mm}/{yyyy}").format(dd=f"{moment.day:02}", mm=f"{moment.month:02}", yyyy=moment.year)
    date = _("Today") if moment.date() == datetime.date.today() else date
    return _("{date}, {hour}:{minute}").format(date=date, hour=moment.hour, minute=f"{moment.minute:02}")
