import pytest

from afazio.parsing import load_parser


@pytest.fixture(autouse=True)
def no_stored_parses(monkeypatch):
    monkeypatch.delenv("AFAZIO_PARSE_CACHE", raising=False)


@pytest.fixture(scope="session")
def parser():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("AFAZIO_PARSE_CACHE", raising=False)
        return load_parser()


@pytest.fixture(scope="session")
def best(parser):
    """`best(text, ...)` is the best tree of each text's one sentence, parsed as a problem."""

    def trees(*texts):
        return [sentence.analyses[0].tokens for (sentence,) in parser.parse([texts])[0]]

    return trees
