// Format numbers, lists and times in the page's language.

import { now } from "../api/time.js";
import { language, t } from "./language.js";

/** Dates follow the browser's region where it has one for this language, as in en-GB or de-CH. */
const regional = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
/** British English puts no comma before the last item. */
const listLanguage = language === "en" ? "en-GB" : language;

/** @param {number} digits */
const decimals = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @type {(value: number, digits?: number) => string} */
export const number = (value, digits = 0) => value.toLocaleString(language, decimals(digits));

/**
 * Format points to one decimal. The API gives some figures rounded to two decimals and others
 * unrounded, so every figure is rounded to two first. It then reads the same on every page.
 * @param {number} value
 */
export const tenths = (value) => number(Number(value.toFixed(2)), 1);

/** @param {number} value */
export function signed(value) {
  const size = tenths(Math.abs(value));
  return size === tenths(0) ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** @type {(share: number, digits?: number) => string} */
export const percent = (share, digits = 0) =>
  (share * 100).toLocaleString(language, { style: "unit", unit: "percent", ...decimals(digits) });

/** @param {string[]} items as in "Ann, Bo and Cy" */
export const listed = (items) => new Intl.ListFormat(listLanguage).format(items);

/** @param {string[]} items as in "1, 2, 5" */
export const series = (items) => items.join(", ");

/** Compare two texts for sorting, in the order of the language's alphabet. */
export const alphabetically = new Intl.Collator(language).compare;

/** @type {(seconds: number) => [number, Intl.RelativeTimeFormatUnit]} in the largest unit that fits */
function rounded(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds >= size) ?? ["second", 1];
  return [Math.round(seconds / size), /** @type {Intl.RelativeTimeFormatUnit} */ (unit)];
}

/**
 * Format a length of time, such as "3 days". After "in" use `fromNow`, because other languages
 * inflect the unit there.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [amount, unit] = rounded(seconds);
  return amount.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {number} seconds as in "in 3 days" */
export const fromNow = (seconds) =>
  new Intl.RelativeTimeFormat(language).format(...rounded(seconds));

/** @param {number} seconds as a clock shows them */
export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {string} time */
export const secondsSince = (time) => (now() - Date.parse(time)) / 1000;

/** @param {string} deadline */
export const secondsUntil = (deadline) =>
  Math.max(0, Math.round((Date.parse(deadline) - now()) / 1000));

/** @param {string} time as in "3 days ago", or as a date after a week */
export function ago(time) {
  const seconds = secondsSince(time);
  if (seconds < 60) return t("just now");
  if (seconds >= 7 * 86_400) return day(time);
  const [amount, unit] = rounded(seconds);
  return new Intl.RelativeTimeFormat(language).format(-amount, unit);
}

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(regional, { dateStyle: "medium" });

/** @param {string} time */
export const dayAndTime = (time) =>
  new Date(time).toLocaleString(regional, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} date such as 2026-03-01, which names the same day in every zone */
export const calendarDay = (date) =>
  new Date(date).toLocaleDateString(regional, { dateStyle: "medium", timeZone: "UTC" });

/**
 * Write a time as a `datetime-local` field takes it: in the reader's zone, to the minute.
 * @param {string | number} time
 */
export function asLocalInput(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
