import { Emitter } from "../../base/emitter.ts";
import { type Input, ITEMS, type ItemKind, listed, SERVED, THINGS } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import type { Fixture } from "../game/objects/fixture.ts";
import { NO_ROOM } from "../items/inventory.ts";
import { Item } from "../items/item.ts";
import { nameTip, tooltipOf } from "../items/tooltip.ts";
import type { Player } from "../players/player.ts";
import { type AddRow, openWindowOf } from "../screen/windows.ts";
import { approach } from "./activities.ts";

interface Offer {
  readonly kind: ItemKind;
  readonly amount: number;
  readonly price: Input;
}

const OFFERS: readonly Offer[] = [
  { kind: "knife", amount: 1, price: [4, "silver"] },
  { kind: "cloak", amount: 1, price: [15, "silver"] },
  { kind: "silver", amount: 3, price: [2, "board"] },
];
const QUALITY = 25;
const ANY_QUALITY = 0;
const PLAIN_WIDTH = 360;
const FULL_STOCK = 5;
/** After a sale, until the item is replaced. */
const RESTOCK_MILLISECONDS = 60_000;

function wareOf({ kind, amount }: Offer): Item {
  const ware = new Item(kind, QUALITY);
  ware.amount = amount;
  return ware;
}

export function enableBarter(stand: Fixture, game: Game): void {
  const stock = new Map(OFFERS.map((offer) => [offer, FULL_STOCK]));
  const restocked = new Emitter<Offer>();
  const restock = (offer: Offer, change: number): void => {
    stock.set(offer, stock.get(offer)! + change);
    restocked.emit(offer);
  };

  function buy(player: Player, offer: Offer): void {
    const { inventory } = player;
    const [count, currency] = offer.price;
    if (stock.get(offer) === 0) {
      player.refuse("That is sold out, for a minute.");
      return;
    }
    if (inventory.count(currency) < count) {
      player.refuse(`That costs ${listed([offer.price])}.`);
      return;
    }
    if (!inventory.add(wareOf(offer))) {
      player.refuse(NO_ROOM);
      return;
    }
    inventory.spend(currency, count);
    restock(offer, -1);
    game.clock.after(RESTOCK_MILLISECONDS, () => restock(offer, 1));
    player.did("barter");
  }

  function show(player: Player, addRow: AddRow, offer: Offer): void {
    const { bind } = player.connection;
    const [count, currency] = offer.price;
    const box = addRow(player.connection.typeOf(SERVED.barter), 0);
    box.tell("res", bind(ITEMS[offer.kind].name));
    box.tell("tt", ...tooltipOf(wareOf(offer), player));
    box.tell("n", stock.get(offer)!);
    box.tell("price", bind(ITEMS[currency].name), nameTip(player.connection), count, ANY_QUALITY);
    box.own(restocked.event((changed) => changed === offer && box.tell("n", stock.get(offer)!)));
    box.on("buy", () => buy(player, offer));
  }

  function showPlainly(player: Player, addRow: AddRow, offer: Offer): void {
    const label = `Buy ${listed([[offer.amount, offer.kind]])} for ${listed([offer.price])}`;
    addRow("btn", PLAIN_WIDTH, label).on("activate", () => buy(player, offer));
  }

  stand.use = (player) =>
    approach(player, stand, () =>
      openWindowOf(player, stand, THINGS.barterStand.title, (_window, addRow) => {
        for (const offer of OFFERS) (player.connection.plain ? showPlainly : show)(player, addRow, offer);
      }),
    );
}
