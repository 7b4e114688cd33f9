"""The real Stanza pipeline, on models too small to know more than their training sentences."""

import contextlib
import itertools
import json
from functools import partial

import pytest

from afazio.errors import MissingComponentError
from afazio.parsing import load_parser

stanza = pytest.importorskip("stanza")

NOUNS = ["owl", "hen", "fox"]
VERBS = {"slept": "sleep", "ran": "run"}
SENTENCES = [(noun, verb) for noun in NOUNS for verb in VERBS]


def conllu(noun, verb):
    return (
        f"# text = The {noun} {verb}.\n"
        "1\tThe\tthe\tDET\tDT\tDefinite=Def\t2\tdet\t_\t_\n"
        f"2\t{noun}\t{noun}\tNOUN\tNN\tNumber=Sing\t3\tnsubj\t_\t_\n"
        f"3\t{verb}\t{VERBS[verb]}\tVERB\tVBD\tTense=Past\t0\troot\t_\tSpaceAfter=No\n"
        "4\t.\t.\tPUNCT\t.\t_\t3\tpunct\t_\t_\n\n"
    )


def train(folder):
    import torch
    from stanza.models import constituency_parser, lemmatizer, parser, tagger, tokenizer
    from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

    def write(name, text):
        (folder / name).write_text(text)
        return folder / name

    def run(module, processor, options):
        saved = folder / "en" / processor
        saved.mkdir(parents=True)
        common = f"--shorthand en_tiny --save_dir {saved} --save_name tiny.pt --seed 1 --cpu"
        module.main(f"{common} {options}".split())

    trees = write("train.conllu", "".join(conllu(*s) for s in SENTENCES))
    text = write("train.txt", " ".join(f"The {n} {v}." for n, v in SENTENCES))
    ends = "0".join(f"00100010{'0' * (len(v) - 1)}12" for _, v in SENTENCES)
    brackets = "(ROOT (S (NP (DT The) (NN {})) (VP (VBD {})) (. .)))\n"
    phrases = write("train.mrg", "".join(brackets.format(*s) for s in SENTENCES))
    vectors = folder / "en" / "pretrain" / "tiny.pt"
    words = PretrainedWordVocab(NOUNS, lower=True)
    Pretrain(vocab=words, emb=torch.eye(len(words))).save(str(vectors))

    labels = write("train.toklabels", ends)
    run(
        tokenizer,
        "tokenize",
        f"--txt_file {text} --label_file {labels} --dev_txt_file {text} --dev_label_file {labels}"
        f" --dev_conll_gold {trees} --conll_file {folder}/out --mwt_json_file {write('m', '[]')}"
        " --lang en --steps 60 --eval_steps 60 --lr0 0.03 --hidden_dim 16 --emb_dim 8"
        " --batch_size 4 --max_seqlen 50 --no_use_mwt",
    )
    files = f"--train_file {trees} --eval_file {trees} --output_file {folder}/out"
    run(lemmatizer, "lemma", f"{files} --dict_only")
    small = (
        f"{files} --lang en --wordvec_pretrain_file {vectors} --no_char --hidden_dim 16"
        " --deep_biaff_hidden_dim 16 --num_layers 1 --word_emb_dim 16 --transformed_dim 4"
        " --word_cutoff 1 --dropout 0 --word_dropout 0 --lr 0.03 --max_steps 40"
        " --eval_interval 40 --no_second_optim --augment_nopunct 0"
    )
    run(tagger, "pos", f"{small} --composite_deep_biaff_hidden_dim 8")
    run(parser, "depparse", f"{small} --deep_biaff_output_dim 16 --no_checkpoint")
    run(
        constituency_parser,
        "constituency",
        f"--train_file {phrases} --eval_file {phrases} --wordvec_pretrain_file {vectors}"
        " --lang en --no_retag --no_multistage --no_checkpoint --epochs 2 --epoch_size 60"
        " --train_batch_size 4 --hidden_size 16 --num_lstm_layers 1 --pattn_num_layers 0"
        " --delta_embedding_dim 8 --optim adamw --learning_rate 0.02 --num_output_layers 1",
    )
    processors = ["tokenize", "pos", "lemma", "depparse", "constituency"]
    needs = {"dependencies": [{"model": "pretrain", "package": "tiny"}]}
    english = {
        name: {"tiny": {} if name in ("tokenize", "lemma") else needs} for name in processors
    }
    english["packages"] = {"default": dict.fromkeys(processors, "tiny")}
    write("resources.json", json.dumps({"en": english}))


def models_in(folder, monkeypatch, download):
    monkeypatch.setattr(stanza, "Pipeline", partial(stanza.Pipeline, dir=str(folder)))
    monkeypatch.setattr(stanza, "download", download)


def test_models_are_fetched_once_and_give_dependencies_and_constituents(tmp_path, monkeypatch):
    # Stanza scores constituency models with a Java program; the test needs the model, not a score.
    trainer = "stanza.models.constituency.parser_training"
    scores = itertools.count(1)
    monkeypatch.setattr(f"{trainer}.EvaluateParser", lambda **_: contextlib.nullcontext())
    monkeypatch.setattr(f"{trainer}.run_dev_set", lambda *_, **__: (next(scores), None, None))
    requests = []

    def download(language, processors):
        requests.append(language)
        train(tmp_path)

    models_in(tmp_path, monkeypatch, download)
    text = "the  owl slept . The fox ran"
    [[[first, second]]] = load_parser("stanza").parse([[text]])
    (analysis,) = second.analyses
    assert first.text == "the  owl slept ."
    assert analysis.scheme == "ud"
    assert [text[t.start : t.end] for t in analysis.tokens] == ["The", "fox", "ran", ""]
    assert [t.lemma for t in analysis.tokens] == ["the", "fox", "run", "."]
    (direct,) = stanza.Pipeline("en", download_method=None)("The fox ran.").sentences
    assert [(t.xpos, t.head, t.relation) for t in analysis.tokens] == [
        (word.xpos, word.head, word.deprel) for word in direct.words
    ]
    assert analysis.constituents == str(direct.constituency)
    assert " fox)" in analysis.constituents

    [[sentences]] = load_parser("stanza").parse([["The hen saw X. The owl ran."]])
    assert sentences[-1].text == "The owl ran."
    assert requests == ["en"]


def test_a_failed_download_says_what_to_run(tmp_path, monkeypatch):
    def download(language, processors):
        raise ConnectionError("no network")

    models_in(tmp_path, monkeypatch, download)
    with pytest.raises(MissingComponentError, match=r"no network.*stanza\.download"):
        load_parser("stanza").parse([["The owl slept."]])
