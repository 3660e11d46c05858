import type { Rgba } from "../../base/color.ts";
import { type Args, Uid } from "../../protocol/values/index.ts";
import { Button, Column, Image, Label, ListBox, Row, Widget, Window } from "../../ui/index.ts";
import type { HudContext, WidgetType } from "../server/view.ts";
import { pictureSlot } from "./pictures.ts";

const SIDE = 128;
const CARD = { w: 440, h: SIDE + 12 };
const SHOWN_CARDS = 3;
/** An account holds a few dozen. */
const MAX_PICTURES = 1000;

interface Upload {
  readonly uid: Uid;
  readonly args: Args;
}

class ImageryWindow extends Window {
  override readonly type = "DynresWindow";
}

/** `dynres`: the pictures that the player has uploaded, to be painted in the game. */
export const IMAGERY: WidgetType = {
  create(context, { args }) {
    const { tree } = context;
    const palette = args.list(0);
    const colors = palette.values.map((_, index) => palette.color(index));
    const widget = new ImageryWindow(tree, { title: "Imagery", large: true });
    const size = { w: CARD.w, h: SHOWN_CARDS * CARD.h };
    const list = new ListBox<Upload>(tree, { size, rowHeight: CARD.h, row: (upload) => card(context, widget, upload) });
    let uploads: Upload[] = [];
    const copy = new Button(tree, "Copy the palette");
    copy.onPress(() => tree.toolkit.clipboard.write(colors.map(hexOf).join("\n")));
    const note = new Label(tree, "Pictures are uploaded and removed with the official client.");
    widget.add(new Column(tree, { gap: 6 }).with(list, new Row(tree, { gap: 10, align: "center" }).with(copy, note)));
    widget.pack();
    widget.onClose(() => widget.send("close"));

    const without = ({ value }: Uid): Upload[] => uploads.filter(({ uid }) => uid.value !== value);
    return {
      widget,
      messages: {
        add(upload) {
          if (uploads.length >= MAX_PICTURES) throw new Error(`it shows at most ${MAX_PICTURES} pictures`);
          uploads = [...without(uidOf(upload)), { uid: uidOf(upload), args: upload }];
          list.items = uploads;
        },
        rem(upload) {
          uploads = without(uidOf(upload));
          list.items = uploads;
        },
      },
    };
  },
};

function uidOf({ values: [uid] }: Args): Uid {
  if (uid instanceof Uid) return uid;
  throw new Error("argument 1 should be a unique id");
}

function hexOf(color: Rgba): string {
  return `#${[color.r, color.g, color.b].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

function card({ tree, game, pictures }: HudContext, window: Widget, { uid, args }: Upload): Widget {
  const plate = new Widget(tree, CARD);
  const image = plate.add(new Image(tree, undefined, { w: SIDE, h: SIDE }), { x: 6, y: 6 });
  if (args.has(2)) image.tooltip = `Fields: ${args.integer(1)}\nContours: ${args.real(2).toFixed(2)}`;
  pictureSlot(image, (picture) => {
    image.picture = picture;
  })(pictures.ofTexture(game.resources.load(args.resource(0))));
  for (const [master, text] of ["Paint a sketch", "Paint a masterpiece"].entries()) {
    const button = plate.add(new Button(tree, text, { width: 160 }), { x: SIDE + 24, y: 36 + 36 * master });
    button.onPress(() => window.send("make", uid, master));
  }
  return plate;
}
