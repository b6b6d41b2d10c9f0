"""The one way to the disk: a queue of writes, served off the drawing thread under a lock."""

import contextlib
import os
import threading
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.match.jobs import Job, Task

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")

_LOCK_SECONDS = 5.0  # a copy of the game that holds the lock for longer is taken to be frozen


class _Write(NamedTuple):
    work: Callable[[], object]
    urgent: bool
    locked: bool


class WriteQueue:
    """Writes run one at a time, in order, urgent ones first. One that raises OSError is owed: see `retry`."""

    def __init__(self, lock: Path, on_failure: Callable[[OSError], object]) -> None:
        self._lock_path, self._on_failure = lock, on_failure
        self._lock: BaseFileLock | None = None
        self._patience = _LOCK_SECONDS
        self._changed = threading.Condition()  # guards the next three
        self._waiting: dict[Hashable, _Write] = {}
        self._owed: dict[Hashable, _Write] = {}
        self._worker: Job[None] | None = None
        self._hurrying = False
        self._error: Exception | None = None

    def submit(
        self, key: Hashable, work: Callable[[], object], *, urgent: bool = False, locked: bool = True
    ) -> None:
        """Queue a write, in place of any with the same key that is waiting or owed."""
        with self._changed:
            self._waiting.pop(key, None)
            self._owed.pop(key, None)
            self._waiting[key] = _Write(work, urgent, locked)
            self._worker = self._worker or Job(self._serve)
            self._changed.notify_all()

    def ask(self, work: Callable[[], T]) -> Task[T]:
        """Queue a write that the player asked for. It is tried once, and its error goes to the caller."""
        task = Task(work)
        self.submit(task, task.run, locked=False)
        return task

    def retry(self) -> None:
        """Queue again the writes that failed."""
        with self._changed:
            for key, (work, urgent, locked) in list(self._owed.items()):
                self.submit(key, work, urgent=urgent, locked=locked)

    @property
    def busy(self) -> bool:
        return self._worker is not None

    @property
    def failing(self) -> bool:
        return bool(self._owed)

    def flush(self) -> None:
        """Wait until the queue is empty. The drawing thread does so only to close."""
        while worker := self._worker:
            worker.result()

    def check(self) -> None:
        """Raise, once, an unexpected error that a write has met."""
        error, self._error = self._error, None
        if error:
            raise error

    def sync(self, descriptor: int) -> None:
        """`os.fsync`, for a write that is running. Urgent writes are served while the disk takes its time."""
        if self._hurrying:
            os.fsync(descriptor)
            return
        syncing = Task(lambda: os.fsync(descriptor))

        def run() -> None:
            syncing.run()
            with self._changed:
                self._changed.notify_all()

        threading.Thread(target=run, daemon=True).start()
        while not syncing.done:
            with self._changed:
                self._changed.wait_for(lambda: syncing.done or self._urgent() is not None)
                key = self._urgent()
                write = None if key is None else self._waiting.pop(key)
            if write:
                self._run(key, write)
        syncing.result()

    def _urgent(self) -> Hashable | None:
        return next((key for key, write in self._waiting.items() if write.urgent), None)

    def _serve(self) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    self._worker = None
                    return
                key = self._urgent() or next(iter(self._waiting))
                write = self._waiting.pop(key)
            self._run(key, write)

    def _run(self, key: Hashable, write: _Write) -> None:
        self._hurrying = write.urgent
        try:
            with self._locked() if write.locked else contextlib.nullcontext():
                write.work()
        except OSError as error:
            with self._changed:
                if key not in self._waiting:
                    self._owed[key] = write
            self._on_failure(error)
        except Exception as error:
            self._error = error
        finally:
            self._hurrying = False

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other copies of the game out. Where no lock can be had, writing without beats not writing."""
        import filelock

        self._lock = self._lock or filelock.FileLock(self._lock_path, thread_local=False)
        with contextlib.ExitStack() as stack:
            try:
                self._lock_path.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(self._lock.acquire(self._patience, poll_interval=0.005))
                self._patience = _LOCK_SECONDS
            except filelock.Timeout:
                self._patience = 0
            except (OSError, NotImplementedError):  # a read-only folder, or a network drive
                pass
            yield
