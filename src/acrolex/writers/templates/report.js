// Spans are in UTF-16 units here, and in code points in the data and in the download.
// A document's text reaches the page only as text nodes, never as markup.

const BLOCK_LENGTH = 3000;
const ORIGIN_NOTES = { "spelled-out": " (spelled out, not defined)", dictionary: " (from the dictionary)" };

const byId = (id) => document.getElementById(id);
const { documents, entries, findings } = JSON.parse(byId("data").textContent);
const narrow = matchMedia("(max-width: 800px)");
const markOf = new WeakMap();
const blockOf = new WeakMap();
let rows = [];
let draft = null;
let selected = null;
let unsaved = false;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const overlap = (one, other) => one[0] < other[1] && other[0] < one[1];

/** How many of the sorted numbers are less than the value. */
function countBelow(numbers, value) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

// The documents and what their acronyms mean

function prepare(doc) {
  const wideUnits = Array.from(doc.text.matchAll(/[\ud800-\udbff]/g), (match) => match.index);
  const widePoints = wideUnits.map((unit, before) => unit - before);
  doc.toUnits = (span) => span.map((point) => point + countBelow(widePoints, point));
  doc.toPoints = (span) => span.map((unit) => unit - countBelow(wideUnits, unit));
  for (const pair of doc.pairs) {
    pair.shortSpan = doc.toUnits(pair.shortSpan);
    pair.longSpan = doc.toUnits(pair.longSpan);
    pair.entry = entries[pair.entry];
  }
  for (const use of doc.uses) {
    use.span = doc.toUnits(use.span);
    use.entry = entries[use.entry];
    use.pair = use.pair === null ? null : doc.pairs[use.pair];
  }
  doc.element = element("article");
  if (documents.length > 1) byId("text").append(element("h2", "", doc.id));
  byId("text").append(doc.element);
}

function entryFor(short, long) {
  const known = entries.find((entry) => entry.short === short && entry.long === long);
  if (known) return known;
  const key = entries.find((entry) => entry.short === short)?.key ?? short;
  entries.push({ short, long, key });
  return entries.at(-1);
}

/** What to highlight, after the reader's edits: in text order, with the outer mark first. */
function marksOf(doc) {
  const marks = [];
  const definitions = new Map();
  for (const pair of doc.pairs) {
    const { entry, place, rejected } = pair;
    const shared = { doc, pair, entry, place, rejected };
    marks.push({ ...shared, kind: "long", span: pair.longSpan });
    marks.push({ ...shared, kind: "short", span: pair.shortSpan });
    if (!rejected && !definitions.has(entry.key)) definitions.set(entry.key, pair);
  }
  const taken = new Set(doc.pairs.map((pair) => pair.shortSpan[0]));
  for (const use of doc.uses) {
    if (taken.has(use.span[0])) continue;
    const stands = use.pair && !use.pair.rejected && use.pair.entry.key === use.entry.key;
    const pair = stands ? use.pair : definitions.get(use.entry.key);
    const entry = pair?.entry ?? (use.pair ? entryFor(use.entry.short, null) : use.entry);
    const note = pair ? "" : ORIGIN_NOTES[use.origin];
    const kind = entry.long ? "use" : "unknown";
    marks.push({ doc, pair, entry, note, kind, span: use.span, place: use.place });
  }
  return marks.sort((one, other) => one.span[0] - other.span[0] || other.span[1] - one.span[1]);
}

function meaning({ entry, rejected, note }) {
  if (!entry.long) return `${entry.short}: not defined`;
  return `${entry.short}: ${entry.long}${rejected ? " (rejected)" : (note ?? "")}`;
}

// The text

/** Blocks end after a line, and never inside a mark. */
function blockEnd(doc, start, firstMark) {
  const afterLine = (from) => doc.text.indexOf("\n", from) + 1 || doc.text.length;
  let end = afterLine(start + BLOCK_LENGTH);
  for (let index = firstMark; doc.marks[index]?.span[0] < end; index++) {
    if (doc.marks[index].span[1] > end) end = afterLine(doc.marks[index].span[1]);
  }
  return end;
}

function drawText(doc) {
  doc.marks = marksOf(doc);
  let [at, next, count] = [0, 0, 0];

  function fill(parent, end) {
    while (doc.marks[next]?.span[0] < end) {
      const mark = doc.marks[next++];
      const start = Math.max(at, mark.span[0]);
      mark.element = element("mark", mark.rejected ? "rejected" : mark.kind);
      mark.element.tabIndex = mark.kind === "long" ? -1 : 0;
      markOf.set(mark.element, mark);
      parent.append(doc.text.slice(at, start), mark.element);
      at = start;
      fill(mark.element, Math.max(at, Math.min(mark.span[1], end)));
    }
    parent.append(doc.text.slice(at, end));
    at = end;
  }

  // Blocks are reused, since a new one would forget its height and the page would jump.
  const blocks = [...doc.element.children];
  while (at < doc.text.length) {
    const block = blocks[count++] ?? doc.element.appendChild(element("div", "block"));
    block.replaceChildren();
    blockOf.set(block, { doc, start: at });
    fill(block, blockEnd(doc, at, next));
  }
  for (const spare of blocks.slice(count)) spare.remove();
}

const markAt = (doc, offset) => doc.marks.findLast(({ span }) => span[0] <= offset && offset < span[1]);

function jumpTo(mark) {
  if (narrow.matches) show("text");
  mark.element.scrollIntoView({ block: "center" });
  mark.element.focus({ preventScroll: true });
}

function showTip(target) {
  const [tip, mark] = [byId("tip"), markOf.get(target)];
  tip.hidden = !mark;
  if (!mark) return;
  tip.textContent = meaning(mark);
  target.setAttribute("aria-description", tip.textContent);
  tip.style.left = "0";
  const box = target.getBoundingClientRect();
  const view = document.querySelector("main").getBoundingClientRect();
  tip.style.left = `${Math.max(8, Math.min(box.left, innerWidth - tip.offsetWidth - 8))}px`;
  tip.style.top = `${box.top - tip.offsetHeight - 6}px`;
  tip.hidden = box.bottom < view.top || box.top > view.bottom;
}

// The glossary and the findings

function placeWords({ doc, place }) {
  return [documents.length > 1 && doc.id, place].filter(Boolean).join(", ") || "in the text";
}

function glossaryRow(entry, marks, conflict) {
  const live = marks.filter((mark) => !mark.rejected);
  let flag = conflict && "conflict";
  if (!live.length) flag = "rejected";
  else if (!live.some((mark) => mark.pair)) flag ||= "undefined";
  const long = element("span", "", entry.long ?? "", " ", flag ? element("span", "flag", flag) : "");
  const count = element("span", "note", String(live.length));
  const row = element("details", "", element("summary", "", element("b", "", entry.short), long, count));
  const listPlaces = () => {
    for (const mark of marks) {
      const button = element("button", "", placeWords(mark), mark.kind === "short" ? " (definition)" : "");
      button.onclick = () => jumpTo(mark);
      row.append(button);
    }
  };
  row.addEventListener("toggle", listPlaces, { once: true });
  return { element: row, words: `${entry.short} ${entry.long ?? ""}`.toLowerCase() };
}

function drawGlossary() {
  const places = new Map();
  const meanings = new Map();
  for (const mark of documents.flatMap((doc) => doc.marks)) {
    if (mark.kind === "long") continue;
    const { entry } = mark;
    if (!places.has(entry)) places.set(entry, []);
    places.get(entry).push(mark);
    if (!meanings.has(entry.key)) meanings.set(entry.key, new Set());
    if (entry.long && !mark.rejected) meanings.get(entry.key).add(entry);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  rows = [...places]
    .sort(([one], [other]) => compare(one.short, other.short))
    .map(([entry, marks]) => glossaryRow(entry, marks, meanings.get(entry.key).size > 1));
  byId("entries").replaceChildren();
  for (const row of rows) byId("entries").append(row.element);
  search();

  const pairs = documents.flatMap((doc) => doc.pairs);
  const edits = pairs.filter((pair) => pair.rejected || pair.edited).length;
  const counts = [
    counted(pairs.filter((pair) => !pair.rejected).length, "definition"),
    counted(findings.length, "finding"),
  ];
  byId("summary").textContent = [...counts, ...(edits ? [counted(edits, "edit")] : [])].join(" · ");
}

function search() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  for (const row of rows) row.element.hidden = !words.every((word) => row.words.includes(word));
  byId("no-entries").hidden = rows.some((row) => !row.element.hidden);
}

function drawFindings() {
  const note = findings.length ? "Found before any edits on this page." : "No findings.";
  byId("findings").append(element("p", "note", note));
  const placesIn = documents.map((doc) => new Map(doc.marks.map((mark) => [mark.span[0], mark])));
  for (const finding of findings) {
    const doc = documents[finding.document];
    const [start] = doc.toUnits(finding.span);
    const place = placeWords(placesIn[finding.document].get(start) ?? { doc });
    const button = element("button", "", element("span", "flag", finding.rule), " ");
    button.append(element("span", "note", place), element("span", "", finding.message));
    button.onclick = () => jumpTo(markAt(doc, start) ?? doc.marks.findLast(({ span }) => span[0] <= start) ?? doc.marks[0]);
    byId("findings").append(button);
  }
}

function show(view) {
  document.body.dataset.view = view;
  byId("glossary").hidden = view !== "glossary";
  byId("findings").hidden = view !== "findings";
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-pressed", button.dataset.view === view);
  }
}

// Editing

function locate(node, offset) {
  const block = (node instanceof Element ? node : node.parentElement)?.closest(".block");
  if (!block) return null;
  const before = new Range();
  before.setStart(block, 0);
  before.setEnd(node, offset);
  const { doc, start } = blockOf.get(block);
  return { doc, at: start + before.toString().length };
}

/** The selected text without the space around it, if it lies within one document. */
function readSelection() {
  const selection = getSelection();
  if (selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const from = locate(range.startContainer, range.startOffset);
  const to = locate(range.endContainer, range.endOffset);
  if (!from || from.doc !== to?.doc) return null;
  const text = from.doc.text.slice(from.at, to.at);
  const start = to.at - text.trimStart().length;
  return text.trim() ? { doc: from.doc, span: [start, start + text.trim().length] } : null;
}

/** The form on one line. The page keeps the model's reading of a form that was not changed. */
function formOf(side) {
  const span = draft[`${side}Span`];
  if (!span) return "";
  if (String(span) === String(draft.pair?.[`${side}Span`])) return draft.pair[side];
  return draft.doc.text.slice(...span).replace(/(?<=\S-)\s*[\r\n]\s*/g, "").replace(/\s+/g, " ");
}

function obstacle() {
  const { doc, pair, shortSpan, longSpan } = draft;
  if (!shortSpan) return "Select the short form in the text.";
  if (!longSpan) return "Select the long form in the text.";
  if (overlap(shortSpan, longSpan)) return "The forms overlap. Select one of them again.";
  const same = (other) => String([other.shortSpan, other.longSpan]) === String([shortSpan, longSpan]);
  if (pair && same(pair)) return "To correct a form, select the right text.";
  return doc.pairs.some((other) => !other.rejected && same(other)) ? "This pair is already there." : "";
}

function drawEditor() {
  byId("editor").hidden = !draft;
  if (!draft) return;
  for (const side of ["short", "long"]) {
    byId(`${side}-form`).textContent = formOf(side);
    byId(`take-${side}`).disabled = selected?.doc !== draft.doc;
  }
  byId("hint").textContent = obstacle() || "Ready to save.";
  byId("save").disabled = Boolean(obstacle());
  byId("reject").hidden = !draft.pair;
  byId("reject").textContent = draft.pair?.rejected ? "Restore pair" : "Reject pair";
}

function edit({ doc, pair, span, place }) {
  draft = { doc, pair, place, from: span[0], shortSpan: pair?.shortSpan ?? span, longSpan: pair?.longSpan };
  selected = null;
  drawEditor();
}

function closeEditor() {
  const from = draft && markAt(draft.doc, draft.from ?? draft.shortSpan?.[0]);
  draft = selected = null;
  getSelection().removeAllRanges();
  drawEditor();
  from?.element.focus({ preventScroll: true });
}

function finishEdit() {
  unsaved = true;
  drawText(draft.doc);
  drawGlossary();
  closeEditor();
}

function savePair() {
  const { doc, shortSpan, longSpan } = draft;
  const [short, long] = [formOf("short"), formOf("long")];
  // A short form has one long form in one place, so a new pair there corrects the old.
  let pair = draft.pair ?? doc.pairs.find((other) => overlap(other.shortSpan, shortSpan));
  if (!pair) doc.pairs.push((pair = {}));
  for (const other of doc.pairs) {
    if (other !== pair && overlap(other.shortSpan, shortSpan)) other.rejected = true;
  }
  const place = markAt(doc, shortSpan[0])?.place;
  const entry = entryFor(short, long);
  Object.assign(pair, { short, long, shortSpan, longSpan, entry, place, edited: true, rejected: false });
  finishEdit();
}

function labelledLine(doc) {
  const pairs = doc.pairs
    .filter((pair) => !pair.rejected)
    .sort((one, other) => one.shortSpan[0] - other.shortSpan[0])
    .map(({ short, long, shortSpan, longSpan }) => ({
      short, long, short_span: doc.toPoints(shortSpan), long_span: doc.toPoints(longSpan),
    }));
  return `${JSON.stringify({ id: doc.id, text: doc.text, pairs })}\n`;
}

function download() {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob(documents.map(labelledLine), { type: "application/jsonl" }));
  link.download = "labels.jsonl";
  link.click();
  unsaved = false;
}

// Events

let pointerDown = false;

function followSelection() {
  // An editor that opened during a drag would cover the text being selected.
  const found = pointerDown ? null : readSelection();
  if (!found) return;
  selected = found;
  if (draft?.doc !== found.doc) draft = { doc: found.doc };
  drawEditor();
}

document.addEventListener("selectionchange", followSelection);
addEventListener("mousedown", () => (pointerDown = true));
for (const ending of ["mouseup", "dragend", "contextmenu"]) {
  addEventListener(ending, (event) => {
    pointerDown = false;
    if (!byId("editor").contains(event.target)) followSelection();
  });
}
addEventListener("keydown", (event) => event.key === "Escape" && (closeEditor(), showTip(null)));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
narrow.onchange = () => show(narrow.matches ? "text" : "glossary");

const text = byId("text");
text.onmouseover = (event) => showTip(event.target);
text.onmouseleave = () => showTip(document.activeElement);
text.addEventListener("focusin", (event) => showTip(event.target));
text.addEventListener("focusout", () => showTip(null));
document.querySelector("main").onscroll = () => showTip(text.querySelector("mark:focus") ?? text.querySelector("mark:hover"));
text.onclick = (event) => {
  const mark = markOf.get(event.target);
  // The first click of a double click, which selects a word, must not drop a half-made pair.
  const midway = draft?.taken;
  if (mark && !midway && getSelection().isCollapsed) edit(mark);
};
text.onkeydown = (event) => {
  if (!markOf.has(event.target) || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  edit(markOf.get(event.target));
  byId(draft.pair ? "reject" : "close").focus();
};

for (const side of ["short", "long"]) {
  byId(`take-${side}`).onclick = () => {
    Object.assign(draft, { [`${side}Span`]: selected.span, taken: true });
    selected = null;
    getSelection().removeAllRanges();
    drawEditor();
  };
}
byId("reject").onclick = () => {
  draft.pair.rejected = !draft.pair.rejected;
  finishEdit();
};
byId("save").onclick = savePair;
byId("close").onclick = closeEditor;
byId("download").onclick = download;
byId("search").oninput = search;
for (const button of document.querySelectorAll("nav button")) button.onclick = () => show(button.dataset.view);

documents.forEach(prepare);
documents.forEach(drawText);
drawGlossary();
drawFindings();
narrow.onchange();
