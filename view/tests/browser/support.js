// A browser for the tests of one file, and a viewer with its page for each test. `.ci/view/run` sets the variables.

/** @import { TestContext } from "node:test" */
/** @import { Locator, Page } from "playwright-core" */
/** @import { Viewer } from "../../scripts/drive.js" */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { hashOf, run, settled, startBrowser, startViewer } from "../../scripts/drive.js";

export const BINARY = process.env.ETLQ ?? assert.fail("name the binary in ETLQ");
export const SAMPLE = "testdata/sample.etl";
export const AWKWARD = "target/view/awkward.etl";
/** It has more rows than a browser can make an element high. */
export const LARGE = "target/view/large.etl";

/** The options of a test that needs real traces. */
export const WITH_REAL_TRACES = { skip: !process.env.ETLQ_SHARED && "ETLQ_SHARED is not set" };

/** @param {string} name */
export function realTrace(name) {
  return join(process.env.ETLQ_SHARED ?? "", "traces", name);
}

const browser = await startBrowser();
after(() => browser.close());

/**
 * A folder that goes with the test.
 * @param {TestContext} test
 */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "etlq-view-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * Opens a viewer. The test fails if the page throws, breaks its policy, or asks another address for anything.
 * @param {TestContext} test
 * @param {string[]} args
 * @param {string} [query] One to show in place of the overview.
 */
export async function open(test, args, query) {
  const viewer = await startViewer(BINARY, args);
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(viewer.address) || faults.push(request.url()));
  test.after(async () => {
    await Promise.all([page.close(), viewer.stop()]);
    assert.deepEqual(faults, []);
  });
  const view = new View(page, viewer, args);
  await page.goto(viewer.address + (query === undefined ? "" : hashOf(query)));
  await settled(page);
  return view;
}

/** A page, beside the command on the same inputs. */
export class View {
  /**
   * @param {Page} page
   * @param {Viewer} viewer
   * @param {string[]} args
   */
  constructor(page, viewer, args) {
    this.page = page;
    this.viewer = viewer;
    this.args = args;
    this.box = page.getByRole("combobox", { name: "Query" });
    this.screen = page.locator(".screen:not([hidden])");
    this.panel = this.screen.locator(".panel");
    this.count = this.screen.locator(".count");
  }

  /**
   * Does what changes the address, and waits for the new screen.
   * @param {() => Promise<unknown>} action
   */
  async after(action) {
    const before = await this.page.evaluate(() => location.href);
    await action();
    await this.page.waitForFunction((href) => location.href !== href, before);
    await settled(this.page);
  }

  /** @param {Locator} element */
  follow(element) {
    return this.after(() => element.click());
  }

  /** @param {string | RegExp} name */
  followLink(name) {
    return this.follow(this.page.getByRole("link", { name }).first());
  }

  /** @param {string} key */
  press(key) {
    return this.after(() => this.page.keyboard.press(key));
  }

  /** @param {string} query */
  async ask(query) {
    await this.box.fill(query);
    await this.press("Enter");
  }

  /**
   * Chooses from the menu of a cell or a field.
   * @param {Locator} element
   * @param {string} name
   */
  async choose(element, name) {
    await element.click({ button: "right" });
    await this.follow(this.page.getByRole("menuitem", { name }));
  }

  /** @param {number} row From 0. */
  row(row) {
    return this.screen.locator(`[aria-rowindex="${row + 2}"]`);
  }

  headings() {
    return this.screen.locator("[role=columnheader] .name").allTextContents();
  }

  /**
   * @param {number} row
   * @param {string} column
   */
  async cell(row, column) {
    const index = (await this.headings()).indexOf(column);
    assert.ok(index >= 0, `no column is called ${column}`);
    return this.row(row).getByRole("gridcell").nth(index);
  }

  /**
   * The rows that the command gives.
   * @param {string[]} args
   * @returns {Record<string, any>[]}
   */
  printed(...args) {
    const lines = run(BINARY, [...args, "-f", "jsonl", ...this.args])
      .toString()
      .split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  /** @param {string} query */
  counted(query) {
    return Number(run(BINARY, ["-c", "-q", query, ...this.args]));
  }

  /** Holds the number of rows against the command's for the query in the box, and gives it. */
  async checkedCount() {
    const [query, shown] = [await this.box.inputValue(), await numberIn(this.count)];
    assert.equal(shown, this.counted(query), query);
    return shown;
  }
}

/**
 * The number that an element's text starts with.
 * @param {Locator} element
 */
export async function numberIn(element) {
  return parseFloat((await element.innerText()).replaceAll(",", ""));
}

/**
 * @param {Locator} element
 * @param {string | RegExp} text
 */
export function untilItHas(element, text) {
  return element.filter({ hasText: text }).first().waitFor();
}
