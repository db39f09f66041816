// A viewer with rules and indicators.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run } from "../../scripts/drive.js";
import { BINARY, SAMPLE, numberIn, open, scratchFolder } from "./support.js";

const RULE = `title: <b>Any program</b>
author: Its author
level: high
logsource: {product: windows, category: process_creation}
detection: {s: {Image|endswith: .exe}, condition: s}
`;

test("the summary leads to the matches, and edits keep them matches", async (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, "rule.yml"), RULE);
  writeFileSync(join(folder, "iocs.txt"), "db.contoso.com\n");
  const args = ["--rules", join(folder, "rule.yml"), "--iocs", join(folder, "iocs.txt"), SAMPLE];
  const view = await open(t, args);
  const hunted = (/** @type {string} */ query) => Number(run(BINARY, ["hunt", "-c", "-q", query, ...args]));

  assert.equal(await numberIn(view.screen.locator(".all-matches")), hunted(""));
  assert.deepEqual(await view.screen.locator(".finding a").allTextContents(), ["<b>Any program</b>", "db.contoso.com"]);
  assert.match(await view.screen.locator(".card").first().innerText(), /Its author[^]*1 could have matched/);

  await view.follow(view.screen.locator(".finding a").first());
  assert.equal(await numberIn(view.count), hunted("@rule"));
  assert.equal(await (await view.cell(0, "rule.author")).innerText(), "Its author");
  await view.choose(await view.cell(0, "process"), "Count by");
  assert.equal(await numberIn(view.count), hunted("@rule | count by process"));
});
