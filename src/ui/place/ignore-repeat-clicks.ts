/**
 * Wraps a click handler so that it ignores all but the first click of a double click. Where the first click changes
 * the layout, the second lands on whichever button has moved under the pointer.
 */
export function ignoreRepeatClicks(handleClick: () => unknown): (event: MouseEvent) => void {
  return ({ detail: clickCount }) => {
    if (clickCount <= 1) handleClick();
  };
}
