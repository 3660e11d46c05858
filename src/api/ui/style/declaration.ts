import { type Rgba, rgba } from "../../../base/color.ts";
import { clamp } from "../../../base/geometry.ts";
import type { Cancel, Disposable } from "../../../base/owner.ts";
import type { Pending } from "../../../base/pending.ts";
import * as ui from "../../../ui/index.ts";
import { ApiError, LiveHandle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { toRgba } from "../../core/shapes.ts";
import { Assets, Font, Fonts, ImageAsset, resourcePicture } from "../../data/index.ts";
import {
  type Anchor,
  type Art,
  type Border,
  type ColorSequence,
  type Insets,
  isSequence,
  type NamedFont,
  type Properties,
  type Spot,
  type Surface,
  toPoint,
  toSides,
  toSize,
} from "./properties.ts";

/** What each style of the toolkit's cascade was made from, for `Widget.style`. */
export class Origins {
  readonly of = new WeakMap<ui.Style, Properties>();
}

/** More than the speakers that a channel shows at once. */
const GENERATED_COLORS = 24;
/** Keeps letters that are filled with a texture legible on any plate. */
const EMBOSS_HALO: ui.Glow = { color: rgba(0, 0, 0, 200), radius: 1.2 };
const STATES = ["hover", "pressed", "disabled", "checked"] as const;
/**
 * Themes name this art to say "the client's own". It is cut for the official layout and fits no other, so here it means
 * this client's own.
 */
const STOCK_ART: ReadonlySet<string | undefined> = new Set(
  ["hb-main", "lbtn-bg", "rbtn-bg", "csearch-bg", "blframe", "brframe", "wnd/lg/cbtnu"].map(
    (name) => `gfx/hud/${name}`,
  ),
);
const NO_BORDER: ui.Border = { color: rgba(0, 0, 0, 0), width: 0 };
/** What a frame's pieces are called in its resource folder. The game's folders name the sides in one of two ways. */
const BOX_PIECES: Readonly<Record<keyof ui.BoxPieces, readonly string[]>> = {
  topleft: ["tl"],
  topright: ["tr"],
  bottomleft: ["bl"],
  bottomright: ["br"],
  left: ["extvl", "el"],
  right: ["extvr", "er"],
  top: ["extht", "et"],
  bottom: ["exthb", "eb"],
};

/**
 * Properties as a style of the toolkit's. Art of the game's comes from the server, and may never come: until it has,
 * the property that names it says nothing, and the level beneath shows.
 */
export class Declaration implements Disposable {
  style: ui.Style;
  readonly #resources = new Map<string, Pending<ui.Picture>>();
  readonly #waits: Cancel[] = [];
  #cancelRefresh: Cancel | undefined;

  /** Raises for an asset or a font that is not there. */
  constructor(
    private readonly scope: Scope,
    readonly properties: Properties,
    private readonly key?: string,
  ) {
    this.style = this.#convert();
  }

  /** `changed` runs on the step after art has arrived. */
  follow(changed: () => void): this {
    const refresh = (): void => {
      this.#cancelRefresh = undefined;
      this.style = this.#convert();
      changed();
    };
    for (const picture of this.#resources.values()) {
      if (picture.state !== "waiting") continue;
      const arrived = (): void => {
        if (picture.value) this.#cancelRefresh ??= this.scope.onNextStep(refresh);
      };
      this.#waits.push(picture.whenSettled(arrived));
    }
    return this;
  }

  dispose(): void {
    for (const cancel of this.#waits.splice(0)) cancel();
    this.#cancelRefresh?.();
  }

  #convert(): ui.Style {
    const { font, color, emboss, glow, bg, picture, border, padding, margin } = this.properties;
    const { caption, sizer, closeButton, position, size, anchor } = this.properties;
    const themed = this.scope.client.screen.layer.toolkit.styles.themed("window.frame");
    const texture = emboss && this.#pictureOf(emboss.texture);
    const layers = bg && [bg].flat().map((layer) => this.#surface(layer));
    const palette = color && isSequence(color) ? paletteOf(color) : undefined;
    const plate = picture && !this.#isStock(picture) ? this.#surface(picture) : undefined;
    // The picture of the minimap's frame is all of that frame.
    const bare = plate && this.key === "minimap.frame" ? NO_BORDER : undefined;
    const style: ui.Style = {
      font: font && this.#font(font),
      color: color && (isSequence(color) ? palette![0] : toRgba(color)),
      palette,
      emboss: texture,
      glow: glow
        ? glow.radius > 0 && { color: toRgba(glow.color), radius: glow.radius }
        : texture
          ? EMBOSS_HALO
          : undefined,
      bg: layers?.every((layer) => layer !== undefined) ? layers : undefined,
      [this.key === "meter" ? "plate" : "picture"]: plate,
      border: border ? this.#border(border) : bare,
      padding: padding === undefined ? undefined : insetsOf(padding),
      margin: margin === undefined ? undefined : insetsOf(margin),
      caption: caption && spotOf(caption),
      sizer: sizer && this.#ornament(sizer, themed.sizer),
      closeButton:
        closeButton && !this.#isStock(closeButton) ? this.#ornament(closeButton, themed.closeButton) : undefined,
      position: position && toPoint(position),
      size: size && toSize(size),
      anchor: anchor && anchorOf(anchor),
    };
    this.scope.shared(Origins).of.set(style, this.properties);
    return style;
  }

  #isStock({ res }: Art): boolean {
    return this.key !== undefined && ui.isSite(this.key) && STOCK_ART.has(res);
  }

  #font(given: Font | NamedFont): Partial<ui.Font> | undefined {
    const font = given instanceof Font ? Font.use(given).font : this.#namedFont(given);
    if (this.key === "heading") {
      // Themes size this for a blackletter that is small for its size, and here a heading has room for the client's own.
      const room = this.scope.client.screen.layer.toolkit.styles.themed("heading").font?.size;
      return room && font.size ? { ...font, size: Math.min(font.size, room) } : font;
    }
    if (this.key !== "label") return font;
    // Themes mean the large blackletter rows of the character sheet by this key, while here it reaches every label,
    // and the server places those by pixel.
    return "builtin" in given && given.builtin === "fraktur" ? undefined : withoutSize(font);
  }

  #namedFont({ builtin, asset, size, bold = false, italic = false }: NamedFont): Partial<ui.Font> {
    const { scope } = this;
    const handle = asset === undefined ? scope.single(Fonts).get(builtin as "sans") : scope.single(Assets).get(asset);
    if (!(handle instanceof Font)) throw new ApiError(`The asset "${asset}" is not a font.`);
    return { family: Font.use(handle).font.family, bold, italic, ...(size && { size }) };
  }

  #pictureOf({ image, asset, res }: Art): ui.Picture | undefined {
    if (res !== undefined) {
      if (!this.#resources.has(res)) this.#resources.set(res, resourcePicture(this.scope, res));
      return this.#resources.get(res)!.value;
    }
    const handle = asset === undefined ? image : this.scope.single(Assets).get(asset);
    if (handle && !(handle instanceof ImageAsset)) throw new ApiError(`The asset "${asset}" is not an image.`);
    return handle && ImageAsset.pictureOf(handle);
  }

  #surface(given: Surface, mode: Surface["mode"] | "own" = given.mode ?? "tile"): ui.Surface | undefined {
    const states = STATES.map((state) => [state, given[state] && this.#surface(given[state])]);
    const image = this.#pictureOf(given);
    if (given.color) return { color: toRgba(given.color), ...Object.fromEntries(states) };
    return image && { image, mode: mode === "own" ? undefined : mode, ...spotOf(given), ...Object.fromEntries(states) };
  }

  #border(given: Border): ui.Border | undefined {
    const { color, width, box, slice, mode } = given;
    const parts = given.parts?.map((part) => this.#surface(part, "own")).filter((part) => part !== undefined);
    const image = this.#pictureOf(given);
    if (box !== undefined) return { ...this.#box(box, mode), parts };
    if (color) return { color: toRgba(color), width: width!, parts };
    return image && { image, slice: insetsOf(slice!), mode, parts };
  }

  /** The rest of a rule counts on a thin frame, so the client's plain one stands in until every piece has come. */
  #box(folder: string, mode: Border["mode"]): ui.Border {
    const found = Object.entries(BOX_PIECES).map(([place, names]) => {
      const pictures = names.map((name) => this.#pictureOf({ res: `${folder}/${name}` }));
      return [place, pictures.find((picture) => picture !== undefined)] as const;
    });
    if (found.some(([, picture]) => !picture)) return ui.BOX_BORDER;
    return { pieces: Object.fromEntries(found) as ui.BoxPieces, mode };
  }

  /** Art and place are independent, and the art gives the box. */
  #ornament(given: Surface, themed: ui.Ornament | undefined): ui.Ornament | undefined {
    const { at, offset, ...art } = given;
    const surface = this.#surface(art, "stretch");
    const isWaiting = given.res !== undefined && !surface;
    if (isWaiting) return undefined;
    return { ...themed, ...(at && spotOf(given)), ...(surface && { surface, size: surface.image ?? themed?.size }) };
  }
}

function withoutSize({ size, ...font }: Partial<ui.Font>): Partial<ui.Font> {
  return font;
}

function spotOf({ at, offset }: Spot): ui.Spot {
  return { at, offset: offset && toPoint(offset) };
}

function insetsOf(value: Insets): ui.Insets {
  const { l, t, r, b } = toSides(value);
  return { left: l, top: t, right: r, bottom: b };
}

function anchorOf({ to = "screen", ...spot }: Anchor): ui.Anchor | undefined {
  if (to === "screen") return { to, ...spotOf(spot) };
  const target = LiveHandle.subjectOf(to);
  return target && { to: new WeakRef(target), ...spotOf(spot) };
}

function paletteOf({ palette, generate }: ColorSequence): Rgba[] {
  if (!generate) return palette!.map(toRgba);
  const { step, saturation, brightness } = generate;
  return Array.from({ length: GENERATED_COLORS }, (_, index) => {
    const hue = ((index + 1) * step) % 1;
    // The usual conversion from hue, saturation and value, where each channel peaks a third of a turn from the next.
    const channel = (lead: number): number => {
      const sector = (lead + hue * 6) % 6;
      return Math.round(255 * brightness * (1 - saturation * clamp(Math.min(sector, 4 - sector), 0, 1)));
    };
    return rgba(channel(5), channel(3), channel(1));
  });
}
