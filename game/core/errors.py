"""The errors for bad input: `Malformed` and `IllegalMove`."""


def N_(message: str) -> str:
    """Mark a message for the catalogues. Whoever shows it translates it."""
    return message


class Malformed(ValueError):
    """A file, move or argument that cannot be understood.

    It keeps its template and values apart so that the window can translate it. A value may itself be
    a `Malformed`, as when a cause is given a line number ("line 3: ...").
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. `reason` is one of the public reason codes."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def quoted(value: object, limit: int = 40) -> str:
    """Return a one-line quotation of a user's input, of at most `limit` letters."""
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."
