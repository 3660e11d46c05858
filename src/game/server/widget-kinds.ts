import type { Pending } from "../../base/pending.ts";
import type { ResourcePool } from "../../resources/pool.ts";
import type { Resource } from "../../resources/resource.ts";
import { type Served, ServedRegistry } from "../../resources/served.ts";
import { withoutVersion } from "./model.ts";

function sameCode(kind: string, ...classes: string[]): Served<string> {
  return { names: [], classes, native: kind };
}

/**
 * The kind of a widget whose resource has a name that is not known. Only libraries that are the base of a widget are
 * named here: a window that uses `ui/invsq` is no inventory square.
 */
export const WIDGET_CODE = new ServedRegistry<string>("wdg", [
  { names: ["ui/croster"], classes: ["haven.res.ui.croster.CattleRoster"], native: "ui/croster" },
  { names: ["ui/vulnbuff"], native: "ui/vulnbuff" },
  sameCode("ui/aim", "Aimview"),
  sameCode("ui/barterbox", "haven.res.ui.barterbox.Shopbox"),
  sameCode("ui/chnm", "Namechange"),
  sameCode("ui/expwnd", "ExpWnd"),
  sameCode("ui/fadeout", "Fadeout"),
  sameCode("ui/hondead", "DeadWnd"),
  sameCode("ui/inspect", "LocalInspect"),
  sameCode("ui/invsq", "haven.res.ui.invsq.InvSquare"),
  sameCode("ui/land", "Landwindow"),
  sameCode("ui/locptr", "Pointer"),
  sameCode("ui/music", "MusicWnd"),
  sameCode("ui/polity", "haven.Polity"),
  sameCode("ui/province", "haven.res.ui.province.Province"),
  sameCode("ui/r-enact", "Enactments"),
  sameCode("ui/rbuff", "RealmBuff"),
  sameCode("ui/rchan", "RealmChannel"),
  sameCode("ui/realm", "Realm"),
  sameCode("ui/relcnt", "haven.res.ui.relcnt.RelCont"),
  sameCode("ui/stackinv", "ItemStack"),
  sameCode("ui/surv", "LandSurvey"),
  sameCode("ui/vlg", "Village"),
]);

/** A server can invent any number of types. The game has a few hundred, and those past this many are not looked into. */
const MAX_UNKNOWN_TYPES = 1000;

/** Tells what a widget type is taken for. A known name needs nothing loaded, and any other resource is looked into. */
export class WidgetKinds {
  readonly #code = new Map<string, Pending<Resource>>();

  constructor(
    private readonly pool: ResourcePool,
    private readonly knows: (kind: string) => boolean,
  ) {}

  /** What has to load before `of` can tell. A load that failed is tried again for the next widget. */
  needed(type: string): Pending<Resource> | undefined {
    const name = withoutVersion(type);
    if (!name.includes("/") || this.knows(name)) return undefined;
    const known = this.#code.get(type);
    if (known ? known.state === "failed" : this.#code.size < MAX_UNKNOWN_TYPES) {
      this.#code.set(type, this.pool.load(name, name === type ? undefined : Number(type.slice(name.length + 1))));
    }
    const code = this.#code.get(type);
    return code?.state === "waiting" ? code : undefined;
  }

  /** The resource of a type whose name is not known, if it has come. */
  codeOf(type: string): Resource | undefined {
    return this.#code.get(type)?.value;
  }

  of(type: string): string {
    if (!type.includes("/")) return withoutVersion(type);
    const code = this.codeOf(type);
    return (code && WIDGET_CODE.find(code)) ?? withoutVersion(type);
  }
}
