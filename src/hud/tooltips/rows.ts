import type { Rgba } from "../../base/color.ts";
import type { Thing } from "../../game/tooltips/index.ts";
import { colorMarkup, mix, Palette, quoteMarkup } from "../../ui/index.ts";

/** One line of a tooltip. Its texts are markup. */
export interface TipRow {
  readonly text: string;
  readonly icon?: Thing;
  /** Stands in a column at the right. */
  readonly value?: string;
  readonly depth?: number;
  /** A rule is drawn above it. */
  readonly ruled?: boolean;
}

export const GOOD = Palette.moss;
export const BAD = mix(Palette.ember, Palette.parchment, 0.2);

/** In markup. Until it has loaded, and where it has none, the last word of its resource stands in. */
export function nameOf(thing: Thing): string {
  return quoteMarkup(thing.name ?? thing.resourceName?.split("/").at(-1) ?? "…");
}

export function figure(text: string, value: string, color: Rgba = Palette.paleGold, icon?: Thing): TipRow {
  return { text, value: colorMarkup(color, value), icon };
}

export function aside(markup: string): TipRow {
  return { text: colorMarkup(Palette.faded, `$i{${markup}}`) };
}

export function indented(rows: readonly TipRow[]): TipRow[] {
  return rows.map((row) => ({ ...row, depth: (row.depth ?? 0) + 1 }));
}

/** Nothing, if there are no rows to put under the heading. */
export function section(heading: string, rows: readonly TipRow[]): TipRow[] {
  return rows.length === 0 ? [] : [{ text: colorMarkup(Palette.oldParchment, `${heading}:`) }, ...indented(rows)];
}

/** The rows of a fact, if it is stated. */
export function given<T>(fact: T | undefined, rows: (fact: T) => TipRow | readonly TipRow[]): readonly TipRow[] {
  return fact === undefined || fact === false ? [] : [rows(fact)].flat();
}

export function named(thing: Thing): TipRow {
  return { text: nameOf(thing), icon: thing };
}
