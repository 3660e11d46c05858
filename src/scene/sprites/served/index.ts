import type { Resource } from "../../../resources/resource.ts";
import { ServedRegistry } from "../../../resources/served.ts";
import { maskOf } from "../../../resources/sprite-state.ts";
import type { Look } from "../../materials/look.ts";
import { type Clip, clipsOf } from "../animator.ts";
import { NOTHING } from "../compose.ts";
import type { SpriteLoader } from "../loader.ts";
import { loadModel } from "../model.ts";
import { ALONE } from "../sprite.ts";
import { linkAttached, loadAttached, loadRoastSpit } from "./attached.ts";
import { loadCaveDust } from "./cave-dust.ts";
import { loadCopy } from "./copy.ts";
import { type ServedLink, type ServedSprite, spriteEntryOf } from "./counterpart.ts";
import { loadDecal } from "./decal.ts";
import { loadBarterArea, loadBuildingSite } from "./enclosures.ts";
import { linkLight } from "./light.ts";
import { loadPaletteTexture } from "./palette-texture.ts";
import { loadPeacebreaker } from "./peacebreaker.ts";
import { linkFallenFruit, loadCrop, loadHerb, loadVine } from "./plants.ts";
import { loadRangeRing, loadTrackingWedge } from "./ranges.ts";
import { loadRope } from "./rope.ts";
import { linkSmoke, loadSmoke } from "./smoke.ts";
import { loadSwaying } from "./sway.ts";
import { synchronisedClips } from "./synchronised.ts";
import { loadTree } from "./tree.ts";

/** For what is no model: the interface shows floating numbers, and placing a building obeys the constraints. */
const unseen: ServedSprite = async () => () => NOTHING;
const stateless: ServedSprite = (loader, resource) => loadModel(loader, resource, new Uint8Array());
const motionless: ServedSprite = (loader, resource, data) => loadModel(loader, resource, data, false);

export const SERVED_SPRITES = new ServedRegistry<ServedSprite>("spr", [
  { names: ["lib/vmat", "lib/uspr"], classes: ["mod"], native: loadModel },
  { names: [], classes: ["static"], native: motionless },
  { names: ["lib/tree"], classes: ["haven.res.lib.tree.Tree", "haven.res.lib.tree.Factory"], native: loadTree },
  { names: ["lib/plants"], native: loadCrop },
  { names: ["lib/gplant"], classes: ["haven.res.lib.plants.GaussianPlant"], native: loadHerb },
  { names: ["gfx/tiles/paving/stranglevine"], native: loadVine },
  { names: ["lib/svaj"], native: loadSwaying },
  { names: ["gfx/terobjs/consobj"], native: loadBuildingSite },
  { names: ["gfx/terobjs/barterarea"], native: loadBarterArea },
  { names: ["gfx/fx/eq"], native: loadAttached },
  { names: ["gfx/terobjs/roastspit"], native: loadRoastSpit },
  { names: ["gfx/fx/cavewarn"], native: loadCaveDust },
  { names: ["gfx/fx/ismoke"], native: loadSmoke },
  { names: ["gfx/fx/dowse"], native: loadTrackingWedge },
  { names: ["gfx/fx/bprad", "gfx/fx/msradius"], native: loadRangeRing },
  { names: ["gfx/fx/hangrope"], native: loadRope },
  { names: ["gfx/terobjs/items/decal"], native: loadDecal },
  { names: ["ui/gobcp"], native: loadCopy },
  { names: ["gfx/terobjs/peacebreaker-full"], native: loadPeacebreaker },
  { names: ["gfx/terobjs/dng/beedungeon", "gfx/fx/flight"], native: stateless },
  { names: ["gfx/fx/floatimg", "ui/plob-dir", "ui/plob-fdir"], native: unseen },
]);

export const SERVED_LINKS = new ServedRegistry<ServedLink>("rlink", [
  { names: ["gfx/fx/eq"], native: linkAttached },
  { names: ["gfx/fx/ismoke"], native: linkSmoke },
  { names: ["gfx/fx/flight"], native: linkLight },
  { names: ["gfx/terobjs/trees/fallenfruit"], native: linkFallenFruit },
]);

export const SERVED_MATERIALS = new ServedRegistry("mat", [{ names: ["gfx/fx/paltex"], native: loadPaletteTexture }]);

export const SERVED_POSES = new ServedRegistry("pose", [{ names: ["lib/synchro"], native: synchronisedClips }]);

/** Unknown code gets the default sprite, and a report. If that shows nothing, it fails, and so gets a marker. */
const unknown: ServedSprite = async (loader, resource, data) => {
  const problem = new Error("it is drawn by Java code that this client has no counterpart of");
  const make = await loadModel(loader, resource, data);
  if (make(ALONE).bounds.isEmpty() && !resource.first("light")) throw problem;
  loader.library.report(resource.name, problem);
  return make;
};

/** `undefined` for a resource that has no code for its sprite. */
export function servedSpriteOf(resource: Resource): ServedSprite | undefined {
  const known = SERVED_SPRITES.find(resource);
  if (known || spriteEntryOf(resource)) return known ?? unknown;
  // A tree's ids mean nothing to the default sprite, so one that has lost its entry is still drawn as a tree.
  return resource.first("codeentry")?.libraries.some(({ name }) => name === "lib/tree") ? loadTree : undefined;
}

/** The look that a resource gives to a model of a figure. */
export async function loadServedLook(loader: SpriteLoader, resource: Resource, data: Uint8Array): Promise<Look> {
  const { library } = loader;
  const served = SERVED_MATERIALS.find(resource);
  return served ? served(loader, data) : library.look(await library.material(resource, resource.require("mat2")));
}

/** What a standing pose of a figure plays. */
export function posesOf(resource: Resource, data: Uint8Array): Clip[] {
  return SERVED_POSES.find(resource)?.(resource, data) ?? clipsOf(resource, maskOf(data));
}
