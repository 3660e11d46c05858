import { NO_DATA } from "../../../protocol/objects/index.ts";
import { Args, isList, NO_RESOURCE, Reader } from "../../../protocol/values/index.ts";
import { resourceAt } from "../../../resources/layers/named-arguments.ts";
import type { Resource } from "../../../resources/resource.ts";
import { Group, Placed, pointNamed } from "../compose.ts";
import { loadModel } from "../model.ts";
import { NO_POINTS, type SpriteMaker } from "../sprite.ts";
import type { ServedLink, ServedSprite } from "./counterpart.ts";

const Flag = { ownOffset: 1, data: 2 } as const;
/** The bone offset by which a roast hangs on its spit. */
const SPITTED = "s";

/** At a bone offset of `source` or, without one, at the point of that name on the object's own sprite. */
export function attached(make: SpriteMaker, name: string, source?: Resource): SpriteMaker {
  const offset = name === "" || !source ? pointNamed(name) : source.require("boneoff", name);
  return (making) => {
    const sprite = make({ ...making, previous: undefined });
    return Placed.on(sprite, offset, source ? making.host : making.site.points);
  };
}

/** `gfx/fx/eq`: a resource id, flags, the name of a bone offset, and perhaps the attached sprite's data. */
export const loadAttached: ServedSprite = async (loader, _resource, data) => {
  const reader = new Reader(data);
  const [id, flags, name] = [reader.uint16(), reader.uint8(), reader.string()];
  const own = flags & Flag.data ? reader.bytes(reader.uint8()) : NO_DATA;
  const item = await loader.resource(id);
  return attached(await loader.load(item, own), name, flags & Flag.ownOffset ? item : undefined);
};

/** A bone offset, whose it is, a resource, and that one's data or the arguments of its own link. */
export const linkAttached: ServedLink = async (loader, { owner, args }) => {
  const [ref, next = 0] = resourceAt(args.values, 2) ?? [];
  if (!ref) throw new Error("a link attaches no resource");
  const item = await loader.resource(ref);
  const given = args.values[next];
  const make = await (given !== undefined && isList(given)
    ? loader.loadCodeLink(owner, ref, given)
    : loader.load(item, new Args([given ?? null]).bytes(0, NO_DATA)));
  const whose = args.string(1);
  if (whose === "c" || whose === "object") return attached(make, args.string(0));
  return attached(make, args.string(0), whose === "l" || whose === "linked" ? item : owner);
};

/** A mask, as the default sprite's, and the id of the roast. */
export const loadRoastSpit: ServedSprite = async (loader, resource, data) => {
  const id = data.length < 3 ? NO_RESOURCE : new Reader(data.subarray(1)).uint16();
  const makeSpit = await loadModel(loader, resource, Uint8Array.of(data[0] ?? 0));
  if (id === NO_RESOURCE) return makeSpit;
  const roast = await loader.resource(id);
  const makeRoast = attached(await loader.load(roast), SPITTED, roast);
  return (making) => {
    const spit = makeSpit(making);
    return new Group([spit, makeRoast({ ...making, host: spit.points ?? NO_POINTS })]);
  };
};
