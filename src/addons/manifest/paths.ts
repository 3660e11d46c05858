/** A path inside an addon's folder, with forward slashes and no dots. `undefined` if it is absolute or leaves the folder. */
export function innerPath(path: string): string | undefined {
  if (/^[\\/]|^[a-z]:|\0/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.length > 0 ? parts.join("/") : undefined;
}

/** An id names a folder, a store's file and a part of selectors and of stored keys. */
export function isAddonId(id: string): boolean {
  return /^[\p{L}\p{N}_](?:[\p{L}\p{N}_. -]{0,98}[\p{L}\p{N}_-])?$/u.test(id);
}
