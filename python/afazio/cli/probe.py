"""afazio probe: generate suites, run a system on them, score it and mine its errors."""

import argparse
import tempfile

from afazio.cli import evaluating
from afazio.cli.judge_options import options_from
from afazio.cli.reading_options import add_layout_options, layout_from
from afazio.errors import InputError
from afazio.evaluation import systems
from afazio.evaluation.overlap import baseline
from afazio.evaluation.tables import scores_text, suspects_text
from afazio.formats.texts import read_text


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", metavar="MODEL", nargs="?", help="afazio, or a Hugging Face model or its folder")
    add(
        "suites",
        metavar="SUITE",
        nargs="*",
        help="a built-in suite, a specification or a file of problems (default: all built in)",
    )
    add("--command", metavar="CMD", help="probe a shell command that reads and writes JSON lines")
    add("--endpoint", metavar="URL", help="probe a server with OpenAI's chat API")
    add("--model", dest="served", metavar="NAME", help="which of the endpoint's models to ask")
    add("--prompt", metavar="FILE", help="a prompt with $premises and $hypothesis, for --endpoint")
    add("--concurrency", type=int, default=4, metavar="N", help="requests at once (default: 4)")
    add("--size", type=int, default=300, metavar="N", help="of each generated suite (default: 300)")
    add("-o", "--output", metavar="FOLDER", help="for problems and answers (default: temporary)")
    add("--resume", action="store_true", help="go on from the answers in the output folder")
    add("--model-labels", metavar="A,B,C", help="the model's outputs, if it does not name them")
    add("--device", default="cpu", help="where the model runs, such as cuda (default: cpu)")
    evaluating.add_json_option(parser)
    evaluating.add_mining_options(parser)
    add_layout_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.evaluation.mining import suspects_to_dict
    from afazio.evaluation.probing import load_suites, probe

    outside = args.command or args.endpoint
    if (not args.model and not outside) or (args.command and args.endpoint):
        raise InputError(
            "name one system: afazio, a Hugging Face model, --command CMD or --endpoint URL"
        )
    settings, layout = evaluating.settings_from(args), layout_from(args)
    suites = [args.model, *args.suites] if outside and args.model else args.suites
    problems = evaluating.tagged(args, load_suites(suites, args.size, args.seed, layout))
    system = _system(args)
    folder = args.output or (None if args.resume else tempfile.mkdtemp(prefix="afazio-probe-"))
    if folder:
        evaluating.print_notes([f"problems and answers go to {folder}"])
    found = probe(
        system,
        problems,
        folder=folder,
        resume=args.resume,
        settings=settings,
        labels=layout.labels,
        progress=True,
    )
    evaluating.print_notes(found.evaluation.notes)
    floor = baseline(found.evaluation.problems)
    if args.json:
        scores = found.scores.to_dict() | {"baselines": floor.to_dict()}
        evaluating.print_json({"scores": scores, "suspects": suspects_to_dict(found.suspects)})
    else:
        print(scores_text(found.scores, floor), suspects_text(found.suspects), sep="\n\n")
    evaluating.write_reports(args, found.evaluation, settings, found.suspects)


def _system(args: argparse.Namespace) -> systems.System:
    if args.command:
        return systems.command_system(args.command)
    if args.endpoint:
        from afazio.evaluation.chat import PROMPT, chat_system

        prompt = read_text(args.prompt) if args.prompt else PROMPT
        return chat_system(args.endpoint, args.served, prompt, args.concurrency)
    if args.model == "afazio":
        return systems.judge_system(options_from(args))
    labels = args.model_labels.split(",") if args.model_labels else None
    return systems.model_system(args.model, labels, args.device)
