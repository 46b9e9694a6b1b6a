// A file or pasted text goes to the server, and what it understood is shown. Nothing is stored.

import { ask, oneAtATime, opening } from "./server.mjs";
import { currentQuery } from "./state.mjs";

const TYPING_PAUSE_MS = 400;
const byId = (id) => document.getElementById(`upload-${id}`);

let content = null;
let wasRefused = false;
let typingTimer;

const read = oneAtATime(async () => {
  const { limit, tooLarge } = byId("file").dataset;
  byId("result").setAttribute("aria-busy", true);
  const body = content;
  const reply = body.size > limit ? { error: tooLarge } : await ask("upload", currentQuery(), { method: "POST", body });
  byId("result").setAttribute("aria-busy", false);
  wasRefused = Boolean(reply.error);
  byId("problem").textContent = reply.error ?? "";
  if (!wasRefused) dash_clientside.set_props("upload-answer", { children: reply });
});

async function take(file) {
  // A copy, because a file that changes on disk can no longer be sent.
  content = file.size > byId("file").dataset.limit ? file : new Blob([await file.arrayBuffer()]);
  read();
}

document.addEventListener("input", async ({ target }) => {
  if (target === byId("file") && target.files.length) {
    await take(target.files[0]);
    target.value = ""; // so that the same file can be chosen again once it is mended
  }
  if (target !== byId("text")) return;
  clearTimeout(typingTimer);
  if (target.value.trim()) typingTimer = setTimeout(() => take(new Blob([target.value])), TYPING_PAUSE_MS);
});

for (const type of ["dragover", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!byId("file") || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (type === "dragover") return;
    take(event.dataTransfer.files[0]);
    byId("file").closest("section").scrollIntoView();
  });
}

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.example) return;
  const response = await fetch(`${opening.root}${target.dataset.example}?${currentQuery()}`);
  const example = await response.blob();
  if (!byId("text").value.trim()) byId("text").value = await example.text();
  take(example);
});

// New settings, such as another scoring rule, may make a refused sheet readable.
document.addEventListener("settled", () => wasRefused && read());
