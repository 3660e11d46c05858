import type { Cancel } from "../../base/owner.ts";
import type { ActionRowModel } from "../../game/models/combat/action-row.ts";
import { type KeyBinding, type KeyInput, KeyMatch, MouseButton, Palette, trackDrag, Widget } from "../../ui/index.ts";
import { drawnWorld } from "../character/parts/drawn-world.ts";
import type { HudContext } from "../server/view.ts";
import { keyOf, MoveSlot, placeOfSlot, shortKeyOf } from "./move-slot.ts";

const ANY_MODS = 15;

/** The moves at hand. One repeats for as long as its key or the mouse button is held on it. */
export class ActionSlots extends Widget {
  readonly #slots: readonly MoveSlot[];
  /** With no `key`, it is the mouse button that holds it. */
  #held: { readonly slot: number; readonly key?: KeyBinding; readonly end: Cancel } | undefined;

  constructor(
    private readonly context: HudContext,
    private readonly model: ActionRowModel,
  ) {
    super(context.tree);
    this.#slots = model.slots.map((_, slot) => this.#addSlot(slot));
    this.setSize(this.extentOfChildren());
  }

  /** Call it in each frame. */
  refresh(): void {
    const { slots, queued, queuedNext } = this.model;
    for (const [slot, widget] of this.#slots.entries()) {
      const { thing, cooldown } = slots[slot] ?? {};
      const seconds = cooldown?.secondsLeft;
      widget.show({
        thing,
        key: shortKeyOf(this.tree.toolkit, slot),
        figure: seconds ? seconds.toFixed(seconds < 10 ? 1 : 0) : undefined,
        waiting: cooldown?.shareLeft,
        frame: slot === queued ? Palette.paleGold : slot === queuedNext ? Palette.frost : undefined,
      });
    }
    // A window that has lost the keyboard never hears the key come up.
    const key = this.#held?.key;
    if (key && !this.tree.toolkit.keys.isDown(key)) this.#release();
  }

  override keyUp(input: KeyInput): boolean {
    const key = this.#held?.key?.key;
    if (!key || !new KeyMatch(key.key, key.mods, ANY_MODS).matches(input)) return false;
    this.#release();
    return true;
  }

  #addSlot(slot: number): MoveSlot {
    const widget = this.addPart(new MoveSlot(this.context), placeOfSlot(slot));
    const key = keyOf(this.tree.toolkit, slot);
    if (key) this.bindKey(key, (input) => this.#pressKey(slot, key, input));
    widget.solid = true;
    widget.listen("down", (press) => {
      if (press.button !== MouseButton.left || !this.model.slots[slot]) return true;
      this.#release();
      this.model.press(slot, press.mods);
      this.#held = { slot, end: trackDrag(widget, press, { end: () => this.#release() }) };
      return true;
    });
    return widget;
  }

  #pressKey(slot: number, key: KeyBinding, { mods }: KeyInput): void {
    if (this.#held?.key === key) return;
    this.#release();
    this.model.press(slot, mods, drawnWorld(this.context)?.pointedGround());
    this.#held = { slot, key, end: this.grabKeys() };
  }

  #release(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = undefined;
    held.end();
    this.model.release(held.slot);
  }
}
