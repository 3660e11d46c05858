import type { Memory } from "../api/core/host.ts";
import { SCRIPT } from "../api/core/permissions.ts";
import { systemClock } from "../base/clock.ts";
import { messageOf } from "../base/errors.ts";
import { FaultLog } from "../base/faults.ts";
import { Deferred } from "../base/pending.ts";
import { Profiler } from "../base/profiler.ts";
import { assemble } from "../client/assemble.ts";
import { WINDOW_BOUNDS } from "../client/remote/host-services.ts";
import { reachHost } from "../client/remote/reach-host.ts";
import type { Views } from "../hud/world/views.ts";
import type { ViewOptions } from "../scene/index.ts";
import { detectQuality } from "../scene/quality.ts";
import { pageAudio } from "./audio.ts";
import { captureCanvases } from "./capture.ts";
import { onDroppedFile, pickFile } from "./files.ts";
import { pageFrames } from "./frames.ts";
import { WindowScreen } from "./screen.ts";
import { openChannel } from "./socket.ts";
import { loadPageGraphics } from "./ui/index.ts";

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

/** Only Chromium tells. */
function memory(): Memory | undefined {
  const heap = (performance as { memory?: Record<"usedJSHeapSize" | "totalJSHeapSize" | "jsHeapSizeLimit", number> })
    .memory;
  return heap && { used: heap.usedJSHeapSize, total: heap.totalJSHeapSize, limit: heap.jsHeapSizeLimit };
}

async function loadViews(options: ViewOptions): Promise<Views> {
  const { createViews } = await import("../scene/index.ts");
  try {
    return createViews(canvas("world"), options);
  } catch (cause) {
    throw new Error(NO_WEBGL2, { cause });
  }
}

async function main(): Promise<void> {
  const faults = new FaultLog();
  const { report } = faults;
  const reaching = openChannel(report).then(async (channel) => ({ channel, host: await reachHost(channel) }));
  const quality = detectQuality();
  const [{ channel, host }, graphics] = await Promise.all([
    reaching,
    loadPageGraphics({ software: quality === "light" }),
  ]);
  addEventListener("error", ({ error, message }) => report("page", error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => report("page", reason));

  const clock = systemClock(globalThis);
  const profiler = new Profiler(clock);
  const { preferences } = host;
  const screen = new WindowScreen({ canvas: canvas("interface"), graphics, clock, report, preferences, profiler });
  const views = new Deferred<Views>();
  const application = assemble({
    ...{ headless: false, clock, faults, profiler, screen, graphics, views, memory, pickFile },
    host: { ...host, about: { ...host.about, browser: navigator.userAgent } },
    audio: pageAudio(),
    requestFrame: pageFrames(),
    loadSessionCode: () => import("../client/sessions/code.ts"),
    inFront: () => document.hasFocus(),
    capture(): Promise<Uint8Array> {
      // WebGL keeps a frame only until the page has shown it.
      application.current?.hud.drawWorld(0);
      return captureCanvases([canvas("world"), canvas("interface")]);
    },
    setTitle(title) {
      document.title = title;
    },
    setInterfaceScale: (scale) => screen.scaleUpTo(scale),
  });

  channel.on("fault", (args) => report(`host: ${args.string(0)}`, args.string(1)));
  channel.tell("faults");

  const quit = (): void => void application.quit();
  channel.on("quit", quit);
  channel.onClose(quit);
  // A page that is being reloaded must not take the host with it, so it hangs up before it could say "quit".
  addEventListener("pagehide", () => {
    quit();
    channel.dispose();
  });
  application.beforeQuit(() => preferences.set(WINDOW_BOUNDS, [screenX, screenY, outerWidth, outerHeight].join(" ")));
  application.onQuit(() => {
    channel.tell("quit");
    showMessage(STOPPED);
    close();
  });
  onDroppedFile((file) =>
    /\.hmap$/i.test(file.name) ? application.mapFiles.offerImport(file) : application.addons.install(file),
  );
  await application.start();

  // The login screen waits for neither the API nor the 3D view.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  // For the browser's console: the object that a script is given.
  void import("../api/client.ts").then(({ Client }) => {
    Object.assign(globalThis, { stenness: new Client(application, SCRIPT) });
  });
  const chosen = application.settings.quality.value;
  views.resolve(await loadViews({ quality: chosen === "auto" ? quality : chosen, profiler, report }));
}

main().catch((error) => showMessage(messageOf(error)));
