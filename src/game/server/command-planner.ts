import { type Barrier, NO_PARENT, type WidgetCommand } from "../../protocol/session/index.ts";
import { Args, type Value } from "../../protocol/values/index.ts";
import type { Command } from "./command-queue.ts";
import type { ModelTable } from "./model-table.ts";

interface WidgetStep extends Command {
  readonly action: "create" | "attach" | "message" | "destroy";
  readonly id: number;
}

/** Turns the server's widget messages into single steps, each with the ids that it is ordered on. */
export class CommandPlanner {
  // The tree as it will be once every step so far has run, which is the tree that a destroy applies to.
  readonly #parents = new Map<number, number>();
  readonly #children = new Map<number, Set<number>>();
  #barrier: Barrier | undefined;

  constructor(
    private readonly models: ModelTable,
    private readonly submit: (step: WidgetStep) => void,
  ) {}

  plan(message: WidgetCommand): void {
    const { models } = this;
    switch (message.kind) {
      case "barrier":
        this.#barrier = message;
        break;
      case "newWidget": {
        const { id, type } = message;
        const args = new Args(message.args);
        this.#leaveParent(id);
        const create = () => models.create(id, type, args);
        this.#step("create", id, [id], create, () => models.neededToCreate(type, args));
        if (message.parent !== NO_PARENT) this.#attach(id, message.parent, message.placement);
        break;
      }
      case "addWidget":
        this.#attach(message.id, message.parent, message.placement);
        break;
      case "widgetMessage": {
        const { id, name } = message;
        const args = new Args(message.args);
        const deliver = () => models.deliver(id, name, args);
        this.#step("message", id, [id], deliver, () => models.neededToDeliver(id, name, args));
        break;
      }
      case "destroyWidget":
        this.#destroy(message.id);
        break;
    }
  }

  #attach(id: number, parent: number, placement: readonly Value[]): void {
    if (!this.#parents.has(id)) {
      this.#parents.set(id, parent);
      if (!this.#children.get(parent)?.add(id)) this.#children.set(parent, new Set([id]));
    }
    this.#step("attach", id, [id, parent], () => this.models.attach(id, parent, new Args(placement)));
  }

  /** One step for each widget of the subtree: children before their parent, siblings in the order they were placed. */
  #destroy(top: number): void {
    const parentsFirst: (readonly [id: number, ...parent: number[]])[] = [];
    const stack = [top];
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
      const parent = this.#leaveParent(id);
      parentsFirst.push(parent === undefined ? [id] : [id, parent]);
      for (const child of this.#children.get(id) ?? []) stack.push(child);
      this.#children.delete(id);
    }
    for (const ids of parentsFirst.reverse()) this.#step("destroy", ids[0], ids, () => this.models.destroy(ids[0]));
  }

  #leaveParent(id: number): number | undefined {
    const parent = this.#parents.get(id);
    if (parent === undefined) return undefined;
    this.#parents.delete(id);
    this.#children.get(parent)?.delete(id);
    return parent;
  }

  #step(action: WidgetStep["action"], id: number, ids: readonly number[], run: () => void, needs?: Command["needs"]) {
    const waitsFor = this.#barrier?.waitsFor ?? ids;
    const holdsBack = this.#barrier?.holdsBack ?? ids;
    this.#barrier = undefined;
    this.submit({ action, id, waitsFor, holdsBack, run, needs });
  }
}
