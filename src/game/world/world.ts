import type { Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import { tileOf } from "../../protocol/units.ts";
import type { ResourceTable } from "../resource-table.ts";
import { Footprints } from "./footprints.ts";
import type { GameObject } from "./game-object.ts";
import { WorldGlobals } from "./globals.ts";
import { Ground } from "./ground.ts";
import { LocalLooks } from "./looks.ts";
import { type MapContext, WorldMap } from "./map.ts";
import { WorldObjects } from "./objects.ts";
import { Props } from "./props.ts";

interface WorldContext extends MapContext {
  readonly resources: ResourceTable;
}

/** What one session knows of the world. It loads no resource and draws nothing. Bad data is reported, never thrown. */
export class World extends Owner {
  readonly resources: ResourceTable;
  readonly objects: WorldObjects;
  readonly map: WorldMap;
  readonly ground: Ground;
  readonly globals: WorldGlobals;
  readonly footprints: Footprints;
  readonly looks = new LocalLooks();
  readonly props = new Props();

  constructor(context: WorldContext) {
    super();
    this.resources = context.resources;
    this.footprints = new Footprints(context.resources);
    this.objects = this.own(new WorldObjects(context.report));
    this.map = this.own(new WorldMap(context));
    this.ground = new Ground(this.map, context.resources);
    this.globals = this.own(new WorldGlobals(context.report));
  }

  /** The name of an object's sprite or skeleton, once the server has said it. */
  nameOf({ appearance }: GameObject): string | undefined {
    if (!appearance) return undefined;
    return this.resources.nameOf(appearance.kind === "sprite" ? appearance.resource : appearance.figure.base);
  }

  /** The name of the tileset at a position. */
  groundAt(position: Point): string | undefined {
    const tile = this.map.tile(tileOf(position));
    const tileset = tile === undefined ? undefined : this.map.tileset(tile);
    return tileset === undefined ? undefined : this.resources.nameOf(tileset);
  }

  /** Moves motion, the game clock, light and repeated requests on. Still objects cost nothing. */
  tick(seconds: number): void {
    this.objects.tick(seconds);
    this.map.tick(seconds);
    this.globals.tick(seconds);
  }
}
