import type { Size } from "../../base/geometry.ts";
import { type ButtonInput, isPlainKey, type KeyInput, MouseButton } from "../input/events.ts";
import type { Painter } from "../paint/painter.ts";
import type { Picture } from "../paint/picture.ts";
import type { TextBlock } from "../text/text-block.ts";
import type { Tree } from "../tree/tree.ts";
import { shownCaption } from "./caption.ts";
import { Control, stateOf } from "./control.ts";
import { Faces } from "./faces.ts";

/** On or off. A left press, its hotkey, or Space flips it. */
abstract class Toggle extends Control<boolean> {
  #value = false;

  get value(): boolean {
    return this.#value;
  }

  set value(value: boolean) {
    if (value === this.#value) return;
    this.#value = value;
    this.invalidate();
  }

  protected flip(): void {
    this.userChange(!this.#value);
  }

  override pointerDown({ button }: ButtonInput): boolean {
    if (button === MouseButton.left) this.flip();
    return button === MouseButton.left;
  }

  override keyDown(input: KeyInput): boolean {
    const flips = this.hasFocus && isPlainKey(input, " ");
    if (flips) this.flip();
    return flips;
  }

  override hotkeyPressed(): void {
    this.flip();
  }
}

const BOX = 14;
const GAP = 5;

export class Checkbox extends Toggle {
  override readonly type: string = "CheckBox";
  #text: string;
  #block: TextBlock;

  constructor(
    tree: Tree,
    text = "",
    override readonly site: "checkbox" | "radio" = "checkbox",
  ) {
    super(tree);
    this.#text = text;
    this.#block = tree.toolkit.text.line(text, this.look());
    this.setSize(this.#fittingSize());
  }

  override get text(): string {
    return this.#text;
  }

  override set text(text: string) {
    this.#text = text;
    this.restyled();
    this.identityChanged();
  }

  override restyled(): void {
    this.#block = this.tree.toolkit.text.line(this.#text, this.look());
    this.resize(this.#fittingSize());
    this.invalidate();
  }

  override draw(painter: Painter): void {
    const top = (this.h - BOX) >> 1;
    const state = stateOf(this);
    painter.surface(this.look(), 0, top, BOX, BOX, state ?? (this.value ? "checked" : undefined));
    if (this.value) painter.surface(this.look(`${this.site}.mark`), 0, top, BOX, BOX, state);
    painter.block(shownCaption(this, this.#block), BOX + GAP, (this.h - this.#block.h) >> 1);
  }

  #fittingSize(): Size {
    return this.#text === "" ? { w: BOX, h: BOX } : { w: BOX + GAP + this.#block.w, h: Math.max(BOX, this.#block.h) };
  }
}

export interface CheckboxFaces {
  readonly off: Picture;
  readonly on: Picture;
  readonly hoverOff?: Picture;
  readonly hoverOn?: Picture;
}

export function checkboxFace(faces: CheckboxFaces, { hovered, value }: Control<boolean>): Picture {
  return (hovered ? faces[value ? "hoverOn" : "hoverOff"] : undefined) ?? faces[value ? "on" : "off"];
}

/** A checkbox made of pictures. It is the size of `off`, and only the opaque part of `off` can be hit. */
export class ImageCheckbox extends Toggle {
  override readonly type: string = "ICheckBox";
  readonly #faces: Faces<CheckboxFaces>;

  constructor(tree: Tree, faces?: CheckboxFaces) {
    super(tree, faces?.off);
    this.#faces = new Faces(this, ({ off }) => off, faces);
  }

  get faces(): CheckboxFaces | undefined {
    return this.#faces.all;
  }

  set faces(faces: CheckboxFaces | undefined) {
    this.#faces.change(faces);
  }

  /** The face that shows now. */
  get picture(): Picture | undefined {
    return this.faces && checkboxFace(this.faces, this);
  }

  override covers(x: number, y: number): boolean {
    return this.#faces.covers(x, y);
  }

  override draw(painter: Painter): void {
    this.#faces.draw(painter, this.picture);
  }
}
