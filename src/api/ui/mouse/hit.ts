import { contains, type Point } from "../../../base/geometry.ts";
import type * as ui from "../../../ui/index.ts";

/** The deepest widget at a point of the screen. The layer is see-through, as are the client's bare panes in it. */
export function widgetAt({ layer, shown }: ui.Screen, at: Point): ui.Widget | undefined {
  if (!contains(layer.root, at)) return undefined;
  const isPane = ({ addon, solid, w, h }: ui.Widget): boolean =>
    !addon && !solid && w >= layer.root.w && h >= layer.root.h;
  return layer.pointer.offer(at, (widget) => !isPane(widget)) ?? shown?.pointer.widgetAt(at);
}

/** The widget whose tooltip shows at a point of the screen. */
export function tipSourceAt({ layer, shown }: ui.Screen, pixel: Point): ui.Widget | undefined {
  const at = layer.toolkit.portals.at(pixel)?.inward(pixel) ?? pixel;
  const hasTip = (widget: ui.Widget): boolean =>
    (widget.tooltipAt ? widget.tooltipAt(widget.fromRoot(at)) : widget.tooltip) !== undefined;
  const answers = (widget: ui.Widget): boolean => widget.solid === true || hasTip(widget);
  let source = layer.pointer.offer(at, answers) ?? shown?.pointer.offer(at, answers);
  while (source && !hasTip(source)) source = source.parent;
  return source;
}
