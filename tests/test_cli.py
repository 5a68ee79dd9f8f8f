import json
import shutil

import pytest
from conftest import ROOT, TEXT
from test_formats import CONLLU, GAP, JSONL

from spacy_e2e_coref import records
from spacy_e2e_coref.formats import Losses, read_corpus

CLUSTERS = [[[0, 11], [27, 30]], [[17, 25], [38, 40]]]
TIRED, RESOLVED = "John said he was tired.", "John said John was tired."


def lines(output):
    return [json.loads(line) for line in output.split("\n") if line]


def test_predict_reads_files_folders_and_standard_input(cli, tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep/a.TXT").write_bytes(b"\xef\xbb\xbf" + TEXT.encode())
    (tmp_path / "picture.png").write_bytes(b"\x89")
    code, out, err = cli("predict", tmp_path, "-", stdin=TEXT.encode())
    assert [(record["text"], record["clusters"]) for record in lines(out)] == [(TEXT, CLUSTERS)] * 2
    assert (code, "left out 1 files ending in '.png'" in err) == (0, True)


def test_records_keep_their_fields_and_bad_ones_lose_no_other(cli, tmp_path):
    good = json.dumps({"body": TEXT, "meta": {"n": 10**30, "odd": "\ud800"}, "entities": ["mine"]}).encode()
    (path := tmp_path / "in.jsonl").write_bytes(b"\r\n".join([good, b"{", b"", b'{"body": 3}', b"\xff", b"[]", good]))
    code, out, err = cli("predict", path, "--field", "body")
    assert code == 1
    assert [message.split(": ")[1] for message in err.splitlines()] == [f"{path}, line {n}" for n in (2, 4, 5, 6)]
    assert len(lines(out)) == 2
    assert lines(out)[1].items() >= (json.loads(good) | {"clusters": CLUSTERS}).items()


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "No such file"), (b"caf\xe9", "not UTF-8"), ("Al".encode("utf-16-le"), "NUL")]
)
def test_unreadable_file_leaves_an_earlier_result_alone(cli, tmp_path, content, cause):
    if content:
        (tmp_path / "in.txt").write_bytes(content)
    (output := tmp_path / "out").write_text("earlier")
    code, _, err = cli("resolve", tmp_path / "in.txt", "--output", output)
    assert (code, output.read_text()) == (1, "earlier")
    assert "in.txt" in err
    assert cause in err


@pytest.mark.parametrize("command", ["predict", "resolve", "visualize"])
def test_an_input_is_never_overwritten(cli, tmp_path, command):
    (path := tmp_path / "in.txt").write_text(TEXT)
    (tmp_path / "link").symlink_to(path)
    code, _, err = cli(command, path, "--output", tmp_path / "link")
    assert (code, path.read_text(), "also an input" in err) == (1, TEXT, True)


def test_overlong_text_is_refused(cli):
    code, _, err = cli("predict", stdin=b"a" * (records.MAX_CHARACTERS + 1))
    assert (code, "at most 10,000,000 characters" in err) == (1, True)


def test_resolve_keeps_line_ends_and_mirrors_folders(cli, tmp_path):
    assert cli("resolve", stdin=f"{TIRED}\r\n".encode()) == (0, f"{RESOLVED}\r\n", "")
    (tmp_path / "in/sub").mkdir(parents=True)
    (tmp_path / "in/sub/a.txt").write_text(TIRED)
    (tmp_path / "in/b.jsonl").write_text(json.dumps({"text": TIRED}))
    assert cli("resolve", tmp_path / "in", "--output", tmp_path / "out")[0] == 0
    assert (tmp_path / "out/sub/a.txt").read_text() == RESOLVED
    assert lines((tmp_path / "out/b.jsonl").read_text()) == [{"text": TIRED, "resolved": RESOLVED}]
    assert cli("resolve", tmp_path / "in", "--output", tmp_path / "in")[0] == 1
    (edit,) = lines(cli("resolve", "--edits", stdin=TIRED.encode())[1])[0]["edits"]
    assert (edit["start"], edit["original"], edit["text"]) == (10, "he", "John")


def test_convert_then_evaluate_across_formats(cli, tmp_path):
    key = ROOT / "assets/train.jsonl"
    code, _, err = cli("convert", key, tmp_path / "out.conll")
    assert (code, "spacing" in err) == (0, True)
    scores = json.loads(cli("evaluate", "--key", key, "--response", tmp_path / "out.conll", "--json", "--bootstrap")[1])
    assert scores["conll"] == {"p": 1, "r": 1, "f": 1, "interval": [1, 1]}
    assert scores["kinds"]["pronoun"]["f"] == 1
    code, _, err = cli("evaluate", "--key", key, "--response", ROOT / "assets/dev.jsonl")
    assert (code, "10 documents, but the response has 4" in err) == (1, True)


def test_failed_conversion_writes_nothing(cli, tmp_path):
    (source := tmp_path / "in.jsonl").write_text(JSONL + JSONL.replace("10]", "99]"))
    code, _, err = cli("convert", source, tmp_path / "out.conllu")
    assert (code, "line 2" in err, list(tmp_path.iterdir())) == (1, True, [source])


def test_evaluate_by_head_and_without_singletons(cli, tmp_path):
    def conll(*options):
        return json.loads(cli("evaluate", "--key", key, "--response", response, "--json", *options)[1])["conll"]["f"]

    key, response, text = tmp_path / "key.jsonl", tmp_path / "response.jsonl", "the dog said it ran home"
    for path, start, extra in ((key, 0, [[[20, 24]]]), (response, 4, [])):
        phrases = [[start, 7, "", 4], [13, 15, "", 13]]
        path.write_text(json.dumps({"text": text, "clusters": [[[start, 7], [13, 15]], *extra], "phrases": phrases}))
    assert conll() < conll("--no-singletons") < conll("--no-singletons", "--by-head") == 1


def test_evaluate_a_model_and_gap(cli, tmp_path):
    code, out, _ = cli(
        "evaluate", "--key", ROOT / "assets/dev.jsonl", "--model", "fast", "--errors", tmp_path / "e.html"
    )
    assert (code, float(out.splitlines()[1].split()[-1]) > 50) == (0, True)
    assert "struck out" in (tmp_path / "e.html").read_text()
    (key := tmp_path / "gap.tsv").write_text(GAP)
    (response := tmp_path / "r.jsonl").write_text(
        json.dumps({"text": '"Al" met Bo; he ran', "clusters": [[[0, 4], [9, 11], [13, 15]]]})
    )
    scores = json.loads(cli("evaluate", "--key", key, "--response", response, "--json")[1])["gap"]
    assert scores["overall"] == scores["masculine"] == {"p": 0.5, "r": 1, "f": pytest.approx(2 / 3)}


def test_check_finds_what_training_cannot_use(cli, tmp_path):
    record = {"text": "Al said he ran far", "clusters": [[[0, 2], [8, 9]], [[0, 2], [3, 18]]]}
    (path := tmp_path / "a.jsonl").write_text(json.dumps(record))
    code, out, _ = cli("check", path, path, "--max-width", 3)
    assert code == 1
    assert all(words in out for words in ("token boundaries", "wider than 3", "two clusters", "in both corpora"))


def test_tune_calibrates_a_model_in_place(cli, tmp_path):
    model = shutil.copytree(ROOT / "spacy_e2e_coref/weights/fast", tmp_path / "model")
    before = json.loads((model / "settings.json").read_text())["calibration"]
    assert cli("tune", model, ROOT / "assets/dev.jsonl", "--window", 160)[0] == 0
    after = json.loads((model / "settings.json").read_text())
    assert (after["calibration"]["noun"] != before["noun"], after["encoder"]["window"]) == (True, 160)
    code, _, err = cli("tune", model, ROOT / "assets/dev.jsonl", "--bundle", tmp_path / "copy", "--state", "any")
    assert (code, "no adapters" in err) == (2, True)


def test_evaluate_reports_what_it_could_not_read_whole(cli, tmp_path, caplog):
    (tmp_path / "a.conllu").write_text(CONLLU)
    (tmp_path / "b.ann").touch()
    code, _, err = cli("evaluate", "--key", tmp_path, "--response", tmp_path / "a.conllu")
    assert (code, "2 × discontinuous mentions" in err) == (0, True)
    assert "left out 1 files ending in '.ann'" in caplog.text


def test_labelling_keeps_only_matching_passages(cli, tmp_path):
    (source := tmp_path / "in.jsonl").write_text("".join(f"{json.dumps({'text': t})}\n" for t in (TEXT, "It rains.")))
    command = ("label", source, "--output", tmp_path / "labelled", "--model", "fast", "--matching")
    assert "no passage matches snow" in cli(*command, "snow")[2]
    assert cli(*command, "(")[0] == 2
    assert cli(*command, r"rains?\b")[0] == 0
    assert [document.text for document in read_corpus(tmp_path / "labelled", Losses())] == ["It rains."]


def test_labelling_resumes_and_yields_a_corpus(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("spacy_e2e_coref.cli.label.PASSAGES_PER_FILE", 2)
    (source := tmp_path / "in.jsonl").write_text(f"{json.dumps({'text': TEXT})}\n" * 5)
    output = tmp_path / "labelled"
    assert cli("label", source, "--output", output, "--model", "fast", "--words", 30)[0] == 0
    first_written = (output / "000000.jsonl").stat().st_mtime_ns
    assert cli("label", source, "--output", output, "--model", "fast")[0] == 0
    assert (output / "000000.jsonl").stat().st_mtime_ns == first_written
    documents = list(read_corpus(output, Losses()))
    assert [json.loads(json.dumps(document.clusters)) for document in documents] == [CLUSTERS] * 5
    assert (documents[0].phrases[0].type, documents[0].tokens[0].pos) == ("person", "PROPN")
    code, _, err = cli("label", "--output", output, "--model", "fast", stdin=TIRED.encode())
    assert (code, "other text" in err) == (1, True)
