import type { ManeuverEntry, SchoolsModel } from "../../../game/models/combat/schools.ts";
import { type ButtonInput, dragAndDrop, MouseButton, Palette, type Widget } from "../../../ui/index.ts";
import type { HudContext } from "../../server/view.ts";
import { ThingIcon } from "../../tooltips/index.ts";
import { MoveSlot, shortKeyOf } from "../move-slot.ts";

const GHOST = { w: 32, h: 32 };

/** A maneuver on its way to a place in the deck. */
class Dealing {
  constructor(readonly maneuver: ManeuverEntry) {}
}

export function dragManeuver(context: HudContext, source: Widget, press: ButtonInput, maneuver: ManeuverEntry): void {
  dragAndDrop(source, press, {
    thing: new Dealing(maneuver),
    ghost: () => new ThingIcon(context, GHOST, maneuver.thing),
  });
}

/** A place in the deck. A click shows its maneuver, a drag moves it, and a right click takes it out. */
export class DeckSlot extends MoveSlot {
  constructor(
    private readonly context: HudContext,
    private readonly model: SchoolsModel,
    private readonly slot: number,
    private readonly choose: (id: number) => void,
  ) {
    super(context);
  }

  refresh(chosen: number | undefined): void {
    const card = this.model.deck[this.slot];
    this.show({
      thing: card?.thing,
      key: shortKeyOf(this.tree.toolkit, this.slot),
      figure: card && `${card.points}`,
      frame: card && card.id === chosen ? Palette.gold : undefined,
    });
  }

  override pointerDown(press: ButtonInput): boolean {
    const card = this.model.deck[this.slot];
    if (press.button === MouseButton.right) this.model.clear(this.slot);
    else if (press.button === MouseButton.left && card) {
      this.choose(card.id);
      dragManeuver(this.context, this, press, card);
    }
    return true;
  }

  override drop(thing: unknown): boolean {
    if (thing instanceof Dealing) this.model.deal(thing.maneuver, this.slot);
    return thing instanceof Dealing;
  }
}
