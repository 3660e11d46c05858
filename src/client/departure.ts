import { Emitter } from "../base/emitter.ts";
import type { Cancel } from "../base/owner.ts";
import type { Platform } from "./platform.ts";

/** Addons have two seconds for `Disable`, and their stores a moment more to reach the disk. */
export const HOOK_MILLISECONDS = 3000;

/** A quit: first the hooks, for a bounded time, and then the closing. It happens once, however often it is asked for. */
export class Departure {
  readonly #hooks = new Set<() => unknown>();
  readonly #done = new Emitter();
  readonly onDone = this.#done.event;
  #leaving: Promise<void> | undefined;
  #begun = false;

  constructor(
    private readonly platform: Pick<Platform, "clock" | "faults">,
    private readonly close: () => Promise<void>,
  ) {}

  get begun(): boolean {
    return this.#begun;
  }

  addHook(hook: () => unknown): Cancel {
    this.#hooks.add(hook);
    return () => void this.#hooks.delete(hook);
  }

  /** The hooks start during this call, since a page that is being closed gets no later turn. */
  async begin(): Promise<void> {
    if (!this.#begun) {
      this.#begun = true;
      this.#leaving = this.#leave();
    }
    await this.#leaving;
  }

  async #leave(): Promise<void> {
    const { clock, faults } = this.platform;
    const complain = (error: unknown): void => faults.report("quitting", error);
    const hooks = Promise.all([...this.#hooks].map((hook) => (async () => hook())().catch(complain)));
    await new Promise<void>((resolve) => {
      const stopTimer = clock.after(HOOK_MILLISECONDS, resolve);
      void hooks.then(stopTimer).then(resolve);
    });
    await this.close().catch(complain);
    this.#done.emit();
  }
}
