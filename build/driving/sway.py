"""Runs sway, a Wayland desktop, inside the X display, which gives it a screen, a pointer and a keyboard."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from driving.remote import TIMEOUT, WaitFailed

Node = dict[str, Any]

_CONFIG = """\
xwayland disable
output * mode --custom {width}x{height} scale {scale}
for_window [app_id=".*"] floating enable
"""


@dataclass
class Sway:
    folder: Path

    @property
    def env(self) -> dict[str, str]:
        """The environment variables that connect a program to this desktop."""
        return {
            "XDG_RUNTIME_DIR": str(self.folder),
            "WAYLAND_DISPLAY": next(self.folder.glob("wayland-?")).name,
        }

    def _ask(self, what: str) -> Any:
        socket = next(self.folder.glob("sway-ipc.*"))
        command = ["swaymsg", "--socket", str(socket), "--raw", "--type", what]
        return json.loads(subprocess.run(command, check=True, capture_output=True, timeout=TIMEOUT).stdout)

    def workspace(self) -> Node:
        [output] = (node for node in self._ask("get_tree")["nodes"] if node.get("active"))
        workspace: Node = output["nodes"][0]
        return workspace

    def window(self) -> Node:
        """Wait for the only window, and return its node. Its rectangles are in points."""
        deadline = time.monotonic() + TIMEOUT
        while not (windows := self.workspace()["floating_nodes"]):
            if time.monotonic() > deadline:
                raise WaitFailed("No window appeared on the Wayland desktop.")
            time.sleep(0.05)
        window: Node = windows[0]
        return window


@contextlib.contextmanager
def sway(size: tuple[int, int], scale: int, user: int | None) -> Iterator[Sway]:
    """Run sway on a screen of `size` pixels, as `user` if one is given."""
    with tempfile.TemporaryDirectory(prefix="sway-") as name:
        folder = Path(name)
        config, log = folder / "config", folder / "log"
        config.write_text(_CONFIG.format(width=size[0], height=size[1], scale=scale), encoding="utf-8")
        if user is not None:
            for path in (folder, config):
                shutil.chown(path, user)
        env = {key: os.environ[key] for key in ("PATH", "DISPLAY")}
        env |= {"XDG_RUNTIME_DIR": name, "HOME": name, "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
        command = ["sway", "--config", str(config)]
        with (
            log.open("wb") as errors,
            subprocess.Popen(command, env=env, user=user, group=user, stderr=errors) as server,
        ):
            try:
                deadline = time.monotonic() + TIMEOUT
                while not (any(folder.glob("sway-ipc.*")) and any(folder.glob("wayland-?"))):
                    if server.poll() is not None or time.monotonic() > deadline:
                        raise WaitFailed(f"sway did not start.\n{log.read_text(errors='replace')}")
                    time.sleep(0.05)
                yield Sway(folder)
            finally:
                server.kill()
