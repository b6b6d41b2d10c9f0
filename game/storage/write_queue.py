"""Runs all of the window's writes on one background thread, under a lock that other copies respect."""

import contextlib
import threading
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.match.jobs import Job, Task

T = TypeVar("T")

_LOCK_TIMEOUT_SECONDS = 5.0  # a copy of the game that holds the lock for longer is taken to be frozen
_LOCK_POLL_SECONDS = 0.005


class _Write(NamedTuple):
    work: Callable[[], object]
    locked: bool
    error: OSError | None = None  # of its last attempt


class WriteQueue:
    """Runs writes one at a time, in order. One that raises OSError is reported, and kept for `retry`."""

    def __init__(self, lock_path: Path, on_failure: Callable[[OSError], object]) -> None:
        self._lock_path = lock_path
        self._lock_timeout = _LOCK_TIMEOUT_SECONDS
        self._on_failure = on_failure
        self._unexpected_error: Exception | None = None
        self._mutex = threading.RLock()  # protects the next three
        self._pending: dict[Hashable, _Write] = {}
        self._failed: dict[Hashable, _Write] = {}
        self._worker: Job[None] | None = None

    def submit(self, key: Hashable, work: Callable[[], object], *, locked: bool = True) -> None:
        """Queue `work` last, and drop any pending or failed write with the same key.

        Work that reads a file in order to replace it must be `locked`.
        """
        with self._mutex:
            self._pending.pop(key, None)
            self._failed.pop(key, None)
            self._pending[key] = _Write(work, locked)
            if self._worker is None:
                self._worker = Job(self._run_pending)

    def submit_task(self, work: Callable[[], T], *, locked: bool = False) -> Task[T]:
        """Queue a write that the player asked for. It is tried once, and the task gets its outcome."""
        task = Task(work)
        self.submit(task, task.run, locked=locked)
        return task

    def retry(self) -> None:
        """Queue again the writes that failed."""
        with self._mutex:
            for key, write in list(self._failed.items()):
                self.submit(key, write.work, locked=write.locked)

    @property
    def busy(self) -> bool:
        return self._worker is not None

    @property
    def failure(self) -> OSError | None:
        """The error of a failed write that is waiting for `retry`, if there is one."""
        with self._mutex:
            return next((write.error for write in self._failed.values()), None)

    def flush(self) -> None:
        """Wait until the queue is empty. The drawing thread calls this only when the window closes."""
        while worker := self._worker:
            worker.result()

    def raise_unexpected_error(self) -> None:
        """If a write has raised anything but OSError since the last call, raise that error here."""
        if error := self._unexpected_error:
            self._unexpected_error = None
            raise error

    def _run_pending(self) -> None:
        while True:
            with self._mutex:
                if not self._pending:
                    self._worker = None
                    return
                key = next(iter(self._pending))
                write = self._pending.pop(key)
            try:
                with self._file_lock() if write.locked else contextlib.nullcontext():
                    write.work()
            except OSError as error:
                with self._mutex:
                    if key not in self._pending:
                        self._failed[key] = write._replace(error=error)
                self._on_failure(error)
            except Exception as error:
                self._unexpected_error = error

    @contextlib.contextmanager
    def _file_lock(self) -> Iterator[None]:
        """Keep other copies of the game from writing. If there is no lock to be had, run without it."""
        import filelock  # its import takes 50 ms, so it is done on the queue's thread

        with contextlib.ExitStack() as stack:
            try:
                self._lock_path.parent.mkdir(parents=True, exist_ok=True)
                lock = filelock.FileLock(self._lock_path)
                stack.enter_context(lock.acquire(self._lock_timeout, poll_interval=_LOCK_POLL_SECONDS))
                self._lock_timeout = _LOCK_TIMEOUT_SECONDS
            except filelock.Timeout:
                self._lock_timeout = 0  # do not wait for the frozen copy at every write
            except (OSError, NotImplementedError):  # a read-only folder, or a network drive
                pass
            yield
