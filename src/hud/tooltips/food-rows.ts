import { formatDuration, formatNumber, formatPercent } from "../../base/format.ts";
import type { Curiosity, Facts, Food, Measure } from "../../game/tooltips/index.ts";
import { mix, Palette, quoteMarkup } from "../../ui/index.ts";
import { aside, BAD, figure, GOOD, given, indented, nameOf, section, type TipRow } from "./rows.ts";

function eventRow({ thing, amount }: Measure): TipRow {
  const event = thing.resource.value?.first("foodev");
  const color = event && mix({ ...event.color, a: 255 }, Palette.white, 0.5);
  return figure(event ? quoteMarkup(event.name) : nameOf(thing), formatNumber(amount, 2), color, thing);
}

function mealRows(food: Food, rowsOf: (facts: Facts) => TipRow[]): TipRow[] {
  const { energy, hunger, satiation, events, effects } = food;
  const total = events.reduce((sum, { amount }) => sum + amount, 0);
  return [
    figure("Energy", formatPercent(energy, 2), Palette.frost),
    figure("Hunger", `${formatNumber(hunger * 1000, 2)}‰`),
    ...given(satiation !== 0, () => figure("Satiation", formatPercent(satiation, 2))),
    ...indented(events.map(eventRow)),
    ...given(events.length > 1, () => figure("Total", formatNumber(total, 2), Palette.frost)),
    ...given(total > 0 && hunger > 0, () =>
      figure("For each ‰ of hunger", formatNumber(total / hunger / 1000, 2), Palette.frost),
    ),
    ...effects.flatMap(({ facts, chance }) =>
      indented([...rowsOf(facts), ...given(chance !== 1, () => aside(`${formatPercent(chance)} chance`))]),
    ),
  ];
}

function bonusRow({ thing, amount }: Measure): TipRow {
  return figure(nameOf(thing), `${amount < 0 ? "" : "+"}${formatPercent(amount)}`, amount < 0 ? BAD : GOOD, thing);
}

function studyRows({ lp, attention, cost, time }: Curiosity): TipRow[] {
  return [
    ...given(lp > 0, () => figure("Learning points", formatNumber(lp), Palette.frost)),
    ...given(lp > 0 && time > 0, () => figure("For each hour", formatNumber((lp * 3600) / time), Palette.frost)),
    ...given(time > 0, () => figure("Study time", formatDuration(time), GOOD)),
    ...given(attention > 0, () => figure("Mental weight", formatNumber(attention))),
    ...given(cost > 0, () => figure("Experience cost", formatNumber(cost))),
  ];
}

/** What is eaten, drunk or studied. */
export function foodRows(facts: Facts, rowsOf: (facts: Facts) => TipRow[]): TipRow[] {
  return [
    ...given(facts.food, (food) => mealRows(food, rowsOf)),
    ...section(
      "Satiates",
      (facts.satiates ?? []).map(({ thing, amount }) => figure(nameOf(thing), formatPercent(1 - amount), BAD, thing)),
    ),
    ...(facts.drinks ?? []).map(bonusRow),
    ...(facts.drunk ?? []).flatMap(({ thing, amount, bonuses }) => [
      figure(nameOf(thing), formatNumber(amount), undefined, thing),
      ...indented(bonuses.map(bonusRow)),
    ]),
    ...given(facts.feast?.hungerReduction || undefined, (share) =>
      figure("Hunger reduction", formatPercent(share, 1), GOOD),
    ),
    ...given(facts.feast?.eventBonus || undefined, (share) =>
      figure("Food event bonus", formatPercent(share, 1), GOOD),
    ),
    ...given(facts.curiosity, studyRows),
  ];
}
