"""Credit and terms of the resources that the role lexicons come from."""

PROPBANK = """Source: Proposition Bank 1.0 (Martha Palmer, Daniel Gildea and Paul Kingsbury,
University of Pennsylvania), frame files and annotation counts. Terms: distributed with permission
in NLTK's data, which states no other licence. No sentence of the corpus is copied here."""

VERBNET = """Source: VerbNet 3.3 (Karin Kipper-Schuler and others, University of Colorado).
Terms: distributed with permission of the author in NLTK's data, which states no other licence."""

NOMBANK = """Source: NomBank 1.0 and NOMLEX-PLUS (Adam Meyers and others, New York University).
Terms: distributed with permission in NLTK's data, which states no other licence. No sentence of
the corpus is copied here."""

LIN = """Source: Dekang Lin's dependency-based thesaurus (University of Alberta). Terms: distributed
with permission of the author in NLTK's data, which states no other licence."""

FRAMENET = """Source: FrameNet 1.7 (Collin F. Baker and others, International Computer Science
Institute). Terms: Creative Commons Attribution 3.0 Unported."""

TAGS = """Example phrases were classified with the part-of-speech counts of the CoNLL-2000 training
data (Erik Tjong Kim Sang and Sabine Buchholz), as distributed in NLTK's data."""


def wordnet() -> str:
    """WordNet's credit, with the licence that it asks every copy to carry."""
    from nltk.corpus import wordnet as corpus

    return f"Source: WordNet 3.0 (Princeton University). Terms:\n\n{corpus.license()}"
