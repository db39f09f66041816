// Typing a query, and changing it by clicks and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hashOf, settled } from "../../scripts/drive.js";
import { SAMPLE, numberIn, open, untilItHas } from "./support.js";

test("the box completes words, and shows a mistake at its place", async (t) => {
  const view = await open(t, [SAMPLE], "");
  const { page } = view;
  // The page's own record tells when an answer has come whole.
  await page.keyboard.press("/");
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/learn")),
  );
  for (const [typed, offered] of [
    ["provi", "provider"],
    [' == "checko', "Contoso.Checkout"],
    [" and orderi", "OrderId"],
  ]) {
    await page.keyboard.insertText(typed);
    await untilItHas(page.getByRole("option").first(), offered);
    await page.keyboard.press("Tab");
  }
  await view.press("Enter");
  assert.equal(await view.box.inputValue(), 'provider == "Contoso.Checkout" and OrderId');
  await view.checkedCount();

  await view.box.fill("pid == 4 | sortt time");
  await page.keyboard.press("Enter");
  await untilItHas(page.locator(".mistake"), "Write sort");
  assert.equal(await page.locator(".wrong").innerText(), "sortt");
});

test("a cell edits the query, and Back and reload keep to it", async (t) => {
  const view = await open(t, [SAMPLE], "level <= warning");
  await view.choose(await view.cell(0, "name"), "Not this");
  assert.equal(await view.checkedCount(), 11);
  await view.choose(await view.cell(0, "provider"), "Only this");
  const filter = 'level <= warning and not name == "TelemetryOff" and provider == "Contoso.Checkout"';
  assert.equal(await view.box.inputValue(), filter);
  await view.choose(await view.cell(0, "name"), "Count by this");
  assert.equal(await view.box.inputValue(), `${filter} | count by name`);
  const largest = await numberIn(await view.cell(0, "count"));
  assert.equal(await view.row(0).locator(".bar").count(), 1);
  await view.choose(await view.cell(0, "name"), "Show what is in this group");
  assert.equal(await view.checkedCount(), largest);

  for (let step = 0; step < 2; step++) await view.after(() => view.page.goBack());
  await view.page.reload();
  await settled(view.page);
  assert.equal(await view.box.inputValue(), filter);
  assert.equal(await view.checkedCount(), 5);
});

test("columns are added, sorted and removed", async (t) => {
  const view = await open(t, [SAMPLE], "OrderId | select name, pid");
  await view.page.getByRole("button", { name: "Add column" }).click();
  await view.page.keyboard.insertText("OrderId");
  await view.press("Enter");
  await view.choose(view.page.getByRole("columnheader", { name: "OrderId" }), "Sort descending");
  await view.choose(view.page.getByRole("columnheader", { name: "pid" }), "Remove the column");
  assert.equal(await view.box.inputValue(), "OrderId | select name, OrderId | sort OrderId desc");
  assert.deepEqual(await view.headings(), ["name", "OrderId"]);
  assert.equal(await numberIn(await view.cell(0, "OrderId")), 1020);
});

test("a drag in the histogram keeps the events that its bars count", async (t) => {
  const view = await open(t, [SAMPLE], "");
  const { mouse } = view.page;
  const box = (await view.screen.locator(".plot").boundingBox()) ?? assert.fail("there is no histogram");
  await mouse.move(box.x + box.width * 0.3, box.y + 20);
  await mouse.down();
  await mouse.move(box.x + box.width * 0.5, box.y + 20);
  const byLevel = await view.page.locator(".tooltip .line").allTextContents();
  assert.ok(byLevel.includes("error3"), byLevel.join());
  await view.after(() => mouse.up());
  assert.equal(
    await view.checkedCount(),
    byLevel.reduce((sum, line) => sum + Number(line.replace(/\D/g, "")), 0),
  );
  await view.follow(view.page.getByRole("button", { name: "All times" }));
  assert.equal(await view.box.inputValue(), "");
});

test("groups by time are a chart whose points lead to their events", async (t) => {
  const view = await open(t, [SAMPLE], "level <= warning | count by bin(time, 5s), level");
  await view.checkedCount();
  await view.screen.locator(".chart").waitFor();
  assert.deepEqual(await view.screen.locator(".legend-entry").allTextContents(), ["2", "3"]);
  await view.follow(view.screen.locator(".plot"));
  assert.match(await view.box.inputValue(), /bin\(time, 5s\) == .* and level == /);
  assert.ok((await view.checkedCount()) > 0);
});

test("an empty result says why", async (t) => {
  const view = await open(t, [SAMPLE], "nme == 'Checkout'");
  await untilItHas(view.screen.locator(".empty-state"), "the nearest is name");
  await view.ask("cpu == 99");
  await untilItHas(view.screen.locator(".empty-state"), "none passed");
});

test("the keys alone lead to an event, filter by a cell and choose times", async (t) => {
  const view = await open(t, [SAMPLE], "level <= warning");
  const { keyboard } = view.page;
  for (const key of ["End", "ArrowUp", "ArrowRight"]) await keyboard.press(key);
  await view.press("Enter");
  await untilItHas(view.panel.locator("h2"), "PaymentFailed");
  await view.press("Escape");
  await view.press("n");
  assert.equal(await view.box.inputValue(), "level <= warning and not level == error");

  await view.screen.locator(".plot").waitFor();
  for (const key of ["Shift+Tab", "Home", "Shift+ArrowRight"]) await keyboard.press(key);
  await view.press("Enter");
  assert.match(await view.box.inputValue(), /time >= 2025-01-15T09:30:00Z and time < 2025-01-15T09:30:00.2Z$/);
});

test("Esc leads from the query to the rows, and the active cell outlasts an edit", async (t) => {
  const view = await open(t, [SAMPLE], "select name, pid");
  await view.box.focus();
  for (const key of ["Escape", "ArrowRight"]) await view.page.keyboard.press(key);
  await view.press("d");
  await view.press("a");
  assert.equal(await view.box.inputValue(), "select name, pid | sort pid");
});

test("the table stays where it is while the histogram or the chart comes", async (t) => {
  const view = await open(t, [SAMPLE]);
  for (const query of ["", "count by bin(time, 1s), name"]) {
    const watching = view.page.evaluate(async (hash) => {
      const [earlier, tops] = [document.querySelector("[role=grid]"), new Set()];
      location.hash = hash;
      for (let framesLeft = 3; framesLeft > 0; ) {
        await new Promise(requestAnimationFrame);
        const grid = document.querySelector("[role=grid]");
        if (!grid || grid === earlier) continue;
        tops.add(grid.getBoundingClientRect().top);
        if (document.querySelector(".timeline-place:not(.stale) .plot")) framesLeft--;
      }
      return tops.size;
    }, hashOf(query));
    assert.equal(await watching, 1, query);
  }
});

test("a report opens with its query in sight, and its comments as a caption", async (t) => {
  const view = await open(t, ["testdata/profile.etl"]);
  await view.followLink("Processor use by function");
  assert.match(await view.box.inputValue(), /^name == /);
  await untilItHas(view.screen.locator(".caption"), "Windows samples each processor");
});
