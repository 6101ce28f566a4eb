import json
import subprocess
from pathlib import Path

import pytest
from story import ARREST, MONDAY, TUESDAY

import tidings


@pytest.fixture
def command(scripts):
    def run(*arguments, text=""):
        line = [scripts / "tidings", *arguments]
        return subprocess.run(line, input=text, capture_output=True, encoding="utf-8")

    return run


def test_the_command_and_the_call_agree(command):
    known, new = Path("fixtures/ferry/monday"), Path("fixtures/ferry/tuesday")
    printed = json.loads(command("update", "--known", known, "--new", new, "--format=json").stdout)
    told = [(s.text, s.document) for s in tidings.update(known, new).sentences]
    assert told
    assert told == [(s["text"], s["document"]) for s in printed["sentences"]]


def test_exit_codes_pass_through(command):
    assert command("--version").stdout == f"tidings {tidings.__version__}\n"
    assert command("summarize", "missing.txt").returncode == 1
    assert command("summarise-all").returncode == 2


def test_the_command_and_the_package_share_a_memory(command):
    with tidings.Memory() as memory:
        memory.mark_read("ferry", MONDAY)
    assert command("follow", "ferry", "-", text=TUESDAY).stdout == f"{ARREST}\n"
