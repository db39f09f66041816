// One event, and the ways on from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SAMPLE, WITH_REAL_TRACES, open, realTrace, untilItHas } from "./support.js";

test("a field has its type, and lights up its bytes", async (t) => {
  const view = await open(t, [SAMPLE], "name == 'SlowPayment'");
  await view.follow(await view.cell(0, "name"));
  await untilItHas(view.panel, "schema: TraceLogging");
  const field = view.panel.locator(".field", { hasText: "OrderId" });
  assert.equal(await field.textContent(), "OrderIdu641006");
  await untilItHas(view.panel, "Its process");
  await field.hover();
  assert.equal((await view.panel.locator(".hex .lit").allTextContents()).join(""), "ee03000000000000");
  await view.choose(field, "Only this");
  assert.equal(await view.box.inputValue(), "name == 'SlowPayment' and OrderId == 1006");
});

test("it stays chosen among the events around it, and of its thread, process and activity", async (t) => {
  const view = await open(t, [SAMPLE], "name == 'SlowPayment'");
  await view.follow(await view.cell(0, "name"));
  for (const lead of ["Around it", "Its thread", "Its process", "Its activity"]) {
    await view.followLink(lead);
    assert.ok((await view.checkedCount()) > 1, lead);
    await untilItHas(view.screen.locator("[aria-selected=true]"), "09:30:07.4192792");
  }
});

test("it has the stack and the path that the command gives", async (t) => {
  const view = await open(t, [SAMPLE], "stack");
  await view.follow(await view.cell(0, "name"));
  await view.panel.locator(".stack").waitFor();
  assert.deepEqual(
    await view.panel.locator(".stack li").allTextContents(),
    view.printed("-q", "stack | select stack")[0].stack,
  );
  await view.ask("name == 'DiskIo/Read'");
  await view.follow(await view.cell(0, "name"));
  await untilItHas(view.panel, view.printed("-q", "name == 'DiskIo/Read' | select path")[0].path);
});

test("fields that are guessed are called so", async (t) => {
  const view = await open(t, ["--guess", SAMPLE], "not decoded");
  await view.follow(await view.cell(0, "time"));
  await untilItHas(view.panel, "These fields are guesses");
});

test("a real event has the fields that the command gives", WITH_REAL_TRACES, async (t) => {
  const query = "Url | limit 1";
  const view = await open(t, [realTrace("HTTP_Server.etl")], query);
  await view.follow(await view.cell(0, "name"));
  const values = view.panel.locator(".section", { hasText: "schema:" }).locator(".value");
  await values.first().waitFor();
  // Behind the name of a value stands its number.
  const shown = await values.evaluateAll((all) => all.map((value) => value.firstChild?.textContent));
  assert.deepEqual(shown, Object.values(view.printed("-q", query)[0].data).map(String));
});
