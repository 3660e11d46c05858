import type { Application } from "../client/application.ts";
import { describeLoading, watchLoading } from "../client/loading.ts";

/** Often enough to show life, and seldom enough for a log. */
const PAUSE_MILLISECONDS = 2000;

/** Says on standard error how long work is going, where there is no window to show it. */
export function printProgress(application: Application): void {
  const { clock } = application;
  let last = { at: Number.NEGATIVE_INFINITY, line: "" };
  function say(line: string): void {
    if (clock.now() - last.at < PAUSE_MILLISECONDS || line === last.line) return;
    last = { at: clock.now(), line };
    console.error(line);
  }
  watchLoading(application, (loading) => loading && say(describeLoading(loading)));
  application.mapFiles.onProgress(say);
}
