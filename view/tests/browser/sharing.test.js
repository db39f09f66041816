// A result as a file, and as a command.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { run } from "../../scripts/drive.js";
import { BINARY, SAMPLE, open } from "./support.js";

test("each format saves the bytes that the command writes", async (t) => {
  const view = await open(t, [SAMPLE], "elapsed < 5s");
  await view.page.getByRole("button", { name: "Save" }).click();
  await view.page.getByRole("dialog").waitFor();
  const choices = await view.page.locator(".choice code").all();
  assert.ok(choices.length >= 10);
  for (const choice of choices) {
    const [download] = await Promise.all([view.page.waitForEvent("download"), choice.click()]);
    const format = await choice.innerText();
    assert.ok(readFileSync(await download.path()).equals(run(BINARY, ["-f", format, "elapsed < 5s", SAMPLE])), format);
  }
});

test("a format that cannot hold the result is not offered", async (t) => {
  const view = await open(t, [SAMPLE], "count by name");
  await view.page.getByRole("button", { name: "Save" }).click();
  assert.ok(await view.page.getByRole("button", { name: /^pcapng/ }).isDisabled());
});

test("the copied command has the viewer's options, and gives the same rows", async (t) => {
  const view = await open(
    t,
    ["-s", "testdata/orders.yaml", SAMPLE],
    `Reason contains "denied" # it's $HOME\n| limit 9`,
  );
  await view.page.getByRole("button", { name: "Copy as command" }).click();
  await view.page.getByText("bash, zsh").click();
  await view.page.getByRole("button", { name: "Copy", exact: true }).click();
  await view.page.getByText("Copied").waitFor();
  const line = await view.page.evaluate(() => navigator.clipboard.readText());
  const counted = Number(run("sh", ["-c", `etlq() { "$0" -c "$@"; }; ${line}`, BINARY]));
  assert.ok(counted > 0);
  assert.equal(await view.checkedCount(), counted);
});
