import { Client } from "../api/client.ts";
import { SCRIPT } from "../api/core/permissions.ts";
import { waitUntil } from "../api/core/waiting.ts";
import { systemClock } from "../base/clock.ts";
import { FaultLog } from "../base/faults.ts";
import type { Size } from "../base/geometry.ts";
import { Application } from "../client/application.ts";
import type { LoginRequest } from "../client/gateway.ts";
import type { Session } from "../client/session.ts";
import { CharacterListModel } from "../game/models/character-list.ts";
import { Screen, Toolkit } from "../ui/index.ts";
import { loadNodeGraphics } from "./canvas.ts";
import { openServices, type ServiceOptions } from "./services.ts";

const SCREEN_SIZE: Size = { w: 1280, h: 720 };
/** Nothing is drawn, so this only has to be quick enough that a script feels no lag. */
const TICK_MILLISECONDS = 10;
/** Long enough for a first login over a slow line. */
const ENTER_SECONDS = 120;
/** The list is sent in one go, but nothing marks its end. */
const LIST_SECONDS = 10;

export interface HeadlessOptions extends ServiceOptions {
  /** Loads the canvas and the fonts, without which there can be no screenshot. */
  readonly drawing?: boolean;
}

export interface Headless {
  readonly application: Application;
  /** What a script is given. */
  readonly client: Client;
  /** Logs in, plays the named character or else the first, and waits until it stands in the world. */
  enter(request: LoginRequest, character?: string, signal?: AbortSignal): Promise<Session>;
  /** The interface, as a PNG. */
  screenshot(): Promise<Uint8Array>;
  /** Closes every session properly. */
  close(): Promise<void>;
}

/** The client, in this process, with no window. */
export async function openHeadless(options: HeadlessOptions): Promise<Headless> {
  const faults = new FaultLog();
  const { report } = faults;
  const clock = systemClock(globalThis);
  const [host, graphics] = await Promise.all([
    openServices(options, report),
    options.drawing ? loadNodeGraphics() : undefined,
  ]);
  const canvas = graphics?.createCanvas(SCREEN_SIZE.w, SCREEN_SIZE.h);
  const screen = new Screen({
    toolkit: new Toolkit({ clock, graphics, preferences: host.preferences }),
    report,
    canvas,
  });
  screen.resize(SCREEN_SIZE);
  const requestFrame = (frame: (visible: boolean) => void): void => void setTimeout(frame, TICK_MILLISECONDS, false);
  const application = new Application({ clock, host, faults, screen, graphics, requestFrame, setTitle() {} });

  return {
    application,
    client: new Client(application, SCRIPT),
    async enter(request, character, signal = new AbortController().signal) {
      const session = await application.logIn(request, { signal, onProgress() {} });
      await enterWorld(application, session, character, signal);
      return session;
    },
    async screenshot() {
      if (!graphics || !canvas) throw new Error("A screenshot needs a client that was started with drawing on.");
      await application.drawSettled();
      return graphics.encodePng(canvas);
    },
    async close() {
      await application.quit();
      await host.close();
    },
  };
}

async function enterWorld(application: Application, session: Session, wanted: string | undefined, signal: AbortSignal) {
  let answered: CharacterListModel | undefined;
  let listedAt: number | undefined;

  function entered(): boolean {
    if (session.endedBecause) throw new Error(`${session.user} did not reach the world. ${session.endedBecause}`);
    const list = session.game.models.newest(CharacterListModel);
    if (list && list !== answered) choose(list);
    return session.game.inWorld;
  }

  function choose(list: CharacterListModel): void {
    const names = list.characters.map(({ name }) => name);
    const name = wanted === undefined ? names[0] : names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    listedAt ??= application.clock.now();
    if (name !== undefined) {
      list.play(name);
      answered = list;
    } else if (application.clock.now() - listedAt > (names.length > 0 ? 1 : LIST_SECONDS) * 1000) {
      const others = names.length > 0 ? `Its characters are ${names.join(", ")}.` : "Make one in the window first.";
      throw new Error(`${session.user} has no character${wanted === undefined ? "s" : ` named ${wanted}`}. ${others}`);
    }
  }

  await waitUntil(application, `${session.user} to enter the world`, entered, { timeout: ENTER_SECONDS, signal });
}
