// Serves web/page and its words from the disk in front of a running program, so that an edit needs no rebuild.
// By itself: node web/tests/live.js http://127.0.0.1:8041/

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import { extname } from "node:path";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { indexPage, messagesModule } from "../words.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const MADE = { "/index.html": indexPage, "/words/messages.js": messagesModule };

export async function serveLive(program) {
  const policy = (await fetch(program)).headers.get("content-security-policy");
  const host = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, program);
    const file = pathname === "/" ? "/index.html" : pathname;
    const type = TYPES[extname(file)];
    if (type) {
      const body = MADE[file]?.() ?? (await readFile(new URL(`../page${file}`, import.meta.url)).catch(() => null));
      const headers = { "content-type": `${type}; charset=utf-8`, "content-security-policy": policy };
      return response.writeHead(body ? 200 : 404, headers).end(body);
    }
    const target = Object.assign(new URL(program), { pathname, search });
    const onward = forward(target, { method: request.method, headers: request.headers }, (reply) =>
      pipeline(reply, response.writeHead(reply.statusCode, reply.headers), () => {}),
    );
    onward.on("error", () => response.destroy());
    response.on("close", () => response.writableFinished || onward.destroy());
    request.pipe(onward);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${host.address().port}/`, close: () => host.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log((await serveLive(process.argv[2])).address);
