import { messageOf } from "../base/errors.ts";
import { openWindow } from "../host/window/open-window.ts";
import type { WindowHost } from "../host/window/window-host.ts";
import { aborted } from "./interruption.ts";

/** Opens a window on the page if `open` says so, and waits until the page has been closed or `stop` fires. */
export async function showPage(
  { url, bounds, visited, abandoned }: Omit<WindowHost, "close">,
  { open, home }: { readonly open: boolean; readonly home: string },
  stop: AbortSignal,
): Promise<void> {
  const onFailure = (why: string): void =>
    console.error(`No window could be opened: ${why}. Open that address in a browser.`);
  const window = open
    ? await openWindow({ url, bounds, home, onFailure }).catch((error) => void onFailure(messageOf(error)))
    : undefined;
  const ended = Promise.race([abandoned, aborted(stop)]);
  await Promise.race([visited, ended]);
  await window?.removeLauncher();
  await ended;
}
