"""Learn the implicative class of a predicate that takes a clause.

A class changes how sentences are read, so no prover can be asked whether it would help. Each class
is given to all the open predicates at once, and their problems are judged again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from afazio.judging.judge import Judge, Parsed
from afazio.parsing import text_term
from afazio.prolog import bridge

Embedder = tuple[str, str]
"""A lemma and the form of its complement, as Prolog text."""
Rightness = Callable[[Iterable[str], Sequence[int]], Sequence[bool]]
"""Whether each of the numbered problems is judged rightly under these facts."""

# The weakest come first, so that no more is learnt than the problems show.
CLASSES = ("pos_equal", "pos_inv", "neg_equal", "neg_inv", "both_equal", "both_inv", "both_pos")


def open_embedders(judge: Judge, texts: Parsed) -> list[Embedder]:
    """The problem's predicates that take a clause and have no class."""
    terms = list(map(text_term, texts))
    found = bridge.call("embedders", "open_embedders", judge.settings(), [terms[:-1], terms[-1]])
    return [(lemma, form) for lemma, form in found]


def learn_classes(
    embedders: Mapping[int, Sequence[Embedder]],
    right: Sequence[bool],
    judged: Rightness,
    least_evidence: int,
) -> dict[str, list[int]]:
    """Facts that break no problem, each with the numbers of the problems that it helps."""
    uses: defaultdict[Embedder, list[int]] = defaultdict(list)
    for number, own in embedders.items():
        for embedder in own:
            uses[embedder].append(number)
    wanted = {one: numbers for one, numbers in uses.items() if not all(right[n] for n in numbers)}

    best: dict[Embedder, tuple[str, list[int]]] = {}
    for name in CLASSES if wanted else ():
        for embedder, helped in _trial(dict.fromkeys(wanted, name), uses, right, judged).items():
            if len(helped) >= max(least_evidence, len(best.get(embedder, ("", []))[1]) + 1):
                best[embedder] = name, helped

    # A problem with two open predicates has credited both, so each is tried again alone.
    learnt = {}
    for embedder, (name, helped) in sorted(best.items()):
        if any(len(embedders[number]) > 1 for number in uses[embedder]):
            helped = _trial({embedder: name}, uses, right, judged).get(embedder, [])
        if len(helped) >= least_evidence:
            learnt[_fact(embedder, name)] = helped
    return learnt


def _trial(
    classes: Mapping[Embedder, str],
    uses: Mapping[Embedder, Sequence[int]],
    right: Sequence[bool],
    judged: Rightness,
) -> dict[Embedder, list[int]]:
    """For each predicate whose class breaks none of its problems, those that it helps."""
    numbers = sorted({number for embedder in classes for number in uses[embedder]})
    facts = [_fact(embedder, name) for embedder, name in classes.items()]
    now = dict(zip(numbers, judged(facts, numbers), strict=True))
    return {
        embedder: [number for number in uses[embedder] if now[number] and not right[number]]
        for embedder in classes
        if all(now[number] for number in uses[embedder] if right[number])
    }


def _fact(embedder: Embedder, name: str) -> str:
    return f"implicative({embedder[0]}, {embedder[1]}, {name})"
