import { type EventEmitter, once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";
import type { Report } from "../../base/errors.ts";

/** The practice server listens nowhere else. */
export const LOOPBACK = "127.0.0.1";

export interface Service {
  readonly port: number;
  close(): Promise<void>;
}

/** Waits for a socket that was told to listen on `port`. Its later errors are reported. */
export async function whenListening(socket: EventEmitter, name: string, port: number, report: Report): Promise<void> {
  await once(socket, "listening").catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === "EADDRINUSE" ? "it is in use" : error.message;
    throw new Error(`The practice ${name} server cannot listen on port ${port}: ${reason}.`);
  });
  socket.on("error", (error) => report(`practice ${name} server`, error));
}

/** Closing the service drops its connections. */
export async function serveTcp(server: Server, name: string, port: number, report: Report): Promise<Service> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.on("close", () => sockets.delete(socket))));
  await whenListening(server.listen(port, LOOPBACK), name, port, report);
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), "close");
    },
  };
}
