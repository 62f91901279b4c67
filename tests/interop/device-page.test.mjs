// The page for phones and tablets, in headless Chromium with touch emulation, on another computer if possible.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { promisify } from "node:util";

import { chromium } from "playwright-core";

import { eventually, freePortPair } from "./desktop.mjs";
import { makeNetwork } from "./network.mjs";

const run = promisify(execFile);
const program = join(process.env.QUARTERDECK_BUILD, "bin", "quarterdeck");
const browserProgram = "/usr/bin/chromium";
const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

const set = (name, value) => ({ block: "setVariable", name: `vars.${name}`, value });
const count = (name) => ({ block: "doAction", plugin: "vars", action: "add", args: { name: { text: name } } });
const on = (gesture, block) => ({ trigger: { gesture: `GESTURE_${gesture}` }, blocks: [block] });
const key = (id, col, row, props, flows, more) => ({ id, col, row, w: 1, h: 1, props: { label: id, ...props }, flows, ...more });
const holdKey = (id, col, icon) =>
  key(id, col, 1, { icon, bgColor: "#15803d" }, [on("HOLD_START", count(`${id}Downs`)), on("HOLD_END", count(`${id}Ups`))]);

const firstPage = [
  key("Laps", 0, 0, { icon: "counter", bgColor: "#0f766e", labelTemplate: "{{vars.laps | default(0)}}" }, [on("SHORT_PRESS", count("laps"))]),
  key("<img src=x>", 1, 0, { icon: "anchor", bgColor: "#1e40af" }, [], { w: 2 }),
  key("Away", 3, 0, { icon: "puzzle" }, [on("SHORT_PRESS", { block: "doAction", plugin: "org.example.away", action: "go" })]),
  holdKey("Talk", 0, "microphone"),
  holdKey("Horn", 1, "bullhorn"),
  key("Onward", 3, 1, { icon: "chevron-right", bgColor: "#475569" }, [on("SHORT_PRESS", { block: "doAction", plugin: "deck", action: "next_page" })]),
  key("Level", 0, 2, { icon: "tune", bgColor: "#6d28d9" }, [{ trigger: { value: {} }, blocks: [set("level", { input: "value" })] }], {
    type: "WIDGET_TYPE_SLIDER",
    w: 4,
    slider: { step: 1, variable: "vars.level" },
  }),
];
const pages = [
  { id: "first", name: "Studio", widgets: firstPage },
  { id: "second", name: "Second", widgets: [key("Other", 3, 1, {}, [on("SHORT_PRESS", count("other"))])] },
];

/** What a camera would make of the code in the terminal. */
async function scan(output, file) {
  const lines = output.split("\n").filter((line) => line.includes("▀") || line.includes("[30;107m"));
  const modules = lines.flatMap((line) => {
    const cells = [...line.slice(line.indexOf("m") + 1, -4)];
    return ["▀█", "▄█"].map((dark) => cells.map((cell) => (dark.includes(cell) ? "1 " : "0 ").repeat(4)).join(""));
  });
  await writeFile(file, `P1\n${modules[0].length / 2} ${modules.length * 4}\n${modules.map((row) => `${row}\n`.repeat(4)).join("")}`);
  return (await run("zbarimg", ["--raw", "--quiet", "--nodbus", file])).stdout.trim();
}

describe("the device page", { skip: !existsSync(browserProgram) && "needs Chromium" }, () => {
  const endings = [];
  let folder, network, port, deck, browser, page, session;
  const outside = [];

  const onDeck = (words) => {
    const [first, ...rest] = [...network.onDeck, program, ...words, "--data-dir", join(folder, "data")];
    return [first, rest];
  };
  const command = async (...words) => (await run(...onDeck(words))).stdout.trim();
  const valueOf = (name) => command("var", "get", name).catch(() => "unset");
  const becomes = (name, value) => eventually(`${name} to be ${value}`, async () => (await valueOf(name)) === `${value}`);
  const named = (name, within = page) => within.getByRole("button", { name, exact: true });
  const says = (text, within = page) => within.getByRole("status").filter({ hasText: text }).waitFor();
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  const screenshot = (name) => process.env.QUARTERDECK_SCREENSHOTS && page.screenshot({ path: join(process.env.QUARTERDECK_SCREENSHOTS, `${name}.png`) });

  async function pointIn(locator, across = 0.5, id = 0) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width * across, y: y + height / 2, id };
  }

  async function startDeck() {
    deck = spawn(...onDeck(["--headless", "--port", `${port}`, "--sdk-port", "0"]), { stdio: "ignore" });
    await eventually("the deck", () => command("status"));
  }

  /** Goes past the browser's warning as a person would. */
  async function open(url, context) {
    const opened = await context.newPage();
    opened.on("request", (request) => request.url().startsWith(new URL(url).origin) || outside.push(request.url()));
    opened.on("pageerror", (error) => outside.push(error.message));
    await opened.goto(url).catch(async (error) => {
      assert.match(error.message, /ERR_CERT_AUTHORITY_INVALID/);
      await opened.click("#details-button");
      await opened.click("#proceed-link");
    });
    return opened;
  }

  before(async () => {
    folder = await mkdtemp(join(tmpdir(), "quarterdeck-"));
    network = await makeNetwork((ending) => endings.push(ending));
    port = await freePortPair();
    await startDeck();
    const profiles = [{ id: "default", name: "Default", grid: { cols: 4, rows: 3, gapX: 8, gapY: 8 }, pages }];
    await writeFile(join(folder, "deck.json"), JSON.stringify({ schema: 4, profiles }));
    await command("import", join(folder, "deck.json"), "--allow-launches");
    const executablePath = join(folder, "browser");
    await writeFile(executablePath, `#!/bin/sh\nexec ${network.onPhone.join(" ")} ${browserProgram} "$@"\n`, { mode: 0o755 });
    browser = await chromium.launch({ executablePath, args: ["--no-proxy-server", "--disable-gpu", "--disable-quic"] });
  });

  after(async () => {
    await browser?.close();
    deck?.kill("SIGKILL");
    for (const ending of endings) await ending();
    await rm(folder, { recursive: true, maxRetries: 5 });
  });

  it("pairs from the QR code, at the address that the phone can reach, and only once", async () => {
    const printed = await command("device", "pair");
    const url = await scan(printed, join(folder, "code.pbm"));
    assert.ok(printed.split("\n").includes(url));
    if (network.isReal) assert.equal(new URL(url).host, `${network.address}:${port + 2}`);

    page = await open(url, await browser.newContext(phone));
    await named("Laps, 0").waitFor();
    session = await page.context().newCDPSession(page);
    assert.equal(new URL(page.url()).hash, "");
    assert.match(await command("device", "list"), /online +Phone$/);

    const second = await open(url, await browser.newContext(phone));
    await says("used or has expired", second);
    await second.context().close();
  });

  it("presses a key and shows its new picture, pixel for pixel", async () => {
    const picture = () => page.locator("[data-key=Laps] canvas").evaluate((canvas) => canvas.toDataURL());
    const earlier = await picture();
    await named("Laps, 0").tap();
    await named("Laps, 1").waitFor();
    assert.notEqual(await picture(), earlier);
    const misfit = await page.locator("[data-key=Laps] canvas").evaluate((canvas) => canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
    assert.ok(Math.abs(misfit) < 0.1, `${misfit}`);
  });

  it("names every key for a screen reader, as text, and takes the keyboard", async () => {
    assert.equal(await page.locator("img").count(), 0);
    await named("<img src=x>").waitFor();
    await named("Away, Cannot work just now").waitFor();
    await named("Laps, 1").press("Enter");
    await becomes("laps", 2);
    await page.getByRole("slider", { name: "Level" }).press("ArrowRight");
    await becomes("level", 1);
  });

  it("holds two keys under two resting fingers, with one press and one release each", async () => {
    const [talk, horn] = [await pointIn(named("Talk"), 0.5, 1), await pointIn(named("Horn"), 0.5, 2)];
    await touch("Start", talk);
    await becomes("TalkDowns", 1);
    await touch("Start", talk, horn);
    await becomes("HornDowns", 1);
    const isMenuRefused = await named("Talk").evaluate((button) => !button.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })));
    assert.ok(isMenuRefused);
    await touch("End", horn);
    await becomes("HornUps", 1);
    assert.equal(await valueOf("TalkUps"), "unset");
    await touch("End");
    await becomes("TalkUps", 1);
    assert.deepEqual([await valueOf("TalkDowns"), await valueOf("HornDowns")], ["1", "1"]);
  });

  it("drags a slider without turning the page", async () => {
    const slider = page.locator("[data-key=Level]");
    await touch("Start", await pointIn(slider, 0.95));
    for (const across of [0.8, 0.6, 0.5]) await touch("Move", await pointIn(slider, across));
    await touch("End");
    await becomes("level", 50);
    await named("Talk").waitFor();
    await screenshot("phone-wide");
  });

  it("turns by a swipe that presses nothing, by a key and by the bar", async () => {
    const start = await pointIn(named("Laps, 2"));
    // Not one after the other: on a busy machine the finger would then have rested.
    await Promise.all([touch("Start", start), touch("Move", { ...start, x: start.x - 40 }), touch("Move", { ...start, x: start.x - 120 }), touch("End")]);
    await named("Other").waitFor();
    await named("Previous page").tap();
    await named("Onward").tap();
    await named("Other").waitFor();
    await page.getByRole("combobox", { name: "Page" }).selectOption("Studio");
    await named("Laps, 2").waitFor();
    assert.equal(await valueOf("other"), "unset");
  });

  it("takes a sloppy tap for a tap, and a flick upwards for nothing", async () => {
    const stroke = async (locator, across, down) => {
      const start = await pointIn(locator);
      await Promise.all([touch("Start", start), touch("Move", { ...start, x: start.x + across, y: start.y + down }), touch("End")]);
    };
    await stroke(named("Talk"), 0, -120);
    await stroke(named("Horn"), 25, 0);
    await becomes("HornUps", 2);
    assert.equal(await valueOf("TalkDowns"), "1");
  });

  it("fits every screen in both orientations, goes full screen and keeps the screen awake", async () => {
    for (const [name, width, height] of [["phone-tall", 390, 844], ["tablet-tall", 820, 1180], ["tablet-wide", 1180, 820], ["phone", 844, 390]]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(() => {
        const canvas = document.querySelector("[data-key=Level] canvas");
        const box = canvas.getBoundingClientRect();
        const isSharp = Math.abs(canvas.width - box.width * devicePixelRatio) < 1 && Math.abs(canvas.height - box.height * devicePixelRatio) < 1;
        return isSharp && box.right <= innerWidth && box.bottom <= innerHeight && box.width > box.height === innerWidth > innerHeight;
      });
      await screenshot(name);
    }
    await page.addInitScript(() => {
      const request = WakeLock.prototype.request;
      WakeLock.prototype.request = function (type) {
        window.wantedAwake = type;
        return request.call(this, type);
      };
    });
    await page.reload();
    await page.waitForFunction(() => window.wantedAwake === "screen");
    await named("Full screen").tap();
    await page.waitForFunction(() => document.fullscreenElement);
    await named("Full screen").tap();
  });

  it("lets go and says so when the network drops, and comes back by itself", async (test) => {
    if (!network.isReal) return test.skip("needs the right to make network namespaces");
    await touch("Start", await pointIn(named("Talk")));
    await becomes("TalkDowns", 2);
    await network.setInRange(false);
    await becomes("TalkUps", 2);
    await says("Offline");
    await screenshot("phone-offline");
    await touch("End");
    await named("Laps, 2").tap();
    await command("var", "set", "laps", "40");
    await network.setInRange(true);
    await named("Laps, 40").waitFor();
    assert.deepEqual([await valueOf("laps"), await valueOf("TalkUps")], ["40", "2"]);
  });

  it("comes back after a restart, with no new pairing", async () => {
    deck.kill("SIGKILL");
    await once(deck, "exit");
    await says("Offline");
    await startDeck();
    await command("var", "set", "laps", "50");
    await named("Laps, 50").tap();
    await named("Laps, 51").waitFor();
  });

  it("works where sockets are refused, and gives way to a second tab", async () => {
    await page.context().addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url);
        }
      };
    });
    const tab = await open(page.url(), page.context());
    await named("Laps, 51", tab).tap();
    await named("Laps, 52", tab).waitFor();
    await says("open in another tab");
    await named("Use it here").tap();
    await says("open in another tab", tab);
    await tab.close();
  });

  it("shows no keys once it is revoked, and has loaded nothing from elsewhere", async () => {
    const [{ id }] = JSON.parse(await command("device", "list", "--json")).devices;
    await page.bringToFront();
    await named("Laps, 52").tap();
    await named("Laps, 53").waitFor();
    await command("device", "revoke", id);
    await says("not paired");
    assert.equal(await page.locator("canvas").count(), 0);
    await page.goto(JSON.parse(await command("device", "pair", "--json")).url);
    await named("Laps, 53").waitFor();
    assert.deepEqual(outside.filter((each) => !/^(data|chrome)/.test(each)), []);
  });
});
