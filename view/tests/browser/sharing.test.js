// A result as a file, and as a command.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { repository, run } from "../../scripts/drive.js";
import { BINARY, SAMPLE, open, scratchFolder } from "./support.js";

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

test("what is typed and not yet run is what is shared, unless it has a mistake", async (t) => {
  const view = await open(t, [SAMPLE], "limit 1");
  const copier = view.page.getByRole("button", { name: "Copy as command" });
  await view.box.fill("limitt 2");
  await copier.click();
  await view.page.locator(".mistake").waitFor();
  assert.equal(await view.page.getByRole("dialog").count(), 0);
  await view.box.fill("limit 2");
  await view.follow(copier);
  assert.match(await view.page.locator(".command").innerText(), /limit 2/);
  assert.equal(await view.checkedCount(), 2);
});

test("the flame graph and the processes are saved as their commands write them", async (t) => {
  const [sample, folder] = [join(repository, SAMPLE), scratchFolder(t)];
  const view = await open(t, [sample], "count by name");
  for (const [screen, format, ending] of [
    ["Flame graph", "svg", "&& cat flame.svg"],
    ["Processes", "csv", "-f csv"],
  ]) {
    await view.followLink(screen);
    await view.page.getByRole("button", { name: "Copy as command" }).click();
    await view.page.getByText("bash, zsh").click();
    const line = await view.page.locator(".command").innerText();
    const written = run("sh", ["-c", `etlq() { "$0" "$@"; }; cd "$1"; ${line} ${ending}`, BINARY, folder]);
    await view.page.keyboard.press("Escape");
    await view.page.getByRole("button", { name: "Save" }).click();
    const choice = view.page.getByRole("button", { name: new RegExp(`^${format}`) });
    const [download] = await Promise.all([view.page.waitForEvent("download"), choice.click()]);
    assert.ok(readFileSync(await download.path()).equals(written), screen);
    await view.page.keyboard.press("Escape");
  }
});

test("pcapng is not offered while the viewer guesses", async (t) => {
  const view = await open(t, ["--guess", SAMPLE], "");
  await view.page.getByRole("button", { name: "Save" }).click();
  assert.ok(await view.page.getByRole("button", { name: /^pcapng/ }).isDisabled());
});
