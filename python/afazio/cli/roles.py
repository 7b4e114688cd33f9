"""`afazio roles (TEXT | --conllu FILE) [--json]`, and views of the rules that label."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from afazio.cli.judge_options import add_analysis_options
from afazio.options import Options


def configure(parser: argparse.ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("text", nargs="?", metavar="TEXT")
    subject.add_argument("--conllu", metavar="FILE", help="label the trees of a CoNLL-U file")
    subject.add_argument(
        "--families", action="store_true", help="list the families' rules and their examples"
    )
    subject.add_argument(
        "--lattice",
        nargs="*",
        metavar="FAMILY",
        help="draw the rules' order of specificity for Graphviz (all families by default)",
    )
    subject.add_argument(
        "--equivalent", action="store_true", help="list the rules that match the same graphs"
    )
    parser.add_argument("--json", action="store_true", help="print a JSON object a line")
    add_analysis_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio import roles
    from afazio.parsing.conllu import read_conllu

    options = Options(lexicons=args.lexicon, rules=args.rules, parser=args.parser)
    if args.families:
        for rule in roles.family_rules(options):
            fields = asdict(rule)
            print(json.dumps(fields) if args.json else "\t".join(fields.values()))
    elif args.lattice is not None:
        lattice = roles.rule_lattice(args.lattice, options)
        print(json.dumps(asdict(lattice)) if args.json else lattice.dot())
    elif args.equivalent:
        for names in roles.rule_lattice(options=options).equivalent:
            print(json.dumps(names) if args.json else " = ".join(names))
    else:
        sentences = (
            roles.label_roles(args.text, options)
            if args.conllu is None
            else roles.label_sentences(read_conllu(Path(args.conllu)), options)
        )
        for sentence in sentences:
            print(json.dumps(sentence.to_dict()) if args.json else sentence.table() + "\n")
