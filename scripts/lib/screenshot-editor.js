// `node scripts/lib/screenshot-editor.js` draws a piece in the built site and saves the remixing guide's picture.
import { photograph } from "./photograph.js";

const drawing = ["Column 0, row 2", "Column 2, row 2", "Column 0, row 3", "Column 2, row 3"];

await photograph("editor.jpg", 85, async (page) => {
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "REMIX" }).click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Horseshoes");
  for (const name of ["New piece", ...drawing]) await page.getByRole("button", { name, exact: true }).click();
  for (let frame = 0; frame < 120; frame += 1) await page.clock.fastForward(100);
});
