import { WidgetView } from "../../ui/index.ts";
import { Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";

/** The two trees on screen, to read from: `match`, `matchAll`, `walk`, `info`. */
export class ClientUi extends Handle {
  /** The top of the layer, which has no session and is drawn over everything. */
  root(): WidgetView {
    return WidgetView.of(this.scope.client.screen.layer.root);
  }

  /** The top of what lies under the layer: the current session, or the login screen. */
  shown(): WidgetView | undefined {
    const { shown } = this.scope.client.screen;
    return shown && WidgetView.of(shown.root);
  }
}

declareVerbs(ClientUi, "ClientUi", {});
