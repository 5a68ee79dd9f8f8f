"""GAP's own measures (Webster et al. 2018)."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ..document import Mention
from ..formats.gap import GapExample
from ..language import lexicon_for
from ..metrics.counts import Counts

LONGEST_EXTRA = 25  # characters that a mention may have around a name, such as a title


def gap_report(examples: Iterable[GapExample], responses: Iterable[list[list[Mention]]]) -> dict[str, Any]:
    counts: dict[str, Counts] = defaultdict(Counts)
    for example, clusters in zip(examples, responses, strict=True):
        cluster = next((cluster for cluster in clusters if example.pronoun in cluster), [])
        family = lexicon_for("en").pronouns.get(example.text[slice(*example.pronoun)].lower())
        for name, is_right in example.candidates.items():
            is_chosen = any(_names(mention, name) for mention in cluster if mention != example.pronoun)
            for part in ("overall", family.name.lower() if family else "other"):
                counts[part] += Counts(is_chosen and is_right, is_right, is_chosen and is_right, is_chosen)
    scores: dict[str, Any] = {part: counts[part].scores() for part in ("overall", "masculine", "feminine")}
    masculine = scores["masculine"]["f"]
    return {"gap": scores | {"bias": scores["feminine"]["f"] / masculine if masculine else None}}


def _names(mention: Mention, name: Mention) -> bool:
    is_inside = name[0] <= mention[0] and mention[1] <= name[1]
    extra = (mention[1] - mention[0]) - (name[1] - name[0])
    return is_inside or (mention[0] <= name[0] and name[1] <= mention[1] and extra < LONGEST_EXTRA)
