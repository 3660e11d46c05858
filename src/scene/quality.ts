import { defineSettings } from "../hud/options/settings.ts";
import { type VideoSettings, videoSettingsOf } from "../hud/world/views.ts";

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
  /** Whether it can afford the second pass over every pixel that outlines take. */
  readonly affordsOutlines: boolean;
  /** World units round the centre in which grass, flowers and the like are drawn. */
  readonly flavourReach: number;
}

export const QUALITIES = {
  full: {
    antialias: true,
    maxPixels: 3840 * 2160,
    fineFiltering: true,
    shadowMode: "live",
    affordsOutlines: true,
    flavourReach: 600,
  },
  light: {
    antialias: false,
    maxPixels: 960 * 540,
    fineFiltering: false,
    shadowMode: "still",
    affordsOutlines: false,
    flavourReach: 220,
  },
} as const satisfies Record<string, Quality>;

export type QualityName = keyof typeof QUALITIES;

export type Settings = Quality & VideoSettings;

const DEFAULTS = videoSettingsOf(defineSettings({ get: () => undefined, set() {} }));

export function settingsFor(given: Partial<VideoSettings>, automatic: QualityName): Settings {
  const video = { ...DEFAULTS, ...given };
  const chosen = QUALITIES[video.quality === "auto" ? automatic : video.quality];
  return { ...video, ...chosen, shadowMode: video.shadows ? chosen.shadowMode : "none" };
}

/** `light` where the browser draws without a GPU. Antialiasing is fixed with a context, so this asks a spare one. */
export function detectQuality(): QualityName {
  const probe = new OffscreenCanvas(1, 1).getContext("webgl2");
  const names = probe?.getExtension("WEBGL_debug_renderer_info");
  const renderer = String(probe?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER));
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer) ? "light" : "full";
}
