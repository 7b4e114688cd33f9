"""Check a rule file against its own examples, and list the names that rules can use."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from afazio.judging.judge import Judge
from afazio.options import FilePath, Options
from afazio.parsing import text_term
from afazio.prolog import bridge


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of a rule's example, or of a `must` or `must_not`."""

    line: int
    passed: bool
    message: str


def check_rules(file: FilePath, options: Options | None = None) -> list[Outcome]:
    """Run a file's examples and inferences. Raises InputError if it does not load."""
    options, path = options or Options(), str(Path(file).absolute())
    judge = Judge(options, rules=dict.fromkeys([*options.rules, path]))
    settings, outcomes = judge.settings(), []
    for kind, line, name, texts in bridge.call("rule_check", "file_tests", path):
        if kind == "example":
            [[sentences]] = judge.parse([[texts]], thorough=True)
            [fired] = bridge.call("rule_check", "fired_rules", settings, [text_term(sentences)])
            result = "fires" if name in fired else "does not fire"
            outcomes.append(Outcome(line, name in fired, f'{name} {result} on "{texts}"'))
        else:
            label = judge.judge(texts[:-1], texts[-1]).label
            wanted = f"{kind.replace('_', ' ')} be {name}"
            passed = (label == name) == (kind == "must")
            outcomes.append(Outcome(line, passed, f'"{texts[-1]}" {wanted}, and is {label}'))
    return outcomes


def catalogue() -> str:
    """The facts, wrappers and ranks of the shipped schema, as Markdown."""
    entries = bridge.call("rule_check", "catalogue")
    tables = {
        "facts": ("Facts", "stage", "facts", "mean"),
        "template": ("Wrappers", "template", "means"),
        "rank": ("Ranks", "host", "rank", "taken by"),
    }
    parts = []
    for kind, group in itertools.groupby(entries, lambda entry: entry[0]):
        title, *columns = tables[kind]
        rows = [columns, ["---"] * len(columns), *(_cells(*entry) for entry in group)]
        parts.append(f"### {title}\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in rows))
    return "\n".join(parts)


def _cells(kind: str, *fields: Any) -> list[str]:
    if kind == "facts":
        file, line, shapes = fields
        listed = ", ".join(f"`{shape}`" for shape in shapes)
        meaning = " ".join(_comment_above(Path(file), line)).replace("|", r"\|")
        return [Path(file).parent.name, listed, meaning]
    return [f"`{fields[0]}`", *fields[1:]]


def _comment_above(file: Path, line: int) -> Iterator[str]:
    before = reversed(file.read_text("utf-8").splitlines()[: line - 1])
    comment = list(itertools.takewhile(lambda text: text.startswith("%"), before))
    return (text.lstrip("% ") for text in reversed(comment))
