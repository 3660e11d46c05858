import { contains, type Point } from "../../../base/geometry.ts";
import type * as ui from "../../../ui/index.ts";

/** The deepest widget at a point of the screen. The layer's own top is see-through. */
export function widgetAt({ layer, shown }: ui.Screen, at: Point): ui.Widget | undefined {
  if (!contains(layer.root, at)) return undefined;
  const above = layer.pointer.widgetAt(at);
  return above === layer.root ? shown?.pointer.widgetAt(at) : above;
}

/** The widget whose tooltip shows at a point of the screen. */
export function tipSourceAt({ layer, shown }: ui.Screen, at: Point): ui.Widget | undefined {
  const hasTip = (widget: ui.Widget): boolean =>
    (widget.tooltipAt ? widget.tooltipAt(widget.fromRoot(at)) : widget.tooltip) !== undefined;
  const answers = (widget: ui.Widget): boolean => widget.solid === true || hasTip(widget);
  let source = layer.pointer.offer(at, answers) ?? shown?.pointer.offer(at, answers);
  while (source && !hasTip(source)) source = source.parent;
  return source;
}
