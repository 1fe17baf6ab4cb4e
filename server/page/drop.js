// Files and folders that are dropped on the page.

const promised = (entry, method) =>
  new Promise((resolve, reject) => entry[method](resolve, reject));

/** Each file below an entry, named by its path. Hidden files and Word's lock files are left out. */
async function filesBelow(entry) {
  if (/^(\.|~\$)/.test(entry.name)) return [];
  if (entry.isFile) return [new File([await promised(entry, "file")], entry.fullPath.slice(1))];
  const reader = entry.createReader();
  const children = [];
  // It gives a hundred at a time.
  for (let more; (more = await promised(reader, "readEntries")).length;) children.push(...more);
  children.sort((one, other) => (one.name < other.name ? -1 : 1));
  return (await Promise.all(children.map(filesBelow))).flat();
}

/** `take(files, folderName)` gets what is dropped anywhere; `area` lights up meanwhile. */
export function acceptDrops(area, take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const invite = (isOver) => area.classList.toggle("dropping", isOver);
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
    const files = [];
    for (const item of event.dataTransfer.items) {
      const entry = item.webkitGetAsEntry();
      if (entry && entry.isDirectory) filesBelow(entry).then((below) => take(below, entry.name));
      else if (item.kind === "file") files.push(item.getAsFile());
    }
    if (files.length) take(files);
  });
}
