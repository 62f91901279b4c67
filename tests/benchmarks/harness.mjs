// Starts, loads and stops the programs under measurement.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const run = promisify(execFile);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const built = (name) => here(`../../build/release/bin/${name}`);

process.env.PULSE_SERVER = "unix:/dev/null"; // Nothing started here reaches the user's sound server.
const scratch = mkdtempSync(join(tmpdir(), "quarterdeck-benchmark-"));
const running = new Set();
process.on("SIGINT", () => process.exit(1));
process.on("exit", () => {
  running.forEach((child) => child.kill("SIGKILL"));
  rmSync(scratch, { recursive: true, force: true });
});

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs the trials in turn, several times over, so that all meet the same machine. Gives each one's median. */
export async function sideBySide(rounds, ...trials) {
  const results = trials.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of trials.entries()) results[index].push(await trial());
  }
  return results.map(median);
}

/** Resolves once the program has printed something that matches `ready`. */
export async function start(program, args, ready) {
  const env = { ...process.env, QT_LOGGING_RULES: "quarterdeck.window.debug=true" };
  const child = spawn(program, args, { env });
  running.add(child);
  let output = "";
  const match = await new Promise((resolve, reject) => {
    const watch = (data) => ready.test((output += data)) && resolve(ready.exec(output));
    child.stdout.on("data", watch);
    child.stderr.on("data", watch);
    child.on("exit", () => reject(new Error(`${program} ended: ${output}`)));
  });
  return {
    match,
    /** Servers get the first core and their load the second. */
    pin: () => run("taskset", ["--all-tasks", "--pid", "--cpu-list", "0", `${child.pid}`]),
    /** `Pss_Anon` is the part that is its own, and not the pages of files. */
    mebibytes: (kind = "Pss") => new RegExp(`^${kind}: +(\\d+)`, "m").exec(readFileSync(`/proc/${child.pid}/smaps_rollup`, "utf8"))[1] / 1024,
    /** How often any of its threads has gone to sleep so far. */
    sleeps: () =>
      readdirSync(`/proc/${child.pid}/task`)
        .map((thread) => /^voluntary_ctxt_switches:\s+(\d+)/m.exec(readFileSync(`/proc/${child.pid}/task/${thread}/status`, "utf8")))
        .reduce((sum, [, count]) => sum + Number(count), 0),
    stop: async () => {
      child.kill();
      await once(child, "exit");
      running.delete(child);
    },
  };
}

async function startPinned(program, args) {
  const server = await start(program, args, /Listening on (\d+)/);
  await server.pin();
  return { ...server, port: server.match[1] };
}

export const startPeer = (kind) => startPinned(process.execPath, [here("peers.mjs"), kind]);
export const startBareEcho = () => startPinned(built("benchmark-probe"), ["echo"]);
/** Resolves once it has printed its rates, and floods on until it is stopped. */
export const startFlood = (port, values, session) =>
  start("taskset", ["--cpu-list", "1", built("benchmark-probe"), "flood", `${port}`, `${values}`, ...session], /{.*}/);

export async function probe(...args) {
  const { stdout } = await run("taskset", ["--cpu-list", "1", built("benchmark-probe"), ...args.map(String)]);
  return stdout && JSON.parse(stdout);
}

/** For a probe that holds the host and its window, which get both cores as they do in use. */
export const probeWindow = async (job, folder) => JSON.parse((await run(built("benchmark-probe"), [job, folder])).stdout);

/** Each tool's median time in µs over these messages, sent one after the other. */
export function timeToolCalls(port, token, messages) {
  const file = join(scratch, "calls");
  writeFileSync(file, messages.map((message) => JSON.stringify(message)).join("\n"));
  return probe("tools", port, token, file);
}

export const timeBareCommit = async () => (await probe("commit", scratch)).p50;

export async function seededFolder(keys) {
  const folder = mkdtempSync(join(scratch, "deck-"));
  await probe("seed", folder, keys, process.env.QUARTERDECK_SEED ?? 0);
  return folder;
}

export async function send(port, { method = "POST", path, headers, body }) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
  assert.ok(response.ok, `${path} answered ${response.status}`);
  return response.json();
}

/** Resolves once the window has shown its deck and a request has been answered. */
export async function startQuarterdeck(folder) {
  const deck = await start(built("quarterdeck"), ["--data-dir", folder, "--port", "0", "--sdk-port", "0"], /Painted/);
  const { privatePort: port, adminToken } = JSON.parse(readFileSync(join(folder, "runtime.json"), "utf8"));
  const admin = (method, path, body) => send(port, { method, path, body, headers: { Authorization: `Bearer ${adminToken}` } });
  await admin("GET", "/api/status");
  return { ...deck, folder, port, adminToken, admin };
}

/** Answers a second that `wrk` gets to these POSTs, sent in turn on 16 connections for two seconds. */
export async function ratePerSecond(port, requests) {
  const formatted = requests.map(({ path, headers, body }) => {
    const fields = Object.entries(headers).map(([name, value]) => `["${name}"] = "${value}"`);
    return `wrk.format("POST", "${path}", {${fields}}, [==[${JSON.stringify(body)}]==])`;
  });
  const script = join(scratch, "load.lua");
  writeFileSync(
    script,
    `local all, sent = nil, 0
     function init() all = {${formatted}} end
     function request() sent = sent + 1; return all[sent % #all + 1] end`,
  );
  const { stdout } = await run("taskset", ["--cpu-list", "1", "wrk", "-t1", "-c16", "-d2s", "-s", script, `http://127.0.0.1:${port}`]);
  assert.doesNotMatch(stdout, /Non-2xx|Socket errors/);
  return Number(/Requests\/sec: +([\d.]+)/.exec(stdout)[1]);
}
