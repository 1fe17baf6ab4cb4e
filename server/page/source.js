// What there is to summarize. A long text is sent once, and the server holds it for later requests.

import * as api from "./api.js";

const LONGEST_TO_RESEND = 20000;
const LONGEST_TO_SHOW_WHOLE = 150000;
const GONE = 410;
const READ_ON_BYTES = 6000;

export class Source {
  constructor(documents, posts) {
    this.record = {
      documents: documents.length ? documents : null,
      posts: posts.length ? posts : null,
    };
    this.length = [...documents, ...posts].reduce((sum, { text }) => sum + text.length, 0);
    this.holding = null;
    this.encoded = new Map();
  }

  /** The format in which to show it. */
  get view() {
    return this.length > LONGEST_TO_SHOW_WHOLE ? "excerpts" : "view";
  }

  /** The text of the server's reply. */
  async ask(path, options, signal) {
    if (this.length <= LONGEST_TO_RESEND)
      return api.post(path, { ...this.record, ...options }, signal);
    const send = async () => api.post(path, { ...(await this.hold()), ...options }, signal);
    return send().catch((error) => {
      if (error.status !== GONE) throw error;
      this.holding = null;
      return send();
    });
  }

  hold() {
    const forget = (error) => {
      this.holding = null;
      throw error;
    };
    return (this.holding =
      this.holding || api.post("v1/hold", this.record).then(JSON.parse, forget));
  }

  release() {
    // If this fails, the server forgets the text by itself.
    if (this.holding) this.holding.then((held) => api.post("v1/release", held)).catch(() => {});
    this.holding = null;
  }

  /** The first paragraphs between two byte offsets of a document, and the offset after them. */
  readOn(index, start, end) {
    if (!this.encoded.has(index)) {
      this.encoded.set(index, new TextEncoder().encode(this.record.documents[index].text));
    }
    const bytes = this.encoded.get(index).subarray(start, end);
    const newline = bytes.indexOf("\n".charCodeAt(0), READ_ON_BYTES);
    const length = newline < 0 ? bytes.length : newline;
    const text = new TextDecoder().decode(bytes.subarray(0, length));
    return {
      paragraphs: text.split(/\n\s*\n/.test(text) ? /\n\s*\n/ : "\n"),
      reached: start + length,
    };
  }
}
