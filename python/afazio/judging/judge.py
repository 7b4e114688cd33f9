"""The judge: text in, verdicts out."""

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field, replace
from functools import lru_cache, partial
from typing import Any

from afazio.assist.assistance import Assistant
from afazio.assist.inquiry import Open
from afazio.errors import InputError, MissingComponentError
from afazio.judging import limits
from afazio.judging.case import HYPOTHESIS, NEGATED_HYPOTHESIS, Case
from afazio.judging.decision import Decision, combine_readings, decide
from afazio.judging.limits import ProblemLike
from afazio.judging.steps import with_steps, with_vouched_steps
from afazio.logic import Logic
from afazio.options import Options
from afazio.parsing import (
    Sentence,
    SentenceTooLongError,
    load_parser,
    loading_meanwhile,
    rewards_thoroughness,
    text_term,
)
from afazio.problem import Problem
from afazio.prolog import bridge
from afazio.provers import ProverError, load_prover
from afazio.provers.interface import Encoding, Language
from afazio.support.version import knowledge_digest
from afazio.verdict import Basis, Span, Verdict

BATCH_SIZE = 128

Parsed = Sequence[Sequence[Sentence]]


@dataclass(frozen=True, slots=True)
class Prepared:
    """A problem parsed and translated: a case for each reading, or why there is none."""

    texts: Parsed = ()
    """The sentences of each premise, then of the hypothesis."""
    cases: Sequence[Case] = ()
    status: str = "complete"
    """`complete` or `incomplete` if there are cases; else `unanalysed`, `limit` or `error`."""
    message: str = ""
    phrasal: Callable[[], Sequence[Case]] = field(default=tuple, compare=False)
    """Gets the case of an exercise that is read phrase by phrase, if it has one."""


class Judge:
    """Judges problems under fixed options: an `Options`, its fields as keywords, or both.

    Any thread may call it. It pickles as its options, and loads what it needs on first use.
    """

    def __init__(self, options: Options | None = None, **changes: Any) -> None:
        self.options = Options(**{**asdict(options or Options()), **changes})
        self.parser = load_parser(self.options.parser)
        self.prover = load_prover(self.options.prover)
        self.lexicon_version = knowledge_digest([*self.options.lexicons, *self.options.rules])
        self._setup: int | None = None
        self._assistant: Assistant | None = None
        self._lock = threading.RLock()

    def __reduce__(self) -> tuple[type["Judge"], tuple[Options]]:
        return type(self), (self.options,)

    def __repr__(self) -> str:
        return f"Judge({self.options!r})"

    def judge(self, premises: str | Iterable[str], hypothesis: str) -> Verdict:
        """Judge one problem. Raises InputError if a text is empty."""
        problem = limits.make_problem(premises, hypothesis)
        [verdict] = self._judge_batch([problem])
        return replace(verdict, texts=(problem.hypothesis, *problem.premises))

    def judge_many(
        self, problems: Iterable[ProblemLike], batch_size: int = BATCH_SIZE
    ) -> Iterator[Verdict]:
        """Judge Problems, (premises, hypothesis) pairs or dicts: lazily, in order, in batches.

        A problem that is malformed or fails gets the label `unknown`, and costs no other.
        """
        remaining = iter(problems)
        while batch := [_checked(item) for item in itertools.islice(remaining, batch_size)]:
            verdicts = iter(self._judge_batch([p for p in batch if isinstance(p, Problem)]))
            for item in batch:
                yield next(verdicts) if isinstance(item, Problem) else self._stamp(item, item.id)

    def analyse(self, text: str) -> Logic:
        """The parses and the formula of a text. Raises InputError if it has none."""
        limits.check_text(text, "the text")
        if message := limits.excess(text):
            raise InputError(message)
        settings = self.settings(will_parse=True)
        for thorough in (False, True):
            [[sentences]] = self.parse([[text]], thorough)
            status, found = bridge.call("requests", "logic", settings, text_term(sentences))
            if status == "complete":
                break
        if status not in ("complete", "incomplete"):
            raise InputError(found)
        opaque = [reading.pop("opaque") for reading in found]
        return Logic(text, tuple(sentences), tuple(found), tuple(opaque[0]))

    def parse(self, groups: Sequence[Sequence[str]], thorough: bool = False) -> Sequence[Parsed]:
        """For each group of texts, the sentences of each."""
        with self._lock:
            return self.parser.parse(groups, thorough=thorough)

    def settings(self, detail: bool = False, will_parse: bool = False) -> dict[str, object]:
        """The options as `prolog/api/requests.pl` takes them; loads lexicons, rules and model."""
        options = self.options
        with self._lock:
            if self._setup is None:
                files = list(options.rules), list(options.lexicons)
                with loading_meanwhile(self.parser) if will_parse else nullcontext():
                    setup = bridge.call("setups", "prepare", *files)
                self._read_english_rules(self._settings(setup, detail))
                self._setup = setup
            if options.assist and self._assistant is None:
                settings = self._settings(self._setup, False)
                self._assistant = Assistant.load(options.assist, self.prove, settings)
        return self._settings(self._setup, detail)

    def assistant(self) -> Assistant | None:
        """What asks the neural model, if the options name one."""
        self.settings()
        return self._assistant

    def prove(self, problems: Sequence[Problem]) -> list[Verdict]:
        """The verdicts of logic alone, whatever the options say of assistance."""
        return [
            replace(each.verdict, texts=(each.problem.hypothesis, *each.problem.premises))
            for each in self.attempt(problems)
        ]

    def attempt(self, problems: Sequence[Problem]) -> list[Open]:
        """As `prove`, with each verdict's parses and formulas, which an assistant needs."""
        decided = [(item, *self.decide(item)) for item in self.prepare(problems)]
        return [
            Open(problem, item.texts, self.verdict(item, case, decision), case)
            for problem, (item, case, decision) in zip(problems, decided, strict=True)
        ]

    def _read_english_rules(self, settings: dict[str, object]) -> None:
        if texts := bridge.call("rule_reading", "unread_rules", settings):
            parsed = self.parser.parse([[text] for text in texts], thorough=True)
            rules = [
                [text, text_term(sentences)]
                for text, [sentences] in zip(texts, parsed, strict=True)
            ]
            bridge.call("rule_reading", "read_rules", settings, rules)

    def _settings(self, setup: int, detail: bool) -> dict[str, object]:
        options = self.options
        return {
            "setup": setup,
            "same_scene": options.same_scene,
            "formal": options.formal,
            "strict": options.strict,
            # A user who chose another prover gets that prover's answers, not the tableau's.
            "settle": options.prover == "z3",
            "detail": detail,
            "readings": 1 if options.readings == "surface" else limits.MAX_READINGS,
            "formats": ["smtlib", "tptp"] if detail else sorted(self.prover.languages),
        }

    def prepare(self, problems: Sequence[Problem], detail: bool = False) -> list[Prepared]:
        """Parse and translate problems; more thoroughly, those that a quick parse leaves open.

        With `detail`, cases have every encoding and readable formulas, for export and explanation.
        """
        settings = {**self.settings(detail, will_parse=True), "lean": not detail}
        groups = [(*problem.premises, problem.hypothesis) for problem in problems]
        results = [Prepared(status="limit", message=limits.excess(*g) or "") for g in groups]
        pending = [n for n, result in enumerate(results) if not result.message]
        chained = [n for n in pending if self.options.formal or _is_chain(problems[n].premises)]
        pending = [n for n in pending if n not in chained]
        for thorough in (False, True):
            found = self._translate([groups[n] for n in pending], settings, thorough)
            for n, result in zip(pending, found, strict=True):
                if result.cases or not results[n].cases:
                    results[n] = result
            pending = [n for n in pending if _needs_better_parse(results[n])] + chained
        return results

    def decide(self, prepared: Prepared, minimal: bool = False) -> tuple[Case | None, Decision]:
        """The decision on a prepared problem, and the case of the reading that gave it.

        `minimal` needs a problem that was prepared with `detail`.
        """
        try:
            case, decision = self._decide_readings(prepared, minimal)
            for other in prepared.phrasal() if decision.basis != "proof" else ():
                found = decide(other, self.prover, self.options.timeout, minimal)
                if found.basis == "proof":
                    return other, found
        except ProverError as error:
            return None, Decision("unknown", "error", message=str(error))
        return case, decision

    def _decide_readings(self, prepared: Prepared, minimal: bool) -> tuple[Case | None, Decision]:
        if not prepared.cases:
            return None, Decision("unknown", _BASES[prepared.status], message=prepared.message)
        decisions = [
            decide(case, self.prover, self.options.timeout, minimal) for case in prepared.cases
        ]
        chosen = combine_readings(decisions, self.options.readings)
        if chosen is None:
            message = "one reading entails the hypothesis and another contradicts it"
            return None, Decision("unknown", "unanalysed", message=message)
        return prepared.cases[chosen], decisions[chosen]

    def verdict(self, prepared: Prepared, case: Case | None, decision: Decision) -> Verdict:
        """A decision as users get it."""
        if case and case.left_out and decision.label == "neutral":
            message = f"{case.left_out:,} sentences that bear less on the hypothesis were left out"
            decision = replace(decision, message=message)
        return Verdict(
            decision.label,
            decision.basis,
            message=decision.message,
            premises=decision.premises,
            axioms=decision.axioms,
            assumptions=decision.assumptions,
            spans=_spans(prepared.texts, case, decision) if case else (),
            opaque=case.opaque if case else (),
            lexicon_version=self.lexicon_version,
        )

    def _judge_batch(self, problems: Sequence[Problem]) -> list[Verdict]:
        decided = [(item, *self.decide(item)) for item in self.prepare(problems)]
        verdicts = [
            with_steps(self, problem, item, case, decision, self.verdict(item, case, decision))
            if self.options.steps and case and decision.basis == "proof"
            else self.verdict(item, case, decision)
            for problem, (item, case, decision) in zip(problems, decided, strict=True)
        ]
        if self._assistant:
            texts, cases = [item.texts for item, _, _ in decided], [case for _, case, _ in decided]
            verdicts = self._assistant.verdicts(list(map(Open, problems, texts, verdicts, cases)))
            for n, verdict in enumerate(verdicts):
                if verdict.basis == "vouched" and self.options.steps:
                    verdicts[n] = with_vouched_steps(self, problems[n], verdict)
        return [self._stamp(v, problem.id) for v, problem in zip(verdicts, problems, strict=True)]

    def _stamp(self, verdict: Verdict, id: str | None) -> Verdict:
        return replace(verdict, id=id, lexicon_version=self.lexicon_version, texts=())

    def _translate(
        self, groups: Sequence[Sequence[str]], settings: dict[str, object], thorough: bool
    ) -> list[Prepared]:
        if not groups:
            return []
        try:
            return translated(self.parse(groups, thorough), settings)
        except MissingComponentError:
            raise
        except Exception as error:
            if len(groups) == 1:
                status = "limit" if isinstance(error, SentenceTooLongError) else "error"
                return [Prepared(status=status, message=str(error) or type(error).__name__)]
            halves = groups[: len(groups) // 2], groups[len(groups) // 2 :]
            return [item for half in halves for item in self._translate(half, settings, thorough)]


def translated(parsed: Sequence[Parsed], settings: dict[str, object]) -> list[Prepared]:
    """Problems that are already parsed, under a judge's `settings`."""
    terms = [[list(map(text_term, texts[:-1])), text_term(texts[-1])] for texts in parsed]
    replies = bridge.call("requests", "cases", settings, terms)
    return [
        Prepared(texts, status=status, message=found)
        if status in _BASES
        else Prepared(
            texts, _cases(found, settings, term), status, phrasal=partial(_phrasal, settings, term)
        )
        for texts, term, (status, found) in zip(parsed, terms, replies, strict=True)
    ]


def _cases(found: Sequence[Any], settings: dict[str, object], problem: object) -> list[Case]:
    def encodings(reading: int) -> Mapping[Language, Encoding]:
        [(_, again)] = bridge.call("requests", "cases", settings | {"settle": False}, [problem])
        return Case.from_term(again[reading]).encodings

    return [
        replace(Case.from_term(term), encode=partial(encodings, index), reading=index + 1)
        for index, term in enumerate(found)
    ]


def _phrasal(settings: dict[str, object], problem: object) -> list[Case]:
    if not settings["formal"] or settings["strict"] or settings["readings"] != 1:
        return []
    settings = settings | {"phrasal": True}
    [(status, found)] = bridge.call("requests", "cases", settings, [problem])
    cases = [] if status in _BASES else _cases(found, settings, problem)
    return [replace(case, reading="phrasal") for case in cases]


_BASES: dict[str, Basis] = {"unanalysed": "unanalysed", "limit": "limit", "error": "error"}


def judge(premises: str | Iterable[str], hypothesis: str, **options: Any) -> Verdict:
    """Judge one problem. The keywords are the fields of `Options`."""
    return shared_judge(Options(**options)).judge(premises, hypothesis)


def shared_judge(options: Options) -> Judge:
    """A judge that is kept for later calls, until one of the user's files changes."""
    return _shared_judge(options, knowledge_digest([*options.lexicons, *options.rules]))


@lru_cache(maxsize=8)
def _shared_judge(options: Options, digest: str) -> Judge:
    """The digest is part of the key, so that an edited lexicon is read again."""
    return Judge(options)


def _is_chain(premises: Sequence[str]) -> bool:
    """Among several short sentences, a proof may need one that has no word of the hypothesis."""
    sentences = sum(text.strip().count(". ") + 1 for text in premises)
    return 4 <= sentences <= 60 and sum(len(text.split()) for text in premises) <= 16 * sentences


def _needs_better_parse(prepared: Prepared) -> bool:
    if prepared.status == "incomplete":
        return rewards_thoroughness(prepared.texts)
    return prepared.status == "unanalysed"


def _checked(item: ProblemLike) -> Problem | Verdict:
    try:
        return limits.as_problem(item)
    except InputError as error:
        return Verdict("unknown", "error", limits.identifier(item), str(error))


def _spans(texts: Parsed, case: Case, decision: Decision) -> tuple[Span, ...]:
    """The words of the proof's texts whose symbols it meets in more than one statement."""
    used = {statement.name for statement in decision.used}
    numbers = set(decision.premises)
    if used & {HYPOTHESIS, NEGATED_HYPOTHESIS}:
        numbers.add(0)
    spans: set[Span] = set()
    for word in case.words:
        if word.text in numbers and len(used.intersection(word.statements)) > 1:
            tokens = texts[word.text - 1][word.sentence - 1].analyses[0].tokens
            spans.update(
                Span(word.text, t.start, t.end) for t in tokens[word.token - 1 : word.token]
            )
    return tuple(sorted(spans))
