"""Labelled precision, recall and F of numbered arguments, by head word; and rewriting speed.

    python benchmarks/roles.py gold-trees UP_FILE [--errors]
    python benchmarks/roles.py raw-text [--sample N] [--parser NAME] [--errors]
    python benchmarks/roles.py speed

`raw-text` needs NLTK's data: its Penn Treebank sample, with PropBank and NomBank.
"""

import argparse
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from harness import run
from role_gold import NUMBERED, GoldSentence, treebank_sample, universal_propositions

from afazio.parsing import Sentence, load_parser
from afazio.parsing.conllu import read_conllu
from afazio.prolog import bridge
from afazio.roles import label_sentences

# For each predicate, its kind, its lemma and its (role, word) pairs, in the gold's numbering.
Found = dict[int, tuple[str, str, list[tuple[str, int]]]]

TIMED = (
    "The committee that met on Tuesday rejected the proposal of the mayor, who had promised "
    "to give the old library a new roof before winter.",
    "After the company announced its acquisition of a small rival, many investors sold their "
    "shares and asked the board to explain the surprising decision quickly.",
    "A tall woman in a red coat was seen by two neighbours while she was carrying heavy boxes "
    "from the station to her new flat.",
)


class Scores:
    """Counts of right, predicted and gold arguments, for each row of the report."""

    def __init__(self) -> None:
        self.rows: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, gold: GoldSentence, found: Found, kinds: Sequence[str]) -> Iterator[str]:
        """Score a sentence, and describe each error."""
        for index in sorted(gold.predicates.keys() | found.keys()):
            own_kind, lemma, predicted = found.get(index, ("", "?", []))
            wanted = gold.predicates.get(index)
            kind = wanted.kind if wanted else own_kind
            # PropBank 1.0 has no annotation of "be".
            if kind not in kinds or (not wanted and lemma == "be" and gold.text):
                continue
            missing, wrong = list(wanted.arguments) if wanted else [], []
            for role, word in predicted:
                match = next((a for a in missing if a[0] == role and word in a[1]), None)
                missing.remove(match) if match else wrong.append((role, word))
            right = len(predicted) - len(wrong)
            counts = Counter(right=right, predicted=len(predicted), gold=right + len(missing))
            for row in (f"{kind}s", "together")[: len(kinds)]:
                self.rows[row].update(counts)
                if wanted:
                    self.rows[f"{row}, gold predicates"].update(counts)
            if wrong or missing:
                lost = [(role, min(words)) for role, words in missing]
                yield f"{kind}\t{lemma}\t{index}\twrong {wrong}\tmissing {lost}"

    def print(self) -> None:
        print(f"{'':<28}{'arguments':>10}{'precision':>10}{'recall':>8}{'F':>7}")
        for row, counts in sorted(self.rows.items()):
            right, predicted, gold = counts["right"], counts["predicted"], counts["gold"]
            shares = right / max(predicted, 1), right / max(gold, 1), 2 * right / (predicted + gold)
            precision, recall, f = (100 * share for share in shares)
            print(f"{row:<28}{gold:>10}{precision:>10.1f}{recall:>8.1f}{f:>7.1f}")


def labelled(sentence: Sentence, numbers: Mapping[int, int]) -> Found:
    [result] = label_sentences([sentence])
    return {
        numbers[p.index]: (
            p.kind,
            p.lemma,
            [(a.role, numbers[a.index]) for a in p.arguments if NUMBERED.fullmatch(a.role)],
        )
        for p in result.predicates
    }


def gold_trees(path: Path) -> Iterator[tuple[GoldSentence, Found, str]]:
    sentences = read_conllu(path)
    for gold, sentence in zip(universal_propositions(path), sentences, strict=True):
        tokens = sentence.analyses[0].tokens
        text = " ".join(f"{token.number}:{token.form}" for token in tokens)
        yield gold, labelled(sentence, {token.number: token.number for token in tokens}), text


def raw_text(sample: int | None, parser: str | None) -> Iterator[tuple[GoldSentence, Found, str]]:
    golds = list(treebank_sample())
    if sample:
        golds = random.Random(0).sample(golds, len(golds))[:sample]
    parsed = load_parser(parser).parse([[gold.text] for gold in golds])
    for gold, [sentences] in zip(golds, parsed, strict=True):
        word_at = {at: word for word, span in gold.spans.items() for at in range(*span)}
        found: Found = {}
        for sentence in sentences:
            tokens = sentence.analyses[0].tokens
            found |= labelled(sentence, {t.number: word_at.get(t.start, -1) for t in tokens})
        yield gold, found, " ".join(f"{n}:{gold.text[a:b]}" for n, (a, b) in gold.spans.items())


def report(
    results: Iterable[tuple[GoldSentence, Found, str]], kinds: Sequence[str], errors: bool
) -> None:
    scores = Scores()
    for gold, found, text in results:
        for error in scores.add(gold, found, kinds):
            if errors:
                print(f"{error}\t{text}")
    scores.print()


def rewriting_time(rules: list[str], stage: str, rounds: int = 100) -> float:
    """CPU milliseconds to rewrite one of the 25-word sentences up to a stage."""
    grammar = bridge.call("grammar", "load_grammar", rules)
    parsed = load_parser().parse([[text] for text in TIMED])
    analyses = [sentences[0].analyses[0].to_term() for [sentences] in parsed]
    bridge.load(Path(__file__).with_name("repeated_rewriting.pl"))
    times = []
    for _ in range(4):  # the first round also loads the lexicons
        start = time.process_time()
        bridge.call("repeated_rewriting", "rewrite_all", grammar, analyses * rounds, stage)
        times.append(time.process_time() - start)
    return 1000 * min(times) / (rounds * len(analyses))


def speed() -> None:
    for stage in ("syntax", "verbs", "nouns", "semantics"):
        print(f"up to {stage:<10} {rewriting_time([], stage):6.2f} ms")
    idle = "".join(
        f'rule idle_{n} example "x" match lemma(W, unused_{n}), W -obj-> _ add intransitive(W).\n'
        for n in range(2000)
    )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "idle.pl")
        path.write_text(f"{idle}stage verbs ends [file(idle)].\n", encoding="utf-8")
        ratio = rewriting_time([str(path)], "nouns") / rewriting_time([], "nouns")
    print(f"with 2,000 more rules that can't match: {ratio:.2f} times as long")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    measures = parser.add_subparsers(dest="measure", required=True)
    trees, text = measures.add_parser("gold-trees"), measures.add_parser("raw-text")
    measures.add_parser("speed")
    trees.add_argument("file", type=Path, help="a Universal Propositions 1.0 file")
    text.add_argument("--sample", type=int, metavar="N", help="N random sentences")
    text.add_argument("--parser")
    for measure in (trees, text):
        measure.add_argument("--errors", action="store_true", help="list each error")
    args = parser.parse_args()
    if args.measure == "gold-trees":
        report(gold_trees(args.file), ["verb"], args.errors)
    elif args.measure == "raw-text":
        report(raw_text(args.sample, args.parser), ["verb", "noun"], args.errors)
    else:
        speed()


if __name__ == "__main__":
    run(main)
