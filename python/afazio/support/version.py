"""A digest that tells one state of the lexicons and rules from another."""

import functools
import hashlib
from collections.abc import Iterable
from pathlib import Path

from afazio.errors import InputError
from afazio.support import paths


def knowledge_digest(user_files: Iterable[str]) -> str:
    """A short digest of the shipped lexicons and rules, and of the user's files."""
    digest = hashlib.sha256(_shipped_digest())
    for file in user_files:
        try:
            digest.update(hashlib.sha256(Path(file).read_bytes()).digest())
        except OSError as error:
            raise InputError(f"{file}: {error.strerror}") from error
    return digest.hexdigest()[:12]


def forget_shipped_digest() -> None:
    """Take edits of the shipped lexicons and rules into account."""
    _shipped_digest.cache_clear()


@functools.cache
def _shipped_digest() -> bytes:
    digest = hashlib.sha256()
    for folder in (paths.LEXICONS, paths.RULES):
        for file in sorted(folder.rglob("*.pl")):
            digest.update(file.read_bytes())
    return digest.digest()
