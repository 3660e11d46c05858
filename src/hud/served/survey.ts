import { formatNumber } from "../../base/format.ts";
import { SurveyModel } from "../../game/models/served/survey.ts";
import { Checkbox, Label, Palette } from "../../ui/index.ts";
import { viewOf } from "../server/view.ts";
import { oncePerFrame } from "../updates.ts";
import { ServedWindow } from "./frames.ts";
import { SurveyPane } from "./survey-pane.ts";

const WIDTH = 260;
const LEVELS_PER_METRE = 10;
const HINT =
  "Drag a peg up or down. Shift and drag selects pegs, which then move together; their corners tilt them. Blue needs soil, and red has too much.";

function describe({ corners, earthwork }: SurveyModel): string {
  const area = `Area: ${formatNumber((corners.w - 1) * (corners.h - 1))} m²`;
  if (!earthwork) return area;
  const { relief, needed, dug } = earthwork;
  return [
    area,
    `Peak to trough: ${formatNumber(relief / LEVELS_PER_METRE, 1)} m`,
    `Soil ${needed < 0 ? "left over" : "needed"}: ${formatNumber(Math.abs(needed))}`,
    `Soil to dig: ${formatNumber(dug)}`,
  ].join("\n");
}

/** `ui/surv`: plans the levelling of a piece of land. */
export const SURVEY = viewOf(SurveyModel, (context, model) => {
  const { tree } = context;
  const widget = new ServedWindow(tree, "LandSurvey", "Land survey");
  const figures = new Label(tree);
  const editable = new Checkbox(tree, "Enable editing");
  widget.body.with(figures, editable, new Label(tree, HINT, { width: WIDTH, color: Palette.oldParchment }));
  const resets = widget.addButtons(WIDTH, {
    "Ground level": () => model.reset("ground"),
    "Ground plane": () => model.reset("plane"),
  });
  widget.addButtons(WIDTH, { Dig: () => model.send("lvl"), Remove: () => model.send("rm") });
  editable.onChange((enabled) => model.lock(!enabled));
  const show = (): void => {
    figures.text = describe(model);
    editable.value = !model.locked;
    for (const button of resets) button.enabled = !model.locked;
  };
  show();
  widget.own(model.onChange(oncePerFrame(widget, show)));
  return { widget: new SurveyPane(tree, model).showWith(widget, context) };
});
