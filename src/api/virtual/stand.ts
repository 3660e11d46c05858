import type { Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import type { Prop } from "../../game/world/props.ts";
import type { World } from "../../game/world/world.ts";
import { ApiError } from "../core/handle.ts";
import type { Scope } from "../core/scope.ts";
import { GobFeed } from "../events/gob-feed.ts";
import { SessionScope } from "../game/session-scope.ts";
import { Position } from "../game/world/position.ts";
import type { Entity } from "./entity.ts";

/** A hitbox for each object of a crowded town, several times over. */
const MAX_STANDING = 50_000;

export type EntityKind = "ghost" | "sprite" | "object" | "widget" | "patch";

/** Patches lie in the order they were laid, whoever laid them. */
class Counter {
  last = 0;
}

/** One thing of a caller's in the world. Disposing it ends it. */
export class Standing extends Owner {
  /** Set as soon as it has been made. */
  handle!: Entity;
  visible = true;
  /** From the object that it follows. */
  offset: Point = { x: 0, y: 0 };
  /** The only account that it shows for, if there is one. */
  user: string | undefined;
  /** It is painted over the world, and is no part of the scene. */
  onScreen = false;
  /** Its place is known in the world on screen, and nothing hides it. */
  placed = false;

  /** `anchor` is a place, or the id of an object to follow. `name` is what it draws. */
  constructor(
    readonly kind: EntityKind,
    readonly prop: Prop,
    public anchor: Position | number,
    public name: string | undefined,
  ) {
    super();
  }
}

/** Keeps one caller's things standing in whichever world is on screen, wherever that world has their ground or their object. */
export class Stand {
  readonly #all = new Set<Standing>();
  readonly #followers = new Map<number, Set<Standing>>();
  #visible = true;
  #world: World | undefined;
  #watching = new Owner();
  #started = false;

  constructor(private readonly scope: Scope) {}

  /** Oldest first. */
  get all(): Standing[] {
    return [...this.#all];
  }

  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    for (const thing of this.#all) this.update(thing);
  }

  /** The session whose coordinates the props are in. */
  get within(): SessionScope | undefined {
    const { current } = this.scope.client;
    return current && SessionScope.of(this.scope, current);
  }

  followersOf(id: number): Standing[] {
    return [...(this.#followers.get(id) ?? [])];
  }

  add(thing: Standing): void {
    if (this.#all.size >= MAX_STANDING)
      throw new ApiError(`One addon stands at most ${MAX_STANDING} things in the world.`);
    this.#start();
    const { anchor, prop } = thing;
    prop.order = ++this.scope.shared(Counter).last;
    this.#all.add(thing);
    if (typeof anchor === "number")
      this.#followers.set(anchor, (this.#followers.get(anchor) ?? new Set<Standing>()).add(thing));
    thing.own(() => {
      this.#all.delete(thing);
      thing.placed = false;
      this.#world?.props.hide(prop);
      if (typeof anchor !== "number") return;
      this.#followers.get(anchor)?.delete(thing);
      if (this.#followers.get(anchor)?.size === 0) this.#followers.delete(anchor);
    });
    this.update(thing);
  }

  /** Call it after each change to a thing or its prop. */
  update(thing: Standing): void {
    const world = this.#world;
    if (!world || thing.disposed) return;
    const { anchor, prop, user } = thing;
    const { within } = this;
    prop.follows = typeof anchor === "number" ? world.objects.get(anchor) : undefined;
    const at = typeof anchor === "number" ? prop.follows && thing.offset : Position.locate(anchor, within);
    if (at) prop.at = at;
    const hasGround = at !== undefined && (prop.follows !== undefined || world.map.heightAt(at) !== undefined);
    thing.placed = hasGround && this.#visible && thing.visible && (user === undefined || user === within?.user);
    if (thing.placed && !thing.onScreen) world.props.show(prop);
    else world.props.hide(prop);
  }

  #start(): void {
    const { scope } = this;
    if (!this.#started) {
      this.#started = true;
      scope.own(scope.client.onSession(() => this.#moveTo(scope.client.current?.game.world)));
      scope.own(
        scope.shared(GobFeed).onNews(({ kind, id }) => {
          if (kind === "leaving") for (const thing of this.followersOf(id)) thing.dispose();
        }),
      );
      scope.own(() => {
        for (const thing of this.all) thing.dispose();
        this.#watching.dispose();
      });
    }
    this.#moveTo(scope.client.current?.game.world);
  }

  #moveTo(world: World | undefined): void {
    if (world === this.#world) return;
    this.#watching.dispose();
    this.#watching = new Owner();
    for (const thing of this.#all) {
      this.#world?.props.hide(thing.prop);
      thing.placed = false;
    }
    this.#world = world;
    if (!world) return;
    const { objects, map } = world;
    for (const event of [objects.onAdd, objects.onRemove]) {
      this.#watching.own(event(({ id }) => this.#followers.get(id)?.forEach((thing) => void this.update(thing))));
    }
    for (const event of [map.onGrid, map.onDrop]) {
      this.#watching.own(event(() => this.#all.forEach((thing) => void (thing.prop.follows ?? this.update(thing)))));
    }
    for (const thing of this.#all) this.update(thing);
  }
}
