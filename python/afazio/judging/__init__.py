"""The judge: from a problem to its cases, the decision on them, and what a proof lacks."""
