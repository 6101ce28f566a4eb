"""From what a caller gives to documents with ids."""

from __future__ import annotations

import datetime
import warnings
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, TypeAlias

from . import _native
from ._record import Record


class Document(Record):
    """One article, message or page, as plain text.

    Results cite it by its `id`. Its `date` is kept in ISO 8601; a time with no zone is in UTC.
    """

    id: str | None
    title: str | None
    date: str | None
    link: str | None
    author: str | None
    text: str
    _form: str | None

    def __init__(
        self,
        text: str,
        *,
        id: str | int | None = None,
        title: str | None = None,
        date: str | datetime.date | None = None,
        link: str | None = None,
        author: str | None = None,
    ) -> None:
        if not isinstance(text, str):
            raise TypeError(f"a document's text must be a str, not {type(text).__name__}")
        id = str(id) if hasattr(id, "__index__") else id
        date = date.isoformat() if isinstance(date, datetime.date) else date
        details = {"id": id, "title": title, "date": date, "link": link, "author": author}
        for name, value in details.items():
            if not (value is None or isinstance(value, str)):
                raise TypeError(f"a document's {name} cannot be of type {type(value).__name__}")
            self.__dict__[name] = value or None
        self.__dict__.update(text=text, _form=None)


Input: TypeAlias = str | PathLike[str] | Document | Mapping[str, Any]
Documents: TypeAlias = Input | Iterable[Input]


def read(
    sources: str | PathLike[str] | Iterable[str | PathLike[str]],
    *,
    format: str | None = None,
    keep_going: bool = False,
    timeout: float = 30,
    text_field: str | None = None,
    title_field: str | None = None,
    date_field: str | None = None,
    id_field: str | None = None,
    link_field: str | None = None,
    date_order: str | None = None,
    whole_tables: bool = False,
) -> list[Document]:
    """The documents in files, folders and http(s) URLs, in order of date and id.

    Here alone, a `str` is a path or a URL. With `keep_going`, what cannot be read is left out with
    a warning. With `whole_tables`, a CSV file of data is one document.
    """
    options = {name: value for name, value in locals().items() if name != "sources"}
    given = listed(sources)
    paths = [source for source in given if not isinstance(source, str)]
    found, failures = _native.read(paths, [s for s in given if isinstance(s, str)], options)
    for failure in failures:
        warnings.warn(f"skipped {failure}", stacklevel=2)
    return [Document._of(fields) for fields in found]


def listed(given: Any) -> list[Any]:
    """One input is a list of one."""
    given = row_as_dict(given)
    is_one = isinstance(given, str | bytes | bytearray | Mapping) or not isinstance(given, Iterable)
    if not is_one and hasattr(given, "columns"):
        raise TypeError("a table would be read as its column names: give a column, or its records")
    return [given] if is_one else list(given)


def row_as_dict(item: Any) -> Any:
    """A row of pandas or sqlite3, or a named tuple, is one document and not a list of its cells."""
    if hasattr(item, "_asdict"):
        return item._asdict()
    is_row = hasattr(item, "keys") and not hasattr(item, "columns") and "text" in item.keys()  # noqa: SIM118
    return dict(item) if is_row else item


def filled(cell: object) -> Any:
    """A table's empty cell is no value."""
    return None if not isinstance(cell, str) and str(cell) in ("nan", "NaT", "<NA>") else cell


def with_files_read(given: Documents, *, whole_tables: bool = False) -> list[Any]:
    """The inputs, with the documents of all paths in place of the first path."""
    inputs = listed(given)
    paths = [item for item in inputs if isinstance(item, PathLike)]
    if not paths:
        return inputs
    first = next(place for place, item in enumerate(inputs) if item is paths[0])
    rest = [item for item in inputs[first:] if not isinstance(item, PathLike)]
    return inputs[:first] + read(paths, whole_tables=whole_tables) + rest


def identified(
    inputs: list[Any], side: str, suffix: Callable[[str], str] = lambda text: "", start: int = 0
) -> list[Document]:
    """A document for each input. One with no id is named for its place, as in `new[2]`."""
    # Undated documents are taken in order of id, which must then be the order given.
    digits = len(str(start + len(inputs) - 1))
    documents = []
    for place, item in enumerate(inputs, start):
        document = to_document(item)
        if document.id is None:
            id = f"{side}[{place:0{digits}}]{suffix(document.text)}"
            document = Document._of(vars(document), id=id)
        documents.append(document)
    return documents


def distinct(documents: list[Document]) -> list[Document]:
    """One id means one document, or else a span could be taken for one of another text."""
    by_id: dict[str | None, Document] = {}
    for document in documents:
        first = by_id.setdefault(document.id, document)
        if first is not document and first != document:
            raise ValueError(f"two different documents have the id {document.id!r}")
    return list(by_id.values())


def batch(given: Documents, side: str, *, whole_tables: bool = False) -> list[Document]:
    return distinct(identified(with_files_read(given, whole_tables=whole_tables), side))


def to_document(item: object) -> Document:
    if isinstance(item, str):
        return Document(item)
    if isinstance(item, Document):
        return item
    item = row_as_dict(item)
    if not isinstance(item, Mapping):
        kind = type(item).__name__
        raise TypeError(f"a document must be a str, a Path, a Document or a dict, not {kind}")
    if "text" not in item:
        raise ValueError(f"a dict needs the key 'text', and this one has {list(item)[:10]}")
    details = {name: filled(item.get(name)) for name in ("id", "title", "date", "link", "author")}
    return Document(item["text"], **details)
