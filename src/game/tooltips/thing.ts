import type { Report } from "../../base/errors.ts";
import { chain, type Pending, ready } from "../../base/pending.ts";
import { NO_DATA } from "../../protocol/objects/index.ts";
import type { Args, ResourceKey } from "../../protocol/values/index.ts";
import type { Resource } from "../../resources/resource.ts";
import type { ResourceTable } from "../resource-table.ts";
import { type Icon, plainIcon } from "./icons/icon.ts";
import { ICONS } from "./icons/index.ts";

/** A model's context is one. */
export interface ThingContext {
  readonly resources: ResourceTable;
  readonly report: Report;
}

/** Whatever a resource and its state bytes depict: an item, an attribute, a wound. Making one starts to load it. */
export class Thing {
  readonly resource: Pending<Resource>;
  /** Settles last, so the name is known by then. A failure has been reported. */
  readonly icon: Pending<Icon>;

  constructor(
    private readonly context: ThingContext,
    readonly key: ResourceKey,
    readonly state: Uint8Array = NO_DATA,
  ) {
    this.resource = context.resources.load(key);
    this.icon = chain(this.resource, (resource) => this.#iconOf(resource));
    this.icon.whenSettled(() => {
      if (this.icon.state === "failed") context.report(`icon ${this.resourceName}`, this.icon.error);
    });
  }

  /** From the arguments `res sdt?` at `index`. Also gives the index of what follows them. */
  static read(context: ThingContext, args: Args, index = 0): [thing: Thing, next: number] {
    const state = args.values[index + 1];
    const key = args.resource(index);
    return state instanceof Uint8Array
      ? [new Thing(context, key, state), index + 2]
      : [new Thing(context, key), index + 1];
  }

  /** `undefined` until the server has named it. */
  get resourceName(): string | undefined {
    return this.resource.value?.name ?? this.context.resources.nameOf(this.key);
  }

  /** `undefined` until it has loaded. */
  get name(): string | undefined {
    if (this.icon.state === "waiting") return undefined;
    return this.icon.value?.name ?? this.resource.value?.first("tooltip")?.text;
  }

  /** In markup. */
  get description(): string | undefined {
    return this.resource.value?.first("pagina")?.text;
  }

  #iconOf(resource: Resource): Pending<Icon> {
    const make = ICONS.find(resource);
    if (make) return make(resource, this.state, this.context.resources);
    if (resource.all("codeentry").some(({ entries }) => entries.has(ICONS.role))) {
      this.context.report(`icon ${resource.name}`, new Error("this kind of icon is not known, so it is drawn plainly"));
    }
    return ready(plainIcon(resource));
  }
}
