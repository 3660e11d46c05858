import type { Link, LinkListener } from "../protocol/link.ts";

/** Hears what a link hears, just before its listener does. `ended` comes once, even if nobody ever listened. */
export type LinkWatcher = Partial<LinkListener>;

/** The same link, watched. `watch` is called again for each link that a handover opens. */
export function watched(link: Link, watch: () => LinkWatcher): Link {
  const watcher = watch();
  let over = false;
  const end: LinkListener["ended"] = (ending) => {
    if (!over) watcher.ended?.(ending);
    over = true;
  };
  return {
    account: link.account,
    get counters() {
      return link.counters;
    },
    send: (message) => link.send(message),
    requestGrid: (grid) => link.requestGrid(grid),
    handOver: async (widgetId) => watched(await link.handOver(widgetId), watch),
    close: () => link.close().finally(() => end({ clean: true, reason: "The session was closed." })),
    listen: (listener) =>
      link.listen({
        message(message) {
          watcher.message?.(message);
          listener.message(message);
        },
        objects(body) {
          watcher.objects?.(body);
          listener.objects(body);
        },
        mapPiece(body) {
          watcher.mapPiece?.(body);
          listener.mapPiece(body);
        },
        ended(ending) {
          end(ending);
          listener.ended(ending);
        },
      }),
  };
}
