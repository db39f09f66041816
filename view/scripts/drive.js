// Runs the command, its viewer and a browser, for the tests, the benchmark and the picture.

/** @import { Page } from "playwright-core" */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

/** The user's own schemas and plugins would change what is decoded. */
const env = {
  ...process.env,
  XDG_CONFIG_HOME: join(repository, "target/no-config"),
  ETLQ_SCHEMA_PATH: "",
  ETLQ_PLUGIN_PATH: "",
};

/**
 * What a program prints, when it is run in the repository.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd: repository, env, maxBuffer: 2 ** 28 });
  // The status 1 tells of damage, and comes with all the rows that could be read.
  if (status === 0 || (status === 1 && stdout.length > 0)) return stdout;
  throw error ?? new Error(`${program} ${args.join(" ")}: ${stderr}`);
}

/** @typedef {{address: string, pid: number | undefined, stop: () => Promise<unknown>}} Viewer */

/**
 * @param {string} binary
 * @param {string[]} args
 * @returns {Promise<Viewer>}
 */
export async function startViewer(binary, args) {
  const child = spawn(binary, ["view", "--no-open", ...args], { cwd: repository, env });
  const kill = () => child.kill();
  process.once("exit", kill);
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  const ended = once(child, "close").finally(() => process.off("exit", kill));
  const failed = ended.then(() => Promise.reject(new Error(`etlq view has ended: ${said}`)));
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
  return { address, pid: child.pid, stop: () => (kill(), ended) };
}

export function startBrowser() {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("put chromium on PATH, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * The part of an address that shows a query.
 * @param {string} query
 */
export function hashOf(query, view = "events") {
  return `#${new URLSearchParams({ view, q: query })}`;
}

/**
 * Waits until the screen that the address names has all its parts, or says why it has not.
 * @param {Page} page
 */
export async function settled(page) {
  // A new address reaches the page only with the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.waitForFunction(() => {
    const screen = document.querySelector(".screen:not([hidden])");
    return screen && screen.ariaBusy !== "true" && !screen.querySelector(".loading:not(.ended), .pending, .stale");
  });
}
