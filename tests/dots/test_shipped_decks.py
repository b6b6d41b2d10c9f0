"""What the three shipped decks promise. The full figures come from build/tables.py."""

from collections import Counter

import pytest

from game.dots.deck import SHIPPED, load_deck
from game.dots.faces import ACTIONS, BLANK
from game.dots.workshop import crosses
from game.dots.workshop.balance import AUDIENCE, play, summarise

pytestmark = pytest.mark.parametrize("name", SHIPPED)


def avatars_of(name):
    return [face for card in load_deck(name).cards for face in (card.up, card.down)]


def test_54_distinct_cards_that_can_be_cut(name):
    assert len(set(avatars_of(name))) == len(avatars_of(name)) == 108
    assert all(card.can_be_cut for card in load_deck(name).cards)


def test_every_face_is_full_and_has_two_holes_or_more(name):
    for face in avatars_of(name):
        assert (face.width, face.height) == (3, 4)
        assert len(face.holes) >= 2
        assert BLANK not in face.text


@pytest.mark.parametrize("kind", ["dots", "holes"])
def test_colours_are_even(name, kind):
    counts = Counter(mark.letter for face in avatars_of(name) for mark in getattr(face, kind))
    assert len(counts) >= 4
    assert max(counts.values()) - min(counts.values()) <= 3


def test_each_action_is_on_six_faces_or_more(name):
    counts = Counter(face.action.letter for face in avatars_of(name) if face.action)
    assert all(counts[action] >= 6 for action in ACTIONS)


def test_only_the_expert_face_has_crosses(name):
    deck = load_deck(name)
    assert deck.expert.crosses
    assert not any(face.crosses for face in (deck.classic, *avatars_of(name)))


def test_the_expert_side_stays_a_game_of_colours(name):
    deck = load_deck(name)
    assert crosses.colourless_faces(deck.expert, crosses.stencils(avatars_of(name))) == 0
    for players in (2, 4):
        report = summarise([play(deck, AUDIENCE[name], players, seed, expert=True) for seed in range(20)])
        assert report.colourless_share <= crosses.MAX_COLOURLESS


def test_a_short_run_is_near_the_length_that_the_deck_is_made_for(name):
    least, most = {"junior": (6, 10), "family": (7, 12), "master": (9, 15)}[name]
    report = summarise([play(load_deck(name), AUDIENCE[name], 2, seed) for seed in range(80)])
    assert least <= report.turns_each <= most * 1.1  # so few games leave a margin of error
    assert report.first_can_lay > 0.9
    assert report.pile_runs_out < 0.1
