// Every tool, through both majors of the official SDK and in both eras of the protocol.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { answerPrompt, promptAppears, promptCloses, startForAgent } from "./desktop.mjs";

const v1 = { Client, StreamableHTTPClientTransport };
const keyDoing = (plugin, action, args) => ({
  flows: [{ trigger: { gesture: "GESTURE_SHORT_PRESS" }, blocks: [{ block: "doAction", plugin, action, args }] }],
});
const lamp = keyDoing("vars", "toggle", { name: { text: "lamp" } });
const tick = { id: "tick", trigger: { on: "manual" }, body: lamp.flows[0].blocks };

// Each with its arguments, less the revision, and a check of its result.
const tour = [
  ["get_guide", {}, (_, content) => content[0].text.startsWith("# Building a deck")],
  ["list_actions", { plugin: "vars" }, ({ plugins }) => plugins[0].actions.length === 3],
  ["add_page", { name: "Lights" }, ({ pageId }) => pageId === "page-1"],
  ["rename_page", { pageId: "page-1", name: "Lämpchen" }, ({ rev }) => rev === 3],
  ["list_choices", { plugin: "deck", action: "go_to_page" }, (found) => found.arguments.page[1].label === "Lämpchen"],
  ["preview_widget", { widget: lamp }, ({ state }, content) => state.ok && content[1].mimeType === "image/png"],
  ["upsert_widget", { widget: lamp }, ({ widgetId }) => widgetId === "widget-1"],
  ["move_widget", { widgetId: "widget-1", col: 1, row: 1, pageId: "page-1" }, ({ rev }) => rev === 5],
  ["get_widget", { widgetId: "widget-1" }, ({ widget }) => widget.states.variable.variable === "vars.lamp"],
  ["preview_page", { pageId: "page-1" }, ({ states }, content) => states[0].stateId === "off" && content[1].data],
  ["patch_deck", { patch: [{ op: "replace", path: "/profiles/0/grid/cols", value: 5 }] }, ({ rev }) => rev === 6],
  ["undo", {}, ({ rev }) => rev === 7],
  ["redo", {}, ({ rev }) => rev === 8],
  ["get_deck", { path: "/profiles/0/grid/cols" }, ({ value }) => value === 5],
  ["batch", { edits: [{ tool: "add_page", arguments: {} }] }, ({ results }) => results[0].pageId === "page-2"],
  ["remove_widget", { widgetId: "widget-1" }, ({ rev }) => rev === 10],
  ["remove_page", { pageId: "page-1" }, ({ rev }) => rev === 11],
  ["deck_overview", {}, ({ profiles }) => profiles[0].pages.length === 2],
  ["put_automations", { automationsRev: 0, document: { schema: 3, automations: [tick] } }, (saved) => saved.automationsRev === 1],
  ["get_automations", {}, ({ document }) => document.automations[0].id === "tick"],
  ["dry_run_automation", { automationId: "tick" }, ({ outcome }) => outcome === "completed"],
  ["list_variables", { prefix: "vars." }, ({ matched }) => matched === 0],
  ["get_runs", {}, ({ runs }) => runs.length === 0],
  ["get_history", { limit: 1 }, ({ entries }) => entries[0].agentName === "Interop"],
];

for (const [name, sdk, options, revision] of [
  ["SDK 1", v1, {}, "2025-11-25"],
  ["SDK 2", v2, {}, "2025-11-25"],
  ["SDK 2, negotiating", v2, { versionNegotiation: { mode: "auto" } }, "2026-07-28"],
]) {
  test(`${name} uses every tool in ${revision}`, async (t) => {
    const { url, authorization } = await startForAgent(t);
    let spoken;
    const noting = (address, init) => {
      spoken = new Headers(init.headers).get("MCP-Protocol-Version");
      return fetch(address, init);
    };
    const client = new sdk.Client({ name: "interop", version: "1.0.0" }, options);
    await client.connect(new sdk.StreamableHTTPClientTransport(url, { requestInit: { headers: { authorization } }, fetch: noting }));

    const { tools } = await client.listTools();
    assert.deepEqual(tour.map(([tool]) => tool).sort(), tools.map((tool) => tool.name).sort());
    let rev = 1;
    for (const [tool, args, isRight] of tour) {
      const takesRev = "rev" in tools.find((each) => each.name === tool).inputSchema.properties;
      const result = await client.callTool({ name: tool, arguments: takesRev ? { ...args, rev } : args });
      assert.ok(!result.isError && isRight(result.structuredContent, result.content), `${tool}: ${result.content[0].text}`);
      rev = result.structuredContent?.rev ?? rev;
    }
    assert.equal(spoken, revision);

    // One era cancels with a notification, and the other by hanging up.
    const launch = { name: "upsert_widget", arguments: { widget: keyDoing("launcher", "run", { program: { text: "true" } }), rev } };
    const impatience = new AbortController();
    const { signal } = impatience;
    const cancelled = assert.rejects(sdk === v1 ? client.callTool(launch, undefined, { signal }) : client.callTool(launch, { signal }));
    await promptAppears("Confirm change");
    impatience.abort();
    await cancelled;
    await promptCloses("Confirm change");

    const [allowed] = await Promise.all([client.callTool(launch), answerPrompt("Confirm change", "alt+a")]);
    assert.equal(allowed.structuredContent.rev, rev + 1);
    await client.close();
  });
}
