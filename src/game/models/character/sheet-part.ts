import type { Event } from "../../../base/emitter.ts";
import type { Args, ResourceKey } from "../../../protocol/values/index.ts";
import { type Creation, ServerModel } from "../../server/model.ts";
import { Thing } from "../../tooltips/index.ts";

/** Something to show and to sort by, whatever has loaded. */
export function captionOf(thing: Thing, name = thing.name): string {
  return name ?? (thing.icon.state === "waiting" ? "…" : (thing.resourceName?.split("/").at(-1) ?? "?"));
}

export function byCaption(a: { readonly thing: Thing }, b: { readonly thing: Thing }): number {
  return captionOf(a.thing).localeCompare(captionOf(b.thing));
}

/** Reads the groups of `size` arguments that a message is made of. A last group that is cut short fails in `read`. */
export function groupsOf<T>(args: Args, size: number, read: (start: number) => T): T[] {
  return Array.from({ length: Math.ceil(args.length / size) }, (_, index) => read(index * size));
}

/** Refuses one more entry of a list that the server grows by its messages. */

/** A model of the sheet or of a fight. It has changed after each message that it takes, and when a thing has loaded. */
export abstract class SheetPart extends ServerModel {
  readonly #changed = this.emitter();
  readonly onChange = this.#changed.event;
  #things: WeakMap<object, Thing> | undefined;

  constructor(creation: Creation) {
    super(creation);
    if (this.placed) this.own(this.context.models.onAttach((model) => this.placed?.(model)));
  }

  override receive(name: string, args: Args): boolean {
    let known = true;
    try {
      known = this.take(name, args);
      return known;
    } finally {
      // A message that fails halfway has still changed what came before the fault.
      if (known) this.changed();
    }
  }

  /** False for a message that is not this model's. */
  protected abstract take(name: string, args: Args): boolean;

  /** Hears of every widget of the session that is placed. */
  protected placed?(model: ServerModel): void;

  protected changed(): void {
    this.#changed.emit();
  }

  /** Changes along with a descendant: now, when that does, and when it ends. */
  protected include(child: ServerModel, onChange?: Event<void>): void {
    if (onChange) child.own(onChange(() => this.changed()));
    child.own(() => this.changed());
    this.changed();
  }

  /** The same thing for an id, until the server binds that id anew. */
  protected thing(key: ResourceKey): Thing {
    const binding = this.context.resources.ref(key);
    this.#things ??= new WeakMap();
    const thing = this.#things.get(binding) ?? this.awaited(new Thing(this.context, key));
    this.#things.set(binding, thing);
    return thing;
  }

  protected awaited(thing: Thing): Thing {
    if (thing.icon.state === "waiting") thing.icon.whenSettled(() => this.changed());
    return thing;
  }

  protected optionalThing(args: Args, index: number): Thing | undefined {
    const key = args.optionalResource(index);
    return key === undefined ? undefined : this.thing(key);
  }
}
