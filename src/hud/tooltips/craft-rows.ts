import { formatNumber, formatPercent } from "../../base/format.ts";
import type { ElixirEffect, Facts, Ingredient, Source } from "../../game/tooltips/index.ts";
import { Palette, quoteMarkup } from "../../ui/index.ts";
import { aside, figure, given, indented, named, nameOf, section, type TipRow } from "./rows.ts";

function ingredientRow({ what, share }: Ingredient): TipRow {
  const row = typeof what === "string" ? { text: quoteMarkup(what) } : named(what);
  return share === undefined ? row : figure(row.text, formatPercent(share), Palette.paleGold, row.icon);
}

function sourceRows({ thing, sources }: Source): TipRow[] {
  return [named(thing), ...indented(sources.flatMap(sourceRows))];
}

function effectRow(effect: ElixirEffect): TipRow {
  if (effect.kind === "raises") return { text: `Increases ${nameOf(effect.thing)}`, icon: effect.thing };
  if (effect.kind !== "heals")
    return { text: `${effect.kind === "shortens" ? "Shortens" : "Lengthens"} the elixir's effect` };
  return {
    text: `Heals ${nameOf(effect.thing)}${effect.into ? ` into ${nameOf(effect.into)}` : ""}`,
    icon: effect.thing,
  };
}

/** What a thing is made of, and what it can go into. */
export function craftRows(facts: Facts): TipRow[] {
  const inputs = (facts.inputs ?? []).map(({ thing, amount, optional }) => {
    const text = optional ? `${nameOf(thing)} ${aside("(optional)").text}` : nameOf(thing);
    return amount < 0 ? { text, icon: thing } : figure(text, `×${formatNumber(amount)}`, undefined, thing);
  });
  return [
    ...section("Needs", inputs),
    ...given(facts.optional, () => aside("Optional")),
    ...given(facts.reservedBy, (who) => aside(who === "me" ? "Picked for your recipe" : "Picked for another's recipe")),
    ...section("Made with", (facts.ingredients ?? []).map(ingredientRow)),
    ...section("Smoked with", (facts.smokedWith ?? []).map(ingredientRow)),
    ...section("Known alchemical effects", (facts.elixirEffects ?? []).map(effectRow)),
    ...section("Made from", (facts.madeFrom ?? []).flatMap(sourceRows)),
  ];
}
