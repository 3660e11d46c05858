import { MouseButton } from "../../ui/index.ts";
import { boolean, number, oneOf, optional } from "../core/checks.ts";
import { Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import { Entities } from "./entities.ts";
import { Ghosts, Models } from "./models.ts";
import { Panel, Panels } from "./panel.ts";
import { Patches } from "./patch.ts";
import { Sprites } from "./pictures.ts";
import { Stand } from "./stand.ts";

const GESTURES = ["MouseDown", "MouseUp", "MouseMove", "Wheel"] as const;

/** Things of your own in the world. They show in whichever session is on screen, wherever it has their ground. */
export class Virtual extends Handle {
  /** The game's own models. */
  ghost(): Ghosts {
    return this.scope.single(Ghosts);
  }

  /** Your images. */
  sprite(): Sprites {
    return this.scope.single(Sprites);
  }

  /** Your glTF models. */
  object(): Models {
    return this.scope.single(Models);
  }

  /** Widgets. */
  widget(): Panels {
    return this.scope.single(Panels);
  }

  /** Shapes on the ground. */
  patch(): Patches {
    return this.scope.single(Patches);
  }

  /** All kinds at once. */
  entity(): Entities {
    return this.scope.single(Entities);
  }

  /** Hides or shows all of them, and leaves each one's own `visible` as it is. */
  get visible() {
    const stand = this.scope.single(Stand);
    return this.property(
      () => stand.visible,
      (visible: boolean) => {
        stand.visible = visible;
      },
    );
  }

  /** Works a widget of yours that shows at a pixel. `amount` is the button, or the wheel's notches. False if none is there. */
  click(gesture: (typeof GESTURES)[number], x: number, y: number, amount: number = MouseButton.left): boolean {
    const panel = this.widget()
      .list()
      .findLast((each) => Panel.portalOf(each).takes({ x, y }));
    if (!panel) return false;
    const { pointer } = Panel.stageOf(panel).tree;
    const input = { ...Panel.portalOf(panel).inward({ x, y }), mods: 0, button: amount, notches: amount };
    pointer[({ MouseDown: "down", MouseUp: "up", MouseMove: "move", Wheel: "wheel" } as const)[gesture]](input);
    return true;
  }
}

declareVerbs(Virtual, "Virtual", {
  visible: { args: [["visible", boolean]] },
  click: {
    permission: "virtual.click",
    args: [
      ["gesture", oneOf(GESTURES)],
      ["x", number],
      ["y", number],
      ["amount", optional(number)],
    ],
  },
});
