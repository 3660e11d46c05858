import { AttributeType } from "../../protocol/objects/index.ts";
import { Writer } from "../../protocol/values/index.ts";
import { ITEMS, type ItemKind, SERVED, STOCKPILES, THINGS, WOODS } from "../art/catalogue/index.ts";
import type { Fixture } from "../game/objects/fixture.ts";
import { hold, moveInto } from "../items/moving.ts";
import { Grid, rowOf, type Store } from "../items/store.ts";
import type { Player } from "../players/player.ts";
import { type AddRow, openWindowOf, TOP_LEFT } from "../screen/windows.ts";
import { approach } from "./activities.ts";
import { chooseSite } from "./sites.ts";

const CUPBOARD = { w: 8, h: 8 };
const PILE_CAPACITY = 30;
/** The counts from which a stockpile shows in its second shape and its third. */
const PILE_SHAPES = [4, 12];
/** A box leaves out a negative count. */
const HIDDEN = -1;

/** Lets a held item be put in a thing by a right click. */
function acceptItems(fixture: Fixture, ...stores: Store[]): void {
  fixture.stores = stores;
  fixture.useItem = (player) =>
    approach(player, fixture, () => player.inventory.held && moveInto(player, stores, player.inventory.held));
}

export function enableCupboard(cupboard: Fixture): void {
  const shelves = new Grid(CUPBOARD, { deed: "store" });
  const wood = cupboard.id % 2 ? WOODS.birch : WOODS.pine;
  let lookingIn = 0;
  const swingDoors = (change: number): void => {
    lookingIn += change;
    cupboard.show(Math.sign(lookingIn));
  };

  cupboard.set((idOf) => {
    const data = new Writer().int16(idOf(wood)).int8(0).finish();
    return { type: AttributeType.resourceAttribute, resource: idOf(SERVED.materials.name), data };
  });
  acceptItems(cupboard, shelves);
  cupboard.use = (player) =>
    approach(player, cupboard, () =>
      openWindowOf(player, cupboard, THINGS.cupboard.title, (window) => {
        player.inventory.showGrid(shelves, window, [TOP_LEFT]);
        player.inventory.addOutlet(window, shelves);
        swingDoors(1);
        window.own(() => swingDoors(-1));
      }),
    );
}

/** A box that counts the items in a row, and moves them to and from the hand and the pack. */
export function showBox(player: Player, addRow: AddRow, kind: ItemKind, row: Store, counts: () => number[]): void {
  const { inventory, character } = player;
  const box = addRow("isbox", player.connection.bind(ITEMS[kind].name), ...counts());
  const takeOut = (): unknown => row.items.slice(-1).map((item) => moveInto(player, [character.pack], item));
  const putHeld = (): unknown => inventory.held && moveInto(player, [row], inventory.held);
  box.own(row.onChange(() => box.tell("chnum", ...counts())));
  box.on("drop", putHeld);
  box.on("iact", putHeld);
  box.on("xfer", takeOut);
  box.on("xfer2", (args) => {
    const [item] = inventory.all(kind);
    if (args.integer(0) < 0) takeOut();
    else if (item) moveInto(player, [row], item);
  });
  box.on("click", () => {
    const item = row.items.at(-1);
    if (item && !inventory.held) hold(player, item);
  });
}

/** It goes when its last item is taken. */
export function enableStockpile(pile: Fixture, kind: ItemKind): void {
  const row = rowOf(kind, PILE_CAPACITY, { deed: "stockpile" });
  acceptItems(pile, row);
  row.onChange(() => {
    const { size } = row.places;
    if (size === 0) pile.dispose();
    else pile.show(PILE_SHAPES.filter((least) => size >= least).length);
  });
  pile.use = (player) =>
    approach(player, pile, () =>
      openWindowOf(player, pile, "Stockpile", (window, addRow) => {
        showBox(player, addRow, kind, row, () => [row.places.size, PILE_CAPACITY, HIDDEN]);
        player.inventory.addOutlet(window, row);
      }),
    );
}

/** Has the player choose a place for a pile of what is in the hand, if that is something to pile up. */
export function startStockpile(player: Player, kind: ItemKind): void {
  const pileKind = STOCKPILES[kind];
  if (!pileKind) return;
  chooseSite(player, pileKind, (thing) => {
    const { held } = player.inventory;
    if (!held || held.kind !== kind) return undefined;
    const pile = player.game.place(thing);
    moveInto(player, pile.stores, held);
    pile.use?.(player);
    return pile;
  });
}
