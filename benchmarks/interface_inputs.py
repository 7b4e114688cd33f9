"""Seeded inputs for interfaces.py, made from a treebank's sentences. Each is a few named files."""

import json
import random
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from afazio.parsing import Sentence, read_conllu

Files = dict[str, str]

_LABELS = ("entailment", "contradiction", "neutral")
_NOUNS = ("doctor", "farmer", "lawyer", "pilot", "singer", "teacher")


class Inputs:
    """Each method takes a size. No sentence is dealt twice before all have been."""

    def __init__(self, treebank: Path) -> None:
        self._treebank = treebank
        self._sentences = list(read_conllu(treebank))
        self._clauses = [sentence for sentence in self._sentences if _is_clause(sentence)]
        self.restart()

    def restart(self) -> None:
        """Deal the same inputs again."""
        self._chance = random.Random(0)
        self._deck: list[Sentence] = []

    def nothing(self, size: int) -> Files:
        return {}

    def problem(self, premises: int) -> Files:
        """A hypothesis that says a little more than the first premise."""
        first, *others = self._deal(premises)
        texts = [_without_modifier(first), *(sentence.text for sentence in others)]
        return {"premises": "\n".join(texts), "hypothesis": first.text, "text": " ".join(texts)}

    def pairs(self, count: int) -> Files:
        """A sentence and the same with a modifier less, in either order."""
        rows = []
        for sentence in self._deal(count):
            texts = self._chance.sample([sentence.text, _without_modifier(sentence)], 2)
            label = "entailment" if texts[0] == sentence.text else "neutral"
            rows.append({"premises": texts[:1], "hypothesis": texts[1], "label": label})
        return {"pairs.jsonl": _json_lines(rows)}

    def unknown_words(self, count: int) -> Files:
        """Entailments that need a fact about a made-up noun."""
        rows = []
        for _ in range(count):
            texts = [f"Ann met a {noun}." for noun in (self._word(), self._chance.choice(_NOUNS))]
            rows.append({"premises": texts[:1], "hypothesis": texts[1], "label": "entailment"})
        return {"pairs.jsonl": _json_lines(rows)}

    def trees(self, count: int) -> Files:
        blocks = self._treebank.read_text("utf-8").strip().split("\n\n")
        return {"trees.conllu": "\n\n".join(self._chance.sample(blocks, count)) + "\n\n"}

    def documents(self, sentences: int) -> Files:
        """Running text, and a claim for every fifty of its sentences."""
        start = self._chance.randrange(len(self._sentences) - sentences)
        passage = self._sentences[start : start + sentences]
        claims = self._chance.sample(list(filter(_is_clause, passage)), sentences // 50)
        return {
            "source.txt": "\n\n".join(sentence.text for sentence in passage),
            "claims.txt": "\n\n".join(map(_without_modifier, claims)),
            "hypothesis": _without_modifier(claims[0]),
        }

    def lexicon(self, facts: int) -> Files:
        words = [self._word() for _ in range(facts)]
        lines = (f"hypernym(noun, {word}, {self._chance.choice(_NOUNS)}).\n" for word in words)
        return {"lexicon.pl": "".join(lines), "word": words[0]}

    def formula(self, sentences: int) -> Files:
        """A clause with as many synonyms of its subject as give about so many sentences."""
        synonyms = [self._word() for _ in range(sentences // 2)]
        return {
            "formula": "l0:the(A), l0:pilot(A), l0:ann(B), l1:a(E,l2,h0), l2:greet(E,A,B)",
            "lexicon.pl": "".join(f"synonym(noun, {word}, pilot).\n" for word in synonyms),
        }

    def answers(self, count: int) -> Files:
        """Tagged problems, a system's answers that are right four times in five, and shares."""
        chance, gold, answers = self._chance, [], []
        for number in range(count):
            premise, hypothesis = (each.text for each in chance.sample(self._clauses, 2))
            label = chance.choice(_LABELS)
            tags = [f"{group}{int(chance.expovariate(0.5))}" for group in "abcdefgh"]
            row = {"premises": [premise], "hypothesis": hypothesis, "label": label, "tags": tags}
            gold.append({"id": number} | row)
            answer = label if chance.random() < 0.8 else chance.choice(_LABELS)
            answers.append({"id": str(number), "label": answer})
        shares = [{key: 0.5, "other": 0.5} for key in ("entailment", "a0", "b0", "c1")]
        return {
            "gold.jsonl": _json_lines(gold),
            "answers.jsonl": _json_lines(answers),
            "shares.json": json.dumps(shares),
        }

    def scores(self, teams: int) -> Files:
        rows = (
            f"team{team},{run},corpus{corpus},{self._chance.random():.3f}\n"
            for team in range(teams)
            for run in range(3)
            for corpus in range(3)
        )
        return {"scores.csv": "team,submission,corpus,score\n" + "".join(rows)}

    def topics(self, sentences: int) -> Files:
        """Passages of ten sentences, as a Markdown document and as a marked corpus."""
        texts = []
        for _ in range(sentences // 10):
            start = self._chance.randrange(len(self._sentences) - 10)
            texts += [sentence.text for sentence in self._sentences[start : start + 10]]
        cuts = pairwise(range(0, sentences + 1, 10))
        marked = (f"<1.{n + 1}{'' if n % 10 else 'x'}> {text}\n" for n, text in enumerate(texts))
        return {
            "book.md": "".join(f"# Title\n\n{' '.join(texts[a:b])}\n\n" for a, b in cuts),
            "corpus.txt": "".join(marked),
        }

    def _deal(self, count: int) -> list[Sentence]:
        while len(self._deck) < count:
            self._deck += self._chance.sample(self._clauses, len(self._clauses))
        dealt, self._deck = self._deck[:count], self._deck[count:]
        return dealt

    def _word(self) -> str:
        syllables = (self._chance.choice("bdgkmnz") + self._chance.choice("aou") for _ in range(4))
        return "".join(syllables) + "n"


def _is_clause(sentence: Sentence) -> bool:
    """A statement of moderate length that has a subject and a modifier."""
    tokens = sentence.analyses[0].tokens
    relations = {token.relation for token in tokens}
    is_statement = sentence.text[0].isupper() and sentence.text.endswith(".")
    return is_statement and 5 <= len(tokens) <= 22 and {"nsubj", "amod"} <= relations


def _without_modifier(sentence: Sentence) -> str:
    word = next(token for token in sentence.analyses[0].tokens if token.relation == "amod")
    return " ".join((sentence.text[: word.start] + sentence.text[word.end :]).split())


def _json_lines(rows: Iterable[object]) -> str:
    return "".join(f"{json.dumps(row)}\n" for row in rows)
