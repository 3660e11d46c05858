import { Args, isList } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";
import { Info, Thing } from "../../tooltips/index.ts";
import { CharacterModel } from "../character/character.ts";
import { ActionMenuModel } from "../menus/action-menu.ts";
import { ServerAction } from "../menus/actions.ts";

/** Of inputs, of products, of quality inputs and of tools. Real recipes have up to a dozen. */
const MAX_SLOTS = 100;
/** That make one input. A few dozen give "any board". */
const MAX_RECIPES = 1000;

const ROUNDING_ERROR = 1e-9;

/** One input or product of a recipe. */
export interface RecipeSlot {
  /** Of the item itself. */
  readonly info: Info;
  /** The kind that is accepted, where there is a choice. Otherwise the item. */
  readonly shown: Thing;
  /** Negative for no count in particular. */
  readonly count: number;
  /** How many the character has picked. */
  using: number;
  /** The recipes that make it, once they have been asked for. */
  recipes?: readonly Thing[];
}

/** `make`: the open recipe. */
export class RecipeModel extends ServerModel {
  readonly name = this.args.string(0, "");
  readonly #changed = this.emitter();
  readonly onChange = this.#changed.event;
  #inputs: readonly RecipeSlot[] = [];
  #outputs: readonly RecipeSlot[] = [];
  #qualityInputs: readonly Thing[] = [];
  #tools: readonly Thing[] = [];

  get inputs(): readonly RecipeSlot[] {
    return this.#inputs;
  }

  get outputs(): readonly RecipeSlot[] {
    return this.#outputs;
  }

  /** The attributes and abilities that cap the product's quality. */
  get qualityInputs(): readonly Thing[] {
    return this.#qualityInputs;
  }

  get tools(): readonly Thing[] {
    return this.#tools;
  }

  /** The character's value for a quality input, whose resource is named after an attribute or an ability. */
  levelOf({ resourceName = "" }: Thing): number | undefined {
    return this.context.models.newest(CharacterModel)?.attribute(resourceName.split("/").at(-1)!)?.effective;
  }

  /** The geometric mean of those values, above which better inputs count for less. */
  get softcap(): number | undefined {
    const values = this.#qualityInputs.map((thing) => this.levelOf(thing) ?? Number.NaN);
    const mean = Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
    return Number.isNaN(mean) ? undefined : Math.floor(mean + ROUNDING_ERROR);
  }

  /** Asks for one of the recipes that make an input, as its button in the action menu would. */
  openRecipe(thing: Thing): void {
    const menu = this.context.models.newest(ActionMenuModel);
    menu?.use(menu.tree.named(thing.resourceName ?? "") ?? new ServerAction(this.context, thing), { mods: 0 });
  }

  make(all: boolean): void {
    this.send("make", Number(all));
  }

  /** Has the server pick other items for an input. */
  choose(input: number, mods: number): void {
    this.send("choose", input, mods);
  }

  findRecipes(input: number): void {
    this.send("findrcps", input);
  }

  /** Uses the item in hand for an input. */
  receiveUse(input: number, mods: number): void {
    this.send("itemact", input, mods);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "inpop") this.#inputs = this.#populate(this.#inputs, args);
    else if (name === "opop") this.#outputs = this.#populate(this.#outputs, args);
    else if (name === "qmod") this.#qualityInputs = this.#thingsOf(args, MAX_SLOTS);
    else if (name === "tool") this.#tools = [...this.#tools, ...this.#thingsOf(args, 1)].slice(0, MAX_SLOTS);
    else if (name === "use") args.oneOf(0, this.#inputs).using = args.integer(1);
    else if (name === "inprcps") args.oneOf(0, this.#inputs).recipes = this.#thingsOf(args.from(1), MAX_RECIPES);
    else return false;
    this.#changed.emit();
    return true;
  }

  override dispose(): void {
    for (const { info } of [...this.#inputs, ...this.#outputs]) info.dispose();
    super.dispose();
  }

  #thingsOf(args: Args, most: number): Thing[] {
    return args.values.slice(0, most).map((_, index) => new Thing(this.context, args.resource(index)));
  }

  /** `[slot]*` replaces them all, and `(index [slot])*` only those. */
  #populate(before: readonly RecipeSlot[], all: Args): RecipeSlot[] {
    const isPatch = typeof all.values[0] === "number";
    const args = new Args(all.values.slice(0, isPatch ? 2 * MAX_SLOTS : MAX_SLOTS));
    const slots = isPatch ? [...before] : args.values.map((_, index) => this.#readSlot(args.list(index)));
    for (let index = 0; isPatch && index < args.length; index += 2) {
      slots[before.indexOf(args.oneOf(index, before))] = this.#readSlot(args.list(index + 1));
    }
    for (const slot of before) if (!slots.includes(slot)) slot.info.dispose();
    return slots;
  }

  /** `res sdt? count [info]? ["constraint" res sdt?]*` */
  #readSlot(args: Args): RecipeSlot {
    const [thing, next] = Thing.read(this.context, args);
    const lists = args.values.slice(next + 1).filter(isList);
    const constraint = lists.findLast((list) => list[0] === "constraint");
    return {
      count: args.integer(next, -1),
      shown: constraint ? Thing.read(this.context, new Args(constraint), 1)[0] : thing,
      info: new Info(this.context, thing, lists[0]?.[0] === "constraint" ? undefined : lists[0]),
      using: 0,
    };
  }
}
