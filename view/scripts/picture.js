// Makes docs/view.png from the sample. It takes the fonts Inter and JetBrains Mono where they are installed.
//
//   node view/scripts/picture.js BINARY

import { join, resolve } from "node:path";
import { hashOf, repository, settled, startBrowser, startViewer } from "./drive.js";

const [binary] = process.argv.slice(2);
if (!binary) {
  console.error("usage: picture.js BINARY");
  process.exit(2);
}

const viewer = await startViewer(resolve(binary), ["--schema", "testdata/orders.yaml", "testdata/sample.etl"]);
const browser = await startBrowser();
const page = await browser.newPage({ viewport: { width: 1360, height: 880 } });
await page.goto(viewer.address + hashOf("level <= error"));
await page.getByRole("gridcell", { name: "PaymentFailed" }).first().click();
await page.getByRole("link", { name: "Its process" }).click();
await settled(page);
await page.locator("[aria-selected=true]", { hasText: "PaymentFailed" }).waitFor();
await page.locator(".field").nth(1).hover();
await page.screenshot({ path: join(repository, "docs/view.png") });
await Promise.all([browser.close(), viewer.stop()]);
