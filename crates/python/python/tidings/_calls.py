"""The calls that keep no state."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, overload

from . import _native
from ._documents import Document, Documents, batch, distinct, identified, listed, with_files_read
from ._history import History
from ._options import Budget, Judging, Options, loaded
from ._results import Diff, Marks, Rouge, Summary, to_diff, to_marks, to_rouge, to_summary

if TYPE_CHECKING:
    from typing_extensions import Unpack


def summarize(documents: Documents, **options: Unpack[Options]) -> Summary:
    """Summarizes documents for a reader who has read nothing. The options are those of `update`."""
    return update((), documents, **options)


def update(known: Documents | History, new: Documents, **options: Unpack[Options]) -> Summary:
    """Summarizes what `new` adds to `known`.

    Each is one input or several: a `str` is text, a `Path` is a file or folder, and a `Document`
    or a dict has an id, title and date too.

    The budget is one of `words` (100 by default), `sentences`, `chars`, `ratio`, and `tokens` with
    a `tokenizer`. The other options are `query`, `method`, `language`, `verbatim`, `explain`,
    `config`, `judge` and `model`.
    """
    documents = batch(new, "new")
    return to_summary(_native.update(prior(known), documents, loaded(options)), documents)


def mark(known: Documents | History, new: Documents, **options: Unpack[Judging]) -> Marks:
    """Judges each sentence of `new` to be new, revised or known."""
    documents = batch(new, "new")
    return to_marks(_native.mark(prior(known), documents, loaded(options)), documents)


@overload
def drop_known(  # type: ignore[overload-overlap]  # A str is an iterable of str.
    known: Documents | History, new: str, **options: Unpack[Judging]
) -> str: ...
@overload
def drop_known(  # type: ignore[overload-overlap]  # So is a dict.
    known: Documents | History, new: Mapping[str, Any], **options: Unpack[Judging]
) -> list[Document]: ...
@overload
def drop_known(
    known: Documents | History, new: Iterable[str], **options: Unpack[Judging]
) -> list[str]: ...
@overload
def drop_known(
    known: Documents | History,
    new: PathLike[str] | Document | Iterable[PathLike[str] | Document | dict[str, Any]],
    **options: Unpack[Judging],
) -> list[Document]: ...
@overload
def drop_known(
    known: Documents | History, new: Documents, **options: Unpack[Judging]
) -> str | list[Any]: ...
def drop_known(
    known: Documents | History, new: Documents, **options: Unpack[Judging]
) -> str | list[Any]:
    """`new` without its known sentences, and with every other character.

    One `str` gives a `str`. Otherwise it gives a list, with a `str` for each `str` and a `Document`
    for each other document.
    """
    inputs = with_files_read(new)
    documents = identified(inputs, "new")
    found = _native.drop_known(prior(known), distinct(documents), loaded(options))
    left = {fields["id"]: fields for fields in found}

    def cut(document: Document) -> Document:
        fields = left[document.id]
        form = document._form and fields["_form"]
        return Document._of(vars(document), text=fields["text"], _form=form)

    kept = [
        cut(document).text if isinstance(given, str) else cut(document)
        for given, document in zip(inputs, documents, strict=True)
    ]
    return str(kept[0]) if isinstance(new, str) else kept


def diff(old: Documents, new: Documents, **budget: Unpack[Budget]) -> Diff:
    """Lists exactly what changed between two versions; with a budget, what matters most."""
    versions = batch(old, "old", whole_tables=True), batch(new, "new", whole_tables=True)
    return to_diff(_native.diff(*versions, loaded(budget)))


def rouge(
    summary: str | Summary,
    references: str | Iterable[str],
    *,
    language: str = "en",
    words: int | None = None,
) -> Rouge:
    """Scores a summary, written one sentence a line, against references, all cut at `words`."""
    text = summary.text if isinstance(summary, Summary) else summary
    return to_rouge(_native.rouge(text, listed(references), {"language": language, "words": words}))


def prior(known: Documents | History) -> list[Document] | _native.History:
    return known._native if isinstance(known, History) else batch(known, "known")
