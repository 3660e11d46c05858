import { TILE_SIZE } from "../../protocol/units.ts";
import type { Value } from "../../protocol/values/index.ts";
import {
  ACTIONS,
  ATTRIBUTES,
  CRAFTS,
  type Craft,
  type CraftKind,
  ITEMS,
  type ItemKind,
  listed,
  PERSON,
} from "../art/catalogue/index.ts";
import { NO_ROOM } from "../items/inventory.ts";
import { Item } from "../items/item.ts";
import { nameTip } from "../items/tooltip.ts";
import type { Player } from "../players/player.ts";
import { work } from "./activities.ts";

const CRAFTING_SECONDS = 1.5;
const FIRE_REACH = 3 * TILE_SIZE;

const actionOf = (what: string) => ACTIONS.find(({ command }) => command?.[1] === what);

/** Opens the crafting window, in place of any other recipe's. */
export function openRecipe(player: Player, product: CraftKind): void {
  const { inventory, character, connection } = player;
  const { bind } = connection;
  const craft = CRAFTS[product];
  const { inputs, softcap, tool } = craft;
  const window = player.start("craft").own(player.screen.add("make", ["craft"], ITEMS[product].title));
  /** For each input, which of its kinds is used. */
  const chosen = inputs.map(([, ...kinds]) => kinds.find((kind) => inventory.count(kind) > 0) ?? kinds[0]);
  const kindsAt = (index: number): ItemKind[] => inputs[index]?.filter((part) => typeof part === "string") ?? [];
  const spec = (kind: ItemKind, count: number): Value[] => [bind(ITEMS[kind].name), count, [nameTip(connection)]];

  let told: number[] = [];
  function tellStock(): void {
    const stock = inputs.map(([count], index) => Math.min(count, inventory.count(chosen[index]!)));
    for (const [index, count] of stock.entries()) if (count !== told[index]) window.tell("use", index, count);
    told = stock;
  }

  function choose(index: number, kind: ItemKind | undefined): void {
    const kinds = kindsAt(index);
    if (!kind || !kinds.includes(kind)) return;
    chosen[index] = kind;
    window.tell("inpop", index, spec(kind, inputs[index]![0]));
    told = [];
    tellStock();
  }

  window.tell("inpop", ...inputs.map(([count], index) => spec(chosen[index]!, count)));
  window.tell("opop", spec(product, 1));
  window.tell("qmod", bind(ATTRIBUTES[softcap].name));
  if (tool) window.tell("tool", bind(tool === "firePit" ? actionOf(tool)!.name : ITEMS[tool].name));
  tellStock();
  window.own(character.pack.onChange(tellStock));

  window.on("close", () => window.dispose());
  window.on("make", (args) =>
    make(
      player,
      product,
      { ...craft, inputs: inputs.map(([count], index) => [count, chosen[index]!]) },
      args.flag(0, false),
    ),
  );
  window.on("itemact", (args) => choose(args.integer(0), inventory.held?.kind));
  window.on("choose", (args) => {
    const index = args.integer(0);
    const kinds = kindsAt(index);
    choose(index, kinds[(kinds.indexOf(chosen[index]!) + 1) % kinds.length]);
  });
  window.on("findrcps", (args) => {
    const kind = chosen[args.integer(0)];
    const action = kind && actionOf(kind);
    if (kind) window.tell("inprcps", args.integer(0), ...(action ? [bind(action.name)] : []));
  });
}

function whyNot({ inventory, game, body }: Player, { inputs, tool }: Craft): string | undefined {
  const lacking = inputs.find(([count, kind]) => inventory.count(kind) < count);
  if (lacking) return `You need ${listed([lacking])}.`;
  if (tool === "firePit")
    return game.register.nearest([tool], body.position, FIRE_REACH) ? undefined : "You need to stand by a fire.";
  return tool && inventory.count(tool) === 0 ? `You need a tool: ${ITEMS[tool].title}.` : undefined;
}

/** With `all`, it goes on for as long as it can. */
function make(player: Player, product: CraftKind, craft: Craft, all: boolean): void {
  const { inventory, character } = player;
  const refused = (): boolean => {
    const reason = whyNot(player, craft);
    if (reason) player.refuse(reason);
    return reason !== undefined;
  };
  if (refused()) return;
  work(player, player.start("activity"), CRAFTING_SECONDS, PERSON.poses.working, () => {
    if (refused()) return;
    const used = craft.inputs.flatMap(([count, kind]) => inventory.spend(kind, count));
    const mean = used.reduce((sum, { quality }) => sum + quality, 0) / used.length;
    const cap = character.sheet.effective(craft.softcap);
    const [tool] = craft.tool && craft.tool !== "firePit" ? inventory.all(craft.tool) : [];
    if (tool) inventory.wearDown(tool);
    inventory.give(new Item(product, cap < mean ? (mean + cap) / 2 : mean));
    player.sound("craft");
    player.did("craft", product);
    if (!all || whyNot(player, craft)) return;
    if (inventory.hasRoom(product)) make(player, product, craft, all);
    else player.refuse(NO_ROOM);
  });
}
