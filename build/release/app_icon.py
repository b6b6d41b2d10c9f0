"""The game's logo, as each system's icon file."""

import os
import sys
from pathlib import Path

from PIL import Image

from release.product import ROOT


def _draw(sizes: list[int]) -> list[Image.Image]:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    sys.path.insert(0, str(ROOT))
    import pygame

    from game.scenes.logo import logo

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
    pictures = []
    for size in sizes:
        drawn = logo(max(size, 256))  # small sizes are smoother when scaled down than when drawn
        picture = Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))
        pictures.append(picture.resize((size, size), Image.Resampling.LANCZOS))
    return pictures


def write_icon(folder: Path) -> Path:
    """Write the icon that this system uses, and return its path."""
    name, sizes = {
        "linux": ("icon.png", [256]),
        "win32": ("icon.ico", [256, 64, 48, 32, 24, 16]),
        "darwin": ("icon.icns", [1024, 512, 256, 128]),
    }[sys.platform]
    largest, *smaller = _draw(sizes)
    largest.save(folder / name, append_images=smaller, sizes=[(size, size) for size in sizes])
    return folder / name
