from pathlib import Path

import pytest
from story import ARREST, INQUIRY, MONDAY, TUESDAY

import tidings

MIXED = [Path("fixtures/ferry/monday"), Path("fixtures/chipworks/monday")]


def follow(documents, **options):
    with tidings.Memory("m.db", wait=0) as memory:
        return memory.follow("ferry", documents, **options)


def test_a_block_that_ends_well_is_remembered():
    assert follow(MONDAY)
    assert follow(TUESDAY).text == ARREST
    assert follow([INQUIRY, TUESDAY, MONDAY]).text == INQUIRY


@pytest.mark.parametrize("failure", [OSError, KeyboardInterrupt, SystemExit])
def test_a_block_that_fails_records_nothing_and_frees_the_name(failure):
    def fail():
        with tidings.Memory("m.db") as memory:
            memory.follow("ferry", ARREST)
            raise failure

    with pytest.raises(failure):
        fail()
    assert follow(ARREST).text == ARREST


def test_a_peek_needs_no_block_and_makes_no_file():
    assert tidings.Memory("m.db").follow("ferry", ARREST, peek=True).text == ARREST
    assert not Path("m.db").exists()


def test_a_call_that_could_not_be_recorded_is_refused():
    memory = tidings.Memory("m.db")
    with pytest.raises(RuntimeError, match="with memory"):
        memory.follow("ferry", ARREST)
    with memory:
        memory.follow("ferry", ARREST)
        with pytest.raises(RuntimeError, match="until this block ends"):
            memory.follow("ferry", INQUIRY)
        with pytest.raises(TimeoutError, match="in use"):
            follow(INQUIRY)
    assert not follow(ARREST)


def test_muted_words_are_remembered():
    assert follow([ARREST, INQUIRY], mute="captain").text == INQUIRY
    assert not follow("The captain was released on bail late on Wednesday.")


def test_a_digest_names_the_stories_that_it_does_not_tell():
    with tidings.Memory("m.db") as memory:
        first = memory.digest("morning", MIXED, stories=1, boost=["ferry"])
    with memory:
        second = memory.digest("morning", MIXED)
    assert "ferry" in first.stories[0].text
    assert [story.title for story in second.stories] == [story.title for story in first.more]
    assert first.items["read"] == 10


def test_what_was_marked_read_is_no_news_to_a_digest():
    with tidings.Memory("m.db") as memory:
        assert memory.mark_read("morning", MIXED, digest=True) == 10
    with memory:
        assert not memory.digest("morning", MIXED)
    with memory, pytest.raises(ValueError, match="used by `digest`"):
        memory.follow("morning", ARREST)


def test_another_file_is_refused_and_left_whole():
    Path("m.db").write_text(INQUIRY * 20)
    with pytest.raises(OSError, match="not a tidings memory"):
        follow(ARREST)
    assert Path("m.db").read_text() == INQUIRY * 20


def test_commas_part_the_muted_words_of_one_string():
    memory = tidings.Memory("m.db")
    assert memory.follow("ferry", ARREST, mute="zebra, captain", peek=True).status == "nothing_new"
    assert memory.follow("ferry", ARREST, mute=["zebra, captain"], peek=True).text == ARREST


def test_a_tilde_is_the_home_folder():
    assert tidings.Memory("~/m.db").path == Path.home() / "m.db"
