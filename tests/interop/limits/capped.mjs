// The built program with its window in 1 GiB of memory, and plain callers for it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import http from "node:http";
import https from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";

import WebSocket from "ws";

import { eventually, freePortPair, startQuarterdeck } from "../desktop.mjs";

export const KiB = 1024;
export const MiB = 1024 * KiB;
export const host = "127.0.0.1";

// The data limit counts what can be written to. One on address space would count the 64 MiB that malloc
// only reserves for each thread. 1,024 files are what a desktop session usually allows.
const wrapper = ["prlimit", `--data=${1024 * MiB}`, "--nofile=1024:"];
const variables = { QT_LOGGING_RULES: "quarterdeck.*.info=false" };

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const bearing = (token) => ({ Authorization: `Bearer ${token}` });
export const toolCall = (name, args = {}, id = 1) => ({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: args } });

/** One request on a connection of its own. Resolves with `{status, text}`, even if that comes before the body has left. */
export function ask({ body, isSecure, ...options }) {
  return new Promise((resolve, reject) => {
    const request = (isSecure ? https : http).request({ host, method: "POST", agent: false, rejectUnauthorized: false, ...options });
    request.on("error", reject).on("response", async (response) => {
      const chunks = await response.toArray().catch(reject);
      if (chunks) resolve({ status: response.statusCode, text: Buffer.concat(chunks).toString() });
      request.destroy();
    });
    request.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  });
}

export class Capped {
  #test;
  #peakMiB = 0;
  #slowest = { ms: 0, what: "none" };

  /** It must outlive the test, which then reports its figures. */
  static async start(test) {
    const deck = new Capped();
    deck.#test = test;
    deck.folder = await mkdtemp(join(tmpdir(), "quarterdeck-"));
    deck.sdkPort = await freePortPair();
    test.after(() => deck.#finish());
    await deck.#launch();
    deck.agentToken = await deck.program.command("agent-token", "create", "Limits");
    return deck;
  }

  async #launch() {
    this.program = await startQuarterdeck(this.#test, join(this.folder, "data"), 0, { sdkPort: this.sdkPort, wrapper, variables });
  }

  /** Says whether it was still running. */
  async #kill() {
    const status = await readFile(`/proc/${this.program.pid}/status`, "utf8").catch(() => "");
    const peak = status.match(/VmHWM:\s+(\d+)/);
    this.#peakMiB = Math.max(this.#peakMiB, Math.round((peak?.[1] ?? 0) / KiB));
    if (peak) await this.program.kill();
    return Boolean(peak);
  }

  async #finish() {
    const wasRunning = await this.#kill();
    await rm(this.folder, { recursive: true, maxRetries: 5 });
    this.#test.diagnostic(`peak ${this.#peakMiB} MiB; slowest refusal ${Math.round(this.#slowest.ms)} ms: ${this.#slowest.what}`);
    assert.ok(wasRunning, "The program died.");
  }

  async restart() {
    assert.ok(await this.#kill(), "The program died.");
    await this.#launch();
  }

  admin(method, path, body) {
    return ask({ port: this.program.privatePort, method, path: `/api/${path}`, headers: bearing(this.program.adminToken), body });
  }

  mcp(body, headers = {}) {
    return ask({ port: this.program.privatePort, path: "/mcp", headers: { ...bearing(this.agentToken), ...headers }, body });
  }

  /** The tool's result, which must not be a refusal. */
  async call(name, args) {
    const { text } = await this.mcp(toolCall(name, args));
    const result = JSON.parse(text).result?.structuredContent;
    assert.ok(result, text.slice(0, 500));
    return result;
  }

  async rev() {
    return (await this.call("get_deck", { path: "/rev" })).rev;
  }

  async write(name, args) {
    return this.call(name, { rev: await this.rev(), ...args });
  }

  async file(name, content) {
    const path = join(this.folder, name);
    await writeFile(path, content);
    return path;
  }

  async import(content) {
    const { status, text } = await this.admin("POST", "import", { path: await this.file("deck.json", content) });
    assert.equal(status, 200, text);
  }

  /** The answer must say why, and the deck must be as it was. */
  async refuses(why, attempt) {
    const rev = await this.rev();
    const start = performance.now();
    const { status, text } = await attempt(rev);
    const ms = performance.now() - start;
    assert.match(`${status} ${text.slice(0, 2000)}`, why);
    assert.equal(await this.rev(), rev);
    if (ms > this.#slowest.ms) this.#slowest = { ms, what: why.source };
  }

  refusesWrite(why, name, args) {
    const body = JSON.stringify(toolCall(name, { rev: "REV", ...args }));
    return this.refuses(why, (rev) => this.mcp(body.replace('"REV"', rev)));
  }

  async refusesImport(why, content) {
    const path = await this.file("deck.json", content);
    await this.refuses(why, () => this.admin("POST", "import", { path }));
  }

  async refusesPackage(why, content) {
    const path = await this.file("a.macroDeckPlugin", content);
    await this.refuses(why, () => this.admin("POST", "installed-plugins", { path }));
  }

  async developerToken() {
    await this.program.command("developer-mode", "on");
    return this.program.command("developer-token", "create", "Limits");
  }

  /** The socket of a plugin that offers nothing, once it has been welcomed. */
  async connectPlugin(pluginId) {
    const post = async (path, headers, body) => JSON.parse((await ask({ port: this.program.publicPort, path: `/api/plugins/${path}`, headers, body })).text);
    const { pluginSecret } = await post("registration", { "X-MacroDeck-Enrollment-Token": await this.developerToken() }, { pluginId, displayName: pluginId });
    const credentials = { "X-MacroDeck-Plugin-Id": pluginId, "X-MacroDeck-Plugin-Secret": pluginSecret };
    const { sessionId, sessionToken } = await post("sessions", credentials, { requestedVersion: { minimum: 1, maximum: 1 }, capabilities: [] });
    const socket = await this.#open(`ws://${host}:${this.program.publicPort}/plugins/ws`, "macrodeck.plugin.v1", { headers: bearing(sessionToken) });
    socket.send(JSON.stringify({ type: "session.hello", id: "hello", payload: { protocolVersion: 1, sessionId } }));
    assert.match(`${await once(socket, "message")}`, /session.welcome/);
    return socket;
  }

  /** Redeems a new code, and resolves with the answer. */
  async pairDevice() {
    const url = new URL(JSON.parse((await this.admin("POST", "device-invitations")).text).url);
    this.devicePort = Number(url.port);
    return ask({ isSecure: true, port: this.devicePort, path: "/device/pairing", body: { code: url.hash.slice(1) } });
  }

  connectDevice(pairing) {
    const protocols = ["quarterdeck.device", JSON.parse(pairing.text).token];
    return this.#open(`wss://${host}:${this.devicePort}/device/socket`, protocols, { rejectUnauthorized: false });
  }

  async #open(...target) {
    const socket = new WebSocket(...target).on("error", () => {});
    this.#test.after(() => socket.terminate());
    await once(socket, "open");
    return socket;
  }
}

export const isCutOff = (socket) => eventually("the socket to be cut off", () => socket.readyState === WebSocket.CLOSED);
