import type { Disposable } from "../../../base/owner.ts";
import type { Entity } from "./entity.ts";
import type { Realm, Sector } from "./realm.ts";
import { type ObjectOutlet, Replica } from "./replica.ts";

/** Sectors come into view within this many of the viewer's own: at least 60 tiles. */
const SIGHT = 6;
/** They go out of view only past this, so that pacing along a border sends nothing. */
const LAST_SIGHT = SIGHT + 1;

/** Decides which entities one client sees. */
export class Viewer extends Replica implements Disposable {
  /** The entity that it looks from. Without one it sees nothing. */
  eye: Entity | undefined;
  readonly #sectors = new Set<Sector>();
  #centre: Sector | undefined;

  constructor(realm: Realm, outlet: ObjectOutlet) {
    super(realm, outlet);
    realm.viewers.add(this);
  }

  override flush(): void {
    const centre = this.eye && this.realm.sectorOf(this.eye);
    if (centre !== this.#centre) this.#lookFrom(centre);
    super.flush();
  }

  dispose(): void {
    this.realm.viewers.delete(this);
    for (const sector of this.#sectors) sector.viewers.delete(this);
  }

  #lookFrom(centre: Sector | undefined): void {
    this.#centre = centre;
    for (const sector of this.#sectors) {
      if (centre && sectorsApart(sector, centre) <= LAST_SIGHT) continue;
      this.#sectors.delete(sector);
      sector.viewers.delete(this);
      for (const entity of sector.entities) this.hide(entity);
    }
    if (!centre) return;
    for (const sector of this.#inSight(centre)) {
      if (this.#sectors.has(sector)) continue;
      this.#sectors.add(sector);
      sector.viewers.add(this);
      for (const entity of sector.entities) this.show(entity);
    }
  }

  /** Nearest first, which is then the order in which their entities are sent. */
  #inSight(centre: Sector): Sector[] {
    const sectors: Sector[] = [];
    for (let y = -SIGHT; y <= SIGHT; y++) {
      for (let x = -SIGHT; x <= SIGHT; x++) sectors.push(this.realm.sector(centre.x + x, centre.y + y));
    }
    return sectors.sort((a, b) => sectorsApart(a, centre) - sectorsApart(b, centre));
  }
}

function sectorsApart(a: Sector, b: Sector): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}
