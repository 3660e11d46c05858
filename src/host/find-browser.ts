import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable",
];
const MAC_APPLICATIONS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

/** The user's Chrome, Edge or Chromium. `STENNESS_BROWSER` names one that is installed elsewhere. */
export function findBrowser(env = process.env): string | undefined {
  return env.STENNESS_BROWSER || candidates(env).find(isProgram);
}

function candidates(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return inFolders(roots, WINDOWS_PROGRAMS);
  }
  if (process.platform === "darwin") {
    const programs = MAC_APPLICATIONS.map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
    return inFolders(["/", env.HOME], programs);
  }
  return inFolders(env.PATH?.split(delimiter) ?? [], COMMANDS);
}

function inFolders(folders: readonly (string | undefined)[], programs: readonly string[]): string[] {
  return programs.flatMap((program) => folders.flatMap((folder) => (folder ? [join(folder, program)] : [])));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
