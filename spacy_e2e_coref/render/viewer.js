"use strict";
const BLOCK_CHARACTERS = 3000;
const LISTED_ENTITIES = 200;
const documents = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);

// Of the document on show. Offsets count code points, as Python does.
let shown, characters, mentions, clusters, ranked, blocks, observer, selected;

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const slice = (start, end) => characters.slice(start, end).join("");
const percent = (probability) => `${Math.round(100 * probability)}%`;
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

function mark(node, cluster) {
  node.dataset.number = cluster.number;
  node.style.setProperty("--hue", (cluster.number * 137.5 + 70) % 360);
  return node;
}

function show(data) {
  shown = data;
  characters = Array.from(data.text);
  clusters = data.clusters.map((spans, i) => {
    const cluster = { ...data.entities[i] };
    cluster.mentions = spans.map(([start, end], place) => ({ start, end, place, cluster }));
    return cluster;
  });
  ranked = [...clusters].sort((a, b) => b.count - a.count);
  ranked.forEach((cluster, i) => (cluster.number = i + 1));
  mentions = clusters.flatMap((cluster) => cluster.mentions).sort((a, b) => a.start - b.start || b.end - a.end);
  mentions.forEach((mention, i) => (mention.order = i));
  byId("summary").textContent =
    data.summary ?? `${counted(clusters.length, "entity", "entities")}, ${counted(mentions.length, "mention", "mentions")}`;
  byId("shading").hidden = !data.explanations;
  byId("entities").replaceChildren();
  listMoreEntities();
  layOutBlocks();
  select(null);
}

// Every block starts as plain text, so that the browser can search it, and gets its mentions when it comes near.
function layOutBlocks() {
  observer?.disconnect();
  observer = new IntersectionObserver(
    (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => markUp(entry.target.block)),
    { root: byId("text"), rootMargin: "100%" },
  );
  blocks = [];
  for (let start = 0, next = 0; start < characters.length; ) {
    const block = { start, mentions: [] };
    let end = start, reach = start;
    for (; end < characters.length; end++) {
      const length = end - start, before = characters[end - 1];
      const mayBreak = before === "\n" || (before === " " && length > 4 * BLOCK_CHARACTERS);
      if (length > BLOCK_CHARACTERS && mayBreak && end >= reach) break;
      for (; mentions[next]?.start === end; next++) {
        mentions[next].block = block;
        block.mentions.push(mentions[next]);
        reach = Math.max(reach, mentions[next].end);
      }
    }
    block.end = end;
    block.node = element("div", { block }, slice(start, end));
    block.node.style.containIntrinsicBlockSize = `auto ${Math.ceil((end - start) / 30)}em`;
    observer.observe(block.node);
    blocks.push(block);
    start = end;
  }
  const all = document.createDocumentFragment();
  blocks.forEach((block) => all.append(block.node));
  byId("text").replaceChildren(all);
}

function markUp(block) {
  if (block.isMarked) return;
  block.isMarked = true;
  block.node.replaceChildren();
  const cuts = new Set([block.start, block.end]);
  const attention = new Map();
  for (const mention of block.mentions) {
    cuts.add(mention.start).add(mention.end);
    const words = explanation(mention)?.attention ?? [];
    for (const [start, end, weight] of words.length > 1 ? words : []) {
      cuts.add(start).add(end);
      attention.set(start, Math.max(weight, attention.get(start) ?? 0));
    }
  }
  const positions = [...cuts].sort((a, b) => a - b);
  let open = [], next = 0;
  positions.slice(0, -1).forEach((position, i) => {
    // A mention that crosses the end of an outer one goes on in a second box.
    const firstEnded = open.findIndex(({ mention }) => mention.end <= position);
    const starting = firstEnded < 0 ? [] : open.splice(firstEnded).map((box) => box.mention).filter((m) => m.end > position);
    for (; block.mentions[next]?.start === position; next++) starting.push(block.mentions[next]);
    const inner = () => open.at(-1)?.node ?? block.node;
    for (const mention of starting) {
      const verdict = mention.cluster.verdicts?.[mention.place] ?? "";
      const node = mark(element("span", { className: `mention ${verdict}`, tabIndex: -1, mention }), mention.cluster);
      mention.node ??= node;
      inner().append(node);
      open.push({ mention, node });
    }
    const text = slice(position, positions[i + 1]);
    const word = attention.has(position) && element("span", { className: "word" }, text);
    if (word) word.style.setProperty("--attention", attention.get(position));
    inner().append(word || text);
  });
}

function explanation(mention) {
  return shown.explanations?.[`${mention.start},${mention.end}`];
}

function listMoreEntities() {
  const list = byId("entities");
  for (const cluster of ranked.slice(list.children.length, list.children.length + LISTED_ENTITIES)) {
    const button = element(
      "button",
      { title: cluster.name, cluster, onclick: () => goTo(cluster.mentions[0]) },
      element("span", { className: "number" }, cluster.number),
      element("span", { className: "name" }, cluster.name),
      element("small", {}, [cluster.type, `×${cluster.count}`].filter(Boolean).join(" ")),
    );
    list.append(element("li", {}, mark(button, cluster)));
  }
  byId("more").hidden = list.children.length === ranked.length;
}

// One style rule lights a whole cluster, however many mentions it has.
function light(cluster) {
  byId("lit").textContent = cluster
    ? `[data-number="${cluster.number}"] { outline: 2px solid #000; background: hsl(var(--hue) 85% 76%) !important; }`
    : "";
}

function select(mention) {
  selected = mention;
  light(mention?.cluster);
  byId("details").replaceChildren(...(mention ? describe(mention) : []));
}

function describe(mention) {
  const { cluster, place } = mention;
  const facts = [`mention ${place + 1} of ${cluster.count}`, cluster.verdicts?.[place]];
  if (cluster.scores) facts.push(`${percent(cluster.scores[place])} sure`);
  const parts = [
    element("p", {}, element("b", {}, slice(mention.start, mention.end)), " → ", cluster.name),
    element("small", {}, facts.filter(Boolean).join(", ")),
  ];
  const candidates = explanation(mention)?.candidates;
  if (!candidates) return parts;
  const rest = Math.max(0, 1 - candidates.reduce((sum, candidate) => sum + candidate[2], 0));
  const row = (name, probability) => element("tr", {}, element("td", {}, name), element("td", {}, percent(probability)));
  const rows = candidates.map(([start, end, probability]) => row(slice(start, end), probability));
  return [...parts, element("table", {}, element("caption", {}, "Candidate antecedents"), ...rows, row(element("i", {}, "none"), rest))];
}

function goTo(mention) {
  if (!mention) return;
  markUp(mention.block);
  mention.node.focus({ preventScroll: true });
  mention.node.scrollIntoView({ block: "center" });
  select(mention);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.tagName === "SELECT") return;
  const key = event.key.toLowerCase();
  const step = { arrowright: 1, arrowleft: -1, n: 1, p: -1 }[key];
  if (key === "escape") {
    byId("text").focus();
    select(null);
  } else if (step) {
    event.preventDefault();
    if (!selected) goTo(mentions[0]);
    else goTo(key.startsWith("arrow") ? mentions[selected.order + step] : selected.cluster.mentions[selected.place + step]);
  }
}

function onPoint({ target }) {
  light(target.closest(".mention")?.mention.cluster ?? target.closest("button")?.cluster ?? selected?.cluster);
}

document.addEventListener("keydown", onKey);
document.addEventListener("mouseover", onPoint);
document.addEventListener("focusin", onPoint);
byId("text").addEventListener("click", ({ target }) => select(target.closest(".mention")?.mention ?? null));
byId("more").onclick = listMoreEntities;
byId("text").classList.add("shaded");
byId("shading").onchange = ({ target }) => byId("text").classList.toggle("shaded", target.checked);
byId("documents").hidden = documents.length < 2;
documents.forEach((data) => byId("documents").append(element("option", {}, data.title)));
byId("documents").onchange = ({ target }) => show(documents[target.selectedIndex]);
if (documents.length) show(documents[0]);
