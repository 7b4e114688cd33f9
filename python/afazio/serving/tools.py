"""The judge, the checker and the reasoner as tools of the Model Context Protocol."""

from collections.abc import Callable
from typing import Annotated, Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from afazio import __version__
from afazio.errors import AfazioError
from afazio.serving.fields import Fields
from afazio.serving.service import Service

_INSTRUCTIONS = """Afazio decides by logic what English text entails, and shows the proof.
The labels are entailment, contradiction, neutral (neither was proved) and unknown (no verdict).
`basis` says how far to trust one: proof; vouched (a proof with a step on a neural model's word);
or model (a guess). Neutral does not mean false. Pass the texts themselves, never file names."""

# An agent reads the English. These fields are for `afazio verify` and for highlighting.
_TECHNICAL = frozenset({"formula", "formulas", "spans", "lexicon_version", "version"})

Facts = Annotated[
    str, Field(description="Extra word meanings or rules, one a line: 'A schnoodle is a dog.'")
]
Formal = Annotated[
    bool | None, Field(description="Read as a logic exercise does, with no dictionary.")
]
Strict = Annotated[bool | None, Field(description="Use no assumption in a proof.")]
Rules = Annotated[
    str | list[str], Field(description="Rules and facts in English, as plain text or Markdown.")
]


def tool_server(service: Service) -> MCPServer:
    """A server with the tools `judge`, `check`, `ask` and `conflicts`."""
    server: MCPServer = MCPServer(
        "afazio", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING"
    )
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, idempotent_hint=True))

    async def answer(work: Callable[[Fields], dict[str, Any]], **fields: object) -> dict[str, Any]:
        given = {name: value for name, value in fields.items() if value is not None}
        try:
            return dict(_plain(await service.run(work, given)))
        except AfazioError as error:
            raise ToolError(str(error)) from None

    @tool
    async def judge(
        premises: Annotated[str | list[str], Field(description="What is known, in English.")],
        hypothesis: Annotated[str, Field(description="The sentence to test.")],
        facts: Facts = "",
        formal: Formal = None,
        strict: Strict = None,
    ) -> dict[str, Any]:
        """Decide whether premises entail or contradict a hypothesis. A proof comes with its
        `steps`; a neutral verdict with `why_not`, which says what is missing."""
        return await answer(
            service.judged,
            premises=premises,
            hypothesis=hypothesis,
            facts=facts,
            formal=formal,
            strict=strict,
        )

    @tool
    async def check(
        summary: Annotated[str, Field(description="The text whose claims are checked.")],
        sources: Annotated[str | list[str], Field(description="The texts that it should follow.")],
        facts: Facts = "",
        assist: Annotated[
            bool | None, Field(description="False gives proofs only, with no neural model.")
        ] = None,
    ) -> dict[str, Any]:
        """Check each claim of a summary or an answer against its sources, with evidence.
        The label is entailment only if every claim is supported."""
        return await answer(
            service.checked, summary=summary, sources=sources, facts=facts, assist=assist
        )

    @tool
    async def ask(
        question: Annotated[
            str, Field(description="A statement, a yes-or-no question, or who, which or what.")
        ],
        documents: Rules,
        facts: Facts = "",
        formal: Formal = None,
        strict: Strict = None,
    ) -> dict[str, Any]:
        """Answer a question from a policy and some facts. An open question comes with the
        `missing` facts that would settle it."""
        return await answer(
            service.asked,
            question=question,
            documents=documents,
            facts=facts,
            formal=formal,
            strict=strict,
        )

    @tool
    async def conflicts(documents: Rules, facts: Facts = "") -> dict[str, Any]:
        """List the sets of sentences that cannot hold together."""
        return await answer(service.conflicts, documents=documents, facts=facts)

    return server


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if key not in _TECHNICAL}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value if not _is_bookkeeping(item)]
    return value


def _is_bookkeeping(item: object) -> bool:
    return isinstance(item, dict) and item.get("text") == ""
