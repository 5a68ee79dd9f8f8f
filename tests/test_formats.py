import contextlib
import json
import subprocess
import tarfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_e2e_coref.document import Document, Phrase, Turn
from spacy_e2e_coref.evaluation.comparison import compare
from spacy_e2e_coref.formats import WRITERS, InputError, Losses, read_corpus, write_corpus
from spacy_e2e_coref.training.fetching import Upstream, fetch


def row(number, word, misc="_", head="_"):
    return f"{number}\t{word}\t_\t_\t_\t_\t{head}\t_\t_\t{misc}"


CONLLU = "\n".join(
    [
        "# newdoc id = d",
        "# global.Entity = eid-etype-head",
        "# speaker = Ana",
        row("1-2", "Al's"),
        row(1, "Al", "Entity=(e2-animal-3(e1-person-1)"),
        row(2, "'s"),
        row(3, "dog", "Entity=e2)|SpaceAfter=No"),
        row(4, "."),
        "",
        "# newpar",
        row(1, "He", "Entity=(e1-person-1)"),
        row("1.1", "it", "Entity=(e2-animal-1)"),
        row(2, "a", "Entity=(e2[1/2]-animal-1)"),
        row(3, "b"),
        row(4, "c", "Entity=(e2[2/2]-animal-1)"),
        "",
    ]
)
CONLL = """#begin document (nw/x); part 001
nw/x 1 0 Al NNP * - - - Ana * (2|(1)
nw/x 1 1 -LRB- - * - - - Ana * 2)

nw/x 1 0 He PRP * - - - - * (1)
#end document
"""
GAP = (
    "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n"
    'g\t"Al" met Bo; he ran\the\t13\tAl\t1\tTRUE\tBo\t9\tFALSE\t-\n'
)
JSONL = '{"id": "j", "text": "Al said he ran", "clusters": [[[0, 2], [8, 10]]]}\n'
TOKENS = '{"doc_key": "t", "sentences": [["Al", "ran"], ["He", "fell"]], "clusters": [[[0, 0], [2, 2]]]}\n'
SAMPLES = [("a.conllu", CONLLU), ("a.conll", CONLL), ("a.tsv", GAP), ("a.jsonl", JSONL), ("a.jsonlines", TOKENS)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("formats")


def read(folder, name, content, losses=None):
    (folder / name).write_bytes(content.encode())
    return list(read_corpus(folder / name, Losses() if losses is None else losses))


def mentions(document):
    return [[document.text[start:end] for start, end in cluster] for cluster in document.clusters]


def test_conllu(folder):
    (document,) = read(folder, "a.conllu", CONLLU, losses := Losses())
    assert document.text == "Al's dog.\n\nHe a b c"
    assert mentions(document) == [["Al", "He"], ["Al's dog", "a b c"]]
    assert Phrase(0, 8, "animal", 5) in document.phrases
    assert (document.turns, document.sentences) == ([Turn(0, 9, "Ana")], [(0, 9), (11, 19)])
    assert sorted(description.split()[0] for description in +losses) == ["discontinuous", "mentions"]


def test_conll(folder):
    (document,) = read(folder, "a.v4_gold_conll", CONLL)
    assert (document.name, document.genre, document.turns) == ("nw/x#1", "nw", [Turn(0, 4, "Ana")])
    assert mentions(document) == [["Al", "He"], ["Al ("]]


@pytest.mark.parametrize("rows", ["0\tAl\t(1)\n1\tran\t_\n", "d\t0\t0\tAl\t_\t_\t(1)\nd\t0\t1\tran\t_\t_\t\n"])
def test_conll_variants(folder, rows):
    (document,) = read(folder, "a.conll", f"# begin document \n{rows}# end document\n")
    assert (document.text, mentions(document)) == ("Al ran", [["Al"]])


def test_gap_and_token_json(folder):
    assert mentions(read(folder, "a.tsv", GAP)[0]) == [["Al", "he"], ["Bo"]]
    from_spreadsheet = GAP.replace('"Al" met Bo; he ran', '"""Al"" met Bo; he ran"')
    assert read(folder, "a.tsv", from_spreadsheet) == read(folder, "a.tsv", GAP)
    for separator in ",;":
        assert read(folder, "a.tsv", from_spreadsheet.replace("\t", separator)) == read(folder, "a.tsv", GAP)
    assert mentions(read(folder, "a.jsonlines", TOKENS)[0]) == [["Al", "He"]]


@pytest.mark.parametrize(("name", "content"), SAMPLES)
def test_files_as_windows_saves_them(folder, name, content):
    assert read(folder, name.upper(), "\ufeff" + (content + "\n\n").replace("\n", "\r\n")) == read(
        folder, name, content
    )


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conll", CONLL.replace("* 2)", "* -"), "line 2: a mention of cluster 2 opens here but is never closed"),
        ("a.conll", CONLL.replace("(2|", ""), "line 3: .* never opened"),
        ("a.conll", "Al ran off\n", "line 1: expected the columns"),
        ("a.conllu", CONLLU.replace("e2)|", "e2|"), "line 7: can't read the brackets"),
        ("a.conllu", CONLLU.replace("[2/2]", "[2/3]"), "line 13: .*never"),
        ("a.conllu", CONLLU.replace("\t", " "), "line 4: expected 10 columns"),
        ("a.jsonl", "\n" + JSONL.replace("10]", "99]"), "line 2: .*out of range"),
        ("a.jsonl", JSONL.replace("clusters", "chains"), 'line 1: the field "clusters" is missing'),
        ("a.jsonl", JSONL[:20], "line 1: this is not JSON"),
        ("a.jsonlines", TOKENS.replace("2, 2", "2, 4"), "line 1: .*out of range"),
        ("a.tsv", GAP.replace("13", "12"), "line 2: the text does not have 'he' at offset '12'"),
        ("a.spacy", "junk", "not a whole DocBin"),
        ("a.conllu", "\n", "holds no document"),
    ],
)
def test_bad_input_names_file_line_and_cause(folder, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(folder, name, content)


@given(st.sampled_from(SAMPLES), st.integers(0, 400), st.integers(0, 6), st.text('()[]{}|-\t\n",=019e#.', max_size=3))
def test_a_damaged_file_is_read_or_refused_clearly(folder, sample, position, length, junk):
    name, content = sample
    position %= len(content)
    with contextlib.suppress(InputError):
        for document in read(folder, name, content[:position] + junk + content[position + length :]):
            assert all(0 <= start < end <= len(document.text) for c in document.clusters for start, end in c)


@st.composite
def documents(draw):
    words = draw(st.lists(st.text("ab#(|é=_.", min_size=1, max_size=3), min_size=1, max_size=12))
    text, bounds = "", []
    for word in words:
        text += draw(st.sampled_from(["", " ", "\n\n", "\xa0"])) * bool(text)
        bounds.append((len(text), len(text) + len(word)))
        text += word
    positions = st.integers(0, len(words) - 1)
    spans = draw(st.sets(st.tuples(positions, positions).map(sorted).map(tuple), max_size=6))
    clusters = [[], [], []]
    for first, last in sorted(spans):
        cluster, mention = clusters[draw(st.integers(0, 2))], (bounds[first][0], bounds[last][1])
        if not any(start < mention[0] < end < mention[1] for start, end in cluster):
            cluster.append(mention)
    return Document("d", text, sorted(filter(None, clusters)), turns=[Turn(0, bounds[0][1], "Ana")])


@pytest.mark.parametrize("extension", WRITERS)
@given(document=documents())
def test_round_trip(folder, extension, document):
    write_corpus([document], path := folder / f"out{extension}", "xx", Losses())
    (copy,) = read_corpus(path, Losses())
    assert sorted(compare(document, copy).response) == document.clusters
    assert (copy.name, [turn.speaker for turn in copy.turns]) == ("d", ["Ana"])
    assert copy.text == document.text or extension in (".conll", ".jsonlines")


def test_what_a_format_cannot_hold_is_reported(folder):
    document = Document("d", "a b  c d", [[(0, 6), (2, 8)]], phrases=[Phrase(0, 1, "person")], coverage="partial")
    write_corpus([document], folder / "out.conll", "en", losses := Losses())
    assert all(any(word in loss for loss in +losses) for word in ("cross", "spacing", "types", "partly"))
    write_corpus([replace(document, genre="news")], folder / "out.jsonl", "en", losses := Losses())
    assert not +losses
    assert json.loads((folder / "out.jsonl").read_text())["phrases"] == [[0, 1, "person", None]]


def test_fetch_takes_the_pinned_commit_or_nothing(tmp_path):
    def git(*arguments):
        command = ["git", "-C", origin, "-c", "user.name=t", "-c", "user.email=t@example.org", *arguments]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()

    (origin := tmp_path / "origin").mkdir()
    git("init")
    commits = []
    for content in ("old", "new"):
        (origin / "data.txt").write_text(content)
        git("add", ".")
        git("commit", "-m", content)
        commits.append(git("rev-parse", "HEAD"))
    fetch([Upstream(origin.as_uri(), commits[0], ("data.txt",))], tmp_path / "out/good")
    assert (tmp_path / "out/good/data.txt").read_text() == "old"
    with pytest.raises(ValueError, match="Could not get"):
        fetch([Upstream(origin.as_uri(), "1" * 40, ("data.txt",))], tmp_path / "out/bad")
    with tarfile.open(tmp_path / "a.tar.xz", "w:xz") as archive:
        archive.add(origin / "data.txt", "data.txt")
    fetch(tmp_path / "a.tar.xz", tmp_path / "out/unpacked")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["good", "unpacked"]
