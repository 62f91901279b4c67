// Whatever other peers do, a healthy plugin, an agent and the window go on working.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { connect as connectSecurely } from "node:tls";

import { answerPrompt, eventually, startExamplePlugin, touching } from "../desktop.mjs";
import { ask, bearing, Capped, host, isCutOff, KiB, MiB, times, toolCall } from "./capped.mjs";
import { doing, key, keyOfBytes, onPress, profilesOf } from "./inputs.mjs";

/** `misbehave` gets the deck, and a function that checks on everybody else. */
function despite(name, misbehave, makeKeys = () => []) {
  test(name, async (t) => {
    const deck = await Capped.start(t);
    const [profile] = profilesOf(1, () => key(0, { flows: onPress([doing("org.example.greeter", "greet")]) }));
    profile.pages.push({ id: "more", name: "More", widgets: makeKeys() });
    await deck.import(JSON.stringify({ schema: 4, profiles: [profile] }));
    const plugin = startExamplePlugin(t, deck.program.publicPort, join(deck.folder, "state"), { MACRO_DECK_PLUGIN_ENROLLMENT_TOKEN: await deck.developerToken() });
    await eventually("the plugin", async () => (await deck.admin("POST", "widgets/key-0/press", {})).status === 200);
    deck.pairing = await deck.pairDevice();

    let rounds = 0;
    const othersWork = async () => {
      assert.equal((await deck.admin("POST", "widgets/key-0/press", {})).status, 200);
      await plugin.said("Hello, world!", ++rounds + 1);
      // Large enough to count among the bodies that are held, and only the window can allow it.
      const launch = { ...doing("launcher", "run", touching(join(deck.folder, `${rounds}`))), comment: "x".repeat(32 * KiB) };
      await Promise.all([deck.write("upsert_widget", { widget: { flows: onPress([launch]) } }), answerPrompt("Confirm change", "alt+a")]);
    };
    /** A connection that says this much and reads nothing. */
    const stall = async (port, text, isSecure) => {
      const socket = (isSecure ? connectSecurely({ host, port, rejectUnauthorized: false }) : connect(port, host)).on("error", () => {});
      t.after(() => socket.destroy());
      await once(socket, isSecure ? "secureConnect" : "connect");
      socket.pause().write(text);
      return socket;
    };
    await misbehave({ deck, othersWork, stall });
    await othersWork();
  });
}

const head = (line, token, length) => `${line} HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${token}\r\nContent-Length: ${length}\r\n\r\n`;
const plainPorts = (deck) => [deck.program.publicPort, deck.program.privatePort, deck.sdkPort];

despite("more stalled connections than any listener takes", async ({ deck, stall }) => {
  const beginnings = ["", "GET /api/plug", head("POST /api/plugins/sessions", "", 256 * KiB) + " ".repeat(255 * KiB)];
  for (let index = 0; index < 300; ++index) {
    const isSecure = index % 2 === 0;
    await Promise.all([
      ...plainPorts(deck).map((port) => stall(port, beginnings[index % 3])),
      stall(deck.devicePort, isSecure ? "GET /pa" : "\x16\x03", isSecure),
    ]);
  }
  assert.equal((await ask({ port: deck.sdkPort, method: "GET", path: "/api/plugins/protocol" })).status, 200);
  await deck.connectDevice(deck.pairing);
});

despite("agents that stop just short of the end of the largest body", async ({ deck, stall }) => {
  const nearlyAll = Buffer.from(head("POST /mcp", deck.agentToken, 16 * MiB) + " ".repeat(16 * MiB - 1));
  const sockets = await Promise.all(times(100, () => stall(deck.program.privatePort, nearlyAll)));
  await eventually("all to be sent", () => sockets.every((socket) => socket.destroyed || socket.writableLength === 0));
});

despite(
  "agents that ask for the largest deck and never read it",
  async ({ deck, stall }) => {
    const body = JSON.stringify(toolCall("get_deck"));
    await Promise.all(times(30, () => stall(deck.program.privatePort, (head("POST /mcp", deck.agentToken, body.length) + body).repeat(5))));
    assert.equal((await deck.call("get_deck")).value.profiles[0].pages[1].widgets.length, 165);
  },
  () => times(165, (index) => keyOfBytes(index + 1, 256 * KiB)),
);

despite("callers that ask on and on and never read", async ({ deck, stall }) => {
  const asking = (path) => head(`GET ${path}`, "", 0).repeat(20_000);
  for (let index = 0; index < 10; ++index) {
    await Promise.all([...plainPorts(deck).map((port) => stall(port, asking("/api/plugins/protocol"))), stall(deck.devicePort, asking("/page/icon.png"), true)]);
  }
});

/** Sends until the host hangs up. */
async function floodUnread(socket, send) {
  socket.pause();
  while (socket.readyState === socket.OPEN) {
    for (let index = 0; index < 500; ++index) send(index);
    await new Promise((resolve) => socket.ping("x".repeat(125), true, () => setImmediate(resolve)));
  }
  socket.resume();
  await isCutOff(socket);
}

despite("plugins and a device that never read", async ({ deck, othersWork }) => {
  const [asker, pinger] = [await deck.connectPlugin("org.example.asker"), await deck.connectPlugin("org.example.pinger")];
  const device = await deck.connectDevice(deck.pairing);
  await Promise.all([
    floodUnread(asker, (index) => asker.send(JSON.stringify({ type: "session.ping", id: `${index}`, payload: {} }))),
    floodUnread(pinger, () => pinger.ping("x".repeat(125))),
    floodUnread(device, (index) => {
      device.send(JSON.stringify(index % 2 ? { type: "drawn" } : { type: "size", width: 1000 + Math.floor(Math.random() * 1000), height: 1000 }));
      device.ping("x".repeat(125));
    }),
    othersWork(),
  ]);
});

despite("a flood of bad credentials on every listener", async ({ deck, othersWork }) => {
  const upgrade = { Connection: "Upgrade", Upgrade: "websocket", "Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==" };
  const session = (id) => ({
    path: "/api/plugins/sessions",
    headers: { "X-MacroDeck-Plugin-Id": id, "X-MacroDeck-Plugin-Secret": "wrong" },
    body: { requestedVersion: { minimum: 1, maximum: 3 }, capabilities: [] },
  });
  const guesses = (round) => [
    ...plainPorts(deck).flatMap((port) => [
      { port, ...session("org.example.greeter") },
      { port, ...session(`org.example.guess${round}`) },
      { port, path: "/api/plugins/registration", headers: { "X-MacroDeck-Enrollment-Token": "wrong" }, body: { pluginId: "org.example.a", displayName: "A" } },
      { port, method: "GET", path: "/plugins/ws", headers: { ...upgrade, ...bearing("wrong"), "Sec-WebSocket-Protocol": "macrodeck.plugin.v1" } },
    ]),
    ...["/mcp", "/api/quit"].map((path) => ({ port: deck.program.privatePort, path, headers: bearing("wrong") })),
    ...["/device/lines", "/device/pairing"].map((path) => ({ isSecure: true, port: deck.devicePort, path, headers: bearing("wrong"), body: { code: "wrong" } })),
  ];
  let isOver = false;
  const flood = async () => {
    for (let round = 0; round < 300 || !isOver; ++round) {
      for (const { status, text } of await Promise.all(guesses(round).map(ask))) assert.match(`${status} ${text}`, /^(401|403|429)/);
    }
  };
  await Promise.all([flood(), othersWork().finally(() => (isOver = true))]);
  assert.equal((await deck.pairDevice()).status, 201);
  await deck.connectDevice(deck.pairing);
});
