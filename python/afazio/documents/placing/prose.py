"""Read running text: a sentence may frame those after it, or take back those before."""

import re
from dataclasses import replace

from afazio.documents import english
from afazio.documents.placing import frames, marks
from afazio.documents.placing.courtesy import is_courtesy, without_preface
from afazio.documents.placing.frames import Frame
from afazio.documents.placing.sentences import sentences_of
from afazio.documents.placing.speakers import in_third_person
from afazio.documents.placing.statement import Setting, Statement
from afazio.documents.placing.topics import Topics, dated
from afazio.documents.traced import Traced

_COLON = re.compile(r"([^:\"“]{1,200}):\s+(?![\"“])")


class Prose:
    """Collects the statements of one document, in order."""

    def __init__(self, summary: bool, careful: bool) -> None:
        self._careful = careful
        self.summary = summary
        self.statements: list[Statement] = []
        self.notes: dict[str, str] = {}
        self._topics = Topics()
        self._marks: list[tuple[int, str]] = []

    def split(self, text: Traced) -> list[Traced]:
        """The sentences of a block, without citation marks."""
        bare, found = marks.without_marks(text)
        self._marks += found
        return sentences_of(bare, self._careful)

    def add(self, content: str, start: int, end: int, setting: Setting, opens: bool = True) -> None:
        """Add one sentence."""
        if setting.kind == "statement" and is_courtesy(content):
            setting = replace(setting, kind="courtesy")
        if setting.kind == "statement" and content.endswith(":") and not english.is_clause(content):
            setting = replace(setting, kind="heading")
        if setting.kind == "statement":
            if self.summary and (claim := without_preface(content)) != content:
                content = english.as_sentence(claim)
            if content.endswith("?"):
                asked = setting.within(Frame(english.wording("question"), "within"))
                setting = replace(setting, kind="courtesy") if self.summary else asked
            setting = setting.within(frames.tag_frame(content))
            if (named := in_third_person(content, setting.speaker, setting.hearer)) != content:
                content = english.as_sentence(named)
            content = dated(self._topics.named(content, setting.topics), setting.period)
        self.statements.append(Statement(content, start, end, setting, opens))

    def add_all(self, sentences: list[Traced], setting: Setting, opens: bool = True) -> None:
        """Add the sentences of one paragraph."""
        for number, sentence in enumerate(sentences):
            text, own = sentence.text, setting
            self._take_back(text, setting)
            if self._answer(sentence, setting) and len(text.split()) == 1:
                continue
            lead = _COLON.match(text)
            if lead and english.has("doubting|denying|reporting", lead[1]):
                frame = frames.lead_frame(lead[1])
                if frames.announces_doubt(f"{lead[1]}:") or english.ends("reporting", lead[1]):
                    own, setting = setting.within(Frame(lead[1], "within")), setting.within(frame)
            elif english.has("following", text) and frames.announces_doubt(text):
                setting = setting.within(Frame(text))
            self.add(text, sentence.start, sentence.end, own, opens and number == 0)

    def finish(self) -> list[Statement]:
        """The statements, each narrowed by the notes that it points to."""
        for offset, key in self._marks:
            if english.starts("qualifier", note := self.notes.get(key, "")):
                for each in self.statements:
                    if each.start <= offset <= each.end:
                        clause = english.as_phrase(note)
                        each.content = (
                            f"{each.content.rstrip('.')} {clause[0].lower()}{clause[1:]}."
                        )
        return self.statements

    def _answer(self, reply: Traced, setting: Setting) -> bool:
        """After a yes-or-no question, add what a "yes" or a "no" says."""
        asked = self.statements[-1] if self.statements else None
        word = english.pattern(r"(?P<word><assent|dissent>)\s*(?:[.!,]|$)").match(reply.text)
        if not word or not asked or not asked.content.endswith("?"):
            return False
        # "Yes" to a negative question, or "yes, if...", says something else.
        if english.has("negation|disjunction", asked.content):
            return False
        if english.has("qualifier|condition|contrast", reply.text):
            return False
        question = re.sub(r"(?:, [A-Z]\w+)?\?$", "?", asked.content)
        if not (said := english.asked_statement(question)):
            return False
        denial = None if english.is_only("assent", word["word"]) else Frame(word["word"], "denied")
        statement = Statement(english.as_sentence(said), asked.start, reply.end, setting)
        statement.setting = setting.within(denial)
        self.statements.append(statement)
        return True

    def _take_back(self, sentence: str, setting: Setting) -> None:
        earlier = self.statements
        if not earlier or earlier[-1].setting.speaker != setting.speaker:
            return
        frame = Frame(english.wording("retracted"))
        if frames.retracts(sentence):
            earlier[-1].put_in(frame)
        elif frames.retracts_all(sentence):
            several = english.has("plural_pointer", sentence)
            for each in reversed(earlier):
                if each.setting.kind != "statement" or each.setting.headings != setting.headings:
                    break
                each.put_in(frame)
                if not several:
                    break
