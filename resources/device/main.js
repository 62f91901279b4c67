// Keeps a line to the host for as long as the page is in view, and shows what comes over it.

import { Bar, find, keepScreenAwake, say } from "./bar.js";
import { Keys } from "./keys.js";
import { ask, openRequestLine, openSocketLine } from "./lines.js";
import { pairIfInvited, storedToken } from "./pairing.js";
import { Touches } from "./touches.js";
import { readUpdate } from "./updates.js";

const pingPeriod = 1000;
const longestSilence = 6000;
const retryDelay = 1000;
const largestScreenSide = 4096;

/** @type {Texts} */
const texts = await (await fetch("/page/texts.json")).json();
/** @type {Line | undefined} */
let line;
/** @type {Send} */
const send = (message) => line?.send(message);
const deck = find("#deck", HTMLElement);
const bar = new Bar(texts, send);
const keys = new Keys(deck, texts, send);
const touches = new Touches(keys, (step) => bar.turnBy(step));

function sendSize() {
  const { width, height } = deck.getBoundingClientRect();
  const density = Math.min(devicePixelRatio, largestScreenSide / Math.max(width, height));
  const pixels = (/** @type {number} */ length) => Math.max(Math.round(length * density), 1);
  send({ type: "size", width: pixels(width), height: pixels(height) });
}

/** @param {ArrayBuffer} bytes */
async function draw(bytes) {
  const itsLine = line;
  const update = await readUpdate(bytes);
  const page = update.page ?? bar.page;
  if (line !== itsLine || !page) return;
  if (update.page) bar.show(page);
  keys.show(update, page);
  touches.canSwipe = page.pages.length > 1;
  say(update.isLocked ? texts.locked : page.keyIds.length === 0 ? texts.empty : undefined);
  send({ type: "drawn" });
}

/**
 * One stay, from knocking to the end of the line. Rejects if the host cannot be reached.
 * @returns {Promise<Ending | { refusal: string }>}
 */
async function visit() {
  const refusal = await pairIfInvited(texts);
  const token = storedToken();
  // A socket that is refused does not say why.
  if (!token || (await ask("self", token)).status === 401) return { refusal: refusal ?? texts.unpaired };

  let lastHeard = performance.now();
  /** @type {Hear} */
  const hear = (bytes) => {
    lastHeard = performance.now();
    if (bytes.byteLength > 0) draw(bytes).catch(() => line?.close());
  };
  const opened = (line = await openSocketLine(token, hear).catch(() => openRequestLine(token, hear)));
  lastHeard = performance.now();
  const heartbeat = setInterval(() => {
    if (document.hidden || performance.now() - lastHeard > longestSilence) return opened.close();
    send({ type: "ping" });
  }, pingPeriod);
  sendSize();
  const ending = await opened.ended;
  clearInterval(heartbeat);
  line = undefined;
  touches.forget();
  return ending === "revoked" ? { refusal: texts.unpaired } : ending;
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

document.documentElement.lang = texts.language;
new ResizeObserver(sendSize).observe(deck);
// A hidden page hears of no finger that lifts, and its timers stall.
document.addEventListener("visibilitychange", () => document.hidden && line?.close());
keepScreenAwake();
say(texts.connecting);

for (let failures = 0; ; ) {
  while (document.hidden) await next(document, "visibilitychange");
  const ending = await visit().catch(() => "unreachable");
  failures = ending === "unreachable" ? failures + 1 : 0;
  if (typeof ending === "object") {
    keys.clear();
    bar.show(undefined);
    say(ending.refusal);
    await next(window, "hashchange");
  } else if (ending === "replaced") {
    await new Promise((resolve) => say(texts.replaced, { label: texts.useHere, apply: () => resolve(undefined) }));
  } else {
    // Only a reload lets the browser ask again about a certificate that it has forgotten.
    say(texts.offline, failures > 10 ? { label: texts.reload, apply: () => location.reload() } : undefined);
    await new Promise((resolve) => setTimeout(resolve, failures === 0 ? retryDelay / 5 : retryDelay));
  }
}
