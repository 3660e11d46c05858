import type { Cancel } from "../../base/owner.ts";
import { type KeyBinding, type KeyInput, Mod, type Toolkit, type Widget } from "../../ui/index.ts";

/** The titles of the blocks on the page of keys, in order. */
export const KEY_SECTIONS = {
  menu: "Windows",
  chat: "Chat",
  actions: "Action menu",
  actionbar: "Action bar",
  craft: "Crafting",
  speed: "Speed",
  combat: "Combat",
  camera: "Camera",
  map: "Map",
  mapwnd: "Map window",
  session: "Sessions",
  login: "Login screen",
} as const;

/** Modifiers that the server is told of, and that do not make it another key. */
const PASSED_ON = Mod.shift | Mod.ctrl;

type KeyRow = readonly [section: keyof typeof KEY_SECTIONS, title: string, key: string, ignoredMods?: number];

/**
 * The client's rebindable keys by id. A browser tab keeps Ctrl+T and Ctrl+Tab for itself, so those have a second key,
 * whose id ends in `-second`.
 */
export const KEYS = {
  inv: ["menu", "Inventory", "Tab"],
  equ: ["menu", "Equipment", "Ctrl+E"],
  chr: ["menu", "Character sheet", "Ctrl+T"],
  "chr-second": ["menu", "Character sheet, second key", "Alt+C"],
  bud: ["menu", "Kith and kin", "Ctrl+B"],
  map: ["menu", "Map", "Ctrl+A"],
  "scm-srch": ["menu", "Search the actions", "Ctrl+Z"],
  opt: ["menu", "Options", "Ctrl+O"],
  screenshot: ["menu", "Take a screenshot", "Alt+S"],
  "ui-toggle": ["menu", "Hide the interface", ""],
  prof: ["menu", "Profiler, while profiling", "`"],
  "chat-quick": ["chat", "Speak", "Enter"],
  "chat-toggle": ["chat", "Focus or hide the chat", "Ctrl+C"],
  "history/prev": ["chat", "Earlier line", "ArrowUp"],
  "history/next": ["chat", "Later line", "ArrowDown"],
  "scm-root": ["actions", "Top of the menu", "Escape"],
  "scm-back": ["actions", "Back", "Backspace"],
  "scm-next": ["actions", "Next page", "Shift+N"],
  "scm-itemcraft": ["actions", "What an item can make", ""],
  "belt/0": ["actionbar", "Button 1", "1", PASSED_ON],
  "belt/1": ["actionbar", "Button 2", "2", PASSED_ON],
  "belt/2": ["actionbar", "Button 3", "3", PASSED_ON],
  "belt/3": ["actionbar", "Button 4", "4", PASSED_ON],
  "belt/4": ["actionbar", "Button 5", "5", PASSED_ON],
  "belt/5": ["actionbar", "Button 6", "6", PASSED_ON],
  "belt/6": ["actionbar", "Button 7", "7", PASSED_ON],
  "belt/7": ["actionbar", "Button 8", "8", PASSED_ON],
  "belt/8": ["actionbar", "Button 9", "9", PASSED_ON],
  "belt/9": ["actionbar", "Button 10", "0", PASSED_ON],
  "belt/10": ["actionbar", "Button 11", "-"],
  "belt/11": ["actionbar", "Button 12", "="],
  "belt-page/0": ["actionbar", "Go to page 1", "Alt+1"],
  "belt-page/1": ["actionbar", "Go to page 2", "Alt+2"],
  "belt-page/2": ["actionbar", "Go to page 3", "Alt+3"],
  "belt-page/3": ["actionbar", "Go to page 4", "Alt+4"],
  "belt-page/4": ["actionbar", "Go to page 5", "Alt+5"],
  "belt-page/5": ["actionbar", "Go to page 6", "Alt+6"],
  "belt-page/6": ["actionbar", "Go to page 7", "Alt+7"],
  "belt-page/7": ["actionbar", "Go to page 8", "Alt+8"],
  "belt-page/8": ["actionbar", "Go to page 9", "Alt+9"],
  "belt-page/9": ["actionbar", "Go to page 10", "Alt+0"],
  "belt-page/10": ["actionbar", "Go to page 11", "Alt+-"],
  "belt-page/11": ["actionbar", "Go to page 12", "Alt+="],
  "make/one": ["craft", "Craft one", "Enter"],
  "make/all": ["craft", "Craft all", "Ctrl+Enter"],
  "speed-up": ["speed", "Faster", "Ctrl+R"],
  "speed-down": ["speed", "Slower", "Ctrl+Shift+R"],
  "speed-set/0": ["speed", "Crawl", ""],
  "speed-set/1": ["speed", "Walk", ""],
  "speed-set/2": ["speed", "Run", ""],
  "speed-set/3": ["speed", "Sprint", ""],
  "fgt/0": ["combat", "Action 1", "1"],
  "fgt/1": ["combat", "Action 2", "2"],
  "fgt/2": ["combat", "Action 3", "3"],
  "fgt/3": ["combat", "Action 4", "4"],
  "fgt/4": ["combat", "Action 5", "5"],
  "fgt/5": ["combat", "Action 6", "Shift+1"],
  "fgt/6": ["combat", "Action 7", "Shift+2"],
  "fgt/7": ["combat", "Action 8", "Shift+3"],
  "fgt/8": ["combat", "Action 9", "Shift+4"],
  "fgt/9": ["combat", "Action 10", "Shift+5"],
  "fgt-cycle": ["combat", "Next target (Shift: previous)", "Ctrl+Tab", Mod.shift],
  "fgt-cycle-second": ["combat", "Next target, second key", "Alt+T", Mod.shift],
  "cam-left": ["camera", "Turn left", "ArrowLeft"],
  "cam-right": ["camera", "Turn right", "ArrowRight"],
  "cam-in": ["camera", "Zoom in", "ArrowUp"],
  "cam-out": ["camera", "Zoom out", "ArrowDown"],
  "cam-reset": ["camera", "Reset the camera", "Home"],
  grid: ["map", "Tile grid", "Ctrl+G"],
  "ol-claim": ["map", "Personal claims", ""],
  "ol-vil": ["map", "Village claims", ""],
  "ol-rlm": ["map", "Provinces", ""],
  "map-icons": ["map", "Icon settings", ""],
  "mapwnd/home": ["mapwnd", "Follow the character", "Home"],
  "mapwnd/mark": ["mapwnd", "Add a marker", ""],
  "mapwnd/hmark": ["mapwnd", "Hide the markers", "Ctrl+M"],
  "mapwnd/compact": ["mapwnd", "Compact window", "Alt+A"],
  "mapwnd/prov": ["mapwnd", "Provinces", ""],
  "session-list": ["session", "List the sessions", "Alt+L"],
  "session-next": ["session", "Next session", "Alt+N"],
  "session-previous": ["session", "Previous session", "Alt+P"],
  "rts-focus": ["session", "Look at the selected characters", ""],
  "logout-cs": ["session", "Switch character", ""],
  logout: ["session", "Log out", ""],
  "login/savtoken": ["login", "Remember me", "Alt+R"],
  "login/deltoken": ["login", "Forget me", "Alt+F"],
} as const satisfies Record<string, KeyRow>;

export type KeyId = keyof typeof KEYS;

export function clientKey({ keys }: Toolkit, id: KeyId): KeyBinding {
  const [, , key, ignoredMods]: KeyRow = KEYS[id];
  return keys.define(id, key, ignoredMods);
}

export function isClientKey(id: string): id is KeyId {
  return Object.hasOwn(KEYS, id);
}

export function secondKeyOf(id: KeyId): KeyId | undefined {
  return [`${id}-second`].find(isClientKey);
}

/** As `widget.bindKey`, for a key of the client's and its second key, if it has one. */
export function bindClientKey(widget: Widget, id: KeyId, action: (input: KeyInput) => unknown): Cancel {
  const ids = [id, secondKeyOf(id) ?? []].flat();
  const unbinds = ids.map((each) => widget.bindKey(clientKey(widget.tree.toolkit, each), action));
  return () => {
    for (const unbind of unbinds) unbind();
  };
}
