import doctest
from pathlib import Path

import pytest

import tidings


@pytest.mark.parametrize("page", ["docs/python.md", "crates/python/README.md"])
def test_the_samples_print_what_they_show(page):
    path = str(Path(__file__).parents[3] / page)
    failed, tried = doctest.testfile(path, module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_sample_of_the_package_does_too():
    failed, tried = doctest.testmod(tidings)
    assert (failed, tried > 0) == (0, True)
