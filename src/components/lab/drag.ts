import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { noteMove, noteTap } from '../compute/hand';

/** A position on a chart's drawing, from 0 to 1, from its top left corner. */
export type Fraction = readonly [across: number, down: number];

export interface Gestures {
  /** The picture keeps pace with this handle, where otherwise it would glide. */
  readonly isFollowed?: boolean;
  onMove(to: Fraction): void;
  /** The handle was let go. It was a tap if it never moved. */
  onRelease?(moved: boolean): void;
  /** An arrow key: steps to the right and up. Shift makes them five times as long. Home and End are a million steps. */
  onStep(right: number, up: number): void;
}

const STEPS: Record<string, [number, number]> = {
  Home: [-1e6, 0],
  End: [1e6, 0],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const SHAKE_PIXELS = 3;

function surfaceOf(element: Element): DOMRect {
  return (element.closest('[data-surface]') ?? element).getBoundingClientRect();
}

export function fractionAt(element: Element, x: number, y: number): Fraction {
  return fractionIn(surfaceOf(element), x, y);
}

function fractionIn({ left, top, width, height }: DOMRect, x: number, y: number): Fraction {
  return [(x - left) / width, (y - top) / height];
}

/** The event handlers that let an element on a chart be moved by mouse, finger or arrow keys. */
export function useDrag({
  isFollowed = false,
  onMove,
  onRelease,
  onStep,
}: Gestures): HTMLAttributes<HTMLDivElement> {
  const grip = useRef<{
    x: number;
    y: number;
    offsetX: number;
    offsetY: number;
    surface: DOMRect;
    moved: boolean;
  }>();
  const release = (cancelled: boolean): void => {
    if (grip.current) onRelease?.(grip.current.moved || cancelled);
    grip.current = undefined;
  };
  return {
    tabIndex: 0,
    onPointerDown({ currentTarget, pointerId, button, clientX: x, clientY: y }) {
      if (button !== 0) return;
      const box = currentTarget.getBoundingClientRect();
      // The offset stops the handle from jumping to the pointer, and keeps it in sight beside a finger.
      grip.current = {
        x,
        y,
        offsetX: box.left + box.width / 2 - x,
        offsetY: box.top + box.height / 2 - y,
        // It is measured only now, since measuring in mid-drag would force a layout.
        surface: surfaceOf(currentTarget),
        moved: false,
      };
      currentTarget.setPointerCapture(pointerId);
    },
    // WebKit would start to select text. Refusing that also refuses the focus.
    onMouseDown(event) {
      event.preventDefault();
      event.currentTarget.focus({ preventScroll: true });
    },
    onPointerMove({ clientX, clientY }) {
      const held = grip.current;
      if (!held) return;
      held.moved ||= Math.hypot(clientX - held.x, clientY - held.y) > SHAKE_PIXELS;
      if (!held.moved) return;
      noteMove(isFollowed);
      onMove(fractionIn(held.surface, clientX + held.offsetX, clientY + held.offsetY));
    },
    onPointerUp: () => release(false),
    onPointerCancel: () => release(true),
    onKeyDown(event) {
      const arrow = STEPS[event.key];
      if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // A key that is held down is a drag too.
      noteMove(isFollowed);
      // A tile's next key needs its new place, so that is worked out in the very next frame.
      if (!isFollowed) noteTap();
      const length = event.shiftKey ? 5 : 1;
      onStep(arrow[0] * length, arrow[1] * length);
    },
  };
}
