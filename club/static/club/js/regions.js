/** Changing a part of a page under a person's fingers. */

/** @param {HTMLSelectElement} menu */
const purposeOf = (menu) => `${menu.form?.dataset.api} ${menu.name}`;

/** @type {(one: Element, other: Element) => boolean} */
const isSame = (one, other) =>
  one.isEqualNode(other) && one.closest("form")?.dataset.api === other.closest("form")?.dataset.api;

/**
 * Gives an element new children. Those that stay the same are not touched, so a tap on one is not
 * lost. In the others, menus keep their choice, text its typing, and the focus its place.
 * @param {HTMLElement} region
 * @param {string} html from the server
 */
export function fill(region, html) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  const entered = new Map(fieldsOf(region).map((field) => [purposeOf(field), field.value]));
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const shown = new Map([...region.children].map((child) => [child.outerHTML, child]));
  const wanted = [...template.content.children].map((child) => {
    const same = shown.get(child.outerHTML);
    shown.delete(child.outerHTML);
    return same ?? child;
  });

  /** @type {Set<Node>} */
  const staying = new Set(wanted);
  for (const node of [...region.childNodes]) if (!staying.has(node)) node.remove();
  wanted.forEach((child, index) => {
    if (region.children[index] !== child) region.insertBefore(child, region.children[index]);
  });

  for (const field of fieldsOf(region)) {
    field.value = entered.get(purposeOf(field)) ?? field.value;
    // What it had chosen is gone.
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
  if (focused && !focused.isConnected) {
    /** @type {HTMLElement[]} */
    const others = Array.from(region.querySelectorAll(focused.localName));
    others.find((each) => isSame(each, focused))?.focus();
  }
}

/** @type {(region: HTMLElement) => HTMLSelectElement[]} */
const fieldsOf = (region) => Array.from(region.querySelectorAll("select, textarea"));
