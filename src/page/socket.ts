import type { Report } from "../base/errors.ts";
import { Channel } from "../client/remote/channel.ts";
import { SOCKET_PATH, SOCKET_PROTOCOL } from "../client/remote/host-services.ts";

const REFUSED = "This page cannot reach Stenness. Start it with npm start, or open the whole address that it printed.";

/** Connects to the host that served this page, with the secret in the address's fragment. */
export function openChannel(report: Report): Promise<Channel> {
  const secret = location.hash.slice(1);
  if (!/^[\w-]+$/.test(secret)) return Promise.reject(new Error(REFUSED));
  const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`, [SOCKET_PROTOCOL, secret]);
  socket.binaryType = "arraybuffer";
  const channel = new Channel((frame) => socket.send(frame), report);
  socket.addEventListener("message", ({ data }: MessageEvent<ArrayBuffer>) => channel.receive(new Uint8Array(data)));
  return new Promise((resolve, reject) => {
    socket.addEventListener("open", () => resolve(channel));
    socket.addEventListener("close", () => {
      reject(new Error(REFUSED));
      channel.dispose();
    });
  });
}
