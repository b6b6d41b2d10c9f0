"""The frames of a swinging card alone. Run by its path, it measures the checkout that PYTHONPATH names."""

import cmath
import json
import statistics
from collections.abc import Iterator
from itertools import islice

import pygame

from bench import frames


def _pointing(app: frames.Bench) -> Iterator[float]:
    """The pointer circles a pin with no button down, in and out across the rings."""
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, unicode="", scancode=0))
    app.frames(0.3)
    pivot, hole = frames._pin(app)
    for step in range(frames.FRAMES // 3):
        distance = 1 + 0.3 * cmath.sin(step / 7).real
        app.mouse(pygame.MOUSEMOTION, pivot + (hole - pivot) * cmath.rect(distance, step / 25))
        yield app.frame()[0]


def swing() -> dict[str, float]:
    """The 95th percentile of our own work in a frame, over fifty cards at 1920x1080."""
    app = frames.Bench(frames.FULL_HD)
    app.open(49, frames.PEOPLE)
    dragged = list(islice(frames._carrying(app), frames.FRAMES, None))
    app.mouse(pygame.MOUSEBUTTONUP, 0j)
    times = {"dragged": dragged, "pointed": list(_pointing(app))}
    return {name: statistics.quantiles(ms, n=20)[-1] for name, ms in times.items()}


if __name__ == "__main__":
    print(json.dumps(swing()))
