// The scenarios of the protocol's own conformance suite that apply to a server with only tools.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { startForAgent } from "./desktop.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const scenarios = {
  "2025-11-25": ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"],
  "2026-07-28": ["tools-list", "http-header-validation", "dns-rebinding-protection", "server-sse-multiple-streams", "server-stateless", "caching"],
};

/** The suite cannot send a token, so this adds one and passes on all else as it is. */
async function startProxy(t, { url, authorization }) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = [...incoming.rawHeaders, "Authorization", authorization];
    const onward = request(url, { method: incoming.method, path: incoming.url, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.rawHeaders)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close());
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

const skip = parseInt(process.versions.node) < 22 && "The suite needs Node 22 or later.";

test("conformance", { skip }, async (t) => {
  const url = await startProxy(t, await startForAgent(t));
  for (const [revision, names] of Object.entries(scenarios)) {
    for (const scenario of names) {
      await t.test(`${scenario} in ${revision}`, async () => {
        const command = [here("../node_modules/.bin/conformance"), "server", "--url", url, "--scenario", scenario];
        command.push("--spec-version", revision, "--expected-failures", here("conformance-exemptions.yaml"));
        const [failure, output] = await new Promise((resolve) => execFile(process.execPath, command, (...ended) => resolve(ended)));
        assert.ok(!failure, output);
        t.diagnostic(/Passed: [1-9].*/.exec(output)[0]);
      });
    }
  }
});
