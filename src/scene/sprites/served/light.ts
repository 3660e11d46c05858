import { asInteger } from "../../../protocol/values/index.ts";
import { NOTHING } from "../compose.ts";
import type { ServedLink } from "./counterpart.ts";

/** `gfx/fx/flight`: the owner's light that a number among the arguments names, or else any that is to be had. */
export const linkLight: ServedLink = async (_loader, { owner, code, args }) => {
  const named = args.values.flatMap((value) => owner.find("light", asInteger(value) ?? Number.NaN) ?? []);
  const sprite = { ...NOTHING, lights: [...named, ...owner.all("light"), ...code.all("light")].slice(0, 1) };
  return () => sprite;
};
