/**
 * Sentences in the page's language, from the catalogue that the page loads. Pass each one whole,
 * as a plain string, with named parameters: `gettext("%(name)s to play", { name })`. xgettext
 * misses a call inside a template literal.
 */

/** @typedef {Record<string, string | number>} Parameters */

/**
 * @typedef {object} Catalogue
 * @property {(text: string) => string} gettext
 * @property {(context: string, text: string) => string} pgettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 */

/** @type {Catalogue} */
const UNTRANSLATED = {
  gettext: (text) => text,
  pgettext: (_context, text) => text,
  ngettext: (one, many, count) => (count === 1 ? one : many),
};

/**
 * A page whose catalogue failed to load still works, in English.
 * @type {Catalogue}
 */
const catalogue = "pgettext" in globalThis ? Reflect.get(globalThis, "django") : UNTRANSLATED;

// Parlour's English is British, which puts no comma before "and".
const { lang } = document.documentElement;
const LOCALES = lang && lang !== "en" ? [lang, "en-GB"] : ["en-GB"];

/**
 * @param {string} text
 * @param {Parameters} parameters
 */
const fill = (text, parameters) =>
  text.replace(/%\((\w+)\)s/g, (_, name) => String(parameters[name]));

/** @type {(text: string, parameters?: Parameters) => string} */
export const gettext = (text, parameters = {}) => fill(catalogue.gettext(text), parameters);

/** @type {(context: string, text: string, parameters?: Parameters) => string} */
export const pgettext = (context, text, parameters = {}) =>
  fill(catalogue.pgettext(context, text), parameters);

/**
 * `count` chooses the form, and is a parameter too.
 * @type {(one: string, many: string, count: number, parameters?: Parameters) => string}
 */
export const ngettext = (one, many, count, parameters = {}) =>
  fill(catalogue.ngettext(one, many, count), { count, ...parameters });

/**
 * "Ana, Ben and Cai".
 * @param {string[]} items
 */
export const listOf = (items) => new Intl.ListFormat(LOCALES).format(items);

/**
 * "e4, white pawn, possible move". Empty items are left out.
 * @param {(string | false | null | undefined)[]} items
 */
export const series = (items) => items.filter(Boolean).join(pgettext("between facts", ", "));

/**
 * Whole sentences, one after another. Empty ones are left out.
 * @param {...(string | false | null | undefined)} parts
 */
export const sentences = (...parts) => parts.filter(Boolean).join(lang.startsWith("zh") ? "" : " ");

/**
 * @param {number} number
 * @param {number} places
 */
export const decimal = (number, places) =>
  number.toLocaleString(LOCALES, { minimumFractionDigits: places, maximumFractionDigits: places });
