import pytest

from afazio.parsing import load_parser
from afazio.prolog import bridge

CLASSES = {"NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "DT": "DET"}
CLASSES |= {"IN": "ADP", "CC": "CCONJ", "W": "PRON", "PRP": "PRON", "CD": "NUM", "TO": "PART"}
CLASSES |= {"MD": "AUX"}


@pytest.fixture(scope="session")
def rewritten():
    """The result of the syntax stage for an analysis."""
    grammar = bridge.call("grammar", "load_grammar", [])
    return lambda term: bridge.call("dependencies", "sentence_dependencies", grammar, term)


@pytest.fixture(scope="session")
def analysis():
    """The best analysis of a sentence, as a term."""
    parser = load_parser(None)
    return lambda text: parser.parse([[text]])[0][0][0].analyses[0].to_term()


@pytest.fixture(scope="session")
def written():
    """An analysis from words written as `form/TAG/head/relation`, or with `/lemma` after."""

    def token(number, word):
        form, tag, head, relation, *lemma = word.split("/")
        upos = next((c for start, c in CLASSES.items() if tag.startswith(start)), "PUNCT")
        return [number, form, [*lemma, form][0], upos, tag, [], int(head), relation, ""]

    return lambda words, scheme="spacy": [
        scheme,
        [token(number, word) for number, word in enumerate(words.split(), 1)],
    ]


@pytest.fixture(scope="session")
def statements(rewritten):
    """The edges and facts of an analysis, by lemma: `nsubj(leave,ann)`, `marker(sit,bench,on)`."""

    def find(term):
        graph = rewritten(term)
        lemmas = {0: "0"} | {number: lemma for number, _, lemma, *_ in graph["words"]}
        edges = [[r, h, d] for h, r, d in graph["basic"] + graph["enhanced"]]
        return {
            f"{name}({','.join(lemmas.get(a, a) for a in arguments)})"
            for name, *arguments in edges + graph["facts"]
        }

    return find


@pytest.fixture(scope="session")
def check(statements):
    """Assert the statements of a space-separated list; one after `-` must not hold."""

    def verify(term, expected):
        found = statements(term)
        wrong = [s for s in expected.split() if (s.lstrip("-") in found) == s.startswith("-")]
        assert not wrong, sorted(found)

    return verify
