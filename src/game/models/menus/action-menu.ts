import { requireRoom } from "../../../base/collections.ts";
import { type Args, keyOfValues, type ResourceKey, type Value } from "../../../protocol/values/index.ts";
import { type Creation, ServerModel } from "../../server/model.ts";
import { Thing } from "../../tooltips/index.ts";
import { MapViewModel } from "../map-view.ts";
import { ActionTree } from "./action-tree.ts";
import { type Aim, LocalAction, type MenuAction, ServerAction } from "./actions.ts";
import { AddonEntries } from "./addon-entries.ts";

/** The bits that start an entry of `fill`. */
const Bit = { present: 1, byId: 2, state: 4, isNew: 8, info: 16 } as const;

/** Of actions, and of categories. A character that knows everything has about two thousand. */
const MAX_ACTIONS = 20_000;

/** The arguments that say what the pointer was over, if anything. */
export function aimedAt({ context }: ServerModel, { target }: Aim): Value[] {
  return (target && context.models.newest(MapViewModel)?.describe(target)) ?? [];
}

/** As a click on its button. A button of the client's own needs no menu. */
export function useAction(menu: ActionMenuModel | undefined, action: MenuAction, aim: Aim): void {
  if (menu) menu.use(action, aim);
  else if (action instanceof LocalAction) action.pressed.emit();
}

/** `scm`: what the character can do. Categories are named by the actions' resources, and are loaded from there. */
export class ActionMenuModel extends ServerModel {
  readonly #changed = this.emitter();
  readonly #opened = this.emitter();
  readonly #discovered = this.emitter<ServerAction>();
  /** An action has come, gone, loaded or changed. */
  readonly onChange = this.#changed.event;
  /** Another category has been opened. */
  readonly onOpen = this.#opened.event;
  /** A new action has loaded. */
  readonly onDiscovery = this.#discovered.event;
  /** By the number of its resource, or by the key of its id. */
  readonly #offered = new Map<number | string, ServerAction>();
  readonly #categories = new Map<string, ServerAction>();
  readonly #entries = this.context.models.shared(AddonEntries);
  #tree: ActionTree | undefined;
  #open: MenuAction | ResourceKey | undefined;

  constructor(creation: Creation) {
    super(creation);
    this.own(this.#entries.onChange(() => this.#change()));
    this.own(() => {
      for (const action of [...this.#offered.values(), ...this.#categories.values()]) action.dispose();
    });
  }

  get tree(): ActionTree {
    this.#tree ??= new ActionTree(
      [...[...this.#offered.values()].filter(({ thing }) => thing.resource.value), ...this.#entries.all],
      (name) => this.#categories.get(name),
    );
    return this.#tree;
  }

  /** The category that the grid shows. `undefined` is the top. */
  get category(): MenuAction | undefined {
    const open = this.#open;
    if (open === undefined) return undefined;
    const isAction = open instanceof ServerAction || open instanceof LocalAction;
    const name = isAction ? open.resourceName : this.context.resources.nameOf(open);
    return name === undefined ? undefined : this.tree.named(name);
  }

  open(category: MenuAction | ResourceKey | undefined): void {
    this.#open = category;
    this.#opened.emit();
  }

  withId(id: Value): ServerAction | undefined {
    return this.#offered.get(keyOfValues([id]));
  }

  /** As a click on its button: opens a category, and does anything else. */
  use(action: MenuAction, aim: Aim): void {
    const member = this.tree.has(action) ? action : this.tree.named(action.resourceName ?? "");
    if (member && this.tree.isCategory(member)) this.open(member);
    else if (action instanceof LocalAction) action.pressed.emit();
    else this.#perform(action, aim);
  }

  /** Has the server ask for an item, and list what can be made of it. */
  searchByIngredient(): void {
    this.send("act", "itemcraft");
  }

  override receive(name: string, args: Args): boolean {
    if (name === "goto") this.open(args.optionalResource(0));
    else if (name === "fill") this.#fill(args);
    else return false;
    return true;
  }

  #perform(action: ServerAction, aim: Aim): void {
    if (action.isNew) {
      action.isNew = false;
      this.#change();
    }
    if (action.code?.use?.(this, aim.mods)) return;
    const how = [aim.mods, ...aimedAt(this, aim)];
    if (action.id !== undefined) this.send("use", action.id, ...how);
    else if (action.layer?.command.length) this.send("act", ...action.layer.command, ...how);
  }

  /** The entries before a bad one still count. */
  #fill(args: Args): void {
    try {
      for (let at = 0; at < args.length; ) at = this.#readEntry(args, at);
    } finally {
      this.#change();
    }
  }

  /** Gives the index of the next entry. */
  #readEntry(args: Args, start: number): number {
    let at = start;
    const bits = args.integer(at++);
    const id = bits & Bit.byId ? (args.values[at++] ?? null) : undefined;
    const key = id === undefined ? args.integer(at++) : keyOfValues([id]);
    const earlier = this.#offered.get(key);
    if (!(bits & Bit.present)) {
      earlier?.dispose();
      this.#offered.delete(key);
      return at;
    }
    const resource = typeof key === "number" ? key : args.resource(at++);
    const state = bits & Bit.state ? args.bytes(at++) : undefined;
    const entries = bits & Bit.info ? args.list(at++).values : undefined;
    if (!earlier) requireRoom(this.#offered.size, MAX_ACTIONS, "actions");

    const action = new ServerAction(this.context, new Thing(this.context, resource, state), id, entries);
    const isAnnounced = (bits & Bit.isNew) !== 0;
    action.isNew = isAnnounced || earlier?.isNew === true;
    earlier?.dispose();
    this.#offered.set(key, action);
    this.#follow(action, () => isAnnounced && this.#discovered.emit(action));
    return at;
  }

  #follow(action: ServerAction, loaded?: () => void): void {
    action.info.onChange(() => this.#change());
    action.thing.resource.whenSettled(() => {
      if (this.disposed || !action.thing.resource.value) return;
      const parent = action.layer?.parent;
      if (parent && !this.#categories.has(parent.name) && this.#categories.size < MAX_ACTIONS) {
        const category = new ServerAction(this.context, new Thing(this.context, parent));
        this.#categories.set(parent.name, category);
        this.#follow(category);
      }
      this.#change();
      loaded?.();
    });
  }

  #change(): void {
    this.#tree = undefined;
    this.#changed.emit();
  }
}
