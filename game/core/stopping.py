"""Turns the signals that stop a process into an exception, so that the process can clean up."""

import contextlib
import signal
import threading
from collections.abc import Iterator, Sequence

STOP_SIGNALS = tuple(
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
)


class Stopped(BaseException):
    """The signal with this `number` has arrived."""

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


@contextlib.contextmanager
def stoppable(signals: Sequence[int] = STOP_SIGNALS) -> Iterator[None]:
    """Raise `Stopped` at the first of these signals. From then on they do nothing, even after the block.

    A signal that is ignored already, as under `nohup`, stays so.
    """
    stopped = False

    def stop(number: int, _frame: object) -> None:
        nonlocal stopped
        if not stopped:
            stopped = True
            raise Stopped(number)

    may_handle = threading.current_thread() is threading.main_thread()
    handled = [number for number in signals if may_handle and signal.getsignal(number) != signal.SIG_IGN]
    previous_handlers = {number: signal.signal(number, stop) for number in handled}
    try:
        yield
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, signal.SIG_IGN if stopped else handler)
