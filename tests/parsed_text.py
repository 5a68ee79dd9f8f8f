"""A text with the annotations of a tagger, parser and entity recogniser."""

from spacy.tokens import Doc

# Word, part of speech, head, dependency, entity, features.
PARSE = """
    Maria PROPN 1 nsubj B-PERSON Number=Sing | sold VERB 1 ROOT O _ | the DET 4 det O Definite=Def
    | old ADJ 4 amod O _ | van NOUN 1 dobj O Number=Sing | to ADP 1 prep O _ | Peter PROPN 5 pobj B-PERSON Number=Sing
    | and CCONJ 6 cc O _ | Hugo PROPN 6 conj B-PERSON Number=Sing | . PUNCT 1 punct O _
    | They PRON 11 nsubj O _ | thanked VERB 11 ROOT O _ | her PRON 11 dobj O _ | . PUNCT 11 punct O _
    | It PRON 15 nsubj O _ | rained VERB 15 ROOT O _ | on ADP 15 prep O _ | the DET 18 det O Definite=Def
    | van NOUN 16 pobj O Number=Sing | . PUNCT 15 punct O _
"""
CLUSTERS = [["Maria", "her"], ["the old van", "the van"], ["Peter and Hugo", "They"]]


def parsed(vocab):
    words, pos, heads, deps, ents, morphs = map(list, zip(*(row.split() for row in PARSE.split("|")), strict=True))
    lemmas = [word.lower().removesuffix("ed") for word in words]
    return Doc(vocab, words, pos=pos, heads=list(map(int, heads)), deps=deps, ents=ents, morphs=morphs, lemmas=lemmas)
