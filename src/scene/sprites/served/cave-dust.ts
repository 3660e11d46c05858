import { TILE_SIZE } from "../../../protocol/units.ts";
import { Reader } from "../../../protocol/values/index.ts";
import { type Look, PLAIN } from "../../materials/look.ts";
import { lasting } from "../compose.ts";
import { swarmSprite } from "../particles.ts";
import type { ServedSprite } from "./counterpart.ts";

const FALL_SECONDS = 1.5;
/** Unlit, since it is a warning, and caves are dark. */
const DUST: Look = { ...PLAIN, tint: [0.85, 0.8, 0.7, 1] };

/** `gfx/fx/cavewarn`: grains a second; the width, depth and height of their fall in tiles; its seconds, or 0. */
export const loadCaveDust: ServedSprite = async (_loader, _resource, data) => {
  const reader = new Reader(data);
  const tiles = (): number => reader.float8() * TILE_SIZE;
  const [strength, width, depth, height, seconds] = [reader.uint8(), tiles(), tiles(), tiles(), reader.uint8()];
  const dust = swarmSprite({
    ...{ count: strength * FALL_SECONDS, life: FALL_SECONDS, size: 0.45, fading: 8, wind: 0, look: DUST },
    launch: (random) => [
      [random.between(-0.5, 0.5) * width, random.between(-0.5, 0.5) * depth, height],
      [0, 0, -height / FALL_SECONDS],
    ],
  });
  return () => (seconds > 0 ? lasting(dust, seconds) : dust);
};
