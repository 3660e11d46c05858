/** Takes the files that are dropped on the window, which the browser would otherwise open in place of the game. */
export function onDroppedFile(take: (file: File) => Promise<void>): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) await take(file);
  });
}

/** Opens the system's dialog. A browser allows that only while it is handling a click or a key. */
export function pickFile(extension: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: extension });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve(input.files?.[0]));
    input.addEventListener("cancel", () => resolve(undefined));
    input.click();
  });
}
