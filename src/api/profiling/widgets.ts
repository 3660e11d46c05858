import type { ProfileFrame, WidgetLabel } from "../../base/profiler-frame.ts";
import { selfTimes, sumOf } from "./frames.ts";

/** Milliseconds. `drawMs` includes a widget's children, and the self times do not. Widgets tick one by one. */
export interface WidgetTimes {
  tickMs: number;
  drawMs: number;
  tickSelfMs: number;
  drawSelfMs: number;
  selfMs: number;
}

export interface WidgetTypeRow extends WidgetTimes {
  readonly type: string;
  count: number;
}

export interface WidgetRow extends WidgetTimes {
  readonly type: string;
  /** The server's id for it. */
  readonly id?: number | undefined;
  /** The addon that made it. */
  readonly owner?: string | undefined;
}

export interface WidgetCosts {
  readonly byType: readonly WidgetTypeRow[];
  readonly top: readonly WidgetRow[];
  readonly total: { readonly count: number; readonly tickMs: number; readonly drawMs: number; readonly ms: number };
}

/** As many as a window lists. */
const TOP_ROWS = 20;
const NO_TIME: Readonly<WidgetTimes> = { tickMs: 0, drawMs: 0, tickSelfMs: 0, drawSelfMs: 0, selfMs: 0 };

export function widgetCostsOf(frame: ProfileFrame): WidgetCosts {
  const widgets = new Map<number, WidgetRow>();
  const types = new Map<string, WidgetTypeRow>();
  for (const { span, selfMs } of selfTimes(frame.spans(), ({ label }) => "serial" in label)) {
    const { kind, name: type, serial, serverId, addon } = span.label as WidgetLabel;
    const ofType = types.get(type) ?? { type, count: 0, ...NO_TIME };
    const widget = widgets.get(serial) ?? { type, id: serverId, owner: addon, ...NO_TIME };
    if (!widgets.has(serial)) ofType.count++;
    types.set(type, ofType);
    widgets.set(serial, widget);
    for (const row of [widget, ofType]) {
      row[`${kind}Ms`] += span.ms;
      row[`${kind}SelfMs`] += selfMs;
      row.selfMs += selfMs;
    }
  }
  const dearestFirst = (a: WidgetTimes, b: WidgetTimes): number => b.selfMs - a.selfMs;
  const byType = [...types.values()].sort(dearestFirst);
  const tickMs = sumOf(byType, ({ tickSelfMs }) => tickSelfMs);
  const drawMs = sumOf(byType, ({ drawSelfMs }) => drawSelfMs);
  const top = [...widgets.values()].sort(dearestFirst).slice(0, TOP_ROWS);
  return { byType, top, total: { count: widgets.size, tickMs, drawMs, ms: tickMs + drawMs } };
}
