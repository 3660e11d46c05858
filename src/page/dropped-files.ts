/** Takes the files that are dropped on the window, which the browser would otherwise open in place of the game. */
export function onDroppedFile(take: (file: File) => Promise<void>): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    for (const file of [...(event.dataTransfer?.files ?? [])]) await take(file);
  });
}
