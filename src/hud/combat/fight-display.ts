import type { Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import type { ActionRowModel } from "../../game/models/combat/action-row.ts";
import { OpponentsModel } from "../../game/models/combat/opponents.ts";
import { Label, Mod, type Role, Row, type Widget } from "../../ui/index.ts";
import { drawnWorld } from "../character/parts/drawn-world.ts";
import { Tone } from "../character/parts/page.ts";
import { bindClientKey } from "../options/keys.ts";
import { GameScreen } from "../screen/game-screen.ts";
import { FullScreen } from "../screen/layout.ts";
import { Region } from "../screen/region.ts";
import type { HudContext } from "../server/view.ts";
import { ThingIcon } from "../tooltips/index.ts";
import { ActionSlots } from "./action-slots.ts";
import { BuffMarks } from "./buff-marks.ts";
import { CooldownDial, FighterArrows, HEAD_HEIGHT, LastMove } from "./fight-marks.ts";
import { SLOT_SIDE } from "./move-slot.ts";

const STANCE = { w: 24, h: 24 };
/** In pixels from the character, so that it and a foe next to it stay in view. */
const SPREAD = { overHead: 40, openings: 30, flank: 70 };
const GAP = 6;
const INITIATIVE_LETTERING = { site: "world.nick", font: { size: 15 }, color: Tone.planned } as const;

type Sides<T> = readonly [mine: T, theirs: T];

/**
 * `fsess`: what a fight shows round the character, with its own side at the left and the target's at the right, and
 * the row of moves above the bars. Each part lies in a region, which addons can move or hide.
 */
export class FightDisplay extends FullScreen {
  override readonly type = "Fightsess";
  readonly #regions = new Map<Widget, Region>();
  readonly #openings: Sides<BuffMarks>;
  readonly #initiative: Sides<Label>;
  readonly #lastMoves: Sides<LastMove>;
  readonly #dial: CooldownDial;
  readonly #actions: ActionSlots;
  readonly #stance: Row;
  readonly #arrows: FighterArrows;
  #followed: { readonly fight: OpponentsModel | undefined; readonly stop?: Cancel } = { fight: undefined };
  #stale = true;

  constructor(
    private readonly context: HudContext,
    model: ActionRowModel,
  ) {
    const { tree } = context;
    super(tree);
    const sides = <T extends Widget>(part: "opening" | "ip" | "last", make: (isMine: boolean) => T): Sides<T> => [
      this.#inRegion(`fight.${part}.mine`, make(true)),
      this.#inRegion(`fight.${part}.theirs`, make(false)),
    ];
    this.#openings = sides("opening", (isMine) => new BuffMarks(context, 1, isMine ? "right" : "left"));
    this.#initiative = sides("ip", () => new Label(tree, "", INITIATIVE_LETTERING));
    this.#lastMoves = sides("last", () => new LastMove(context));
    this.#dial = this.#inRegion("fight.cooldown", new CooldownDial(tree));
    this.#actions = this.#inRegion("fight.action", new ActionSlots(context, model));
    this.#stance = this.addPart(new Row(tree, { gap: 2 }));
    this.#arrows = new FighterArrows(context, this);
    bindClientKey(this, "fgt-cycle", ({ mods }) => this.#followed.fight?.cycle((mods & Mod.shift) !== 0));
    this.own(() => this.#followed.stop?.());
    this.listen("tick", () => this.#refresh());
  }

  override covers(): boolean {
    return false;
  }

  #inRegion<T extends Widget>(role: Role, part: T): T {
    const region = this.addPart(new Region(this.tree, role));
    // Its icons have tooltips. Presses that they do not take go on to the world.
    region.passThrough = false;
    this.#regions.set(part, region);
    // An addon may have taken the region into a surface of its own.
    this.own(region);
    return region.add(part);
  }

  #refresh(): void {
    const fight = this.context.game.models.newest(OpponentsModel);
    if (fight !== this.#followed.fight) this.#follow(fight);
    if (this.#stale) this.#showStanding(fight);
    this.#stale = false;
    this.#dial.show(fight?.cooldown);
    this.#actions.refresh();

    const world = drawnWorld(this.context);
    const feet = world?.project(world.centre) ?? { x: this.w / 2, y: this.h / 2 };
    this.#arrange(feet, world?.project(world.centre, HEAD_HEIGHT)?.y ?? feet.y);
    this.#arrows.follow(fight, world);
  }

  #follow(fight: OpponentsModel | undefined): void {
    const markStale = (): void => {
      this.#stale = true;
    };
    this.#followed.stop?.();
    this.#followed = { fight, stop: fight?.onChange(markStale) };
    markStale();
  }

  #showStanding(fight: OpponentsModel | undefined): void {
    const target = fight?.current;
    this.#openings[0].show(fight?.buffsOn(undefined) ?? []);
    this.#openings[1].show(target ? fight.buffsOn(target) : []);
    this.#initiative[0].text = target ? `IP: ${target.initiative.mine}` : "";
    this.#initiative[1].text = target ? `IP: ${target.initiative.theirs}` : "";
    this.#lastMoves[0].showMove(fight?.lastMove);
    this.#lastMoves[1].showMove(target?.lastMove);
    for (const icon of this.#stance.children) icon.dispose();
    this.#stance.with(...(fight?.stance ?? []).map((thing) => new ThingIcon(this.context, STANCE, thing)));
  }

  #arrange(feet: Point, headTop: number): void {
    /** `anchor` is the share of the part's box that lies at `x, y`. */
    const stand = (part: Widget, x: number, y: number, anchor: Point): void => {
      const { w, h } = part;
      this.#regions.get(part)?.standAt({ x: Math.round(x - w * anchor.x), y: Math.round(y - h * anchor.y), w, h });
    };
    const top = headTop - SPREAD.overHead;
    for (const side of [0, 1] as const) {
      const [outward, inner] = [2 * side - 1, 1 - side];
      const flank = feet.x + outward * SPREAD.flank;
      stand(this.#openings[side], feet.x + outward * SPREAD.openings, top, { x: inner, y: 1 });
      stand(this.#lastMoves[side], flank, top + GAP, { x: inner, y: 0 });
      stand(this.#initiative[side], flank, top + SLOT_SIDE + 2 * GAP, { x: inner, y: 0 });
    }
    stand(this.#dial, feet.x, top, { x: 0.5, y: 1 });
    stand(this.#actions, this.w / 2, this.closest(GameScreen)?.barsTop ?? this.h, { x: 0.5, y: 1 });
    this.#stance.move({ x: feet.x - this.#stance.w / 2, y: top - this.#dial.h - GAP - this.#stance.h });
  }
}
