"""Which role each noun gives to each kind of dependent, from NomBank's frames and counts.

As with PropBank, the annotations come without trees. They tell on which side of the noun an
argument stands and whether it is one word; the frame files' examples tell the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from nltk.corpus import nombank, propbank, wordnet

from afazio.compilers import credits, framesets, phrases
from afazio.compilers.framesets import Argument, Phrase, Roleset, is_numbered
from afazio.compilers.output import Compound, Lexicon, Term, term

Weights = defaultdict[str, defaultdict[str, float]]  # by realisation, then by role

_PRIOR = 1.0  # the habits of all nouns are worth one example of this noun
_NEAR = 4  # a modifier lies within so many words of its noun
_LEAST_WEIGHT = 0.5
# These prepositions often head mere modifiers, so more of a noun's uses must attest them.
_LEAST_SHARE = {"prep:in": 0.03, "prep:at": 0.02, "prep:on": 0.012, "prep:for": 0.012}
_USUAL_SHARE = 0.006
_TYPED = ("possessive", "modifier", "prep:of")


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of nouns' roles."""
    counts = NomBank()
    yield Lexicon(
        "nouns",
        "Roles of the dependents of nouns, numbered as for the noun's verb. The files of NLTK's"
        " Penn Treebank sample (wsj_0001 to wsj_0199) are left out of the counts.",
        [credits.NOMBANK, credits.PROPBANK, credits.TAGS, credits.wordnet()],
        {
            "noun_role(key(word), key(term), list(atom))": (
                "the roles, likeliest first, of the noun itself or of a dependent so realised"
            ),
            "supported_role(key(word), key(word), key(atom), atom)": (
                "a noun, a verb that supports it, and the noun's name for a role of that verb"
            ),
            "relational_adjective(key(word))": "stands for a noun, and so can be an argument",
        },
        [*counts.noun_roles(), *counts.supported_roles(), *_relational_adjectives()],
    )


class NomBank:
    """Estimated counts of each noun's roles by realisation."""

    def __init__(self) -> None:
        self._rolesets = framesets.rolesets(nombank)
        self._examples: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._habits: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._animacy: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
        self._places: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self._support: defaultdict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
        self._uses: Counter[str] = Counter()
        self._amounts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._words: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        for defined in self._rolesets.values():
            for example in defined.examples:
                self._read_example(defined, example)
        verbs = {
            (columns[0], columns[1], int(columns[2])): (columns[4].partition(".")[0], arguments)
            for columns, arguments in framesets.annotations(propbank)
        }
        for columns, arguments in framesets.annotations(nombank):
            noun = columns[3].replace("perc-sign", "%")
            roleset = self._rolesets.get(f"{noun.replace('%', 'perc-sign')}.{columns[4]}")
            supports = [one.links[0][0][0] for one in arguments if one.label == "support"]
            keys = [(columns[0], columns[1], terminal) for terminal in supports]
            self._uses[noun] += 1
            for argument in arguments:
                if is_numbered(argument.label):
                    role = _verb_role(roleset, argument.label)
                    place = _place(argument, int(columns[2]), supports)
                    self._places[noun][place, role] += 1
                    for verb, shared in (verbs[key] for key in keys if key in verbs):
                        self._count_support(noun, role, argument, verb, shared)

    def _count_support(
        self, noun: str, role: str, argument: Argument, verb: str, of_verb: list[Argument]
    ) -> None:
        starts = {link[0][0] for link in argument.links}
        for other in of_verb:
            if is_numbered(other.label) and starts & {link[0][0] for link in other.links}:
                self._support[noun, verb, other.label][role] += 1

    def _read_example(self, roleset: Roleset, example: list[Phrase]) -> None:
        noun = roleset.lemma.replace("perc-sign", "%")
        labels = [phrase.label for phrase in example]
        if "rel" not in labels:
            return
        own = labels.index("rel")
        for position, phrase in enumerate(example):
            words = phrases.tokens(phrase.text)
            if position < own and len(words) == 1 and words[0].isalpha():
                self._read_modifier(noun, roleset, phrase, phrase.text == example[own].text)
            beyond = "support" in labels[min(position, own) : max(position, own)]
            if is_numbered(phrase.label) and words and not beyond:
                role = _verb_role(roleset, phrase.label)
                realisation = _realisation(words, before=position < own)
                if phrase.text != example[own].text and realisation:
                    self._examples[noun, role][realisation] += 1
                    self._habits[role][realisation] += 1
                    if realisation in ("modifier", "prep:of") and phrases.is_amount(words):
                        self._amounts[noun][role] += 1
                    nominal = words[1:] if ":" in realisation else [w for w in words if w[0] != "'"]
                    if nominal and realisation not in ("clause", "infinitive"):
                        self._animacy[noun, role].append(phrases.is_animate(nominal))

    def _read_modifier(self, noun: str, roleset: Roleset, phrase: Phrase, is_noun: bool) -> None:
        """Set phrases, such as "chief officer", keep the role that an example gives them."""
        word = phrase.text.lower()
        if (
            not is_noun
            and phrase.label != "support"
            and phrases.tag(word)[:2] in ("JJ", "NN", "VB")
        ):
            numbered = is_numbered(phrase.label)
            self._words[noun].setdefault(word, [_verb_role(roleset, phrase.label)] * numbered)

    def noun_roles(self) -> Iterator[Compound]:
        """The facts of every noun, in order."""
        for noun in sorted(self._places):
            weights = self._weights(noun)
            usual = _ranked(weights["modifier"])[:1] if "modifier" in weights else []
            for word, roles in sorted(self._words[noun].items()):
                if roles != (usual if _is_nominal(word) else []):
                    yield term("noun_role", noun, term("word", word), roles)
            if self._amounts[noun]:
                yield term("noun_role", noun, "amount", _ranked(dict(self._amounts[noun]))[:1])
            for realisation in sorted(weights):
                roles = _ranked(weights[realisation])
                share = (
                    0.5 if realisation == "self" else _LEAST_SHARE.get(realisation, _USUAL_SHARE)
                )
                least = max(_LEAST_WEIGHT * (":" in realisation), share * self._uses[noun])
                if realisation == "prep:of" or weights[realisation][roles[0]] >= least:
                    yield term("noun_role", noun, _term(realisation), roles)
                    if realisation in _TYPED:
                        yield from self._typed(noun, realisation, weights[realisation])

    def _typed(self, noun: str, realisation: str, weights: dict[str, float]) -> Iterator[Compound]:
        """An animate dependent, or an inanimate one, may change the likeliest role."""
        shares = {}
        for role in weights:
            seen = self._animacy[noun, role]
            shares[role] = (sum(seen) + (0.85 if role == "arg0" else 0.3)) / (len(seen) + 1)
        for name in ("animate", "thing"):
            typed = {
                role: weight * (shares[role] if name == "animate" else 1 - shares[role])
                for role, weight in weights.items()
            }
            if _ranked(typed)[0] != _ranked(weights)[0]:
                yield term("noun_role", noun, term(name, _term(realisation)), _ranked(typed))

    def _weights(self, noun: str) -> Weights:
        weights: Weights = defaultdict(lambda: defaultdict(float))
        for (place, role), count in sorted(self._places[noun].items()):
            if place in ("self", "possessive"):
                weights[place][role] += count
            elif place != "far":
                for realisation, share in self._realisations(noun, role, place).items():
                    weights[realisation][role] += count * share
        return weights

    def _realisations(self, noun: str, role: str, place: str) -> dict[str, float]:
        def fitting(counts: Counter[str]) -> dict[str, int]:
            before = ("modifier", "pronoun")
            return {
                name: count
                for name, count in counts.items()
                if name != "possessive" and (name in before) == (place == "word")
            }

        habits, own = fitting(self._habits[role]), fitting(self._examples[noun, role])
        total = sum(own.values()) + _PRIOR
        shares = defaultdict(float, {name: count / total for name, count in own.items()})
        for name, count in habits.items():
            # Nouns choose their own prepositions, so only the commonest are guessed.
            if count > sum(habits.values()) / 10:
                shares[name] += _PRIOR * count / sum(habits.values()) / total
        return {name.replace("pronoun", "possessive"): share for name, share in shares.items()}

    def supported_roles(self) -> Iterator[Compound]:
        """The roles that nouns share with their support verbs, in order."""
        for key, roles in sorted(self._support.items()):
            yield term("supported_role", *key, _ranked(dict(roles))[0])


def _verb_role(roleset: Roleset | None, label: str) -> str:
    source = roleset.roles[label].source if roleset and label in roleset.roles else label
    return source if is_numbered(source) and len(source) == len(label) else label


def _place(argument: Argument, noun: int, supports: list[int]) -> str:
    terminal, height = argument.links[0][0]
    if len(argument.links) > 1 or any(terminal < support < noun for support in supports):
        return "far"
    if terminal == noun:
        return "self"
    if terminal > noun:
        return "far" if any(noun < support <= terminal for support in supports) else "after"
    if height == 0 or len(argument.links[0]) > 1:
        return "word" if noun - terminal <= _NEAR else "far"
    return "possessive" if height == 1 and noun - terminal <= _NEAR + 2 else "far"


def _realisation(words: list[str], before: bool) -> str | None:
    if not before:
        category = phrases.category(words)
        return None if category in ("noun", "adjective") else category
    if words[-1][0] == "'":
        return "possessive"
    if phrases.tag(words[0]) == "PRP$":
        return "pronoun" if len(words) == 1 else None
    return "modifier" if len(words) < 3 else None


def _ranked(weights: dict[str, float]) -> list[str]:
    roles = sorted(weights, key=lambda role: (-round(weights[role], 6), role))
    return [role for role in roles[:2] if weights[role] >= weights[roles[0]] / 20]


def _term(realisation: str) -> Term:
    return term(*realisation.split(":", 1)) if ":" in realisation else realisation


def _is_nominal(word: str) -> bool:
    return phrases.tag(word).startswith("NN") or _is_relational(word)


def _is_relational(word: str) -> bool:
    senses = wordnet.lemmas(word, "a")[:2]
    return phrases.is_attested(word) and any(sense.pertainyms() for sense in senses)


def _relational_adjectives() -> Iterator[Compound]:
    names = {name for synset in wordnet.all_synsets("a") for name in synset.lemma_names()}
    for word in sorted({name.lower() for name in names if name.isalpha()}):
        if _is_relational(word):
            yield term("relational_adjective", word)
