import type { Point, Rect, Size } from "../../base/geometry.ts";

/** The places of the game screen's panels. */
export type Dock =
  | "portrait"
  | "meters"
  | "buffs"
  | "party"
  | "calendar"
  | "opponents"
  | "minimap"
  | "quest"
  | "chat"
  | "actionBar"
  | "actionMenu"
  | "buttons"
  | "notices"
  | "banners"
  | "progress";

/** From the edges of the screen, and between panels. */
const MARGIN = 6;
const GAP = 4;
const METERS_IN_A_ROW = 3;
const BUTTONS_IN_A_ROW = 5;

interface Block<Panel> extends Size {
  readonly offsets: readonly (readonly [Panel, Point])[];
}

export interface Arrangement<Panel> {
  readonly places: Map<Panel, Point>;
  /** The line of the console: above the chat and whatever bar stands on it. */
  readonly messageLine: Rect;
  /** The top of what stands in the middle of the bottom edge. */
  readonly barsTop: number;
}

const MESSAGE_LINE = { w: 420, h: 20 };

/** Where the panels go on a screen of that size. Those that share a dock stand in rows or in a column. */
export function arrangeDocks<Panel extends Size>(
  screen: Size,
  panelsOf: (dock: Dock) => readonly Panel[],
): Arrangement<Panel> {
  const places = new Map<Panel, Point>();
  /** `share` is the fraction of the dock's box that lies at `x, y`. */
  const put = (block: Block<Panel>, x: number, y: number, share: Point): Rect => {
    const box = { x: Math.round(x - block.w * share.x), y: Math.round(y - block.h * share.y), w: block.w, h: block.h };
    for (const [panel, offset] of block.offsets) places.set(panel, { x: box.x + offset.x, y: box.y + offset.y });
    return box;
  };
  const block = (dock: Dock, inARow = 1, gap = GAP): Block<Panel> => inRows(panelsOf(dock), inARow, gap);
  const [right, bottom, middle] = [screen.w - MARGIN, screen.h - MARGIN, screen.w / 2];

  const portrait = put(block("portrait"), MARGIN, MARGIN, TOP_LEFT);
  const meters = put(block("meters", METERS_IN_A_ROW), rightOf(portrait), MARGIN, TOP_LEFT);
  const buffs = put(block("buffs"), rightOf(portrait), below(meters), TOP_LEFT);
  put(block("party"), MARGIN, below(portrait), TOP_LEFT);
  const dial = block("calendar");
  const calendar = put(dial, Math.max(middle - dial.w / 2, rightOf(meters), rightOf(buffs)), MARGIN, TOP_LEFT);
  const notices = put(block("notices"), middle, Math.max(below(calendar), below(buffs)), TOP_MIDDLE);
  put(block("banners"), middle, Math.max(below(notices), screen.h * 0.2), TOP_MIDDLE);
  put(block("opponents"), right, MARGIN, { x: 1, y: 0 });
  put(block("progress"), middle, screen.h * 0.36, TOP_MIDDLE);

  const minimap = put(block("minimap"), MARGIN, bottom, BOTTOM_LEFT);
  const menu = put(block("actionMenu"), right, bottom, BOTTOM_RIGHT);
  put(block("buttons", BUTTONS_IN_A_ROW, 2), right, above(menu), BOTTOM_RIGHT);

  // The bar is centred on the bottom edge where the chat leaves it room, and otherwise stands on the chat.
  const chat = put(block("chat"), rightOf(minimap), bottom, BOTTOM_LEFT);
  const barBlock = block("actionBar");
  const barLeft = Math.max(middle - barBlock.w / 2, rightOf(chat));
  const isBeside = barLeft + barBlock.w + GAP <= menu.x;
  const bar = put(barBlock, isBeside ? barLeft : chat.x, isBeside ? bottom : above(chat), BOTTOM_LEFT);
  const isChatInTheMiddle = middle - barBlock.w / 2 < chat.x + chat.w;
  const barsTop = Math.min(above(bar), isChatInTheMiddle ? above(chat) : bottom);

  const isOverBar = bar.x < chat.x + Math.max(chat.w, MESSAGE_LINE.w);
  const lineBottom = Math.min(above(chat), isOverBar ? above(bar) : bottom);
  const messageLine = { ...MESSAGE_LINE, x: chat.x, y: lineBottom - MESSAGE_LINE.h };
  const quest = block("quest");
  put(quest, MARGIN, Math.min(above(minimap), MARGIN + quest.w > chat.x ? lineBottom : bottom), BOTTOM_LEFT);
  return { places, messageLine, barsTop };
}

const TOP_LEFT = { x: 0, y: 0 };
const TOP_MIDDLE = { x: 0.5, y: 0 };
const BOTTOM_LEFT = { x: 0, y: 1 };
const BOTTOM_RIGHT = { x: 1, y: 1 };

// An empty dock takes no gap.
const rightOf = ({ x, w }: Rect): number => x + (w && w + GAP);
const below = ({ y, h }: Rect): number => y + (h && h + GAP);
const above = ({ y, h }: Rect): number => y - (h && GAP);

function inRows<Panel extends Size>(panels: readonly Panel[], inARow: number, gap: number): Block<Panel> {
  const offsets: [Panel, Point][] = [];
  let [x, y, w, h] = [0, 0, 0, 0];
  for (const [index, panel] of panels.entries()) {
    if (index > 0 && index % inARow === 0) [x, y] = [0, h + gap];
    offsets.push([panel, { x, y }]);
    [w, h] = [Math.max(w, x + panel.w), Math.max(h, y + panel.h)];
    x += panel.w + gap;
  }
  return { w, h, offsets };
}
