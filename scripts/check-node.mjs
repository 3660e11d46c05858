// Runs before anything else, so it keeps to syntax that a very old Node can parse.
const OLDEST = [20, 19];
const found = process.versions.node.split(".").map(Number);

if (found[0] < OLDEST[0] || (found[0] === OLDEST[0] && found[1] < OLDEST[1])) {
  console.error(
    `Stenness needs Node ${OLDEST.join(".")} or newer, and this is Node ${process.versions.node}. ` +
      "Get a newer one from https://nodejs.org.",
  );
  process.exit(1);
}
