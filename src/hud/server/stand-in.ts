import { Widget } from "../../ui/index.ts";
import type { WidgetType } from "./view.ts";

/** Holds the id and the children of a widget that has nothing to show, or that this client cannot show. It has no size. */
export class StandIn extends Widget {}

/** A type whose model is all there is to it. */
export const UNSEEN: WidgetType = { create: ({ tree }) => ({ widget: new StandIn(tree) }) };
