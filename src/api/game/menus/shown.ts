import type { ServerModel } from "../../../game/server/model.ts";
import { Handle } from "../../core/handle.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { Widget } from "../../ui/widget/widget.ts";
import type { SessionScope } from "../session-scope.ts";

/** Something that one of the server's widgets shows, and that goes by a resource. */
export abstract class Shown<Model extends ServerModel & { readonly resourceName: string | undefined }> extends Handle {
  constructor(
    protected readonly within: SessionScope,
    protected readonly model: Model,
  ) {
    super(within.scope);
  }

  protected override get identity(): string {
    return this.model.resourceName ?? "?";
  }

  /** The name of its resource. `nil` for a moment after it comes. */
  res(): string | undefined {
    return this.model.resourceName;
  }

  /** Whether the server still shows it. */
  exists(): boolean {
    return !this.model.disposed;
  }

  /** The widget that draws it. */
  widget(): Widget | undefined {
    return this.exists() ? Widget.of(this.scope, this.within.session?.tree.byServerId(this.model.id)) : undefined;
  }
}

declareVerbs(Shown, "Shown", {});
