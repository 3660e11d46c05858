import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import type { Painter } from "../paint/painter.ts";
import type { Picture } from "../paint/picture.ts";
import type { Site, SurfaceState } from "../style/style.ts";
import type { TextBlock } from "../text/text-block.ts";
import type { Tree } from "../tree/tree.ts";
import { inColor, padded, shownCaption } from "./caption.ts";
import { Faces } from "./faces.ts";
import { Pressable } from "./pressable.ts";

export interface ButtonOptions {
  /** Default: as wide as the text needs. */
  readonly width?: number;
  /** 36 high instead of 24. */
  readonly large?: boolean;
  /** Wraps the text within `width`, and grows to hold it. */
  readonly wrap?: boolean;
  /** Default: `"button"`. */
  readonly site?: Site;
}

const HEIGHT = 24;
const LARGE_HEIGHT = 36;

/** The official large button is mostly ornament, and the server's windows count on that room being free. */
const LARGE_MARGIN = 3;

export class Button extends Pressable {
  override readonly type: string = "Button";
  override readonly site: Site;
  readonly #options: ButtonOptions;
  #text: string;
  #color: Rgba | undefined;
  #block: TextBlock;

  constructor(tree: Tree, text: string, options: ButtonOptions = {}) {
    super(tree);
    this.site = options.site ?? "button";
    this.#options = options;
    this.#text = text;
    this.#block = this.#layout();
    this.setSize(this.#fittingSize(options.width));
  }

  override get text(): string {
    return this.#text;
  }

  override set text(text: string) {
    this.#text = text;
    this.restyled();
    this.identityChanged();
  }

  get color(): Rgba | undefined {
    return this.#color;
  }

  set color(color: Rgba | undefined) {
    this.#color = color;
    this.restyled();
  }

  override restyled(): void {
    this.#block = this.#layout();
    this.resize(this.#fittingSize(this.#options.width === undefined ? undefined : this.w));
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const { state } = this;
    const block = shownCaption(this, this.#block);
    const margin = this.#options.large ? LARGE_MARGIN : 0;
    painter.surface(this.look(), 0, margin, this.w, this.h - 2 * margin, state);
    painter.block(block, (this.w - block.w) >> 1, ((this.h - block.h) >> 1) + (state === "pressed" ? 0 : -1));
  }

  #layout(): TextBlock {
    const { width, wrap } = this.#options;
    const look = this.look();
    const room = wrap && width ? width - look.padding.left - look.padding.right : undefined;
    return this.tree.toolkit.text.layout(this.#text, inColor(look, this.#color), { width: room, centred: true });
  }

  #fittingSize(width: number | undefined): Size {
    const { w, h } = padded(this.#block, this.look().padding);
    return { w: width ?? w + 12, h: Math.max(h, this.#options.large ? LARGE_HEIGHT : HEIGHT) };
  }
}

export interface ButtonFaces {
  readonly up: Picture;
  readonly down?: Picture;
  readonly hover?: Picture;
}

export function buttonFace({ up, down, hover }: ButtonFaces, state: SurfaceState | undefined): Picture {
  return (state === "pressed" ? down : state === "hover" || state === "focused" ? hover : undefined) ?? up;
}

/** A button made of pictures. It is the size of `up`, and only the opaque part of `up` can be hit. */
export class ImageButton extends Pressable {
  override readonly type: string = "IButton";
  readonly #faces: Faces<ButtonFaces>;

  constructor(tree: Tree, faces?: ButtonFaces) {
    super(tree, faces?.up);
    this.#faces = new Faces(this, ({ up }) => up, faces);
  }

  get faces(): ButtonFaces | undefined {
    return this.#faces.all;
  }

  set faces(faces: ButtonFaces | undefined) {
    this.#faces.change(faces);
  }

  /** The face that shows now. */
  get picture(): Picture | undefined {
    return this.faces && buttonFace(this.faces, this.state);
  }

  override covers(x: number, y: number): boolean {
    return this.#faces.covers(x, y);
  }

  override draw(painter: Painter): void {
    this.#faces.draw(painter, this.picture);
  }
}
