/** Numbers and lists as people read them. */

import { capital, language, locale, tr, trn } from "./language.js";

/** English is written the world over, so its dates and times follow the browser's own region. */
export const DATE_LOCALES = language === "en" ? [] : [locale];

/** @param {number} amount */
export function chips(amount) {
  return amount.toLocaleString(locale);
}

/**
 * @param {number} amount
 * @param {(size: number) => string} [written]
 */
export function signed(amount, written = chips) {
  return (amount > 0 ? "+" : amount < 0 ? "−" : "") + written(Math.abs(amount));
}

/**
 * The class that colors a gain or a loss.
 * @param {number} amount
 */
export function tone(amount) {
  return amount > 0 ? "good" : amount < 0 ? "bad" : "muted";
}

/**
 * What people type in place of the code of a currency with no cents. The server has them too.
 * @type {Record<string, string>}
 */
const SIGNS = {
  ...{ "¥": "JPY", "JP¥": "JPY", 円: "JPY", YEN: "JPY", "₩": "KRW", 원: "KRW", WON: "KRW" },
  ...{ "₫": "VND", "₲": "PYG", FT: "HUF", RP: "IDR", FCFA: "XAF" },
};

/**
 * The least that can be paid, in cents: 100 for the yen or the won, and 1 for most others.
 * @param {string} currency
 */
export function smallestUnit(currency) {
  const typed = currency.normalize("NFKC").trim().toUpperCase();
  const code = SIGNS[typed] ?? typed;
  if (!/^[A-Z]{3}$/.test(code)) return 1;
  const format = new Intl.NumberFormat("en", { style: "currency", currency: code });
  return format.resolvedOptions().maximumFractionDigits ? 1 : 100;
}

/**
 * What `units` are worth; empty on a night that is not for money.
 * @param {number} units
 * @param {{ unit_cents: number, currency: string }} rules
 */
export function money(units, { unit_cents, currency }) {
  if (!unit_cents) return "";
  const cents = units * unit_cents;
  const minimumFractionDigits = cents % 100 || smallestUnit(currency) === 1 ? 2 : 0;
  // A group's currency is free text, so it takes the place that this language gives the dollar.
  const options = { currency: "USD", minimumFractionDigits, maximumFractionDigits: 2 };
  const format = new Intl.NumberFormat(locale, { style: "currency", ...options });
  const parts = format.formatToParts(cents / 100);
  const sign =
    /\p{L}$/u.test(currency) && parts.at(-1)?.type !== "currency" && parts[1].type !== "literal"
      ? `${currency} `
      : currency;
  return parts
    .map(({ type, value }) => (type === "currency" ? sign : value))
    .join("")
    .trim();
}

/** @type {(cents: number, currency: string) => string} */
export const inCurrency = (cents, currency) => money(cents, { unit_cents: 1, currency });

/** @type {typeof money} */
export const moneyOrChips = (units, worth) => money(units, worth) || chips(units);

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : locale).format(names);
}

/** @param {number} milliseconds */
export function timeOfDay(milliseconds) {
  return new Date(milliseconds).toLocaleTimeString(DATE_LOCALES, {
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {number} milliseconds */
export function dayAndTime(milliseconds) {
  return new Date(milliseconds).toLocaleString(DATE_LOCALES, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/** @param {string} date Such as "2026-03-14", or empty. */
export function day(date) {
  return (
    date && new Date(`${date}T12:00`).toLocaleDateString(DATE_LOCALES, { dateStyle: "medium" })
  );
}

/** @param {number} n */
export function inSeconds(n) {
  // Translators: Seconds on a countdown, as short as can be.
  return tr("{n}s", { n });
}

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {number} share From 0 to 1. */
export function wholePercent(share) {
  return share.toLocaleString(locale, { style: "percent" });
}

/**
 * Whole sentences or separate labels in a row, without those that are empty.
 * @param {unknown[]} parts
 */
export function joined(parts, between = " ") {
  return parts.filter(Boolean).join(between);
}

/** @param {string} words */
export function sentence(words) {
  return capital(words) + (/[^.!?…]$/.test(words) ? "." : "");
}

/** @param {string[]} names */
export function waitingFor(names) {
  if (names.length > 3)
    return trn("Waiting for {n} player", "Waiting for {n} players", names.length);
  return names.length ? tr("Waiting for {names}", { names: listed(names) }) : "";
}
