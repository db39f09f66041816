// Text that looks like markup, long names, and little room.

/** @import { View } from "./support.js" */
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository } from "../../scripts/drive.js";
import { AWKWARD, SAMPLE, open, scratchFolder, untilItHas } from "./support.js";

/** As `testdata/src/awkward.rs` has it. */
const MARKUP = `"'><img id=planted src=x onerror="document.title='planted'">\`&amp;`;

/**
 * Shows each screen, and names some of its parts that have text from the trace.
 * @param {View} view
 * @param {(parts: string[]) => Promise<void>} check
 */
async function visitAll(view, check) {
  await check([".provider a", ".trace .details"]);
  await view.followLink("1 problem");
  await view.follow(await view.cell(0, "time"));
  await view.panel.locator(".parents").waitFor();
  await check([".cell", ".panel h2", ".field-name", ".value", ".process-title"]);
  await view.choose(view.panel.locator(".field").first(), "Only this");
  assert.equal(await view.checkedCount(), 1);
  await view.ask("count by bin(time, 1s), provider");
  await check([".legend-entry"]);
  await view.followLink("Processes");
  await view.follow(view.row(0));
  await check([".branch", ".panel h2", ".facts"]);
  await view.followLink("Flame graph");
  await check([".block", ".function .name", ".closing-notes"]);
}

test("text from a trace and a file's name stays text on every screen", async (t) => {
  const trace = join(scratchFolder(t), `${MARKUP}.etl`);
  copyFileSync(join(repository, AWKWARD), trace);
  const view = await open(t, [trace]);
  await untilItHas(view.screen.locator(".trace > a"), MARKUP);
  await visitAll(view, async (parts) => {
    for (const part of parts) await untilItHas(view.screen.locator(part), MARKUP);
    assert.equal(await view.page.locator("#planted").count(), 0);
    assert.ok((await view.page.title()).includes(MARKUP));
  });
});

test("so does text from a schema, and from the address", async (t) => {
  const [schema, text] = [join(scratchFolder(t), "orders.yaml"), JSON.stringify(MARKUP)];
  const provider = `provider: {name: ${text}, guid: 5f1c7a52-0d3e-4b8a-9c11-2f6e8d4a7b90}`;
  writeFileSync(schema, `${provider}\nevents: [{id: 2, name: ${text}, description: ${text}, fields: {Paid: u64}}]`);
  const view = await open(t, ["-s", schema, SAMPLE], `Paid # ${MARKUP}`);
  await view.follow(await view.cell(0, "time"));
  for (const part of [".panel h2", ".message", ".query-text pre"]) await untilItHas(view.page.locator(part), MARKUP);
  assert.equal(await view.page.locator("#planted").count(), 0);
});

test("the policy keeps even the page's own code from making markup", async (t) => {
  const { page } = await open(t, [SAMPLE]);
  page.removeAllListeners("console");
  const attempt = page.evaluate(() => new DOMParser().parseFromString("<b>", "text/html") && "made");
  await assert.rejects(attempt, /TrustedHTML/);
});

test("no screen is wider than half a laptop's", async (t) => {
  const view = await open(t, [AWKWARD]);
  await view.page.setViewportSize({ width: 640, height: 720 });
  await visitAll(view, async () => {
    // Only a table may scroll sideways.
    const frames = view.page.locator("body, .screen, .panel-body, .card, .top-bar, .toolbar, figcaption");
    const tooWide = await frames.evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className),
    );
    assert.deepEqual(tooWide, []);
  });
});

test("the colours follow the system, unless the user has chosen", async (t) => {
  const { page } = await open(t, [SAMPLE]);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(), light);
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.reload();
  await page.getByRole("navigation", { name: "Screens" }).waitFor();
  assert.equal(await background(), light);
});
