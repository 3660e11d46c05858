import { NO_DATA } from "../../protocol/objects/index.ts";
import { float32, type Value } from "../../protocol/values/index.ts";
import type { Figure } from "../art/catalogue/index.ts";
import type { IdOf } from "../game/resource-ids.ts";

const NO_OFFSET = [0, 0, 0].map(float32);

/** The `ava` form: base, models with their materials, equipment and poses. */
export function avatarOf({ base, models, held = [], poses }: Figure, idOf: IdOf): Value[] {
  return [
    idOf(base),
    models.flatMap((model) => [idOf(model), [idOf(model)]]),
    held.map(({ name, bone }) => [0, bone, idOf(name), ...NO_OFFSET]),
    [idOf(poses.idle), NO_DATA],
  ];
}
