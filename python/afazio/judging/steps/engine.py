"""What the steps need of a judge, which in turn calls them."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from afazio.errors import InputError
from afazio.judging.case import Case
from afazio.judging.decision import Decision
from afazio.options import Options
from afazio.parsing import Sentence, text_term
from afazio.problem import Problem
from afazio.prolog import bridge

# Each proposal is parsed, translated and put to the prover.
MOST_PROPOSALS = 90

Text = Sequence[Sentence]


class Analysed(Protocol):
    """A problem as `Judge.prepare` gives it."""

    @property
    def texts(self) -> Sequence[Text]: ...

    @property
    def cases(self) -> Sequence[Case]: ...


class Engine(Protocol):
    """A `Judge`."""

    options: Options

    def settings(self) -> Mapping[str, object]: ...

    def prepare(self, problems: Sequence[Problem], /) -> Sequence[Analysed]: ...

    def decide(self, prepared: Any, /, minimal: bool = False) -> tuple[Case | None, Decision]: ...

    def parse(self, groups: Sequence[Sequence[str]], /) -> Sequence[Sequence[Text]]: ...


class Proposal(NamedTuple):
    """A sentence that might be a step, the sentence that denies it, and its parse."""

    text: str
    denial: str
    parsed: Text
    use: Literal["any", "chain", "claim"]
    """A `chain` is worth a step only where it joins statements; a `claim` is of the hypothesis."""


class Note(NamedTuple):
    """What the wording knows of a sentence."""

    kind: Literal["rule", "fact"]
    denial: str
    deciding: Sequence[int]
    """The numbers of the words that decide an inference: quantifiers, negations and the like."""
    unknown: Sequence[str]
    """The common words that no lexicon has."""


def ask(judge: Engine, predicate: str, *inputs: object) -> Any:
    """Call a predicate of `prolog/api/step_requests.pl`."""
    return bridge.call("step_requests", predicate, {**judge.settings(), "lean": True}, *inputs)


def notes(judge: Engine, sentences: Text) -> list[Note]:
    """A note on each sentence."""
    return [Note(*entry) for entry in ask(judge, "sentence_notes", text_term(sentences))]


def proposals(
    judge: Engine, premises: Text, hypothesis: Text, aim: Literal["steps", "gap"]
) -> list[Proposal]:
    """Sentences made of the premises' phrases, other than the texts themselves."""
    found = ask(judge, "proposed_steps", text_term(hypothesis)[0], text_term(premises), aim)
    said = {bare(sentence.text) for sentence in (*premises, *hypothesis)}
    new = [entry for entry in found if said.isdisjoint(map(bare, entry[:2]))]
    claims = {text for text, _, use in new if use == "claim"}
    new = [entry for entry in new if entry[2] == "claim" or entry[0] not in claims][:MOST_PROPOSALS]
    try:
        # Beside the sentence that it comes from, a phrase is parsed as it was there.
        parsed = judge.parse([[_origin(entry[0], premises), entry[0]] for entry in new])
    except InputError:
        return []  # A treebank has no tree for a new sentence.
    return [
        Proposal(text, denial, sentences, use)
        for (text, denial, use), [_, sentences] in zip(new, parsed, strict=True)
    ]


def _origin(proposal: str, premises: Text) -> str:
    words = set(proposal.casefold().rstrip(".").split())
    texts = (sentence.text for sentence in premises)
    return max(texts, key=lambda text: len(words.intersection(text.casefold().rstrip(".").split())))


def lemma_case(
    judge: Engine, texts: Sequence[Text], reading: int | str, lemmas: Sequence[Text]
) -> Case:
    """The problem's case, with statements of the kinds `says` and `commits` for each lemma."""
    problem = [list(map(text_term, texts[:-1])), text_term(texts[-1])]
    return Case.from_term(ask(judge, "lemma_case", problem, reading, list(map(text_term, lemmas))))


def bare(text: str) -> str:
    """A sentence without its case, spacing and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))
