"""A verdict with everything behind it, for the terminal, a web page or a notebook."""

from afazio.explanation.explaining import explain
from afazio.explanation.parts import Explanation

__all__ = ["Explanation", "explain"]
