import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from story import ARREST, MONDAY, TUESDAY

import tidings

posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals or fork")


def test_threads_get_the_results_of_one():
    def summary(words):
        return tidings.summarize(Path("fixtures/ferry/monday"), words=words)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(summary, range(30, 38))) == list(map(summary, range(30, 38)))


def test_a_shared_history_tells_news_once():
    history = tidings.History(MONDAY)
    with ThreadPoolExecutor(4) as pool:
        assert [s.text for s in pool.map(history.advance, [TUESDAY] * 8) if s] == [ARREST]


def test_python_and_other_calls_run_during_a_call(site):
    with ThreadPoolExecutor(1) as pool, tidings.Memory("m.db") as memory:
        memory.follow("ferry", MONDAY)

        def wait_for_the_name():
            with tidings.Memory("m.db") as other:
                return other.follow("ferry", TUESDAY)

        waiting = pool.submit(wait_for_the_name)
        assert tidings.read(f"{site.url}/story")
        assert not waiting.done()
    assert waiting.result().text == ARREST


@posix
def test_ctrl_c_ends_a_call_and_leaves_the_history_as_it_was():
    history = tidings.History(MONDAY)
    batch = [ARREST, " ".join(f"Gate {n} of the harbour was shut today." for n in range(20_000))]
    handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.005)
        with pytest.raises(KeyboardInterrupt):
            history.advance(batch)
    finally:
        signal.signal(signal.SIGALRM, handler)
    assert len(history) == 1
    assert history.advance(TUESDAY).text == ARREST


def test_ctrl_c_after_the_work_still_loses_no_news(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    history = tidings.History(MONDAY)
    with monkeypatch.context() as patch:
        patch.setattr("tidings._history.to_summary", interrupt)
        with pytest.raises(KeyboardInterrupt):
            history.advance(TUESDAY)
    assert history.advance(TUESDAY).text == ARREST


@posix
@pytest.mark.parametrize(
    "arguments",
    [["-c", "import sys, tidings; tidings.read(sys.argv[1])"], ["-m", "tidings", "extract"]],
    ids=["call", "command"],
)
def test_ctrl_c_ends_a_wait_for_a_server(arguments, site):
    # A job in a shell's background starts with the signal ignored.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    command = [sys.executable, *arguments, f"{site.url}/silent"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        signal.signal(signal.SIGINT, handler)
        assert site.asked.wait(60)
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == -signal.SIGINT


@posix
def test_the_child_of_a_fork_can_work():
    program = """if True:
        import multiprocessing, tidings
        text = "The council has closed the old bridge for repairs.\\n\\n" * 3000
        expected = tidings.summarize([text, text])
        with multiprocessing.get_context("fork").Pool(1) as pool:
            assert pool.apply_async(tidings.summarize, [[text, text]]).get(100) == expected
    """
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
