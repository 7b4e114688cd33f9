"""Search documents for what entails or contradicts a sentence, and check summaries against them."""

from afazio.documents.checking import Claim, check
from afazio.documents.collection import Collection, Passage
from afazio.documents.document import Document, read_document
from afazio.documents.searching import Finding, search

__all__ = [
    "Claim",
    "Collection",
    "Document",
    "Finding",
    "Passage",
    "check",
    "read_document",
    "search",
]
