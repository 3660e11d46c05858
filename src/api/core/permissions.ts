/** Every key, with what it lets an addon do, in the words of the consent dialog. Reading needs none. */
export const PERMISSIONS = {
  "player.move": "walk your character",
  "player.hand.use": "use the item in your hand",
  "gob.click": "click objects in the world",
  "item.use": "use items",
  "item.take": "take items in hand",
  "item.drop": "drop items",
  "item.transfer": "move items between containers",
  "world.place": "place buildings and objects",
  "world.select": "select areas of ground",
  "map.marker": "add, change and remove map markers",
  "menugrid.use": "use actions from the action menu",
  "flowermenu.select": "choose from right-click menus",
  "flowermenu.cancel": "close right-click menus",
  "craft.make": "craft the open recipe",
  "actionbar.use": "use action bar slots",
  "actionbar.res": "fill action bar slots",
  "actionbar.clear": "empty action bar slots",
  "kin.add": "add kin",
  "kin.rename": "rename kin",
  "kin.group": "move kin between groups",
  "kin.end": "end kinships",
  "kin.forget": "forget people",
  "chat.send": "speak in chat as you",
  "speed.set": "change your speed",
  "fight.use": "use combat moves",
  "fight.set": "choose your opponent",
  "fight.pursue": "pursue opponents",
  "fight.give": "offer and withdraw peace",
  "fight.load": "load combat schools",
  "fight.save": "overwrite combat schools",
  "session.add": "log in your remembered accounts",
  "session.close": "log you out",
  "session.forget": "forget remembered accounts",
  "widget.send": "send any message to the server, which is all that you can do in the game",
  "widget.value": "operate the game's controls",
  "ui.resend": "repeat what you did with a control",
  "ui.focus": "move the keyboard into chat",
  "virtual.click": "click things that addons put in the world",
  "client.settings": "change the client's options and keys",
  "console.run": "run console commands, which gives it every other permission",
  "http.get": "download from the internet",
  "http.post": "upload to the internet",
  "websocket.connect": "keep connections open to the internet",
  "voice.connect": "use your microphone for voice chat",
} as const;

export type Permission = keyof typeof PERMISSIONS;

/** The keys that reach only the hosts that were approved with them. */
export const NETWORK_PERMISSIONS: readonly Permission[] = [
  "http.get",
  "http.post",
  "websocket.connect",
  "voice.connect",
];

/** What an addon brings besides its code. */
export interface AddonFolder {
  /** Every file, by its path inside the folder, with forward slashes. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The manifest's `network.hosts`, as written. All are approved. */
  readonly hosts: readonly string[];
}

/** Whoever is calling. A script that the user ran may do everything; an addon, what it declared and was granted. */
export interface Caller {
  /** An addon's id, `script`, or `(console)`. */
  readonly name: string;
  /** Scripts and the console have none. */
  readonly addon?: AddonFolder;
  may(permission: Permission): boolean;
}

export const SCRIPT: Caller = { name: "script", may: () => true };
