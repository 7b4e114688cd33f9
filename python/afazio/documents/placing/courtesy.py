"""Words that are spent on the reader: greetings, offers and announcements."""

from afazio.documents import english

_ADDRESSEE = r"(?:\s+[\w.'’-]+){0,4}"
_SOURCE = r"(?:<source_modifier>\s+)+<source_word>(?:\s+<source_modifier>)?"
_PREFACE = (
    rf"(?:<preface|pleasantry>\s*[,:!]|<greeting>{_ADDRESSEE}\s*[,–—]"
    rf"|<source_preface>\s+{_SOURCE},|{_SOURCE}\s+(?:\w+\s+)??<source_verb>"
    r"|<announcement>[^:.]{0,40}<summary_word>[^:.]{0,60}:)\s+(?=\S)"
)


def is_closing(line: str) -> bool:
    return english.is_only("closing", line)


def is_salutation(line: str) -> bool:
    """Whether a line greets the reader or takes leave."""
    if len(line) > 60:
        return False
    greeting = english.pattern(rf"<greeting>(?P<whom>{_ADDRESSEE})\s*(?P<mark>[,!:.]?)")
    if match := greeting.fullmatch(line):
        whom = match["whom"].split()
        return len(whom) < 2 or match["mark"] == "," or all(word[0].isupper() for word in whom)
    return is_closing(line)


def is_courtesy(sentence: str) -> bool:
    """Whether a sentence says nothing of the matter."""
    if english.pattern(r"(?:\W*<pleasantry>)+\W*").fullmatch(sentence) or is_salutation(sentence):
        return True
    if english.pattern(r"<closing>,(?:\s+[A-Z][\w.]*){1,3}").fullmatch(sentence):
        return True
    rest = without_preface(sentence)
    # An offer may bring a claim with it: "Let me know if you can come, as the hall has closed."
    if english.starts("offer", rest):
        return not english.pattern(r"[;:]\s|,\s+<dangling>\s.*\s.*\s").search(rest)
    announces = english.starts("announcement", rest) and not english.has("doubting|negation", rest)
    return announces and english.has("summary_word", rest) and len(rest.split()) <= 25


def without_preface(sentence: str) -> str:
    """The claim of a sentence that opens with a greeting, or by naming its source."""
    while match := english.pattern(_PREFACE).match(sentence):
        sentence = sentence[match.end() :]
    return sentence
