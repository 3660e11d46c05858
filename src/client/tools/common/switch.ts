/** Reads the word after a command that turns something on or off. */
export function onOrOff(word: string, usage: string): boolean {
  if (word !== "on" && word !== "off") throw new Error(`Usage: ${usage}`);
  return word === "on";
}
