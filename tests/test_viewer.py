import html
import json
import os
import re
import shutil
import subprocess

import pytest
from conftest import TEXT

from spacy_e2e_coref import visualize

BROWSER = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
needs_browser = pytest.mark.skipif(not BROWSER and not os.environ.get("CI"), reason="needs Chromium")
FLAGS = """
    --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update
    --disable-sync
"""
HELPERS = """
const all = (selector) => [...document.querySelectorAll(selector)];
const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const lit = () => all(".mention").filter((m) => getComputedStyle(m).outlineStyle !== "none").map((m) => m.textContent);
"""


def in_browser(page, script, tmp_path):
    """What the script returns when it runs in the loaded page."""
    probe = f"<script>{HELPERS} document.body.dataset.result = JSON.stringify((() => {{ {script} }})());</script>"
    (tmp_path / "page.html").write_text(page.html.replace("</body>", f"{probe}</body>"), encoding="utf-8")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [
        BROWSER,
        *FLAGS.split(),
        *as_root,
        f"--user-data-dir={tmp_path}/profile",
        "--dump-dom",
        (tmp_path / "page.html").as_uri(),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    return json.loads(html.unescape(re.search(r'<body data-result="([^"]*)"', dom)[1]))


@needs_browser
def test_keyboard_pointer_and_explanations(nlp, tmp_path):
    doc = nlp(TEXT)
    page = visualize(doc, explanations=nlp.get_pipe("e2e_coref").explain(doc))
    script = """
        press("ArrowRight"); press("n");
        const seen = [document.activeElement.textContent, lit(), all("#details td")[0].textContent];
        press("Escape");
        all(".mention")[1].dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
        return [...seen, lit(), all("li .name").map((name) => name.textContent), all(".word").length];
    """
    expected = ["She", ["Maria Okoye", "She"], "Maria Okoye", ["a bakery", "it"], ["Maria Okoye", "a bakery"], 4]
    assert in_browser(page, script, tmp_path) == expected


@needs_browser
def test_text_stays_text_with_nested_and_crossing_mentions(nlp, tmp_path):
    text = '🎉 </script><img src=x onerror="document.title=1"> @@ <!-- his old dog barks & he\r\n'
    doc = nlp.make_doc(text)
    his = next(token.i for token in doc if token.text == "his")
    doc._.coref_clusters = [[doc[1:4], doc[his : his + 3]], [doc[his : his + 1], doc[his + 2 : his + 4]]]
    script = """
        press("ArrowRight");
        const nested = all(".mention .mention").map((m) => m.textContent);
        return [all("main")[0].textContent, all("img").length, document.title, nested];
    """
    assert in_browser(visualize(doc, title="<b>&"), script, tmp_path) == [text, 0, "<b>&", ["his", "dog"]]


@needs_browser
def test_a_long_text_is_marked_up_only_where_it_is_read(nlp, tmp_path):
    doc = nlp.make_doc("Al hid.\n" * 20_000)
    doc._.coref_clusters = [[doc[i : i + 1] for i in range(0, len(doc), 4)]]
    length, marked = in_browser(
        visualize(doc), 'press("n"); return [all("main")[0].textContent.length, all(".mention").length]', tmp_path
    )
    assert length == len(doc.text)
    assert 0 < marked < 2000


def test_notebooks_get_the_page_in_a_frame(nlp):
    page = visualize(nlp(TEXT))
    assert html.unescape(re.search(r'srcdoc="([^"]*)"', page._repr_html_())[1]) == page.html
    assert "http" not in page.html.replace("http-equiv", "")
