// Calls to the server. A failure throws an Error whose message is fit to show.

async function call(path, init) {
  let response;
  try {
    response = await fetch(path, init);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new Error("The server does not answer. Is zubda serve still running?");
  }
  if (response.ok) return response;
  // A proxy's error is not JSON.
  const { error } = await response.json().catch(() => ({}));
  throw new Error(error || `The server answered with status ${response.status}.`);
}

function post(path, record, signal) {
  const headers = { "Content-Type": "application/json" };
  return call(path, { method: "POST", headers, body: JSON.stringify(record), signal });
}

export async function methods() {
  return (await call("v1/methods")).json();
}

export async function example(path) {
  return new File([await (await call(path)).blob()], path.split("/").pop());
}

/** A record with the file's `documents` or `posts`. */
export async function extract(file, fields) {
  const body = new FormData();
  body.append("file", file);
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return (await call("v1/extract", { method: "POST", body })).json();
}

export async function summarize(record, format, signal) {
  return (await post(`v1/summarize?format=${format}`, record, signal)).text();
}

export async function keywords(record, signal) {
  return (await (await post("v1/keywords", record, signal)).json()).keywords;
}
