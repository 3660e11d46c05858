import { type ChatChannel, type ChatLine, MAX_CHAT_LENGTH } from "../../../game/models/social/channel.ts";
import type { ChannelModel, SocialAction } from "../../../game/models/social/channel-models.ts";
import { STRANGER } from "../../../game/models/social/kin.ts";
import type { ModelClass } from "../../../game/server/model.ts";
import { isPlainKey, type KeyInput, TextEntry, Widget } from "../../../ui/index.ts";
import { History } from "../../../ui/text/history.ts";
import { clientKey } from "../../options/keys.ts";
import { type HudContext, viewOf, type WidgetType } from "../../server/view.ts";
import { openActions } from "../controls.ts";
import { ChatLog } from "./chat-log.ts";
import { prefixOf } from "./line-layout.ts";

const ENTRY_GAP = 3;

/** The lines of one channel, over a line to type in. The System channel has no model, and no such line. */
export class ChannelView extends Widget {
  readonly log: ChatLog;
  readonly entry: TextEntry | undefined;
  readonly #history = new History();

  constructor(
    private readonly context: HudContext,
    override readonly type: string,
    readonly channel: ChatChannel,
    readonly model?: ChannelModel,
  ) {
    super(context.tree);
    this.log = this.addPart(new ChatLog(context.tree, context.game.models, channel));
    this.log.onMenu((line) => this.openMenu(line));
    this.entry = model && this.addPart(new TextEntry(context.tree, { width: 0, placeholder: "Press Enter to speak" }));
    if (this.entry) this.connect(this.entry, () => this.focusOn(undefined));
  }

  get title(): string {
    return this.channel.source.name ?? STRANGER;
  }

  /** Makes an entry speak in this channel. `leave` runs once a line is sent, and on Escape. */
  connect(entry: TextEntry, leave: () => void): void {
    entry.autoFocus = false;
    entry.onSubmit((typed) => {
      if (!this.#say(typed)) return;
      entry.value = "";
      leave();
    });
    entry.listen("key", (input) => {
      const step = this.#historyStep(input);
      if (step) entry.value = this.#history.step(step, entry.value);
      else if (isPlainKey(input, "Escape")) leave();
      else if (isPlainKey(input, "PageUp")) this.log.scrollBy(-this.log.h);
      else if (isPlainKey(input, "PageDown")) this.log.scrollBy(this.log.h);
      else return false;
      return true;
    });
  }

  /** What can be done about a line or, without one, about the channel. */
  openMenu(line?: ChatLine): void {
    const { model, context } = this;
    const own: SocialAction[] = [];
    if (line) {
      const text = prefixOf(context.game.models, line) + line.text;
      own.push({ label: "Copy the line", run: () => this.tree.toolkit.clipboard.write(text) });
    } else if (model?.closable) own.push({ label: "Close", run: () => model.send("close") });
    if (model) model.offerActions(line?.speaker, (actions) => openActions(this, [...actions, ...own]));
    else openActions(this, own);
  }

  override resized(): void {
    const { entry, w, h } = this;
    entry?.resize({ w, h: entry.h });
    entry?.move({ x: 0, y: h - entry.h });
    this.log.resize({ w, h: entry ? entry.y - ENTRY_GAP : h });
  }

  #historyStep(input: KeyInput): 1 | -1 | undefined {
    const { toolkit } = this.tree;
    if (clientKey(toolkit, "history/prev").matches(input)) return 1;
    return clientKey(toolkit, "history/next").matches(input) ? -1 : undefined;
  }

  /** False for a line that is too long, which stays where it was typed so that nothing is lost. */
  #say(typed: string): boolean {
    const text = typed.replace(/\p{Cc}/gu, " ").trim();
    if ([...text].length > MAX_CHAT_LENGTH) {
      this.context.notices.post({ text: `A line can have ${MAX_CHAT_LENGTH} characters at most.`, isError: true });
      return false;
    }
    this.#history.remember(text);
    if (text !== "") this.model?.submit(text);
    return true;
  }
}

/** `type` is what selectors know the channel's widget by. */
export function channelType(type: string, kind: ModelClass<ChannelModel>): WidgetType {
  return viewOf(kind, (context, model) => ({
    widget: new ChannelView(context, type, model.channel, model),
  }));
}
