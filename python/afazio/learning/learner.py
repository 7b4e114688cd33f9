"""Learn implicative classes first, since they change how sentences are read, and then relations."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from afazio.errors import InputError
from afazio.judging.judge import Judge, shared_judge
from afazio.learning.classes import learn_classes
from afazio.learning.crew import Crew, open_crew
from afazio.learning.lexicon import LearntFact, LearntLexicon
from afazio.learning.relations import Progress, Trial, is_right
from afazio.learning.shard import Shard
from afazio.options import Options
from afazio.problem import Problem


def learn(
    problems: Iterable[Problem],
    judge: Judge | None = None,
    least_evidence: int = 1,
    progress: Progress = lambda message: None,
    *,
    jobs: int | None = None,
) -> LearntLexicon:
    """Facts that each help to prove at least `least_evidence` problems, and break none.

    `jobs` processes share the work, by default one for each core. They do not change the result.
    """
    judge = judge or shared_judge(Options())
    if judge.options.assist:
        raise InputError("learning works from proofs alone; leave out the assisting model")
    if least_evidence < 1:
        raise InputError("the least evidence must be at least 1")
    if jobs is not None and jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {jobs}")
    labelled = [replace(problem, columns={}) for problem in problems if problem.label]
    if not labelled:
        raise InputError("no problem has a gold label, so there is nothing to learn from")
    with open_crew(judge, labelled, jobs) as crew:
        return _learn(crew, labelled, least_evidence, progress)


def _learn(
    crew: Crew, problems: Sequence[Problem], least_evidence: int, progress: Progress
) -> LearntLexicon:
    def judged(facts: Iterable[str], numbers: Sequence[int]) -> list[bool]:
        verdicts = crew.ask(Shard.verdicts, facts, numbers)
        return [is_right(problems[number], verdicts[number]) for number in numbers]

    progress(f"judging {len(problems)} problems")
    survey = crew.ask(Shard.survey, (), range(len(problems)))
    verdicts = [verdict for verdict, _ in survey.values()]
    right = list(map(is_right, problems, verdicts))

    progress("trying implicative classes")
    embedders = {number: own for number, (_, own) in survey.items()}
    classes = learn_classes(embedders, right, judged, least_evidence)
    for number, verdict in crew.ask(Shard.verdicts, classes, set(chain(*classes.values()))).items():
        verdicts[number] = verdict

    relations, after = Trial(crew, problems, classes, verdicts, least_evidence).learn(progress)
    learnt = [LearntFact(fact, tuple(problems[n] for n in own)) for fact, own in classes.items()]
    return LearntLexicon(
        tuple(sorted([*learnt, *relations], key=lambda one: -len(one.evidence))),
        len(problems),
        sum(right),
        sum(map(is_right, problems, after)),
    )
