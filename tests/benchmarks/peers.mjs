// The Node servers that Quarterdeck is measured beside: `node peers.mjs mcp | ws | http`.

import { createServer } from "node:http";
import { json } from "node:stream/consumers";

import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { WebSocketServer } from "ws";
import { z } from "zod";

const echoSchema = { text: z.string() };

/** The official SDK's stateless form: a server and a transport for each request. */
async function mcpEcho(request, response) {
  if (request.headers.authorization !== "Bearer peer") return response.writeHead(401).end();
  const mcp = new McpServer({ name: "echo", version: "1.0.0" });
  mcp.registerTool("echo", { inputSchema: echoSchema }, ({ text }) => ({ content: [{ type: "text", text }] }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.on("close", () => mcp.close());
  await mcp.connect(transport);
  await transport.handleRequest(request, response, await json(request));
}

async function jsonEcho(request, response) {
  const body = JSON.stringify(await json(request));
  response.writeHead(201, { "Content-Type": "application/json", "Content-Length": Buffer.byteLength(body) }).end(body);
}

const kind = process.argv[2];
const server = createServer({ mcp: mcpEcho, http: jsonEcho }[kind]);
if (kind === "ws") {
  new WebSocketServer({ server }).on("connection", (socket) =>
    socket.on("message", (data, binary) => socket.send(data, { binary })),
  );
}
server.listen(0, "127.0.0.1", () => console.log(`Listening on ${server.address().port}`));
