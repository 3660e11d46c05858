import { Widget } from "../../ui/index.ts";

/** Holds the id and the children of a widget that has nothing to show, or that this client cannot show. It has no size. */
export class StandIn extends Widget {}
