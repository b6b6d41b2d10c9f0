"""Standard output and error that never raise: a failed write is kept, and decides the exit code."""

import contextlib
import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from typing import TextIO

PROGRAM = "dots-and-elevens"

_PIECE = 512  # what any pipe takes whole, so that it is known whether the reader got something
_NO_READER = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.ECONNRESET)


class Guarded(io.TextIOBase):
    """Passes text on at once, escaping what the encoding lacks. After an error it drops the rest."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream  # a windowed build has none
        self._delivered = False
        self.error: OSError | None = None

    @property
    def failed(self) -> bool:
        """Whether output was lost. A reader may take the beginning and leave, as `head` does."""
        return self.error is not None and not (self._delivered and self.error.errno in _NO_READER)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno() if self._stream else super().fileno()

    def write(self, text: str) -> int:
        if self._stream and not self.error:
            encoding = self._stream.encoding or "utf-8"
            safe = text.encode(encoding, "backslashreplace").decode(encoding)
            try:
                for first in range(0, len(safe), _PIECE):
                    self._stream.write(safe[first : first + _PIECE])
                    self._stream.flush()
                    self._delivered = True
            except OSError as error:
                self.error = error
                # Python flushes the stream once more as it exits, and would report that aloud.
                with contextlib.suppress(OSError), open(os.devnull, "wb") as null:
                    os.dup2(null.fileno(), self.fileno())
        return len(text)


def _share_a_pipe(first: Guarded, second: Guarded) -> bool:
    try:
        one, other = os.fstat(first.fileno()), os.fstat(second.fileno())
    except (OSError, ValueError):
        return False
    return stat.S_ISFIFO(one.st_mode) and bool(one.st_ino) and os.path.samestat(one, other)


@contextlib.contextmanager
def guarded() -> Iterator[tuple[Guarded, Guarded]]:
    """Stand in for `sys.stdout` and `sys.stderr`. After `2>&1 |` they have one reader, and so one guard."""
    out, err = Guarded(sys.stdout), Guarded(sys.stderr)
    if _share_a_pipe(out, err):
        err = out
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        yield out, err


def output_is_lost() -> bool:
    """Whether nothing more can reach standard output."""
    return isinstance(sys.stdout, Guarded) and sys.stdout.error is not None


def complain(message: object) -> None:
    """One line on stderr, whatever letters the message has."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(message))
    sys.stderr.write(f"{PROGRAM}: {line}\n")
