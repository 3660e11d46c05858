import { allOf, type Pending } from "../../base/pending.ts";
import { ANY_VERSION, type Args, Coord, ResourceRef } from "../../protocol/values/index.ts";
import { Button, Checkbox, Image, ImageButton, ImageCheckbox, type Picture, type Widget } from "../../ui/index.ts";
import type { HudContext, WidgetType } from "../server/view.ts";
import { checkboxView } from "./controls.ts";

const CLICKABLE = 1;
const OPAQUE = 2;

/** A picture is a session's resource, or a name. */
function pictureAt({ game, pictures }: HudContext, args: Args, index: number, version = ANY_VERSION): Pending<Picture> {
  const name = args.values[index];
  return pictures.of(
    game.resources.load(typeof name === "string" ? new ResourceRef(name, version) : args.resource(index)),
  );
}

/** Only the last picture asked for is shown. One that fails is reported, and leaves the widget as it was. */
export function pictureSlot(widget: Widget, show: (picture: Picture) => void): (picture: Pending<Picture>) => void {
  let wanted: Pending<Picture> | undefined;
  return (picture) => {
    wanted = picture;
    picture.whenSettled(() => {
      if (widget.disposed || picture !== wanted) return;
      if (picture.value) show(picture.value);
      else widget.tree.report(`picture of ${widget.type}`, picture.error);
    });
  };
}

function imageOf(context: HudContext, args: Args): Pending<Picture> {
  return pictureAt(context, args, 0, typeof args.values[0] === "string" ? args.integer(1, ANY_VERSION) : undefined);
}

export const IMAGE: WidgetType = {
  needs: imageOf,
  create(context, { args }) {
    const widget = new Image(context.tree);
    const bits = args.integer(typeof args.values[0] === "string" ? 2 : 1, 0);
    let clickable = (bits & CLICKABLE) !== 0;
    widget.shaped = (bits & OPAQUE) === 0;
    widget.pointerDown = (input) => {
      if (clickable) widget.send("click", Coord.of(input), input.button, input.mods);
      return clickable;
    };
    const show = pictureSlot(widget, (picture) => {
      widget.picture = picture;
    });
    show(imageOf(context, args));
    return {
      widget,
      messages: {
        ch: (other) => show(imageOf(context, other)),
        cl(flag) {
          clickable = flag.flag(0);
        },
      },
    };
  },
};

export const IMAGE_BUTTON: WidgetType = {
  needs: (context, args) => pictureAt(context, args, 0),
  create(context, { args }) {
    const up = pictureAt(context, args, 0).value;
    // The official client carries some of these pictures itself, so a server may not have them. The button still works.
    const widget = up ? new ImageButton(context.tree, { up }) : new Button(context.tree, captionFor(args));
    widget.onPress(() => widget.send("activate"));
    for (const [index, face] of [
      [1, "down"],
      [2, "hover"],
    ] as const) {
      if (!(widget instanceof ImageButton && args.has(index))) continue;
      const show = pictureSlot(widget, (picture) => {
        widget.faces = { ...widget.faces!, [face]: picture };
      });
      show(pictureAt(context, args, index));
    }
    return { widget };
  },
};

const CHECKBOX_FACES = ["off", "on", "hoverOff", "hoverOn"] as const;

export const IMAGE_CHECKBOX: WidgetType = {
  // `ch` has one argument, and needs no picture.
  needs: (context, args) => (args.has(1) ? allOf([0, 1].map((index) => pictureAt(context, args, index))) : undefined),
  create(context, { args }) {
    const [off, on] = [0, 1].map((index) => pictureAt(context, args, index).value);
    if (!off || !on) return checkboxView(new Checkbox(context.tree, ""));
    const widget = new ImageCheckbox(context.tree, { off, on });
    for (const [index, face] of CHECKBOX_FACES.entries()) {
      if (index < 2 || !args.has(index)) continue;
      pictureSlot(widget, (picture) => {
        widget.faces = { ...widget.faces!, [face]: picture };
      })(pictureAt(context, args, index));
    }
    return checkboxView(widget);
  },
};

function captionFor(args: Args): string {
  return args.values[0] === "gfx/hud/buttons/ncu" ? "New character" : "?";
}
