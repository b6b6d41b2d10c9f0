"""Worker processes that end with their parent, however it ends.

The standard pools will not do: `ProcessPoolExecutor` finishes its queued work before it stops, and `Pool`
waits for ever for a worker that was killed. The workers of both outlive a killed parent.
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

_CLEAN_UP_SECONDS = 1.2  # a worker that is told to stop is killed after this long
_MAX_BATCH = 5  # inputs
_MIN_BATCHES_PER_WORKER = 100  # so that the workers finish at about the same time
_BATCHES_AHEAD = 2  # so that a worker never waits for its next


class WorkerDied(Exception):
    """A worker ended before its work did: it was killed, or it crashed."""


def _receive_batches(pipe: Pipe, batches: SimpleQueue[Any]) -> None:
    """Pass batches to a worker's main thread, and stop the worker when the parent says so or is gone."""
    parent = multiprocessing.parent_process()
    assert parent
    with contextlib.suppress(EOFError, OSError, MemoryError):
        while parent.sentinel not in wait([pipe, parent.sentinel]) and (batch := pipe.recv()):
            batches.put(batch)
    _thread.interrupt_main(signal.SIGTERM)
    batches.put(None)
    time.sleep(_CLEAN_UP_SECONDS)
    os._exit(1)


def _run_worker(work: Callable[[A], B], pipe: Pipe) -> None:
    """Answer each batch with its results or its error. A worker prints nothing: the parent reports for it."""
    for number in STOP_SIGNALS:  # a terminal sends its signals to the parent too
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    with contextlib.suppress(BaseException), stoppable():
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
        batches: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=_receive_batches, args=(pipe, batches), daemon=True).start()
        while batch := batches.get():
            start, inputs = batch
            try:
                pipe.send((start, [work(item) for item in inputs]))
            except Exception as error:
                error.add_note(traceback.format_exc())
                pipe.send((start, error))


@contextlib.contextmanager
def _signals_blocked(method: str) -> Iterator[None]:
    """Block the stop signals here during the block, and in a new worker until it has set its handlers."""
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
def _running_workers(work: Callable[[A], B], count: int) -> Iterator[list[Pipe]]:
    """Start `count` workers, and yield a pipe to each. They have all ended after the block."""
    # A fork server keeps a temporary folder, which a killed parent would leave behind.
    method = "fork" if multiprocessing.get_start_method() == "fork" else "spawn"
    context: Any = multiprocessing.get_context(method)
    workers = {}
    try:
        for _ in range(count):
            with _signals_blocked(method):
                ours, theirs = context.Pipe()
                process = context.Process(target=_run_worker, args=(work, theirs), daemon=True)
                process.start()
                workers[ours] = process
                theirs.close()
        yield list(workers)
    finally:
        for pipe in workers:
            with contextlib.suppress(OSError):
                pipe.send(None)
        deadline = time.monotonic() + _CLEAN_UP_SECONDS
        for pipe, process in workers.items():
            process.join(max(0, deadline - time.monotonic()))
            process.kill()
            process.join()
            pipe.close()


def in_workers(work: Callable[[A], B], inputs: Sequence[A], count: int) -> Generator[B, None, None]:
    """Yield `work(input)` for each input, in order, from `count` processes.

    Closing the generator ends the processes at once. Raises `WorkerDied`, or the error that `work` raised.
    """
    size = max(1, min(_MAX_BATCH, len(inputs) // (count * _MIN_BATCHES_PER_WORKER)))
    starts = range(0, len(inputs), size)
    batches = ((start, inputs[start : start + size]) for start in starts)
    done: dict[int, list[B]] = {}

    def send_batch(pipe: Pipe) -> None:
        if batch := next(batches, None):
            with contextlib.suppress(OSError):  # a dead worker is noticed when its results are due
                pipe.send(batch)

    def receive_results(pipe: Pipe) -> None:
        try:
            start, results = pipe.recv()
        except (EOFError, OSError):
            raise WorkerDied("a worker process ended before its work was done") from None
        if isinstance(results, Exception):
            raise results
        done[start] = results

    with _running_workers(work, count) as pipes:
        for pipe in pipes * _BATCHES_AHEAD:
            send_batch(pipe)
        for start in starts:
            while start not in done:
                for pipe in wait(pipes):
                    receive_results(pipe)
                    send_batch(pipe)
            yield from done.pop(start)
