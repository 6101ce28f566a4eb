"""Tells a reader what is new: short summaries of new documents that repeat nothing already read.

>>> monday = "A ferry sank near the harbour on Monday night."
>>> update(known=monday, new=monday + " Police have arrested the captain at his home.").text
'Police have arrested the captain at his home.'
"""

from ._calls import diff, drop_known, mark, rouge, summarize, update
from ._documents import Document, Documents, read
from ._history import History
from ._memory import Memory
from ._native import VERSION as __version__
from ._results import (
    Change,
    Diff,
    Digest,
    Edit,
    Mark,
    Marks,
    Quote,
    Rouge,
    Score,
    Sentence,
    Side,
    Story,
    Summary,
)

__all__ = [
    "Change",
    "Diff",
    "Digest",
    "Document",
    "Documents",
    "Edit",
    "History",
    "Mark",
    "Marks",
    "Memory",
    "Quote",
    "Rouge",
    "Score",
    "Sentence",
    "Side",
    "Story",
    "Summary",
    "__version__",
    "diff",
    "drop_known",
    "mark",
    "read",
    "rouge",
    "summarize",
    "update",
]
