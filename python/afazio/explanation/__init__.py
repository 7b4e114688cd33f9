"""A verdict with everything behind it, for the terminal, a web page or a notebook."""

from afazio.explanation.explaining import Explanation, explain

__all__ = ["Explanation", "explain"]
