import json
from pathlib import Path
from typing import Annotated, Any

from typer import BadParameter, Option

from . import options
from .convert import report_losses


def evaluate(
    key: Annotated[Path, Option(help="The labelled corpus. A GAP .tsv file is scored by GAP's own measures.")],
    response: Annotated[Path | None, Option(help="Predicted clusters for the same texts.")] = None,
    model: Annotated[str | None, Option(help="Or predict from raw text: a model's name or folder.")] = None,
    singletons: Annotated[bool, Option(help="Count clusters of one mention, where the key has them.")] = True,
    by_head: Annotated[bool, Option("--by-head", help="Match mentions by their head words, not their bounds.")] = False,
    speakers: Annotated[bool, Option("--speakers", help="Tell the model who speaks, where the key says.")] = False,
    bootstrap: Annotated[bool, Option("--bootstrap", help="Add a 95% interval for CoNLL F1.")] = False,
    errors: Annotated[Path | None, Option(help="Write an HTML page of the errors.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print scores in 0-1 as JSON.")] = False,
    lang: options.Lang = "en",
) -> None:
    """Score predicted clusters against labelled ones."""
    from ..document import labels_singletons
    from ..evaluation.comparison import compare, pair_up, predict
    from ..evaluation.errors import error_page
    from ..evaluation.gap import gap_report
    from ..evaluation.report import report
    from ..formats import Losses, read_corpus
    from ..formats.gap import read_gap_examples
    from ..formats.output import check_not_an_input
    from ..language import lexicon_for
    from ..records import load_pipeline

    if errors:
        check_not_an_input(errors, filter(None, (key, response)))
    is_gap = key.suffix.lower() == ".tsv"
    losses = Losses()
    keys = list(read_corpus(key, losses))
    if response and not model:
        responses = list(read_corpus(response, losses))
    elif model and not response:
        nlp = load_pipeline(model, singletons=singletons and not is_gap and labels_singletons(keys))
        responses, lang = list(predict(nlp, keys, speakers=speakers)), nlp.lang or lang
    else:
        raise BadParameter("give either --response or --model")
    report_losses(Losses({kind: count for kind, count in losses.items() if "mentions" in kind}))  # others don't score
    comparisons = [compare(*pair, singletons=singletons, by_head=by_head) for pair in pair_up(keys, responses)]
    if is_gap:
        scores = gap_report(read_gap_examples(key), (comparison.response for comparison in comparisons))
    else:
        scores = report(comparisons, lexicon_for(lang), bootstrap=bootstrap)
    if errors:
        error_page(comparisons).save(errors)
    print(json.dumps(scores) if as_json else "\n".join([f"{'':20}{'P':>7}{'R':>7}{'F1':>7}", *_rows(scores)]))


def _rows(scores: dict[str, Any], indent: str = "") -> list[str]:
    rows = []
    for name, value in scores.items():
        if isinstance(value, float):
            rows.append(f"{indent + name:20}{value:21.2f}")
        elif value and isinstance(value.get("f"), float):
            interval = " ({:.1%} to {:.1%})".format(*value["interval"]) if "interval" in value else ""
            rows.append(f"{indent + name:20}" + "".join(f"{100 * value[part]:7.1f}" for part in "prf") + interval)
        elif value:
            rows += [name, *_rows(value, "  ")]
    return rows
