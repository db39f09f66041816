// The labels along a chart over time.

/** @import { Tick } from "./calendar.js" */
import { html, styled } from "../base/dom.js";
import { compact, timeParts } from "../base/format.js";
import { calendarTicks } from "./calendar.js";

/** The room that a label needs, in pixels. */
const LABEL_WIDTH = 110;
/** The numbers of bars from one label to the next that can give round times. */
const STRIDES = [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 24, 25, 30, 40, 50, 60];
/** The first label is one of so many first times. */
const MOST_STARTS = 60;

/**
 * Without the zeros at its end.
 * @param {string} time
 */
function gist(time) {
  return time.slice(0, 27).replace(/[0:.]*$/, "");
}

/**
 * Gives a function that writes each of these times with only the parts in which they can differ.
 * @param {string[]} times Or durations, in seconds.
 * @returns {(time: string) => string}
 */
export function labeller(times) {
  if (!times[0].includes("T")) return (seconds) => `${Number(seconds)} s`;
  const end = times.reduce((most, time) => Math.max(most, gist(time).length), 0);
  const isOneDay = timeParts(times[0]).date === timeParts(times[times.length - 1]).date;
  if (end <= 11 && !isOneDay) return (time) => timeParts(time).date;
  return (time) => time.slice(isOneDay ? 11 : 0, end <= 16 ? 16 : Math.max(end, 19)).replace("T", " ");
}

/**
 * Every so many of the times, at least `gap` apart. Of all ways to take them, it is the one with the roundest.
 * @param {Tick[]} times
 * @param {number} gap
 */
function evenlySpaced(times, gap) {
  const pitch = times.slice(1).reduce((least, { share }, index) => Math.min(least, share - times[index].share), 1);
  const least = Math.ceil(gap / pitch);
  const strides = STRIDES.flatMap((it) => [it, it * 100]).filter((it) => it >= least && it <= least * 3);
  const ways = [...strides.sort((one, other) => one - other), least].flatMap((stride) => {
    const stepOf = (/** @type {Tick} */ { share }) => Math.round((share - times[0].share) / pitch);
    const starts = times.slice(0, MOST_STARTS).filter((time) => stepOf(time) < stride);
    return starts.map((start) => times.filter((time) => (stepOf(time) - stepOf(start)) % stride === 0));
  });
  const cost = (/** @type {Tick[]} */ way) => way.reduce((sum, { text }) => sum + oddness(text), 3) / way.length;
  const costs = ways.map((way) => cost(way) + (way.length < 3 ? 10 / way.length : 0));
  return ways[costs.indexOf(Math.min(...costs))];
}

/**
 * The lower, the rounder.
 * @param {string} time
 */
function oddness(time) {
  return gist(time).length - (/5$|:3$/.test(gist(time)) ? 0.5 : 0);
}

/**
 * @param {Tick[]} times In order.
 * @param {number} width In pixels.
 */
export function timeAxis(times, width) {
  const isOneDay = times[0].text.slice(0, 10) === times[times.length - 1].text.slice(0, 10);
  const gap = (LABEL_WIDTH * (isOneDay ? 1 : 1.3)) / width;
  const dates = calendarTicks(times, LABEL_WIDTH / width);
  const ticks = dates.length > 0 ? dates : evenlySpaced(times, gap);
  const chosen = ticks.filter(({ share }, index) => index === 0 || share < 1 - gap * 0.7);
  const label = dates.length > 0 ? String : labeller(chosen.map(({ text }) => text));
  return html(
    "div",
    "time-axis",
    chosen.map(({ share, text }) => styled(html("span", {}, label(text)), { left: `${share * 100}%` })),
  );
}

/**
 * @param {number} top
 * @param {number} bottom
 */
export function amountAxis(top, bottom) {
  return html("div", "amount-axis", html("span", {}, compact(top)), html("span", {}, compact(bottom)));
}

/**
 * @param {string} colour The name of a CSS variable.
 * @param {string} label
 */
export function legendEntry(colour, label) {
  return styled(html("span", { class: "legend-entry", title: label }, label), { "--colour": `var(${colour})` });
}
