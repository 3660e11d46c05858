import { Writer } from "../../protocol/values/index.ts";
import type { RawLayer } from "../container.ts";
import type { Vector } from "../layers/fields.ts";
import type { LightLayer } from "../layers/light.ts";
import { rawLayer } from "./fields.ts";

type PointLight = Pick<LightLayer, "ambient" | "diffuse" | "specular"> & { readonly attenuation: Vector };

export function lightLayer({ ambient, diffuse, specular, attenuation }: PointLight): RawLayer {
  const writer = new Writer().int8(1).int16(0);
  for (const { r, g, b, a } of [ambient, diffuse, specular]) writer.float32(r).float32(g).float32(b).float32(a);
  writer.int8(1);
  for (const term of attenuation) writer.float32(term);
  return rawLayer("light", writer);
}
