import { createServer, type IncomingMessage } from "node:http";
import type { Report } from "../../base/errors.ts";
import { type Service, serveTcp } from "./listening.ts";

export type ResourceSource = (name: string) => Uint8Array | undefined;

/** Answers `GET /NAME.res`. Names go only to `resources`, never to the disk. */
export function serveResources(port: number, resources: ResourceSource, report: Report): Promise<Service> {
  const server = createServer({ noDelay: true }, (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    try {
      const name = nameIn(request);
      const bytes = name === undefined ? undefined : resources(name);
      response.writeHead(bytes ? 200 : 404, {
        "Content-Type": "application/octet-stream",
        "Content-Length": bytes?.length ?? 0,
      });
      response.end(bytes);
    } catch (error) {
      report("practice resource server", error);
      response.writeHead(500).end();
    }
  });
  return serveTcp(server, "resource", port, report);
}

function nameIn(request: IncomingMessage): string | undefined {
  const encoded = /^\/([^?]+)\.res(?:\?|$)/.exec(request.url ?? "")?.[1];
  try {
    return encoded && decodeURIComponent(encoded);
  } catch {
    return undefined;
  }
}
