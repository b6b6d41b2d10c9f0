"""Undo across a match, and the statistics of finished games."""

import pytest

from game.match import record
from game.match.match import Match
from game.storage.disk import Disk
from game.storage.saves import Saves
from game.storage.statistics import standings
from tests.records import EASY, MISFIT, duel, elevens, finished_games, setup_for

BOT = ["human", "easy"]
OPENED = ["lay R11", "end"]


@pytest.mark.parametrize(
    ("game", "left", "assisted"),
    [
        (duel(moves=["lay 0 0 0 0"]), 2, False),
        (duel(moves=["draw"]), 2, True),
        (duel("ryF|pp", MISFIT, moves=["lay 0 0 -1.5 0"]), 2, True),
        (elevens(["R12 G1", "R11 R13 G2"], [*OPENED, "lay R12", "end", "draw"], kinds=BOT), 2, False),
        (
            elevens(["R12 G1", "R11 R13 G2"], [*OPENED, "lay R12", "end", "lay R13", "end"], kinds=BOT),
            2,
            True,
        ),
        (elevens(["G1 G2", "R11 G3"], ["lay R11", "end", "draw"], kinds=BOT), 2, True),
    ],
)
def test_undo_goes_to_the_last_decision_and_notes_what_was_revealed(game, left, assisted):
    match = record.from_json(game)
    end = match.cursor
    assert match.undo()
    assert (match.cursor, match.notes.assisted) == (left, assisted)
    assert record.from_json(record.to_json(match)).notes.assisted == assisted
    assert match.redo() and match.cursor == end and not match.redo()


def test_a_new_move_drops_what_could_be_redone():
    match = record.from_json(duel(moves=["draw", "draw"]))
    match.undo()
    match.play(match.rules.read_move("lay 0 0 0 0"))
    assert not match.can_redo


def test_the_seed_fixes_the_deals_to_come_with_their_pack_and_handicaps():
    setup = setup_for("elevens", BOT, 9)
    match = Match.new(setup._replace(players=(setup.players[0]._replace(handicap=5), setup.players[1])))
    while match.state.to_act is not None:
        match.play(match.rules.legal_moves(match.state)[0])
    resumed = record.from_json(record.to_json(match))
    deal = match.deal_next().cards
    assert deal == resumed.deal_next().cards != match.steps[0].cards
    assert [len(cards) for cards in (*deal.hands, deal.pile)] == [15, 20, 25]


def test_wins_streaks_and_best_scores_by_name():
    disk = Disk()
    saves, folder = Saves(disk), disk.folders.finished
    quick, slow = ["lay 0 0 0 0"], ["lay 0 0 0 0", "draw", "lay 0 0 0 0"]
    games = [(duel(EASY, EASY, moves=slow), False), (duel(EASY, moves=quick), True)]
    games += [
        (duel(EASY, EASY, MISFIT, moves=["draw", "draw"], pile=[]), False),
        (duel(EASY, EASY, moves=slow), False),
    ]
    games.append((elevens(["R11 G7", "R12"], ["lay R11", "end", "lay R12"], kinds=BOT), False))
    for number, (raw, assisted) in enumerate(games):
        match = record.from_json({**raw, "id": f"game-{number}", "assisted": assisted})
        saves.save(match)
        saves.save(match)  # a game counts once
    disk.queue.flush()
    (folder / "my own save.json").write_bytes(record.to_bytes(record.from_json(duel())))
    (folder / "a copy.json").write_bytes((folder / "game-0.json").read_bytes())
    (folder / "broken.json").write_text("{}")
    finished = finished_games(disk)
    disk.queue.flush()
    figures = [
        (len(one.games), one.wins, one.assisted_wins, one.streak, one.best_streak, *one.bests.values())
        for game in ("dots", "elevens")
        for one in standings(finished, game)
    ]
    assert figures == [(4, 3, 1, 1, 2, 2), (1, 0, 0, 0, 0, 7)]
    assert len(list(folder.glob("*-damaged-*"))) == 1
