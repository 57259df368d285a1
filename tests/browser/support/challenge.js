// What the tests of challenges share.

import { button, copiedBy } from "./test.js";

/** Sends the result on the page by its button, under a name, and gives the link. */
export async function sentBy(page, label, name) {
  await button(page, label).click();
  await page.getByLabel("From (optional)").fill(name);
  return copiedBy(page, button(page, "Send the link"));
}
