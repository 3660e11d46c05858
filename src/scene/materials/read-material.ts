import {
  AddEquation,
  type BlendingDstFactor,
  type BlendingEquation,
  MaxEquation,
  MinEquation,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  ReverseSubtractEquation,
  SrcAlphaFactor,
  SrcColorFactor,
  SubtractEquation,
  ZeroFactor,
} from "three";
import { Args } from "../../protocol/values/index.ts";
import type { MaterialLayer, MaterialPart } from "../../resources/layers/material.ts";
import { NamedArguments } from "../../resources/layers/named-arguments.ts";
import type { Resource } from "../../resources/resource.ts";
import type { Library } from "../library.ts";
import { type Blend, BY_ALPHA, type Look, MATT, type Paint, PLAIN, Stage, type Tint, tintOf } from "./look.ts";

/** Real materials link once or twice. The limit ends a ring of links. */
const MAX_LINKS = 16;

const STAGES = new Map([
  ["first", Stage.first],
  ["premap", Stage.beforeGround],
  ["postmap", Stage.afterGround],
  ["earlyeye", Stage.translucent],
  ["eye", Stage.translucent],
  ["last", Stage.last],
  ["pfx", Stage.last],
]);

const EQUATIONS: Readonly<Record<string, BlendingEquation>> = {
  "+": AddEquation,
  "-": SubtractEquation,
  _: ReverseSubtractEquation,
  ">": MaxEquation,
  "<": MinEquation,
};

const FACTORS: Readonly<Record<string, BlendingDstFactor>> = {
  0: ZeroFactor,
  1: OneFactor,
  a: SrcAlphaFactor,
  A: OneMinusSrcAlphaFactor,
  c: SrcColorFactor,
  C: OneMinusSrcColorFactor,
};

/** What a `mat2` layer sets, with its links followed and its textures decoded. */
export type Material = Partial<Look>;

const GREY: Material = { reflectance: { ...MATT, ambient: [0.35, 0.35, 0.35, 1], diffuse: [0.5, 0.5, 0.5, 1] } };

/** Later materials refine earlier ones. */
export function lookOf(...materials: Material[]): Look {
  const look: Look = Object.assign({}, PLAIN, ...materials);
  const tinted = look.tint[3] < 1 || (look.reflectance?.diffuse[3] ?? 1) < 1;
  const translucent = tinted || look.blend !== undefined || (look.paint?.translucent === true && !look.clips);
  if (!translucent) return { ...look, clips: look.clips === true && look.paint?.translucent === true };
  return { ...look, blend: look.blend ?? BY_ALPHA, stage: look.stage === Stage.solid ? Stage.translucent : look.stage };
}

/** A part that cannot be had is reported, and gives plain grey. Parts that change nothing here are passed over. */
export function readMaterial(library: Library, resource: Resource, layer: MaterialLayer): Promise<Material> {
  let links = 0;

  async function readLayer(owner: Resource, { parts }: MaterialLayer): Promise<Material> {
    const read = parts.map((part) => readPart(owner, part).catch((error) => library.report(owner.name, error) ?? GREY));
    return Object.assign({}, ...(await Promise.all(read)));
  }

  async function readPart(owner: Resource, { name, args: values }: MaterialPart): Promise<Material> {
    if (name.includes(":"))
      return library.report(name, new Error("it is a material's Java code, which is left out")) ?? {};
    if (!["tex", "pal", "otex", "bump", "mlink"].includes(name)) return readSetting(name, new Args(values));
    const args = NamedArguments.parse(values, "res", "id", name === "otex" ? "mode" : "flags");
    const ref = args.resource("res");
    const source = ref ? await library.load(ref) : owner;
    const id = args.integer("id", -1) < 0 ? undefined : args.integer("id");
    if (name === "mlink") {
      if (++links > MAX_LINKS) throw new Error(`a material has more than ${MAX_LINKS} links`);
      return readLayer(source, source.require("mat2", id));
    }
    return textureSetting(name, args, (await library.decoded.painted(source.require("tex", id))).paint);
  }

  return readLayer(resource, layer);
}

function textureSetting(name: string, args: NamedArguments, paint: Paint): Material {
  if (name === "pal") return { palette: paint.color };
  if (name === "bump") {
    return { bump: { texture: paint.color, second: args.flag("otex", args.string("flags", "").includes("o")) } };
  }
  if (name === "otex") {
    const mode = args.string("mode", "cp");
    return { overlay: { texture: paint.color, mode: mode === "a" || mode === "ol" ? mode : "cp" } };
  }
  const flags = args.string("flags", "");
  return { paint, clips: args.flag("clip", flags.includes("c") || !flags.includes("a")) };
}

function readSetting(name: string, args: Args): Material {
  switch (name) {
    case "col": {
      const [ambient, diffuse] = [tintAt(args, 0), tintAt(args, 1)];
      const [specular, emission] = [tintAt(args, 2), tintAt(args, 3)];
      return { reflectance: { ambient, diffuse, specular, emission, shininess: args.real(4) } };
    }
    case "cel":
      return { banded: args.string(0, "d").includes("d"), bandedGloss: args.string(0, "d").includes("s") };
    case "envref":
      return { reflection: tintAt(args, 0) };
    case "vcol":
      return { tint: tintAt(args, 0) };
    case "texrot":
      return { scroll: [args.real(0), args.real(1)] };
    case "nofacecull":
      return { twoSided: true };
    case "maskdepth":
      return { writesDepth: false, castsShadow: false };
    case "maskcol":
      return { writesColor: false };
    case "maskshadow":
      return { castsShadow: false };
    case "blend":
      return {
        blend: readBlend(args.string(0)),
        alphaBlend: args.string(0).length > 3 ? readBlend(args.string(0).slice(3)) : undefined,
      };
    case "order":
      return { stage: STAGES.get(args.string(0)) ?? Stage.solid };
    default:
      return {};
  }
}

function tintAt(args: Args, index: number): Tint {
  return tintOf(args.color(index));
}

function readBlend(letters: string): Blend {
  const equation = EQUATIONS[letters.charAt(0)];
  const [source, destination] = [FACTORS[letters.charAt(1)], FACTORS[letters.charAt(2)]];
  if (equation === undefined || source === undefined || destination === undefined) throw new Error("unknown blend");
  return { equation, source, destination };
}
