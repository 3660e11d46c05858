import type { Args } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";
import { GameScreenModel } from "../game-screen.ts";

/** The server's rings have about a dozen, and more than this fit no screen. */
export const MAX_PETALS = 64;

/** `sm`: the ring of choices that a right click opens. The server destroys it after the answer. */
export class RadialMenuModel extends ServerModel {
  /** The object whose click opened it. */
  readonly objectId = this.context.models.newest(GameScreenModel)?.takeClickedObject();
  readonly #labels = this.args.values.slice(0, MAX_PETALS).map((_, index) => this.args.string(index));
  /** The petals before this one are the server's. */
  readonly nativeCount = this.#labels.length;
  readonly #picks: (() => void)[] = [];
  readonly #changed = this.emitter();
  readonly #closed = this.emitter();
  /** It has got another petal, or has been hidden or shown. */
  readonly onChange = this.#changed.event;
  readonly onClose = this.#closed.event;
  #state: "open" | "closing" | "closed" = "open";
  #painted = true;
  #chosen: string | undefined;

  get labels(): readonly string[] {
    return this.#labels;
  }

  /** False once either side has answered. */
  get open(): boolean {
    return this.#state === "open";
  }

  /** True until those who hear of its closing have returned. */
  get readable(): boolean {
    return this.#state !== "closed";
  }

  /** The label that was picked, once it has closed. */
  get chosen(): string | undefined {
    return this.#chosen;
  }

  /** A ring that is not painted still takes every click, and can only be dismissed. */
  get painted(): boolean {
    return this.#painted;
  }

  set painted(painted: boolean) {
    this.#painted = painted;
    this.#changed.emit();
  }

  /** A petal of the client's own. Picking it dismisses the server's menu. */
  addPetal(label: string, pick: () => void): void {
    this.#labels.push(label);
    this.#picks.push(pick);
    this.#changed.emit();
  }

  choose(index: number, mods = 0): void {
    this.#close(index, () => {
      const pick = this.#picks[index - this.nativeCount];
      pick?.();
      this.send("cl", ...(pick ? [-1] : [index, mods]));
    });
  }

  cancel(): void {
    this.#close(-1, () => this.send("cl", -1));
  }

  override receive(name: string, args: Args): boolean {
    if (name !== "act" && name !== "cancel") return false;
    this.#close(name === "act" ? args.integer(0, -1) : -1);
    return true;
  }

  override dispose(): void {
    this.#close(-1);
    super.dispose();
  }

  #close(index: number, answer?: () => void): void {
    if (!this.open) return;
    this.#state = "closing";
    this.#chosen = this.#labels[index];
    answer?.();
    this.#closed.emit();
    this.#state = "closed";
  }
}
