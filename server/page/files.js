// The files that the user added. The server reads each once, and the page keeps what it found.

import * as api from "./api.js";
import { element } from "./dom.js";

export class FileShelf {
  /** `fields()` gives the options for reading; `onChange()` is called when the content changes. */
  constructor(list, fields, onChange) {
    Object.assign(this, { list, fields, onChange });
    this.entries = [];
  }

  get documents() {
    return this.entries.flatMap((entry) => entry.documents || []);
  }

  get posts() {
    return this.entries.flatMap((entry) => entry.posts || []);
  }

  get errors() {
    return this.entries.flatMap((entry) => entry.error || []);
  }

  get isEmpty() {
    return this.entries.length === 0;
  }

  async add(files) {
    const added = [...files].map((file) => ({ file, isReading: true }));
    this.entries.push(...added);
    this.draw();
    await Promise.all(added.map((entry) => this.read(entry)));
    this.draw();
    this.onChange();
  }

  /** Gives the files that it held. */
  clear() {
    const files = this.entries.splice(0).map((entry) => entry.file);
    this.draw();
    return files;
  }

  async read(entry) {
    const { name } = entry.file;
    const found = await api.extract(entry.file, this.fields()).catch(({ message }) => ({
      error: message.startsWith(name) ? message : `${name}: ${message}`,
    }));
    Object.assign(entry, found, { isReading: false });
  }

  remove(entry) {
    this.entries = this.entries.filter((other) => other !== entry);
    this.draw();
    this.onChange();
  }

  draw() {
    this.list.replaceChildren(...this.entries.map((entry) => this.chip(entry)));
  }

  chip(entry) {
    const { name } = entry.file;
    const onclick = () => this.remove(entry);
    const note = entry.isReading ? "reading…" : entry.posts && `${entry.posts.length} posts`;
    return element(
      "li",
      { className: entry.error ? "failed" : "" },
      element("bdi", {}, name),
      note ? element("small", {}, note) : "",
      element("button", { type: "button", ariaLabel: `Remove ${name}`, onclick }, "×"),
    );
  }
}
