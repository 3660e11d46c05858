import { every } from "../base/clock.ts";
import type { Cancel } from "../base/owner.ts";
import { Progress } from "../ui/index.ts";
import type { Application } from "./application.ts";

const LOOK_MILLISECONDS = 250;
/** Loading that is over sooner, as from the cache, is not worth a word. */
const QUIET_LOOKS = 4;
const BAR_WIDTH = 260;
/** From the middle of the top edge: beside the calendar, and clear of the notices under it. */
const BAR_OFFSET = { x: 56, y: 9 };

/** Counted from when there was last nothing to load. The total grows as one resource names others. */
export interface Loading {
  readonly done: number;
  readonly total: number;
}

export function describeLoading({ done, total }: Loading): string {
  return `Loading resources: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`;
}

/** Tells of resources that keep the client waiting, several times a second, and with `undefined` that they no longer do. */
export function watchLoading(application: Application, tell: (loading: Loading | undefined) => void): void {
  let stop: Cancel | undefined;
  let finishedBefore = 0;
  let busyLooks = 0;

  function look(): void {
    const { pools, sessions } = application;
    const finished = pools.reduce((sum, pool) => sum + pool.finished, 0);
    const left = pools.reduce((sum, { counters }) => sum + counters.queued + counters.loading, 0);
    if (left > 0 && sessions.length > 0) {
      const done = finished - finishedBefore;
      if (++busyLooks >= QUIET_LOOKS) tell({ done, total: done + left });
      return;
    }
    if (busyLooks >= QUIET_LOOKS) tell(undefined);
    [finishedBefore, busyLooks] = [finished, 0];
  }

  application.onSession(() => {
    if (application.sessions.length > 0) {
      stop ??= every(application.clock, LOOK_MILLISECONDS, look);
      return;
    }
    stop?.();
    stop = undefined;
    look();
  });
}

/** Shows a bar over everything for as long as that lasts. */
export function showLoading(application: Application): void {
  const { layer } = application.screen;
  let bar: Progress | undefined;
  let caption = "";
  watchLoading(application, (loading) => {
    if (!loading) {
      bar?.dispose();
      bar = undefined;
      return;
    }
    caption = describeLoading(loading);
    bar ??= layer.root.add(new Progress(layer, { width: BAR_WIDTH, caption: () => caption }));
    bar.passThrough = true;
    bar.move({ x: (layer.root.w >> 1) + BAR_OFFSET.x, y: BAR_OFFSET.y });
    bar.value = loading.done / loading.total;
  });
}
