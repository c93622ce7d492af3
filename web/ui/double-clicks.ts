// The first click of a double click may close a dialog or remove a row, and put something else under the pointer.

/**
 * Keeps the later clicks from whatever has taken the place of a button. `onStray` is for undoing what `pointerdown` began,
 * since that event comes first and does not count clicks.
 */
export function ignoreStrayClicks(onStray?: () => void): void {
  let pressed: Element | null = null;
  const check = (event: MouseEvent): void => {
    if (event.detail === 1) pressed = (event.target as Element).closest('button');
    if (event.detail < 2 || !pressed || pressed.contains(event.target as Node)) return;
    event.preventDefault();
    event.stopPropagation();
    onStray?.();
  };
  addEventListener('mousedown', check, { capture: true });
  addEventListener('click', check, { capture: true });
}
