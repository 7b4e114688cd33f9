"""`afazio mcp`, through the official client."""

import asyncio
import os
import sys

import pytest

from afazio.support import paths

mcp = pytest.importorskip("mcp")

CALLS = {
    "proof": ("judge", {"premises": ["Ann forgot to leave."], "hypothesis": "Ann left."}),
    "open": ("judge", {"premises": "A cavapoo barked.", "hypothesis": "A dog barked."}),
    "taught": (
        "judge",
        {
            "premises": "A cavapoo barked.",
            "hypothesis": "A dog barked.",
            "facts": "A cavapoo is a dog.",
        },
    ),
    "empty": ("judge", {"premises": ["Ann sang."], "hypothesis": " "}),
    "check": ("check", {"summary": "A dog barked. A cat slept.", "sources": "A poodle barked."}),
    "ask": ("ask", {"question": "Who sings?", "documents": "Every baker sings. Bo is a baker."}),
    "conflicts": ("conflicts", {"documents": ["No baker sings.", "Bo is a baker who sings."]}),
}


@pytest.fixture(scope="module")
def session():
    """The tools that a server lists, and its result for each call."""

    async def talk():
        command = mcp.StdioServerParameters(
            command=sys.executable,
            args=["-m", "afazio", "mcp", "--no-assist"],
            env=os.environ | {"PYTHONPATH": str(paths.ROOT / "python")},
        )
        async with mcp.Client(command) as client:
            tools = (await client.list_tools()).tools
            return tools, {name: await client.call_tool(*call) for name, call in CALLS.items()}

    return asyncio.run(talk())


def test_the_tools_describe_their_arguments(session):
    tools = {tool.name: tool for tool in session[0]}
    assert set(tools) == {"judge", "check", "ask", "conflicts"}
    assert tools["judge"].input_schema["required"] == ["premises", "hypothesis"]
    for tool in tools.values():
        assert all(field["description"] for field in tool.input_schema["properties"].values())


def test_judge_gives_steps_or_what_is_missing(session):
    proof, gap, taught = (session[1][n].structured_content for n in ("proof", "open", "taught"))
    assert (proof["label"], proof["steps"][-1]["text"]) == ("contradiction", "Ann did not leave.")
    assert gap["why_not"]["questions"] == ["Is every cavapoo a dog?"]
    assert taught["label"] == "entailment"


def test_check_ask_and_conflicts(session):
    check, ask, found = (session[1][n].structured_content for n in ("check", "ask", "conflicts"))
    assert [claim["label"] for claim in check["claims"]] == ["entailment", "neutral"]
    assert [answer["text"] for answer in ask["answers"]] == ["Bo"]
    assert [conflict["sentences"] for conflict in found["conflicts"]] == [[1, 2]]


def test_bad_input_is_a_tool_error_that_says_why(session):
    result = session[1]["empty"]
    assert result.is_error
    assert "the hypothesis is empty" in result.content[0].text
