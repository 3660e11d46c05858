export { describe, factRows, type TipOptions } from "./describe.ts";
export { InfoIcon, ThingIcon } from "./icons.ts";
export { numberBlock, paintWedge } from "./marks.ts";
export { RowTable } from "./row-table.ts";
export { ThingPainter } from "./thing-painter.ts";
export { InfoTable, Tips } from "./tips.ts";
