import { TILE_SIZE } from "../../protocol/units.ts";
import { Writer } from "../../protocol/values/index.ts";
import { BUILDINGS, type BuildingKind, type ItemKind, listed, PERSON, SERVED, THINGS } from "../art/catalogue/index.ts";
import type { Entity } from "../game/objects/entity.ts";
import { Fixture } from "../game/objects/fixture.ts";
import { moveInto } from "../items/moving.ts";
import { rowOf, type Store } from "../items/store.ts";
import type { Placement } from "../land/land.ts";
import type { Player } from "../players/player.ts";
import { openWindowOf } from "../screen/windows.ts";
import { approach, work } from "./activities.ts";
import { chooseSite, claim } from "./sites.ts";
import { showBox } from "./storing.ts";

/** For each piece of material. */
const BUILDING_SECONDS = 0.8;
const DESTROYING_SECONDS = 2;
const BUTTON_WIDTH = 145;
/** The first byte of a footprint that is a box, whose sides are given in 127ths of two tiles. */
const BOX_OF_TWO_TILES = 0x31;
const BOX_STEP = (2 * TILE_SIZE) / 127;

interface Material {
  readonly kind: ItemKind;
  readonly needed: number;
  /** What has been brought, and not yet built in. */
  readonly row: Store;
  built: number;
}

const lacking = ({ needed, built, row }: Material): number => needed - built - row.places.size;

/** A building on its way. Anybody can bring material and work on it. */
class Site extends Fixture {
  readonly #materials: readonly Material[];

  constructor(
    private readonly owner: Pick<Player, "game" | "character">,
    thing: Placement,
    kind: BuildingKind,
  ) {
    super(owner.game, thing, "site");
    this.#materials = BUILDINGS[kind].inputs.map(([needed, item]) => {
      const refusal = (): string | undefined => (lacking(material) > 0 ? undefined : "It needs no more of those.");
      const material: Material = { kind: item, needed, row: rowOf(item, needed, { refusal }), built: 0 };
      return material;
    });
    this.stores = this.#materials.map(({ row }) => row);
    this.use = (player) => approach(player, this, () => this.#open(player));
    this.useItem = (player) =>
      approach(player, this, () => player.inventory.held && moveInto(player, this.stores, player.inventory.held));
    this.#showProgress();
  }

  #showProgress(): void {
    const { radius, reach = 0, name } = THINGS[this.thing.kind];
    const sum = (key: "needed" | "built"): number => this.#materials.reduce((total, each) => total + each[key], 0);
    const data = new Writer().int8(BOX_OF_TWO_TILES);
    for (const side of [-radius - reach, -radius, radius + reach, radius]) data.int8(Math.round(side / BOX_STEP));
    data.int8(Math.round((255 * sum("built")) / sum("needed")));
    this.showSprite(SERVED.site.name, (idOf) => data.int16(idOf(name)).finish());
  }

  #open(player: Player): void {
    openWindowOf(player, this, THINGS[this.thing.kind].title, (window, addRow) => {
      for (const material of this.#materials) {
        const { kind, row } = material;
        showBox(player, addRow, kind, row, () => [lacking(material), row.places.size, material.built]);
      }
      player.inventory.addOutlet(window, ...this.stores);
      addRow("btn", BUTTON_WIDTH, "Build").on("activate", () => this.#build(player));
    });
  }

  /** Takes what is lacking from the player, and builds in one piece after another. */
  #build(player: Player): void {
    for (const { kind, row } of this.#materials) for (const item of player.inventory.all(kind)) row.add(item);
    const material = this.#materials.find(({ row }) => row.places.size > 0);
    if (!material) {
      const wanted = this.#materials.filter((each) => lacking(each) > 0);
      player.refuse(`It still needs ${listed(wanted.map((each) => [lacking(each), each.kind]))}.`);
      return;
    }
    approach(player, this, (activity) =>
      work(player, activity, BUILDING_SECONDS, PERSON.poses.working, () => {
        const [item] = material.row.items;
        if (item) material.built++;
        item?.remove();
        player.sound("craft");
        this.#showProgress();
        if (this.#materials.some(({ built, needed }) => built < needed)) return this.#build(player);
        this.dispose();
        claim(this.owner.character, this.owner.game.place(this.thing));
        player.did("build", this.thing.kind);
      }),
    );
  }
}

export function build(player: Player, kind: BuildingKind): void {
  const { game, character } = player;
  chooseSite(player, kind, (thing) => {
    const site = new Site({ game, character }, thing, kind);
    site.use?.(player);
    return site;
  });
}

export function destroy(player: Player, target: Entity): void {
  if (!(target instanceof Fixture && player.character.built.has(target))) {
    player.refuse("You can pull down only what you have built.");
    return;
  }
  approach(player, target, (activity) =>
    work(player, activity, DESTROYING_SECONDS, PERSON.poses.chopping, () => {
      if (target.stores.some(({ places }) => places.size > 0)) player.refuse("Empty it first.");
      else target.dispose();
    }),
  );
}
