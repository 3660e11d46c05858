import {
  CustomBlending,
  DoubleSide,
  FrontSide,
  GLSL3,
  GreaterDepth,
  type IUniform,
  LessEqualDepth,
  NoBlending,
  OneFactor,
  RawShaderMaterial,
  Texture,
} from "three";
import type { Piece } from "../drawing/piece.ts";
import { Memo } from "../memo.ts";
import { FRAGMENT_SHADERS, OVERLAY_MODES } from "./fragment-shaders.ts";
import { BY_ALPHA, MATT } from "./look.ts";
import { VERTEX_SHADER } from "./vertex-shader.ts";

export type Pass = "color" | "shadow";

export interface GpuMaterial {
  readonly material: RawShaderMaterial;
  /** The look's own, as opposed to those that all materials share. */
  readonly textures: readonly Texture[];
  /** Materials with one program are next to each other in this order. */
  readonly rank: number;
}

/** In a rank, room for this many materials of one program. With more, they are only sorted less well. */
const RANKS_TO_A_PROGRAM = 2 ** 20;

/** Turns looks into three.js materials. Those with the same features share a program. */
export class Materials {
  readonly #variants = new Memo<Map<string, GpuMaterial>>();
  /** The last rank given, by program. */
  readonly #ranks = new Map<string, number>();

  constructor(
    private readonly shared: Readonly<Record<string, IUniform>>,
    /** Names to define in every program of the colour pass. */
    private readonly features: Readonly<Record<string, boolean>>,
  ) {}

  of(piece: Piece, pass: Pass): GpuMaterial {
    const { look, morph } = piece;
    const defines = {
      ...outlineFeatures(piece, pass),
      ...(pass === "color" && { ...colorFeatures(piece), ...this.features }),
    };
    const key = pass + JSON.stringify(defines);
    const variants = this.#variants.get(morph ? [look, morph] : [look], () => new Map());
    const made = variants.get(key) ?? { ...this.#create(piece, pass, defines), rank: this.#nextRank(key) };
    variants.set(key, made);
    return made;
  }

  #nextRank(program: string): number {
    const rank = (this.#ranks.get(program) ?? this.#ranks.size * RANKS_TO_A_PROGRAM) + 1;
    this.#ranks.set(program, rank);
    return rank;
  }

  #create({ look, morph }: Piece, pass: Pass, defines: Record<string, boolean | string>): Omit<GpuMaterial, "rank"> {
    const { particles } = look;
    const values = {
      ...(look.reflectance ?? MATT),
      tint: look.tint,
      scroll: look.scroll ?? [0, 0],
      paint: look.paint?.color,
      paintAlpha: look.paint?.alpha,
      palette: look.palette,
      overlay: look.overlay?.texture,
      sheet: look.sheet,
      bump: look.bump?.texture,
      reflection: look.reflection,
      morph: morph?.offsets,
      morphVertices: morph?.vertices,
      particles: particles && [particles.life, particles.size, particles.fading, particles.wind],
    };
    const { equation, source, destination } = look.blend ?? BY_ALPHA;
    const alphaBlend = look.alphaBlend ?? { ...BY_ALPHA, source: OneFactor };
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADERS[look.special ?? "surface"],
      defines,
      uniforms: {
        ...this.shared,
        ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
      },
      side: look.twoSided || pass === "shadow" ? DoubleSide : FrontSide,
      depthFunc: look.onlyWhereHidden ? GreaterDepth : LessEqualDepth,
      depthWrite: look.writesDepth,
      colorWrite: look.writesColor && pass === "color",
      blending: look.blend && pass === "color" ? CustomBlending : NoBlending,
      blendEquation: equation,
      blendSrc: source,
      blendDst: destination,
      blendEquationAlpha: alphaBlend.equation,
      blendSrcAlpha: alphaBlend.source,
      blendDstAlpha: alphaBlend.destination,
    });
    return { material, textures: Object.values(values).filter((value) => value instanceof Texture) };
  }
}

/** What decides which pixels a piece covers. */
function outlineFeatures({ shape, look, morph }: Piece, pass: Pass): Record<string, boolean> {
  const painted = look.paint !== undefined && (pass === "color" || look.clips === true);
  return {
    JOINTS: shape.attributes.joints !== undefined,
    MORPH: morph !== undefined,
    UV: (painted || look.bump !== undefined) && shape.attributes.uv !== undefined,
    PAINT: painted,
    PAINT_ALPHA: painted && look.paint?.alpha !== undefined,
    CLIPS: look.clips === true,
  };
}

function colorFeatures({ shape: { attributes }, look }: Piece): Record<string, boolean | string> {
  const { reflectance, overlay, bump } = look;
  const bumpy =
    bump && reflectance && attributes.tangent && attributes.bitangent && attributes[bump.second ? "overlayUv" : "uv"];
  return {
    NORMAL: attributes.normal !== undefined,
    OPACITY: attributes.opacity !== undefined,
    SKY: look.special === "sky",
    WHERE_HIDDEN: look.onlyWhereHidden === true,
    SHEET: look.sheet !== undefined,
    PALETTE: look.palette !== undefined,
    OVERLAY: overlay && attributes.overlayUv ? OVERLAY_MODES[overlay.mode] : false,
    OVERLAY_UV: attributes.overlayUv !== undefined && (overlay !== undefined || bump?.second === true),
    BUMP: bumpy ? (bump.second ? "vOverlayUv" : "vUv") : false,
    REFLECTS: look.reflection !== undefined,
    PARTICLES: look.particles !== undefined,
    CRACKED: look.cracked === true,
    SHIFTED: look.shifted === true,
    BANDED_GLOSS: look.bandedGloss === true,
    LIT: reflectance !== undefined,
    BANDED: look.banded === true,
    GLOSSY: reflectance !== undefined && reflectance.shininess > 0.5 && reflectance.specular.slice(0, 3).some(Boolean),
    BLENDS: look.blend !== undefined,
  };
}
