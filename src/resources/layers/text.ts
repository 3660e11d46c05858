import type { Rgba } from "../../base/color.ts";
import type { Reader, ResourceRef } from "../../protocol/values/index.ts";
import { readOptionalRef, readVersion, repeat } from "./fields.ts";

/** A display name. */
interface TooltipLayer {
  readonly type: "tooltip";
  readonly text: string;
}

/** A description, in rich-text markup. */
interface DescriptionLayer {
  readonly type: "pagina";
  readonly text: string;
}

/** A button of the action menu. */
export interface ActionLayer {
  readonly type: "action";
  /** None at the top level. */
  readonly parent: ResourceRef | undefined;
  readonly label: string;
  /** A UTF-16 unit. */
  readonly hotkey: number;
  /** What is sent when the button is used. */
  readonly command: readonly string[];
}

interface FontLayer {
  readonly type: "font";
  readonly trueType: Uint8Array;
}

export interface FoodEventLayer {
  readonly type: "foodev";
  readonly color: Rgba;
  readonly name: string;
  readonly sortKey: number;
}

export function readTooltip(reader: Reader): TooltipLayer {
  return { type: "tooltip", text: reader.restAsText() };
}

export function readDescription(reader: Reader): DescriptionLayer {
  return { type: "pagina", text: reader.restAsText() };
}

export function readAction(reader: Reader): ActionLayer {
  const parent = readOptionalRef(reader);
  const label = reader.string();
  reader.string(); // unused
  const hotkey = reader.uint16();
  return { type: "action", parent, label, hotkey, command: repeat(reader.uint16(), () => reader.string()) };
}

export function readFont(reader: Reader): FontLayer {
  readVersion(reader, 1);
  readVersion(reader, 0); // the kind of font file
  return { type: "font", trueType: reader.rest() };
}

export function readFoodEvent(reader: Reader): FoodEventLayer {
  readVersion(reader, 1);
  return { type: "foodev", color: reader.color(), name: reader.string(), sortKey: reader.int16() };
}
