import bubble from "@iconify-icons/game-icons/chat-bubble.js";
import envelope from "@iconify-icons/game-icons/envelope.js";
import scroll from "@iconify-icons/game-icons/scroll-unfurled.js";
import friends from "@iconify-icons/game-icons/three-friends.js";
import type { Size } from "../../../base/geometry.ts";
import type { ChannelKind } from "../../../game/models/social/channel.ts";
import { type ButtonInput, MouseButton, type Painter, Palette, type Picture, Widget } from "../../../ui/index.ts";
import { type Icon, paintIcon } from "../../screen/icons.ts";
import type { HudContext } from "../../server/view.ts";
import type { ChannelView } from "./channel-view.ts";

const ICONS: Readonly<Record<ChannelKind, Icon>> = {
  chat: bubble,
  "chat.system": scroll,
  "chat.party": friends,
  "chat.private": envelope,
};
const ICON = { x: 3, y: 3, w: 16, h: 16 };
/** At the right end: the cross of a selected tab that can be closed, or the dot of one with unread lines. */
const END_WIDTH = 14;

/** A row of the chat's list of channels. */
export class ChannelTab extends Widget {
  override readonly type = "ChannelTab";
  #picture: Picture | undefined;

  constructor(
    { tree, game, pictures }: HudContext,
    size: Size,
    private readonly view: ChannelView,
  ) {
    super(tree, size);
    const { icon } = view.channel.source;
    if (icon === undefined) return;
    // Without its own picture, a tab keeps the icon of its kind.
    const picture = pictures.of(game.resources.load(icon));
    const show = (): void => {
      this.#picture = picture.value;
      this.invalidate();
    };
    this.own(picture.whenSettled(show));
  }

  override get text(): string {
    return this.view.title;
  }

  get #closes(): boolean {
    return this.view.visible && this.view.model?.closable === true;
  }

  override tooltipAt({ x }: { readonly x: number }): string {
    return this.#closes && x >= this.w - END_WIDTH ? "Close" : this.text;
  }

  override pointerDown({ x, button }: ButtonInput): boolean {
    const closes = this.#closes && button === MouseButton.left && x >= this.w - END_WIDTH;
    if (closes) this.view.model?.send("close");
    return closes;
  }

  override draw(painter: Painter): void {
    const { unread, kind } = this.view.channel;
    const { palette = [], color: urgent } = this.look("chat.urgent");
    const calm = this.view.visible || unread === 0 ? Palette.parchment : Palette.oldParchment;
    const color = unread ? (palette[Math.min(unread, palette.length) - 1] ?? urgent) : calm;
    const look = this.look("list.row");
    const style = { ...look, color, font: { ...look.font, bold: unread !== undefined } };
    const [left, middle] = [ICON.x + ICON.w + 4, this.h >> 1];
    const end = this.w - (this.#closes || unread !== undefined ? END_WIDTH : 0);
    if (this.#picture) painter.picture(this.#picture, ICON.x, ICON.y, ICON.w, ICON.h);
    else paintIcon(painter, ICONS[kind], ICON, color);
    painter.within(0, 0, end, this.h, () => painter.text(this.text, left, middle, style, { x: 0, y: 0.5 }));
    if (this.#closes) painter.text("×", end + END_WIDTH / 2, middle, look, { x: 0.5, y: 0.5 });
    else if (unread !== undefined) painter.box(end + 3, middle - 3, 6, 6, { radius: 3, fill: color });
  }
}
