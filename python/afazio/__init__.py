"""Textual entailment for English, with proofs."""

__version__ = "0.1.0"
