import { printable } from "../../../base/faults.ts";
import { type Widget, WidgetView } from "../../../ui/index.ts";
import { type Field, listFields } from "../common/format.ts";
import { selectorFor, verdictOn } from "./selector-for.ts";

/** Enough to know a widget by in a list. */
const MAX_HINT_LENGTH = 40;

/** Such as `Button #12 "Play"`. */
export function captionOf({ type, serverId, text, name, resourceName }: Widget): string {
  const hint = text ? JSON.stringify(text.slice(0, MAX_HINT_LENGTH)) : (name ?? resourceName);
  return [type, serverId === undefined ? undefined : `#${serverId}`, hint].filter(Boolean).join(" ");
}

/** From the root down to the widget. */
export function lineageOf(widget: Widget): Widget[] {
  return widget.parent ? [...lineageOf(widget.parent), widget] : [widget];
}

export function ancestryOf(widget: Widget): string {
  return lineageOf(widget)
    .map(({ type }) => type)
    .join(" › ");
}

/** Only what introspection may read, so never a password. */
export function fieldsOf(widget: Widget): Field[] {
  const { info } = WidgetView.of(widget);
  if (!info) return [];
  const { position, size, rootBox, value } = info;
  const state = [
    !info.visible ? "hidden" : widget.showing ? "showing" : "inside a hidden widget",
    info.enabled ? "" : "disabled",
    info.focused ? "focused" : "",
  ];
  const fields: Record<string, unknown> = {
    type: info.type,
    role: info.role,
    "server id": info.serverId,
    name: info.name,
    addon: "addon" in widget ? widget.addon : undefined,
    resource: info.resourceName,
    picture: info.pictureName,
    text: widget.textTarget?.secret ? "(a password)" : info.text,
    value: typeof value === "object" || value === info.text ? undefined : value,
    tooltip: info.tooltip,
    hotkey: widget.hotkey,
    style: widget.site,
    position: `${position.x}, ${position.y}`,
    "on screen": `${rootBox.x}, ${rootBox.y}`,
    size: `${size.w} × ${size.h}`,
    band: info.band,
    state: state.filter(Boolean).join(", "),
    children: widget.children.length,
  };
  return Object.entries(fields).flatMap(([name, shown]) =>
    shown === undefined ? [] : [[name, String(shown)] as const],
  );
}

export function describeWidget(widget: Widget): string {
  const suggestion = selectorFor(widget);
  const fields: Field[] = [...fieldsOf(widget), ["ancestry", ancestryOf(widget)], ["selector", suggestion.selector]];
  return `${listFields(fields)}\n${verdictOn(suggestion)}`;
}

export function describeSubtree(widget: Widget, depth = 0): string[] {
  const line = printable(`${"  ".repeat(depth)}${captionOf(widget)}${widget.visible ? "" : " (hidden)"}`);
  return [line, ...widget.children.flatMap((child) => describeSubtree(child, depth + 1))];
}
