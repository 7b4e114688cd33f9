"""The jobs that interfaces.py times, and how each interface is asked to do them."""

from collections.abc import Callable
from dataclasses import dataclass

from interface_inputs import Files, Inputs


@dataclass(frozen=True)
class Job:
    """One job. Its texts run in the folder of its input, with SIZE replaced by the input's size.

    In `command`, `@name` is an argument for each line of that file. `python` and `prolog` read
    files with the helpers of interface_clients.py. `web` is the path that pairs are posted to.
    """

    name: str
    inputs: Callable[[Inputs, int], Files]
    size: int = 0
    """Of the small input; 0 if the job has no size."""
    unit: str = ""
    command: str = ""
    python: str = ""
    prolog: str = ""
    shell: str = ""
    web: str = ""


_PROBLEM = "lines('premises'), text('hypothesis')"
_JUDGE_EACH = "forall(pair(P, H), judge(P, H, _))"
_EVALUATION = "evaluation.runs.read_evaluation('gold.jsonl', ['answers.jsonl'])"

JOBS = [
    Job("help", Inputs.nothing, command="--help"),
    Job("doctor", Inputs.nothing, command="doctor"),
    Job(
        "judge",
        Inputs.problem,
        2,
        "premises",
        command="judge @premises @hypothesis",
        python=f"afazio.judge({_PROBLEM}); afazio.why_not({_PROBLEM})",
    ),
    Job(
        "batch",
        Inputs.pairs,
        10,
        "pairs",
        command="batch pairs.jsonl",
        python="list(afazio.Judge().judge_many(formats.read_problems('pairs.jsonl')))",
        prolog=_JUDGE_EACH,
        shell=_JUDGE_EACH,
    ),
    Job(
        "explain",
        Inputs.problem,
        2,
        "premises",
        command="explain @premises @hypothesis --html page.html",
        python=f"afazio.explain({_PROBLEM}).to_html()",
        prolog="lines(premises, P), text(hypothesis, H), explain(P, H)",
    ),
    Job(
        "serve",
        Inputs.pairs,
        4,
        "explanations",
        python="for p in formats.read_problems('pairs.jsonl'): "
        "afazio.explain(p.premises, p.hypothesis).to_dict()",
        web="judge",
    ),
    Job(
        "export",
        Inputs.problem,
        2,
        "premises",
        command="export @premises @hypothesis",
        python=f"export.export_problem({_PROBLEM})",
    ),
    Job(
        "logic",
        Inputs.problem,
        2,
        "sentences",
        command="logic @text",
        python="afazio.Judge().analyse(text('text'))",
        prolog="text(text, T), forall(analyse(T), formula(_))",
    ),
    Job(
        "roles",
        Inputs.problem,
        10,
        "sentences",
        command="roles @text",
        python="afazio.label_roles(text('text'))",
    ),
    Job("roles --conllu", Inputs.trees, 50, "trees", command="roles --conllu trees.conllu"),
    Job(
        "search",
        Inputs.documents,
        100,
        "sentences",
        command="search @hypothesis source.txt",
        python="documents.search(text('hypothesis'), 'source.txt')",
    ),
    Job(
        "check",
        Inputs.documents,
        100,
        "sentences",
        command="check claims.txt source.txt",
        python="list(documents.check('claims.txt', 'source.txt'))",
    ),
    Job(
        "learn",
        Inputs.unknown_words,
        10,
        "pairs",
        command="learn pairs.jsonl -o learnt.pl",
        python="afazio.learn(formats.read_problems('pairs.jsonl'))",
    ),
    Job(
        "lexicon check",
        Inputs.lexicon,
        500,
        "facts",
        command="lexicon check lexicon.pl",
        python="lexicons.check_lexicons(['lexicon.pl'])",
    ),
    Job(
        "lexicon show",
        Inputs.lexicon,
        500,
        "facts",
        command="lexicon show @word --lexicon lexicon.pl",
        python="lexicons.look_up(text('word'), ['lexicon.pl'])",
    ),
    Job(
        "suite realise",
        Inputs.formula,
        20,
        "sentences",
        command="suite realise @formula --lexicon lexicon.pl",
        python="suites.realise(text('formula'), ['lexicon.pl'])",
    ),
    Job(
        "suite generate",
        Inputs.nothing,
        50,
        "problems",
        command="suite generate mixed --size SIZE",
        python="suites.generate('mixed', SIZE)",
        prolog="generate_suite(mixed, SIZE, _)",
    ),
    Job(
        "suite select",
        Inputs.answers,
        5000,
        "problems",
        command="suite select gold.jsonl --size 500 --constraints shares.json",
        python="suites.select(formats.read_problems('gold.jsonl'), 500, "
        "suites.read_constraints('shares.json'))",
        prolog="findall([K-0.5, other-0.5], member(K, [entailment, a0, b0, c1]), Shares), "
        "select_suite('gold.jsonl', 500, Shares, _)",
    ),
    Job(
        "score",
        Inputs.answers,
        5000,
        "problems",
        command="score gold.jsonl answers.jsonl",
        python=f"found = {_EVALUATION}; found.runs[0].score(found.problems); "
        "evaluation.overlap.baseline(found.problems)",
    ),
    Job(
        "mine",
        Inputs.answers,
        5000,
        "problems",
        command="mine gold.jsonl answers.jsonl",
        python=f"found = {_EVALUATION}; evaluation.mining.mine(found.problems, found.runs)",
    ),
    Job(
        "mine --html",
        Inputs.answers,
        1000,
        "problems",
        command="mine gold.jsonl answers.jsonl --html report.html",
    ),
    Job(
        "probe",
        Inputs.answers,
        2000,
        "problems",
        command="probe --command 'cat answers.jsonl' gold.jsonl -o probe",
        python="evaluation.probing.probe(evaluation.systems.command_system('cat answers.jsonl'), "
        "formats.read_problems('gold.jsonl'), folder='probe')",
    ),
    Job(
        "rank",
        Inputs.scores,
        100,
        "teams",
        command="rank scores.csv",
        python="evaluation.ranking.rank(evaluation.results.read_results('scores.csv'))",
    ),
    Job(
        "segments prepare",
        Inputs.topics,
        2000,
        "sentences",
        command="segments prepare book.md -o corpus",
        python="segments.prepare(['book.md'])",
    ),
    Job(
        "segments predict",
        Inputs.topics,
        500,
        "sentences",
        command="segments predict corpus.txt --train corpus.txt",
        python="[corpus] = segments.read_corpora('corpus.txt'); "
        "segments.tune(corpus).predict(corpus)",
    ),
    Job(
        "segments score",
        Inputs.topics,
        5000,
        "sentences",
        command="segments score corpus.txt corpus.txt",
    ),
]
