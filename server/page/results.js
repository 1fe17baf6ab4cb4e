// The views of the summaries. The server draws them, with all text escaped, as it does for files.

import { byId, directionOf, element, patch } from "./dom.js";

const results = byId("results");
const sentencesIn = (view) => [...view.querySelectorAll(".zubda-summary ol a")];
/** What the views show. */
let shownSource = null;
/** The summary's link that led to the documents. */
let lastFollowed = null;

export function parseView(html) {
  return new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
}

/** Copies of one post differ in their links, mentions, marks and case. */
function wordingOf(link) {
  const bare = link.textContent.replace(/^RT\b|@\w+|https?:\S*/g, "");
  return (
    bare
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim() || link.textContent
  );
}

/** Names each view by its method, and marks the sentences on which they agree. */
function compare(views, names) {
  const chosen = views.map((view) => new Set(sentencesIn(view).map(wordingOf)));
  views.forEach((view, index) => {
    view.querySelector("h2").textContent = `Summary by ${names[index]}`;
    for (const link of sentencesIn(view)) {
      if (!chosen.every((wordings) => wordings.has(wordingOf(link)))) continue;
      link.parentElement.append(element("small", { className: "both" }, "in both"));
    }
  });
}

/** Two methods that agree have the same anchors, so each is sought in its own view. */
const targetOf = (link) => link.closest(".zubda").querySelector(link.hash);

/** Only the pane moves, so that the field being typed in stays in sight. */
function showBestAnswer(view) {
  const best = view.querySelector(".zubda-answer a");
  if (!best) return;
  const pane = view.querySelector(".zubda-source .zubda-pane");
  const below = targetOf(best).getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollBy({ top: below - pane.clientHeight / 4, behavior: "instant" });
}

export function showViews(source, views, names) {
  if (source !== shownSource) clearViews();
  shownSource = source;
  if (views.length > 1) compare(views, names);
  results.classList.toggle("compared", views.length > 1);
  patch(results, element("div", {}, ...views));
  for (const view of results.children) {
    if (view.querySelector(".zubda-warning, .zubda-answer"))
      view.querySelector(".zubda-pane").scrollTop = 0;
    showBestAnswer(view);
  }
}

export function clearViews() {
  results.replaceChildren();
}

function goTo(target) {
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest" });
}

function readOn(gap) {
  const [index, start, end] = ["document", "start", "end"].map((key) => Number(gap.dataset[key]));
  const { paragraphs, reached } = shownSource.readOn(index, start, end);
  gap.before(...paragraphs.map((text) => element("p", { dir: directionOf(text) }, text)));
  gap.dataset.start = reached;
  if (reached === end) gap.remove();
}

results.addEventListener("click", (event) => {
  const control = event.target.closest("a, .zubda-gap");
  if (!control) return;
  event.preventDefault();
  const view = control.closest(".zubda");
  if (control.matches(".zubda-gap")) readOn(control);
  else if (control.matches(".zubda-back"))
    goTo(view.contains(lastFollowed) ? lastFollowed : sentencesIn(view)[0]);
  else goTo(targetOf((lastFollowed = control)));
});
