// Starts programs and answers prompts from outside, as a user's desktop would.

import { execFile, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";

const run = promisify(execFile);
// Set when the build is for Windows.
const wine = process.env.QUARTERDECK_WINE;

/** The first two arguments of `spawn` for a built program. */
function commandFor(name, args) {
  const path = join(process.env.QUARTERDECK_BUILD, "bin", name);
  return wine ? [wine, [path + (name === "quarterdeck" ? ".com" : ".exe"), ...args]] : [path, args];
}

/** A path of this machine, as the built programs know it. */
const theirPath = (path) => (wine ? `Z:${path.replaceAll("/", "\\")}` : path);

/** The arguments of a launch that makes this file. */
export const touching = (path) => ({
  program: { text: wine ? "cmd" : "touch" },
  arguments: { text: `${wine ? "/c copy nul " : ""}"${theirPath(path)}"` },
});

/** Resolves with the first truthy result of `attempt`. Its errors count as "not yet". */
export async function eventually(what, attempt) {
  const deadline = Date.now() + 30_000;
  let lastError;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      lastError = error;
    }
    await pause(20);
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: lastError });
}

function start(test, name, args, variables = {}, wrapper = []) {
  const [program, ...rest] = [...wrapper, ...commandFor(name, args).flat()];
  const child = spawn(program, rest, {
    env: { ...process.env, PULSE_SERVER: "unix:/dev/null", ...variables },
    stdio: ["ignore", "pipe", "inherit"],
  });
  test.after(() => child.kill("SIGKILL"));
  return child;
}

/** The first of two free ports in a row, below those that the system hands to clients, so that they stay free. */
export function freePortPair() {
  const isFree = async (port) => {
    const probe = createServer().listen(port, "127.0.0.1");
    await once(probe, "listening");
    await once(probe.close(), "close");
    return port;
  };
  return eventually("two free ports", async () => {
    const port = randomInt(10_000, 20_000);
    return (await isFree(port + 1)) && isFree(port);
  });
}

/** `wrapper` is a command that replaces itself with the program. */
export async function startQuarterdeck(test, dataDir, port, { sdkPort = 0, wrapper, variables } = {}) {
  const readRuntime = async () => JSON.parse(await readFile(join(dataDir, "runtime.json"), "utf8"));
  const earlier = await readRuntime().catch(() => ({}));
  const folder = ["--data-dir", theirPath(dataDir)];
  const child = start(test, "quarterdeck", [...folder, "--port", `${port}`, "--sdk-port", `${sdkPort}`], variables, wrapper);
  const runtime = await eventually("runtime.json", async () => {
    const found = await readRuntime();
    // Wine numbers its processes by itself.
    return (wine ? found.adminToken !== earlier.adminToken : found.pid === child.pid) && found;
  });
  return {
    ...runtime,
    command: async (...words) => (await run(...commandFor("quarterdeck", [...words, ...folder]))).stdout.trim(),
    kill: async () => {
      child.kill("SIGKILL");
      await once(child, "exit");
    },
  };
}

/** A fresh Quarterdeck for the length of one test, with the address of its MCP endpoint and a token for it. */
export async function startForAgent(test) {
  const dataDir = await mkdtemp(join(tmpdir(), "quarterdeck-"));
  const deck = await startQuarterdeck(test, dataDir, 0);
  test.after(() => rm(dataDir, { recursive: true, maxRetries: 5 }));
  const authorization = `Bearer ${await deck.command("agent-token", "create", "Interop")}`;
  return { url: new URL(`http://127.0.0.1:${deck.privatePort}/mcp`), authorization };
}

export function startExamplePlugin(test, publicPort, stateDir, variables = {}) {
  const child = start(test, "example-plugin", [], {
    MACRO_DECK_PLUGIN_HOST_URL: `http://127.0.0.1:${publicPort}`,
    [wine ? "LOCALAPPDATA" : "XDG_STATE_HOME"]: theirPath(stateDir),
    ...variables,
  });
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  return { said: (line, times = 1) => eventually(line, () => output.split(line).length > times) };
}

const findPrompt = (title) =>
  run("xdotool", ["search", "--onlyvisible", "--name", `^${title}`]).then(
    ({ stdout }) => stdout.trim(),
    () => "",
  );

export const promptAppears = (title) => eventually(title, () => findPrompt(title));

/** Types `keys` at a prompt until it closes: Allow is ignored at first. */
export async function answerPrompt(title, keys) {
  const window = await promptAppears(title);
  await eventually(`${title} to close`, async () => {
    if (!(await findPrompt(title))) return true;
    await run("xdotool", ["windowfocus", window, "key", keys]);
    await pause(200); // A shortcut's click lands 100 ms after the last keystroke.
    return false;
  });
}

export const promptCloses = (title) => eventually(`${title} to close`, async () => !(await findPrompt(title)));
