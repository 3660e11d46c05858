import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { waitUntil } from "../api/core/waiting.ts";
import { type Clock, systemClock } from "../base/clock.ts";
import { FaultLog } from "../base/faults.ts";
import type { Size } from "../base/geometry.ts";
import { Profiler } from "../base/profiler.ts";
import type { AddonOptions } from "../client/addons/manager.ts";
import { assemble, type WholeClient } from "../client/assemble.ts";
import type { Platform } from "../client/platform.ts";
import type { HostServices } from "../client/remote/host-services.ts";
import { Screen, Toolkit } from "../ui/index.ts";
import { loadNodeGraphics } from "./canvas.ts";
import { type OpenServices, openServices, type ServiceOptions } from "./services.ts";

const SCREEN_SIZE: Size = { w: 1280, h: 720 };
/** Nothing is drawn, so this only has to be quick enough that a script feels no lag. */
const TICK_MILLISECONDS = 16;
/** A picture that has not come by then is left out of a screenshot. */
const PICTURES_MILLISECONDS = 5000;
/**
 * On a roomy machine V8 lets the heap grow to four times what is live before it collects. With this many sessions that
 * slack is most of the process, and collecting at twice costs about 1% of a core.
 */
const MANY_SESSIONS = 32;

interface HeadlessOptions extends ServiceOptions {
  /** Loads the canvas and the fonts, without which there can be no screenshot. */
  readonly drawing?: boolean;
  /** The time of the game and of deadlines. Messages are taken in on real time, whatever this says. */
  readonly clock?: Clock;
  readonly addons?: AddonOptions;
  /** Default: every 16 ms of real time. */
  readonly requestFrame?: Platform["requestFrame"];
  /** Gives the client other services than the real ones. */
  adapt?(services: HostServices): HostServices;
}

export interface Headless {
  readonly application: WholeClient;
  readonly services: OpenServices;
  /** The interface, as a PNG. */
  screenshot(): Promise<Uint8Array>;
  /** As `screenshot`, but of this very moment, without the pictures that are still loading. */
  capture(): Promise<Uint8Array>;
  /** Closes every session properly. */
  close(): Promise<void>;
}

/** The client, in this process, with no window. */
export async function openHeadless(options: HeadlessOptions): Promise<Headless> {
  const faults = new FaultLog();
  const { report } = faults;
  const { clock = systemClock(globalThis) } = options;
  const profiler = new Profiler(systemClock(globalThis));
  const [services, graphics] = await Promise.all([
    openServices(options, report),
    options.drawing ? loadNodeGraphics() : undefined,
  ]);
  const canvas = graphics?.createCanvas(SCREEN_SIZE.w, SCREEN_SIZE.h);
  const toolkit = new Toolkit({ clock, graphics, profiler, preferences: services.preferences });
  const screen = new Screen({ toolkit, report, canvas });
  screen.resize(SCREEN_SIZE);
  const application = assemble(
    {
      ...{ headless: true, host: options.adapt?.(services) ?? services, clock, faults, profiler, screen, graphics },
      // The limits on frames are for drawing.
      requestFrame: options.requestFrame ?? ((frame) => void setTimeout(frame, TICK_MILLISECONDS, false)),
      loadSessionCode: () => import("../client/sessions/code.ts"),
      inFront: () => true,
      memory() {
        const heap = getHeapStatistics();
        return { used: heap.used_heap_size, total: heap.total_heap_size, limit: heap.heap_size_limit };
      },
      setTitle() {},
      setInterfaceScale() {},
    },
    options.addons,
  );
  application.onSession(() => {
    if (application.sessions.length === MANY_SESSIONS) setFlagsFromString("--heap-growing-percent=100");
  });
  await application.addons.system.settled;

  function draw(): void {
    application.current?.hud.drawWorld(0);
    screen.draw();
  }

  async function capture(): Promise<Uint8Array> {
    if (!graphics || !canvas) throw new Error("A screenshot needs a client that was started with drawing on.");
    draw();
    // The encoder reads its canvas later, on another thread.
    const copy = graphics.createCanvas(SCREEN_SIZE.w, SCREEN_SIZE.h);
    copy.getContext("2d")!.drawImage(canvas, 0, 0, SCREEN_SIZE.w, SCREEN_SIZE.h);
    return graphics.encodePng(copy);
  }

  return {
    capture,
    application,
    services,
    async screenshot() {
      if (screen.disposed) throw new Error("The client has quit, so there is nothing to take a picture of.");
      if (!screen.shown) application.show(undefined);
      // Drawing is what asks for the pictures.
      draw();
      const signal = AbortSignal.timeout(PICTURES_MILLISECONDS);
      const { pictures, mapPictures, maps } = application;
      const loading = (): boolean => pictures.busy || mapPictures.busy || maps.busy;
      const complete = (): boolean => {
        if (!loading()) draw();
        return !loading();
      };
      await Promise.allSettled([waitUntil(application, "pictures", complete, { signal })]);
      return capture();
    },
    async close() {
      await application.quit();
      await services.close();
    },
  };
}
