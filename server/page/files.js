// The files that the user added. The server reads each once, and the page keeps what it found.

import * as api from "./api.js";
import { byId, counted, element } from "./dom.js";

const READ_AT_ONCE = 4;
const MEBIBYTE = 2 ** 20;

const hasText = ({ text }) => text.trim() !== "";
const textsOf = (entry) => JSON.stringify(entry.found.documents || entry.found.posts);

export class FileShelf {
  /** `options()` says how to read files; `onChange()` is called when the content changes. */
  constructor(list, options, onChange) {
    Object.assign(this, { list, options, onChange });
    /** Each has a `file`, perhaps a `folder` and a `column`, and once read, what was `found`. */
    this.entries = [];
  }

  /** The `documents`, `posts`, `warnings` or `error` of all files. */
  all(key) {
    return this.entries.flatMap((entry) => (entry.found && entry.found[key]) || []);
  }

  get isEmpty() {
    return this.entries.length === 0;
  }

  add(files, folder) {
    const added = [...files].map((file) => ({ file, folder }));
    if (folder && added.length === 0) added.push({ file: new File([], folder), folder });
    this.entries.push(...added);
    return this.read(added);
  }

  /** Gives the entries that it held. */
  replace(entries) {
    const held = this.entries;
    this.entries = entries;
    this.draw();
    return held;
  }

  async read(entries = this.entries) {
    const waiting = [...entries];
    for (const entry of entries) entry.found = null;
    this.draw();
    const readInTurn = async () => {
      for (let entry; (entry = waiting.shift());) {
        const reading = (entry.reading = this.extract(entry));
        const found = await reading;
        if (entry.reading === reading) entry.found = found;
      }
    };
    await Promise.all(Array.from({ length: READ_AT_ONCE }, readInTurn));
    this.replace(this.withoutCopies());
    this.onChange();
  }

  retry() {
    return this.read(this.entries.filter(({ found }) => found && found.error === api.NO_ANSWER));
  }

  async extract({ file, folder, column = "" }) {
    const { name, size } = file;
    const { asPosts, ...options } = this.options();
    try {
      const { max_bytes: most, folder_extensions: extensions } = await api.abilities();
      if (folder && !extensions.some((extension) => name.toLowerCase().endsWith(extension)))
        return {};
      if (size > most) throw new Error(`this page takes files of up to ${most / MEBIBYTE} MB`);
      const field = asPosts && /\.te?xt$/i.test(name) ? "posts" : "file";
      return await api.extract(file, field, { ...options, column });
    } catch ({ message, columns }) {
      const isNamed = message.startsWith(name) || message === api.NO_ANSWER;
      return { error: isNamed ? message : `${name}: ${message}`, columns };
    }
  }

  /** A file that is added again counts once. */
  withoutCopies() {
    const seen = new Set();
    return this.entries.filter((entry) => {
      if (!entry.found) return true;
      const identity = `${entry.file.name}/${entry.file.size}/${textsOf(entry)}`;
      return !seen.has(identity) && seen.add(identity);
    });
  }

  remove(removed, chip) {
    const place = [...this.list.children].indexOf(chip);
    this.replace(this.entries.filter((entry) => !removed.includes(entry)));
    const next = this.list.children[place] || this.list.lastElementChild;
    (next ? next.querySelector("button") : byId("choose")).focus();
    this.onChange();
  }

  /** A chip for each file, or for a whole folder. */
  draw() {
    const chips = new Map();
    for (const entry of this.entries) {
      const key = entry.folder || entry;
      chips
        .set(key, chips.get(key) || [])
        .get(key)
        .push(entry);
    }
    const focused = document.activeElement.ariaLabel;
    this.list.replaceChildren(...[...chips.values()].map((entries) => this.chip(entries)));
    for (const control of this.list.querySelectorAll("select, button")) {
      if (control.ariaLabel === focused) control.focus();
    }
  }

  chip(entries) {
    const [{ file, folder, found }] = entries;
    const name = folder ? `${folder}/` : file.name;
    const onclick = () => this.remove(entries, chip);
    const chip = element(
      "li",
      { className: !folder && found && found.error ? "failed" : "" },
      element("bdi", {}, name),
      element("small", {}, noteOn(entries)),
      !folder && found && found.columns ? this.columnList(entries[0]) : "",
      element("button", { type: "button", ariaLabel: `Remove ${name}`, onclick }, "×"),
    );
    return chip;
  }

  columnList(entry) {
    const { columns, column } = entry.found;
    const onchange = ({ target }) => this.read([Object.assign(entry, { column: target.value })]);
    return element(
      "select",
      { ariaLabel: `Column of ${entry.file.name}`, onchange },
      column ? "" : new Option("Pick the column", ""),
      ...columns.map((name) => new Option(name, name, false, name === column)),
    );
  }
}

function noteOn(entries) {
  if (entries.some((entry) => !entry.found)) return "reading…";
  const [{ folder, found }] = entries;
  if (!folder) return found.posts ? counted(found.posts.filter(hasText).length, "post") : "";
  const read = entries.filter((entry) => entry.found.documents).length;
  const others = entries.filter(
    (entry) => entry.file.size && !entry.found.documents && !entry.found.error,
  ).length;
  return counted(read, "file") + (others ? `, ${others} of other types passed over` : "");
}
