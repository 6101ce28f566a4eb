import collections
import datetime
import errno
import pickle
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from story import ARREST, INQUIRY, MONDAY, SANK

import tidings


def test_a_str_is_text_even_if_it_names_a_file_or_a_page(site):
    Path("a.txt").write_text(ARREST, encoding="utf-8")
    assert tidings.drop_known([], ["a.txt", site.url]) == ["a.txt", site.url]
    assert not site.asked.is_set()
    assert tidings.summarize(Path("a.txt")).sentences[0].document == "a.txt"


def test_any_iterable_will_do_and_its_order_is_kept():
    marks = tidings.mark(iter([MONDAY]), (f"Gate {n} is shut." for n in range(12)))
    ids = [mark.document for mark in marks]
    assert ids == sorted(ids) == [f"new[{n:02}]" for n in range(12)]


def test_a_dict_gives_details_and_may_have_other_keys():
    row = {"id": 7, "text": ARREST, "date": datetime.date(2024, 3, 9), "score": 0.5}
    source = tidings.summarize(row).sentences[0].source
    assert source == tidings.Document(ARREST, id="7", date="2024-03-09")
    assert tidings.Document(**source.to_dict()) == source


def test_a_row_is_one_document_and_its_empty_cells_are_none():
    with closing(sqlite3.connect(":memory:")) as database:
        database.row_factory = sqlite3.Row
        row = database.execute("SELECT 'a' AS id, ? AS text", [ARREST]).fetchone()
    named = collections.namedtuple("Row", "id text title date")("a", ARREST, float("nan"), None)
    for given in (row, [row], named, [named]):
        assert tidings.drop_known([], given) == [tidings.Document(ARREST, id="a")]


def test_a_document_that_was_read_keeps_its_structure():
    Path("a.md").write_text(f"{SANK}\n\n```\n{INQUIRY}\n```\n", encoding="utf-8")
    [document] = pickle.loads(pickle.dumps(tidings.read("a.md")))
    assert INQUIRY in document.text
    assert [mark.text for mark in tidings.mark([], document)] == [SANK]
    assert tidings.mark([], tidings.drop_known(SANK, document)) == []


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        (b"bytes", TypeError, "not bytes"),
        (None, TypeError, "not NoneType"),
        ([[ARREST]], TypeError, "not list"),
        ({"body": ARREST}, ValueError, "'body'"),
        ({"text": 5}, TypeError, "not int"),
        ({"text": ARREST, "title": 5.0}, TypeError, "title"),
        ({"text": ARREST, "date": "Monday"}, ValueError, "not a date"),
        ([{"id": "a", "text": SANK}, {"id": "a", "text": ARREST}], ValueError, "the id 'a'"),
        ("half a pair \ud83d", UnicodeEncodeError, r"surrogates.*\[0\]"),
        (Path("missing.txt"), FileNotFoundError, "missing.txt"),
    ],
)
def test_a_bad_document_is_refused_on_either_side(given, error, message):
    with pytest.raises(error, match=message):
        tidings.update(given, ARREST)
    with pytest.raises(error, match=message):
        tidings.update(ARREST, given)


def test_read_takes_paths_and_urls(site):
    Path("a.csv").write_text(f"key,words\nx,{ARREST}\n", encoding="utf-8")
    assert [d.id for d in tidings.read("a.csv", text_field="words", id_field="key")] == ["x"]
    [page] = tidings.read([f"{site.url}/story"])
    assert page.text.startswith("The council")


def test_read_raises_what_fits(site):
    Path("a.csv").write_text("key,words\nx,y\n")
    with pytest.raises(ValueError, match="name one with text_field"):
        tidings.read("a.csv")
    with pytest.raises(FileNotFoundError) as missing:
        tidings.read("b.csv")
    assert missing.value.errno == errno.ENOENT
    with pytest.raises(OSError, match="404"):
        tidings.read(f"{site.url}/gone")
    with pytest.raises(TimeoutError):
        tidings.read(f"{site.url}/silent", timeout=0.05)
    with pytest.raises(ValueError, match="timeout"):
        tidings.read("a.csv", timeout=-1)


def test_read_warns_of_what_it_leaves_out(site):
    with pytest.warns(UserWarning, match="skipped .*/gone"):
        documents = tidings.read([f"{site.url}/gone", f"{site.url}/story"], keep_going=True)
    assert len(documents) == 1
