"""A reader who is remembered from one program to the next."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from os import PathLike
from os.path import expanduser
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._documents import Document, Documents, distinct, identified, listed, with_files_read
from ._options import Options, loaded
from ._results import Digest, Summary, to_digest, to_summary

if TYPE_CHECKING:
    from pathlib import Path

    from typing_extensions import Self, Unpack

T = TypeVar("T")


class Memory:
    """A file that remembers what was told under each name; by default, that of the command.

    Calls are made in a `with` block, which should also deliver their results. They are recorded
    when the block ends without an exception, and otherwise the same news is told next time. Until
    then, other runs on the same name wait, for at most `wait` seconds.
    """

    def __init__(self, path: str | PathLike[str] | None = None, *, wait: float = 20) -> None:
        self._native = _native.Memory(None if path is None else expanduser(path), wait)
        self._runs: dict[str, _native.Run] | None = None

    @property
    def path(self) -> Path:
        """Where the file is."""
        return self._native.path

    def __enter__(self) -> Self:
        if self._runs is not None:
            raise RuntimeError("this Memory is in a `with` block already; make another")
        self._runs = {}
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        runs, self._runs = list((self._runs or {}).values()), None
        try:
            for run in runs if kind is None else ():
                run.record()
        finally:
            for run in runs:
                run.discard()

    def follow(
        self,
        name: str,
        new: Documents,
        *,
        mute: str | Iterable[str] | None = None,
        peek: bool = False,
        **options: Unpack[Options],
    ) -> Summary:
        """Summarizes what `new` adds to all that was told or marked read under `name`.

        The name remembers its query, its budget and the phrases whose documents to `mute`. A
        `peek` records nothing, and needs no block.
        """
        documents = arrivals(new)
        settings = loaded(options, mute=phrases(mute), peek=peek)
        return to_summary(self._run(self._native.follow, name, documents, settings), documents)

    def digest(
        self,
        name: str,
        new: Documents,
        *,
        stories: int | None = None,
        boost: str | Iterable[str] | None = None,
        mute: str | Iterable[str] | None = None,
        peek: bool = False,
        **options: Unpack[Options],
    ) -> Digest:
        """Sorts `new` into stories, and tells the news of at most `stories` of them.

        Those with a phrase of `boost` come first. The budget is for each story.
        """
        documents = arrivals(new)
        settings = loaded(
            options, stories=stories, boost=phrases(boost), mute=phrases(mute), peek=peek
        )
        return to_digest(self._run(self._native.digest, name, documents, settings), documents)

    def mark_read(self, name: str, documents: Documents, *, digest: bool = False) -> int:
        """Takes documents as read in full, and counts those that were not yet.

        `digest` says that the name is one for `digest`, not for `follow`.
        """
        return self._run(self._native.mark_read, name, arrivals(documents), {"digest": digest})

    def _run(
        self,
        call: Callable[[str, list[Document], dict[str, Any]], tuple[T, _native.Run]],
        name: str,
        documents: list[Document],
        options: dict[str, Any],
    ) -> T:
        runs = {} if options.get("peek") else self._runs
        if runs is None:
            raise RuntimeError("call this inside `with memory:`, whose end records it")
        if name in runs:
            raise RuntimeError(f"{name!r} is not recorded until this block ends; start another")
        answer, runs[name] = call(name, documents, options)
        return answer

    def __repr__(self) -> str:
        return f"Memory({str(self.path)!r})"


def arrivals(given: Documents) -> list[Document]:
    """To a memory, a text under an earlier id is a new version, so a place alone is no id."""
    from hashlib import blake2b  # Slow to import, and only needed here.

    def suffix(text: str) -> str:
        return "#" + blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()

    return distinct(identified(with_files_read(given), "new", suffix))


def phrases(given: str | Iterable[str] | None) -> list[str] | None:
    """In one string, commas part them, as on the command line."""
    if isinstance(given, str):
        return given.split(",")
    return None if given is None else listed(given)
