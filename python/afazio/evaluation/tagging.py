"""Tags for problems that have none, from Afazio's own analysis of their sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from tqdm import tqdm

from afazio.evaluation.transitions import ABSENT, ARROW
from afazio.judging.judge import BATCH_SIZE, Judge
from afazio.options import Options
from afazio.parsing import text_term
from afazio.problem import Problem
from afazio.prolog import bridge

Phenomena = Sequence[Sequence[str]]
"""Of one text, as `prolog/api/phenomena.pl` gives them."""

_UNANALYSED: Phenomena = [["unanalysed"]]


def tag_problems(
    problems: Sequence[Problem],
    options: Options | None = None,
    *,
    everything: bool = False,
    progress: bool = False,
) -> list[Problem]:
    """The problems, with tags added to those that have none, or to `everything`."""
    rows = [row for row, problem in enumerate(problems) if everything or not problem.tags]
    tagged = list(problems)
    if not rows:
        return tagged
    judge = Judge(options)
    routine = _routine_tags(judge)
    with tqdm(desc="tagging", total=len(rows), unit="problem", disable=not progress) as bar:
        for start in range(0, len(rows), BATCH_SIZE):
            batch = rows[start : start + BATCH_SIZE]
            analyses = _analyse(judge, [problems[row] for row in batch])
            for row, (*premises, hypothesis) in zip(batch, analyses, strict=True):
                tags = problem_tags([item for text in premises for item in text], hypothesis)
                notable = (tag for tag in tags if tag not in routine)
                tagged[row] = replace(problems[row], tags=(*problems[row].tags, *notable))
            bar.update(len(batch))
    return tagged


def problem_tags(text: Phenomena, hypothesis: Phenomena) -> list[str]:
    """Each side's own tags, and for each predicate the change of its variation from T to H."""
    tags: set[str] = set()
    variations: dict[str, tuple[set[str], set[str]]] = defaultdict(lambda: (set(), set()))
    for side, (prefix, phenomena) in enumerate([("T", text), ("H", hypothesis)]):
        for kind, *names in phenomena:
            if kind == "predicate":
                lemma, *names = names
                variations[lemma][side].add(names[-1])
            tags.update(f"{prefix}:{name}" for name in names or [kind])
    for before, after in variations.values():
        tags.update(map(ARROW.join, product(before or [ABSENT], after or [ABSENT])))
    return sorted(tags)


def _routine_tags(judge: Judge) -> set[str]:
    """The tags of the rules that even a plain clause needs."""
    sentences = bridge.call("phenomena", "plain_sentences", judge.settings())
    analyses = _analyse(judge, [Problem((sentence,), sentence) for sentence in sentences])
    rules = [item for text, _ in analyses for item in text if item[0] == "rule"]
    return set(problem_tags(rules, rules))


def _analyse(judge: Judge, problems: Sequence[Problem]) -> Iterator[Sequence[Phenomena]]:
    """The phenomena of each problem's texts, in the parses that the judge itself settles on."""
    for prepared in judge.prepare(problems):
        if prepared.cases:
            terms = list(map(text_term, prepared.texts))
            yield bridge.call("phenomena", "texts_phenomena", judge.settings(), terms)
        else:
            yield [_UNANALYSED, _UNANALYSED]
