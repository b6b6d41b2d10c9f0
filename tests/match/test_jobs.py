import threading

import pytest

from game.core.cancelling import Cancelled, checkpoint
from game.match.jobs import Job, deferred_jobs
from game.match.match import Match
from tests.records import setup_for


def test_a_cancelled_job_stops_at_its_next_checkpoint():
    begun, go = threading.Event(), threading.Event()
    job = Job(lambda: (begun.set(), go.wait(60), checkpoint()))
    assert begun.wait(60)
    job.cancel()
    go.set()
    with pytest.raises(Cancelled):
        job.result()


@pytest.mark.parametrize("game", ["dots", "elevens"])
def test_a_hard_bot_stops_thinking(game):
    match = Match.new(setup_for(game, ["hard"] * 2))
    while len(match.rules.legal_moves(match.state)) < 2:
        match.play(match.thinker("easy")())
    think = match.thinker("hard")
    with deferred_jobs():
        job = Job(lambda: (job.cancel(), think()))
        with pytest.raises(Cancelled):
            job.result()


def test_an_error_is_raised_where_the_answer_is_taken():
    with pytest.raises(ZeroDivisionError):
        Job(lambda: 1 / 0).result()


def test_deferred_jobs_wait_and_then_run_in_order():
    ran = []
    with deferred_jobs() as run_deferred:
        jobs = [Job(lambda number=number: ran.append(number)) for number in range(3)]
        assert not ran and not jobs[0].done
        run_deferred()
        assert ran == [0, 1, 2]
