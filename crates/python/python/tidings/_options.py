"""The keyword arguments that several calls share."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, TypedDict

from . import _native


class Budget(TypedDict, total=False):
    """The most that a result may hold. Give one; `tokens` needs a `tokenizer.json`."""

    words: int | None
    sentences: int | None
    chars: int | None
    ratio: float | None
    tokens: int | None
    tokenizer: str | os.PathLike[str] | None


class Judging(TypedDict, total=False):
    """What bears on whether a sentence is known. `model` is the folder of the neural judge's."""

    language: str | None
    judge: Literal["lexical", "neural"] | None
    model: str | os.PathLike[str] | None


class Options(Budget, Judging, total=False):
    """The settings of a summary. They override those of the TOML file at `config`."""

    query: str | None
    method: str | None
    verbatim: bool
    explain: bool
    config: str | os.PathLike[str] | None


def loaded(options: Mapping[str, Any], **more: object) -> dict[str, Any]:
    """The options, with what each file holds in place of its path."""
    result = {**options, **more}
    if (path := result.get("config")) is not None:
        result["config"] = text_of(path)
    if (path := result.get("tokenizer")) is not None:
        result["tokenizer"] = tokenizer(os.path.abspath(path), os.stat(path).st_mtime_ns)
    judge, model = result.pop("judge", None), result.pop("model", None)
    if judge not in (None, "lexical", "neural"):
        raise ValueError(f"unknown judge {judge!r}; the valid ones are lexical, neural")
    if judge == "lexical" and model is not None:
        raise ValueError("model is for the neural judge")
    if judge == "neural" or model is not None:
        result["judge"] = neural_judge(None if model is None else os.path.abspath(model))
    return result


def text_of(path: str | os.PathLike[str]) -> str:
    with open(os.fspath(path), encoding="utf-8-sig") as file:
        return file.read()


@lru_cache(maxsize=1)
def neural_judge(folder: str | None) -> _native.NeuralJudge:
    return _native.NeuralJudge(folder)


@lru_cache(maxsize=2)
def tokenizer(path: str, modified: int) -> _native.Tokenizer:
    """Parsing one takes far longer than a summary does."""
    return _native.Tokenizer(text_of(path))
