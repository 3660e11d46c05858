import { nibbleColor, type Rgba } from "../../../base/color.ts";
import { FULL_TURN } from "../../../base/geometry.ts";
import { Reader } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import { tintOf } from "../../materials/look.ts";
import { NOTHING } from "../compose.ts";
import type { SpriteLoader } from "../loader.ts";
import { gaussian, swarmSprite } from "../particles.ts";
import type { SpriteMaker } from "../sprite.ts";
import { attached } from "./attached.ts";
import type { ServedLink, ServedSprite } from "./counterpart.ts";

/** World units a second: the deviation of a puff's sideways speed. */
const SPREAD = 0.4;

interface Smoke {
  readonly materialId: number;
  readonly size: number;
  /** The bone offset that it rises from. */
  readonly point: string;
  readonly color: Rgba;
  /** Puffs in a tenth of a second. */
  readonly density: number;
  readonly fading: number;
  readonly life: number;
  readonly height: number;
  readonly radius: number;
}

async function loadPuffs({ library }: SpriteLoader, source: Resource, smoke: Smoke): Promise<SpriteMaker> {
  const { size, density, fading, life, height, radius } = smoke;
  const material = await library.material(source, source.require("mat2", smoke.materialId));
  const sprite = swarmSprite({
    ...{ count: density * 10 * life, life, size, fading, wind: 1 },
    look: { ...library.look(material), tint: tintOf(smoke.color), clips: false },
    launch(random) {
      const [angle, away] = [random.next() * FULL_TURN, Math.sqrt(random.next()) * radius];
      return [
        [away * Math.cos(angle), away * Math.sin(angle), 0],
        [gaussian(random) * SPREAD, gaussian(random) * SPREAD, (height / life) * random.between(0.85, 1.15)],
      ];
    },
  });
  return ({ site }) => (site.detail.smoke ? sprite : NOTHING);
}

/** `gfx/fx/ismoke`. The data has the fields in their order, as bytes, and most of them in tenths. */
export const loadSmoke: ServedSprite = async (loader, resource, data) => {
  const reader = new Reader(data);
  const tenths = (): number => reader.uint8() / 10;
  const smoke = {
    ...{ materialId: reader.uint8(), size: tenths(), point: reader.string(), color: nibbleColor(reader.uint16()) },
    ...{ density: reader.uint8(), fading: tenths(), life: tenths(), height: reader.uint8(), radius: tenths() },
  };
  return attached(await loadPuffs(loader, resource, smoke), smoke.point);
};

/** Letters, of which `o` says that the material is the owner's, and then the fields in their order. */
export const linkSmoke: ServedLink = async (loader, { owner, code, args }) => {
  const smoke = {
    ...{ materialId: args.integer(1), size: args.real(2), point: args.string(3), color: args.color(4) },
    ...{ density: args.real(5), fading: args.real(6), life: args.real(7), height: args.real(8), radius: args.real(9) },
  };
  return attached(await loadPuffs(loader, args.string(0).includes("o") ? owner : code, smoke), smoke.point, owner);
};
