"""Search documents for what entails or contradicts a sentence, and check summaries against them."""

from afazio.documents.checking import check, check_text
from afazio.documents.claims.page import report_html
from afazio.documents.claims.results import Claim, Part, Report
from afazio.documents.claims.rows import check_file
from afazio.documents.collection import Collection, Passage
from afazio.documents.document import Document, read_document
from afazio.documents.searching import Finding, search

__all__ = [
    "Claim",
    "Collection",
    "Document",
    "Finding",
    "Part",
    "Passage",
    "Report",
    "check",
    "check_file",
    "check_text",
    "read_document",
    "report_html",
    "search",
]
