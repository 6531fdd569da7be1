/** Arrow keys go from control to control on any board that has no other use for them. */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {ShadowRoot} root
 * @param {KeyboardEvent} event
 */
export function moveFocus(root, event) {
  const focused = root.activeElement;
  if (!(event.key in ARROWS) || event.defaultPrevented || event.altKey || !focused) return;
  if (focused.matches("input, select, textarea")) return;
  const [dx, dy] = ARROWS[event.key];
  const from = centre(focused);
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll('[role="button"][tabindex="0"], button:enabled')
  );
  const ranked = [...controls]
    .map((control) => {
      const { x, y } = centre(control);
      const ahead = (x - from.x) * dx + (y - from.y) * dy;
      const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
      return { control, ahead, cost: ahead + 3 * aside };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((one, other) => one.cost - other.cost);
  const onControl = [...controls].some((control) => control === focused);
  const next = ranked[0]?.control ?? (onControl ? null : controls[0]);
  if (!next) return;
  event.preventDefault();
  next.focus();
}
