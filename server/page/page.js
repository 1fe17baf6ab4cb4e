// Joins the controls to the server and the results.

import * as api from "./api.js";
import { byId, element } from "./dom.js";
import { FileShelf } from "./files.js";
import { Latest } from "./latest.js";
import { clearViews, showViews, summaryText } from "./results.js";

const LONGEST_ON_SLIDER = 50;
const TYPING_PAUSE_MS = 200;

const text = byId("text");
const length = byId("length");
const query = byId("query");
const method = byId("method");
const rival = byId("rival");
const valueOf = (id) => byId(id).value.trim();
const buttonsIn = (id) => byId(id).querySelectorAll("button");
const readingFields = () => ({ encoding: valueOf("encoding"), column: valueOf("column") });

const shelf = new FileShelf(byId("files"), readingFields, contentChanged);
const summaries = new Latest(showSummaries);
const keywords = new Latest(showKeywords);
/** Null until the slider is moved: the server then chooses the length. */
let sentences = null;
let typingTimer;

/** What there is to summarize, as a record; null for nothing. */
function content() {
  let { documents, posts } = shelf;
  if (text.value.trim() && byId("lines").checked) {
    posts = posts.concat(text.value.split("\n"));
  } else if (text.value.trim()) {
    documents = [{ text: text.value, source: shelf.isEmpty ? null : "Pasted text" }, ...documents];
  }
  if (documents.length + posts.length === 0) return null;
  return {
    documents: documents.length ? documents : null,
    posts: posts.length ? posts : null,
    language: valueOf("language") || null,
  };
}

function recordFor(source, methodName) {
  return { ...source, sentences, query: query.value, method: methodName || null };
}

function showErrors(...messages) {
  const lines = [...shelf.errors, ...messages.map((said) => said[0].toUpperCase() + said.slice(1))];
  byId("error").replaceChildren(...lines.map((line) => element("span", {}, line)));
}

function fillSlider() {
  length.style.setProperty("--filled", `${(100 * (length.value - 1)) / (length.max - 1 || 1)}%`);
}

function showLength({ chosen, total, unit }) {
  length.max = Math.min(total, Math.max(LONGEST_ON_SLIDER, chosen));
  length.value = sentences || chosen;
  fillSlider();
  const said = `${chosen} ${unit}${chosen === 1 ? "" : "s"}`;
  byId("length-shown").value = said;
  length.setAttribute("aria-valuetext", said);
}

async function showSummaries(signal) {
  const source = content();
  const menus = rival.value ? [method, rival] : [method];
  const names = menus.map((menu) => menu.value || "the default method");
  const ask = (menu) => api.summarize(recordFor(source, menu.value), "view", signal);
  byId("results").ariaBusy = "true";
  try {
    const views = source && (await Promise.all(menus.map(ask)));
    if (signal.aborted) return;
    if (views) showLength(showViews(views, names));
    else clearViews();
    showErrors();
  } catch (error) {
    if (signal.aborted) return;
    clearViews();
    showErrors(error.message);
  }
  byId("controls").hidden = !source;
  byId("results").ariaBusy = "false";
}

function keywordChip(keyword) {
  const onclick = () => {
    query.value = query.value === keyword ? "" : keyword;
    queryChanged();
  };
  const ariaPressed = String(query.value === keyword);
  return element("button", { type: "button", dir: "auto", ariaPressed, onclick }, keyword);
}

async function showKeywords(signal) {
  const source = content();
  // Whatever stops the keywords stops the summary too, which says why.
  const found = source ? await api.keywords({ ...source, count: 8 }, signal).catch(() => []) : [];
  if (signal.aborted) return;
  const label = found.length ? [element("span", { className: "label" }, "Keywords")] : [];
  byId("keywords").replaceChildren(...label, ...found.map((keyword) => keywordChip(keyword.text)));
}

function contentChanged() {
  clearTimeout(typingTimer);
  byId("clear").hidden = !text.value && shelf.isEmpty;
  summaries.restart();
  keywords.restart();
}

function queryChanged() {
  for (const chip of buttonsIn("keywords")) {
    chip.ariaPressed = String(chip.textContent === query.value);
  }
  summaries.update();
}

function startOver() {
  text.value = query.value = "";
  byId("lines").checked = false;
  sentences = null;
  shelf.clear();
  clearViews();
}

/** A listener whose failure is shown to the user. */
function reporting(listener) {
  return (event) => listener(event).catch((error) => showErrors(error.message));
}

let lastExample;
async function loadExample({ currentTarget: button }) {
  lastExample = button;
  const { paste, files } = button.dataset;
  const loaded = await Promise.all((paste || files).split(" ").map(api.example));
  const pasted = paste ? await loaded.pop().text() : "";
  if (lastExample !== button) return;
  startOver();
  text.value = pasted;
  sentences = Number(button.dataset.sentences) || null;
  await shelf.add(loaded);
}

async function copy({ currentTarget: button }) {
  if (!navigator.clipboard) throw new Error("Copying needs HTTPS. Use Download instead.");
  await navigator.clipboard.writeText(summaryText());
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

async function download({ currentTarget: button }) {
  byId("download").open = false;
  const file = await api.summarize(recordFor(content(), method.value), button.dataset.format);
  const href = URL.createObjectURL(new Blob([file]));
  element("a", { href, download: button.dataset.name }).click();
  URL.revokeObjectURL(href);
}

async function listMethods() {
  for (const { name, description } of await api.methods()) {
    method.append(element("option", { title: description }, name));
    rival.append(method.lastChild.cloneNode(true));
  }
}

function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const invite = (isOver) => byId("input").classList.toggle("dropping", isOver);
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    invite(true);
  });
  document.addEventListener("dragleave", () => invite(false));
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    invite(false);
    shelf.add(event.dataTransfer.files);
  });
}

function closeMenus(event) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (event.key === "Escape") menu.querySelector("summary").focus();
    if (event.key === "Escape" || !menu.contains(event.target)) menu.open = false;
  }
}

text.oninput = () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(contentChanged, TYPING_PAUSE_MS);
};
length.oninput = () => {
  sentences = length.valueAsNumber;
  fillSlider();
  summaries.update();
};
query.oninput = queryChanged;
method.onchange = rival.onchange = () => summaries.restart();
byId("language").onchange = byId("lines").onchange = contentChanged;
byId("encoding").onchange = byId("column").onchange = () => shelf.add(shelf.clear());
byId("choose").onclick = () => byId("picker").click();
byId("picker").onchange = ({ target }) => {
  shelf.add(target.files);
  target.value = "";
};
byId("clear").onclick = () => {
  startOver();
  contentChanged();
  text.focus();
};
byId("copy").onclick = reporting(copy);
for (const button of buttonsIn("examples")) button.onclick = reporting(loadExample);
for (const button of buttonsIn("download")) button.onclick = reporting(download);
document.onclick = document.onkeydown = closeMenus;
acceptDrops();
reporting(listMethods)();
// A browser may have kept the text over a reload.
contentChanged();
