import { ORIGIN, type Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { Pending } from "../../base/pending.ts";
import { ALL, type ItemModel } from "../../game/models/items/item.ts";
import type { Resource } from "../../resources/resource.ts";
import {
  type ButtonInput,
  carry,
  faint,
  Mod,
  MouseButton,
  type Painter,
  Palette,
  type Picture,
  Widget,
} from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { HeldItemUse } from "./held-item-use.ts";

/** The side of an icon that takes one cell. */
export const ICON_SIZE = 32;

export class ItemIcon extends Widget {
  override readonly type: string = "WItem";
  override readonly role = "item";
  override solid = true;
  #shown: Pending<Resource> | undefined;
  #picture: Pending<Picture> | undefined;
  #stopWaiting: Cancel = () => {};

  constructor(
    private readonly context: HudContext,
    readonly model: ItemModel,
  ) {
    super(context.tree, { w: ICON_SIZE, h: ICON_SIZE });
    this.own(model.onChange(() => this.#refresh()));
    this.own(() => this.#stopWaiting());
  }

  override get resourceName(): string | undefined {
    return this.model.resourceName;
  }

  override get text(): string | undefined {
    return this.model.name;
  }

  override added(): void {
    this.#refresh();
  }

  /** Follows the pointer, and takes every click for as long as it exists. */
  holdAt(grip: Point): void {
    carry(this, grip);
    this.grabPointer();
    this.listen("down", (input) => {
      if (input.button === MouseButton.middle) return false;
      const { pointer } = this.tree;
      return pointer.drop(new HeldItemUse(input, grip), pointer.position) !== undefined;
    });
  }

  override draw(painter: Painter): void {
    const picture = this.#picture?.value;
    const style = { ...this.look("world.nick"), color: Palette.parchment };
    const { quantity, progress, resource } = this.model;
    const { x, y } = resource.value?.first("image")?.drawnOffset ?? ORIGIN;
    if (picture) painter.picture(picture, x, y);
    else
      painter.text(this.#picture?.state === "failed" ? "?" : "…", this.w >> 1, this.h >> 1, style, { x: 0.5, y: 0.5 });
    if (progress)
      painter.pie({ x: this.w / 2, y: this.h / 2 }, ICON_SIZE / 2 - 2, progress, { fill: faint(Palette.white, 0.3) });
    if (quantity !== undefined) painter.text(String(quantity), this.w - 1, this.h, style, { x: 1, y: 1 });
  }

  override pointerDown(input: ButtonInput): boolean {
    const { button, mods } = input;
    if (this.passThrough || button === MouseButton.middle) return false;
    if (button === MouseButton.right) this.model.use(mods, input);
    else if (mods & Mod.shift) this.model.transfer(mods & Mod.ctrl ? ALL : 1, input);
    else if (mods & Mod.ctrl) this.model.drop(mods & Mod.alt ? ALL : 1, input);
    else this.model.take(input);
    return true;
  }

  override drop(use: unknown): boolean {
    if (!(use instanceof HeldItemUse && use.kind === "interact")) return false;
    this.model.receiveUse(use.mods);
    return true;
  }

  #refresh(): void {
    const { name = this.model.resourceName, notes, resource } = this.model;
    this.tooltip = [name, ...notes.filter((note) => note !== name)].join("\n").trim() || undefined;
    const image = resource.value?.first("image");
    if (image) this.resize(image.drawnCanvas);
    if (resource !== this.#shown) {
      this.#shown = resource;
      this.#picture = this.context.pictures.of(resource);
      this.#stopWaiting();
      this.#stopWaiting = this.#picture.whenSettled(() => this.invalidate());
    }
    this.identityChanged();
    this.invalidate();
  }
}
