"""Scoring, error mining, probing and ranking, for the answers of any entailment system."""
