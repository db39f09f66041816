// From the first screen to an answer, by clicks alone.

/** @import { View } from "./support.js" */
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { run } from "../../scripts/drive.js";
import {
  AWKWARD,
  BINARY,
  SAMPLE,
  WITH_REAL_TRACES,
  numberIn,
  open,
  realTrace,
  scratchFolder,
  untilItHas,
} from "./support.js";

/**
 * @param {string} folder
 * @param {string[]} traces
 */
function bundleOf(folder, traces) {
  const bundle = join(folder, "bundle.zip");
  run("python3", ["-m", "zipfile", "-c", bundle, ...traces]);
  return bundle;
}

/** @param {View} view */
async function walkToHottestFunction(view) {
  await view.followLink("CPU profile");
  const [hottest, first] = [view.printed("report", "cpu")[0], view.screen.locator("button.function").first()];
  assert.equal(await first.locator(".name").innerText(), hottest.function);
  assert.equal(await numberIn(view.count), view.counted(`${await view.box.inputValue()} and stack`));
  assert.ok(Math.abs((await numberIn(first.locator("> span").nth(2))) - hottest.own) < 0.1);
  await view.follow(first);
  return view.page.getByRole("group", { name: "Callers" }).getByRole("button").allTextContents();
}

test("from a bundle to a failing event and its process", async (t) => {
  const view = await open(t, [bundleOf(scratchFolder(t), [SAMPLE, "testdata/profile.etl"])]);
  await view.followLink("12 problems");
  assert.equal(await view.checkedCount(), 12);
  await view.follow(view.screen.getByRole("gridcell", { name: "PaymentFailed" }).first());
  await untilItHas(view.panel, "Access to the card vault is denied");
  await untilItHas(view.panel.locator(".parents"), /powershell\.exe.*explorer\.exe/);
  await view.follow(view.panel.getByRole("link", { name: "OrderService.exe 7244" }));
  await untilItHas(view.screen.locator("[aria-selected=true]"), "OrderService.exe");
  await untilItHas(view.panel, '"C:\\Contoso\\OrderService.exe" --port 8080');
  await view.followLink("Its events");
  assert.equal(await view.checkedCount(), view.counted("process == 'OrderService.exe'"));
});

test("from a real bundle to a failing event and its process", WITH_REAL_TRACES, async (t) => {
  const traces = ["SIH.etl", "WindowsUpdate.etl", "kernel-process.etl"].map(realTrace);
  const view = await open(t, [bundleOf(scratchFolder(t), traces)]);
  await view.followLink(/\d problems/);
  await view.checkedCount();
  const [{ pid, machine, summary }] = view.printed("-q", "level <= warning | select pid, @machine, @summary");
  await view.follow(await view.cell(0, "summary"));
  await untilItHas(view.panel, summary);
  // Its trace does not name it, and another machine's must not.
  await untilItHas(view.panel, `Unknown process ${pid}`);
  await view.followLink("Its process");
  assert.equal(await view.box.inputValue(), `process_id == ${pid} and @machine == ${machine}`);
  assert.ok((await view.checkedCount()) > 1);
});

test("from a profile to its hottest function and its callers", async (t) => {
  const view = await open(t, ["--symbols", "testdata/symbols", "testdata/profile.etl"]);
  const functions = ["Image::pixel", "Image::resize", "make_thumbnail", "main"].map((name) => `thumbs.exe!${name}`);
  assert.deepEqual(await walkToHottestFunction(view), [...functions, "thumbs.exe"]);

  const graph = view.page.getByRole("group", { name: "Flame graph" });
  await view.follow(view.page.getByRole("button", { name: "Whole graph" }));
  await view.follow(graph.getByRole("button", { name: "Jpeg::encode" }));
  assert.deepEqual((await graph.getByRole("button").allTextContents()).slice(4), [
    "thumbs.exe!Jpeg::encode",
    "thumbs.exe!dct",
  ]);
  await view.press("Escape");
  await view.after(() => view.page.getByRole("searchbox", { name: "Find a function" }).fill("DCT"));
  assert.equal(await graph.locator(".found").count(), 2);
  await untilItHas(view.screen, "in 15.0% of all");
});

test(
  "from a real profile to its hottest function, and to the process of its one problem",
  WITH_REAL_TRACES,
  async (t) => {
    const view = await open(t, [realTrace("net.4.5.2.x64.etl")]);
    assert.ok((await walkToHottestFunction(view)).includes("Test.Program.Main"));
    await view.followLink("Overview");
    await view.followLink("1 problem");
    await view.follow(await view.cell(0, "time"));
    await view.follow(view.panel.getByRole("link", { name: "PerfView.exe" }).first());
    await untilItHas(view.screen.locator("[aria-selected=true]"), "PerfView.exe");
  },
);

test("a profile without stacks leads to the report that needs none", async (t) => {
  const samples = join(scratchFolder(t), "samples.etl");
  run(BINARY, ["-o", samples, "name == 'PerfInfo/SampleProf' and not stack", AWKWARD]);
  const view = await open(t, [samples]);
  await view.followLink("CPU profile");
  await untilItHas(view.screen, "No stacks");
  await view.followLink("Processor use by function");
  assert.ok((await view.checkedCount()) > 0);
});

test("the flame graph's tab leads to the samples, and a mix of kinds is said", WITH_REAL_TRACES, async (t) => {
  const view = await open(t, [realTrace("diskio.etl")]);
  await view.followLink("Flame graph");
  assert.match(await view.box.inputValue(), /^name == "PerfInfo\/SampleProf"/);
  assert.equal(await numberIn(view.count), view.counted(`${await view.box.inputValue()} and stack`));
  assert.equal(await view.screen.locator(".mixed").count(), 0);
  await view.ask("stack");
  await untilItHas(view.screen.locator(".mixed"), "not processor time");
  await view.page.goBack();
  await view.after(() => view.page.goBack());
  await view.screen.locator(".starts").waitFor();
});
