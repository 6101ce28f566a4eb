import copy
import json
import os
import pickle
from pathlib import Path

import pytest
from story import ARREST, INQUIRY, MONDAY, NINE, SANK, SEVEN, TUESDAY

import tidings

FERRY = Path("fixtures/ferry/tuesday")


def test_update_tells_only_the_news():
    summary = tidings.update(known=[MONDAY], new=[TUESDAY])
    assert (summary.status, summary.text, str(summary)) == ("ok", ARREST, ARREST)


def test_a_summary_without_news_is_false():
    summary = tidings.update(MONDAY, MONDAY)
    assert not summary
    assert (summary.status, summary.text, summary.sentences) == ("nothing_new", "", [])


def test_a_changed_figure_names_what_it_revises():
    [sentence] = tidings.update(MONDAY, NINE).sentences
    assert sentence.revises.to_dict() == {"text": SEVEN, "document": "known[0]"}


@pytest.mark.parametrize(
    ("budget", "size"),
    [
        ({"words": 30}, lambda text: len(text.split())),
        ({"sentences": 2}, lambda text: len(text.splitlines())),
        ({"chars": 200}, len),
    ],
)
def test_a_budget_holds(budget, size):
    [limit] = budget.values()
    assert 0 < size(tidings.summarize(FERRY, **budget).text) <= limit


def test_tokens_are_counted_by_the_tokenizer_in_the_file_now():
    def write(split, modified):
        model = {"type": "WordLevel", "vocab": {"?": 0}, "unk_token": "?"}
        Path("t.json").write_text(json.dumps({"model": model, "pre_tokenizer": split}))
        os.utime("t.json", (modified, modified))

    write({"type": "WhitespaceSplit"}, 1)
    assert tidings.summarize(ARREST, tokens=5, tokenizer="t.json").status == "nothing_fits"
    write(None, 2)
    assert tidings.summarize(ARREST, tokens=5, tokenizer="t.json").text == ARREST


def test_options_override_a_config_file():
    Path("c.toml").write_text('method = "lead"\nsentences = 1\n', encoding="utf-8-sig")
    assert tidings.summarize(MONDAY, config="c.toml").text == SANK
    assert tidings.summarize(MONDAY, config=Path("c.toml"), words=50).text == f"{SANK}\n{SEVEN}"


def test_a_query_steers_the_choice():
    assert tidings.summarize([ARREST, INQUIRY], query="inquiry", sentences=1).text == INQUIRY


def test_marks_come_in_the_order_given_with_their_evidence():
    marks = tidings.mark(MONDAY, [{"id": "z", "text": TUESDAY}, {"id": "a", "text": NINE}])
    found = [(mark.document, mark.news) for mark in marks]
    assert found == [("z", "known"), ("z", "new"), ("a", "revised")]
    assert marks[0].evidence[0].text == SANK


def test_drop_known_gives_what_it_was_given():
    wire = {"id": "a", "title": "Arrest", "text": TUESDAY}
    assert tidings.drop_known(MONDAY, TUESDAY) == f" {ARREST}"
    left = tidings.Document(f" {ARREST}", id="a", title="Arrest")
    assert tidings.drop_known(MONDAY, [SANK, wire, "", wire]) == ["", left, "", left]


def test_diff_lists_changes_and_counts_those_left_out():
    found = tidings.diff(MONDAY, f"{SANK} {NINE} {ARREST}")
    assert [change.kind for change in found.changes] == ["changed", "added"]
    assert tidings.diff(MONDAY, f"{SANK} {NINE} {ARREST}", sentences=1).left_out == 1
    assert not tidings.diff(MONDAY, MONDAY.replace(" the ", " the\n", 1))


def test_rouge_counts_shared_pairs():
    references = ["The dam failed on Monday.", "Floods followed when the dam failed."]
    score = tidings.rouge("The dam fails.", references).rouge_2
    assert (score.recall, score.precision) == (4 / 9, 1)
    assert tidings.rouge(tidings.summarize(ARREST), ARREST).rouge_l.f == 1


def test_a_history_grows_only_when_told_to():
    history = tidings.History(MONDAY)
    assert tidings.update(history, TUESDAY).text == ARREST
    assert history.advance(TUESDAY).text == ARREST
    history.mark_read([INQUIRY])
    marks = tidings.mark(history, [SANK, ARREST, INQUIRY])
    assert [mark.news for mark in marks] == ["known"] * 3
    assert [mark.evidence[0].document for mark in marks[1:]] == ["history[1]", "history[2]"]
    assert len(history) == 3


SCRIPT = "The page held <script>alert(1)</script> and nothing else on Tuesday."
RESULTS = {
    "summary": lambda: tidings.update(MONDAY, [NINE, SCRIPT], explain=True),
    "marks": lambda: tidings.mark(MONDAY, [NINE, SCRIPT]),
    "diff": lambda: tidings.diff(MONDAY, f"{NINE} {SCRIPT}"),
    "digest": lambda: tidings.Memory("m.db").digest("d", f"{SCRIPT} {NINE}", peek=True),
}


@pytest.mark.parametrize("make", RESULTS.values(), ids=RESULTS)
def test_a_result_is_a_plain_value(make):
    result = make()
    for again in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result)):
        assert again == result
        assert again._repr_html_() == result._repr_html_()
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()
    assert "death toll" in repr(result)


@pytest.mark.parametrize("make", RESULTS.values(), ids=RESULTS)
def test_html_is_a_fragment_in_which_text_stays_text(make):
    html = make()._repr_html_()
    assert "alert(1)" in html
    assert not any(tag in html for tag in ("<script", "<body", "<main", "</html"))


def test_a_repr_stays_short_however_large_the_result():
    assert len(repr(tidings.mark([], "Word " * 500 + f"{ARREST} " * 500))) < 3000


def test_a_result_cannot_be_changed():
    with pytest.raises(AttributeError, match="cannot be changed"):
        tidings.summarize(ARREST).text = ""


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"word": 5}, TypeError, "unexpected keyword argument 'word'"),
        ({"words": "5"}, TypeError, "words"),
        ({"words": 0}, ValueError, "above 0"),
        ({"words": -1}, ValueError, "above 0"),
        ({"words": 10**30}, ValueError, "words"),
        ({"words": 5, "chars": 5}, ValueError, "only one"),
        ({"ratio": float("nan")}, ValueError, "ratio"),
        ({"tokens": 5}, ValueError, "together"),
        ({"method": "best"}, ValueError, "coverage"),
        ({"language": "klingon"}, ValueError, "klingon"),
        ({"judge": "wise"}, ValueError, "lexical, neural"),
        ({"judge": "lexical", "model": "."}, ValueError, "for the neural judge"),
        # No other judge takes its place, whether the model is missing or the cargo feature.
        ({"model": "."}, (FileNotFoundError, RuntimeError), "model's folder|no neural judge"),
        ({"config": "missing.toml"}, FileNotFoundError, "missing.toml"),
    ],
)
def test_a_bad_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        tidings.summarize(ARREST, **options)
