import { clamp } from "../base/geometry.ts";
import type { VideoSettings } from "../hud/world/views.ts";

/**
 * `live` shadows are soft, and drawn for each frame. `still` ones are coarser, leave out figures and are seldom redrawn.
 * Without live ones, figures get a round shadow.
 */
export type ShadowMode = "live" | "still" | "none";

/** What the picture may cost. */
export interface Quality {
  readonly antialias: boolean;
  /** A larger canvas is drawn at a lower resolution and stretched. */
  readonly maxPixels: number;
  /** Trilinear and anisotropic, or else from the nearest mipmap. */
  readonly fineFiltering: boolean;
  readonly shadowMode: ShadowMode;
  /** World units round the centre in which grass, flowers and the like are drawn. */
  readonly flavourReach: number;
}

export const QUALITIES = {
  full: {
    antialias: true,
    maxPixels: 3840 * 2160,
    fineFiltering: true,
    shadowMode: "live",
    flavourReach: 600,
  },
  light: {
    antialias: false,
    maxPixels: 960 * 540,
    fineFiltering: false,
    shadowMode: "still",
    flavourReach: 220,
  },
} as const satisfies Record<string, Quality>;

export type QualityName = keyof typeof QUALITIES;

export type Settings = Quality & Pick<VideoSettings, "renderScale" | "flavor" | "brightness">;

export function settingsFor(video: Partial<VideoSettings>, automatic: QualityName): Settings {
  const { quality = "auto", shadows = true, renderScale = 1, flavor = 100, brightness = 1 } = video;
  const chosen = QUALITIES[quality === "auto" ? automatic : quality];
  return {
    ...chosen,
    shadowMode: shadows ? chosen.shadowMode : "none",
    renderScale: clamp(renderScale, 0.25, 2),
    flavor: clamp(flavor, 0, 100),
    brightness: clamp(brightness, 1, 2),
  };
}

/** `light` where the browser draws without a GPU. Antialiasing is fixed with a context, so this asks a spare one. */
export function detectQuality(): QualityName {
  const probe = new OffscreenCanvas(1, 1).getContext("webgl2");
  const names = probe?.getExtension("WEBGL_debug_renderer_info");
  const renderer = String(probe?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER));
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer) ? "light" : "full";
}
