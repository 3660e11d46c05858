import type { Point, Rect } from "../../../base/geometry.ts";
import { GameScreenModel } from "../../../game/models/game-screen.ts";
import type { ChannelKind, ChatLine } from "../../../game/models/social/channel.ts";
import { KinModel, speakerName } from "../../../game/models/social/kin.ts";
import type { ModelTable } from "../../../game/server/model-table.ts";
import { colorMarkup, Palette, quoteMarkup, type TextBlock, type Widget } from "../../../ui/index.ts";
import { ascentOf, lineHeightOf } from "../../../ui/text/font.ts";
import { ERROR_COLOR } from "../../screen/notice-board.ts";
import { groupInk } from "../controls.ts";
import { type Link, linksIn } from "./links.ts";

/** The name before a line, with its colon. A line of the server's has none. */
export function prefixOf(models: ModelTable, { mine, speaker }: ChatLine): string {
  if (mine) return `${models.newest(GameScreenModel)?.character || "You"}: `;
  return speaker ? `${speakerName(models, speaker)}: ` : "";
}

/** A line of chat, wrapped. Offsets count in its `text`. */
export class LaidLine {
  readonly text: string;
  readonly links: readonly Link[];
  readonly block: TextBlock;
  /** Where each of the block's pieces starts. */
  readonly #starts: number[] = [];

  /** `widget` gives the styles. */
  constructor(
    private readonly widget: Widget,
    models: ModelTable,
    kind: ChannelKind,
    readonly line: ChatLine,
    width: number,
  ) {
    const look = widget.look(line.mine && kind !== "chat.private" ? "chat.mine" : kind);
    const prefix = prefixOf(models, line).replace(/\p{Cc}/gu, " ");
    const said = (look.wording?.(line.text) ?? line.text).replace(/[^\P{Cc}\n]/gu, " ");
    this.text = prefix + said;
    this.links = linksIn(said).map((link) => ({
      ...link,
      start: link.start + prefix.length,
      end: link.end + prefix.length,
    }));

    const color = line.color ?? (line.isError ? ERROR_COLOR : look.color);
    let markup = colorMarkup(this.#nameColor(models) ?? color, `$b{${quoteMarkup(prefix)}}`);
    let done = prefix.length;
    for (const { start, end } of this.links) {
      const link = colorMarkup(Palette.frost, `$u{${quoteMarkup(this.text.slice(start, end))}}`);
      markup += quoteMarkup(this.text.slice(done, start)) + link;
      done = end;
    }
    markup += quoteMarkup(this.text.slice(done));
    this.block = widget.tree.toolkit.text.layout(
      markup,
      { ...look, color, wording: undefined },
      { width, markup: true },
    );

    let offset = 0;
    for (const { text } of this.block.pieces) {
      while (this.text[offset] === "\n") offset++;
      this.#starts.push(offset);
      offset += text.length;
    }
  }

  /** The boundary between characters that is nearest to a point of the block. */
  offsetAt({ x, y }: Point): number {
    if (y < 0) return 0;
    const { pieces } = this.block;
    const row = pieces.find(({ baseline, font }) => y < baseline - ascentOf(font) + lineHeightOf(font))?.baseline;
    const index = pieces.findLastIndex((piece) => piece.baseline === row && piece.x <= Math.max(0, x));
    if (index < 0) return this.text.length;
    const piece = pieces[index]!;
    let [length, reach] = [0, piece.x];
    for (const character of piece.text) {
      const next = this.#xIn(index, length + character.length);
      if (x < (reach + next) / 2) break;
      [length, reach] = [length + character.length, next];
    }
    return this.#starts[index]! + length;
  }

  /** The boxes that hold the text between two offsets. */
  boxesOf(from: number, to: number): Rect[] {
    return this.block.pieces.flatMap(({ text, baseline, font }, index) => {
      const start = this.#starts[index]!;
      const [first, last] = [Math.max(0, from - start), Math.min(text.length, to - start)];
      if (first >= last) return [];
      const x = this.#xIn(index, first);
      return { x, y: baseline - ascentOf(font), w: this.#xIn(index, last) - x, h: lineHeightOf(font) };
    });
  }

  #xIn(index: number, length: number): number {
    const { x, text, font } = this.block.pieces[index]!;
    return x + this.widget.tree.toolkit.text.width(text.slice(0, length), font);
  }

  /** That of their group of kin. Those in the first group are told apart by the stylesheet's palette. */
  #nameColor(models: ModelTable) {
    const { speaker, color } = this.line;
    if (!speaker || color) return undefined;
    const group = models.newest(KinModel)?.get(speaker.kinId)?.group ?? 0;
    const { palette } = this.widget.look("chat.speaker");
    return group > 0 ? groupInk(group) : palette?.[Math.abs(speaker.kinId) % palette.length];
  }
}
