"""Learn lexical facts from labelled problems, by abduction."""

from afazio.learning.learner import learn
from afazio.learning.lexicon import LearntFact, LearntLexicon

__all__ = ["LearntFact", "LearntLexicon", "learn"]
