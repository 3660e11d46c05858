import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeFileAtomically } from "../atomic-file.ts";
import { findBrowser } from "../find-browser.ts";

interface WindowRequest {
  readonly url: string;
  readonly home: string;
  /** X, y, width and height. */
  readonly bounds: string | undefined;
  onFailure(why: string): void;
}

interface OpenedWindow {
  /** Removes the file that led the browser to the page. */
  removeLauncher(): Promise<void>;
}

/**
 * Shows the page in a window of its own or, with no Chromium-family browser, in the default browser.
 * Every local user can read a program's arguments, so the URL and its secret go by way of a private file.
 */
export async function openWindow({ url, home, bounds, onFailure }: WindowRequest): Promise<OpenedWindow> {
  const launcher = join(home, "launch", `${randomUUID()}.html`);
  const redirect = `<script>location.replace(${JSON.stringify(url)})</script>`;
  await writeFileAtomically(
    launcher,
    `<!doctype html><title>Stenness</title><body bgcolor="#17110c">${redirect}`,
    false,
  );

  const browser = findBrowser();
  const child = browser
    ? spawn(browser, appArguments(launcher, join(home, "browser"), bounds), { stdio: "ignore", detached: true })
    : await (await import("open")).default(launcher);
  child.on("error", (error) => onFailure(error.message));
  // Success says nothing: a browser that is already running takes the window over, and this process ends.
  child.on("exit", (status) => {
    if (status) onFailure(`${browser ?? "the default browser"} stopped with status ${status}`);
  });
  child.unref();
  return { removeLauncher: () => rm(launcher, { force: true }) };
}

function appArguments(launcher: string, profile: string, bounds = ""): string[] {
  const [, x, y, w = 1280, h = 800] = /^(-?\d+) (-?\d+) ([1-9]\d{2,}) ([1-9]\d{2,})$/.exec(bounds) ?? [];
  return [
    `--app=${pathToFileURL(launcher)}`,
    `--user-data-dir=${profile}`,
    `--window-size=${w},${h}`,
    ...(x ? [`--window-position=${x},${y}`] : []),
    "--enable-precise-memory-info",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-features=Translate",
    // Lets WebGL run in software where there is no GPU. This profile shows no page but ours.
    "--enable-unsafe-swiftshader",
    // Chromium refuses to start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
}
