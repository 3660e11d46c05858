import { formatNumber, formatPercent } from "../../base/format.ts";
import type { Facts, GildingChance, Measure } from "../../game/tooltips/index.ts";
import { colorMarkup, Palette } from "../../ui/index.ts";
import { BAD, figure, GOOD, given, indented, named, nameOf, section, type TipRow } from "./rows.ts";

/** By the class that an attribute's resource names: the change as a fraction. Any other is a whole number. */
const FRACTIONS: Readonly<Record<string, (change: number) => number>> = {
  normattr: (change) => change,
  inormattr: (change) => 1 / (1 + change) - 1,
  pmattr: (change) => change / 1000,
};

function fractionOf({ thing, amount }: Measure): number | undefined {
  const entries = thing.resource.value?.all("codeentry").flatMap((layer) => [...layer.entries.values()]) ?? [];
  const format = entries
    .map(({ className }) => className.split(".").at(-1)!)
    .find((name) => Object.hasOwn(FRACTIONS, name));
  return format === undefined ? undefined : FRACTIONS[format]!(amount);
}

function modifierRow(modifier: Measure): TipRow {
  const { thing, amount } = modifier;
  const fraction = fractionOf(modifier);
  const size = Math.abs(fraction ?? amount);
  const shown =
    fraction === undefined ? formatNumber(size) : size >= 10 ? `${formatNumber(size, 1)}×` : formatPercent(size, 1);
  return figure(nameOf(thing), `${(fraction ?? amount) < 0 ? "−" : "+"}${shown}`, amount < 0 ? BAD : GOOD, thing);
}

function armorRows(armor: Facts["armor"]): readonly TipRow[] {
  return given(armor, ({ hard, soft }) => figure("Armor (hard/soft)", `${formatNumber(hard)}/${formatNumber(soft)}`));
}

function chanceRows({ least, most, attributes }: GildingChance): TipRow[] {
  const range = attributes.length > 0 ? `${formatPercent(least)} to ${formatPercent(most)}` : formatPercent(least);
  return [figure("Chance", range, Palette.frost), ...indented(attributes.map(named))];
}

export function gearRows(facts: Facts, rowsOf: (facts: Facts) => TipRow[]): TipRow[] {
  return [
    ...given(facts.wear, ({ cur, max }) =>
      figure("Wear", `${formatNumber(cur)}/${formatNumber(max)}`, cur >= max ? BAD : undefined),
    ),
    ...armorRows(facts.armor),
    ...given(facts.damage, (damage) => figure("Damage", formatNumber(damage, 1))),
    ...given(facts.penetration, (share) => figure("Armor penetration", formatPercent(share, 1))),
    ...given(facts.grievous, (share) => figure("Grievous damage", formatPercent(share, 1))),
    ...section("Attack weight", (facts.attackWeights ?? []).map(named)),
    ...(facts.modifiers ?? []).map(modifierRow),
    ...given(facts.gilding, (gilding) =>
      section("Gilding", [
        ...chanceRows(gilding),
        ...gilding.gildings.flatMap(({ thing, facts }) => [named(thing), ...indented(rowsOf(facts))]),
        ...given(gilding.slotsLeft > 0, () => ({
          text: colorMarkup(
            Palette.frost,
            gilding.slotsLeft > 1 ? `$i{Gildable ×${gilding.slotsLeft}}` : "$i{Gildable}",
          ),
        })),
      ]),
    ),
    ...given(facts.asGilding, (gilding) => section("As gilding", [...chanceRows(gilding), ...rowsOf(gilding.facts)])),
  ];
}
