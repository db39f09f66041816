// Many rows, long queries, and a server that goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { settled } from "../../scripts/drive.js";
import { LARGE, SAMPLE, numberIn, open, untilItHas } from "./support.js";

/** It would take days, so no test depends on how fast it is. */
const ENDLESS = `stack ${[..."abcdefgh"].map((name) => `| expand stack as ${name}`).join(" ")} | count by h`;

test("any row is reached by keys, wheel and scroll bar, and few are elements", async (t) => {
  const query = "select offset";
  const view = await open(t, [LARGE], query);
  const [count, offsets] = [await view.checkedCount(), view.printed("-q", query)];
  const checkRowsInSight = async () => {
    await settled(view.page);
    const rows = await view.screen
      .locator(".rows .row")
      .evaluateAll((all) => all.map((row) => [Number(row.ariaRowIndex) - 2, Number(row.textContent)]));
    assert.ok(rows.length > 10 && rows.length < 60);
    assert.deepEqual(
      rows,
      rows.map(([index]) => [index, Number(offsets[index].offset)]),
    );
    return Math.max(...rows.map(([index]) => index));
  };
  await view.page.keyboard.press("End");
  assert.equal(await checkRowsInSight(), count - 1);
  await view.page.getByRole("grid").evaluate((grid) => grid.scrollTo(0, grid.scrollHeight / 2));
  const middle = await checkRowsInSight();
  assert.ok(Math.abs(middle - count / 2) < 100);
  await view.page.getByRole("grid").hover();
  await view.page.mouse.wheel(0, 26 * 1000);
  await view.row(middle + 1000).waitFor({ state: "attached" });
  assert.equal(await checkRowsInSight(), middle + 1000);
});

test("a long query shows progress, can be stopped, and gives way to a new one", async (t) => {
  const view = await open(t, [LARGE], "limit 1");
  const start = async () => {
    await view.box.fill(ENDLESS);
    await Promise.all([view.page.waitForResponse(/status$/), view.page.keyboard.press("Enter")]);
    await view.screen.getByRole("progressbar").waitFor();
  };
  await start();
  await view.screen.getByRole("button", { name: "Stop" }).click();
  await untilItHas(view.screen, "The query was stopped");
  await settled(view.page);
  await Promise.all([
    view.page.waitForResponse(/status$/),
    view.screen.getByRole("button", { name: "Run again" }).click(),
  ]);
  await view.screen.getByRole("progressbar").waitFor();
  await view.ask("limit 7");
  assert.equal(await numberIn(view.count), 7);
});

test("the page says when the server has gone, and keeps no rows under another query", async (t) => {
  const view = await open(t, [SAMPLE], "");
  await view.ask("limit 3");
  const alert = view.page.getByText("The server has gone");
  assert.ok(await alert.isHidden());
  await view.viewer.stop();
  await alert.waitFor();
  await view.after(() => view.page.goBack());
  assert.equal(await view.count.innerText(), "Not run");
  assert.equal(await view.screen.locator(".row, .plot").count(), 0);
});
