"""Walk the tree of blocks, and read each sentence in its place."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from afazio.documents import english
from afazio.documents.blocks import Block, Cell
from afazio.documents.placing import frames, marks, speakers, values
from afazio.documents.placing.frames import Frame
from afazio.documents.placing.lead_ins import Reading, read_lead_in
from afazio.documents.placing.lines import unbroken
from afazio.documents.placing.outline import outline
from afazio.documents.placing.prose import Prose
from afazio.documents.placing.statement import Setting, Statement
from afazio.documents.placing.tables import read_table
from afazio.documents.traced import Traced, joined

_BOX = re.compile(r"(?:(?P<done>\[[xX✓✔]\]|[☑☒✓✔✅])|\[[ ?~/-]?\]|[☐✗✘❌⬜])\ufe0f?\s*")


def read_statements(blocks: list[Block], summary: bool, careful: bool) -> list[Statement]:
    """What a document says, sentence by sentence. Of a `summary`, what it claims.

    If `careful`, a parser tells whether an abbreviation ends a sentence.
    """
    reader = _Reader(Prose(summary, careful))
    reader.sequence(outline(blocks), Setting())
    return reader.prose.finish()


class _Reader:
    def __init__(self, prose: Prose) -> None:
        self.prose = prose

    def sequence(
        self, blocks: Sequence[Block], setting: Setting, lead: Reading | None = None
    ) -> None:
        """Read blocks that stand side by side; their items with `lead`."""
        if sender := speakers.sender_of(blocks):
            setting = replace(setting, speaker=sender)
        names = {} if lead and lead.takes_items else speakers.speakers_of(blocks)
        if len(names) > 1 or (names and not any(block.kind == "item" for block in blocks)):
            self._conversation(blocks, setting, names)
            return
        owners = iter(_owners(blocks, setting.owner))
        for is_list, run in groupby(blocks, lambda block: block.kind == "item"):
            members = [(block, replace(setting, owner=next(owners))) for block in run]
            if is_list and lead and lead.link and lead.takes_items:
                self._all_at_once([block for block, _ in members], setting, lead)
                continue
            is_mail = sum(english.is_only("mail_field", b.label.text) for b, _ in members[:6]) > 1
            for block, own in members:
                if (
                    is_mail
                    and self.prose.summary
                    and english.is_only("mail_field", block.label.text)
                ):
                    own = replace(own, kind="courtesy")
                self._block(block, own, lead if is_list else None)

    def _block(self, block: Block, setting: Setting, lead: Reading | None = None) -> None:
        if block.kind == "heading":
            self._section(block, setting)
        elif block.kind == "table":
            self._table(block, setting)
        elif block.kind == "quote":
            self._quote(block, setting)
        elif block.kind == "courtesy":
            self.prose.add_all(self.prose.split(block.text), replace(setting, kind="courtesy"))
        elif block.kind in ("group", "rule"):
            self.sequence(block.children, setting)
        else:
            self._text(block, setting, lead or Reading())

    def _section(self, block: Block, setting: Setting) -> None:
        text = marks.without_marks(block.text)[0]
        title = re.sub(r"^\d+(?:\.\d+)*[.)]?\s+(?=[A-Z])", "", " ".join(text.text.split()))
        inner = replace(setting.under(title).about(title), headings=(*setting.headings, title))
        lead = read_lead_in(title, _openings(block.children), is_heading=True)
        if text:
            asks = title.endswith("?") or english.starts("what|condition", title)
            is_claim = not asks and not lead.takes_items and english.is_sentence(title)
            own = setting if is_claim else replace(setting, kind="heading")
            self.prose.add(title, text.start, text.end, own)
        if self.prose.summary and english.is_only("references", title):
            inner = replace(inner, kind="courtesy")
        self.sequence(block.children, inner, lead)

    def _quote(self, block: Block, setting: Setting) -> None:
        first = block.children[0] if block.children else block
        is_callout = frames.is_affirming(first.label.text) or first.text.text.startswith("[!")
        introduced = setting.frames and setting.frames[-1].wording == "reported"
        if not (is_callout or introduced or self.prose.summary):
            setting = setting.within(Frame(english.wording("quotation")))
        self.sequence(block.children, replace(setting, speaker="", hearer=""))

    def _text(self, block: Block, setting: Setting, lead: Reading) -> None:
        """A paragraph, an item or a field, and what it introduces."""
        text, label = block.text, block.label
        if box := _BOX.match(text.text):
            text = text[box.end() :]
            setting = setting.under(english.wording("ticked")) if box["done"] else setting
            setting = setting.within(None if box["done"] else Frame(english.wording("open_task")))
        elif note := marks.note_of(f"{label.text}: {text.text}" if label else text.text):
            self.prose.notes[note[0]] = note[1]
            text, label = text[-len(note[1]) :], Traced()
            setting = replace(setting, kind="courtesy") if self.prose.summary else setting
        sentences = self.prose.split(text)
        if lead.is_loose and (label or (sentences and english.is_sentence(sentences[0].text))):
            lead = Reading()
        if label and lead.takes_items:
            self.prose.add(
                english.as_sentence(lead.of(label.text)), label.start, label.end, setting
            )
            lead = Reading()
        if label and sentences:
            setting, sentences = self._field(label, sentences, setting, block.kind == "item")
        elif label:
            sentences = [joined([label, Traced(":", label.offsets[-1:])])] if block.children else []
        self._sentences(sentences, block.children, setting, lead)

    def _sentences(
        self, sentences: list[Traced], children: list[Block], setting: Setting, lead: Reading
    ) -> None:
        introduces = sentences and children
        if introduces and lead.takes_items and not sentences[-1].text.endswith(":"):
            introduces = children[:1] if children[0].kind == "item" else []
        last = sentences.pop() if introduces else None
        opening = lead.of(last.text) if last and not sentences else last.text if last else ""
        if sentences and lead.takes_items:
            first = sentences.pop(0)
            self.prose.add(
                english.as_sentence(lead.of(first.text)), first.start, first.end, setting
            )
            if lead.frame:
                setting = replace(setting, frames=(*setting.frames[:-1], Frame(lead.frame.words)))
        elif len(sentences) > 1 and setting.frames and setting.frames[-1].wording == "denied":
            setting = replace(
                setting, frames=(*setting.frames[:-1], Frame(setting.frames[-1].words))
            )
        self.prose.add_all(sentences, setting, opens=not lead.takes_items)
        if last is None:
            self.sequence(children, setting)
        else:
            self._lead_in(opening, last, children, setting)

    def _lead_in(self, text: str, span: Traced, children: list[Block], setting: Setting) -> None:
        if children[0].kind == "paragraph" and len(children) == 1 and not children[0].children:
            children = [replace(children[0], kind="item")]
        openings = _openings(children)
        if openings:
            reading = read_lead_in(text, openings)
        else:
            is_clause = english.is_sentence(text)
            frame = frames.lead_frame(text) if is_clause else frames.label_frame(text)
            points = not english.is_terminated(text) or frames.announces_doubt(text)
            stands = is_clause and not (points and (frame or english.has("forward_pointer", text)))
            reading = Reading(frame=frame if points else None, stands=stands)
        if reading.stands:
            self.prose.add_all(
                [Traced(text, [span.start] * (len(text) - 1) + [span.end - 1])], setting
            )
        else:
            self.prose.add(text, span.start, span.end, replace(setting, kind="heading"))
        inner = setting
        if not reading.takes_items and not reading.stands:
            inner = inner.about(text) if reading.frame else inner.under(text).about(text)
            inner = replace(inner, headings=(*inner.headings, text.rstrip(": ")))
        if self.prose.summary and english.is_only("references", text):
            inner = replace(inner, kind="courtesy")
        self.sequence(children, inner.within(reading.frame), reading)

    def _all_at_once(self, items: list[Block], setting: Setting, lead: Reading) -> None:
        """One sentence of all the items, with any lists under them."""
        texts = [_flattened(item, self.prose) for item in items]
        spans = [text for item in items for text in _all_texts(item) if text]
        if spans:
            said = english.as_sentence(lead.of(*filter(None, texts)))
            self.prose.add(said, spans[0].start, spans[-1].end, setting)

    def _field(
        self, label: Traced, sentences: list[Traced], setting: Setting, listed: bool
    ) -> tuple[Setting, list[Traced]]:
        """Read `label: value`. Gives the setting and the sentences that are still to be read."""
        name, first = marks.without_marks(label)[0].text, sentences[0]
        if self.prose.summary and english.is_only("references", name):
            return replace(setting, kind="courtesy"), sentences
        if first.text.endswith(":") or english.is_sentence(first.text) or first.text[0] in '"“':
            if english.is_only("denying", re.sub(r"[\d#]", "", name)) and len(sentences) == 1:
                return setting.within(Frame(name, "denied")), sentences
            if english.is_clause(name) or english.ends("dangling", name):
                whole = joined([label, first], ": ")
                return setting, [whole, *sentences[1:]]
            inner = setting.under(name)
            return (inner.about(name) if listed else inner), sentences
        reading = read_lead_in(f"{name}:", [first.text]) if " " in name else Reading()
        if reading.before == name or (reading.predicate and not values.is_answer(first.text)):
            said: str | None = reading.of(first.text)
        elif (
            english.is_clause(name)
            or english.is_only("section_title|preposition", name)
            or (english.is_name(name) and "noun" not in english.classes(name))
        ):
            said = f"{name}: {first.text}"
        else:
            said = values.statement(name, first.text, setting.owner, setting.period)
        if said:
            doubted = setting.under(name) if english.has("doubting", name) else setting
            self.prose.add(english.as_sentence(said), label.start, first.end, doubted)
        return setting.under(name), sentences[1:]

    def _table(self, block: Block, setting: Setting) -> None:
        caption = marks.without_marks(block.text)[0]
        if caption:
            self._section(Block("heading", caption), setting)
            setting = setting.under(caption.text)
        rows = [
            [Cell(marks.without_marks(unbroken(cell.text))[0], cell.header) for cell in row]
            for row in block.rows
        ]
        for entry in read_table(rows, caption.text or "".join(setting.headings[-1:])):
            own = setting
            for label in entry.labels:
                own = own.under(label)
            if entry.statement:
                self.prose.add(
                    english.as_sentence(entry.statement), entry.start, entry.cell.end, own
                )
            else:
                self.prose.add_all(self.prose.split(entry.cell), own.about(entry.owner))

    def _conversation(
        self, blocks: Sequence[Block], setting: Setting, names: dict[str, str]
    ) -> None:
        people = {name for name in names.values() if name}
        last_turn = max(n for n, block in enumerate(blocks) if block.label.text in names)
        turns: list[tuple[str, str, list[Statement]]] = []
        own = setting
        for number, block in enumerate(blocks):
            opens, first = block.label.text in names, len(self.prose.statements)
            if opens:
                speaker = names[block.label.text]
                hearer = "".join(people - {speaker}) if len(people) == 2 and speaker else ""
                own = replace(setting, speaker=speaker, hearer=hearer)
                turns.append((block.label.text, block.text.text, []))
            continues = opens or (turns and number < last_turn and block.kind == "paragraph")
            self._block(
                replace(block, label=Traced()) if opens else block, own if continues else setting
            )
            if continues:
                turns[-1][2].extend(self.prose.statements[first:])
        for number, (turn, reply) in enumerate(pairwise(turns)):
            if turn[0] != reply[0] and speakers.disputes(reply[1], turn[1]):
                settled = any(speakers.concedes(each[1]) for each in turns[number + 2 : number + 3])
                for statement in turn[2] if settled else (*turn[2], *reply[2]):
                    who = statement.setting.speaker or english.wording("somebody")
                    if not any(frame.wording == "said" for frame in statement.setting.frames):
                        statement.put_in(Frame(who[0].upper() + who[1:], "said"))


def _openings(blocks: Sequence[Block]) -> list[str]:
    """How each item starts, if the blocks open with a list."""
    if not blocks or blocks[0].kind != "item":
        return []
    texts = (block.label or block.text for block in blocks if block.kind == "item")
    bare = (marks.without_marks(text)[0].text for text in texts if text)
    return [re.split(r"(?<=[a-z]{2}[.!?])\s", _BOX.sub("", text, 1))[0] for text in bare if text]


def _all_texts(block: Block) -> list[Traced]:
    return [
        block.label,
        block.text,
        *(text for each in block.children for text in _all_texts(each)),
    ]


def _flattened(item: Block, prose: Prose) -> str:
    own = " ".join(each.text for each in prose.split(joined([item.label, item.text], ": ")))
    inner = [_flattened(each, prose) for each in item.children]
    if not inner:
        return own
    reading = read_lead_in(own, inner)
    together = replace(reading, link=reading.link or english.wording("and"))
    return together.of(*inner) if reading.takes_items else " ".join([own, *inner])


def _owners(blocks: Sequence[Block], outer: str) -> list[str]:
    """What each block's field describes: a record is named by its first field, if it repeats."""
    labels = [block.label.text.lower() for block in blocks]
    counts = Counter(each for each in labels if each and not english.is_only("mail_field", each))
    first = next(iter(counts), "")
    repeats = counts[first] > 1 and len(counts) > 1
    naming = [
        bool(label and block.text)
        and len(block.text.text.split()) <= 6
        and (label == first if repeats else english.is_only("naming_label", label))
        for label, block in zip(labels, blocks, strict=True)
    ]
    names = [
        values.as_owner(block.text.text, block.label.text) if names else ""
        for block, names in zip(blocks, naming, strict=True)
    ]
    if not repeats and sum(naming) > 1:
        return [outer] * len(blocks)
    owners, owner = [], outer if repeats else next(filter(None, names), outer)
    for name in names:
        owner = name or owner
        owners.append("" if name else owner)
    return owners
