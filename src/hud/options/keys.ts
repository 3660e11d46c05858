import type { Cancel } from "../../base/owner.ts";
import { type KeyBinding, type KeyInput, Mod, type Toolkit, type Widget } from "../../ui/index.ts";

/** The titles of the blocks on the page of keys, in order. */
export const KEY_SECTIONS = {
  menu: "Windows",
  chat: "Chat",
  actions: "Action menu",
  craft: "Crafting",
  speed: "Speed",
  combat: "Combat",
  camera: "Camera",
  map: "Map",
  mapwnd: "Map window",
  session: "Sessions",
  login: "Login screen",
} as const;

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

/** As `widget.bindKey`, for a key of the client's and its second key, if it has one. */
export function bindClientKey(widget: Widget, id: KeyId, action: (input: KeyInput) => unknown): Cancel {
  const ids = [id, `${id}-second`].filter(isClientKey);
  const unbinds = ids.map((each) => widget.bindKey(clientKey(widget.tree.toolkit, each), action));
  return () => {
    for (const unbind of unbinds) unbind();
  };
}
