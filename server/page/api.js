// Calls to the server. A failure throws an Error whose message is fit to show.

const QUIET_MS = 300;
/** A call may take a minute, but the server always says at once whether it is alive. */
const CHECK_EVERY_MS = 2000;
const CHECK_PATIENCE_MS = 5000;

export const NO_ANSWER = "The server does not answer. Is zubda serve still running?";

/** The server advises users of the command line. Here those flags are controls, or do not apply. */
const PAGE_TERMS = [
  [
    /\(in a file, name it with --column\)|name one with --column|--column names another/,
    "pick its column from the list",
  ],
  [/name its encoding with --encoding|pass --encoding/, "set Encoding, under Options"],
  [
    /--(language|sheet|pages)\b/g,
    (_, name) => `${name[0].toUpperCase()}${name.slice(1)} (under Options)`,
  ],
  [/[;,] [^;,]*(--[a-z]|`zubda)[^;]*/g, ""],
];

export function inPageTerms(message) {
  return PAGE_TERMS.reduce((said, [pattern, words]) => said.replace(pattern, words), message);
}

const slowCalls = new Set();
let tellWorking = () => {};

/** `listener(isWorking)` hears whether some call is taking a while. */
export function onWorking(listener) {
  tellWorking = listener;
}

/** Shows a sign of work, and gives up on a server that has stopped. Gives what ends the watch. */
function watch(controller) {
  const check = () =>
    fetch("healthz", { signal: AbortSignal.timeout(CHECK_PATIENCE_MS) }).catch(() =>
      controller.abort(),
    );
  const checks = setInterval(check, CHECK_EVERY_MS);
  const sign = setTimeout(() => tellWorking(slowCalls.add(controller).size > 0), QUIET_MS);
  return () => {
    clearInterval(checks);
    clearTimeout(sign);
    slowCalls.delete(controller);
    tellWorking(slowCalls.size > 0);
  };
}

/** The response's text. An error has the `status`, and whatever else the server told. */
async function call(path, init = {}) {
  const controller = new AbortController();
  const signal = AbortSignal.any([controller.signal, init.signal || controller.signal]);
  const endWatch = watch(controller);
  let response, text;
  try {
    response = await fetch(path, { ...init, signal });
    text = await response.text();
  } catch (error) {
    throw new Error(NO_ANSWER);
  } finally {
    endWatch();
  }
  if (response.ok) return text;
  // A proxy's error is not JSON.
  const told = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : {};
  const message = inPageTerms(told.error || `The server answered with status ${response.status}.`);
  throw Object.assign(new Error(message), told, { status: response.status });
}

export function post(path, record, signal) {
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(record), signal });
}

/** Asks once, or again after a failure. */
function remembered(path) {
  let asked = null;
  const forget = (error) => {
    asked = null;
    throw error;
  };
  return () => (asked = asked || call(path).then(JSON.parse, forget));
}

export const methods = remembered("v1/methods");
export const abilities = remembered("v1/abilities");

export async function example(path) {
  return new File([await call(path)], path.split("/").pop());
}

/** A record with the file's `documents` or `posts`. In the field "posts", any file is a table. */
export async function extract(file, field, options) {
  const body = new FormData();
  body.append(field, file);
  for (const [name, value] of Object.entries(options)) body.append(name, value);
  return JSON.parse(await call("v1/extract", { method: "POST", body }));
}
