import { InfoIcon } from "../tooltips/index.ts";

/** An icon that scripts read as an item, though the server has no widget for it: a recipe's slot, a price. */
export class Depiction extends InfoIcon {
  override readonly role = "item";
}
