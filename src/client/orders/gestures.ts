import { contains, distance, type Point } from "../../base/geometry.ts";
import type { Cancel } from "../../base/owner.ts";
import { spanned } from "../../hud/world/area-selection.ts";
import type { MapView } from "../../hud/world/map-view.ts";
import { type ButtonInput, faint, Mod, MouseButton, type Painter, Palette, trackDrag, Widget } from "../../ui/index.ts";
import type { Application } from "../application.ts";
import type { Session } from "../sessions/session.ts";
import type { Selection } from "./selection.ts";

/** Pixels: how far the pointer may stray in a click, and how near a character it has to be. */
const [CLICK_SLACK, PICK_REACH] = [5, 24];
/** World units above the ground. */
const CHEST = 8;

class SelectionBox extends Widget {
  override draw(painter: Painter): void {
    painter.box(0, 0, this.w, this.h, { fill: faint(Palette.paleGold, 0.15), stroke: Palette.paleGold });
  }
}

/** While several characters play, Alt and the left button select among them, and a click on the ground sends them. */
export class OrderGestures {
  constructor(
    private readonly application: Application,
    private readonly selection: Selection,
    private readonly view: MapView,
  ) {}

  listen(): Cancel {
    return this.view.listen("down", (press) => this.#pressed(press));
  }

  #pressed(press: ButtonInput): boolean {
    const { selection, view } = this;
    const model = this.application.current?.game.screen?.mapView;
    if (press.button !== MouseButton.left || selection.playing.length < 2) return false;
    if (!model || model.placing || model.areaRequest) return false;
    if (press.mods & Mod.alt) {
      this.#drag(press);
      return true;
    }
    const target = selection.commands ? view.pick(press) : undefined;
    if (!target || target.hit || target.prop) return false;
    selection.walkTo(target.ground);
    return true;
  }

  #drag(press: ButtonInput): void {
    const box = this.view.add(new SelectionBox(this.view.tree));
    box.passThrough = true;
    trackDrag(this.view, press, {
      move(pointer) {
        box.move(spanned(press, pointer));
        box.resize(spanned(press, pointer));
      },
      release: (pointer) =>
        distance(press, pointer) > CLICK_SLACK ? this.#boxed(press, pointer) : this.#clicked(press),
      end: () => box.dispose(),
    });
  }

  #boxed(press: ButtonInput, pointer: Point): void {
    const boxed = this.#onScreen().flatMap(({ session, pixel }) =>
      contains(spanned(press, pointer), pixel) ? session : [],
    );
    this.selection.members = adds(press) ? [...new Set([...this.selection.members, ...boxed])] : boxed;
  }

  #clicked(press: ButtonInput): void {
    const { selection, application } = this;
    const [nearest] = this.#onScreen()
      .filter(({ pixel }) => distance(pixel, press) <= PICK_REACH)
      .sort((a, b) => distance(a.pixel, press) - distance(b.pixel, press));
    if (nearest && adds(press)) {
      const others = selection.members.filter((member) => member !== nearest.session);
      selection.members = others.length < selection.members.length ? others : [...others, nearest.session];
    } else if (nearest) {
      selection.members = [nearest.session];
      application.show(nearest.session);
    } else if (selection.commands) {
      if (!adds(press)) selection.members = [];
    } else {
      // It meant nothing here, and the game has its own uses for Alt.
      const target = this.view.pick(press);
      if (target)
        application.current?.game.screen?.mapView?.click({ ...target, pixel: press, mods: press.mods }, press.button);
    }
  }

  #onScreen(): { session: Session; pixel: Point }[] {
    return this.selection.playing.flatMap((session) => {
      const place = this.selection.placeOf(session);
      const pixel = place && this.view.project(place, CHEST);
      return pixel ? { session, pixel } : [];
    });
  }
}

function adds({ mods }: ButtonInput): boolean {
  return (mods & (Mod.shift | Mod.ctrl)) !== 0;
}
