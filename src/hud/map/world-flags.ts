import { distance } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Explorer } from "../../game/explored/explorer.ts";
import type { Marker, PlacedMarker } from "../../game/explored/markers.ts";
import { type Painter, type Tree, Widget } from "../../ui/index.ts";
import type { DrawnWorld, HudContext } from "../server/view.ts";
import { markerName, paintFlag } from "./symbols.ts";

/** In tiles: about as far as the ground is drawn. */
const REACH = 60;
const MAX_FLAGS = 64;
const SIZE = { w: 200, h: 40 };

class Flag extends Widget {
  override passThrough = true;

  constructor(
    tree: Tree,
    private readonly marker: Marker,
  ) {
    super(tree, SIZE);
  }

  override get text(): string {
    return this.marker.name;
  }

  override draw(painter: Painter): void {
    const name = markerName(this, this.marker.name);
    painter.block(name, (this.w - name.w) >> 1, 2);
    paintFlag(painter, { x: this.w >> 1, y: this.h - 2 }, this.marker.color!);
  }
}

/** Stands a flag over the world for each marker near by that asks for one. */
export function raiseWorldFlags({ tree, onWorldDrawn }: HudContext, explorer: Explorer): Cancel {
  const flags = new Map<Marker, Flag>();
  let listed: readonly PlacedMarker[] | undefined;
  let wanted: readonly PlacedMarker[] = [];
  let revision = 0;

  return onWorldDrawn((world: DrawnWorld) => {
    const { markers } = explorer.map;
    const here = markers.size > 0 ? explorer.here : undefined;
    const all = here ? markers.in(here.segment) : undefined;
    if (all !== listed || markers.revision !== revision) {
      [listed, revision] = [all, markers.revision];
      wanted = all?.filter(({ marker }) => marker.inWorld && marker.color) ?? [];
      for (const flag of flags.values()) flag.invalidate();
    }
    if (wanted.length === 0 && flags.size === 0) return;
    const standing = new Set<Marker>();
    for (const placed of wanted) {
      const position = here && distance(placed, here) < REACH ? explorer.positionOf(placed) : undefined;
      const foot = position && standing.size < MAX_FLAGS ? world.project(position) : undefined;
      if (!foot) continue;
      if (flags.get(placed.marker)?.parent !== world)
        flags.set(placed.marker, world.add(new Flag(tree, placed.marker)));
      flags.get(placed.marker)!.move({ x: foot.x - SIZE.w / 2, y: foot.y - SIZE.h + 2 });
      standing.add(placed.marker);
    }
    for (const [marker, flag] of flags) if (!standing.has(marker) && flags.delete(marker)) flag.dispose();
  });
}
