"""Runs a real Speech Dispatcher for tests, with eSpeak and no sound output, in a temporary folder."""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.ui.speech.voice import Voice

_VOICE_CHOICE = r"DATA:\|SET SELF SYNTHESIS_VOICE (.*)"
_START_TRIES = 600  # 50 ms apart
_CONFIGURATION = """\
AudioOutputMethod "libao"
LogLevel 5
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


class Heard(NamedTuple):
    text: str
    language: str  # of the voice that was chosen, such as "fr-FR"


class SpeechServer:
    def __init__(self, user: int | None = None) -> None:
        """Start the server, as `user` if one is given."""
        self._user = user
        self.home = Path(tempfile.mkdtemp(prefix="speech-"))  # a socket's path must be short
        self.socket = self.home / "socket"
        self.environment = {"SPEECHD_ADDRESS": f"unix_socket:{self.socket}", "SPEECHD_CMD": "/bin/false"}
        (self.home / ".libao").write_text("default_driver=null\n")
        (self.home / "speechd.conf").write_text(_CONFIGURATION)
        self._languages: dict[str, str] = {}
        if user is not None:
            shutil.chown(self.home, user)
        self.start()

    def start(self) -> None:
        home = self.home
        command = ["speech-dispatcher", "-s", "-t", "120", "-c", "unix_socket", "-S", str(self.socket)]
        self.process = subprocess.Popen(
            [*command, "-C", home, "-L", home, "-P", home / "pid"],
            env={"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            user=self._user,
            start_new_session=True,
        )
        for _ in range(_START_TRIES):
            with contextlib.suppress(OSError):
                self._ask("GET RATE")
                return
            assert self.process.poll() is None, "Speech Dispatcher did not start"
            time.sleep(0.05)
        raise AssertionError("Speech Dispatcher does not answer")

    def stop(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        for name in ("socket", "pid"):
            (self.home / name).unlink(missing_ok=True)

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self.home)

    def _ask(self, command: str) -> list[str]:
        with socket.socket(socket.AF_UNIX) as line:
            line.settimeout(60)
            line.connect(str(self.socket))
            line.sendall(f"{command}\r\n".encode())
            answers = []
            for answer in line.makefile(encoding="utf-8"):
                if answer[3] == " ":  # the last line has a space after its code, and the others a hyphen
                    break
                answers.append(answer[4:].rstrip())
            return answers

    def _log(self) -> str:
        return (self.home / "speech-dispatcher.log").read_text(encoding="utf-8", errors="replace")

    def _language_of(self, voice: str) -> str:
        if not self._languages:
            rows = (line.split("\t") for line in self._ask("LIST SYNTHESIS_VOICES"))
            self._languages = {row[0]: row[1] for row in rows}
        return self._languages[voice]

    def language(self) -> str:
        """Return the language of the voice that was chosen last, or "" if none was."""
        chosen = re.findall(_VOICE_CHOICE, self._log())
        return self._language_of(chosen[-1]) if chosen else ""

    def heard(self, voice: "Voice | None" = None) -> list[Heard]:
        """Return every sentence that the server has received. Wait first for `voice` to send its queue."""
        assert voice is None or voice.wait(60)
        sentences = []
        language = ""
        pattern = _VOICE_CHOICE + r"|Queueing message \|(.*)\| with priority"
        for chosen, text in re.findall(pattern, self._log()):
            if chosen:
                language = self._language_of(chosen)
            else:
                sentences.append(Heard(text, language))
        return sentences

    def synthesised(self) -> list[str]:
        """Return the sentences that the synthesiser has started so far, as SSML."""
        return re.findall(r"Incoming text: \|<speak>(.*)</speak>\|", self._log())
