"""A balance report as two charts, and as findings in plain words."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.dots.workshop.balance import STUCK, Report
from game.ui.canvas import LEFT, around, centre, columns, cut, rows
from game.ui.controls import Gui
from game.ui.i18n import _

# Where a finding turns into a warning.
_LONG_GAME = 16  # turns for each player
_UNFAIR = 0.15  # a seat's wins above an even share
_LEVEL = 0.1  # between the best seat and the worst, below which neither is named
_MANY_DRAWS = 0.45
_FIRST_CAN_LAY = 0.9
_OFTEN = 0.1

_MOST_BARS = 10


class Finding(NamedTuple):
    fine: bool
    words: str


def _percent(share: float) -> str:
    """Only never is 0%, and only always is 100%."""
    return _("{percent}%").format(percent=max(int(share > 0), min(100 - (share < 1), round(share * 100))))


def _fairness(report: Report) -> Finding:
    even, best = 1 / len(report.wins), max(report.wins)
    luck = 2 * math.sqrt(even * (1 - even) / report.games)  # what so few games may show by chance
    fine = best - even <= max(_UNFAIR, luck)
    if best - min(report.wins) <= max(_LEVEL, 2 * luck) and fine:
        words = _("It is fair: no seat wins more than {share} of the games.")
    elif fine:
        words = _("It is fair enough: whoever plays in place {place} has an edge, with {share} of the wins.")
    else:
        words = _("Whoever plays in place {place} wins {share} of the games. Take turns in that place.")
    return Finding(fine, words.format(place=report.wins.index(best) + 1, share=_percent(best)))


def findings(report: Report) -> list[Finding]:
    short, flowing = report.turns_each <= _LONG_GAME, report.draw_share <= _MANY_DRAWS
    opens = report.first_can_lay >= _FIRST_CAN_LAY
    lasts, covered = report.pile_runs_out <= _OFTEN, report.stuck_challenge <= _OFTEN
    length = (
        _("A game takes about {turns} turns for each player.")
        if short
        else _("Games are long: about {turns} turns each. Cards with fewer holes are laid sooner.")
    )
    draws = (
        _("Play flows: only {share} of the turns end without a card laid.")
        if flowing
        else _("Cards are hard to lay: {share} of the turns end without one. Try fewer holes or colours.")
    )
    opening = (
        _("The first player has a card that fits in {share} of the games.")
        if opens
        else _("The first player has a card that fits in only {share} of the games. Vary the start card.")
    )
    pile = (
        _("The pile is big enough: it runs out in {share} of the games.")
        if lasts
        else _("The pile runs out in {share} of the games. More cards, or easier ones, would help.")
    )
    challenge = (
        _("A +1 holds up play for {turns} turns or more in just {share} of the games.")
        if covered
        else _("A +1 holds up play for {turns} turns or more in {share} of the games. Try fewer of them.")
    )
    if not report.pile_runs_out:
        pile = _("The pile is big enough: it never ran out.")
    if not report.stuck_challenge:
        challenge = _("No +1 held up play for long.")
    return [
        Finding(short, length.format(turns=round(report.turns_each))),
        _fairness(report),
        Finding(flowing, draws.format(share=_percent(report.draw_share))),
        Finding(opens, opening.format(share=_percent(report.first_can_lay))),
        Finding(lasts, pile.format(share=_percent(report.pile_runs_out))),
        Finding(covered, challenge.format(turns=STUCK, share=_percent(report.stuck_challenge))),
    ]


def length_bars(report: Report) -> list[tuple[str, float]]:
    """The share of games by their length. The last bar gathers the rare long games.

    A draw costs two turns, one to take the card and one to lay it, so a bar spans an even number of them.
    """
    lengths = [rounds for rounds, games in report.lengths.items() for _game in range(games)]
    low, usual = lengths[0], lengths[len(lengths) * 98 // 100]
    step = 2 * math.ceil((usual - low + 1) / (2 * _MOST_BARS))
    last = max(3, (usual - low) // step)
    counts = Counter(min(last, (rounds - low) // step) for rounds in lengths)
    labels = [f"{low + i * step}–{low + (i + 1) * step - 1}" for i in range(last)] + [f"{low + last * step}+"]
    return [(label, counts[i] / report.games) for i, label in enumerate(labels)]


def _chart(ui: Gui, room: FRect, title: str, bars: Sequence[tuple[str, float]], even: float = 0.0) -> None:
    theme = ui.theme
    ui.box(room, theme.well, 12)
    room = room.inflate(-16, -12)
    ui.text(title, cut(room, "top", 22, 2), 15)
    if even:
        key = cut(room, "right", 76, 4)
    tallest = max(share for _label, share in bars)
    floor, span = room.bottom - 20, room.h - 38
    level = floor - span * even / tallest
    for (label, share), column in zip(bars, columns(room, len(bars), 2), strict=True):
        height = max(2, span * share / tallest)
        bar = FRect(0, floor - height, min(64, column.w - 6), height)
        bar.centerx = column.centerx
        ui.box(bar, theme.accent, 4)
        ui.text(label, FRect(column.x, floor + 2, column.w, 18), 12 if len(bars) > 5 else 14, theme.soft)
        top = level if even and 0 < bar.y - level < 19 else bar.y  # clear of the dashed line
        ui.text(_percent(share), FRect(column.x, top - 18, column.w, 17), 13)
    if even:
        for x in range(round(room.x), round(room.right) - 6, 12):
            ui.box(FRect(x, level - 1, 7, 2), theme.ink, 0)
        ui.text(_("Even share"), FRect(key.x, level - 17, key.w, 34), 13, theme.soft, LEFT)


def draw_report(ui: Gui, room: FRect, report: Report, *, judged: bool) -> None:
    """While games are still being played the charts grow, and the findings wait."""
    theme = ui.theme
    lengths, wins = rows(cut(room, "left", room.w * 0.48, 18), 2)
    _chart(ui, lengths, _("Games, by the turns that each player had"), length_bars(report))
    seats = [(str(place), share) for place, share in enumerate(report.wins, 1)]
    _chart(ui, wins, _("Wins, by place in the order of play"), seats, 1 / len(seats))
    if not judged:
        ui.text(_("The robots are playing…"), room, 18, theme.soft)
        return
    found = findings(report)
    good = all(finding.fine for finding in found)
    verdict = _("This deck plays well.") if good else _("This deck could play better.")
    ui.text(verdict, cut(room, "top", 32, 4), 22, theme.good if good else theme.bad, LEFT)
    for finding, row in zip(found, rows(room, len(found), 2), strict=True):
        badge = centre(cut(row, "left", 26))
        ui.disc(badge, 12, theme.good if finding.fine else theme.bad)
        if finding.fine:
            ui.icon("tick", badge, 16, theme.on_accent)
        else:
            ui.text("!", around(badge, 22, 22), 17, theme.on_accent)
        ui.text(finding.words, row, 15, align=LEFT)
