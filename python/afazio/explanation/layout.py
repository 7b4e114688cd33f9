"""Break a long formula into lines that show its nesting."""

import re

# A quoted symbol is one piece, whatever it holds.
_PIECE = re.compile(r"""(?:"[^"]*"|'(?:[^'\\]|\\.)*'|.)+?(?: [∧∨→↔] |\. |$)""", re.DOTALL)
_QUOTED = re.compile(r""""[^"]*"|'(?:[^'\\]|\\.)*'""")
_DEEPEST = 12


def formula_lines(formula: str, width: int) -> list[str]:
    """Lines of about `width` at most. A bracket that does not fit gets lines of its own."""
    pieces = _PIECE.findall(formula)
    depths = [0]
    for piece in pieces:
        bare = _QUOTED.sub("", piece)
        depths.append(depths[-1] + sum(map(bare.count, "({")) - sum(map(bare.count, ")}")))
    lines: list[str] = []
    line_depth = 0
    for position, piece in enumerate(pieces):
        depth, end = depths[position], position + 1
        while position and end < len(pieces) and depths[end] > depth:
            end += 1
        needed = sum(map(len, pieces[position:end])) - 1
        if lines and depth >= line_depth and len(lines[-1]) + needed <= width:
            lines[-1] += piece
        else:
            lines.append("  " * min(depth + bool(lines), _DEEPEST) + piece)
            line_depth = depth
    return [line.rstrip() for line in lines]
