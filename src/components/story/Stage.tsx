import { Component, type ComponentChildren } from 'preact';
import { isHurried } from '../compute/hand';
import { mayMove, MOVE_MILLISECONDS } from '../scene/look';

interface Props {
  readonly step: number;
  readonly id?: string;
  readonly children: ComponentChildren;
}

/** What a step can move. An outer part comes before those inside it. */
const PARTS =
  '.scene-frame, .scene-tiles, .scene-x, .stage-side, .stage-side > *, .stage-answers > *, .stage-controls > *';
const TIMING = { duration: MOVE_MILLISECONDS, easing: 'cubic-bezier(0.33, 1, 0.68, 1)' };

/** The pinned box. When a step brings a panel or a control, the picture shrinks smoothly to make room. */
export class Stage extends Component<Props> {
  private parts(): Element[] {
    return [...(this.base as Element).querySelectorAll(PARTS)];
  }

  override getSnapshotBeforeUpdate({ step }: Props): Map<Element, DOMRect> | undefined {
    if (step === this.props.step || !mayMove()) return undefined;
    return new Map(this.parts().map((part) => [part, part.getBoundingClientRect()]));
  }

  override componentDidUpdate(_: Props, __: object, before?: Map<Element, DOMRect>): void {
    if (!before) return;
    for (const part of this.parts()) for (const move of part.getAnimations()) move.cancel();
    for (const part of this.parts()) {
      // This includes the move that an outer part has just begun.
      const [old, now] = [before.get(part), part.getBoundingClientRect()];
      if (!old?.height) part.animate({ opacity: [0, 1] }, TIMING);
      else if (now.height && (old.y !== now.y || old.x !== now.x || old.height !== now.height)) {
        const shift = [(old.x - now.x + old.right - now.right) / 2, old.y - now.y];
        const scale = part.matches('.scene-frame')
          ? [old.width / now.width, old.height / now.height]
          : 1;
        const transform = [`translate(${shift.join('px,')}px) scale(${scale})`, 'none'];
        part.animate({ transform, transformOrigin: ['top', 'top'] }, TIMING);
      }
    }
  }

  override render({ id, children }: Props): ComponentChildren {
    return (
      <div class={isHurried() ? 'stage dragged' : 'stage'} id={id} tabIndex={-1}>
        {children}
      </div>
    );
  }
}
