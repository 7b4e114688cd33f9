"""The options of every command that reads a file of problems."""

import argparse

from afazio.formats import FORMATS, Layout, parse_label_mapping


def add_encoding_option(parser: argparse._ActionsContainer) -> None:
    """Add `--encoding`."""
    parser.add_argument(
        "--encoding", metavar="NAME", help="such as cp1252 (default: UTF-8, or as the BOM says)"
    )


def add_layout_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that name a file's format, columns and labels."""
    group = parser.add_argument_group(
        "reading problems", "The usual formats, column names and labels need none of these."
    )
    add = group.add_argument
    add("--input-format", choices=FORMATS, help="the format, if it is not recognised")
    add_encoding_option(group)
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--no-header", action="store_true", help="the columns have no names: call them 1, 2, 3...")
    add(
        "--premise-column",
        action="append",
        default=[],
        metavar="NAME",
        help="the column of the premise; repeat it for several",
    )
    add("--hypothesis-column", metavar="NAME", help="the column of the hypothesis")
    add("--label-column", metavar="NAME", help="the column of gold labels; '' for none")
    add("--id-column", metavar="NAME", help="the column of ids; '' to number the rows")
    add(
        "--tag-column",
        action="append",
        default=[],
        metavar="NAME",
        help="a column of tags; repeat it for several",
    )
    add(
        "--labels",
        metavar="MAPPING",
        help="what other labels mean, as in 0=entailment,1=neutral,2=contradiction",
    )


def layout_from(args: argparse.Namespace) -> Layout:
    """The layout that the options of `add_layout_options` describe."""
    return Layout(
        format=args.input_format,
        encoding=args.encoding,
        sheet=args.sheet,
        header=not args.no_header,
        premise_columns=tuple(args.premise_column),
        hypothesis_column=args.hypothesis_column,
        label_column=args.label_column,
        id_column=args.id_column,
        tag_columns=tuple(args.tag_column),
        labels=parse_label_mapping(args.labels) if args.labels else {},
    )
