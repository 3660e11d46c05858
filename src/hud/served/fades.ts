import type { Rgba } from "../../base/color.ts";
import { clamp } from "../../base/geometry.ts";
import { faint, type Painter, Palette } from "../../ui/index.ts";
import { StandIn } from "../server/stand-in.ts";
import type { HudContext, ServerView, WidgetType } from "../server/view.ts";
import { WorldPane } from "./frames.ts";

/** However long a server asks for, the player gets to see the world. */
const MAX_FADE_IN_SECONDS = 10;
/** Of the camera, for each second at full white. */
const SHAKE = 60;

/** One colour over the world. */
class Veil extends WorldPane {
  override readonly type = "Fade";
  override passThrough = true;
  /** From 0 to 1. */
  opacity = 0;

  constructor(
    { tree }: HudContext,
    private readonly color: Rgba,
  ) {
    super(tree);
  }

  override draw(painter: Painter): void {
    painter.fill(0, 0, this.w, this.h, faint(this.color, this.opacity));
  }
}

/** `opacityAt` is given the share of `seconds` that has passed. A negative lifetime is endless. */
function fade(
  context: HudContext,
  color: Rgba,
  { seconds, lifetime }: { readonly seconds: number; readonly lifetime: number },
  opacityAt: (share: number, step: number) => number,
): ServerView {
  const veil = new Veil(context, color);
  let age = 0;
  veil.opacity = opacityAt(0, 0);
  const stop = veil.listen("tick", (step) => {
    age += step;
    veil.opacity = opacityAt(age < seconds ? age / seconds : 1, step);
    veil.invalidate();
    if (lifetime >= 0 && age >= lifetime) veil.dispose();
    else if (lifetime < 0 && !(age < seconds)) stop();
  });
  return { widget: veil.showWith(new StandIn(context.tree), context) };
}

/** `ui/fadein`: the world comes out of the dark. */
export const FADE_IN: WidgetType = {
  create(context, { args }) {
    const seconds = clamp(args.real(0, 0) || 0, 0, MAX_FADE_IN_SECONDS);
    return fade(context, Palette.pitch, { seconds, lifetime: seconds }, (share) => 1 - share);
  },
};

/** `ui/fadeout`: the world shakes and goes white. */
export const FADE_OUT: WidgetType = {
  create: (context, { args }) =>
    fade(context, Palette.white, { seconds: args.real(0), lifetime: args.real(1, -1) }, (share, step) => {
      context.game.world.globals.shake(SHAKE * share * step);
      return share;
    }),
};
