import { Handle } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { SessionScope } from "../game/session-scope.ts";
import type { Gob } from "../game/world/gob.ts";
import { Gobs } from "../game/world/gobs.ts";
import type { GobNews } from "./gob-feed.ts";

export function gobOf(scope: Scope, { user, id }: GobNews): Gob {
  return SessionScope.of(scope, user).single(Gobs).get(id);
}

abstract class GobEvent extends Handle {
  constructor(
    scope: Scope,
    protected readonly news: GobNews,
  ) {
    super(scope);
  }

  /** The object that it is about. */
  gob(): Gob {
    return gobOf(this.scope, this.news);
  }
}

declareVerbs(GobEvent, "GobEvent", {});

/** An object's state has changed, as when a crop grows or a gate opens. */
export class GobSdtEvent extends GobEvent {
  /** The new state bytes. */
  sdt(): number[] {
    return [...(this.news.states?.[0] ?? [])];
  }
}

declareVerbs(GobSdtEvent, "GobSdtEvent", {});

/** Something was attached to an object, or has left it. */
export class GobOverlayEvent extends GobEvent {
  /** Its key: for one of the game's, the name of its resource. */
  key(): string {
    return this.news.key!;
  }

  /** Whether the game put it there. */
  native(): boolean {
    return !this.news.own;
  }
}

declareVerbs(GobOverlayEvent, "GobOverlayEvent", {});

/** The state of an object's overlays has changed. */
export class GobOverlaySdtEvent extends GobOverlayEvent {
  /** The state bytes of each overlay with that key, oldest first. */
  sdt(): number[][] {
    return this.news.states!.map((state) => [...state]);
  }
}

declareVerbs(GobOverlaySdtEvent, "GobOverlaySdtEvent", {});
