"""Whether a whole novel's main characters each keep one cluster, apart from the others.

python benchmarks/characters.py CORPORA
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from spacy_e2e_coref.records import load_pipeline

# For each character, a pattern for the last word of a name that means no one else.
NOVELS = {
    "1342_pride_and_prejudice": [
        "Elizabeth", "Jane", r"Mr\.\s+Darcy", r"Mr\.\s+Bingley", r"Mrs\.\s+Bennet", r"Mr\.\s+Bennet", "Lydia",
        r"Mr\.\s+Collins", r"(?<!Mrs\.\s)Wickham", r"Lady\s+Catherine", "Charlotte", r"Miss\s+Bingley",
    ],
    "145_middlemarch": [
        "Dorothea", r"(?<!Mrs\.\s)Lydgate", "Rosamond", "Fred", "Celia", r"Mr\.\s+Casaubon", r"Mr\.\s+Brooke",
        r"Mr\.\s+Bulstrode", r"Mrs\.\s+Bulstrode", "Mary", "Caleb", r"Sir\s+James", r"Mr\.\s+Farebrother", "Ladislaw",
    ],
}  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--model", default="fast")
    parser.add_argument("--novels", nargs="+", default=list(NOVELS))
    options = parser.parse_args()
    nlp = load_pipeline(options.model)
    for novel in options.novels:
        text = (options.corpora / f"novels/original/{novel}.txt").read_text(encoding="utf-8")
        doc = nlp(text)
        owner = {}  # of each token, the cluster of the shortest mention that holds it
        mentions = [(mention, cluster.i) for cluster in doc._.coref_clusters for mention in cluster]
        for mention, cluster in sorted(mentions, key=lambda item: -len(item[0])):
            owner |= dict.fromkeys(range(mention.start, mention.end), cluster)
        results = {}
        for name in NOVELS[novel]:
            places = (doc.char_span(*m.span(), alignment_mode="expand") for m in re.finditer(rf"\b{name}\b", text))
            counts = Counter(owner.get(place.end - 1) for place in places)
            cluster, together = next(item for item in counts.most_common() if item[0] is not None)
            results[name] = cluster, together, counts.total()
        clusters, together, total = zip(*results.values(), strict=True)
        print(f"{novel}: {sum(together) / sum(total):.1%} together; {len(set(clusters))} of {len(clusters)} apart")
        for name, (cluster, own, occurrences) in results.items():
            print(f"  {name}: {own / occurrences:.0%} of {occurrences} in {doc._.coref_clusters[cluster].name!r}")


if __name__ == "__main__":
    main()
