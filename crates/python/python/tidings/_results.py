"""What the calls give. Every offset is in characters, and every end is exclusive."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from ._documents import Document
from ._record import Record, brief, plain

Span: TypeAlias = tuple[int, int]
Status: TypeAlias = Literal["ok", "nothing_new", "nothing_fits", "no_match"]
Fields: TypeAlias = dict[str, Any]

# A page's own style would change the whole notebook. These tints suit a light and a dark one.
STYLE = (
    "<style>.tidings .new,.tidings ins{background:#1f8a4c33;fill:#1f8a4c;text-decoration:none}"
    ".tidings .revised,.tidings del{background:#e0901044;fill:#e09010}"
    ".tidings .known,.tidings .sources,.tidings .revises{opacity:.65}"
    ".tidings .known,.tidings .plain{fill:gray}.tidings .disc,.tidings .hollow{fill:#8882}"
    ".tidings .chosen{font-weight:bold}.tidings .sources{list-style:none;font-size:small}"
    ".tidings figure{display:inline-block;width:7em;margin:.3em}</style>"
)


class Shown:
    """A result that a notebook shows as HTML."""

    _page: str

    def _repr_html_(self) -> str:
        body = self._page.partition("</h1>")[2].rpartition("</main>")[0].strip()
        # The last two classes keep Jupyter from reading the text between two prices as a formula.
        opening = '<div class="tidings tex2jax_ignore mathjax_ignore">'
        return f"{opening}{STYLE}{body or 'nothing new'}</div>"


class Quote(Record):
    """A sentence that the reader knows, and the id of its document."""

    text: str
    document: str


class Edit(Record):
    """Words that were put into a sentence, and where they come from."""

    text: str
    document: str
    span: Span


class Sentence(Record):
    """A sentence of a summary. `spans` are the stretches of `source.text` that it keeps."""

    text: str
    document: str
    spans: list[Span]
    edits: list[Edit]
    revises: Quote | None
    _source: Document

    @property
    def source(self) -> Document:
        """The document whose id is `document`."""
        return self._source

    def __str__(self) -> str:
        return self.text


class Summary(Record, Shown):
    """Sentences in reading order. `status` tells why there are none, and it is then false."""

    status: Status
    text: str
    sentences: list[Sentence]
    explanation: dict[str, Any] | None

    def __bool__(self) -> bool:
        return self.status == "ok"

    def __str__(self) -> str:
        return self.text


class Story(Record):
    """One story of a digest. It has no sentences where its headlines are all the news."""

    id: int | None
    title: str
    headline: str | None
    follows: str | None
    documents: list[str]
    text: str
    sentences: list[Sentence]
    explanation: dict[str, Any] | None


class Digest(Record, Shown):
    """The stories with news. Those in `more` are only named, and stay new."""

    status: Status
    text: str
    stories: list[Story]
    more: list[Story]
    items: dict[str, int]

    def __bool__(self) -> bool:
        return bool(self.stories or self.more)

    def __str__(self) -> str:
        return self.text


class Mark(Record):
    """What one new sentence is to the reader, and the known sentences that show it."""

    news: Literal["new", "revised", "known"]
    text: str
    document: str
    span: Span
    known_chance: float
    evidence: list[Quote]


class Marks(list[Mark], Shown):
    """A list of marks, in the order of the documents given."""

    def to_dict(self) -> dict[str, Any]:
        """The marks as dicts, under `marks`."""
        return {"marks": plain(self)}

    def __repr__(self) -> str:
        return brief(self)


class Side(Record):
    """A change as one version has it. `marks` are the stretches of `text` that differ."""

    text: str
    document: str
    span: Span
    unit: str
    heading: str | None
    marks: list[Span]


class Change(Record):
    """A sentence, heading, list item or table row that differs."""

    kind: Literal["added", "removed", "changed"]
    old: Side | None
    new: Side | None


class Diff(Record, Shown):
    """The changes between two versions. It is false only if they say the same."""

    status: Status
    text: str
    changes: list[Change]
    left_out: int

    def __bool__(self) -> bool:
        return self.status != "nothing_new"

    def __str__(self) -> str:
        return self.text


class Score(Record):
    """One ROUGE measure."""

    recall: float
    precision: float
    f: float


class Rouge(Record):
    """All ROUGE measures of one summary."""

    rouge_1: Score
    rouge_2: Score
    rouge_su4: Score
    rouge_l: Score


def to_sentence(fields: Fields, sources: dict[str | None, Document]) -> Sentence:
    revises = fields.get("revises")
    return Sentence._of(
        fields,
        spans=[tuple(span) for span in fields["spans"]],
        edits=[Edit._of(edit, span=tuple(edit["span"])) for edit in fields.get("edits", ())],
        revises=revises and Quote._of(revises),
        _source=sources[fields["document"]],
    )


def told(fields: Fields, sources: dict[str | None, Document]) -> Fields:
    """The fields that a summary and a story share, beside their own."""
    sentences = [to_sentence(sentence, sources) for sentence in fields.get("sentences", ())]
    text = "\n".join(sentence.text for sentence in sentences)
    return {"explanation": None, **fields, "sentences": sentences, "text": text}


def to_summary(answer: tuple[str, str], new: Iterable[Document]) -> Summary:
    return Summary._of(told(json.loads(answer[0]), {d.id: d for d in new}), _page=answer[1])


def to_digest(answer: tuple[str, str], new: Iterable[Document]) -> Digest:
    fields, sources = json.loads(answer[0]), {d.id: d for d in new}
    absent = {"id": None, "headline": None, "follows": None}
    for part in ("stories", "more"):
        fields[part] = [Story._of(absent | told(story, sources)) for story in fields[part]]
    return Digest._of(fields, _page=answer[1])


def to_mark(fields: Fields, given: str) -> Mark:
    start, end = fields["span"]
    evidence = [Quote._of(quote) for quote in fields["evidence"]]
    return Mark._of(fields, span=(start, end), text=given[start:end], evidence=evidence)


def to_marks(answer: tuple[str, str], new: Iterable[Document]) -> Marks:
    texts = {document.id: document.text for document in new}
    marks = Marks(to_mark(mark, texts[mark["document"]]) for mark in json.loads(answer[0]))
    places = {id: place for place, id in enumerate(texts)}
    marks.sort(key=lambda mark: places[mark.document])
    marks._page = answer[1]
    return marks


def to_side(fields: Fields | None) -> Side | None:
    if fields is None:
        return None
    marks = [tuple(mark) for mark in fields.get("marks", ())]
    return Side._of(fields, span=tuple(fields["span"]), heading=fields.get("heading"), marks=marks)


def to_diff(answer: tuple[str, str]) -> Diff:
    fields = json.loads(answer[0])
    changes = [
        Change._of(c, old=to_side(c["old"]), new=to_side(c["new"])) for c in fields["changes"]
    ]
    return Diff._of(fields, changes=changes, left_out=fields.get("left_out", 0), _page=answer[1])


def to_rouge(scores: str) -> Rouge:
    return Rouge._of({name: Score._of(score) for name, score in json.loads(scores).items()})
