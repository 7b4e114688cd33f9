"""afazio segments: topic segments in the format and protocol of DEFT'06."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from afazio import segments
from afazio.cli import evaluating
from afazio.cli.reading_options import add_encoding_option
from afazio.errors import InputError
from afazio.evaluation.ranking import Result, rank
from afazio.evaluation.tables import table
from afazio.segments import Corpus, Segmenter
from afazio.segments.cohesion import LANGUAGES
from afazio.segments.preparation import UNITS
from afazio.support.output import check_writable


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    parsers = {}
    for name, action, summary in (
        ("prepare", _prepare, "make training and test corpora from documents"),
        ("predict", _predict, "mark the segments of a corpus"),
        ("score", _score, "strict and soft F-scores of predicted segments"),
        ("rank", _rank, "rank teams by strict F on each corpus"),
    ):
        parsers[name] = actions.add_parser(name, help=summary, description=summary)
        parsers[name].set_defaults(action=action)
        add_encoding_option(parsers[name])

    add = parsers["prepare"].add_argument
    add("documents", metavar="DOCUMENT", nargs="+", help="Markdown, HTML or text")
    add("-o", "--output", required=True, metavar="FOLDER", help="for train, test and gold.txt")
    add("--by", choices=UNITS, default="headings", help="what opens a segment (default: headings)")
    add("--language", choices=LANGUAGES, default="en", help="for sentences (default: en)")
    add("--corpus", type=int, default=1, metavar="N", help="the corpus's number (default: 1)")
    add("--training-share", type=float, default=0.6, metavar="SHARE", help="default: 0.6")
    add("--min-sentences", type=int, default=1, metavar="N", help="drop shorter documents")
    add("--overwrite", action="store_true", help="replace existing files")

    add = parsers["predict"].add_argument
    add("corpus", metavar="CORPUS", help="a sentence a line, as in <2.23> text")
    add("--train", metavar="FILE", help="tune on this corpus, whose segments are marked")
    add("--language", choices=LANGUAGES, help="for stems (default: as tuning finds, or en)")
    add("--penalty", type=float, metavar="NATS", help="raise it for fewer segments")
    add("-o", "--output", metavar="FILE", help="default: standard output")
    add("--overwrite", action="store_true", help="replace an existing file")

    parsers["score"].add_argument("gold", metavar="GOLD")
    parsers["score"].add_argument("predicted", metavar="PREDICTED")
    parsers["rank"].add_argument("--gold", nargs="+", required=True, metavar="FILE")
    evaluating.add_submission_option(parsers["rank"], "its predictions")
    evaluating.add_json_option(parsers["score"])
    evaluating.add_json_option(parsers["rank"])


def run(args: argparse.Namespace) -> None:
    args.action(args)


def _prepare(args: argparse.Namespace) -> None:
    paths = [Path(args.output, f"{name}.txt") for name in ("train", "test", "gold")]
    _check_free(paths, args.overwrite)
    prepared = segments.prepare(
        args.documents,
        by=args.by,
        language=args.language,
        number=args.corpus,
        training_share=args.training_share,
        min_sentences=args.min_sentences,
        encoding=args.encoding,
    )
    notes = [f"{path} is dropped: too few sentences" for path in prepared.dropped]
    parts = prepared.training, prepared.test.unmarked(), prepared.test
    for path, part in zip(paths, parts, strict=True):
        _write(path, [part])
        notes.append(f"{path}: {len(part.sentences):,} sentences, {len(part.starts):,} marked")
    evaluating.print_notes(notes)


def _predict(args: argparse.Namespace) -> None:
    _check_free([Path(args.output)] if args.output else [], args.overwrite)
    corpora = segments.read_corpora(args.corpus, args.encoding)
    training = _by_number([args.train] if args.train else [], args.encoding)
    predicted = []
    for corpus in corpora:
        segmenter = Segmenter(args.language or "en")
        if training:
            number = next(iter(training)) if len(training) == 1 else corpus.number
            if number not in training:
                raise InputError(f"{args.train} has no corpus {number}")
            segmenter = segments.tune(training[number], args.language)
            evaluating.print_notes([f"corpus {corpus.number}: tuned to {segmenter}"])
        if args.penalty is not None:
            segmenter = replace(segmenter, penalty=args.penalty)
        predicted.append(segmenter.predict(corpus))
    if args.output:
        _write(Path(args.output), predicted)
    else:
        segments.write_corpora(predicted, sys.stdout)


def _score(args: argparse.Namespace) -> None:
    gold = segments.read_corpora(args.gold, args.encoding)
    predicted = segments.read_corpora(args.predicted, args.encoding)
    scores, rates = segments.score_corpora(gold, predicted), segments.error_rates(gold, predicted)
    if args.json:
        evaluating.print_json([asdict(score) | asdict(rates) for score in scores])
    else:
        rows = ([s.window, f"{s.precision:.4f}", f"{s.recall:.4f}", f"{s.f:.4f}"] for s in scores)
        print(table(["window", "precision", "recall", "F"], rows))
        print(f"Pk {rates.pk:.4f}, WindowDiff {rates.window_diff:.4f}")


def _rank(args: argparse.Namespace) -> None:
    gold = _by_number(args.gold, args.encoding)
    results = []
    for team, name, files in evaluating.submissions_from(args):
        for number, corpus in _by_number(files, args.encoding).items():
            try:
                expected = [gold[number]] if number in gold else []
                [strict] = segments.score_corpora(expected, [corpus], windows=[0])
            except InputError as error:
                raise InputError(f"{team}/{name}: {error}") from error
            results.append(Result(team, name, f"corpus {number}", strict.f))
    evaluating.print_standings(args, rank(results))


def _by_number(paths: Sequence[str], encoding: str | None) -> Mapping[int, Corpus]:
    corpora: dict[int, Corpus] = {}
    for path in paths:
        for corpus in segments.read_corpora(path, encoding):
            if corpora.setdefault(corpus.number, corpus) is not corpus:
                raise InputError(f"{path}: corpus {corpus.number} is also in an earlier file")
    return corpora


def _check_free(paths: Sequence[Path], overwrite: bool) -> None:
    for path in paths:
        if path.parent.exists():  # Otherwise it will be made.
            check_writable(path, overwrite)


def _write(path: Path, corpora: Sequence[Corpus]) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8") as file:
            segments.write_corpora(corpora, file)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
