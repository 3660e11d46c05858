import { appendTo } from "../../base/collections.ts";
import type { Event, Listener } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Game } from "../../game/game.ts";
import { Change, type GameObject } from "../../game/world/game-object.ts";
import { Callers } from "../core/callers.ts";
import type { ClientHost, SessionHost } from "../core/host.ts";
import { Steps } from "../core/steps.ts";
import { eachGame, onDemand } from "./feed.ts";

export interface GobNews {
  /** `leaving` comes just before `removed`, for whatever was attached to the object. */
  readonly kind: "added" | "leaving" | "removed" | "sdt" | "overlayAdded" | "overlayRemoved" | "overlaySdt";
  /** An account that sees it, or saw it last. */
  readonly user: string;
  readonly id: number;
  /** An overlay's resource. */
  readonly key?: string;
  /** The overlay is a caller's, and `key` is its name for it. */
  readonly own?: boolean;
  /** The object's state bytes, or those of each overlay with that resource. */
  readonly states?: readonly Uint8Array[];
}

interface Seen {
  readonly user: string;
  readonly state: readonly Uint8Array[];
  readonly overlays: ReadonlyMap<string, readonly Uint8Array[]>;
  /** Whether the server has named all of its resources. */
  readonly named: boolean;
}

/** A resource's name travels apart from the object that uses it, and is waited for this long. */
const NAME_MILLISECONDS = 1000;
const NO_OVERLAYS: Seen["overlays"] = new Map();

/** Changes to objects, once across all sessions, on the step and so before they are drawn. */
export class GobFeed {
  readonly onNews: Event<GobNews>;

  constructor(client: ClientHost) {
    this.onNews = onDemand((emit) => new GobWatch(client, emit).stop);
  }
}

class GobWatch {
  readonly #seen = new Map<number, Seen>();
  /** Objects to look at, with the time since when. */
  readonly #changed = new Map<number, number>();
  readonly #stopListening: Cancel;
  #cancelStep: Cancel | undefined;

  constructor(
    private readonly client: ClientHost,
    private readonly emit: Listener<GobNews>,
  ) {
    for (const session of client.sessions) {
      for (const object of session.game.world.objects) this.#seen.set(object.id, look(session, object));
    }
    this.#stopListening = eachGame(client, ({ game: { world } }, owner) => {
      owner.own(world.objects.onAdd(({ id }) => this.#mark(id)));
      owner.own(world.objects.onRemove(({ id }) => this.#mark(id)));
      owner.own(
        world.objects.onChange(({ object, changes }) => {
          if (changes & (Change.appearance | Change.overlays)) this.#mark(object.id);
        }),
      );
      owner.own(() => this.#seen.forEach((_, id) => void this.#mark(id)));
    });
  }

  readonly stop = (): void => {
    this.#stopListening();
    this.#cancelStep?.();
    this.#changed.clear();
  };

  #mark(id: number, since = this.client.clock.now()): void {
    if (!this.#changed.has(id)) this.#changed.set(id, since);
    this.#cancelStep ??= Callers.of(this.client)
      .shared.get(Steps)
      .next(() => this.#step());
  }

  #step(): void {
    this.#cancelStep = undefined;
    const now = this.client.clock.now();
    for (const [id, since] of [...this.#changed]) {
      if (!this.#changed.delete(id)) return;
      const session = this.client.sessions.find(({ game }) => game.world.objects.get(id));
      const seen = session && look(session, session.game.world.objects.get(id)!);
      if (seen && !seen.named && now - since < NAME_MILLISECONDS) this.#mark(id, since);
      else this.#compare(id, this.#seen.get(id), seen);
    }
  }

  #compare(id: number, before: Seen | undefined, after: Seen | undefined): void {
    if (!after) {
      this.#seen.delete(id);
      this.emit({ kind: "leaving", user: before?.user ?? this.client.sessions[0]?.user ?? "", id });
      if (before) this.emit({ kind: "removed", user: before.user, id });
      return;
    }
    const { user } = after;
    const overlays = before?.overlays ?? NO_OVERLAYS;
    this.#seen.set(id, after);
    if (!before) this.emit({ kind: "added", user, id });
    if (differ(before?.state, after.state) && (after.state[0]?.length || before?.state[0]?.length)) {
      this.emit({ kind: "sdt", user, id, states: after.state });
    }
    for (const key of overlays.keys())
      if (!after.overlays.has(key)) this.emit({ kind: "overlayRemoved", user, id, key });
    for (const [key, states] of after.overlays) {
      if (!overlays.has(key)) this.emit({ kind: "overlayAdded", user, id, key });
      if (differ(overlays.get(key), states)) this.emit({ kind: "overlaySdt", user, id, key, states });
    }
  }
}

/** The state bytes of the game's overlays on an object, by the names of their resources. One with no name yet is left out. */
export function overlayStates({ resources }: Game, object: GameObject): Seen["overlays"] {
  if (object.overlays.size === 0) return NO_OVERLAYS;
  const overlays = new Map<string, Uint8Array[]>();
  for (const { resource, data } of object.overlays.values()) {
    const key = resources.nameOf(resource);
    if (key !== undefined) appendTo(overlays, key, data);
  }
  return overlays;
}

function look({ user, game }: SessionHost, object: GameObject): Seen {
  const { appearance } = object;
  const named =
    (!appearance || game.world.nameOf(object) !== undefined) &&
    [...object.overlays.values()].every(({ resource }) => game.resources.nameOf(resource) !== undefined);
  const state = appearance?.kind === "sprite" ? [appearance.data] : [];
  return { user, state, named, overlays: overlayStates(game, object) };
}

function differ(before: readonly Uint8Array[] | undefined, after: readonly Uint8Array[]): boolean {
  return before?.length !== after.length || before.join(" ") !== after.join(" ");
}
