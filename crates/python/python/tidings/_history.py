"""A reader who reads on."""

from __future__ import annotations

from _thread import allocate_lock
from typing import TYPE_CHECKING

from . import _native
from ._documents import Documents, batch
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
        self.mark_read(known, **options)

    def mark_read(self, documents: Documents, **options: Unpack[Judging]) -> None:
        """Adds documents without summarizing them."""
        with self._turn:
            self._native.mark_read(batch(documents, self._side()), loaded(options))

    def advance(self, new: Documents, **options: Unpack[Options]) -> Summary:
        """Summarizes what `new` adds, and then takes all of it as read."""
        with self._turn:
            documents = batch(new, self._side())
            return to_summary(self._native.advance(documents, loaded(options)), documents)

    def _side(self) -> str:
        return f"history[{len(self)}:]"

    def __len__(self) -> int:
        return len(self._native)

    def __repr__(self) -> str:
        return f"<History of {len(self)} document{'' if len(self) == 1 else 's'}>"
