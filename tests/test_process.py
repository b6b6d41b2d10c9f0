"""The program as a process: its streams, its signals and its workers."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.core.writing import encode
from game.match.simulate import on_all_cores
from tests.records import duel


def needs(path):
    return pytest.mark.skipif(sys.platform != "linux", reason=f"needs {path}")


posix = pytest.mark.skipif(os.name != "posix", reason="Windows has neither fork nor such signals")

ROOT = Path(__file__).parents[1]
PROGRAM = [sys.executable, str(ROOT / "main.py")]
SIMULATE = "simulate --game elevens --seats easy,easy --games 2"
COMMANDS = ["--help", "--version", "check --help", "check good", "check illegal", "suggest good", SIMULATE]
TIMEOUT_SECONDS = 60  # only so that a hang ends


@pytest.fixture(autouse=True)
def records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("good").write_bytes(encode(duel()))
    Path("illegal").write_bytes(encode(duel(moves=["keep"])))


@pytest.fixture(
    params=[
        pytest.param("full disk", marks=needs("/dev/full")),
        "pipe with no reader",
        "not open for writing",
    ]
)
def broken(request):
    if request.param == "pipe with no reader":
        reader, descriptor = os.pipe()
        os.close(reader)
    elif request.param == "full disk":
        descriptor = os.open("/dev/full", os.O_WRONLY)
    else:
        descriptor = os.open("good", os.O_RDONLY)
    yield descriptor
    os.close(descriptor)


def start(command, **more):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*PROGRAM, *command.split()], encoding="utf-8", **{**streams, **more})


def finish(process):
    """This returns only when the workers have gone too, since they hold the same pipes."""
    out, err = process.communicate(timeout=TIMEOUT_SECONDS)
    return process.returncode, out, [line for line in (err or "").splitlines() if not line.endswith("games")]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_failed_write_gets_one_line(command, broken):
    code, _, lines = finish(start(command, stdout=broken))
    assert (code, len(lines)) == (2, 1) and "could not be written" in lines[0]


def test_a_broken_stderr_does_not_lose_the_result(broken):
    assert finish(start("fly", stderr=broken))[0] == 2
    assert finish(start("check good", stderr=broken))[0] == 0
    code, out, _ = finish(start(SIMULATE, stderr=broken))
    assert (code, json.loads(out)["games"]) == (2, 2)


def test_a_reader_may_leave_once_it_has_seen_enough():
    Path("long").write_text(json.dumps(duel(*["r" + "R" * 7 + "/RRRRRRRR" * 7 + "|r"] * 2000)))
    with start("check long") as process:
        assert process.stdout.read(1) == "{"
        process.stdout.close()
        assert (process.wait(TIMEOUT_SECONDS), process.stderr.read()) == (0, "")


@needs("/proc")
def test_closed_standard_descriptors_become_the_null_device():
    source = """
import os
from game.cli import main
code = main(["check", "good"])
found = [os.readlink(f"/proc/self/fd/{number}") for number in range(3)]
with open("found", "w") as file:
    print(code, *found, file=file)
"""
    command = ["sh", "-c", '"$@" <&- >&- 2>&-', "sh", sys.executable, "-c", source]
    subprocess.run(command, env={**os.environ, "PYTHONPATH": str(ROOT)}, check=True)
    assert Path("found").read_text() == "0 /dev/null /dev/null /dev/null\n"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8"])
def test_odd_names_and_narrow_encodings(encoding):
    # Only Linux has names that are not Unicode.
    name = os.fsdecode("名".encode() + b"\xe9") if sys.platform == "linux" else "名é"
    env = {**os.environ, "PYTHONIOENCODING": encoding}
    code, _, lines = finish(start(f"check {name}", env=env))
    assert (code, len(lines)) == (2, 1)
    Path(f"{name}.deck").write_text("start RY|RY\n" + "r Y|Y r # 名\n" * 12, encoding="utf-8")
    command = f"simulate --game dots --seats easy,easy --games 2 --deck {name}.deck --records {name}"
    assert finish(start(command, env=env))[0] == 0
    assert finish(start(f"check {name}/game-00002.json", env=env))[0] == 0


@pytest.fixture
def simulation():
    """A long simulation that has begun to write records."""
    command = "simulate --game elevens --seats easy,easy --games 9000000 --records out"
    process = start(command, start_new_session=True, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL))
    while not any(Path("out").glob("game-*")):
        with contextlib.suppress(subprocess.TimeoutExpired):
            pytest.fail(f"ended with {process.wait(0.05)}")
    yield process
    process.kill()


@posix
@pytest.mark.parametrize(
    ("send", "signals", "code"),
    [
        ("killpg", ["SIGINT"], 130),
        ("killpg", ["SIGINT"] * 50, 130),
        ("kill", ["SIGINT"], 130),
        ("kill", ["SIGTERM"], -15),
        ("killpg", ["SIGTERM"], -15),
        ("killpg", ["SIGHUP"], -1),
        ("kill", ["SIGKILL"], -9),
    ],
)
def test_a_stopped_simulation_leaves_nothing_but_whole_records(simulation, send, signals, code):
    for name in signals:
        with contextlib.suppress(PermissionError):  # on macOS, if the whole group has just ended
            getattr(os, send)(simulation.pid, getattr(signal, name))
    assert finish(simulation) == (code, "", [])
    assert all(path.suffix == ".json" and json.loads(path.read_bytes()) for path in Path("out").iterdir())


@needs("/proc")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_worker_that_dies_gets_one_line(simulation, name):
    workers = Path(f"/proc/{simulation.pid}/task/{simulation.pid}/children").read_bytes().split()
    os.kill(int(workers[-1]), getattr(signal, name))
    code, out, lines = finish(simulation)
    assert (code, out, len(lines)) == (2, "", 1) and "worker" in lines[0]


@pytest.mark.parametrize("method", [pytest.param("fork", marks=posix), "spawn"])
def test_workers_answer_in_order_and_pass_errors_on(monkeypatch, method):
    monkeypatch.setattr("multiprocessing.get_start_method", lambda: method)
    assert list(on_all_cores(str, range(2001), 3)) == list(map(str, range(2001)))
    with pytest.raises(ValueError, match="seven"):
        list(on_all_cores(int, ["1", "seven"], 2))
