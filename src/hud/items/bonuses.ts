import type { Size } from "../../base/geometry.ts";
import type { EquipmentModel } from "../../game/models/items/equipment.ts";
import { Label, Panel, ScrollPort } from "../../ui/index.ts";
import type { HudContext } from "../server/view.ts";
import { factRows, RowTable } from "../tooltips/index.ts";
import { aside } from "../tooltips/rows.ts";
import { keepUpToDate } from "../updates.ts";

const WIDTH = 190;
const MARGIN = 8;

/** What the worn items add up to. */
export function bonusPanel(context: HudContext, model: EquipmentModel, { h }: Size): Panel {
  const { tree } = context;
  const panel = new Panel(tree, { w: WIDTH, h });
  const heading = panel.add(new Label(tree, "Bonuses", { site: "heading" }), { x: MARGIN, y: 4 });
  const top = heading.y + heading.h + 2;
  const port = panel.add(new ScrollPort(tree, { w: WIDTH - MARGIN - 4, h: h - top - MARGIN }), { x: MARGIN, y: top });
  const table = port.add(new RowTable(context, { width: port.content.w }));
  const update = (): void => {
    const rows = factRows(model.bonuses);
    table.show(rows.length > 0 ? rows : [aside("What you wear gives none.")]);
  };
  keepUpToDate(panel, [model.onItems], update);
  return panel;
}
