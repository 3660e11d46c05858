import type { Clock } from "../../../base/clock.ts";
import type { Report } from "../../../base/errors.ts";
import type { Point } from "../../../base/geometry.ts";
import { TILE_SIZE } from "../../../protocol/units.ts";
import type { ResourceIds } from "../resource-ids.ts";
import type { Entity } from "./entity.ts";
import type { Viewer } from "./viewer.ts";
import type { Walker } from "./walker.ts";

/** The length of a frame. */
export const TICK_MILLISECONDS = 50;
const SECTOR_SIZE = 10 * TILE_SIZE;

/** A square of the world. A viewer sees whole sectors, so only crossing a border changes who sees what. */
export interface Sector extends Point {
  readonly entities: Set<Entity>;
  readonly viewers: Set<Viewer>;
}

/** All the objects of the world, and who sees them. */
export class Realm {
  /** The frame in which changes made now go out. All objects count their frames by it, so theirs only ever rise. */
  frame = 1;
  /** Those on their way somewhere. */
  readonly walkers = new Set<Walker>();
  readonly viewers = new Set<Viewer>();
  readonly #entities = new Map<number, Entity>();
  readonly #sectors = new Map<string, Sector>();
  readonly #homes = new Map<Entity, Sector>();
  readonly #changed = new Set<Entity>();
  #lastId = 0;

  constructor(
    readonly resources: ResourceIds,
    readonly clock: Clock,
    private readonly report: Report,
  ) {}

  get entities(): Iterable<Entity> {
    return this.#entities.values();
  }

  entity(id: number): Entity | undefined {
    return this.#entities.get(id);
  }

  sector(x: number, y: number): Sector {
    const key = `${x},${y}`;
    if (!this.#sectors.has(key)) this.#sectors.set(key, { x, y, entities: new Set(), viewers: new Set() });
    return this.#sectors.get(key)!;
  }

  sectorOf(entity: Entity): Sector | undefined {
    return this.#homes.get(entity);
  }

  /** Gives a new entity its id. */
  add(entity: Entity): number {
    this.#entities.set(++this.#lastId, entity);
    return this.#lastId;
  }

  remove(entity: Entity): void {
    this.#entities.delete(entity.id);
    this.#rehome(entity, undefined);
  }

  moved(entity: Entity): void {
    const x = Math.floor(entity.position.x / SECTOR_SIZE);
    const y = Math.floor(entity.position.y / SECTOR_SIZE);
    const home = this.#homes.get(entity);
    if (!entity.disposed && (home?.x !== x || home.y !== y)) this.#rehome(entity, this.sector(x, y));
  }

  changed(entity: Entity): void {
    this.#changed.add(entity);
  }

  /** Moves the walkers on and sends this frame. */
  tick(): void {
    this.#forEach(this.walkers, (walker) => walker.advance());
    for (const entity of this.#changed) {
      for (const viewer of this.#homes.get(entity)?.viewers ?? []) viewer.touch(entity);
    }
    this.#changed.clear();
    this.#forEach(this.viewers, (viewer) => viewer.flush());
    this.frame++;
  }

  #forEach<T>(items: Iterable<T>, action: (item: T) => void): void {
    for (const item of items) {
      try {
        action(item);
      } catch (error) {
        this.report("practice tick", error);
      }
    }
  }

  #rehome(entity: Entity, to: Sector | undefined): void {
    const from = this.#homes.get(entity);
    from?.entities.delete(entity);
    to?.entities.add(entity);
    if (to) this.#homes.set(entity, to);
    else this.#homes.delete(entity);
    for (const viewer of from?.viewers ?? []) if (!to?.viewers.has(viewer)) viewer.hide(entity);
    for (const viewer of to?.viewers ?? []) if (!from?.viewers.has(viewer)) viewer.show(entity);
  }
}
