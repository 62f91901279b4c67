// The two ways to the host. Each rejects if it cannot be opened.

/** @type {Record<number, Ending | undefined>} By a socket's close code, or a request's status. */
const endings = { 4001: "replaced", 409: "replaced", 4002: "revoked", 401: "revoked" };
/** A message of just this length is followed by more of its update. */
const partBytes = 32 * 1024;
const longestWait = 4000;

/**
 * @param {string} path
 * @param {string | null} token
 * @param {RequestInit} [options]
 */
export async function ask(path, token, options = {}) {
  const stop = new AbortController();
  const limit = setTimeout(() => stop.abort(), longestWait);
  try {
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    return await fetch(`/device/${path}`, { signal: stop.signal, headers, ...options });
  } finally {
    clearTimeout(limit);
  }
}

/**
 * @param {string} token
 * @param {Hear} hear
 * @returns {Promise<Line>}
 */
export function openSocketLine(token, hear) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`wss://${location.host}/device/socket`, ["quarterdeck.device", token]);
    const limit = setTimeout(() => socket.close(), longestWait);
    let close = () => {};
    /** @type {Line["ended"]} */
    const ended = new Promise((end) => {
      socket.onclose = ({ code }) => {
        reject(new Error("The socket did not open."));
        end(endings[code] ?? "lost");
      };
      // With the network gone, closing alone would wait for an answer.
      close = () => {
        socket.onmessage = null;
        socket.close();
        end("lost");
      };
    });
    socket.binaryType = "arraybuffer";
    /** @type {ArrayBuffer[]} */
    const parts = [];
    socket.onmessage = async ({ data }) => {
      parts.push(data);
      if (data.byteLength === partBytes) return hear(new ArrayBuffer(0));
      const whole = parts.splice(0);
      hear(whole.length === 1 ? data : await new Blob(whole).arrayBuffer());
    };
    socket.onopen = () => {
      clearTimeout(limit);
      resolve({ send: (message) => socket.send(JSON.stringify(message)), close, ended });
    };
  });
}

/**
 * Safari may refuse a socket to a server whose certificate its user has accepted for the page.
 * @param {string} token
 * @param {Hear} hear
 * @returns {Promise<Line>}
 */
export async function openRequestLine(token, hear) {
  const opened = await ask("lines", token, { method: "POST" });
  if (!opened.ok) throw new Error("The line did not open.");
  const path = `lines/${(await opened.json()).id}`;
  const stop = new AbortController();
  /** @type {string[]} */
  const unsent = [];
  let isSending = false;

  // One request at a time, so that messages keep their order.
  async function sendAll() {
    for (isSending = true; unsent.length > 0; ) {
      const body = unsent.splice(0, 200).join("\n");
      if ((await ask(path, token, { method: "POST", body, signal: stop.signal })).ok) hear(new ArrayBuffer(0));
    }
    isSending = false;
  }

  async function listen() {
    for (;;) {
      const answer = await ask(path, token, { signal: stop.signal });
      if (!answer.ok) return endings[answer.status] ?? "lost";
      hear(await answer.arrayBuffer());
    }
  }

  return {
    send(message) {
      unsent.push(JSON.stringify(message));
      if (!isSending) sendAll().catch(() => stop.abort());
    },
    close: () => stop.abort(),
    ended: listen().catch(() => "lost"),
  };
}
