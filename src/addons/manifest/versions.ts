/** The newest edition of the API that addons may ask for. */
export const API_VERSION = "1.9";

export const API_VERSION_FORM = /^[1-9]\d*\.(?:0|[1-9]\d*)$/;

/** Why an addon that was written for `declared` is out of date, if it is. */
export function whyOutdated(declared: string | undefined): string | undefined {
  const ours = `this client implements ${API_VERSION}`;
  if (declared === undefined) return `declares no api_version; ${ours}`;
  const [generation, edition] = declared.split(".").map(Number);
  const [ourGeneration, ourEdition] = API_VERSION.split(".").map(Number);
  if (generation !== ourGeneration) return `written for API ${declared}; ${ours}`;
  return edition! > ourEdition! ? `needs API ${declared} or newer; ${ours}` : undefined;
}

const VERSION = /^(\d+)\.(\d+)\.(\d+)(-[\w.-]+)?(?:\+[\w.-]+)?$/;

/** `minimum` is three numbers. A pre-release is below its release, and what is no version is below everything. */
export function isAtLeast(version: string | undefined, minimum: string | undefined): boolean {
  if (minimum === undefined) return true;
  const parts = VERSION.exec(version ?? "");
  if (!parts) return false;
  const gaps = minimum.split(".").map((wanted, index) => Number(parts[index + 1]) - Number(wanted));
  const gap = gaps.find((each) => each !== 0);
  return gap === undefined ? parts[4] === undefined : gap > 0;
}
