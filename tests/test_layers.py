import ast

from conftest import ROOT

PACKAGE = ROOT / "spacy_e2e_coref"
# A module may import from its own row and those above.
LAYERS = [
    "document word_classes profiles calibration decoding",
    "metrics nn",
    "spans annotations gold tokens language voices main_mention mention_index cluster",
    "formats render extensions",
    "models",
    "component training evaluation records",
    "registry ray_job ray_sink cli __init__ __main__",
]
ROW = {name: row for row, names in enumerate(LAYERS) for name in names.split()}


def imports(path):
    """The first name of each import, with a dot before those of this package."""
    parts = path.relative_to(PACKAGE).parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level in (0, len(parts)):
            names = [node.module] if node.module else [alias.name for alias in node.names]
            yield from ("." * bool(node.level) + name.partition(".")[0] for name in names)


def test_imports_point_upwards_and_the_network_needs_no_spacy():
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for name in imports(path):
            assert not name.startswith(".") or ROW[name[1:]] <= ROW[own], f"{path} imports {name}"
            assert name not in ("spacy", "thinc") or ROW[own] > 1, f"{path} imports {name}"
