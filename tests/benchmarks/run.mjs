// Measures Quarterdeck beside a baseline for each row, and prints the ratios as a Markdown table.
// `packaging/build.sh bench [ROW...]` runs it; docs/performance.md explains the rows.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as pause } from "node:timers/promises";

import { audioRows } from "./audio.mjs";
import { deviceRows } from "./devices.mjs";
import { built, probe, probeWindow, ratePerSecond, run, seededFolder, send, sideBySide, start, startBareEcho, startFlood, startPeer, startQuarterdeck, timeBareCommit, timeToolCalls } from "./harness.mjs";
import { obsRows } from "./obs.mjs";
import { messagesOf, roundsFor } from "./tool-calls.mjs";

const deckSizes = [32, 3200, 32000];

const verdictOn = (isMet) => (isMet ? "met" : "**missed**");

const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function printRow(what, ours, baselineName, baseline, unit, { atMost, atLeast } = {}) {
  const figure = (value) => `${rounded(value)}${unit}`;
  const ratio = ours / baseline;
  const verdict = (isMet, bound) => `${bound}x, ${verdictOn(isMet)}`;
  const target = (atMost && verdict(ratio <= atMost, `≤ ${atMost}`)) ?? (atLeast && verdict(ratio >= atLeast, `≥ ${atLeast}`));
  console.log(`| ${what} | ${figure(ours)} | ${baselineName} | ${figure(baseline)} | ${ratio.toFixed(2)}x | ${target ?? ""} |`);
}

const withKeys = (what, keys) => `${what}, ${keys.toLocaleString("en")} keys`;
/** Gives a function that takes each deck's figure, and sets that of the largest beside the one before. */
function scaling(what, unit, atMost) {
  let tenth;
  return (keys, figure) => {
    if (keys === deckSizes.at(-1)) printRow(withKeys(what, keys), figure, "a tenth of the keys", tenth, unit, { atMost });
    tenth = figure;
  };
}

const startEmptyWindow = () => start(built("empty-window"), [], /Painted/);

async function withQuarterdeck(keys, measure) {
  const deck = await startQuarterdeck(await seededFolder(keys));
  await deck.pin();
  await measure(deck);
  await deck.stop();
}

/** `measure` is given the tools' names, and a function that makes some rounds of calls and gives each tool's time. */
const asAgent = (keys, measure) =>
  withQuarterdeck(keys, async (deck) => {
    const { plaintext } = await deck.admin("POST", "/api/agent-tokens", { name: "Benchmark" });
    const listing = { ...toolCall(plaintext), body: { jsonrpc: "2.0", id: 1, method: "tools/list" } };
    const { tools } = (await send(deck.port, listing)).result;
    const revisions = { rev: 1, automationsRev: 0 };
    const time = (rounds) => timeToolCalls(deck.port, plaintext, messagesOf(rounds, tools, revisions));
    await measure(time, tools.map((tool) => tool.name), deck);
  });

/** Enrols plugins, and gives the session request of each. */
async function enrol(deck, pluginIds, capabilities = []) {
  await deck.admin("PUT", "/api/developer-mode", { enabled: true });
  const { plaintext } = await deck.admin("POST", "/api/plugin-tokens", { name: "Benchmark" });
  const requests = [];
  for (const pluginId of pluginIds) {
    const { pluginSecret } = await send(deck.port, {
      path: "/api/plugins/registration",
      headers: { "X-MacroDeck-Enrollment-Token": plaintext },
      body: { pluginId, displayName: pluginId },
    });
    requests.push({
      path: "/api/plugins/sessions",
      headers: { "X-MacroDeck-Plugin-Id": pluginId, "X-MacroDeck-Plugin-Secret": pluginSecret },
      body: { requestedVersion: { minimum: 1, maximum: 3 }, capabilities, declaredName: pluginId },
    });
  }
  return requests;
}

async function openSessions(deck, requests) {
  const sessions = await Promise.all(requests.map((request) => send(deck.port, request)));
  return sessions.flatMap(({ sessionId, sessionToken }) => [sessionId, sessionToken]);
}

const pluginIds = (count) => Array.from({ length: count }, (_, i) => `org.example.plugin${i}`);
const setScene = [{ kind: "actions", localId: "set-scene", versionRange: { minimum: 3, maximum: 3 } }];

const toolCall = (token, name, args) => ({
  path: "/mcp",
  headers: {
    Authorization: `Bearer ${token}`,
    "Content-Type": "application/json",
    Accept: "application/json, text/event-stream",
    "MCP-Protocol-Version": "2025-11-25",
  },
  body: { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } },
});

/** Puts 128 variables of a plugin's catalog on the first eight keys, which are on show. */
async function showMeter(deck) {
  const { plaintext } = await deck.admin("POST", "/api/agent-tokens", { name: "Benchmark" });
  const sumFor = (key) => Array.from({ length: 16 }, (_, i) => `org.example.meter.item.level${key * 16 + i}`).join(" + ");
  const patch = Array.from({ length: 8 }, (_, key) => ({ op: "add", path: `/profiles/0/pages/0/widgets/${key}/props/labelTemplate`, value: `{{${sumFor(key)}}}` }));
  assert.ok(!(await send(deck.port, toolCall(plaintext, "patch_deck", { patch, rev: 1 }))).result.isError);
}

/** `measure` is given a function that starts a program, and returns the program and its figure. */
async function besideEmptyWindow(what, unit, rounds, atMost, measure, preferences = "") {
  const trial = (launch) => async () => {
    const { program, figure } = await measure(launch);
    await program.stop();
    return figure;
  };
  const scale = scaling(what, unit, 10);
  for (const keys of deckSizes) {
    const folder = await seededFolder(keys);
    writeFileSync(`${folder}/window.ini`, preferences);
    const [ours, empty] = await sideBySide(rounds, trial(() => startQuarterdeck(folder)), trial(startEmptyWindow));
    // The targets are set on 3,200 keys.
    printRow(withKeys(what, keys), ours, "empty window", empty, unit, keys <= 3200 ? { atMost } : {});
    if (atMost) scale(keys, ours);
  }
}

async function besideRoundTrip(what, job) {
  const echo = await startBareEcho();
  for (const keys of deckSizes) {
    const folder = await seededFolder(keys);
    const [ours, bare] = await sideBySide(
      3,
      async () => (await probeWindow(job, folder)).p50,
      async () => (await probe("round-trip", echo.port)).p50,
    );
    printRow(withKeys(what, keys), ours, "bare round trip", bare, " µs");
  }
  await echo.stop();
}

async function besideOneFrame(what, job, atMost) {
  for (const keys of deckSizes) {
    const folder = await seededFolder(keys);
    const [ours] = await sideBySide(3, async () => {
      rmSync(`${folder}/window.ini`, { force: true });
      return (await probeWindow(job, folder)).p50 / 1000;
    });
    printRow(withKeys(what, keys), ours, "one 60 Hz frame", 1000 / 60, " ms", { atMost });
  }
}

async function timeLaunch(launch) {
  const began = performance.now();
  const program = await launch();
  return { program, figure: performance.now() - began };
}

const weighing = (kind) => async (launch) => {
  const program = await launch();
  await pause(300);
  return { program, figure: program.mebibytes(kind) };
};

const millisecondsFor = (work) => async () => {
  const began = performance.now();
  await work();
  return performance.now() - began;
};

const rows = {
  start: () => besideEmptyWindow("Start", " ms", 15, 3, timeLaunch),
  editor: () => besideEmptyWindow("Start with the editor open", " ms", 15, undefined, timeLaunch, "isEditing=true"),
  page: () => besideOneFrame("Switching page", "page-turn", 1),
  agent: () => besideOneFrame("Agent's edit to painted key", "agents-edit", 1),
  audio: () => audioRows(printRow),
  inspector: () => besideOneFrame("Selecting a key", "selection"),

  async files() {
    for (const keys of deckSizes) {
      await withQuarterdeck(keys, async (deck) => {
        const path = `${await seededFolder(1)}/deck.json`;
        const [saving, loading, node] = await sideBySide(
          3,
          millisecondsFor(() => deck.admin("POST", "/api/export", { path })),
          millisecondsFor(() => deck.admin("POST", "/api/import", { path })),
          millisecondsFor(() => writeFileSync(path, JSON.stringify(JSON.parse(readFileSync(path, "utf8")), null, "\t"))),
        );
        printRow(withKeys("Export", keys), saving, "Node reading and rewriting the file", node, " ms");
        printRow(withKeys("Import", keys), loading, "Node reading and rewriting the file", node, " ms");
      });
    }
  },

  async memory() {
    await besideEmptyWindow("Memory", " MiB", 3, 2, weighing("Pss"));
    await besideEmptyWindow("Of that, not pages of files", " MiB", 3, undefined, weighing("Pss_Anon"));
  },

  async use() {
    const keys = 3200;
    const empty = await startEmptyWindow();
    await pause(300);
    const floor = empty.mebibytes();
    await empty.stop(); // Or the two would share their libraries' pages.
    await asAgent(keys, async (time, names, deck) => {
      const plugin = await enrol(deck, ["org.example.studio"], setScene);
      const [, [, relabelling]] = roundsFor(keys);
      const afterUse = async () => {
        for (let round = 0; round < 20; round++) {
          await probe("press", deck.port, deck.adminToken, keys, ...(await openSessions(deck, plugin)));
          await time([500, relabelling]);
        }
        return deck.mebibytes();
      };
      const [once, twice] = [await afterUse(), await afterUse()];
      printRow("Memory after 100,000 presses and 10,000 edits", once, "empty window", floor, " MiB", { atMost: 2 });
      printRow("Memory after as many again", twice, "the row above", once, " MiB", { atMost: 1.02 });
    });
  },

  async commands() {
    for (const keys of deckSizes) {
      const deck = await startQuarterdeck(await seededFolder(keys));
      const command = (...words) => millisecondsFor(() => run(built("quarterdeck"), [...words, "--data-dir", deck.folder]));
      const request = ["-sfX", "PUT", "--oauth2-bearer", deck.adminToken, "--json", '{"value":1}', `http://127.0.0.1:${deck.port}/api/variables/laps`];
      const [ours, curl] = await sideBySide(31, command("var", "set", "laps", "2"), millisecondsFor(() => run("curl", request)));
      printRow(withKeys("`quarterdeck var set`", keys), ours, "`curl` asking the same", curl, " ms");
      await deck.stop();
    }
  },

  async press() {
    const echo = await startBareEcho();
    const scale = scaling("Press to plugin", " µs", 1.5);
    for (const keys of deckSizes) {
      await withQuarterdeck(keys, async (deck) => {
        const plugin = await enrol(deck, ["org.example.studio"], setScene);
        const [ours, bare] = await sideBySide(
          5,
          async () => (await probe("press", deck.port, deck.adminToken, keys, ...(await openSessions(deck, plugin)))).p50,
          async () => (await probe("round-trip", echo.port)).p50,
        );
        printRow(withKeys("Press to plugin", keys), ours, "bare round trip", bare, " µs", { atMost: 3 });
        scale(keys, ours);
      });
    }
    await echo.stop();
  },

  async plugins() {
    const keys = 3200;
    const echo = await startBareEcho();
    const bare = async () => (await probe("round-trip", echo.port)).p50;
    await withQuarterdeck(keys, async (deck) => {
      const plugins = await enrol(deck, ["org.example.studio", ...pluginIds(19)], setScene);
      const pressWith = async (count) => probe("press", deck.port, deck.adminToken, keys, ...(await openSessions(deck, plugins.slice(0, count))));
      const [one, twenty, floor] = await sideBySide(5, async () => (await pressWith(1)).p50, async () => (await pressWith(20)).p50, bare);
      printRow("Press to plugin, 1 connected", one, "bare round trip", floor, " µs", { atMost: 3 });
      printRow("Press to plugin, 20 connected", twenty, "bare round trip", floor, " µs", { atMost: 3 });

      const meter = await enrol(deck, ["org.example.meter"]);
      await showMeter(deck);
      const slowest = async () => (await pressWith(19)).p99;
      for (const values of [1, 128]) {
        let rates;
        const amidFlood = async () => {
          const flood = await startFlood(deck.port, values, await openSessions(deck, meter));
          rates = JSON.parse(flood.match[0]);
          const figure = await slowest();
          await flood.stop();
          return figure;
        };
        const [flooded, quiet] = await sideBySide(5, amidFlood, slowest);
        printRow(`Press to plugin at p99, 1 of 20 flooding, ${values} to a push`, flooded, "none flooding", quiet, " µs", { atMost: 2 });
        printRow(`Values pushed, ${values} to a push, in a burst`, rates.burst, "kept up for good", rates.steady, "/s");
      }
    });
    await echo.stop();
  },

  ...obsRows(printRow),
  keystroke: () => besideRoundTrip("Press to keystroke", "keystroke"),
  picture: () => besideRoundTrip("Variable to painted key", "picture"),

  async updates() {
    for (const keys of deckSizes) {
      const { updates, paints } = await probeWindow("updates", await seededFolder(keys));
      const what = `${withKeys("Variable updates", keys)} (${Math.round(paints)} keys painted a second)`;
      printRow(what, updates, "the target", 100_000, "/s", { atLeast: 1 });
    }
  },

  async idle() {
    const seconds = 5;
    for (const keys of deckSizes) {
      const programs = [await startQuarterdeck(await seededFolder(keys)), await startEmptyWindow()];
      await pause(12_000); // Until the deadline of the last request's connection has gone by.
      const before = programs.map((program) => program.sleeps());
      await pause(seconds * 1000);
      const [ours, empty] = programs.map((program, index) => program.sleeps() - before[index]);
      console.log(`| ${withKeys(`Wake-ups in ${seconds} s idle`, keys)} | ${ours} | empty window | ${empty} | | none, ${verdictOn(ours === 0)} |`);
      await Promise.all(programs.map((program) => program.stop()));
    }
  },

  async get_widget() {
    const peer = await startPeer("mcp");
    const echoes = [toolCall("peer", "echo", { text: "widget-1" })];
    assert.equal((await send(peer.port, echoes[0])).result.content[0].text, "widget-1");
    await ratePerSecond(peer.port, echoes); // Lets its compiler warm up.
    for (const keys of deckSizes) {
      await withQuarterdeck(keys, async (deck) => {
        const { plaintext } = await deck.admin("POST", "/api/agent-tokens", { name: "Benchmark" });
        const widgetIds = Array.from({ length: 1000 }, (_, i) => `widget-${((i * 7919) % keys) + 1}`);
        const calls = widgetIds.map((widgetId) => toolCall(plaintext, "get_widget", { widgetId }));
        assert.equal((await send(deck.port, calls[1])).result.structuredContent.widget.id, widgetIds[1]);
        const [ours, sdk] = await sideBySide(3, () => ratePerSecond(deck.port, calls), () => ratePerSecond(peer.port, echoes));
        printRow(withKeys("`get_widget`", keys), ours, "official SDK `echo`", sdk, "/s", { atLeast: 10 });
      });
    }
    await peer.stop();
  },

  async edits() {
    const echo = await startBareEcho();
    const floor = async () => (await probe("round-trip", echo.port)).p50 + (await timeBareCommit());
    const tools = ["`upsert_widget`", "One-leaf `patch_deck`"].map((tool) => [tool, scaling(tool, " µs", 1.5)]);
    for (const keys of deckSizes) {
      await asAgent(keys, async (time) => {
        const [upserts, patches] = roundsFor(keys);
        const [bare, ...ours] = await sideBySide(5, floor, async () => (await time(upserts)).upsert_widget, async () => (await time(patches)).patch_deck);
        for (const [index, [tool, scale]] of tools.entries()) {
          printRow(withKeys(tool, keys), ours[index], "bare round trip and commit", bare, " µs", { atMost: 1.5 });
          scale(keys, ours[index]);
        }
      });
    }
    await echo.stop();
  },

  async sessions() {
    const peer = await startPeer("http");
    await withQuarterdeck(32, async (deck) => {
      const exchanges = await enrol(deck, pluginIds(100), setScene);
      const [ours, node] = await sideBySide(3, () => ratePerSecond(deck.port, exchanges), () => ratePerSecond(peer.port, exchanges));
      printRow("Session exchanges, 100 plugins", ours, "`node:http` JSON echo", node, "/s");
    });
    await peer.stop();
  },

  async socket() {
    const peer = await startPeer("ws");
    for (const count of [1, 100]) {
      await withQuarterdeck(32, async (deck) => {
        const plugins = await enrol(deck, pluginIds(count));
        const pingOn = (port) => async () => (await probe("ping", port, ...(await openSessions(deck, plugins)))).p50;
        const [ours, node] = await sideBySide(7, pingOn(deck.port), pingOn(peer.port));
        printRow(`WebSocket round trip, ${count} connected`, ours, "Node `ws` echo", node, " µs", { atMost: 1 });
      });
    }
    await peer.stop();
  },

  devices: () => deviceRows(printRow),

  /** Last, since it is a table of its own. */
  async tools() {
    const times = {};
    for (const keys of deckSizes) {
      await asAgent(keys, async (time, names) => {
        const medians = {};
        for (const rounds of roundsFor(keys)) Object.assign(medians, await time(rounds));
        for (const name of names) (times[name] ??= []).push(rounded(medians[name]));
      });
    }
    console.log(`\n| Tool, in µs | ${deckSizes.map((keys) => `${rounded(keys)} keys`).join(" | ")} |\n|---|--:|--:|--:|`);
    for (const [name, figures] of Object.entries(times)) console.log(`| \`${name}\` | ${figures.join(" | ")} |`);
  },
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(rows);
assert.ok(chosen.every((name) => name in rows), `The rows are: ${Object.keys(rows).join(", ")}.`);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| Measure | Quarterdeck | Baseline | Its figure | Ratio | Target |\n|---|--:|---|--:|--:|---|");
for (const name of chosen) await rows[name]();
