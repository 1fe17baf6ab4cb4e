// The text, the files and the options for reading them. No click loses what the user gave.

import * as api from "./api.js";
import { byId, directionOf } from "./dom.js";
import { acceptDrops } from "./drop.js";
import { FileShelf } from "./files.js";
import { Source } from "./source.js";

const TYPING_PAUSE_MS = 200;
const OPTIONS = ["language", "encoding", "pages", "sheet"];
/** All that Clear empties. */
const FIELDS = ["text", "query", ...OPTIONS];

const text = byId("text");
const lines = byId("lines");

export const valueOf = (id) => byId(id).value.trim();

export class Input {
  /** `onChange()` is called when there is something else to summarize. */
  constructor(onChange) {
    const options = () => ({
      asPosts: lines.checked,
      ...Object.fromEntries(["encoding", "language", "sheet"].map((id) => [id, valueOf(id)])),
    });
    this.shelf = new FileShelf(byId("files"), options, onChange);
    this.onChange = onChange;
    /** What Undo brings back. */
    this.saved = null;
    /** What the last example or Clear left, which is not worth saving. */
    this.untouched = null;

    let typing;
    text.oninput = () => {
      text.dir = directionOf(text.value);
      clearTimeout(typing);
      typing = setTimeout(onChange, TYPING_PAUSE_MS);
    };
    text.onkeydown = (event) => {
      if (
        event.key !== "z" ||
        !(event.ctrlKey || event.metaKey) ||
        !this.saved ||
        !this.isUntouched
      )
        return;
      event.preventDefault();
      this.undo();
    };
    for (const id of ["language", "encoding", "sheet", "lines"])
      byId(id).onchange = () => this.shelf.read();
    byId("pages").onchange = onChange;
    byId("choose").onclick = () => byId("picker").click();
    byId("picker").onchange = ({ target }) => {
      this.shelf.add(target.files);
      target.value = "";
    };
    byId("undo").onclick = () => this.undo();
    acceptDrops(byId("input"), (files, folder) => this.shelf.add(files, folder));
  }

  /** Null if there is nothing to summarize. */
  source() {
    const documents = this.shelf.all("documents");
    let posts = this.shelf.all("posts");
    if (text.value.trim() && lines.checked) {
      posts = posts.concat(text.value.split("\n").map((line) => ({ text: line })));
    } else if (text.value.trim()) {
      documents.unshift({ text: text.value, source: this.shelf.isEmpty ? null : "Pasted text" });
    }
    return documents.length + posts.length ? new Source(documents, posts) : null;
  }

  get problems() {
    const isBlank = text.value && !text.value.trim() && this.shelf.isEmpty;
    const warnings = this.shelf.all("warnings").map(api.inPageTerms);
    return {
      errors: isBlank
        ? ["There are only spaces here. Type or paste a text."]
        : this.shelf.all("error"),
      warnings,
    };
  }

  get fingerprint() {
    return JSON.stringify([text.value, this.shelf.entries.map(({ file }) => file.name)]);
  }

  get isUntouched() {
    return this.fingerprint === this.untouched;
  }

  draw() {
    const set = OPTIONS.filter(valueOf).length + lines.checked;
    byId("options-set").textContent = set ? `(${set} set)` : "";
    byId("clear").hidden = !text.value && this.shelf.isEmpty && !set;
    byId("undo").hidden = !this.saved;
    text.dir = directionOf(text.value);
    // Going back brings back a text, but no files.
    byId("api").target = this.shelf.isEmpty ? "" : "_blank";
  }

  /** Puts this state in place, and gives the one that was there. */
  swap({ values = {}, asPosts = false, entries = [] }) {
    const before = {
      values: Object.fromEntries(FIELDS.map((id) => [id, byId(id).value])),
      asPosts: lines.checked,
      entries: this.shelf.replace(entries),
    };
    for (const id of FIELDS) byId(id).value = values[id] || "";
    lines.checked = asPosts;
    return before;
  }

  /** Saves the user's own work for Undo, and empties everything. */
  async startOver(pasted = "", files = []) {
    const isWorthSaving = !this.isUntouched && (text.value || !this.shelf.isEmpty);
    const before = this.swap({ values: { text: pasted } });
    if (isWorthSaving) this.saved = before;
    const reading = this.shelf.add(files);
    this.untouched = this.fingerprint;
    await reading;
  }

  /** What has been typed since is saved in its turn. */
  undo() {
    const isWorthSaving = !this.isUntouched;
    const before = this.swap(this.saved);
    this.saved = isWorthSaving ? before : null;
    this.untouched = null;
    this.onChange();
    text.focus();
  }
}
