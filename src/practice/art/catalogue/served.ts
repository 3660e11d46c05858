import type { ServedRole } from "../../../resources/served.ts";
import { ACTIONS } from "./actions.ts";
import { THINGS } from "./things.ts";

/** A resource that holds Java in the real game. Here it only names the class, and the client brings its own. */
export interface ServedCode {
  readonly name: string;
  readonly role: ServedRole;
  readonly className: string;
}

function served(role: ServedRole, name: string, simpleName: string): ServedCode {
  return { name, role, className: `haven.res.${name.replaceAll("/", ".")}.${simpleName}` };
}

export const TIPS = {
  /** The official client has a class of this name built in. */
  name: { ...served("tt", "ui/tt/defn", ""), className: "defn" },
  quality: served("tt", "ui/tt/q/quality", "Quality"),
  otherName: served("tt", "ui/tt/cn", "CustomName"),
  stack: served("tt", "ui/tt/stackn", "StackName"),
  contents: served("tt", "ui/tt/cont", "Contents"),
  amount: served("tt", "ui/tt/amount", "Amount"),
  level: served("tt", "ui/tt/level", "Level"),
  wear: served("tt", "ui/tt/wear", "Wear"),
  armour: served("tt", "ui/tt/armor", "Armor"),
  damage: served("tt", "ui/tt/wpn/dmg", "Damage"),
  food: served("tt", "ui/tt/food", "Fac"),
  curiosity: served("tt", "ui/tt/curio", "Fac"),
  bonus: served("tt", "ui/tt/attrmod", "AttrMod$Fac"),
  meter: served("tt", "ui/tt/ameter", "AMeter"),
  pockets: served("tt", "ui/tt/invsz", "InvSize"),
  inputs: served("tt", "ui/tt/inputs", "Inputs"),
};

/** What a building site is drawn with. */
export const SITE_PARTS = { sign: "gfx/terobjs/sign", pole: "gfx/terobjs/arch/conspole" } as const;

export const SERVED = {
  stack: served("wdg", "ui/stackinv", "ItemStack"),
  pointer: served("wdg", "ui/locptr", "Pointer"),
  experience: served("wdg", "ui/expwnd", "ExpWnd"),
  barter: served("wdg", "ui/barterbox", "Shopbox"),
  village: served("wdg", "ui/vlg", "Village"),
  naming: served("wdg", "ui/chnm", "Namechange"),
  fadeIn: served("wdg", "ui/fadein", "FadeIn"),
  toggle: served("pagina", "ui/pag/toggle", "Fac"),
  kinName: served("objdelta", "ui/obj/buddy", "Buddy"),
  materials: served("objdelta", "lib/vmat", "AttrMats"),
  tree: served("spr", "lib/tree", "Tree"),
  plants: served("spr", "lib/plants", "GrowingPlant"),
  number: served("spr", "gfx/fx/floatimg", "Score"),
  site: served("spr", "gfx/terobjs/consobj", "Consobj"),
};

/** What is nothing without its class. A plain client is sent no attribute of an object that names one of these. */
export const ONLY_CODE: ReadonlySet<string> = new Set([SERVED.kinName.name, SERVED.materials.name, SERVED.number.name]);

const TWINNED: ReadonlySet<string> = new Set([
  SERVED.site.name,
  ...Object.values(THINGS).flatMap(({ name, library }) => (library ? name : [])),
  ...ACTIONS.flatMap(({ name, toggle }) => (toggle ? name : [])),
]);

/** The resource that a plain client gets in place of one: a twin that needs no class, or else the same. */
export function plainFormOf(name: string): string {
  return TWINNED.has(name) ? `plain/${name}` : name;
}
