import type { Cancel } from "../../../base/owner.ts";
import { type LocalLook, type MaterialChoice, NATURAL_LOOK, type Outline } from "../../../game/world/looks.ts";
import { nilable, optional, whole } from "../../core/checks.ts";
import { ApiError } from "../../core/handle.ts";
import type { ClientHost } from "../../core/host.ts";
import { Results } from "../../core/language.ts";
import type { Scope } from "../../core/scope.ts";
import { type Color, color, toRgba } from "../../core/shapes.ts";
import { eachGame } from "../../events/feed.ts";
import { GobFeed } from "../../events/gob-feed.ts";

type Traits = Omit<LocalLook, "materials">;
/** A number is a slot of a variable material. */
type Trait = keyof Traits | number;

interface Writing {
  readonly scope: Scope;
  readonly value: unknown;
}

/** The looks that callers have given to objects. One object looks the same in every session, and the last write wins. */
export class LookBook {
  readonly #writings = new Map<number, Map<Trait, Writing>>();
  readonly #writers = new Set<Scope>();
  #stopFollowing: Cancel | undefined;

  constructor(private readonly client: ClientHost) {}

  /** `undefined` gives the trait back to the game. */
  write<Name extends keyof Traits>(scope: Scope, id: number, trait: Name, value: Traits[Name] | undefined): void;
  write(scope: Scope, id: number, slot: number, value: MaterialChoice | undefined): void;
  write(scope: Scope, id: number, trait: Trait, value: unknown): void {
    this.#enrol(scope);
    const writings = this.#writings.get(id) ?? new Map<Trait, Writing>();
    if (value === undefined) writings.delete(trait);
    else writings.set(trait, { scope, value });
    this.#publish(id, writings);
  }

  /** Gives back those of an object's traits that this caller wrote last. */
  release(scope: Scope, id: number, isMeant: (trait: Trait) => boolean = () => true): void {
    const writings = this.#writings.get(id);
    if (!writings) return;
    for (const [trait, writing] of writings) if (writing.scope === scope && isMeant(trait)) writings.delete(trait);
    this.#publish(id, writings);
  }

  #enrol(scope: Scope): void {
    if (this.#writers.has(scope)) return;
    this.#writers.add(scope);
    this.#stopFollowing ??= this.#follow(scope.shared(GobFeed));
    scope.own(() => {
      for (const id of [...this.#writings.keys()]) this.release(scope, id);
      this.#writers.delete(scope);
      if (this.#writers.size > 0) return;
      this.#stopFollowing?.();
      this.#stopFollowing = undefined;
    });
  }

  #follow(feed: GobFeed): Cancel {
    const stops = [
      feed.onNews(({ kind, id }) => kind === "leaving" && this.#publish(id, new Map())),
      eachGame(this.client, ({ game }) => {
        for (const [id, writings] of this.#writings) game.world.looks.set(id, lookOf(writings));
      }),
    ];
    return () => stops.forEach((stop) => void stop());
  }

  #publish(id: number, writings: Map<Trait, Writing>): void {
    if (writings.size > 0) this.#writings.set(id, writings);
    else if (!this.#writings.delete(id)) return;
    const look = lookOf(writings);
    for (const { game } of this.client.sessions) game.world.looks.set(id, look);
  }
}

function lookOf(writings: ReadonlyMap<Trait, Writing>): LocalLook {
  if (writings.size === 0) return NATURAL_LOOK;
  const look = { ...NATURAL_LOOK };
  const materials = new Map<number, MaterialChoice>();
  for (const [trait, { value }] of writings) {
    if (typeof trait === "number") materials.set(trait, value as MaterialChoice);
    else Object.assign(look, { [trait]: value });
  }
  return materials.size > 0 ? { ...look, materials } : look;
}

const DEFAULT_OUTLINE_WIDTH = 2;

export const TINT = { args: [["color", nilable(color)]] } as const;
export const OUTLINE = {
  args: [
    ["color", nilable(color)],
    ["width", optional(whole(1, 8))],
  ],
} as const;

/** Of the arguments of a verb that draws a line round something. `nil` takes the line off. */
export function lineOf(
  ink: Color | null,
  width: number | undefined,
  usual = DEFAULT_OUTLINE_WIDTH,
): Outline | undefined {
  if (ink) return { color: toRgba(ink), width: width ?? usual };
  if (width !== undefined) throw new ApiError("Taking a line off takes no width.");
  return undefined;
}

export function copyOfLine(line: Outline | undefined): Outline | undefined {
  return line && { color: { ...line.color }, width: line.width };
}

/** A line's colour and its width: two results in Lua, and one object in TypeScript. */
export function lineAnswer({ language }: Scope, line: Outline | undefined): Outline | undefined {
  const copy = copyOfLine(line);
  return copy && !language.awaits ? (new Results([copy.color, copy.width]) as unknown as Outline) : copy;
}
