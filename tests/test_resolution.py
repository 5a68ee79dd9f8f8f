import re

import pytest
import spacy
from conftest import read_cases

from spacy_e2e_coref import resolve
from spacy_e2e_coref.annotations import StoredMention, write_clusters


def assigned(nlp, marked):
    """A Doc from text like "[1 Al] hid [2 it]", with those clusters in place of the model's."""
    text, starts, clusters = "", [], {}
    for match in re.finditer(r"\[(\d) |\]|[^\[\]]+", marked):
        if match[1]:
            starts.append((match[1], len(text)))
        elif match[0] == "]":
            cluster, start = starts.pop()
            clusters.setdefault(cluster, []).append((start, len(text)))
        else:
            text += match[0]
    doc = nlp(text)
    doc._.coref_clusters = clusters.values()
    return doc


@pytest.mark.parametrize("case", read_cases("rewrites.jsonl"), ids=lambda case: f"{case['id']}-{case['kind']}")
def test_conventions(nlp, case):
    doc = nlp(case["text"])
    doc._.coref_clusters = case["clusters"]
    assert doc._.coref_resolved in (case["expected"] if isinstance(case["expected"], list) else [case["expected"]])


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[1 Ada] sighed. We let [1 her] pack.", "Ada sighed. We let Ada pack."),
        ("[1 Ada] sighed and lost [1 her] pack.", "Ada sighed and lost Ada's pack."),
        ("[1 Ada] is away. We met [1 her] last week.", "Ada is away. We met Ada last week."),
        ('[1 Ada] met [1 her] "friend".', 'Ada met Ada\'s "friend".'),
        ("[1 Sam] says [1 they] usually walk and carry a map.", "Sam says Sam usually walks and carries a map."),
        ("[1 Sam] rang. Do [1 they] want tea? [1 They] don't.", "Sam rang. Does Sam want tea? Sam doesn't."),
        ("[1 Sam] says [1 they]'re late and [1 they]'ve eaten.", "Sam says Sam is late and Sam has eaten."),
        ("[1 Sam] says [1 they] went home.", "Sam says Sam went home."),
        ("[1 Ravi] rang. [1 He]'s lost the key.", "Ravi rang. Ravi has lost the key."),
        ("[1 Ravi] rang. [1 He]'s gone.", "Ravi rang. Ravi's gone."),
        ("[1 The soup] is hot, isn't [1 it]?", "The soup is hot, isn't it?"),
        ("[1 Everyone] took [1 their] seat.", "Everyone took their seat."),
        ("[1 A pupil] may bring [1 his] or [1 her] lunch.", "A pupil may bring his or her lunch."),
        (
            "[1 The man who sold us the van] rang, and [1 he] swore.",
            "The man who sold us the van rang, and the man swore.",
        ),
        ("[1 The mayor, Ana Ruiz,] said [1 she] would run.", "The mayor, Ana Ruiz, said Ana Ruiz would run."),
        ("[1 Ana Ruiz of Acme] said [1 she] knew.", "Ana Ruiz of Acme said Ana Ruiz knew."),
        ("[1 Joan of Arc] said [1 she] knew.", "Joan of Arc said Joan of Arc knew."),
        ("I drove [1 Ada] out, then I drove [1 her] home.", "I drove Ada out, then I drove Ada home."),
        ("[1 Ada] came. I helped [1 her] unpack the van.", "Ada came. I helped Ada unpack the van."),
        ("[1 Ada] read on, and it gave [1 her] hope.", "Ada read on, and it gave Ada hope."),
        ("[1 Ada] gave [1 her] consent.", "Ada gave Ada's consent."),
        ("[1 Ada] is out. I made [1 her] mother a cake.", "Ada is out. I made Ada's mother a cake."),
        ("[1 The lens] lost [1 its] cap.", "The lens lost the lens's cap."),
        ("[1 Tom and the twins] sold [1 their] car.", "Tom and the twins sold Tom and the twins' car."),
        ("[1 Ann and James] sold [1 their] car.", "Ann and James sold Ann and James's car."),
        (
            "I took [1 the fir- the first bus], and [1 it] was full.",
            "I took the fir- the first bus, and the first bus was full.",
        ),
        ("[1 Ann, Bo and Cy] left. [1 They] ran.", "Ann, Bo and Cy left. Ann, Bo and Cy ran."),
        ("[1 Margaret\nOsei] said [1 she] knew.", "Margaret\nOsei said Margaret Osei knew."),
        ("[1 Rosa] said “[1 her] van won’t start”.", "Rosa said “Rosa’s van won’t start”."),
        ("[1 MY PUMP] BROKE AND [1 ITS] LID FELL.", "MY PUMP BROKE AND MY PUMP'S LID FELL."),
        ("[1 The Smiths] sold [1 their] car.", "The Smiths sold the Smiths' car."),
        ("I bought [1 two lamps], but [1 they] broke.", "I bought two lamps, but the two lamps broke."),
        (
            "[1 The vet] left. [2 [1 Her] dog] barked, so I fed [2 it].",
            "The vet left. The vet's dog barked, so I fed the vet's dog.",
        ),
        (
            '"[2 [1 My] aunt] is ill," said [1 Tom]. [2 She] had flu.',
            '"My aunt is ill," said Tom. Tom\'s aunt had flu.',
        ),
        ('"[2 My aunt] is ill," said Tom. [2 She] had flu.', '"My aunt is ill," said Tom. She had flu.'),
        ("[1 Ada] let [1 her] hair down.", "Ada let Ada's hair down."),
    ],
)
def test_rules(nlp, marked, expected):
    assert assigned(nlp, marked)._.coref_resolved == expected


def test_mentions_that_name_each_other_do_not_recurse(nlp):
    assert len(assigned(nlp, "[1 [2 His] wife] saw [2 [1 her] husband].")._.coref_resolved) < 100


def test_rules_need_no_model(nlp):
    doc = assigned(nlp.make_doc, "[1 Ada] lost [1 her] hat, and [2 the twins] gave [1 her] one of [2 theirs].")
    assert doc._.coref_resolved.startswith("Ada lost Ada's hat, and the twins gave Ada")
    assert doc._.coref_resolved.endswith("of the twins'.")


def test_doubtful_links_are_left_alone(nlp):
    doc = nlp.make_doc("Al hid and he ran and he fell.")
    write_clusters(doc, [[StoredMention(0, 2), StoredMention(11, 13, anchor=0.95), StoredMention(22, 24, anchor=0.4)]])
    assert doc._.coref_resolved == "Al hid and Al ran and he fell."
    assert [edit.probability for edit in resolve(doc, threshold=0.3).edits] == [0.95, 0.4]


def test_noun_phrases_give_way_to_names(nlp):
    doc = assigned(
        nlp, "[1 Acme Steel] grew. [1 The firm's] debts fell, and [1 Acme] thanked [1 the company, which is old]."
    )
    expected = "Acme Steel grew. Acme Steel's debts fell, and Acme thanked Acme Steel, which is old."
    assert resolve(doc, noun_phrases=True).text == expected


def test_speakers(nlp):
    doc = assigned(nlp, "[1 Ana]: [1 I]'m late. Are [2 you] in?\n[2 Ben]: Yes, [2 I] have [1 your] key. Thank [1 you].")
    assert resolve(doc, speakers=True).text == "Ana: Ana is late. Is Ben in?\nBen: Yes, Ben has Ana's key. Thank you."


def test_a_span_stands_alone(nlp):
    doc = assigned(nlp, "[1 Ines] bought [2 a kite]. [1 She] flew [2 it].")
    result = resolve(doc[5:])
    assert result.text == "Ines flew the kite."
    assert [(e.start, e.end, e.resolved_start, e.resolved_end) for e in result.edits] == [(0, 3, 0, 4), (9, 11, 10, 18)]


def test_other_languages_are_not_rewritten_by_english_rules(nlp):
    doc = assigned(spacy.blank("nl"), "[1 Jan] zei dat [1 hij] kwam.")
    assert doc._.coref_clusters[0].main.text == "Jan"
    with pytest.raises(ValueError, match="no rules for rewriting 'nl'"):
        resolve(doc)
