import type { Clock } from "../../base/clock.ts";
import { Emitter } from "../../base/emitter.ts";
import type { Report } from "../../base/errors.ts";
import { Owner } from "../../base/owner.ts";
import type { Link } from "../../protocol/link.ts";
import { Args, type Value } from "../../protocol/values/index.ts";
import type { ResourceTable } from "../resource-table.ts";
import type { World } from "../world/world.ts";
import type { ModelTable } from "./model-table.ts";

export interface ModelContext {
  readonly link: Link;
  readonly resources: ResourceTable;
  readonly world: World;
  readonly models: ModelTable;
  readonly report: Report;
  readonly clock: Clock;
  /** Carries the session on over another link, with nothing kept. */
  moveTo(next: Link): void;
}

/** What the server said when it created a widget. */
export interface Creation {
  readonly context: ModelContext;
  readonly id: number;
  readonly type: string;
  readonly kind: string;
  readonly args: Args;
}

export type ModelClass<Model extends ServerModel = ServerModel> = new (creation: Creation) => Model;

/** By widget type. A type that is a resource goes by its name, without a version. */
export type ModelClasses = Readonly<Record<string, ModelClass>>;

/** `ui/locptr:19` is `ui/locptr`. */
export function withoutVersion(type: string): string {
  return type.replace(/:\d+$/, "");
}

const UNPLACED = new Args([]);

/**
 * One of the server's widgets, with nothing drawn. A subclass decodes the messages that a script can ask about;
 * a plain control needs none, and its messages go to its view.
 */
export class ServerModel extends Owner {
  readonly context: ModelContext;
  readonly id: number;
  /** As the server wrote it. */
  readonly type: string;
  /** What it is taken for: its type without a version, or the known type that its code was recognised as. */
  readonly kind: string;
  readonly args: Args;
  #parent: ServerModel | undefined;
  #placement = UNPLACED;
  #children: Set<ServerModel> | undefined;

  constructor({ context, id, type, kind, args }: Creation) {
    super();
    this.context = context;
    this.id = id;
    this.type = type;
    this.kind = kind;
    this.args = args;
  }

  get parent(): ServerModel | undefined {
    return this.#parent;
  }

  /** Where the parent was told to put it: a position, or a slot's name and more. */
  get placement(): Args {
    return this.#placement;
  }

  /** In the order they were placed. */
  get children(): ServerModel[] {
    return [...(this.#children ?? [])];
  }

  /** The first child of that kind in the named slot. */
  childAt<Model extends ServerModel>(slot: string, kind: ModelClass<Model>): Model | undefined {
    for (const child of this.#children ?? []) {
      if (child instanceof kind && child.placement.values[0] === slot) return child;
    }
    return undefined;
  }

  /** Does nothing once the widget is gone, since its id may be another's by then. */
  send(name: string, ...args: Value[]): void {
    if (!this.disposed) this.context.models.send(this, name, args);
  }

  /** False for a message that is not this model's to decode. */
  receive(_name: string, _args: Args): boolean {
    return false;
  }

  /** For the table alone. */
  attachTo(parent: ServerModel, placement: Args): void {
    this.#parent = parent;
    this.#placement = placement;
    parent.#children ??= new Set();
    parent.#children.add(this);
  }

  override dispose(): void {
    if (this.#parent) this.#parent.#children?.delete(this);
    super.dispose();
  }

  /** An emitter that lives as long as this model, and whose listeners' failures are reported. */
  protected emitter<T = void>(): Emitter<T> {
    return this.own(new Emitter<T>((error) => this.context.report(`a listener of ${this.type}`, error)));
  }
}
