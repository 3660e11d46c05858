import { Group, Placed } from "../compose.ts";
import { anyVersionOf, type ServedSprite } from "./counterpart.ts";

const POLE_HEIGHT = 18;

/** A pole, with a skull hoisted by the share in its data. */
export const loadPeacebreaker: ServedSprite = async (loader, _resource, [hoisted = 0]) => {
  const [pole, skull] = await Promise.all([
    loader.loadLinked(anyVersionOf("gfx/terobjs/peacebreaker")),
    loader.loadLinked(anyVersionOf("gfx/terobjs/peacebreaker-skull")),
  ]);
  return (making) => new Group([pole(making), Placed.at(skull(making), 0, 0, (POLE_HEIGHT * hoisted) / 255)]);
};
