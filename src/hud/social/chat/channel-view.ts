import { GameScreenModel } from "../../../game/models/game-screen.ts";
import type { Notice } from "../../../game/models/notices.ts";
import { ChannelModel, type ChatLine } from "../../../game/models/social/chat.ts";
import { type Site, TextLog, type Tree, Widget } from "../../../ui/index.ts";
import { ERROR_COLOR } from "../../screen/notice-board.ts";
import { viewOf } from "../../server/view.ts";

export const LOG_SIZE = { w: 400, h: 122 };

const SITES: Readonly<Record<string, Site>> = { pchat: "chat.party", pmchat: "chat.private" };

/** The lines of one channel. Without a model it is the System channel, where one cannot speak. */
export class ChannelView extends Widget {
  override readonly type = "Channel";
  readonly #log: TextLog;
  readonly #grew = this.emitter("line");
  readonly #wanted = this.emitter<{ readonly keyboard: boolean }>("select");
  readonly onLine = this.#grew.event;
  /** The server asks for this channel to be shown. */
  readonly onWanted = this.#wanted.event;

  constructor(
    tree: Tree,
    readonly model?: ChannelModel,
  ) {
    super(tree, LOG_SIZE);
    this.#log = this.addPart(new TextLog(tree, LOG_SIZE));
    if (model) this.own(model.onLine((line) => this.#show(line, model)));
  }

  get title(): string {
    return this.model?.name ?? "System";
  }

  note({ text, color, isError }: Notice): void {
    this.#log.append(text, { site: "chat.system", color: color ?? (isError ? ERROR_COLOR : undefined) });
  }

  want(keyboard: boolean): void {
    this.#wanted.emit({ keyboard });
  }

  #show({ text, mine, speaker, color }: ChatLine, { type, context }: ChannelModel): void {
    const name = mine ? context.models.newest(GameScreenModel)?.character || "You" : speaker;
    this.#log.append(name === undefined ? text : `${name}: ${text}`, {
      color,
      site: mine ? "chat.mine" : (SITES[type] ?? "chat"),
    });
    this.#grew.emit();
  }
}

export const CHANNEL = viewOf(ChannelModel, ({ tree }, model) => {
  const widget = new ChannelView(tree, model);
  return { widget, messages: { sel: () => widget.want(false), dsp: () => widget.want(true) } };
});
