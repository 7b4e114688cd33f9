"""Where the engines, rules, lexicons and the user's cache are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries the three folders inside the package; a checkout has them at its root.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data" / "prolog").is_dir() else _PACKAGE.parents[1]
PROLOG = ROOT / "prolog"
RULES = ROOT / "rules"
LEXICONS = ROOT / "lexicons"


def cache_directory() -> Path:
    """`$AFAZIO_CACHE`, else `afazio` in `$XDG_CACHE_HOME` or `~/.cache`. It may not exist yet."""
    if chosen := os.environ.get("AFAZIO_CACHE"):
        return Path(chosen)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "afazio"
