import { appendTo } from "../../../base/collections.ts";
import { type MenuAction, ServerAction } from "./actions.ts";

/** The action menu at one moment: each action under its category. */
export class ActionTree {
  readonly #byName = new Map<string | undefined, MenuAction>();
  readonly #children = new Map<MenuAction | undefined, MenuAction[]>();
  readonly #sorted = new Set<MenuAction | undefined>();
  readonly #withNews = new Set<MenuAction>();
  readonly #members: Set<MenuAction>;
  #all: readonly MenuAction[] | undefined;

  /** A category is a member only while something is under it. `categoryOf` gives those that are not offered themselves. */
  constructor(offered: readonly MenuAction[], categoryOf: (name: string) => MenuAction | undefined) {
    this.#members = new Set(offered);
    for (const action of offered.toReversed()) this.#byName.set(action.resourceName, action);
    for (const action of this.#members) {
      const { parentName } = action;
      const parent = parentName === undefined ? undefined : (this.named(parentName) ?? categoryOf(parentName));
      if (parent) {
        this.#members.add(parent);
        this.#byName.set(parentName, parent);
      }
      appendTo(this.#children, parent, action);
    }
    for (const action of offered) {
      if (!(action instanceof ServerAction && action.isNew)) continue;
      for (const above of this.lineageOf(action)) this.#withNews.add(above);
    }
  }

  /** Those that have loaded, in the grid's order. */
  get all(): readonly MenuAction[] {
    this.#all ??= this.#inOrder([...this.#members]);
    return this.#all;
  }

  has(action: MenuAction): boolean {
    return this.#members.has(action);
  }

  named(resourceName: string): MenuAction | undefined {
    return this.#byName.get(resourceName);
  }

  parentOf({ parentName }: MenuAction): MenuAction | undefined {
    return parentName === undefined ? undefined : this.named(parentName);
  }

  /** The action, then its categories outwards. A server's loop of categories ends where it closes. */
  lineageOf(action: MenuAction): MenuAction[] {
    const lineage = new Set([action]);
    for (const member of lineage) lineage.add(this.parentOf(member) ?? action);
    return [...lineage];
  }

  /** Those that have loaded, categories first and then by name. With no category, the top of the menu. */
  childrenOf(category: MenuAction | undefined): readonly MenuAction[] {
    if (!this.#sorted.has(category)) this.#children.set(category, this.#inOrder(this.#children.get(category) ?? []));
    this.#sorted.add(category);
    return this.#children.get(category)!;
  }

  isCategory(action: MenuAction): boolean {
    return (this.#children.get(action)?.length ?? 0) > 0;
  }

  /** Whether it is new, or leads to something that is. */
  hasNews(action: MenuAction): boolean {
    return this.#withNews.has(action);
  }

  #inOrder(actions: readonly MenuAction[]): MenuAction[] {
    return actions
      .filter(({ name }) => name !== undefined)
      .map((action) => ({ action, key: `${this.isCategory(action) ? 0 : 1}${action.name!.toLowerCase()}` }))
      .sort((one, other) => (one.key < other.key ? -1 : Number(one.key > other.key)))
      .map(({ action }) => action);
  }
}
