"""A reader who reads on."""

from __future__ import annotations

from _thread import allocate_lock
from typing import TYPE_CHECKING

from . import _native
from ._documents import Document, Documents, distinct, identified, with_files_read
from ._options import Judging, Options, loaded
from ._results import Summary, to_summary

if TYPE_CHECKING:
    from typing_extensions import Unpack


class History:
    """All that a reader has read, in memory. Each document is analysed only once.

    It can stand for `known` in any call, which then leaves it as it is. Its length is its number
    of documents.
    """

    def __init__(self, known: Documents = (), **options: Unpack[Judging]) -> None:
        self._native = _native.History()
        # Two batches added at once would each be told the other's news.
        self._turn = allocate_lock()
        self._given = 0
        self.mark_read(known, **options)

    def mark_read(self, documents: Documents, **options: Unpack[Judging]) -> None:
        """Adds documents without summarizing them."""
        with self._turn:
            self._native.add(self._native.analyse(self._batch(documents), loaded(options)))

    def advance(self, new: Documents, **options: Unpack[Options]) -> Summary:
        """Summarizes what `new` adds, and then takes all of it as read."""
        with self._turn:
            documents = self._batch(new)
            answer, batch = self._native.summarize(documents, loaded(options))
            summary = to_summary(answer, documents)
            self._native.add(batch)
            return summary

    def _batch(self, given: Documents) -> list[Document]:
        documents = identified(with_files_read(given), "history", start=self._given)
        self._given += len(documents)
        return distinct(documents)

    def __len__(self) -> int:
        return len(self._native)

    def __repr__(self) -> str:
        return f"<History of {len(self)} document{'' if len(self) == 1 else 's'}>"
