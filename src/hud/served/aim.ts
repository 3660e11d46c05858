import { formatPercent } from "../../base/format.ts";
import { Progress } from "../../ui/index.ts";
import type { WidgetType } from "../server/view.ts";
import { keepAt } from "./frames.ts";

const FULL_AIM = 16_384;

class AimMeter extends Progress {
  override readonly type = "Aimview";
}

/** `ui/aim`: how steady an archer's aim is. */
export const AIM: WidgetType = {
  create({ tree }) {
    const widget = new AimMeter(tree, { width: 220, caption: (share) => `Aim ${formatPercent(share)}` });
    keepAt(widget, { x: 0.5, y: 0.25 });
    return {
      widget,
      messages: {
        aim(args) {
          widget.value = args.real(0) / FULL_AIM;
        },
      },
    };
  },
};
