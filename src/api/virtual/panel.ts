import { add, contains, ORIGIN, type Point } from "../../base/geometry.ts";
import type * as ui from "../../ui/index.ts";
import { handleOf, number } from "../core/checks.ts";
import { ApiError, LiveHandle } from "../core/handle.ts";
import { Results } from "../core/language.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { shownView } from "../game/world/shown-world.ts";
import { widgetAt } from "../ui/mouse/hit.ts";
import { sessionOf } from "../ui/widget/reach.ts";
import { Widget } from "../ui/widget/widget.ts";
import { ANCHOR, type Anchor, Entities, stand } from "./entities.ts";
import { Entity } from "./entity.ts";
import { FlatEntity, shapeOfFace } from "./pictures.ts";
import { Stage } from "./stage.ts";
import type { Standing } from "./stand.ts";

class Places {
  last = 0;
}

/** A widget that stands in the world, at a hundred pixels to the tile. It takes the pointer and the keys as on screen. */
export class Panel extends FlatEntity {
  readonly #widget: Widget;
  readonly #stage: Stage;

  constructor(scope: Scope, thing: Standing, widget: Widget, stage: Stage) {
    super(scope, thing, stage);
    this.#widget = widget;
    this.#stage = stage;
    thing.prop.clickable = true;
    // A press that the widget declines is lost on it, as on a window's frame.
    thing.prop.clicked = undefined;
    thing.own(stage.tree.toolkit.portals.open(Panel.portalOf(this)));
    stage.listen("change", (change) => change === "resized" && FlatEntity.reshape(this));
  }

  static stageOf(panel: Panel): Stage {
    return panel.#stage;
  }

  static portalOf(panel: Panel): ui.Portal {
    const stage = panel.#stage;
    const { client } = panel.scope;
    const inward = (pixel: Point): Point => stage.inward(pixel, panel.#corners ?? []);
    return {
      inward,
      outward: (point) => panel.#corners && stage.outward(point, panel.#corners),
      takes: (pixel) =>
        panel.clickable() &&
        panel.#corners !== undefined &&
        contains(stage, inward(pixel)) &&
        stage.tree.pointer.widgetAt(inward(pixel), stage) !== stage &&
        widgetAt(client.screen, pixel) === shownView(client),
    };
  }

  get #corners(): readonly Point[] | undefined {
    return this.drawn() ? Entity.standingOf(this).prop.corners : undefined;
  }

  /** The widget that stands. */
  widget(): Widget {
    return this.#widget;
  }

  /** Where one of the widget's pixels shows on the screen, or nil. In Lua it gives x and y. */
  screen(x: number, y: number): Point | undefined {
    const pixel = Panel.portalOf(this).outward(add(this.#stage, { x, y }));
    return pixel && !this.scope.language.awaits ? (new Results([pixel.x, pixel.y]) as unknown as Point) : pixel;
  }
}

declareVerbs(Panel, "Panel", {
  screen: {
    args: [
      ["x", number],
      ["y", number],
    ],
  },
});

/** Your widgets in the world. A string filter matches a part of the caption. */
export class Panels extends Entities<Panel> {
  constructor(scope: Scope) {
    super(scope, "widget");
  }

  /** Takes a widget off the screen and stands it in the world, for the session on screen. Removing it puts it back. */
  add(widget: Widget, anchor: Anchor): Panel {
    const { scope } = this;
    const subject = LiveHandle.subjectOf<ui.Widget>(widget);
    if (!subject?.parent) throw new ApiError("Panels.add: the widget is not on a screen.");
    if (subject.closest(Stage))
      throw new ApiError("Panels.add: it stands in the world already, or lies in one that does.");
    if ([subject, ...subject.descendants()].some((part) => part.type === "MapView" || part.sealed)) {
      throw new ApiError("Panels.add: the view of the world cannot stand in it, nor can the client's own dialogs.");
    }
    const stage = new Stage(subject.tree, ++scope.shared(Places).last);
    stage.resize(subject);
    const plan = { kind: "widget", shape: shapeOfFace(stage, "fixed"), anchor, name: subject.text } as const;
    return stand(scope, plan, (thing) => {
      thing.own(stage);
      thing.user = (sessionOf(scope, subject) ?? scope.client.current)?.user;
      lodge(subject, stage, thing);
      return new Panel(scope, thing, widget, stage);
    });
  }
}

/** The thing ends when the widget does, or when the widget is taken elsewhere. A widget whose home has gone goes too. */
function lodge(widget: ui.Widget, stage: Stage, thing: Standing): void {
  const { x, y } = widget;
  const home = widget.parent!;
  stage.tree.root.add(stage);
  stage.add(widget, ORIGIN);
  thing.own(() => {
    if (widget.parent !== stage) return;
    if (home.attached) home.add(widget, { x, y });
    else widget.dispose();
  });
  thing.own(widget.listen("change", (change) => change === "removed" && thing.dispose()));
  thing.own(widget.listen("change", (change) => change === "disposed" && thing.dispose()));
  thing.own(home.listen("change", (change) => change === "disposed" && thing.dispose()));
}

declareVerbs(Panels, "Panels", { add: { args: [["widget", handleOf(Widget, "a Widget")], ANCHOR] } });
