"""The default parser, with the real models."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from afazio.errors import InputError, MissingComponentError
from afazio.parsing import load_parser, rewards_thoroughness
from afazio.parsing.spacy import models as spacy_models
from afazio.parsing.spacy.word_vectors import WordVectors
from afazio.parsing.store import ParseFile, Remembered
from afazio.support.paths import cache_directory

GROUPS = [
    ("Every man who sings dances.", "Every tall man who sings dances."),
    ("A nurse wrapped the parcel on the bench.", "A nurse wrapped the box on the bench."),
    ("A nurse wrapped the parcel on the bench.", "A nurse wrapped a parcel."),
    ("the pilot who thanked helen slept", "Helen slept. The pilot snored."),
]


def test_the_term_for_prolog(parser):
    [[[sentence]]] = parser.parse([["Helen slept."]])
    scheme, tokens = sentence.analyses[0].to_term()
    assert scheme == "spacy"
    assert tokens[0] == [1, "Helen", "Helen", "PROPN", "NNP", ["Number=Sing"], 2, "nsubj", "PERSON"]
    assert tokens[1][6:] == [0, "root", ""]


def test_only_hard_sentences_reach_the_transformer_and_each_only_once():
    cascade = load_parser()
    cascade.parse([["The nurse opened the door.", "A nurse opened a door."]] * 2)
    assert [model.parsed for model in (*cascade.cheap, cascade.strong)] == [2, 0, 0]
    cascade.parse([["The nurse opened the door.", "The door was opened."]])
    assert [model.parsed for model in (*cascade.cheap, cascade.strong)] == [3, 2, 0]
    for _ in range(2):
        [[[sentence]]] = cascade.parse([["Every man who sings dances."]])
    assert cascade.strong.parsed == 1
    assert [t.form for t in sentence.analyses[0].tokens if not t.head] == ["dances"]


def test_unrelated_sentences_get_one_model_unless_thoroughness_is_asked_for():
    cascade = load_parser()
    group = ["The nurse said the door was open.", "A young pilot bought a kettle."]
    cascade.parse([group])
    assert [model.parsed for model in (*cascade.cheap, cascade.strong)] == [2, 0, 0]
    cascade.parse([group], thorough=True)
    assert [model.parsed for model in (*cascade.cheap, cascade.strong)] == [2, 2, 2]


def sources(parser, *texts):
    return {s.analyses[0].source.split("+")[0] for text in parser.parse([texts])[0] for s in text}


def test_a_faulty_tree_is_replaced_unless_the_hypothesis_is_remote(parser):
    misread = "Every man who sings dances."
    assert "trf" in sources(parser, misread, "Every tenor who sings moves.")
    assert sources(parser, misread, "A young pilot bought a kettle.") == {"md"}


def test_a_long_sentence_is_reparsed_only_if_it_has_the_hypothesis_s_words():
    long = "The pilot, a shy man, told us that the old mill by the river had burnt down in a storm."
    for hypothesis, reparsed in ("Ann sang.", 0), ("The mill burnt down.", 1):
        cascade = load_parser()
        cascade.parse([[f"{long} Ann sang.", hypothesis]])
        assert cascade.strong.parsed == reparsed


def test_a_name_that_opens_a_sentence_is_known_from_another_premise(best):
    _, second, _ = best("Ann runs faster than Taro.", "Taro runs 9 MPH fast.", "Ann runs fast.")
    assert second[0].upos == "PROPN"


@pytest.mark.parametrize(
    ("premise", "hypothesis", "expected"),
    [
        ("Ann fed a hen.", "Ann nourished a bird.", True),
        ("Ann fed a hen.", "A pilot bought a kettle.", False),
        ("No hen slept.", "No old brown hen slept in a barn.", True),
        ("Ann " + "fed the old hen, " * 6 + "and slept.", "Ann slept.", False),
    ],
)
def test_thoroughness_is_kept_for_short_and_close_texts(parser, premise, hypothesis, expected):
    assert rewards_thoroughness(parser.parse([[premise, hypothesis]])[0]) == expected


def test_a_replaced_noun_leaves_the_rest_of_the_tree_alone(best):
    nouns = ["parcel", "box", "present", "salmon", "painting", "toy"]
    frame = "A nurse did not wrap the {} on the bench in the hall."
    for noun in nouns[1:]:
        premise, hypothesis = best(frame.format(nouns[0]), frame.format(noun))
        assert [t[6:8] for t in premise] == [t[6:8] for t in hypothesis]


def test_a_hypothesis_does_not_lead_the_premise_down_a_garden_path(best):
    premise, _ = best("The pilot who thanked the nurse slept.", "The nurse slept.")
    assert [t.form for t in premise if t.relation == "nsubj"] == ["pilot", "who"]


def test_a_result_depends_on_its_group_alone(parser):
    parser.parse(GROUPS, thorough=True)
    alone = [load_parser().parse([group])[0] for group in GROUPS]
    assert parser.parse(GROUPS) == alone
    with ThreadPoolExecutor(3) as pool:
        shared = load_parser()
        assert list(pool.map(lambda group: shared.parse([group])[0], GROUPS)) == alone


@pytest.mark.parametrize("model", ["md", "trf"])
def test_vectors_do_not_depend_on_the_batch(model):
    pipeline = spacy_models._pipeline(model)
    docs = [pipeline._shared.tokenise(text) for group in GROUPS[:3] for text in group]
    for doc, vectors in zip(docs, pipeline._encoder.predict(docs), strict=True):
        assert np.array_equal(vectors, pipeline._encoder.predict([doc])[0])


@pytest.mark.parametrize("model", ["sm", "md"])
def test_the_assembled_model_is_spacy_s_own(model):
    own = pytest.importorskip("spacy").load(f"en_core_web_{model}")
    texts = [
        "Helen didn't give the children's toys to Oxfam.",
        "There is a zorblick that ain't gonna swim.",
        "It is there, so let's fetch it.",
    ]
    for text, tree in zip(texts, spacy_models.parse(model, texts), strict=True):
        assert [(*t[2:6], t.entity, t.head or t.number) for t in tree] == [
            (t.lemma_, t.pos_, t.tag_, tuple(t.morph), t.ent_type_, t.head.i + 1) for t in own(text)
        ]


def test_word_vectors_need_no_writable_cache(tmp_path, monkeypatch):
    folder, words = spacy_models.model_folder("md"), ["hen", "zorblick", "hen-hen", "-"]
    vectors = WordVectors(folder)(words)
    assert vectors[0].any()
    assert not vectors[1].any()
    assert np.allclose(vectors[2], (2 * vectors[0] + vectors[3]) / 3, atol=1e-6)
    (tmp_path / "file").touch()
    monkeypatch.setenv("AFAZIO_CACHE", str(tmp_path / "file" / "cache"))
    assert np.array_equal(WordVectors(folder)(words), vectors)


def test_a_sentence_longer_than_the_transformer_s_window():
    (tree,) = spacy_models.parse("trf", ["Helen " + "fed the old hen, " * 32 + "and slept."])
    assert {t.xpos for t in tree if t.form in ("fed", "slept")} == {"VBD"}
    assert {t.relation for t in tree if t.form == "hen"} == {"dobj"}


def test_stored_parses_spare_the_models(tmp_path, monkeypatch):
    monkeypatch.setenv("AFAZIO_PARSE_CACHE", str(tmp_path / "parses"))
    expected = load_parser().parse(GROUPS)
    program = f"""
import sys
from afazio.parsing import load_parser
print(load_parser().parse({GROUPS}), 'spacy' in sys.modules)
"""
    monkeypatch.setenv("PYTHONPATH", ":".join(sys.path))
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed == f"{expected} False\n"


def test_a_claimed_process_parses_without_pytorch_or_telemetry(parser, monkeypatch, tmp_path):
    parser.parse([["It rained."]], thorough=True)
    program = """
import sys
from afazio.parsing import claim_process, load_parser
claim_process()
[[[sentence]]] = load_parser('trf').parse([['It rained.']])
print(sentence.analyses[0].source, 'torch' in sys.modules)
"""
    monkeypatch.setenv("PYTHONPATH", ":".join(sys.path))
    monkeypatch.setenv("AFAZIO_CACHE", str(cache_directory()))
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    for variable in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "trf False\n"
    assert not list(tmp_path.rglob("*onnxruntime*"))


def test_memory_is_bounded():
    model = Remembered("sm", lambda texts: spacy_models.parse("sm", texts), capacity=7)
    for text in ["It rained.", "It snowed.", "It rained.", "It froze.", "It rained."]:
        model([text])
    assert model.parsed == 3
    model(["It snowed."])
    assert model.parsed == 4


def test_models_are_reloaded_when_their_vocabulary_is_full(monkeypatch):
    before = spacy_models.parse("sm", ["Helen slept."])
    vocabulary = spacy_models._vocabulary
    monkeypatch.setattr(spacy_models, "_MOST_WORDS", 0)
    assert spacy_models.parse("sm", ["Helen slept."]) == before
    assert spacy_models._vocabulary is not vocabulary


def test_mistakes_are_explained(tmp_path):
    with pytest.raises(InputError, match="unknown parser 'spicy'; choose spacy"):
        load_parser("spicy")
    with pytest.raises(MissingComponentError, match="python -m spacy download en_core_web_xl"):
        spacy_models.parse("xl", ["It rained."])
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database, and not to be overwritten.")
    with pytest.raises(InputError, match=r"notes\.txt: cannot be used as a parse cache"):
        ParseFile(notes)
    assert notes.read_text().startswith("Not a database")
