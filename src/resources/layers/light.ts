import { FloatColor, type Reader } from "../../protocol/values/index.ts";
import { readVector, readVersion, unknown, type Vector } from "./fields.ts";

/** Directional without attenuation; with it a point light, or a spotlight if it has an exponent too. */
export interface LightLayer {
  readonly type: "light";
  readonly id: number;
  readonly ambient: FloatColor;
  readonly diffuse: FloatColor;
  readonly specular: FloatColor;
  /** Constant, linear and quadratic. */
  readonly attenuation: Vector | undefined;
  readonly direction: Vector | undefined;
  readonly exponent: number | undefined;
}

export function readLight(reader: Reader): LightLayer {
  const old = readVersion(reader, 0, 1) === 0;
  const id = old ? reader.int8() : reader.int16();
  const real = old ? "cpfloat" : "float32";
  const readColor = (): FloatColor => new FloatColor(...readVector(reader, real), reader[real]());
  const colors = { ambient: readColor(), diffuse: readColor(), specular: readColor() };
  let attenuation: Vector | undefined;
  let direction: Vector | undefined;
  let exponent: number | undefined;
  while (!reader.atEnd) {
    const part = reader.uint8();
    if (part === 1) attenuation = readVector(reader, real);
    else if (part === 2) direction = readVector(reader, real);
    else if (part === 3) exponent = reader[real]();
    else throw unknown("part", part);
  }
  return { type: "light", id, ...colors, attenuation, direction, exponent };
}
