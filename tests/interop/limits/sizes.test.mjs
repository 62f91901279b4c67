// Input just past each large limit is refused, and the worst just under it fits in 1 GiB.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, truncate } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { answerPrompt, eventually } from "../desktop.mjs";
import { ask, Capped, host, isCutOff, KiB, MiB, times, toolCall } from "./capped.mjs";
import { bundleShowing, deckOf, doing, key, keyOfBytes, nestedObjects, onPress, ordinaryKey, png, profilesOf, sha256, zip } from "./inputs.mjs";

const limit = (name, body) => test(name, async (t) => body(await Capped.start(t), t));
const tooHeavy = /more than 256 MiB of memory/;
const ping = (params) => `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"x":${params}}}`;
const succeeds = async (asked, status = 200) => {
  const answer = await asked;
  assert.equal(answer.status, status, answer.text.slice(0, 500));
};

limit("bodies, depth and values", async (deck) => {
  await succeeds(deck.mcp(ping(0).padEnd(16 * MiB)));
  await deck.refuses(/^413 .*16777216 bytes/, () => deck.mcp(ping(0).padEnd(16 * MiB + 1)));
  await deck.refuses(/^413/, () => deck.mcp(ping(0).padEnd(16 * MiB + 1), { "Transfer-Encoding": "chunked" }));
  await succeeds(deck.mcp(ping(nestedObjects(1_499_900))));
  await deck.refuses(/more than 1500000 values/, () => deck.mcp(ping(nestedObjects(1_500_000))));
  await succeeds(deck.mcp(ping("[".repeat(126) + "]".repeat(126))));
  await deck.refuses(/more than 128 deep/, () => deck.mcp(ping("[".repeat(127) + "]".repeat(127))));
  await succeeds(deck.admin("PUT", "variables/a", '{"value":1}'.padEnd(128 * KiB)));
  await deck.refuses(/^413 .*131072 bytes/, () => deck.admin("PUT", "variables/a", '{"value":1}'.padEnd(128 * KiB + 1)));
});

limit("the largest bodies on many connections at once", async (deck) => {
  const body = Buffer.from(ping(nestedObjects(1_499_900)).padEnd(16 * MiB));
  // A caller that is still sending a second after its refusal is cut off.
  const answers = await Promise.all(times(200, () => deck.mcp(body).catch(() => ({ status: 503 }))));
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200, 503]));
  assert.ok(answers.some(({ text }) => /Send this one again/.test(text)));
  await succeeds(deck.mcp(body));
});

limit("50,000 widgets on 10,000 pages, in a file of 128 MiB", async (deck) => {
  const full = deckOf(50_000, ordinaryKey, 10_000);
  const blanks = Math.floor((128 * MiB - full.length) / 50_000);
  const padded = full.replaceAll('"flows"', `${" ".repeat(blanks)}"flows"`).padEnd(128 * MiB);
  await deck.import(padded);
  await deck.refusesImport(/may have 128 MiB/, `${padded} `);
  await deck.refusesImport(/50000 widgets/, deckOf(50_001, ordinaryKey));
  await deck.refusesImport(/10000 pages/, deckOf(1, ordinaryKey, 10_001));
  await deck.refusesWrite(/50000 widgets/, "upsert_widget", { widget: {} });
  await deck.refusesWrite(/10000 pages/, "add_page", {});
  await deck.refusesWrite(/A patch may read/, "patch_deck", { patch: [{ op: "test", path: "/profiles", value: 0 }] });

  await deck.import(padded.replaceAll('"Key ', '"Kex '));
  await deck.write("undo");
  await deck.restart();
  const { pages } = (await deck.call("get_deck")).value.profiles[0];
  assert.deepEqual(pages.at(-1).widgets.at(-1), ordinaryKey(49_999));
  assert.equal((await deck.call("deck_overview")).profiles[0].pages.length, 10_000);
  const path = join(deck.folder, "all.quarterdeck");
  await succeeds(deck.admin("POST", "export", { path }));
  await succeeds(deck.admin("POST", "import", { path }));
});

limit("files that are all values, or one value", async (deck) => {
  await deck.refusesImport(/more than 1500000 values/, `{"profiles":${nestedObjects(5_999_900)}}`);
  const badWidgets = (count) => `{"id":"p","widgets":[${times(count, () => `{"x":${nestedObjects(100_000)}}`)}]}`;
  await deck.refusesImport(/At \/widgets\/0: /, badWidgets(59));
  await deck.refusesImport(/more than 6000000 values/, badWidgets(60));
  await deck.refusesImport(/single value/, `{"id":"${"a,".repeat(64 * MiB - 10)}"}`);
  await deck.refusesImport(/Line 1 is not UTF-8/, Buffer.alloc(128 * MiB, " ").fill(0xff, 128 * MiB - 1));
});

const longSum = (term) => `{{${times(1000, term).join("+").slice(0, 1990).replace(/\+[^+]*$/, "")}}}`;
const sums = (index, term) => key(index, { flows: onPress(times(100, (step) => ({ block: "setVariable", name: "vars.sum", value: { text: longSum((n) => term(step, n)) } }))) });
const conditions = times(17_000, () => ({ kind: "all" }));
const heavyKeys = {
  "the largest widgets": [165, (index) => keyOfBytes(index, 256 * KiB)],
  "the longest labels": [165, (index) => key(index, { props: { label: `${index} `.repeat(256 * KiB).slice(0, 255 * KiB) } })],
  "the longest templates": [18, (index) => sums(index, () => "a")],
  "the most names": [5, (index) => sums(index, (step, n) => `k${index}s${step}n${n}`)],
  "the most conditions": [80, (index) => key(index, { flows: onPress([{ block: "if", condition: { kind: "all", conditions }, then: [] }]) })],
};
for (const [name, [count, makeKey]] of Object.entries(heavyKeys)) {
  limit(`a deck that is full of ${name}`, async (deck) => {
    await deck.import(deckOf(count, makeKey));
    const more = times(8, (index) => ({ tool: "upsert_widget", arguments: { widget: makeKey(count + index) } }));
    await deck.refusesWrite(tooHeavy, "batch", { edits: more });
    await deck.refusesImport(tooHeavy, deckOf(450, makeKey));
    await deck.call("get_deck");
    await deck.call("preview_page");
    await deck.import(deckOf(count, (index) => makeKey(index + 1)));
    await deck.write("undo");
    await deck.restart();
    assert.deepEqual((await deck.call("get_widget", { widgetId: "key-0" })).widget, makeKey(0));
  });
}

const launch = (index) => doing("launcher", "run", { program: { text: "true" }, arguments: { text: `${index}` } });
const onEvent = (blocks) => [{ trigger: { event: { plugin: "timer", event: "finished" } }, blocks }];
const launchingKeys = {
  "50,000 keys that launch": [50_000, (index) => key(index, { flows: onPress([launch(index)]) })],
  "the longest flows of unattended launches": [450, (index) => key(index, { flows: onEvent(times(512, (step) => launch(index * 512 + step))) })],
};
for (const [name, [count, makeKey]] of Object.entries(launchingKeys)) {
  limit(`asking about ${name}`, async (deck) => {
    const value = profilesOf(Math.floor(count / 5), makeKey);
    await deck.refusesWrite(/too much for the user to review/, "patch_deck", { patch: [{ op: "replace", path: "/profiles", value }] });
    await Promise.all([deck.import(deckOf(count, makeKey)), answerPrompt("Confirm", "alt+a")]);
    await deck.write("upsert_widget", { widget: { ...makeKey(0), props: { label: "Restyled" } } });
  });
}

limit("one widget, one batch and the automations", async (deck) => {
  await deck.import(deckOf(1, ordinaryKey));
  await deck.write("upsert_widget", { widget: keyOfBytes(1, 256 * KiB) });
  await deck.refusesWrite(/262144 bytes/, "upsert_widget", { widget: keyOfBytes(2, 256 * KiB + 1) });
  const sources = [{ source: "weather", args: { city: "x".repeat(7900) } }];
  await deck.refusesWrite(/once for each use/, "upsert_widget", { widget: { ...sums(2, (step, n) => `this.s${step}n${n}`), sources } });
  await deck.refusesWrite(tooHeavy, "patch_deck", { patch: [{ op: "replace", path: "/profiles", value: profilesOf(75, (index) => sums(index, () => "a")) }] });

  const pages = (count) => ({ edits: times(count, () => ({ tool: "add_page", arguments: {} })) });
  await deck.write("batch", pages(500));
  await deck.refusesWrite(/1 to 500 edits/, "batch", pages(501));
  const patches = (count) => ({ edits: times(count, (index) => ({ tool: "patch_deck", arguments: { patch: [{ op: "replace", path: "/profiles/0/name", value: `${index}` }] } })) });
  await deck.write("batch", patches(8));
  await deck.refusesWrite(/8 patches/, "batch", patches(9));
  await deck.refuses(/1 to 32 messages/, () => deck.mcp(times(33, (id) => toolCall("get_guide", {}, id))));

  const put = (count, comment) => () => {
    const automations = times(count, (index) => ({ id: `a${index}`, trigger: { on: "manual" }, body: [], comment }));
    return deck.mcp(toolCall("put_automations", { automationsRev: 0, document: { schema: 3, automations } }));
  };
  await deck.refuses(/512 automations/, put(513, ""));
  await deck.refuses(/1048576 bytes/, put(512, "x".repeat(2 * KiB)));
  assert.match((await put(512, "x".repeat(1980))()).text, /"automationsRev":1/);
});

limit("patches", async (deck) => {
  await deck.import(deckOf(1, (index) => keyOfBytes(index, 250 * KiB)));
  const refuses = (why, patch) => deck.refusesWrite(why, "patch_deck", { patch });
  const rename = (index) => ({ op: "replace", path: "/profiles/0/name", value: `Name ${index}` });
  await deck.write("patch_deck", { patch: times(10_000, rename) });
  await refuses(/10000 operations/, times(10_001, rename));

  const doubling = times(100, () => ({ op: "copy", from: "/x", path: "/x/-" }));
  await refuses(/33554432 bytes/, [{ op: "add", path: "/x", value: JSON.parse(nestedObjects(1_400_000)) }, ...doubling]);
  await refuses(/33554432 bytes/, [{ op: "add", path: "/x", value: JSON.parse(nestedObjects(100)) }, ...doubling]);
  const shifts = (items, count) => [{ op: "add", path: "/x", value: times(items, () => 0) }, ...times(count, () => ({ op: "add", path: "/x/0", value: 0 }))];
  await refuses(/shift 20000000 items/, shifts(1_400_000, 9999));
  await refuses(/member is unknown/, shifts(1_400_000, 14));

  const widgets = "/profiles/0/pages/0/widgets";
  const copy = (index) => [
    { op: "copy", from: `${widgets}/0`, path: `${widgets}/-` },
    ...["id", "col", "row"].map((name) => ({ op: "replace", path: `${widgets}/${index}/${name}`, value: key(index)[name] })),
  ];
  const copies = (from) => ({ patch: times(120, (index) => copy(from + index)).flat() });
  await deck.refusesWrite(tooHeavy, "batch", { edits: times(8, (index) => ({ tool: "patch_deck", arguments: copies(1 + 120 * index) })) });
  await deck.write("patch_deck", copies(1));

  const batch = JSON.parse((await deck.mcp(times(32, (id) => toolCall("get_deck", { path: id ? "" : "/rev" }, id)))).text);
  assert.ok(batch.find(({ id }) => id === 0).result);
  assert.match(batch.find(({ id }) => id === 31).error.message, /by itself/);
});

limit("variables", async (deck) => {
  const fill = async (names, value) => {
    await deck.write("upsert_widget", { widget: { id: "fill", flows: onPress(names.map((name) => ({ block: "setVariable", name, value }))) } });
    return deck.admin("POST", "widgets/fill/press", {});
  };
  const names = (from, count) => times(count, (index) => `vars.v${from + index}`);
  const long = { variable: "vars.v0" };
  await succeeds(deck.admin("PUT", "variables/v0", { value: "語".repeat(16_384) }));
  for (let from = 1; from < 976; from += 195) await succeeds(fill(names(from, 195), long));
  await succeeds(deck.admin("PUT", "variables/v1", { value: "x".repeat(16_384) })); // It returns once all are saved.
  await deck.restart();
  await deck.refuses(/16000000 characters/, () => deck.admin("PUT", "variables/more", { value: "x".repeat(16_384) }));
  for (let from = 976; from < 10_000; from += 376) await succeeds(fill(names(from, 376), { number: 1 }));
  await deck.refuses(/10000 variables/, () => deck.admin("PUT", "variables/more", { value: 1 }));
  await succeeds(deck.admin("GET", "variables"));
  await succeeds(deck.admin("PUT", "variables/v0", { value: null }));
  await succeeds(deck.admin("PUT", "variables/more", { value: "x".repeat(16_384) }));
});

limit("pictures in a deck file and from a plugin", async (deck) => {
  await deck.refusesImport(/picture is damaged/, bundleShowing(png(30_000)));
  await deck.refusesImport(/picture is damaged/, bundleShowing(png(8, 900)));
  await deck.refusesImport(/picture is damaged/, bundleShowing(png(512, 4)));
  await deck.import(bundleShowing(png(512)));
  await deck.call("preview_page", { pageId: "shown" });

  const embedded = `<image width="8" height="8" xlink:href="data:image/png;base64,${png(5000).toString("base64")}"/>`;
  const svg = (content) => Buffer.from(`<svg width="8" height="8">${content}</svg>`);
  const icons = [png(30_000), png(8, 900), svg(embedded.repeat(1000)), svg("<g/>".repeat(2_000_000)), png(4000)];
  for (const [number, icon] of icons.entries()) {
    const socket = await deck.connectPlugin(`org.example.icon${number}`);
    const send = async (type, payload) => {
      socket.send(JSON.stringify({ type, id: randomBytes(8).toString("hex"), payload: { assetId: "icon", ...payload } }));
      await new Promise((resolve) => {
        socket.removeAllListeners("message").on("message", (message) => /"accepted":true/.test(message) && resolve());
      });
    };
    await send("asset.begin", { kind: "icon", contentHash: `sha256:${sha256(icon)}`, totalBytes: icon.length });
    for (let index = 0; index * 64 * KiB < icon.length; ++index) {
      await send("asset.chunk", { index, data: icon.toString("base64", index * 64 * KiB, (index + 1) * 64 * KiB) });
    }
    await send("asset.commit");
  }
  const stored = async () => (await readdir(join(deck.folder, "data", "pictures"))).filter((name) => name.endsWith(".png"));
  await eventually("the last icon alone to be kept", async () => (await stored()).length === 2);
});

limit("packages", async (deck) => {
  const empty = (count) => times(count, (index) => ({ name: `f${index}`, content: Buffer.alloc(0) }));
  await deck.refusesPackage(/manifest.json/, zip(empty(20_000)));
  await deck.refusesPackage(/more than 20000 files/, zip(empty(20_001)));
  await deck.refusesPackage(/more than 20000 files/, zip(empty(1), 11_000_000));

  const zeros = (name, bytes) => ({ name, content: Buffer.alloc(bytes) });
  const ballast = { name: "ballast", content: randomBytes(11 * MiB) };
  await deck.refusesPackage(/100 times its size/, zip([zeros("a", 256 * MiB)]));
  await deck.refusesPackage(/larger than 512 MiB/, zip([zeros("a", 512 * MiB + 1), ballast]));
  await deck.refusesPackage(/more than 1024 MiB/, zip([zeros("a", 512 * MiB), zeros("b", 512 * MiB), ballast]));

  const manifest = (text) => zip([{ name: "manifest.json", content: Buffer.from(text) }, ballast]);
  await deck.refusesPackage(/larger than 8 MiB/, manifest("{}".padEnd(8 * MiB + 1)));
  await deck.refusesPackage(/required/, manifest(`{"x":[${times(740_000, () => '{"":{}}')}]}`.padEnd(8 * MiB)));

  const described = { manifestVersion: 1, id: "org.example.a", name: "A", version: "1.0.0", entrypoints: { "linux-x64": { executable: "a" } } };
  await deck.refusesPackage(/permissions: There may be 256/, manifest(JSON.stringify({ ...described, permissions: times(257, (index) => `p${index}`) })));

  const path = await deck.file("large.macroDeckPlugin", "");
  await truncate(path, 512 * MiB + 1);
  await deck.refuses(/larger than 512 MiB/, () => deck.admin("POST", "installed-plugins", { path }));
  assert.deepEqual(await readdir(join(deck.folder, "data", "plugins", "_staging")), []);
});

limit("data sources, their answers and secrets", async (deck, t) => {
  const bomb = gzipSync(Buffer.alloc(1100 * MiB, " "));
  const server = createServer((_, response) => response.writeHead(200, { "Content-Encoding": "gzip" }).end(bomb)).listen(0, host);
  t.after(() => server.close());
  await once(server, "listening");
  const url = `http://${host}:${server.address().port}/`;
  const fields = (count) => Object.fromEntries(times(count, (index) => [`f${index}`, "/a"]));
  const save = (id, more) => deck.admin("POST", "sources", { id, url, fields: fields(64), ...more });

  await deck.refuses(/64 fields/, () => save("s0", { fields: fields(65) }));
  await succeeds(save("s0", { url: `${url}{key}`, arguments: { key: { secret: true } } }));
  for (let index = 1; index < 200; ++index) await succeeds(save(`s${index}`));
  await deck.refuses(/200 data sources/, () => save("s200"));
  await deck.write("upsert_widget", { widget: { flows: onPress(times(6, (index) => doing("vars", "set", { name: { text: "a" }, value: { text: `{{src.s${index + 1}.error}}` } }))) } });
  await eventually("the answer to be refused", async () => {
    await deck.admin("POST", "widgets/widget-1/press", {});
    return /unpacks to far too much/.test((await deck.admin("GET", "variables/a")).text);
  });

  const [{ id }] = JSON.parse((await deck.admin("GET", "secrets")).text).secrets;
  await deck.refuses(/1 to 16384 characters/, () => deck.admin("PUT", `secrets/${id}`, { value: "x".repeat(16_385) }));
  await succeeds(deck.admin("PUT", `secrets/${id}`, { value: "語".repeat(16_384) }), 204);
});

limit("100 devices with the largest screens", async (deck) => {
  const pairings = [];
  while (pairings.length < 100) pairings.push(await deck.pairDevice());
  await deck.refuses(/100 devices/, () => deck.pairDevice());
  await deck.refuses(/^413/, () => ask({ isSecure: true, port: deck.devicePort, path: "/device/pairing", body: " ".repeat(64 * KiB + 1) }));

  const show = async (pairing, width) => {
    const socket = await deck.connectDevice(pairing);
    socket.send(JSON.stringify({ type: "size", width, height: 4096 }));
    return socket;
  };
  await isCutOff(await show(pairings[0], 4097));
  await Promise.all(
    pairings.map(async (pairing, index) => {
      const socket = await show(pairing, 4096 - index);
      const heartbeat = setInterval(() => socket.send('{"type":"ping"}'), 500);
      await new Promise((resolve, reject) => socket.on("message", (update) => update.length > 0 && resolve()).on("close", reject)).finally(() => clearInterval(heartbeat));
    }),
  );
});
