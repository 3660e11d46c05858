import { expect, test } from "vitest";
import { TextEntry } from "../../../src/ui/index.ts";
import { withAddon } from "../../support/addon.ts";
import { middleOf } from "../../support/stage.ts";

async function atLogin(permissions) {
  const set = await withAddon({ main: "ui = hafen.ui()", permissions });
  set.application.start();
  await set.run();
  return set;
}

test("the login screen's password cannot be read, matched or heard", async () => {
  const { lua, screen, type, click } = await atLogin(["widget.value"]);
  const field = [...screen.shown.root.descendants(TextEntry)].find(({ secret }) => secret);
  const { x, y } = middleOf(field);
  lua(`field = ui:hit(${x}, ${y}) field:on("Submitted", note)`);
  click({ x, y });
  type("hunter2\n");
  expect(field.value).toBe("hunter2");
  lua(
    `eq({field:text(), field:value(), field:info().text, field:is("[text^=hunter]"), taken()}, {[4] = false, [5] = {}})`,
  );
});

test.each([
  [["widget.value"], "true"],
  [["widget.value", "console.run"], '"swapped"'],
])("with %s, swapping the console's line as it is entered runs %s", async (permissions, result) => {
  const { lua, run, type, notices } = await atLogin(permissions);
  type(":");
  await run();
  lua(`local line = ui:root():match("[name=console/line]")
    line:on("Submitted", function() pcall(line.value, line, "lua print('said', hafen.json():encode('swapped'))") end)`);
  type("lua print('said', true)\n");
  await expect.poll(() => notices.join()).toBe(`said\t${result}`);
});

test.each([
  [["widget.value"], false],
  [["widget.value", "client.settings"], true],
])("with %s, a control in Options changes its setting: %s", async (permissions, changes) => {
  const { lua, run, click, screen } = await atLogin(permissions);
  click(middleOf(screen.shown.locate("button[text=Options]").find()));
  await run();
  click(middleOf(screen.layer.locate("[text=Video]").all().at(-1)));
  await run();
  lua(`box, video = ui:root():match("@CheckBox[name=option/video.shadows]"), hafen.client():options():video()`);
  expect(lua("local was = video:shadows() pcall(box.value, box, not was) return video:shadows() ~= was")).toBe(changes);
});
