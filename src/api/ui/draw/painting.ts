import type { Rgba } from "../../../base/color.ts";
import { add, type Point } from "../../../base/geometry.ts";
import { Owner } from "../../../base/owner.ts";
import * as ui from "../../../ui/index.ts";
import type { Scope } from "../../core/scope.ts";
import { Graphics, type TextDefaults } from "./graphics.ts";

/** Past this many changed strokes, one box round them all is cheaper to redraw than to keep them apart. */
const MAX_SEPARATE_CHANGES = 24;

/**
 * Records a callback before each frame that would show it, and damages only what differs from the frame before.
 * Whoever makes it replays it from the widget's drawing.
 */
export class Painting extends Owner {
  #list = ui.DisplayList.empty;

  constructor(
    scope: Scope,
    private readonly widget: ui.Widget,
    paint: (painter: ui.Painter) => void,
  ) {
    super();
    const { screen } = scope.client;
    const record = (): void => this.#show(ui.DisplayList.record(widget.tree.toolkit.text, widget, screen.scale, paint));
    this.own(screen.beforeDraw(() => isDrawn(widget) && widget.tree.contain(widget, "paint", record)));
    this.own(() => widget.invalidate());
  }

  replay(painter: ui.Painter): void {
    this.#list.replay(painter);
  }

  #show(list: ui.DisplayList): void {
    const changes = list.differences(this.#list);
    this.#list = list;
    for (const area of changes.length > MAX_SEPARATE_CHANGES ? [changes.reduce(ui.union)] : changes) {
      this.widget.invalidate(area);
    }
  }
}

/** The screen and every mirror listen for the damage of what they show. */
function isDrawn(widget: ui.Widget | undefined): boolean {
  return widget !== undefined && (widget.hears("damage") || (widget.visible && isDrawn(widget.parent)));
}

/** A painting by an addon's callback. Polygons that leave the box are painted over the whole tree. */
export function paintWith(
  scope: Scope,
  widget: ui.Widget,
  paint: (graphics: Graphics) => unknown,
  defaults: () => TextDefaults,
): Painting {
  let spilled: { readonly points: readonly Point[]; readonly fill: Rgba }[] = [];
  let overflow: Painting | undefined;
  const spill = (points: readonly Point[], fill: Rgba): void => {
    const { root } = widget.tree;
    spilled.push({ points, fill });
    if (overflow) return;
    overflow = new Painting(scope, root, (painter) => {
      const corner = widget.rootBox;
      for (const { points, fill } of spilled.splice(0)) {
        const shifted = points.map((point) => add(point, corner));
        painter.polygon(shifted, { fill });
      }
    });
    painting.own(overflow);
    painting.own(root.listen("overlay", (painter) => overflow?.replay(painter)));
  };
  const graphics = new Graphics(scope, defaults, widget.parent ? spill : undefined);
  const painting = new Painting(scope, widget, (painter) => {
    spilled = [];
    Graphics.lend(graphics, painter, () => paint(graphics));
  });
  return painting;
}
