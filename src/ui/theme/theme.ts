import type { Rgba } from "../../base/color.ts";
import { type Border, insets, type Style } from "../style/style.ts";
import type { Theme } from "../style/styles.ts";
import * as control from "./control-art.ts";
import * as frame from "./frame-art.ts";
import { faint, mix, Palette } from "./palette.ts";

const { pitch, parchment, gold, paleGold, ember, ink, faded, moss, frost } = Palette;

const CARVED = { family: "serif", bold: true } as const;
const PANEL: Style = { bg: { art: frame.PANEL }, padding: 6 };
const WELL: Style = { bg: control.WELL, padding: 2 };
const chatLine = (color: Rgba): Style => ({ color, font: { size: 12 } });
const sides = (across: number, down: number) => ({ left: across, top: down, right: across, bottom: down });

/** The plain frame that a rule can ask for by name. */
export const BOX_BORDER: Border = { art: frame.RIM, width: 5 };

/** Oiled wood, iron, parchment, embers and gold. */
export const THEME: Theme = {
  base: { font: { family: "sans", size: 11 }, color: parchment, padding: insets(0), margin: insets(0) },
  sites: {
    "window.frame": {
      bg: { art: frame.WINDOW_FRAME, focused: { art: frame.FOCUSED_WINDOW_FRAME } },
      caption: { at: "topleft", offset: { x: 26, y: 6 } },
      closeButton: {
        at: "topright",
        offset: { x: -16, y: 7 },
        size: { w: 20, h: 20 },
        surface: {
          art: frame.closeButton("rest"),
          hover: { art: frame.closeButton("hover") },
          pressed: { art: frame.closeButton("pressed") },
        },
      },
      sizer: { at: "bottomright", offset: { x: -4, y: -9 }, size: { w: 20, h: 20 }, surface: { art: frame.SIZER } },
    },
    "window.title": {
      bg: { art: frame.TITLE_PLATE },
      font: { ...CARVED, size: 14 },
      color: ink,
      padding: sides(16, 2),
    },
    panel: PANEL,
    heading: { font: { ...CARVED, size: 16 }, color: gold, glow: { color: faint(pitch, 0.7), radius: 1 } },
    label: {},
    button: { bg: control.BUTTON, font: { ...CARVED, size: 13 }, color: paleGold, padding: sides(8, 4) },
    textentry: { bg: control.WELL, font: { size: 12 }, padding: sides(5, 2) },
    placeholder: { color: faded },
    caret: { color: paleGold },
    focus: { bg: { color: faint(gold, 0.12) } },
    selection: { bg: { color: faint(ember, 0.5) } },
    tooltip: { bg: { art: frame.TOOLTIP }, font: { size: 12 }, padding: sides(8, 5) },
    checkbox: { bg: control.CHECK_BOX },
    "checkbox.mark": { bg: { art: control.CHECK_MARK } },
    radio: { bg: control.RADIO_BOX },
    "radio.mark": { bg: { art: control.RADIO_MARK } },
    scrollbar: { bg: { art: control.RAIL } },
    "scrollbar.knob": { bg: control.KNOB },
    slider: { bg: { art: control.RAIL } },
    "slider.knob": { bg: control.KNOB },
    separator: { bg: { art: control.RULE } },
    progress: { ...WELL, font: { bold: true }, glow: { color: faint(pitch, 0.8), radius: 1.2 } },
    "progress.fill": { bg: { art: control.EMBERS } },
    tab: { bg: control.TAB, font: { ...CARVED, size: 13 }, color: paleGold, padding: sides(12, 3) },
    "tab.rule": { bg: { color: Palette.bronze } },
    "list.menu": { bg: { art: frame.TOOLTIP } },
    list: { bg: control.WELL, padding: sides(5, 3) },
    "list.row": { bg: control.ROW, font: { size: 12 }, padding: sides(6, 0) },
    "list.stripe": { bg: { color: faint(gold, 0.045) } },
    "list.search": { bg: { art: frame.TOOLTIP }, color: paleGold, padding: sides(6, 2) },
    dropdown: { bg: control.WELL },
    "dropdown.arrow": { bg: control.ARROW },
    "table.header": {
      bg: { art: control.TABLE_HEADER },
      font: { ...CARVED, size: 13 },
      color: ink,
      padding: sides(6, 2),
    },
    "grid.title": { font: { ...CARVED, size: 13 }, color: gold },
    "grid.cell": { bg: control.SLOT },
    "inventory.slot": { bg: control.SLOT },
    meter: WELL,
    "hud.belt": PANEL,
    "hud.menu.left": PANEL,
    "hud.menu.right": PANEL,
    "hud.search": PANEL,
    "minimap.frame": { border: BOX_BORDER, padding: 5 },
    menu: { bg: control.BUTTON, font: { ...CARVED, size: 14 }, color: paleGold, padding: sides(14, 4) },
    "menu.slot": { bg: control.SLOT },
    "menu.frame": { ...PANEL, padding: 5 },
    chat: chatLine(parchment),
    "chat.frame": PANEL,
    "chat.log": { ...chatLine(parchment), bg: control.WELL, padding: sides(5, 3) },
    "chat.system": chatLine(gold),
    "chat.mine": chatLine(frost),
    "chat.private": chatLine(mix(ember, parchment, 0.45)),
    "chat.party": chatLine(moss),
    "chat.urgent": { color: ember, palette: [frost, gold, ember] },
    "chat.speaker": { color: gold, palette: [gold, moss, frost, mix(ember, parchment, 0.3), paleGold] },
    "world.nick": { font: { bold: true, size: 12 }, glow: { color: pitch, radius: 1.5 } },
    "world.speech": { bg: { art: frame.SPEECH }, font: { size: 12 }, color: ink, padding: sides(8, 4) },
  },
};
