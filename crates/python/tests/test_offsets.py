import unicodedata

import pytest
from story import ARREST, INQUIRY, MONDAY, NINE, SANK

import tidings

FORMS = {
    "clean": str,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "hyphenated": lambda text: text.replace("rr", "r\xadr"),
    "coloured": lambda text: text.replace("captain", "\x1b[1mcap\0tain\x1b[0m"),
}
# Characters of one to four bytes, and enough of them to pass many of the converter's strides.
OLD = "Ünï 語 🚢 was painted on the hull.\n\n" * 60 + SANK
CLEAN = f"{OLD}\n\n{ARREST}\n"


@pytest.fixture(params=FORMS.values(), ids=FORMS)
def form(request):
    return request.param


@pytest.fixture(params=["", "\ufeff"], ids=["bare", "marked"])
def given(request, form):
    return request.param + form(CLEAN)


def test_a_summary_is_clean_and_its_spans_slice_the_string_given(given, form):
    summary = tidings.update(OLD, given, explain=True)
    assert summary.text == ARREST
    [(start, end)] = summary.sentences[0].spans
    assert given[start:end] == form(ARREST)
    assert summary.explanation["chosen"][0]["span"] == [start, end]


def test_marks_slice_the_string_given(given, form):
    *known, new = tidings.mark(OLD, given)
    assert {mark.news for mark in known} == {"known"}
    assert given[slice(*known[-1].span)] == form(SANK)
    assert given[slice(*new.span)] == new.text == form(ARREST)


def test_drop_known_keeps_every_other_character(given, form):
    assert tidings.drop_known(SANK, given) == given.replace(form(SANK), "")


def test_the_form_of_a_text_is_no_change(given):
    assert tidings.diff(CLEAN, given).changes == []


def test_versions_with_one_id_each_have_their_own_spans(form):
    old, new = form(f"Ærø 🚢 news.\n\n{ARREST}"), form(ARREST.replace("Århus", "Køge"))
    change = tidings.diff({"id": "a", "text": old}, {"id": "a", "text": new}).changes[-1]
    assert old[slice(*change.old.span)] == form(ARREST)
    assert new[slice(*change.new.span)] == new
    assert [change.old.text[start:end] for start, end in change.old.marks] == ["Århus"]


def test_spans_outlive_a_template_that_the_memory_blanks_out():
    template = "Läs mer på vår förträffliga sajt 🚢 and subscribe to our newsletter today."
    bodies = [MONDAY, ARREST, INQUIRY, NINE, "Divers will raise the wreck in the spring."]
    items = [
        {"text": f"{template}\n\n{body}", "link": f"https://news.example/{n}"}
        for n, body in enumerate(bodies)
    ]
    sentences = tidings.Memory("m.db").follow("f", items, peek=True, verbatim=True).sentences
    assert len(sentences) > 2
    assert template not in [sentence.text for sentence in sentences]
    for sentence in sentences:
        assert sentence.source.text[slice(*sentence.spans[0])] == sentence.text
