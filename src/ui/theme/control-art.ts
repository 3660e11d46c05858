import type { Rgba } from "../../base/color.ts";
import type { Art } from "../paint/graphics.ts";
import type { Surface } from "../style/style.ts";
import { artwork } from "./brush.ts";
import { faint, mix, Palette } from "./palette.ts";

const { pitch, soot, darkWood, wood, lightWood, bronze, gold, paleGold, parchment, oldParchment, ember, blood, iron } =
  Palette;

const RESTING_RIM = mix(wood, bronze, 0.4);

/** A plank with iron ends. */
function plank(state: string, tone: Rgba, edge: Rgba, sunken = false): Art {
  return artwork(`button.${state}`, (brush, box) => {
    const colors = [mix(tone, gold, 0.2), tone, mix(tone, pitch, 0.42)];
    brush.box(box, { radius: 3, fill: { colors: sunken ? colors.toReversed() : colors } });
    brush.grain(brush.inset(box, 1), 4, 0.26, false);
    brush.bevel(brush.inset(box, 1), 2, sunken);
    brush.box(brush.inset(box, 1), { radius: 2, stroke: edge });
    brush.box(box, { radius: 3, stroke: pitch });
    if (box.w < 44) return;
    for (const cap of [brush.inset(box, 0, 0, box.w - 7, 0), brush.inset(box, box.w - 7, 0, 0, 0)]) {
      brush.iron(cap, 2);
      for (const down of box.h < 30 ? [0.5] : [0.27, 0.73]) {
        brush.rivet({ x: cap.x + cap.w / 2, y: cap.h * down }, 1.3, state === "disabled" ? iron : gold);
      }
    }
  });
}

const BUTTON_WOOD = mix(wood, lightWood, 0.5);

export const BUTTON: Surface = {
  art: plank("rest", BUTTON_WOOD, faint(bronze, 0.4)),
  hover: { art: plank("hover", mix(BUTTON_WOOD, ember, 0.3), faint(gold, 0.75)) },
  focused: { art: plank("focused", BUTTON_WOOD, gold) },
  pressed: { art: plank("pressed", mix(wood, blood, 0.25), faint(ember, 0.6), true) },
  disabled: { art: plank("disabled", mix(darkWood, iron, 0.45), faint(iron, 0.4)) },
};

function wells(name: string, radius: number, rim = RESTING_RIM): Surface {
  const well = (state: string, color: Rgba): Surface => ({
    art: artwork(`${name}.${state}`, (brush, box) => brush.well(box, color, radius)),
  });
  return {
    ...well("rest", rim),
    hover: well("hover", mix(bronze, gold, 0.5)),
    focused: well("focused", gold),
    disabled: well("disabled", mix(darkWood, iron, 0.5)),
  };
}

export const WELL = wells("well", 2);
export const CHECK_BOX = wells("check", 2, bronze);
export const RADIO_BOX = wells("radio", 99, bronze);

export const SLOT: Surface = {
  art: artwork("slot", (brush, box) => {
    brush.box(box, { fill: { colors: [faint(darkWood, 0.85), faint(pitch, 0.85)], direction: "outward" } });
    brush.box(box, { stroke: mix(wood, bronze, 0.55) });
    brush.bevel(brush.inset(box, 1), 0, true);
  }),
  hover: { art: artwork("slot.hover", (brush, box) => brush.box(box, { fill: faint(wood, 0.8), stroke: bronze })) },
  checked: {
    art: artwork("slot.checked", (brush, box) =>
      brush.box(box, { fill: { colors: [faint(ember, 0.55), wood], direction: "outward" }, stroke: gold }),
    ),
  },
};

export const CHECK_MARK = artwork("check.mark", (brush, { w, h }) => {
  const stroke = [
    [w * 0.25, h * 0.52],
    [w * 0.44, h * 0.72],
    [w * 0.78, h * 0.27],
  ] as const;
  brush.glowing(ember, 3, () => brush.line(stroke, mix(gold, paleGold, 0.4), w * 0.15));
});

export const RADIO_MARK = artwork("radio.mark", (brush, box) => {
  brush.glowing(ember, 3, () =>
    brush.box(brush.inset(box, box.w * 0.28), { radius: 99, fill: { colors: [paleGold, ember] } }),
  );
});

/** A groove along the longer side. */
export const RAIL = artwork("rail", (brush, box) => {
  const groove = box.w > box.h ? brush.inset(box, 1, box.h / 2 - 3) : brush.inset(box, box.w / 2 - 2.5, 1);
  brush.box(groove, { radius: 2.5, fill: pitch, stroke: RESTING_RIM });
});

function knob(state: string, metal: Rgba): Surface {
  return {
    art: artwork(`knob.${state}`, (brush, { w, h }) => {
      const [left, right, middle] = [0.5, w - 0.5, w / 2];
      const outline = [
        [middle, 0.5],
        [right, 4],
        [right, h - 4],
        [middle, h - 0.5],
        [left, h - 4],
        [left, 4],
      ] as const;
      brush.polygon(outline, { colors: [mix(metal, paleGold, 0.7), metal, mix(metal, pitch, 0.5)] }, pitch);
      brush.diamond({ x: middle, y: h / 2 }, w * 0.2, h * 0.21, { colors: [pitch, blood] });
    }),
  };
}

export const KNOB: Surface = {
  ...knob("rest", mix(bronze, gold, 0.45)),
  hover: knob("hover", gold),
  focused: knob("focused", mix(gold, paleGold, 0.5)),
  pressed: knob("pressed", mix(gold, ember, 0.5)),
  disabled: knob("disabled", iron),
};

export const EMBERS = artwork("embers", (brush, box) => {
  brush.box(box, { radius: 1, fill: { colors: [mix(gold, ember, 0.25), ember, mix(blood, ember, 0.15)] } });
  brush.clipped(box, 1, () => {
    for (let x = 0; x < box.w + box.h; x += 8)
      brush.line(
        [
          [x, 0],
          [x - box.h * 0.6, box.h],
        ],
        faint(blood, 0.22),
        2.5,
        "butt",
      );
  });
  brush.bevel(box, 1);
});

export const RULE = artwork("rule", (brush, box) => {
  const fading = [0, 0.9, 1, 0.9, 0].map((alpha) => faint(bronze, alpha));
  brush.box(brush.inset(box, 0, (box.h - 1) / 2), { fill: { colors: fading, direction: "right" } });
  const [x, y] = [box.w / 2, box.h / 2];
  const reach = Math.min(3.5, y);
  for (const side of [-9, 9]) brush.diamond({ x: x + side, y }, reach * 0.6, reach * 0.6, bronze);
  brush.diamond({ x, y }, reach + 1, reach, { colors: [paleGold, bronze] });
});

export const ROW: Surface = {
  hover: { color: faint(gold, 0.1) },
  checked: {
    art: artwork("row.checked", (brush, box) => {
      brush.box(box, {
        fill: { colors: [faint(ember, 0.5), faint(blood, 0.28)], direction: "right" },
        stroke: faint(gold, 0.35),
      });
      brush.box(brush.inset(box, 0, 0, box.w - 2, 0), { fill: gold });
    }),
  },
};

export const ARROW: Surface = {
  art: artwork("arrow", (brush, box) => {
    brush.iron(box, 2, mix(wood, lightWood, 0.4));
    const [x, y] = [box.w / 2, box.h / 2];
    brush.polygon(
      [
        [x - 4.5, y - 2.5],
        [x + 4.5, y - 2.5],
        [x, y + 3.5],
      ],
      { colors: [paleGold, gold] },
      pitch,
    );
  }),
};

function tab(state: string, tone: Rgba, edge: Rgba): Surface {
  return {
    art: artwork(`tab.${state}`, (brush, box) => {
      const open = { ...box, h: box.h + 4 };
      brush.box(open, {
        radius: 4,
        fill: { colors: [mix(tone, gold, 0.14), tone, mix(tone, pitch, 0.4)] },
        stroke: pitch,
      });
      brush.grain(brush.inset(box, 2), 6, 0.2, false);
      brush.box(brush.inset(open, 1), { radius: 3, stroke: edge });
    }),
  };
}

export const TAB: Surface = {
  ...tab("rest", mix(darkWood, wood, 0.4), faint(bronze, 0.35)),
  hover: tab("hover", wood, bronze),
  checked: tab("checked", mix(lightWood, ember, 0.22), faint(gold, 0.8)),
  focused: tab("focused", mix(lightWood, ember, 0.35), paleGold),
};

export const TABLE_HEADER = artwork("table.header", (brush, box) => {
  brush.box(box, { fill: { colors: [mix(parchment, oldParchment, 0.35), oldParchment] }, stroke: faint(soot, 0.7) });
  brush.grain(box, 9, 0.07, false);
});
