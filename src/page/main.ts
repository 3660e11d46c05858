import { Client } from "../api/client.ts";
import { SCRIPT } from "../api/core/permissions.ts";
import { systemClock } from "../base/clock.ts";
import { messageOf } from "../base/errors.ts";
import { FaultLog } from "../base/faults.ts";
import { Deferred } from "../base/pending.ts";
import { Application } from "../client/application.ts";
import { reachHost } from "../client/remote/reach-host.ts";
import type { Views } from "../hud/world/views.ts";
import { detectQuality, type QualityName } from "../scene/quality.ts";
import { pageFrames } from "./frames.ts";
import { openChannel } from "./socket.ts";
import { loadPageGraphics, PageScreen } from "./ui/index.ts";

const NO_WEBGL2 =
  "Stenness needs WebGL2 to draw the world, and this browser does not offer it. " +
  "Turn on graphics acceleration in the browser's settings, update your graphics driver, or use Chrome, Edge or Chromium.";
const STOPPED = "Stenness has stopped. You can close this window.";

function canvas(id: string): HTMLCanvasElement {
  return document.getElementById(id) as HTMLCanvasElement;
}

/** Covers the page with plain text. The first message stays, since it is the cause of any that follow. */
function showMessage(text: string): void {
  const message = document.getElementById("message")!;
  message.textContent ||= text;
  message.hidden = false;
}

async function loadViews(quality: QualityName): Promise<Views> {
  const { createViews } = await import("../scene/index.ts");
  try {
    return createViews(canvas("world"), { quality });
  } catch (cause) {
    throw new Error(NO_WEBGL2, { cause });
  }
}

async function main(): Promise<void> {
  const faults = new FaultLog();
  const { report } = faults;
  const quality = detectQuality();
  const [channel, graphics] = await Promise.all([
    openChannel(report),
    loadPageGraphics({ software: quality === "light" }),
  ]);
  const host = await reachHost(channel);
  addEventListener("error", ({ error, message }) => report("page", error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => report("page", reason));

  const clock = systemClock(globalThis);
  const screen = new PageScreen({
    canvas: canvas("interface"),
    graphics,
    clock,
    report,
    preferences: host.preferences,
  });
  const views = new Deferred<Views>();
  const setTitle = (title: string): void => {
    document.title = title;
  };
  const application = new Application({
    clock,
    host,
    faults,
    screen,
    graphics,
    views,
    setTitle,
    requestFrame: pageFrames(),
  });
  // For the browser's console: the object that a script is given.
  Object.assign(globalThis, { stenness: new Client(application, SCRIPT) });

  channel.on("quit", () => void application.quit());
  channel.onClose(() => void application.quit());
  application.onQuit(() => {
    channel.tell("quit");
    showMessage(STOPPED);
    close();
  });
  application.start();

  // The login screen does not wait for the 3D view.
  await new Promise(requestAnimationFrame);
  views.resolve(await loadViews(quality));
}

main().catch((error) => showMessage(messageOf(error)));
