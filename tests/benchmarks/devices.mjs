// The rows for phones and tablets.

import { once } from "node:events";
import { request } from "node:https";
import { json } from "node:stream/consumers";

import { median, probe, seededFolder, send, startBareEcho, startQuarterdeck } from "./harness.mjs";

async function pair(deck) {
  const { port, hash } = new URL((await deck.admin("POST", "/api/device-invitations")).url);
  const pairing = request({ host: "127.0.0.1", port, method: "POST", path: "/device/pairing", rejectUnauthorized: false });
  const [answer] = await once(pairing.end(JSON.stringify({ code: hash.slice(1) })), "response");
  return (await json(answer)).token;
}

async function addCounter(deck) {
  const { plaintext } = await deck.admin("POST", "/api/agent-tokens", { name: "Benchmark" });
  const add = { block: "doAction", plugin: "vars", action: "add", args: { name: { text: "counter" } } };
  const widget = {
    id: "counter",
    props: { icon: "counter", bgColor: "#0f766e", labelTemplate: "{{vars.counter}}" },
    flows: [{ trigger: { gesture: "GESTURE_SHORT_PRESS" }, blocks: [add] }],
  };
  for (const [name, given] of [["remove_widget", { rev: 1, widgetId: "widget-33" }], ["upsert_widget", { rev: 2, pageId: "page-2", widget }]]) {
    const body = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: given } };
    const { result } = await send(deck.port, { path: "/mcp", headers: { Authorization: `Bearer ${plaintext}`, "Content-Type": "application/json" }, body });
    if (result.isError) throw new Error(result.content[0].text);
  }
}

export async function deviceRows(printRow) {
  const echo = await startBareEcho();
  const deck = await startQuarterdeck(await seededFolder(3200));
  await addCounter(deck);
  const tokens = [];
  while (tokens.length < 20) tokens.push(await pair(deck));
  const { devicePort } = await deck.admin("GET", "/api/status");
  await deck.pin();
  for (const [what, job] of [["Device's press to redrawn key", "phone-press"], ["Variable change to redrawn key", "phone-variable"]]) {
    for (const count of [1, 20]) {
      const rounds = [];
      while (rounds.length < 3) {
        const ours = await probe(job, devicePort, deck.port, deck.adminToken, ...tokens.slice(0, count));
        rounds.push({ ...ours, bare: (await probe("round-trip", echo.port)).p50 });
      }
      const [p50, p99, bare] = ["p50", "p99", "bare"].map((name) => median(rounds.map((round) => round[name])));
      const where = count === 1 ? "on 1 device" : `on the last of ${count} devices`;
      printRow(`${what} ${where}`, p50, "bare round trip", bare, " µs", { atMost: 25 });
      printRow("The same at p99", p99, "bare round trip", bare, " µs");
    }
  }
  await deck.stop();
  await echo.stop();
}
