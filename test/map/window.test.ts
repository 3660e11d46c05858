import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { browserTest } from "../support/browser.ts";
import { openGame } from "../support/window.ts";
import { gridRecord, hmapOf, markRecord } from "./files.ts";

browserTest(
  "in the window, a map is imported by a drop and by the button, exported, and there after a reload",
  async () => {
    const { page, click, widget, home, problems } = await openGame();
    const markers = () =>
      page.evaluate(() =>
        stenness
          .map()
          .marker()
          .list()
          .map((marker) => marker.name()),
      );
    const fileWith = (name) => hmapOf(gridRecord(0, 0), markRecord(name, 5, 5));
    async function enter() {
      await click("button[text=Enter the practice world]");
      await click("button[text=Play]");
      await page.waitForFunction(() => stenness.map().segment().current());
    }
    await enter();
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], "old.hmap"));
        return transfer;
      },
      [...fileWith("Dropped")],
    );
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await widget("[text*=Imported 1 grid, 1 of them new]");
    await expect.poll(markers).toContain("Dropped");

    await page.keyboard.press("Control+a");
    await widget("@MapWnd @TextItem[text=Dropped]");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click("button[text^=Import]")]);
    await chooser.setFiles({ name: "other.hmap", mimeType: "application/octet-stream", buffer: fileWith("Picked") });
    await widget("[text*=Imported 1 grid, 0 of them new]");
    await click("button[text^=Export]");
    await widget("[text*=Exported]");
    expect([readdirSync(join(home, "exports")), await problems()]).toEqual([[expect.stringMatching(/\.hmap$/)], []]);

    await page.reload();
    await enter();
    expect(await markers()).toEqual(expect.arrayContaining(["Dropped", "Picked"]));
  },
);
