import type { Rgba } from "../../base/color.ts";
import type { Size } from "../../base/geometry.ts";
import type { Insets, Look } from "../style/style.ts";
import type { TextBlock, TextStyle } from "../text/text-block.ts";
import { faint } from "../theme/palette.ts";
import type { Widget } from "../tree/widget.ts";

export function inColor(look: Look, color: Rgba | undefined): TextStyle {
  return color ? { ...look, color } : look;
}

/** A control's caption as it should show now: faded while the control is disabled. */
export function shownCaption(control: Widget, block: TextBlock): TextBlock {
  return control.usable ? block : block.recolored((color) => faint(color, (0.4 * color.a) / 255));
}

export function padded({ w, h }: Size, { left, top, right, bottom }: Insets): Size {
  return { w: left + w + right, h: top + h + bottom };
}
