import { formatNumber, formatPercent } from "../../base/format.ts";
import type { Facts, Info } from "../../game/tooltips/index.ts";
import { colorMarkup, Palette, quoteMarkup } from "../../ui/index.ts";
import { craftRows } from "./craft-rows.ts";
import { foodRows } from "./food-rows.ts";
import { gearRows } from "./gear-rows.ts";
import { aside, figure, given, section, type TipRow } from "./rows.ts";

export interface TipOptions {
  /** Markup in place of the name. Empty for no title. */
  readonly title?: string;
  /** Markup under the facts, such as a hint or an addon's note. */
  readonly notes?: readonly string[];
  /** Whether the description in the thing's resource comes last. Default: true. */
  readonly described?: boolean;
}

function descriptionRows(descriptions: readonly (string | undefined)[]): TipRow[] {
  return descriptions.flatMap((text) =>
    text ? { text: colorMarkup(Palette.oldParchment, text.trim()), ruled: true } : [],
  );
}

/** The rows of a tooltip inside another, where a name is a line like any other. */
function innerRows(facts: Facts): TipRow[] {
  return [...given(facts.name, (name) => ({ text: quoteMarkup(name) })), ...factRows(facts)];
}

/** Everything but the name. */
export function factRows(facts: Facts): TipRow[] {
  return [
    ...given(facts.quality, (quality) =>
      figure(
        facts.starred ? "Quality (starred)" : "Quality",
        formatNumber(quality, 1),
        facts.starred ? Palette.gold : undefined,
      ),
    ),
    ...(facts.lines ?? []).map((line) => ({ text: quoteMarkup(line) })),
    ...(facts.contents ?? []).flatMap(({ label = "Contents", facts }) => section(quoteMarkup(label), innerRows(facts))),
    ...given(facts.inventorySize, ({ w, h }) => figure("Inventory", `${w}×${h}`)),
    ...given(facts.progress, (share) => figure("Progress", formatPercent(share))),
    ...(facts.stages ?? []).map(({ label, done }) => figure(quoteMarkup(label), formatPercent(done))),
    ...foodRows(facts, innerRows),
    ...gearRows(facts, innerRows),
    ...craftRows(facts),
    ...given(facts.leashed, () => aside("Leashed")),
    ...given(facts.onBelt, () => aside("On the action bar")),
    ...descriptionRows((facts.descriptions ?? []).map((text) => (typeof text === "string" ? text : text.description))),
  ];
}

export function describe(info: Info, { title, notes = [], described = true }: TipOptions = {}): TipRow[] {
  const { facts, thing } = info;
  const name = title ?? quoteMarkup(info.name ?? thing?.resourceName ?? "");
  const meter = facts.meter === undefined ? "" : ` (${formatPercent(facts.meter)})`;
  return [
    ...given(name !== "", () => ({ text: colorMarkup(Palette.gold, `$font[serif,15]{$b{${name}}}${meter}`) })),
    ...factRows(facts),
    ...notes.map((text) => ({ text })),
    ...descriptionRows([described ? thing?.description : undefined]),
  ];
}
