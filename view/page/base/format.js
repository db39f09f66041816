// Sets numbers and times for reading. Values stay texts: these only add or leave out characters.

/** By number. */
export const LEVELS = ["always", "critical", "error", "warning", "info", "verbose"];

/** @param {string | number} number */
export function grouped(number) {
  return String(number).replace(/^-?\d{4,}/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));
}

/**
 * @param {number} count
 * @param {string} noun
 * @param {string} [plural]
 */
export function counted(count, noun, plural = `${noun}s`) {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/**
 * Neither 0% nor 100% is ever the result of rounding.
 * @param {number} share From 0 to 1.
 */
export function percent(share) {
  if (share <= 0 || share >= 1) return share <= 0 ? "0%" : "100%";
  return share < 0.001 ? "<0.1%" : `${Math.min(share * 100, 99.9).toFixed(1)}%`;
}

/** @param {number} amount */
export function compact(amount) {
  return new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 }).format(amount);
}

/**
 * @param {number} amount
 * @param {[string, number][]} units Each with its size, the largest first.
 */
function inUnits(amount, units) {
  const [unit, size] = units.find(([, own]) => amount >= own) ?? units[units.length - 1];
  return `${Number((amount / size).toPrecision(3))} ${unit}`;
}

/** @param {number} bytes */
export function fileSize(bytes) {
  return inUnits(bytes, [
    ["GB", 2 ** 30],
    ["MB", 2 ** 20],
    ["KB", 2 ** 10],
    ["bytes", 1],
  ]);
}

/** @param {number} seconds */
export function lengthOfTime(seconds) {
  if (seconds === 0) return "0 s";
  return inUnits(seconds, [
    ["days", 86400],
    ["h", 3600],
    ["min", 60],
    ["s", 1],
    ["ms", 1e-3],
    ["µs", 1e-6],
  ]);
}

/**
 * With a fixed number of decimals, so that a column of them lines up.
 * @param {string} seconds
 * @param {number} [decimals]
 */
export function exactSeconds(seconds, decimals = 7) {
  const [whole, fraction = ""] = seconds.split(".");
  return `${grouped(whole)}${decimals > 0 ? "." : ""}${fraction.padEnd(decimals, "0")} s`;
}

/** @param {string} time As RFC 3339 has it, with seven decimals. */
export function timeParts(time) {
  const zone = time.slice(27);
  return {
    date: time.slice(0, 10),
    clock: time.slice(11, 19),
    fraction: time.slice(19, 27),
    zone: zone === "Z" ? "UTC" : `UTC${zone}`,
  };
}

/** @param {string} time */
export function fullTime(time) {
  const { date, clock, fraction, zone } = timeParts(time);
  return `${date} ${clock}${fraction} ${zone}`;
}

/**
 * The part of a trace's name that tells it from the others.
 * @param {string} name
 * @param {string} sharedPath What the names of all traces start with.
 */
export function ownPart(name, sharedPath) {
  return name.startsWith(sharedPath) ? name.slice(sharedPath.length) : name;
}
