// The views of the summaries. The server draws them, with all text escaped, as it does for files.

import { byId, element, patch } from "./dom.js";

const results = byId("results");
const sentencesIn = (view) => [...view.querySelectorAll(".zubda-summary li > a")];

function parse(html) {
  return new DOMParser().parseFromString(html, "text/html").body.firstElementChild;
}

/** Names each view by its method, and marks the sentences on which they agree. */
function compare(views, names) {
  const chosen = views.map((view) => new Set(sentencesIn(view).map((link) => link.textContent)));
  views.forEach((view, index) => {
    view.querySelector("h2").textContent = `Summary by ${names[index]}`;
    for (const link of sentencesIn(view)) {
      if (!chosen.every((texts) => texts.has(link.textContent))) continue;
      link.parentElement.append(element("small", { className: "both" }, "in both"));
    }
  });
}

/** Gives the first view's numbers of sentences or posts. */
export function showViews(htmls, names) {
  const views = htmls.map(parse);
  if (views.length > 1) compare(views, names);
  const { chosen, total, unit } = views[0].dataset;
  results.classList.toggle("compared", views.length > 1);
  patch(results, element("div", {}, ...views));
  return { chosen: Number(chosen), total: Number(total), unit };
}

export function clearViews() {
  results.replaceChildren();
}

/** A sentence a line. */
export function summaryText() {
  const view = results.firstElementChild;
  return view ? sentencesIn(view).map((link) => link.textContent).join("\n") : "";
}

results.addEventListener("click", (event) => {
  const link = event.target.closest(".zubda-summary a");
  if (!link) return;
  // Two methods that agree have the same anchors, and the browser would go to the first.
  event.preventDefault();
  const mark = link.closest(".zubda").querySelector(link.hash);
  mark.focus({ preventScroll: true });
  mark.scrollIntoView({ block: "nearest" });
});
