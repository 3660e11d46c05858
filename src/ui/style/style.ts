import type { Rgba } from "../../base/color.ts";
import type { Point, Size } from "../../base/geometry.ts";
import type { Art } from "../paint/graphics.ts";
import type { Picture } from "../paint/picture.ts";
import type { Font } from "../text/font.ts";
import type { Glow } from "../text/text-block.ts";
import type { Widget } from "../tree/widget.ts";

/** The keys under which the client's surfaces are styled. */
export const SITES = [
  "window.title",
  "window.frame",
  "panel",
  "heading",
  "button",
  "label",
  "textentry",
  "tooltip",
  "checkbox",
  "checkbox.mark",
  "scrollbar",
  "scrollbar.knob",
  "slider",
  "slider.knob",
  "inventory.slot",
  "meter",
  "hud.belt",
  "hud.menu.left",
  "hud.menu.right",
  "hud.search",
  "minimap.frame",
  "menu",
  "menu.slot",
  "menu.frame",
  "world.nick",
  "world.speech",
  "chat",
  "chat.frame",
  "chat.log",
  "chat.system",
  "chat.mine",
  "chat.private",
  "chat.party",
  "chat.urgent",
  "chat.speaker",
  // The rest are this client's own.
  "radio",
  "radio.mark",
  "separator",
  "progress",
  "progress.fill",
  "selection",
  "caret",
  "focus",
  "placeholder",
  "tab",
  "tab.rule",
  "list",
  "list.row",
  "list.stripe",
  "list.search",
  "list.menu",
  "dropdown",
  "dropdown.arrow",
  "table.header",
  "grid.cell",
  "grid.title",
] as const;

export type Site = (typeof SITES)[number];

export function isSite(key: string): key is Site {
  return SITES.some((site) => site === key);
}

export interface Insets {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export type Compass = "center" | "left" | "right" | `${"top" | "bottom"}${"left" | "right" | ""}`;

export interface Spot {
  readonly at?: Compass;
  readonly offset?: Point;
}

export type SurfaceState = "hover" | "pressed" | "disabled" | "checked" | "focused";

/** A colour, an image or vector art, with optional stand-ins for each state. */
export interface Surface extends Spot {
  readonly color?: Rgba;
  /**
   * Over the whole box as `mode` says, or at its own size where `at` says. With both, an image that is pinned to a side
   * runs along all of that side.
   */
  readonly image?: Picture;
  readonly art?: Art;
  /** Default: `"stretch"`. */
  readonly mode?: "tile" | "stretch";
  readonly hover?: Surface;
  readonly pressed?: Surface;
  readonly disabled?: Surface;
  readonly checked?: Surface;
  readonly focused?: Surface;
}

export type Border = Edge & {
  /** Painted over the frame, in order. */
  readonly parts?: readonly Surface[];
};

type Edge =
  | { readonly color: Rgba; readonly width: number }
  /** Cut in nine by `slice`. The middle is not drawn. */
  | { readonly image: Picture; readonly slice: number | Insets; readonly mode?: "tile" | "stretch" }
  | { readonly pieces: BoxPieces; readonly mode?: "tile" | "stretch" }
  | { readonly art: Art; readonly width?: number };

/** A frame in eight pictures. Each side runs between its two corners, at its own thickness. */
export type BoxPieces = Readonly<Record<Exclude<Compass, "center">, Picture>>;

/** A part of a window's frame. */
export interface Ornament extends Spot {
  readonly surface?: Surface;
  readonly size?: Size;
}

/** Keeps the widget's own `at` point on the same point of the screen, its parent or another widget. */
export interface Anchor extends Spot {
  readonly to?: "screen" | "parent" | WeakRef<Widget>;
}

/** What a rule may say. */
export interface Style {
  readonly font?: Partial<Font>;
  readonly color?: Rgba;
  /** For `chat.speaker` and `chat.urgent`, which take one colour of several. */
  readonly palette?: readonly Rgba[];
  readonly emboss?: Picture | false;
  readonly glow?: Glow | false;
  /** Back to front. */
  readonly bg?: Surface | readonly Surface[];
  /** Replaces the whole of `bg`. */
  readonly picture?: Surface;
  /** Covers a meter, whose bars show through a hole in it. */
  readonly plate?: Surface;
  readonly border?: Border;
  readonly padding?: number | Insets;
  readonly margin?: number | Insets;
  readonly caption?: Spot;
  readonly sizer?: Ornament;
  readonly closeButton?: Ornament;
  /** Only a rule that matches by selector moves or sizes a widget. */
  readonly position?: Point;
  readonly size?: Size;
  readonly anchor?: Anchor;
}

/** What the cascade resolves to. */
export interface Look extends Style {
  readonly wording?: (text: string) => string;
  readonly font: Font;
  readonly color: Rgba;
  readonly padding: Insets;
  readonly margin: Insets;
}

export function insets(value: number | Insets): Insets {
  return typeof value === "number" ? { left: value, top: value, right: value, bottom: value } : value;
}

/** The room that a border takes. */
export function borderInsets(border: Border): Insets {
  if ("pieces" in border) {
    const { topleft, bottomright } = border.pieces;
    return { left: topleft.w, top: topleft.h, right: bottomright.w, bottom: bottomright.h };
  }
  return insets("slice" in border ? border.slice : (border.width ?? 0));
}

/** `style` laid over `base`, property by property. */
export function overlay(base: Look, style: Style): Look {
  const given: Style = Object.fromEntries(Object.entries(style).filter(([, value]) => value !== undefined));
  return {
    ...base,
    ...given,
    font: given.font ? { ...base.font, ...given.font } : base.font,
    padding: insets(given.padding ?? base.padding),
    margin: insets(given.margin ?? base.margin),
  };
}

/** Where something of size `inner` goes in a box of size `outer`. */
export function positionAt({ at = "topleft", offset }: Spot, inner: Size, outer: Size): Point {
  const across = at.endsWith("left") ? 0 : at.endsWith("right") ? 1 : 0.5;
  const down = at.startsWith("top") ? 0 : at.startsWith("bottom") ? 1 : 0.5;
  return {
    x: Math.round((outer.w - inner.w) * across) + (offset?.x ?? 0),
    y: Math.round((outer.h - inner.h) * down) + (offset?.y ?? 0),
  };
}
