// The labels of an axis that is so long that the roundest times are the starts of months and years.

/** @typedef {{share: number, text: string}} Tick A time with its place from 0 to 1. */

const DAY = 86_400_000;
/** On a shorter axis, any day is round enough. */
const LEAST_DAYS = 45;
const MONTHS_APART = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400, 6000, 12_000];

/**
 * Empty if the axis is too short for that.
 * @param {Tick[]} times In order.
 * @param {number} gap The least share from one label to the next.
 * @returns {Tick[]} Each with the text of its label.
 */
export function calendarTicks(times, gap) {
  const [first, last] = [times[0], times[times.length - 1]];
  // The zone is left out, so that these are times by the clock on the wall.
  const [start, end] = [first, last].map(({ text }) => Date.parse(`${text.slice(0, 19)}Z`));
  if (!(end - start >= LEAST_DAYS * DAY)) return [];
  const scale = (last.share - first.share) / (end - start);
  const step = MONTHS_APART.find((months) => months * 28 * DAY * scale >= gap);
  if (!step) return [];
  const days = step === 1 && 14 * DAY * scale >= gap ? [1, 15] : [1];
  const length = days.length > 1 ? 10 : step < 12 ? 7 : 4;
  const ticks = [];
  const yearsApart = Math.ceil(step / 12);
  const year = Math.floor(new Date(start).getUTCFullYear() / yearsApart) * yearsApart;
  for (let month = 0; Date.UTC(year, month) <= end; month += step) {
    for (const time of days.map((day) => Date.UTC(year, month, day))) {
      if (time < start || time > end) continue;
      ticks.push({ share: first.share + (time - start) * scale, text: new Date(time).toISOString().slice(0, length) });
    }
  }
  return ticks.length > 1 ? ticks : [];
}
