"""Times the installed package beside sumy's LexRank and the Rust call. It needs sumy and numpy.

Usage: speed.py DATA_SET.jsonl target/release/examples/rust_call
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

import tidings

# The best of so many rounds is the one that other processes disturbed least.
ROUNDS = 40


class Splitter:
    """Quicker than sumy's own, which also needs a download."""

    language = "english"
    to_sentences = staticmethod(re.compile(r"(?<=[a-z]{2}[.!?])\s+(?=[A-Z])").split)
    to_words = staticmethod(re.compile(r"[^\W\d_]+").findall)


def lexrank(documents: list[dict[str, Any]]) -> object:
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    text = "\n\n".join(document["text"] for document in documents)
    return summarizer(PlaintextParser.from_string(text, Splitter()).document, 5)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def import_seconds() -> float:
    program = "import time; t = time.perf_counter(); import tidings; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-c", program]))


def main(data_set: str, rust_call: str) -> None:
    lines = Path(data_set).read_text(encoding="utf-8").splitlines()
    batches = [json.loads(line)["batches"][0]["documents"] for line in lines]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([rust_call, data_set], **pipes) as rust, ThreadPoolExecutor(2) as pool:

        def rust_seconds() -> float:
            print(file=rust.stdin, flush=True)
            return float(rust.stdout.readline())

        timers = {
            "Rust": rust_seconds,
            "Python": lambda: seconds(lambda: list(map(tidings.summarize, batches))),
            "two threads": lambda: seconds(lambda: list(pool.map(tidings.summarize, batches))),
        }
        rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUNDS)]
    best = {name: min(times[name] for times in rounds) for name in timers}
    best["sumy"] = sum(min(seconds(lambda b=b: lexrank(b)) for _ in range(2)) for b in batches)
    for name, total in best.items():
        print(f"{name:12} {1000 * total / len(batches):8.2f} ms a summary")
    print(f"{'import':12} {1000 * min(import_seconds() for _ in range(ROUNDS)):8.2f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
