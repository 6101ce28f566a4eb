import asyncio
import json
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from story import ARREST, MONDAY, NINE, SEVEN, TUESDAY

MANUAL = Path(__file__).parents[3] / "docs/python.md"


@pytest.fixture
def session(scripts):
    """Starts the server as the manual says, and gives its tools and the result of each call."""
    sample = MANUAL.read_text(encoding="utf-8").partition("```json")[2].partition("```")[0]
    entry = json.loads(sample)["mcpServers"]["tidings"]
    server = StdioServerParameters(command=str(scripts / entry["command"]), args=entry["args"])

    async def talk(*calls):
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
            return tools, [await client.call_tool(name, arguments) for name, arguments in calls]

    return lambda *calls: asyncio.run(talk(*calls))


def test_each_tool_does_its_job(session):
    tools, results = session(
        ("update", {"known": [MONDAY], "new": [{"id": "wire", "text": NINE}]}),
        ("summarize", {"documents": [TUESDAY], "query": "captain", "words": 11}),
        ("drop_known", {"known": [MONDAY], "new": [TUESDAY]}),
        ("diff", {"old": SEVEN, "new": NINE}),
        ("follow", {"name": "ferry", "documents": [MONDAY]}),
        ("follow", {"name": "ferry", "documents": [TUESDAY]}),
    )
    assert {tool.name for tool in tools} == {"update", "summarize", "drop_known", "diff", "follow"}
    update, summary, left, diff, _, follow = (result.structured_content for result in results)
    assert update["sentences"] == [{"text": NINE, "document": "wire", "revises": SEVEN}]
    assert left == {"texts": [f" {ARREST}"]}
    assert diff["changes"] == [{"kind": "changed", "old": SEVEN, "new": NINE}]
    for told in (summary, follow):
        assert [sentence["text"] for sentence in told["sentences"]] == [ARREST]
    assert Path("agent.db").exists()


def test_paths_and_urls_are_text_and_faults_are_explained(session, site):
    Path("a.txt").write_text(ARREST, encoding="utf-8")
    texts = [str(Path("a.txt").absolute()), f"{site.url}/story"]
    _, [path, date, left] = session(
        ("summarize", {"documents": [{"path": "a.txt"}]}),
        ("summarize", {"documents": [{"text": ARREST, "date": "Monday"}]}),
        ("drop_known", {"known": [], "new": texts}),
    )
    assert path.is_error
    assert "is not a date" in date.content[0].text
    assert left.structured_content == {"texts": texts}
    assert not site.asked.is_set()
