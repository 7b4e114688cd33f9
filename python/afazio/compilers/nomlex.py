"""NomLexPlus's nominalisations of verbs, still folded: prolog/rewriting/nomlex.pl unfolds them."""

import re
from collections.abc import Iterator
from typing import Any

from nltk.corpus import nombank

from afazio.compilers import credits
from afazio.compilers.output import Compound, Lexicon, Term, term

# The edition that holds nothing drawn from the Penn Treebank.
_FILE = "NOMLEX-plus-clean.1.0"
_TOKEN = re.compile(r'"[^"]*"|[()]|[^\s()]+')
_TYPES = {"VERB": "event", "SUBJECT": "agent", "OBJECT": "result", "IND": "recipient"}
_FUNCTIONS = {"SUBJECT": "subject", "IND-OBJ": "recipient", "OBJECT": "object"}
_POSITIONS = {"DET-POSS": "possessive", "N-N-MOD": "modifier"}
_COMPLEMENTS: dict[str, Term] = {
    "SENT": "clause",
    "TO-INF": "infinitive",
    "FOR-TO-INF": "infinitive",
    "AS-NP-PHRASE": term("prep", "as"),
}

Form = list[Any]  # a Lisp list: a symbol, then keywords each followed by its value


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of nominalisations. Entries share their frames, by number."""
    numbers: dict[Compound, int] = {}
    entries = []
    with nombank.root.join(_FILE).open("latin-1") as stream:
        forms = _read(stream.read())
    for form in forms:
        if form[0] in ("NOM", "NOMING") and (entry := _entry(form, numbers)):
            entries.append(entry)
    yield Lexicon(
        "nomlex",
        "Nominalisations of verbs, and the ways in which they realise the verb's arguments.",
        [credits.NOMBANK],
        {
            "nomlex_entry(key(word), word, one_of([event, agent, result, recipient]), "
            "list(integer))": "a noun, its verb, what it denotes, and the numbers of its frames",
            "nomlex_frame(key(integer), term)": (
                "frame(Name, Arguments, Constraints); each argument lists its realisations"
            ),
        },
        [*dict.fromkeys(entries), *(term("nomlex_frame", n, f) for f, n in numbers.items())],
    )


def _read(text: str) -> list[Form]:
    open_lists: list[Form] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            open_lists.append([])
        elif token == ")":
            finished = open_lists.pop()
            open_lists[-1].append(finished)
        else:
            open_lists[-1].append(token.strip('"'))
    return [form for form in open_lists[0] if isinstance(form, list)]


def _value(form: Form, keyword: str) -> Any:
    return form[form.index(f":{keyword}") + 1] if f":{keyword}" in form else []


def _word(text: str) -> str:
    return "_".join(text.lower().split())


def _entry(form: Form, numbers: dict[Compound, int]) -> Compound | None:
    kind, *_ = _value(form, "NOM-TYPE")
    denotes, verb = _TYPES.get(kind[0].partition("-")[0]), _value(form, "VERB")
    if not denotes or not isinstance(verb, str):
        return None
    particle = _value(kind, "ADVAL")[:1]
    frames = [
        frame
        for folded in _value(form, "VERB-SUBC")
        if ("PART" in folded[0]) == bool(particle)
        for frame in _frame(folded, _value(form, "VERB-SUBJ"), denotes)
    ]
    used = tuple(dict.fromkeys(numbers.setdefault(frame, len(numbers) + 1) for frame in frames))
    noun, predicate = _word(_value(form, "ORTH")), _word(" ".join([verb, *particle]))
    return term("nomlex_entry", noun, predicate, denotes, used) if used else None


def _frame(form: Form, usual_subject: list[Form], denotes: str) -> Iterator[Compound]:
    """The frame, unless it has a complement that the rules do not look for."""
    name = tuple(part for part in form[0].lower().split("-")[1:] if part not in ("part", "intrans"))
    written = {function: _value(form, key) for key, function in _FUNCTIONS.items()}
    if denotes != "agent" and not written["subject"]:
        written["subject"] = usual_subject
    arguments = [
        term(function, realisations)
        for function, folded in written.items()
        if (realisations := tuple(r for position in folded for r in _realisations(position)))
    ]
    for keyword in ("PVAL", "PVAL1", "PVAL2"):
        if prepositions := _prepositions(form, keyword):
            arguments.append(term("oblique", prepositions))
    for complement in _value(form, "NOM-SUBC")[:1]:
        if prepositions := _prepositions(complement, "PVAL"):
            arguments.append(term("oblique", prepositions))
        elif complement[0] in _COMPLEMENTS:
            arguments.append(term("oblique", (_COMPLEMENTS[complement[0]],)))
        else:
            return
    yield term("frame", name, tuple(arguments), tuple(_constraints(form)))


def _prepositions(form: Form, keyword: str) -> tuple[Term, ...]:
    return tuple(term("prep", _word(one)) for one in _value(form, keyword) if isinstance(one, str))


def _realisations(position: Form) -> tuple[Term, ...]:
    if position[0] in _POSITIONS:
        return (_POSITIONS[position[0]],)
    return _prepositions(position, "PVAL") if position[0] == "PP" else ()


def _constraints(form: Form) -> Iterator[Compound]:
    for keyword in ("REQUIRED", "OPTIONAL"):
        for marked in _value(form, keyword):
            function = _FUNCTIONS.get(marked[0], "oblique")
            alone = tuple(name for key, name in _POSITIONS.items() if _value(marked, f"{key}-ONLY"))
            yield term("takes_lone", function, alone) if alone else term(keyword.lower(), function)
