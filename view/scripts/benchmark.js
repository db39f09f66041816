// Measures the viewer against `etlq -c` on the same trace, in one run. It reads the server's memory from Linux's /proc.
//
//   node view/scripts/benchmark.js BINARY TRACE

/** @import { Page } from "playwright-core" */
/** @import { Viewer } from "./drive.js" */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { hashOf, run, settled, startBrowser, startViewer } from "./drive.js";

/** Of the command and of the first rows, the quickest of so many runs counts. */
const RUNS = 5;
const PAGES = 100;
const PAGE_ROWS = 100;
/** The page's memory is taken after the first number of jumps through the table, and after the second. */
const JUMPS = [50, 300];

const [binary, trace] = process.argv.slice(2).map((path) => resolve(path));
if (!trace) {
  console.error("usage: benchmark.js BINARY TRACE");
  process.exit(2);
}

/** @param {() => unknown} work */
async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {() => Promise<number>} measure */
async function quickest(measure) {
  let least = Infinity;
  for (let round = 0; round < RUNS; round++) least = Math.min(least, await measure());
  return least;
}

/**
 * From 0 to 1, and far from the one before.
 * @param {number} index
 */
function scattered(index) {
  return (index * 0.618034) % 1;
}

/**
 * @param {Viewer} viewer
 * @param {string} name
 * @param {object} request
 */
async function call({ address }, name, request) {
  const response = await fetch(`${address}api/${name}`, { method: "POST", body: JSON.stringify(request) });
  const { answer, problem } = JSON.parse((await response.text()).trim().split("\n").at(-1) ?? "");
  if (problem) throw new Error(`${name}: ${problem.message}`);
  return answer;
}

/**
 * From the start of a new server until `look` ends.
 * @param {(viewer: Viewer) => Promise<unknown>} look
 */
async function fromStart(look) {
  const start = performance.now();
  const viewer = await startViewer(binary, [trace]);
  await look(viewer);
  const time = performance.now() - start;
  await viewer.stop();
  return time;
}

/** @param {Viewer} viewer */
async function fetchFirstRows(viewer) {
  const { result } = await call(viewer, "open", { query: "", tab: 0 });
  const request = { result, first: 0, count: PAGE_ROWS, whole: false };
  while ((await call(viewer, "rows", request)).rows.length === 0);
}

/**
 * The times of pages all over a result that has been counted, in order of length.
 * @param {Viewer} viewer
 * @param {number} events
 */
async function timesOfPages(viewer, events) {
  const { result } = await call(viewer, "open", { query: "", tab: 0 });
  const { rows } = await call(viewer, "status", { result });
  if (rows !== events) throw new Error(`the viewer counts ${rows} events, and the command ${events}`);
  const times = [];
  for (let index = 0; index < PAGES; index++) {
    const request = { result, first: Math.floor(scattered(index) * rows), count: PAGE_ROWS, whole: true };
    times.push(await milliseconds(() => call(viewer, "rows", request)));
  }
  return times.sort((one, other) => one - other);
}

/**
 * The heap in MB and the number of nodes, after each number of `JUMPS`.
 * @param {Page} page
 */
async function memoryWhileScrolling(page) {
  const tools = await page.context().newCDPSession(page);
  const taken = [];
  for (let jump = 1; jump <= JUMPS[1]; jump++) {
    await page
      .getByRole("grid")
      .evaluate((grid, share) => grid.scrollTo(0, grid.scrollHeight * share), scattered(jump));
    await settled(page);
    if (!JUMPS.includes(jump)) continue;
    await tools.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await tools.send("Runtime.getHeapUsage"),
      await tools.send("Memory.getDOMCounters"),
    ];
    taken.push({ heap: usedSize / 1e6, nodes });
  }
  return taken;
}

/** @param {Viewer} viewer */
function peakMegabytes({ pid }) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

const events = Number(run(binary, ["-c", trace]));
const count = await quickest(() => milliseconds(() => run(binary, ["-c", trace])));
/** @type {(what: string, time: number, goal?: number) => void} */
const printTime = (what, time, goal) =>
  console.log(`| ${what} | ${time.toFixed(1)} ms | ${(time / count).toFixed(2)} | ${goal ?? ""} |`);
/** @type {(what: string, viewer: Viewer) => void} */
const printPeak = (what, viewer) =>
  console.log(`| Server's peak memory, ${what} | ${peakMegabytes(viewer).toFixed(0)} MB | | 300 MB |`);

console.log(`| ${events} events | Measured | Ratio | Goal |\n|---|--:|--:|--:|`);
printTime("`etlq -c`", count);
printTime("From the server's start to its first rows", await quickest(() => fromStart(fetchFirstRows)), 2);

const browser = await startBrowser();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(0);
const drawFirstRows = async (/** @type {Viewer} */ { address }) => {
  await page.goto(address + hashOf(""), { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector(".rows .cell:not(.pending)"));
};
printTime("The same until a running browser has drawn them", await quickest(() => fromStart(drawFirstRows)), 2);

const viewer = await startViewer(binary, [trace]);
printTime(
  "Until all are counted, with their processes and histogram",
  await milliseconds(() => drawFirstRows(viewer).then(() => settled(page))),
);
const pages = await timesOfPages(viewer, events);
printTime(`A page of ${PAGE_ROWS} rows, the median of ${PAGES}`, pages[PAGES / 2], 0.1);
printTime("The slowest of them", pages[PAGES - 1], 0.1);

const [early, late] = await memoryWhileScrolling(page);
const after = `after ${JUMPS.join(" and ")} jumps`;
console.log(
  `| Page's heap ${after} | ${early.heap.toFixed(1)}, ${late.heap.toFixed(1)} MB | ${(late.heap / early.heap).toFixed(2)} | flat |`,
);
console.log(
  `| Page's nodes ${after} | ${early.nodes}, ${late.nodes} | ${(late.nodes / early.nodes).toFixed(2)} | flat |`,
);
printPeak("so far", viewer);
for (const name of ["Overview", "Processes", "Flame graph"]) {
  await page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name }).click();
  printTime(`Then the screen ${name}`, await milliseconds(() => settled(page)));
  for (const failure of await page.locator(".loading.ended:visible .sentence").allTextContents())
    console.log(`| It has failed: ${failure} | | | |`);
}
printPeak("after all screens", viewer);
await Promise.all([browser.close(), viewer.stop()]);
