// The first screen, and the tree of processes.

/** @import { View } from "./support.js" */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository } from "../../scripts/drive.js";
import { AWKWARD, SAMPLE, WITH_REAL_TRACES, numberIn, open, realTrace, scratchFolder, untilItHas } from "./support.js";

/** @param {View} view */
async function checkLeads(view) {
  assert.equal(await numberIn(view.screen.locator(".start-list strong")), view.counted(""));
  const reports = await view.screen.locator(".report strong").allTextContents();
  assert.deepEqual(
    reports,
    view.printed("report").map(({ name }) => name),
  );

  const provider = view.screen.locator(".provider").first();
  await provider.getByRole("button", { name: "Its kinds of event", expanded: false }).click();
  for (const row of [
    provider.locator(".kind").nth(0),
    provider.locator(".kind").nth(1),
    view.screen.locator(".trace").first(),
  ]) {
    const events = await numberIn(row.locator(".figure:not(.failures)").first());
    await view.follow(row.getByRole("link"));
    assert.equal(await view.checkedCount(), events);
    await view.after(() => view.page.goBack());
  }
  await view.follow(view.screen.locator(".report").last());
  await view.checkedCount();
}

test("each count and report leads to its rows", async (t) => {
  await checkLeads(await open(t, [SAMPLE]));
});

test("so it does in real traces of several machines, whose losses are shown", WITH_REAL_TRACES, async (t) => {
  const view = await open(t, ["WindowsUpdate.etl", "HTTP_Server.etl", "gcevents.etl", "wpp"].map(realTrace));
  await untilItHas(view.screen.locator(".trace").first(), "Lost while logging: 41 events");
  await checkLeads(view);
});

test("damage is shown with the trace and beside a result", async (t) => {
  const cut = join(scratchFolder(t), "cut.etl");
  writeFileSync(cut, readFileSync(join(repository, SAMPLE)).subarray(0, 30_000));
  const view = await open(t, [cut]);
  await untilItHas(view.screen.locator(".trace .fault"), "cut short");
  await view.followLink(/^\d+ events/);
  await view.checkedCount();
  await untilItHas(view.screen.locator(".closing-notes"), "cut short");
});

test("one provider is found among a thousand", async (t) => {
  const view = await open(t, [AWKWARD]);
  assert.ok((await view.screen.locator(".provider").count()) < 20);
  await view.page.getByRole("searchbox", { name: "Find a provider" }).fill(".999");
  await view.followLink(/\.999$/);
  assert.equal(await view.checkedCount(), 1);
});

test("the tree of processes is searched and folded", async (t) => {
  const view = await open(t, [SAMPLE]);
  await view.press("3");
  const names = () => view.screen.locator(".branch").allTextContents();
  assert.equal((await names()).length, view.printed("processes").length);
  await view.page.getByRole("searchbox", { name: "Find a process" }).fill("--port");
  assert.deepEqual(await names(), ["explorer.exe", "powershell.exe", "OrderService.exe"]);
  await view.follow(view.row(1));
  await view.page.keyboard.press("ArrowLeft");
  assert.deepEqual(await names(), ["explorer.exe", "powershell.exe"]);
});

test("a trace without processes offers no tree", WITH_REAL_TRACES, async (t) => {
  const [without, others] = [await open(t, [realTrace("SIH.etl")]), await open(t, [SAMPLE])];
  assert.ok(await without.screen.locator(".start-tree").isHidden());
  assert.ok(await others.screen.locator(".start-tree").isVisible());
});

test("traces are called by what tells them apart", async (t) => {
  const view = await open(t, [SAMPLE, "testdata/profile.etl"]);
  assert.deepEqual(await view.screen.locator(".trace > a").allTextContents(), ["sample.etl", "profile.etl"]);
  await view.followLink("profile.etl");
  assert.equal(await view.box.inputValue(), 'file == "testdata/profile.etl"');
});
