import type { Args } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";

/** `sm`: the ring of choices that a right click opens. The server destroys it after the answer. */
export class RadialMenuModel extends ServerModel {
  readonly labels: readonly string[] = this.args.values.map((_, index) => this.args.string(index));
  readonly #closed = this.emitter();
  readonly onClose = this.#closed.event;
  #open = true;
  #chosen: string | undefined;

  /** False once either side has answered. */
  get open(): boolean {
    return this.#open && !this.disposed;
  }

  /** The label that was picked, once it has closed. */
  get chosen(): string | undefined {
    return this.#chosen;
  }

  choose(index: number, mods = 0): void {
    if (this.open) this.send("cl", index, mods);
    this.#close(index);
  }

  cancel(): void {
    if (this.open) this.send("cl", -1);
    this.#close();
  }

  override receive(name: string, args: Args): boolean {
    if (name !== "act" && name !== "cancel") return false;
    this.#close(name === "act" ? args.integer(0, -1) : -1);
    return true;
  }

  #close(index = -1): void {
    if (!this.#open) return;
    this.#chosen = this.labels[index];
    this.#open = false;
    this.#closed.emit();
  }
}
