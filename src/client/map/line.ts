import type { Channel } from "../remote/channel.ts";

// The map's files have a channel of their own, whose frames the host only passes on.

export interface MapLineListener {
  frame(bytes: Uint8Array): void;
  /** Nothing more will come. */
  lost(): void;
}

export interface MapLine {
  send(frame: Uint8Array): void;
  close(): void;
}

export interface MapService {
  connect(listener: MapLineListener): MapLine;
}

/** The page's end. A page has one line, which lasts as long as it does. */
export function reachMaps(channel: Channel): MapService {
  return {
    connect(listener) {
      channel.on("map.frame", (args) => listener.frame(args.bytes(0)));
      channel.on("map.lost", listener.lost);
      channel.onClose(listener.lost);
      return { send: (frame) => channel.tell("map.frame", frame), close: () => channel.tell("map.close") };
    },
  };
}

/** The host's end. */
export function relayMaps(channel: Channel, service: MapService): void {
  let line: MapLine | undefined;
  channel.on("map.frame", (args) => {
    line ??= service.connect({
      frame: (frame) => channel.tell("map.frame", frame),
      lost: () => channel.tell("map.lost"),
    });
    line.send(args.bytes(0));
  });
  channel.on("map.close", () => line?.close());
  channel.onClose(() => line?.close());
}
