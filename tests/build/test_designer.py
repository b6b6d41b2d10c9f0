"""The deck designer and the tables, at a small scale."""

import importlib
from collections import Counter
from pathlib import Path

import pytest

from game.core.assets import ASSETS
from game.core.rng import Rng
from game.dots.deck import SHIPPED, load_deck, parse_deck
from game.dots.workshop.balance import Report


@pytest.fixture
def script(monkeypatch):
    """Import a module of build/, as running it by its path would."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "build")
    return importlib.import_module


def report(turns=9.0, first=0.5, draws=0.25, **changes):
    return Report(2000, turns, (first, 1 - first), 0.0, 0.0, 1.0, draws, {})._replace(**changes)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_recipe_gives_the_cards_that_it_asks_for(script, name):
    recipe = script("decks.recipe").varied(script("design_decks").PLANS[name].recipe, Rng(name))
    cards = script("decks.recipe").draw_cards(recipe, Rng(name))
    assert [len(card.up.holes) for card in cards] == [b.holes for b in recipe.batches for _ in range(b.cards)]
    assert len(cards) == 54
    assert all(card.can_be_cut for card in cards)
    actions = Counter(face.action.letter for card in cards for face in card[:2] if face.action)
    assert actions == {"F": recipe.flips, "S": recipe.swaps, "+": sum(b.challenges for b in recipe.batches)}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_cards_are_a_candidate_of_the_stated_seed(script, name):
    designs = script("design_decks")
    designer = designs.Designer(name, designs.PLANS[name]._replace(steps=0))
    assert (ASSETS / "decks" / f"{name}.deck").read_text(encoding="utf-8").startswith(designer.heading())
    shipped = load_deck(name).cards
    assert any(designer.candidate(number).cards == shipped for number in range(designer.plan.candidates))


def test_a_seed_fixes_the_design(script, monkeypatch, tmp_path):
    designs = script("design_decks")
    monkeypatch.setitem(
        designs.PLANS, "junior", designs.PLANS["junior"]._replace(candidates=3, games=2, steps=4)
    )

    def design(seed):
        designs.main(["junior", "--seed", str(seed), "--workers", "1", "--out", str(tmp_path)])
        return parse_deck((tmp_path / "junior.deck").read_text(encoding="utf-8"))

    deck = design(5)
    assert deck == design(5) != design(6)
    assert deck.expert.crosses
    assert not deck.classic.crosses


def test_the_expert_face_alone_can_be_designed_again(script, monkeypatch, tmp_path):
    designs, shipped = script("design_decks"), load_deck("junior")
    plan = designs.PLANS["junior"]._replace(candidates=2, games=1, steps=4)
    monkeypatch.setitem(designs.PLANS, "junior", plan)
    designs.main(["junior", "--expert-only", "--workers", "1", "--out", str(tmp_path)])
    deck = load_deck(str(tmp_path / "junior.deck"))
    assert deck == designs.Designer("junior", plan, 1).design_expert(shipped._replace(expert=shipped.classic))
    assert deck._replace(expert=shipped.expert) == shipped


@pytest.mark.parametrize(
    "fault", [{"turns": 13}, {"turns": 6}, {"first": 0.6}, {"pile_runs_out": 0.04}, {"stuck_challenge": 0.06}]
)
def test_a_missed_target_counts_against_a_candidate(script, fault):
    designs, four = script("design_decks"), report(first=0.3)
    assert designs.expected_misses(designs.TARGETS["family"], (report(), four)) < 0.1
    assert designs.expected_misses(designs.TARGETS["family"], (report(**fault), four)) > 0.9


def test_the_best_expert_face_is_a_little_harder(script):
    designs = script("design_decks")

    def penalty(draws, **changes):
        expert = report(draws=draws, **changes)
        return designs.expert_penalty(designs.TARGETS["family"], (report(), report()), (expert, expert))

    assert penalty(0.29) < min(penalty(0.24), penalty(0.45), penalty(0.29, colourless_share=0.07))


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_crosses_are_a_layout_that_the_designer_allows(script, name):
    deck = load_deck(name)
    cells = tuple(cell for cell, letter in enumerate("".join(deck.expert.rows)) if letter == "X")
    layouts = script("decks.start_card").cross_layouts(deck.cards)
    assert cells in layouts
    assert (2, 6, 7, 9) not in layouts  # two of these are a knight's move apart


def test_a_block_of_crosses_leaves_less_room_than_a_row_at_the_edge(script):
    block, row = (0, 1, 3, 4), (0, 1, 2, 4)
    assert script("decks.start_card").most_open([block, row], load_deck("master").cards, 1) == [row]


def test_confidence_intervals(script):
    estimates = script("figures.estimates")
    assert estimates.share(0.5, 100).text() == "50.0% (40.4–59.6)"
    assert estimates.share(0, 100).text() == "0.0% (0.0–3.7)"
    assert estimates.ratio([1, 3], [1, 1]) == pytest.approx((2, 0.04, 3.96))
    assert estimates.percentile(range(1, 101), 0.95) == 95


def test_the_tables_print_as_markdown(script, capsys):
    script("tables").main(["--games", "2", "--workers", "1", "--only", "balance", "--only", "dots"])
    lines = capsys.readouterr().out.splitlines()
    assert [line for line in lines if line.startswith("#")] == ["### Balance", "### Strength in Dots"]
    assert any(line.startswith("| hard against sharp | `master` | 2 |") for line in lines)


def test_the_ladder_and_the_styles_have_a_row_for_each_robot(script, capsys):
    script("tables").main(["--games", "2", "--workers", "1", "--only", "ladder", "--only", "styles"])
    lines = capsys.readouterr().out.splitlines()
    assert sum(line.startswith("| ") for line in lines) == 2 * (2 + 6)
    assert [line.split(" | ")[1] for line in lines if line.startswith("| Lumi |")] == ["1.0 (1.0–1.0)"]


def test_two_checkouts_play_the_same_deals(script, capsys, request):
    script("tables").main(["--games", "2", "--beside", str(request.config.rootpath)])
    other, this = (line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:4])
    assert (other[0], this[0]) == ("| The other", "| This one") and other[1] == this[1]


def test_the_search_benchmark_uses_a_table_of_40_and_a_hand_of_6(script):
    table, hand = script("bench.search").position(load_deck("family"), Rng(0))
    assert (len(table.cards), len(hand), table.challenge) == (40, 6, None)
