// Run it with: node examples/two-friends.mjs
import { startClient, startPractice } from "stenness";

const practice = await startPractice({ scenario: "meadow" });
const client = await startClient();
try {
  const astrid = await client.logIn({ practice });
  const leif = await client.logIn({ practice });
  await astrid.chat().find("Area").send("Good morning!");
  const line = await client.waitFor(() => leif.chat().find("Area").message().find("morning"));
  console.log(`${leif.character()} heard: ${line.raw()}`);
} finally {
  await client.close();
  await practice.close();
}
