// Joins the controls to the server and the results.

import * as api from "./api.js";
import { byId, element } from "./dom.js";
import { Input, valueOf } from "./input.js";
import { Latest } from "./latest.js";
import { Length, LONGEST_ON_SLIDER } from "./length.js";
import { clearViews, parseView, showViews } from "./results.js";

const query = byId("query");
const method = byId("method");
const rival = byId("rival");
const buttonsIn = (id) => byId(id).querySelectorAll("button");

const input = new Input(contentChanged);
const length = new Length(() => summaries.update());
const summaries = new Latest(showSummaries);
const overview = new Latest(showOverview);
/** Null while there is nothing to summarize. */
let source = null;

function summarize(format, options, signal) {
  const asked = {
    sentences: length.wanted,
    query: query.value,
    by: valueOf("by"),
    meaning: byId("meaning").checked,
    ...Object.fromEntries(["method", "language", "pages"].map((id) => [id, valueOf(id) || null])),
  };
  return source.ask(`v1/summarize?format=${format}`, { ...asked, ...options }, signal);
}

function showErrors(...messages) {
  const sentences = messages.map((said) => said[0].toUpperCase() + said.slice(1));
  const lines = new Set([...input.problems.errors, ...sentences]);
  byId("error").replaceChildren(...[...lines].map((line) => element("span", {}, line)));
  byId("trouble").hidden = lines.size === 0;
  byId("retry").hidden = !lines.has(api.NO_ANSWER);
}

/** The chosen method's view, and that of its rival at the same length. */
async function fetchViews(signal) {
  const first = parseView(await summarize(source.view, {}, signal));
  for (const warning of input.problems.warnings) {
    first
      .querySelector(".zubda-pane")
      .prepend(element("p", { className: "zubda-warning" }, warning));
  }
  if (!rival.value) return [first];
  const options = { method: rival.value, sentences: Number(first.dataset.chosen) };
  return [first, parseView(await summarize(source.view, options, signal))];
}

async function showSummaries(signal) {
  let views = null;
  const errors = [];
  try {
    views = source && (await fetchViews(signal));
  } catch (error) {
    errors.push(error.message);
  }
  if (signal.aborted) return;
  byId("controls").hidden = !source;
  byId("copy").disabled = byId("download").inert = !views;
  showErrors(...errors);
  if (!views) return clearViews();
  length.show(Number(views[0].dataset.chosen), views[0].dataset.unit);
  showViews(source, views, [method.value || "the default method", rival.value]);
}

function keywordChip(keyword) {
  const onclick = () => {
    query.value = query.value === keyword ? "" : keyword;
    queryChanged();
  };
  const ariaPressed = String(query.value === keyword);
  return element("button", { type: "button", dir: "auto", ariaPressed, onclick }, keyword);
}

/** The keywords, and how far the slider goes. */
async function showOverview(signal) {
  const longest = {
    sentences: LONGEST_ON_SLIDER,
    query: null,
    method: "lead",
    by: "none",
    meaning: false,
  };
  const asked = source && [
    source.ask("v1/keywords", { count: 8, language: valueOf("language") || null }, signal),
    summarize("json", longest, signal),
  ];
  // Whatever stops these stops the summary too, which says why.
  const replies = await Promise.all(asked || []).catch(() => []);
  if (signal.aborted) return;
  const { keywords = [], sentences } = Object.assign(
    {},
    ...replies.map((reply) => JSON.parse(reply)),
  );
  if (sentences) length.limit(sentences.length);
  const label = keywords.length ? [element("span", { className: "label" }, "Keywords")] : [];
  byId("keywords").replaceChildren(
    ...label,
    ...keywords.map((keyword) => keywordChip(keyword.text)),
  );
}

function contentChanged() {
  if (source) source.release();
  source = input.source();
  input.draw();
  summaries.restart();
  overview.restart();
}

function queryChanged() {
  for (const chip of buttonsIn("keywords")) {
    chip.ariaPressed = String(chip.textContent === query.value);
  }
  summaries.update();
}

function startOver(sentences, pasted, files) {
  length.wanted = sentences;
  byId("by").value = "auto";
  return input.startOver(pasted, files);
}

/** A listener whose failure is shown to the user. */
function reporting(listener) {
  return (event) => listener(event).catch((error) => showErrors(error.message));
}

let lastExample;
async function loadExample({ currentTarget: button }) {
  lastExample = button;
  const { paste, files, sentences } = button.dataset;
  const loaded = await Promise.all((paste || files).split(" ").map(api.example));
  const pasted = paste ? await loaded.pop().text() : "";
  if (lastExample === button) await startOver(Number(sentences) || null, pasted, loaded);
}

async function copy({ currentTarget: button }) {
  if (!navigator.clipboard) throw new Error("Copying needs HTTPS. Use Download instead.");
  await navigator.clipboard.writeText((await summarize("outline")).trimEnd());
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

async function download({ currentTarget: button }) {
  byId("download").open = false;
  const href = URL.createObjectURL(new Blob([await summarize(button.dataset.format)]));
  element("a", { href, download: button.dataset.name }).click();
  URL.revokeObjectURL(href);
}

async function showAbilities() {
  const [methods, { meaning }] = await Promise.all([api.methods(), api.abilities()]);
  byId("meaning-switch").hidden = !meaning;
  for (const { name, description } of methods.slice(method.length - 1)) {
    method.append(element("option", { title: description }, name));
    rival.append(method.lastChild.cloneNode(true));
  }
}

function closeMenus(event) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (event.key === "Escape") menu.querySelector("summary").focus();
    if (event.key === "Escape" || !menu.contains(event.target)) menu.open = false;
  }
}

query.oninput = queryChanged;
for (const id of ["method", "rival", "by", "meaning"])
  byId(id).onchange = () => summaries.restart();
byId("clear").onclick = () => {
  startOver(null);
  byId("text").focus();
};
byId("retry").onclick = reporting(() => Promise.all([showAbilities(), input.shelf.retry()]));
byId("copy").onclick = reporting(copy);
for (const button of buttonsIn("examples")) button.onclick = reporting(loadExample);
for (const button of buttonsIn("download")) button.onclick = reporting(download);
document.onclick = document.onkeydown = closeMenus;
api.onWorking((isWorking) => (byId("working").hidden = !isWorking));
reporting(showAbilities)();
// After a reload or Back, some browsers put the text back, by the time of this event. Not all do.
byId("api").onclick = () => history.replaceState(byId("text").value, "");
window.onpageshow = () => {
  if (history.state) byId("text").value = history.state;
  history.replaceState(null, "");
  setTimeout(contentChanged);
};
