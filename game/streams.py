"""What a command tells its caller: exit codes, and standard streams that never raise an error."""

import contextlib
import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from typing import TextIO

PROGRAM = "dots-and-elevens"

# docs/interface.md lists the exit codes.
EXIT_OK = 0
EXIT_ILLEGAL_MOVE = 1
EXIT_ERROR = 2
EXIT_INTERRUPTED = 130

_CHUNK_LETTERS = 512  # any pipe takes this much at once, so we know whether its reader got anything
_READER_GONE = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.ECONNRESET)


class SafeStream(io.TextIOBase):
    """Writes at once, escaping what the encoding lacks. It records its first error, then drops all text."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream  # a windowed build has none
        self._delivered = False
        self.error: OSError | None = None

    @property
    def failed(self) -> bool:
        """Whether output was lost. A reader may take the beginning and leave, as `head` does."""
        return self.error is not None and not (self._delivered and self.error.errno in _READER_GONE)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno() if self._stream else super().fileno()

    def write(self, text: str) -> int:
        if self._stream and not self.error:
            encoding = self._stream.encoding or "utf-8"
            safe = text.encode(encoding, "backslashreplace").decode(encoding)
            try:
                for first in range(0, len(safe), _CHUNK_LETTERS):
                    self._stream.write(safe[first : first + _CHUNK_LETTERS])
                    self._stream.flush()
                    self._delivered = True
            except OSError as error:
                self.error = error
                # Python flushes the stream once more as it exits, and would print the error.
                with contextlib.suppress(OSError), open(os.devnull, "wb") as null:
                    os.dup2(null.fileno(), self.fileno())
        return len(text)


def _share_a_pipe(first: SafeStream, second: SafeStream) -> bool:
    try:
        one, other = os.fstat(first.fileno()), os.fstat(second.fileno())
    except (OSError, ValueError):
        return False
    return stat.S_ISFIFO(one.st_mode) and bool(one.st_ino) and os.path.samestat(one, other)


@contextlib.contextmanager
def safe_streams() -> Iterator[tuple[SafeStream, SafeStream]]:
    """Replace `sys.stdout` and `sys.stderr`. After `2>&1 |` they have one reader, and become one stream."""
    out, err = SafeStream(sys.stdout), SafeStream(sys.stderr)
    if _share_a_pipe(out, err):
        err = out
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        yield out, err


def output_is_lost() -> bool:
    """Return whether nothing more can reach standard output."""
    return isinstance(sys.stdout, SafeStream) and sys.stdout.error is not None


def complain(message: object) -> None:
    """Write the message to stderr as one line, with spaces in place of control characters."""
    line = "".join(letter if letter.isprintable() else " " for letter in str(message))
    sys.stderr.write(f"{PROGRAM}: {line}\n")
