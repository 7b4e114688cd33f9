"""Topic segments, after the DEFT'06 challenge: corpora, scores and a segmenter."""

from afazio.segments.cohesion import Segmenter
from afazio.segments.corpus import Corpus, read_corpora, write_corpora
from afazio.segments.preparation import prepare
from afazio.segments.scoring import ErrorRates, WindowScore, error_rates, score_corpora, soft_score
from afazio.segments.tuning import tune

__all__ = [
    "Corpus",
    "ErrorRates",
    "Segmenter",
    "WindowScore",
    "error_rates",
    "prepare",
    "read_corpora",
    "score_corpora",
    "soft_score",
    "tune",
    "write_corpora",
]
