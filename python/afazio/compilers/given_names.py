"""Given names with their bearers' gender, and the names of places."""

from collections.abc import Iterator

from afazio.compilers import credits
from afazio.compilers.output import Compound, Lexicon, term


def compile_lexicons() -> Iterator[Lexicon]:
    from nltk.corpus import names

    yield Lexicon(
        name="given_names",
        summary="Given names, from the Names Corpus, and places, from WordNet.",
        # The corpus may be passed on only with its README.
        credits=[names.readme(), credits.wordnet()],
        declarations={
            "given_name(key(word), one_of([masculine, feminine, either]))": "people bear this name",
            "place_name(key(word))": "the name's commonest bearer is a place",
        },
        facts=[*_given_names(), *_place_names()],
    )


def _given_names() -> Iterator[Compound]:
    from nltk.corpus import names

    male, female = (
        {name.strip().lower() for name in names.words(file) if name.strip().isalpha()}
        for file in ("male.txt", "female.txt")
    )
    for name in sorted(male | female):
        gender = "feminine" if name not in male else "masculine" if name not in female else "either"
        yield term("given_name", name, gender)


def _place_names() -> Iterator[Compound]:
    from nltk.corpus import wordnet

    for name in sorted(wordnet.all_lemma_names("n")):
        sense = wordnet.synsets(name, "n")[0]
        if sense.lexname() == "noun.location" and sense.instance_hypernyms():
            yield term("place_name", name)
