// Format numbers and times.

import { now } from "../api/time.js";

/** @type {(value: number, digits?: number) => string} */
export const number = (value, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/**
 * Format points to one decimal. The API gives some figures rounded to two decimals and others
 * unrounded, so every figure is rounded to two first. It then reads the same on every page.
 * @param {number} value
 */
export const tenths = (value) => number(Number(value.toFixed(2)), 1);

/** @param {number} value */
export function signed(value) {
  const size = tenths(Math.abs(value));
  return size === "0.0" ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** @type {(share: number, digits?: number) => string} */
export const percent = (share, digits = 0) => `${number(share * 100, digits)}%`;

/** @type {(amount: number, noun: string) => string} */
export const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} seconds */
export function duration(seconds) {
  const units = Object.entries({ day: 86_400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds >= size) ?? ["second", 1];
  return count(Math.round(seconds / size), unit);
}

/** @param {number} seconds as a clock shows them */
export const minutes = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {string} time */
export const secondsSince = (time) => (now() - Date.parse(time)) / 1000;

/** @param {string} time */
export function ago(time) {
  const seconds = secondsSince(time);
  if (seconds < 60) return "just now";
  return seconds < 7 * 86_400 ? `${duration(seconds)} ago` : day(time);
}

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {string} deadline */
export const secondsUntil = (deadline) =>
  Math.max(0, Math.round((Date.parse(deadline) - now()) / 1000));

/** @param {string} date such as 2026-03-01, which names the same day in every zone */
export const calendarDay = (date) =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });
