"""Score the syntax stage on a UD treebank, and time it.

    python benchmarks/conversion.py TREEBANK.conllu [--sample N] [--parser NAME]

The rules run on the treebank's trees and on the parser's trees for the same text, and the two
results are compared, so that this project's own conventions do not count as errors. The scores
include the parser's mistakes. Punctuation and words that the two split differently are left out.
"""

import argparse
import statistics
import time
from collections import Counter
from pathlib import Path
from typing import Any

from harness import at_most, run

from afazio.parsing import load_parser
from afazio.parsing.analysis import Analysis
from afazio.parsing.conllu import read_conllu
from afazio.prolog import bridge

Edges = set[tuple[int, str, int]]
SHORT = 10


def edges(graph: dict[str, Any], layer: str, analysis: Analysis, words: set[int]) -> Edges:
    """The edges of a layer between `words`, which are named by where they start in the text."""
    starts = {0: -1} | {token.number: token.start for token in analysis.tokens}
    return {
        (starts[head], relation.split(":")[0], starts[dependent])
        for head, relation, dependent in graph[layer]
        if starts[dependent] in words
    }


def spans(analysis: Analysis) -> set[tuple[int, int]]:
    return {(t.start, t.end) for t in analysis.tokens if t.upos != "PUNCT"}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("treebank", type=Path)
    options.add_argument("--sample", type=int, default=500)
    options.add_argument("--parser")
    args = options.parse_args()

    sentences = at_most(args.sample, list(read_conllu(args.treebank)))
    parses = load_parser(args.parser).parse([[sentence.text] for sentence in sentences])
    grammar = bridge.call("grammar", "load_grammar", [])
    counts: Counter[str] = Counter()
    times = []
    for sentence, (parsed,) in zip(sentences, parses, strict=True):
        if len(parsed) != 1:
            continue
        gold, found = sentence.analyses[0], parsed[0].analyses[0]
        gold = Analysis(
            gold.scheme,
            tuple(
                t._replace(start=t.start - sentence.start, end=t.end - sentence.start)
                for t in gold.tokens
            ),
        )
        expected, actual = (
            bridge.call("dependencies", "sentence_dependencies", grammar, analysis.to_term())
            for analysis in (gold, found)
        )
        words = {start for start, _ in spans(gold) & spans(found)}
        counts["sentences"] += 1
        counts["trees"] += sorted(d for *_, d in actual["basic"]) == [
            token.number for token in found.tokens
        ]
        for layer in ("basic", "enhanced"):
            right, given = edges(expected, layer, gold, words), edges(actual, layer, found, words)
            counts[f"{layer} gold"] += len(right)
            counts[f"{layer} given"] += len(given)
            counts[f"{layer} labelled"] += len(right & given)
            counts[f"{layer} attached"] += len({e[::2] for e in right} & {e[::2] for e in given})
        if len(found.tokens) <= SHORT:
            before = time.process_time()
            bridge.call("dependencies", "sentence_dependencies", grammar, found.to_term())
            times.append(time.process_time() - before)

    print(f"sentences             {counts['sentences']}")
    print(f"one head for each word {counts['trees'] / counts['sentences']:.1%}")
    print(f"basic attachment      {counts['basic attached'] / counts['basic gold']:.1%}")
    print(f"basic, labelled       {counts['basic labelled'] / counts['basic gold']:.1%}")
    print(f"enhanced precision    {counts['enhanced labelled'] / counts['enhanced given']:.1%}")
    print(f"enhanced recall       {counts['enhanced labelled'] / counts['enhanced gold']:.1%}")
    print(f"median CPU time, up to {SHORT} words: {statistics.median(times) * 1000:.2f} ms")


if __name__ == "__main__":
    run(main)
