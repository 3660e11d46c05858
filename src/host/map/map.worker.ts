import { parentPort, workerData } from "node:worker_threads";
import { Channel } from "../../client/remote/channel.ts";
import { serveMaps } from "./serve-maps.ts";

// It takes the frames of a channel, and `null` for the end.
const port = parentPort!;
const channel = new Channel(
  (frame) => port.postMessage(frame, [frame.buffer]),
  (_where, error) => {
    throw error;
  },
);
port.on("message", (frame: Uint8Array | null) => (frame ? channel.receive(frame) : channel.dispose()));
await serveMaps(channel, workerData.home);
port.close();
