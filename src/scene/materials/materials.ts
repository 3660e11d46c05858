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
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  Texture,
} from "three";
import type { Piece } from "../drawing/piece.ts";
import { BY_ALPHA, type Look, MATT } from "./look.ts";
import { FRAGMENT_SHADERS, OVERLAY_MODES, VERTEX_SHADER } from "./shaders.ts";

export type Pass = "color" | "shadow";

export interface GpuMaterial {
  readonly material: RawShaderMaterial;
  /** The look's own, as opposed to those that all materials share. */
  readonly textures: readonly Texture[];
}

/** Turns looks into three.js materials. Those with the same features share a program. */
export class Materials {
  readonly #made: Record<Pass, WeakMap<Piece, GpuMaterial>> = { color: new WeakMap(), shadow: new WeakMap() };
  readonly #byLook = new WeakMap<Look, Map<string, GpuMaterial>>();

  constructor(
    private readonly shared: Readonly<Record<string, IUniform>>,
    /** Names to define in every program of the colour pass. */
    private readonly features: Readonly<Record<string, boolean>>,
  ) {}

  of(piece: Piece, pass: Pass): GpuMaterial {
    const known = this.#made[pass].get(piece);
    if (known) return known;
    const { look } = piece;
    const defines = {
      ...outlineFeatures(piece, pass),
      ...(pass === "color" && { ...colorFeatures(piece), ...this.features }),
    };
    const key = pass + JSON.stringify(defines);
    const variants = this.#byLook.get(look) ?? new Map<string, GpuMaterial>();
    const made = variants.get(key) ?? this.#create(look, pass, defines);
    this.#byLook.set(look, variants.set(key, made));
    this.#made[pass].set(piece, made);
    return made;
  }

  #create(look: Look, pass: Pass, defines: Record<string, boolean | string>): GpuMaterial {
    const values = {
      ...(look.reflectance ?? MATT),
      tint: look.tint,
      scroll: look.scroll ?? [0, 0],
      paint: look.paint?.color,
      paintAlpha: look.paint?.alpha,
      palette: look.palette,
      overlay: look.overlay?.texture,
      sheet: look.sheet,
    };
    const { equation, source, destination } = look.blend ?? BY_ALPHA;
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
      blendEquationAlpha: BY_ALPHA.equation,
      blendSrcAlpha: OneFactor,
      blendDstAlpha: OneMinusSrcAlphaFactor,
    });
    return { material, textures: Object.values(values).filter((value) => value instanceof Texture) };
  }
}

/** What decides which pixels a piece covers. */
function outlineFeatures({ shape, look }: Piece, pass: Pass): Record<string, boolean> {
  const painted = look.paint !== undefined && (pass === "color" || look.clips === true);
  return {
    JOINTS: shape.attributes.joints !== undefined,
    UV: painted && shape.attributes.uv !== undefined,
    PAINT: painted,
    PAINT_ALPHA: painted && look.paint?.alpha !== undefined,
    CLIPS: look.clips === true,
  };
}

function colorFeatures({ shape: { attributes }, look }: Piece): Record<string, boolean | string> {
  const { reflectance, overlay } = look;
  return {
    NORMAL: attributes.normal !== undefined,
    OPACITY: attributes.opacity !== undefined,
    SKY: look.special === "sky",
    WHERE_HIDDEN: look.onlyWhereHidden === true,
    SHEET: look.sheet !== undefined,
    PALETTE: look.palette !== undefined,
    OVERLAY: overlay && attributes.overlayUv ? OVERLAY_MODES[overlay.mode] : false,
    LIT: reflectance !== undefined,
    BANDED: look.banded === true,
    GLOSSY: reflectance !== undefined && reflectance.shininess > 0.5 && reflectance.specular.slice(0, 3).some(Boolean),
    BLENDS: look.blend !== undefined,
  };
}
