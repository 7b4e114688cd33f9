"""The command line. Each command is a module here, with `configure(parser)` and `run(args)`."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from afazio import __version__
from afazio.cli.judge_options import with_default_model
from afazio.errors import AfazioError

# Only the chosen command's module is imported, which keeps start-up short.
COMMANDS = {
    "judge": "decide whether premises entail or contradict a hypothesis",
    "explain": "show each layer of a problem, and its proof or countermodel",
    "logic": "print the formula of a text",
    "export": "write a problem as TPTP or SMT-LIB",
    "batch": "judge every problem of a file",
    "verify": "prove each stored step again, with another prover",
    "search": "find the passages of documents that entail or contradict a hypothesis",
    "check": "judge each sentence of a summary against its sources",
    "ask": "answer a question from the rules and facts of documents",
    "conflicts": "list the sentences of documents that cannot hold together",
    "roles": "label the semantic roles of verbs and nouns",
    "learn": "learn lexical facts from labelled problems",
    "lexicon": "check, show and build lexicons",
    "rules": "check rule files, and list the names that they can use",
    "suite": "realise formulas; generate and select test suites",
    "score": "score a system's verdicts against gold labels",
    "mine": "find the phenomena that make a system fail",
    "probe": "generate suites, run a system on them, score and mine",
    "rank": "rank systems by their rank sums",
    "segments": "prepare, predict, score and rank topic segments",
    "shell": "open the Prolog toplevel with the workbench loaded",
    "serve": "serve a local page, and JSON over HTTP",
    "mcp": "offer judge, check and ask to agents, by the Model Context Protocol",
    "doctor": "say which components are present",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    parser = argparse.ArgumentParser(
        prog="afazio", description="Textual entailment for English, with proofs."
    )
    parser.add_argument("--version", action="version", version=f"afazio {__version__}")
    commands = parser.add_subparsers(dest="command_name", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            module = importlib.import_module(f"afazio.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    if not words:
        parser.print_help(sys.stderr)
        return 2
    args = parser.parse_args(with_default_model(words))
    if arguments is None:
        importlib.import_module("afazio.parsing").claim_process()
    try:
        return int(args.run(args) or 0)
    except AfazioError as error:
        print(f"afazio: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has had enough, as with `| head`; Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
