import { Emitter } from "../../../base/emitter.ts";
import type { Disposable } from "../../../base/owner.ts";
import type { Value } from "../../../protocol/values/index.ts";
import type { ActionLayer } from "../../../resources/layers/text.ts";
import type { ModelContext } from "../../server/model.ts";
import { Info, type Thing } from "../../tooltips/index.ts";
import type { WorldTarget } from "../map-view.ts";
import { PAGINAE, type PaginaCode } from "./served-paginae.ts";

/** How a button was pressed. A key on the action bar also says what the pointer was over. */
export interface Aim {
  readonly mods: number;
  readonly target?: WorldTarget;
}

/** A button of the action menu, or a thing on the action bar, as the server describes it. */
export class ServerAction implements Disposable {
  readonly info: Info;
  /** Announced as a discovery, and not used since. */
  isNew = false;

  /** One with an `id` is used by that id, and any other by the words in its resource. */
  constructor(
    private readonly context: ModelContext,
    readonly thing: Thing,
    readonly id?: Value,
    entries?: readonly Value[],
  ) {
    this.info = new Info(context, thing, entries);
  }

  /** `undefined` while it loads, and for what is no action. */
  get layer(): ActionLayer | undefined {
    return this.thing.resource.value?.first("action");
  }

  get resourceName(): string | undefined {
    return this.thing.resourceName;
  }

  /** `undefined` while it loads. The last word of its resource stands in where there is no other. */
  get name(): string | undefined {
    if (this.thing.resource.state === "waiting") return undefined;
    return this.layer?.label ?? this.info.name ?? this.resourceName?.split("/").at(-1);
  }

  get description(): string | undefined {
    return this.thing.description;
  }

  /** The resource of its category. */
  get parentName(): string | undefined {
    return this.layer?.parent?.name;
  }

  /** One character, in upper case. */
  get hotkey(): string | undefined {
    const code = this.layer?.hotkey;
    return code ? String.fromCharCode(code).toUpperCase() : undefined;
  }

  /** The wedge over its icon, 0..1. */
  get cooldown(): number | undefined {
    return this.info.progressAt(this.context.world.globals.time);
  }

  get code(): PaginaCode | undefined {
    const resource = this.thing.resource.value;
    return resource && PAGINAE.find(resource);
  }

  /** `undefined` unless it is a switch. */
  get isOn(): boolean | undefined {
    return this.code?.isOn?.(this.thing.state);
  }

  dispose(): void {
    this.info.dispose();
  }
}

export interface LocalTraits {
  readonly name: string;
  readonly description?: string;
  readonly parentName?: string;
  /** Something that the HUD knows how to draw. */
  readonly picture?: object;
}

/** A button that the server knows nothing of: an addon's entry, or a macro. */
export class LocalAction {
  readonly changed = new Emitter();
  readonly pressed = new Emitter();
  #traits: LocalTraits;

  /** `resourceName` is its identity. `addon` is the id of the addon that made it. */
  constructor(
    readonly resourceName: string,
    traits: LocalTraits,
    readonly addon?: string,
  ) {
    this.#traits = traits;
  }

  get name(): string {
    return this.#traits.name;
  }

  get description(): string | undefined {
    return this.#traits.description;
  }

  get parentName(): string | undefined {
    return this.#traits.parentName;
  }

  get picture(): object | undefined {
    return this.#traits.picture;
  }

  change(traits: Partial<LocalTraits>): void {
    this.#traits = { ...this.#traits, ...traits };
    this.changed.emit();
  }
}

export type MenuAction = ServerAction | LocalAction;
