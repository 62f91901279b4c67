// What is asked of each MCP tool. A round is a few calls that leave the deck its size.

const call = (name, args = {}) => ({ name, arguments: args });
const pressing = (blocks) => [{ trigger: { gesture: "GESTURE_SHORT_PRESS" }, blocks }];
const counting = (by) => ({ block: "doAction", plugin: "vars", action: "add", args: { name: { text: "laps" }, by: { number: by } } });
const key = (round) => ({ props: { label: `Lap ${round}`, icon: "timer", bgColor: "#1e40af" }, flows: pressing([counting(round)]) });

/** Each entry has how many rounds to make, and gives the calls of one. The seeded pages are full, with 32 keys each. */
export function roundsFor(keys) {
  const scattered = (round) => (round * 7919) % keys;
  const widgetId = (round) => `widget-${scattered(round) + 1}`;
  const page = (round) => Math.floor(scattered(round) / 32);
  const widgetPath = (round) => `/profiles/0/pages/${page(round)}/widgets/${round % 32}`;
  const automations = (round) =>
    Array.from({ length: 10 }, (_, i) => ({ id: `a${i}`, trigger: { on: "schedule", everySeconds: 3600 }, body: [counting(round)] }));
  const onSpare = (widget) => ({ pageId: "spare", widget });

  return [
    [600, (i) => [call("upsert_widget", { widget: { ...key(i), id: widgetId(i) } })]],
    [600, (i) => [call("patch_deck", { patch: [{ op: "replace", path: `${widgetPath(i)}/props/label`, value: `Key ${i}` }] })]],
    [100, () => [call("undo"), call("redo")]],
    [100, (i) => [call("rename_page", { pageId: `page-${page(i) + 1}`, name: `Page ${i}` })]],
    [
      60,
      (i) => [
        call("add_page", { pageId: "spare" }),
        call("batch", { edits: Array.from({ length: 12 }, (_, n) => ({ tool: "upsert_widget", arguments: onSpare({ ...key(i), id: `k${n}` }) })) }),
        call("move_widget", { widgetId: "k0", col: 7, row: 3 }),
        call("remove_widget", { widgetId: "k0" }),
        call("remove_page", { pageId: "spare" }),
      ],
    ],
    [100, (i) => [call("put_automations", { document: { schema: 3, automations: automations(i) } })]],
    [200, () => [call("get_automations"), call("dry_run_automation", { automationId: "a3" })]],
    [200, (i) => [call("get_widget", { widgetId: widgetId(i) }), call("get_history"), call("get_runs")]],
    [200, () => [call("get_guide"), call("list_actions"), call("list_variables")]],
    [100, () => [call("list_choices", { plugin: "deck", action: "go_to_page" })]],
    [15, () => [call("deck_overview"), call("get_deck")]],
    [30, (i) => [call("preview_widget", { widget: key(i) }), call("preview_page", { pageId: `page-${page(i) + 1}` })]],
  ];
}

// It never starts again, since a write that changes nothing would not be saved.
let roundsMade = 0;

/** The JSON-RPC messages of those rounds, with each write's revision counted on from `revisions`. */
export function messagesOf([count, callsOf], tools, revisions) {
  return Array.from({ length: count }, () => callsOf(++roundsMade))
    .flat()
    .map((params) => {
      const { properties } = tools.find((tool) => tool.name === params.name).inputSchema;
      for (const name of ["rev", "automationsRev"]) {
        if (name in properties) params.arguments[name] = revisions[name]++;
      }
      return { jsonrpc: "2.0", id: 1, method: "tools/call", params };
    });
}
