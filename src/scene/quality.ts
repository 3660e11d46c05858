/** What the picture may cost. */
export interface Quality {
  readonly antialias: boolean;
  /** A larger canvas is drawn at a lower resolution and stretched. */
  readonly maxPixels: number;
  /** Trilinear and anisotropic, or else from the nearest mipmap. */
  readonly fineFiltering: boolean;
  /** Texels along the side of the shadow map. */
  readonly shadowSize: number;
  /** Otherwise the shadow map holds only what stands still and is seldom redrawn, and figures get a round shadow. */
  readonly liveShadows: boolean;
  /** World units round the centre in which grass, flowers and the like are drawn. */
  readonly flavourReach: number;
}

export const QUALITIES = {
  full: {
    antialias: true,
    maxPixels: 3840 * 2160,
    fineFiltering: true,
    shadowSize: 2048,
    liveShadows: true,
    flavourReach: 600,
  },
  light: {
    antialias: false,
    maxPixels: 960 * 540,
    fineFiltering: false,
    shadowSize: 1024,
    liveShadows: false,
    flavourReach: 220,
  },
} as const satisfies Record<string, Quality>;

export type QualityName = keyof typeof QUALITIES;

/** `light` where the browser draws without a GPU. Antialiasing is fixed with a context, so this asks a spare one. */
export function detectQuality(): QualityName {
  const probe = new OffscreenCanvas(1, 1).getContext("webgl2");
  const names = probe?.getExtension("WEBGL_debug_renderer_info");
  const renderer = String(probe?.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER));
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer) ? "light" : "full";
}
