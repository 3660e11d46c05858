import { ON, type Source, type Sources, type Sub, subscribe } from "../core/events.ts";
import { Handle } from "../core/handle.ts";
import type { SessionEvent } from "../core/host.ts";
import type { Scope } from "../core/scope.ts";
import { Steps } from "../core/steps.ts";
import { declareVerbs } from "../core/verbs.ts";
import { type CharacterEvents, characterSources } from "../game/character/events.ts";
import { type ItemEvents, itemSources } from "../game/items/events.ts";
import { type MenuEvents, menuSources } from "../game/menus/events.ts";
import { type SocialEvents, socialSources } from "../game/social/events.ts";
import type { Gob } from "../game/world/gob.ts";
import { GobMarks } from "../game/world/gob-marks.ts";
import { type MapEvents, mapSources } from "../map/events.ts";
import { Session } from "../session.ts";
import { type VirtualEvents, virtualSources } from "../virtual/events.ts";
import { GobOverlayEvent, GobOverlaySdtEvent, GobSdtEvent, gobOf } from "./gob-event.ts";
import { GobFeed, type GobNews } from "./gob-feed.ts";
import { Lifecycle } from "./lifecycle.ts";
import { onTheStep } from "./on-the-step.ts";
import { ActionStream, MessageStream } from "./streams.ts";

export interface BusEvents extends ItemEvents, MenuEvents, CharacterEvents, SocialEvents, MapEvents, VirtualEvents {
  /** All of the addon's files have run. */
  Load(): void;
  /** The addon is about to be torn down: for a reload, by a budget, or because the client quits. */
  Disable(): void;
  /** Once a frame, with the seconds since the last. */
  Update(seconds: number): void;
  /** An account has logged in. */
  SessionAdded(session: Session): void;
  /** A character has reached the world. After a load it also fires for those that are there, the drawn one first. */
  SessionEnteredWorld(session: Session): void;
  /** A session has taken the screen. Going to the login screen fires nothing. */
  SessionSelected(session: Session): void;
  /** An account has logged out. */
  SessionRemoved(session: Session): void;
  /** An object has come into the sight of the first character to see it, and has not been drawn yet. */
  GobAdded(gob: Gob): void;
  /** An object has left the sight of the last character that saw it. Only its `id` still answers. */
  GobRemoved(gob: Gob): void;
  /** An overlay of yours has come to an object, or the game's first of some resource. */
  GobOverlayAdded(event: GobOverlayEvent): void;
  /** An overlay of yours has left an object, or the game's last of some resource has left one that is still in sight. */
  GobOverlayRemoved(event: GobOverlayEvent): void;
  /** Also fires for an object's first state. */
  GobSdtChanged(event: GobSdtEvent): void;
  /** Also fires for an overlay's first state. */
  GobOverlaySdtChanged(event: GobOverlaySdtEvent): void;
}

/** Keys for parts of the game that this client does not show. Addons subscribe to them as they load, so they are accepted. */
export const SILENT_KEYS = `
  SteamStatsLoaded AchievementUnlocked`
  .trim()
  .split(/\s+/);

/** What happens in the client. Handlers of one key run in the order they were added, and cannot disturb each other. */
export class Bus extends Handle {
  readonly #sources = sourcesOf(this.scope);

  /** An unknown key raises. */
  on<Key extends keyof BusEvents>(key: Key, handler: BusEvents[Key]): Sub {
    return subscribe<BusEvents>(this.scope, "Bus.on", this.#sources, key, handler);
  }

  /** The messages that widgets send to the server. */
  action(): ActionStream {
    return this.scope.single(ActionStream);
  }

  /** The messages that the server sends to widgets. */
  message(): MessageStream {
    return this.scope.single(MessageStream);
  }
}

declareVerbs(Bus, "Bus", { on: ON });

function sourcesOf(scope: Scope): Sources<BusEvents> {
  const lifecycle = scope.single(Lifecycle);
  const sessionOf = (user: string): Session => Session.of(scope, user);

  const session = (wanted: SessionEvent["kind"]) =>
    onTheStep<[Session]>(
      scope,
      (fire) => scope.client.onSession(({ kind, session }) => kind === wanted && fire(sessionOf(session.user))),
      () => scope.callers.running === undefined,
    );
  const gob =
    <T>(wanted: GobNews["kind"], make: (news: GobNews) => T): Source<(payload: T) => void> =>
    (fire) => {
      const hear = (news: GobNews): unknown => news.kind === wanted && fire(make(news));
      const cancels = [scope.shared(GobFeed).onNews(hear), scope.single(GobMarks).onNews(hear)];
      return () => cancels.forEach((cancel) => void cancel());
    };

  return {
    ...Object.fromEntries(SILENT_KEYS.map((key) => [key, () => () => {}])),
    ...itemSources(scope),
    ...menuSources(scope),
    ...characterSources(scope),
    ...socialSources(scope),
    ...mapSources(scope),
    ...virtualSources(scope),
    Load: (fire) => lifecycle.loaded.event(() => fire()),
    Disable: (fire) => lifecycle.disabling.event((hasTime) => hasTime() && fire()),
    Update: (fire) => scope.shared(Steps).on("update", fire),
    SessionAdded: session("added"),
    SessionEnteredWorld(fire) {
      const cancels = [session("entered")(fire), lifecycle.foundInWorld.event(({ user }) => fire(sessionOf(user)))];
      return () => cancels.forEach((cancel) => void cancel());
    },
    SessionSelected: session("selected"),
    SessionRemoved: session("removed"),
    GobAdded: gob("added", (news) => gobOf(scope, news)),
    GobRemoved: gob("removed", (news) => gobOf(scope, news)),
    GobOverlayAdded: gob("overlayAdded", (news) => new GobOverlayEvent(scope, news)),
    GobOverlayRemoved: gob("overlayRemoved", (news) => new GobOverlayEvent(scope, news)),
    GobSdtChanged: gob("sdt", (news) => new GobSdtEvent(scope, news)),
    GobOverlaySdtChanged: gob("overlaySdt", (news) => new GobOverlaySdtEvent(scope, news)),
  };
}
