"""Worker processes that end with their parent, however it ends.

The standard pools will not do: one finishes its queued work first, and the other waits for ever for a
worker that was killed. The workers of both outlive a killed parent.
"""

import _thread
import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any, TypeVar

from game.core.stopping import STOP_SIGNALS, stoppable

A = TypeVar("A")
B = TypeVar("B")
Pipe = Any  # its class differs between systems

_GRACE = 1.2  # seconds for a worker to clear up
_MAX_BATCH = 5
_BATCHES_AHEAD = 2  # so that a worker never waits for its next


class WorkerDied(Exception):
    """A worker ended before its work did: it was killed, or it crashed."""


def _listen(pipe: Pipe, batches: SimpleQueue[Any]) -> None:
    """A worker's second thread. It stops the first when the parent says so, or is gone."""
    parent = multiprocessing.parent_process()
    assert parent
    with contextlib.suppress(EOFError, OSError, MemoryError):
        while parent.sentinel not in wait([pipe, parent.sentinel]) and (batch := pipe.recv()):
            batches.put(batch)
    _thread.interrupt_main(signal.SIGTERM)
    batches.put(None)
    time.sleep(_GRACE)
    os._exit(1)


def _serve(work: Callable[[A], B], pipe: Pipe) -> None:
    """A worker's life. It prints nothing: the parent reports for it."""
    for number in STOP_SIGNALS:  # a terminal sends its signals to the parent too
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    with contextlib.suppress(BaseException), stoppable():
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        batches: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=_listen, args=(pipe, batches), daemon=True).start()
        while batch := batches.get():
            first, inputs = batch
            try:
                pipe.send((first, [work(item) for item in inputs]))
            except Exception as error:
                error.add_note(traceback.format_exc())
                pipe.send((first, error))


@contextlib.contextmanager
def _signals_held(method: str) -> Iterator[None]:
    """Keep signals back from this process and those that it starts, until each is ready for them."""
    if sys.platform == "win32":
        yield
        return
    if method == "spawn":  # the first spawn would start this helper, which lets signals through again
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextlib.contextmanager
def _started(work: Callable[[A], B], count: int) -> Iterator[list[Pipe]]:
    """A pipe to each of `count` workers. None is left after the block."""
    # A fork server keeps a temporary folder, which a killed parent would leave behind.
    method = "fork" if multiprocessing.get_start_method() == "fork" else "spawn"
    context: Any = multiprocessing.get_context(method)
    workers = {}
    try:
        for _ in range(count):
            with _signals_held(method):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(work, theirs), daemon=True)
                process.start()
                workers[ours] = process
                theirs.close()
        yield list(workers)
    finally:
        for pipe in workers:
            with contextlib.suppress(OSError):
                pipe.send(None)
        deadline = time.monotonic() + _GRACE
        for pipe, process in workers.items():
            process.join(max(0, deadline - time.monotonic()))
            process.kill()
            process.join()
            pipe.close()


def in_workers(work: Callable[[A], B], inputs: Sequence[A], count: int) -> Generator[B, None, None]:
    """`map`, in order, over `count` processes. Closing the generator ends them at once."""
    size = max(1, min(_MAX_BATCH, len(inputs) // (count * 100)))
    firsts = range(0, len(inputs), size)
    batches = ((first, inputs[first : first + size]) for first in firsts)
    done: dict[int, list[B]] = {}

    def feed(pipe: Pipe) -> None:
        if batch := next(batches, None):
            with contextlib.suppress(OSError):  # a dead worker is noticed when its answer is due
                pipe.send(batch)

    def collect(pipe: Pipe) -> None:
        try:
            first, answer = pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied("a worker process ended before its work was done") from None
        if isinstance(answer, Exception):
            raise answer
        done[first] = answer

    with _started(work, count) as pipes:
        for pipe in pipes * _BATCHES_AHEAD:
            feed(pipe)
        for first in firsts:
            while first not in done:
                for pipe in wait(pipes):
                    collect(pipe)
                    feed(pipe)
            yield from done.pop(first)
