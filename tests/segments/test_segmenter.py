import json
import random
from collections import Counter
from itertools import combinations, pairwise
from math import log

import pytest

from afazio.cli import main
from afazio.segments import Corpus, Segmenter, cohesion, prepare, soft_score, tune

ENGLISH = [
    "The bees leave the hive at dawn to gather nectar.",
    "Each bee carries nectar and pollen back to its hive.",
    "Inside the hive, the nectar thickens into honey.",
    "The honey and pollen feed the young bees.",
    "A beekeeper opens each hive in summer and takes some honey.",
    "Bees short of honey need sugar until flowers bring new nectar and pollen.",
    "A glacier forms where snow hardens into ice.",
    "The ice of the glacier creeps down the valley.",
    "Glaciers carve valleys as their ice drags on the rock.",
    "When the ice and snow melt, bare rock lines the valley.",
    "Melting ice leaves rocks in ridges across the valley floor.",
    "Those ridges show how far a glacier once carried its snow and ice.",
]
FRENCH = [
    "Le boulanger pétrit la pâte avec la farine et le levain.",
    "Le levain fait lever la pâte du pain.",
    "Les boulangers farinent les pains avant de les mettre au four.",
    "Le four change la pâte en pain.",
    "Une pâte sans levain donne un pain plat, même dans un four chaud.",
    "Chaque boulanger nourrit donc son levain de farine fraîche.",
    "Le voilier quitte le port avec la marée et le vent.",
    "Le vent gonfle les voiles, et les marins sortent du port.",
    "Un marin réduit la voile quand les vents forcissent.",
    "À la marée suivante, les voiliers et leurs marins rentrent au port.",
    "Sans vent ni marée, un voilier reste au port, voiles pliées.",
    "Les marins guettent alors le vent depuis leur voilier.",
]


@pytest.mark.parametrize(("language", "sentences"), [("en", ENGLISH), ("fr", FRENCH)])
def test_a_change_of_topic_is_found(language, sentences):
    assert Segmenter(language).starts(sentences) == [0, 6]
    assert Segmenter(language).starts(sentences[:6]) == [0]


def test_texts_with_no_words():
    assert Segmenter().starts([]) == []
    assert Segmenter().starts(["", "..."]) == [0]


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_the_likeliest_segmentation(seed, monkeypatch):
    monkeypatch.setattr(cohesion, "_BLOCK", 3)
    draw = random.Random(seed)
    rows = [draw.choices("abcdefgh", k=draw.randrange(1, 5)) for _ in range(8)]
    words = Counter(word for row in rows for word in row)

    def likelihood(starts):
        total = -0.3 * len(starts)
        for start, end in pairwise([*starts, len(rows)]):
            seen = Counter()
            for word in (word for row in rows[start:end] for word in row):
                prior = 5 * words[word] ** 2 / (words[word] + cohesion._RARE) / words.total()
                total += log((seen[word] + prior) / (seen.total() + 5))
                seen[word] += 1
            total -= 1e9 * (end - start > 4)
        return total

    best = max(likelihood((0, *cuts)) for n in range(8) for cuts in combinations(range(1, 8), n))
    found = Segmenter(concentration=5, penalty=0.3, longest=4).starts(list(map(" ".join, rows)))
    assert likelihood(found) == pytest.approx(best)


def test_tuning_learns_the_words_that_open_segments():
    def laws(seed):
        draw = random.Random(seed)
        starts = frozenset([0, *draw.sample(range(200), 30)])
        text = {n: " ".join(map(str, draw.sample(range(60), 6))) for n in range(200)}
        return Corpus(2, text | {n: f"Article {text[n]}" for n in starts}, starts)

    test = laws(1)
    assert soft_score(test.starts, tune(laws(0)).predict(test.unmarked()).starts).f > 0.95
    assert soft_score(test.starts, Segmenter().predict(test.unmarked()).starts).f < 0.5


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.md",
            "# Titre\n\n## Un\n\nM. Roy arrive [3]. « Il lit\nhttps://example.org/a. »\n\n"
            "- Un point. Suite\n- ![vue](v.png)\n\nDeux\n----\n\nFin & *suite*.",
        ),
        (
            "a.html",
            "<title>Titre</title><nav>Menu</nav><h2>Un</h2><p>M. Roy arrive (Roy, 2001). « Il lit "
            "https://example.org/a. »<ul><li>Un point. Suite<li><img src=v.png></ul>"
            "<h2>Deux</h2><p>Fin &amp; <i>suite</i>.",
        ),
    ],
)
def test_preparing_a_document(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    prepared = prepare([tmp_path / name], language="fr")
    assert list(prepared.training.sentences.values()) == [
        "M. Roy arrive [CITATION].",
        "« Il lit [REFERENCE]. »",
        "Un point. Suite",
        "[FIGURE]",
    ]
    assert prepared.training.starts == {1}
    assert prepared.test == Corpus(1, {1: "Fin & suite."}, {1})


def test_the_whole_protocol(tmp_path, monkeypatch, capsys):
    def afazio(command):
        return main(["segments", *command.split()]), capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    topics = [ENGLISH[:6], ENGLISH[6:], FRENCH[:6], FRENCH[6:], ENGLISH[:6]]
    (tmp_path / "long.txt").write_text("\n\n".join(map(" ".join, topics)), encoding="utf-8")
    (tmp_path / "short.txt").write_text("Too short.")
    preparing = "prepare long.txt short.txt --by paragraphs --min-sentences 2 -o ."
    assert [afazio(preparing)[0], afazio(preparing)[0]] == [0, 2]
    assert len((tmp_path / "train.txt").read_bytes().splitlines()) == 18
    assert b"x>" not in (tmp_path / "test.txt").read_bytes()
    assert afazio("predict test.txt --train train.txt -o ours.txt")[0] == 0
    assert json.loads(afazio("score gold.txt ours.txt --json")[1]) == [
        {"window": window, "precision": 1, "recall": 1, "f": 1, "pk": 0, "window_diff": 0}
        for window in range(3)
    ]
    ranking = "rank --gold gold.txt --submission idle test.txt --submission us ours.txt --json"
    assert [row["team"] for row in json.loads(afazio(ranking)[1])] == ["us", "idle"]
