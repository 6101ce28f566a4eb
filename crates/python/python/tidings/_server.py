"""The tools of the MCP server. They take text: no argument is ever opened or fetched."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel, ConfigDict, Field

import tidings


class Document(BaseModel):
    """A text with its details."""

    model_config = ConfigDict(extra="forbid")

    text: str
    id: str | None = Field(None, description="The name by which results cite it")
    title: str | None = None
    date: str | None = Field(None, description="Such as 2024-03-09 or 2024-03-09T14:30:00Z")


Texts = list[str | Document]
Known = Annotated[Texts, Field(description="The texts already read; never paths or URLs")]
New = Annotated[Texts, Field(description="The texts to look at; never paths or URLs")]
Words = Annotated[int | None, Field(gt=0, description="The most words in the result")]
Query = Annotated[str | None, Field(description="What the summary should answer")]


def inputs(texts: Texts) -> list[str | dict[str, Any]]:
    return [text if isinstance(text, str) else text.model_dump() for text in texts]


def cited(summary: tidings.Summary) -> dict[str, Any]:
    """An agent pays for each token, so no sentence is given twice, and no offset at all."""
    sentences = [
        {"text": sentence.text, "document": sentence.document}
        | ({"revises": sentence.revises.text} if sentence.revises else {})
        for sentence in summary.sentences
    ]
    return {"status": summary.status, "sentences": sentences}


def described(change: tidings.Change) -> dict[str, str]:
    latest = change.new or change.old
    fields = {
        "kind": change.kind,
        "heading": latest.heading if latest else None,
        "old": change.old.text if change.old else None,
        "new": change.new.text if change.new else None,
    }
    return {name: value for name, value in fields.items() if value is not None}


@contextmanager
def explained() -> Iterator[None]:
    """The SDK hides the message of any other exception from the agent."""
    try:
        yield
    except (ValueError, OSError) as error:
        raise ToolError(str(error)) from error


def update(known: Known, new: New, words: Words = 100, query: Query = None) -> dict[str, Any]:
    """Summarize only what the new texts add to the known ones, in their own sentences."""
    with explained():
        return cited(tidings.update(inputs(known), inputs(new), words=words, query=query))


def summarize(documents: New, words: Words = 100, query: Query = None) -> dict[str, Any]:
    """Summarize texts in their own sentences, each with the id of its source."""
    return update([], documents, words, query)


def drop_known(known: Known, new: New) -> dict[str, Any]:
    """Give back each new text whole, but for the sentences that the known texts already tell."""
    with explained():
        left = tidings.drop_known(inputs(known), inputs(new))
    return {"texts": [kept if isinstance(kept, str) else kept.text for kept in left]}


def diff(old: str, new: str, words: Words = None) -> dict[str, Any]:
    """List exactly what was added, removed or changed between two versions of a text."""
    with explained():
        found = tidings.diff(old, new, words=words)
    changes = [described(change) for change in found.changes]
    return {"status": found.status, "changes": changes, "left_out": found.left_out}


def server(memory_file: str | None) -> MCPServer:
    def follow(
        name: Annotated[str, Field(description="The subject; use the same name each time")],
        documents: New,
        words: Words = None,
        query: Query = None,
    ) -> dict[str, Any]:
        """Summarize what texts add to all that was told under this name, and remember it."""
        with explained(), tidings.Memory(memory_file) as memory:
            return cited(memory.follow(name, inputs(documents), words=words, query=query))

    tools = MCPServer("tidings", version=tidings.__version__, log_level="WARNING")
    reads = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for tool in (update, summarize, drop_known, diff):
        tools.add_tool(tool, annotations=reads)
    remembers = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)
    tools.add_tool(follow, annotations=remembers)
    return tools
