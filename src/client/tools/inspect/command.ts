import type { ClientHost, ConsoleCommand, SessionHost } from "../../../api/core/host.ts";
import { every } from "../../../base/clock.ts";
import { counted } from "../../../base/format.ts";
import { Owner } from "../../../base/owner.ts";
import { Selector, type Tree, type Widget } from "../../../ui/index.ts";
import { oneAtATime, REFRESH_MILLISECONDS } from "../common/tool-window.ts";
import { describeSubtree, describeWidget } from "./describe.ts";
import { describeMessage, MessageLog, messageFilter } from "./message-log.ts";
import { InspectorWindow } from "./window.ts";

const SUMMARY = "Look at widgets and their messages";
/** Finding the selector of each match costs a walk of the tree. */
const MAX_DESCRIBED = 20;

export function inspectInWindow(client: ClientHost): ConsoleCommand {
  const open = oneAtATime(() => new InspectorWindow(client));
  return {
    summary: SUMMARY,
    usage: "[SELECTOR | log]",
    complete: (words) => (words.length === 0 ? ["log"] : []),
    run([word], { rest, session }) {
      if (word === "log") return void open().showMessages();
      if (word === undefined) return void open().inspect();
      const matches = find(rest, treesFor(client, session));
      open().inspect(matches[0]);
      return matches.length > 1 ? `This is the first of ${matches.length} matches.` : undefined;
    },
  };
}

/** `owner` ends a log that is still being printed. */
export function inspectAsText(client: ClientHost, owner: Owner): ConsoleCommand {
  let printing = new Owner();
  owner.own(() => printing.dispose());
  return {
    summary: SUMMARY,
    usage: "[SELECTOR | log [FILTER] | log off]",
    complete: (words) => (words.length === 0 ? ["log"] : []),
    run([word, ...filter], { rest, session }) {
      const trees = treesFor(client, session);
      if (word === undefined) return trees.flatMap(({ root }) => describeSubtree(root)).join("\n");
      if (word !== "log") {
        const matches = find(rest, trees);
        const more = matches.length > MAX_DESCRIBED ? [`And ${counted(matches.length - MAX_DESCRIBED, "other")}.`] : [];
        return [...matches.slice(0, MAX_DESCRIBED).map(describeWidget), ...more].join("\n\n");
      }
      printing.dispose();
      if (filter.join(" ") === "off") return "Widget messages are no longer printed.";
      printing = printMessages(client, filter.join(" "));
      return "Widget messages are printed until :inspect log off.";
    },
  };
}

/** Lines are printed in batches, so that a field has been marked as a password before its first text would show. */
function printMessages(client: ClientHost, filter: string): Owner {
  const log = new MessageLog(client);
  const passes = messageFilter(filter);
  log.own(
    every(client.clock, REFRESH_MILLISECONDS, () => {
      for (const message of log.messages.filter(passes)) client.log(describeMessage(message));
      log.clear();
    }),
  );
  return log;
}

function treesFor({ screen }: ClientHost, session: SessionHost | undefined): Tree[] {
  const tree = session?.tree ?? screen.shown;
  return tree ? [tree, screen.layer] : [screen.layer];
}

function find(source: string, trees: readonly Tree[]): Widget[] {
  const selector = new Selector(source.trim());
  const matches = trees.flatMap(({ root }) => selector.allIn(root));
  if (matches.length === 0) throw new Error(`No widget matches ${selector.source}.`);
  return matches;
}
