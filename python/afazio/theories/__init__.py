"""Load rules and facts in English once; ask what follows, for whom, and what conflicts."""

from afazio.theories.results import Answer, Citation, Conflict, Found, Unread
from afazio.theories.theory import Theory, ask, conflicts

__all__ = ["Answer", "Citation", "Conflict", "Found", "Theory", "Unread", "ask", "conflicts"]
