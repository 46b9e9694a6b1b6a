// Requests to the server, which wait out its absence.

export const opening = JSON.parse(document.getElementById("opening").textContent);

const RETRY_MS = 1500;
const PATIENCE_MS = 20000;
const AWAY = "The server is not answering. Your settings are kept, and this page keeps trying.";
const status = document.getElementById("status");

export function announce(message) {
  status.textContent = message;
}

// Resolves to the reply's JSON, which holds `error` if the server refused.
export async function ask(path, query, options = {}) {
  const address = `${opening.root}live/${opening.game}/${path}?${query}`;
  for (;;) {
    try {
      const response = await fetch(address, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (response.status <= 500) {
        // A proxy refuses in HTML.
        const isJson = response.headers.get("Content-Type") === "application/json";
        const error = `The server refused this (${response.status} ${response.statusText}).`;
        const reply = isJson ? await response.json() : { error };
        if (status.textContent === AWAY) announce("");
        return reply;
      }
    } catch {
      // No answer at all is handled like a proxy's 502.
    }
    announce(AWAY);
    document.dispatchEvent(new Event("server-away"));
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
}

// Runs `job` one at a time. Calls that arrive meanwhile make it run once more.
export function oneAtATime(job) {
  let running = null;
  let wanted = false;
  async function drain() {
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    wanted = true;
    return (running ??= drain());
  };
}
