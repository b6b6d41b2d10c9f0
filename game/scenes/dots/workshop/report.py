"""Shows a balance report, as two charts and a list of findings."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.palette import mix
from game.dots.workshop import fairness, remedies
from game.dots.workshop.balance import STUCK, Report
from game.dots.workshop.crosses import MAX_COLOURLESS
from game.dots.workshop.fairness import Share, Verdict
from game.dots.workshop.remedies import CrossRemedy, DeckTraits, Remedy
from game.scenes.dots.workshop.pictures import badge
from game.scenes.dots.workshop.words import cross_remedy_words, duplicate_words
from game.ui.art.portraits import Mood
from game.ui.avatars import draw_avatar
from game.ui.canvas import LEFT
from game.ui.controls import Action, Control, Gui, ItemId
from game.ui.i18n import _, ngettext
from game.ui.rects import around, centre, columns, cut, rows
from game.ui.widgets import Button

# Beyond these limits, a finding is a warning.
_MAX_TURNS_EACH = 16
_MAX_DRAW_SHARE = 0.45  # of turns
_MIN_FIRST_CAN_LAY = 0.9  # a share of games
_MAX_MISHAP_SHARE = 0.1  # of games in which the pile runs out, or a +1 holds up play

_MIN_BARS = 4
_MAX_BARS = 10
_USUAL_PERCENTILE = 98  # longer games all go into the last bar

_BADGE_WIDTH, _SHOW_WIDTH = 28, 120  # left and right of a finding's words
_FINDING_SIZE = 15
_CROWDED_LETTERS = 750  # in all findings together. Beyond it, the charts give up some width


class Finding(NamedTuple):
    fine: bool | None  # None if these games cannot tell
    words: str


def _percent(share: float) -> str:
    """Format a share as a percentage. Only exactly 0 gives 0%, and only exactly 1 gives 100%."""
    percent = round(share * 100)
    if 0 < share < 1:
        percent = max(1, min(99, percent))
    return _("{percent}%").format(percent=percent)


def _fairness(report: Report) -> Finding:
    verdict, seat, shares = fairness.judge(report.wins, report.games)
    observed, low, high = shares[seat]
    if verdict is Verdict.FAIR:
        words = _("It is fair. At best, player {place} wins {share} ({low} to {high}).")
    elif verdict is Verdict.UNSURE:
        words = _("These games cannot tell if it is fair. Player {place} wins {share} ({low} to {high}).")
    elif observed > 1 / len(shares):
        words = _("Player {place} wins too often: {share} ({low} to {high}). Take turns to begin.")
    else:
        words = _("Player {place} wins too seldom: {share} ({low} to {high}). Take turns to begin.")
    return Finding(
        {Verdict.FAIR: True, Verdict.UNFAIR: False}.get(verdict),
        words.format(place=seat + 1, share=_percent(observed), low=_percent(low), high=_percent(high)),
    )


def is_unsure(report: Report) -> bool:
    """Return whether more games are needed to tell if the deck is fair."""
    return _fairness(report).fine is None


def duplicates_finding(groups: Sequence[Sequence[int]]) -> Finding:
    return Finding(not groups, duplicate_words(groups) if groups else _("No two cards are the same."))


def stranded_findings(cards: Sequence[int]) -> list[Finding]:
    """Return a warning about the first of the cards with a hole that no dot can fill, if there are any."""
    words = _("Card {number} has a hole of a colour that no dot has.")
    return [Finding(False, words.format(number=number)) for number in cards[:1]]


def _remedy_words(remedy: CrossRemedy | Remedy) -> str:
    if isinstance(remedy, CrossRemedy):
        return cross_remedy_words(remedy)
    return {
        Remedy.START_COLOURS: _("The start card needs dots in the holes' colours."),
        Remedy.DOT_COLOURS: _("Add dots in the holes' colours."),
        Remedy.FEWER_HOLES: _("Try fewer holes."),
        Remedy.MORE_HOLES: _("A card with one hole needs just one cross. Give it a second hole."),
        Remedy.FEWER_COLOURS: _("Try fewer colours."),
        Remedy.FEWER_CROSSES: _("Try fewer crosses."),
        Remedy.FEWER_CHALLENGES: _("Try fewer +1 cards."),
        Remedy.MORE_CARDS: _("More cards would help."),
    }[remedy]


def _warning(words: str, remedy: CrossRemedy | Remedy | None) -> Finding:
    return Finding(False, f"{words} {_remedy_words(remedy)}" if remedy else words)


def _length(report: Report, easier: Remedy | None) -> Finding:
    turns = round(report.turns_each)
    if report.turns_each > _MAX_TURNS_EACH:
        return _warning(_("Games are long: about {turns} turns each.").format(turns=turns), easier)
    words = ngettext(
        "A game takes about {count} turn for each player.",
        "A game takes about {count} turns for each player.",
        turns,
    )
    return Finding(True, words)


def _draws(report: Report, easier: Remedy | None) -> Finding:
    share = _percent(report.draw_share)
    if report.draw_share > _MAX_DRAW_SHARE:
        words = _("Cards are hard to lay: {share} of the turns end without one.")
        return _warning(words.format(share=share), easier)
    words = _("Play flows: only {share} of the turns end without a card laid.")
    return Finding(True, words.format(share=share))


def _opening(report: Report, remedy: Remedy | None) -> Finding:
    share = _percent(report.first_can_lay)
    if report.first_can_lay < _MIN_FIRST_CAN_LAY:
        words = _("The first player has a card that fits in only {share} of the games.")
        return _warning(words.format(share=share), remedy)
    words = _("The first player has a card that fits in {share} of the games.")
    return Finding(True, words.format(share=share))


def _pile(report: Report, remedy: Remedy | None) -> Finding:
    share = _percent(report.pile_runs_out)
    if report.pile_runs_out > _MAX_MISHAP_SHARE:
        return _warning(_("The pile runs out in {share} of the games.").format(share=share), remedy)
    if not report.pile_runs_out:
        return Finding(True, _("The pile is big enough: it never ran out."))
    return Finding(
        True, _("The pile is big enough: it runs out in only {share} of the games.").format(share=share)
    )


def _challenges(report: Report) -> Finding:
    if not report.stuck_challenge:
        return Finding(True, _("No +1 held up play for long."))
    covered = report.stuck_challenge <= _MAX_MISHAP_SHARE
    words = (
        _("A +1 holds up play for {turns} turns or more in just {share} of the games.")
        if covered
        else _("A +1 holds up play for {turns} turns or more in {share} of the games. Try fewer of them.")
    )
    return Finding(covered, words.format(turns=STUCK, share=_percent(report.stuck_challenge)))


def _colourless(report: Report, remedy: CrossRemedy | Remedy) -> Finding:
    share = _percent(report.colourless_share)
    if report.colourless_share > MAX_COLOURLESS:
        words = _("{share} of the cards are laid on crosses alone, with no colour to match.")
        return _warning(words.format(share=share), remedy)
    return Finding(
        True, _("Colours matter: {share} of the cards are laid on crosses alone.").format(share=share)
    )


def findings(report: Report, deck: DeckTraits) -> list[Finding]:
    """Return the findings on length, fairness, draws, the opening, the pile, any +1 and any crosses."""
    easier = remedies.for_laying(deck, report)
    return [
        _length(report, easier),
        _fairness(report),
        _draws(report, easier),
        _opening(report, remedies.for_opening(deck)),
        _pile(report, remedies.for_pile(deck, report)),
        *([_challenges(report)] if deck.has_challenges else []),
        *([_colourless(report, deck.for_colourless)] if deck.has_crosses else []),
    ]


def length_bars(report: Report) -> list[tuple[str, float]]:
    """Return a label and a share of games for each range of lengths. The last range has no upper end.

    A draw costs two turns, one to take the card and one to lay it, so a range spans an even number of turns.
    """
    lengths = [rounds for rounds, games in report.lengths.items() for _game in range(games)]
    low = lengths[0]
    longest_usual = lengths[len(lengths) * _USUAL_PERCENTILE // 100]
    step = 2 * math.ceil((longest_usual - low + 1) / (2 * _MAX_BARS))
    last = max(_MIN_BARS - 1, (longest_usual - low) // step)
    counts = Counter(min(last, (rounds - low) // step) for rounds in lengths)
    labels = [f"{low + i * step}–{low + (i + 1) * step - 1}" for i in range(last)] + [f"{low + last * step}+"]
    return [(label, counts[i] / report.games) for i, label in enumerate(labels)]


def _chart(
    ui: Gui, room: FRect, title: str, bars: Sequence[tuple[str, float]], shares: Sequence[Share] = ()
) -> None:
    """Draw a bar chart. With `shares`, add the interval of each bar and the band of fair shares."""
    theme = ui.theme
    ui.box(room, theme.well, 12, border=theme.outline)
    room = room.inflate(-16, -12)
    ui.text(title, cut(room, "top", 22, 2), 15)
    tops = [share.high for share in shares] or [share for _label, share in bars]
    least, most = ((1 + side * fairness.LEEWAY) / len(bars) for side in (-1, 1))
    floor = room.bottom - 20
    highest = max(*tops, most) if shares else max(tops)
    span = (room.h - 38) / highest  # the height of a share of 1
    if shares:
        band = FRect(room.x, floor - span * most, room.w, span * (most - least))
        ui.box(band, mix(theme.well, theme.good, 0.2), 4)
        ui.text(_("Fair"), around(complex(cut(room, "right", 76, 4).centerx, band.centery), 72, 20), 14)
    for index, column in enumerate(columns(room, len(bars), 2)):
        label, share = bars[index]
        x = column.centerx
        height = max(2, span * share)
        ui.box(around(complex(x, floor - height / 2), min(64, column.w - 6), height), theme.accent, 4)
        ui.text(label, FRect(column.x, floor + 2, column.w, 18), 12 if len(bars) > 5 else 14, theme.soft)
        ui.text(_percent(share), FRect(column.x, floor - span * tops[index] - 19, column.w, 17), 13)
        if shares:
            low, high = (floor - span * end for end in shares[index][1:])
            whisker = around(complex(x, (low + high) / 2), 7, max(7, low - high))
            ui.box(whisker, theme.ink, 3.5, border=theme.white, width=1.5)


def draw_finding(ui: Gui, name: str, row: FRect, finding: Finding, show: Action | None = None) -> None:
    """Draw one finding. With `show`, add a "Show me" button that calls it."""
    theme = ui.theme
    place = cut(row, "right", _SHOW_WIDTH) if show else None
    ui.add(Control(name, finding.words, row.copy()))
    colour, sign = {True: (theme.good, ""), False: (theme.bad, "!"), None: (theme.soft, "?")}[finding.fine]
    badge(ui, centre(cut(row, "left", _BADGE_WIDTH)), colour, sign)
    ui.text(finding.words, row, _FINDING_SIZE, align=LEFT)
    if show and place:
        Button("show", _("Show me"), show).draw(ui, around(centre(place), place.w, min(place.h, 42)), size=15)


def _verdict(found: Sequence[Finding]) -> Finding:
    states = {finding.fine for finding in found}
    if False in states:
        return Finding(False, _("This deck could play better."))
    if None in states:
        return Finding(None, _("So far, so good."))
    return Finding(True, _("This deck plays well."))


def summary(found: Sequence[Finding]) -> str:
    """Return the verdict and every finding that is not fine, for reading aloud."""
    return " ".join([_verdict(found).words, *(finding.words for finding in found if not finding.fine)])


def _draw_verdict(ui: Gui, row: FRect, found: Sequence[Finding]) -> None:
    theme = ui.theme
    fine, words = _verdict(found)
    looks = {
        True: (theme.good, Mood.PLEASED),
        False: (theme.bad, Mood.THINKING),
        None: (theme.ink, Mood.CALM),
    }
    colour, mood = looks[fine]
    ui.add(Control("verdict", words, row.copy()))
    draw_avatar(ui, "lumi", centre(cut(row, "left", row.h, 10)), row.h, mood)
    ui.text(words, row, 23, colour, LEFT, title=True)


def _finding_rows(ui: Gui, room: FRect, found: Sequence[Finding], *, has_button: bool) -> list[FRect]:
    """Divide the room by the lines that each finding takes. Spare height is shared evenly."""
    widths = [room.w - _BADGE_WIDTH - 8] * len(found)
    if has_button:
        widths[-1] -= _SHOW_WIDTH + 8
    needed = [
        ui.measure(finding.words, FRect(0, 0, width, room.h), _FINDING_SIZE)[1] + 8
        for finding, width in zip(found, widths, strict=True)
    ]
    scale, spare = min(1, room.h / sum(needed)), max(0, room.h - sum(needed)) / len(found)
    return [cut(room, "top", height * scale + spare - 2, 2) for height in needed]


def draw_report(ui: Gui, room: FRect, report: Report, found: Sequence[Finding], show: Action | None) -> None:
    """Draw the charts and the findings, of which there are none while the robots play.

    With `show`, the last finding has a button that calls it.
    """
    is_crowded = sum(len(finding.words) for finding in found) > _CROWDED_LETTERS
    lengths, wins = rows(cut(room, "left", room.w * (0.34 if is_crowded else 0.42), 18), 2)
    _chart(ui, lengths, _("Games, by the turns that each player had"), length_bars(report))
    seats = [(str(place), share) for place, share in enumerate(report.wins, 1)]
    shares = fairness.judge(report.wins, report.games).shares
    _chart(ui, wins, _("Wins, by place in the order of play"), seats, shares)
    if not found:
        draw_avatar(ui, "lumi", centre(room) - 40j, 130, Mood.THINKING)
        ui.text(_("The robots are playing…"), around(centre(room) + 60j, room.w, 40), 20, ui.theme.soft)
        return
    _draw_verdict(ui, cut(room, "top", 54, 2), found)
    for index, row in enumerate(_finding_rows(ui, room, found, has_button=show is not None)):
        draw_finding(
            ui, ItemId("finding", index), row, found[index], show if index == len(found) - 1 else None
        )
