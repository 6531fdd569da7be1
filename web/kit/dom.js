/** Builds elements. Nothing here parses markup, so a name or a pack's text is only ever text. */

/**
 * Attributes, by their names in markup. False, null and undefined leave one out, but for `aria-*`,
 * where false is "false". `class` may be a list with gaps, `style` is an object of CSS properties,
 * and `onclick` and its like are listeners.
 * @typedef {Record<string, any>} Attributes
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * An `<svg>` that fills the board's width, and shrinks to fit the screen's height.
 * @param {number} width
 * @param {number} height
 * @param {string} label
 * @param {...Child} children
 */
export function surface(width, height, label, ...children) {
  const viewBox = `0 0 ${width} ${height}`;
  const style = { "--aspect": width / height };
  const attributes = { class: "surface", viewBox, style, role: "group", "aria-label": label };
  return svg("svg", attributes, ...children);
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      // A strict content security policy forbids the attribute, but not this.
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property, setting);
      }
    } else {
      element.setAttribute(name, Array.isArray(value) ? value.filter(Boolean).join(" ") : value);
    }
  }
  return element;
}

/**
 * Replaces an element's children. The keyboard's focus goes to the new control with the same
 * `data-key`, or failing that stays nearby.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const root = /** @type {Document | ShadowRoot} */ (parent.getRootNode());
  const focused = parent.contains(root.activeElement) ? root.activeElement : null;
  parent.replaceChildren(...nodes(children));
  if (!focused || focused === root.activeElement) return;
  const key = focused.getAttribute("data-key");
  const twin = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`);
  const heir = focused.isConnected ? focused : twin || parent.closest("[tabindex]");
  /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(8)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}
