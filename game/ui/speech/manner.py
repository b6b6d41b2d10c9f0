"""How loudly and how fast the voice speaks."""

from typing import NamedTuple

_USUAL_RATE = 0.5
_SECONDS_PER_LETTER = 0.08  # at the usual rate
_START_SECONDS = 0.8


class Manner(NamedTuple):
    """Both are Prism's figures, from 0 to 1."""

    volume: float = 1.0
    rate: float = _USUAL_RATE

    def seconds_for(self, text: str) -> float:
        """Return a generous guess at the time that a text takes. Not every back end tells when it ends."""
        return _START_SECONDS + len(text) * _SECONDS_PER_LETTER * _USUAL_RATE / self.rate if text else 0.0
