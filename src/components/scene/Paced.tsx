import { Component, options, type ComponentChildren } from 'preact';
import { isHandBusy, strain, wasTappedSince } from '../compute/hand';

/** The view function, the picture, the words, and what can wait until a drag ends. */
type Work = 'view' | 'picture' | 'words' | 'rest';

interface Props {
  readonly as: Work;
  readonly children: ComponentChildren;
}

/** For a quick, a slow and a slower device: the work of one frame after another, while the hand is busy. */
const TURNS: readonly (readonly Work[][])[] = [
  [['view', 'picture', 'words']],
  [['view', 'picture'], ['words']],
  [['view'], ['picture'], ['words']],
];

/** A change whose script takes this long needs one more frame. The browser's own work about doubles it. */
const TURN_MILLISECONDS = 5;

const waiting = new Set<Paced>();
let [turn, isFrameAsked, start] = [0, false, 0];
/** What this frame may do. Undefined is everything. */
let allowed: readonly Work[] | undefined;
let renderAll: (() => void) | undefined;
/** What this frame has drawn, and the script time of the last change and of this one so far. */
let [drawn, lastCost, cost]: [Work[], number, number] = [[], 0, 0];

/** However many moves and answers arrive, labs are then drawn once in a frame. */
export function drawOncePerFrame(): void {
  options.debounceRendering = (render) => {
    renderAll = render;
    askForFrame();
  };
}

function askForFrame(): void {
  if (!isFrameAsked) requestAnimationFrame(drawFrame);
  isFrameAsked = true;
}

function drawFrame(): void {
  const needed = Math.min(2, Math.floor(Math.max(lastCost, cost) / TURN_MILLISECONDS));
  const turns = TURNS[Math.max(strain(), needed)];
  const isAwaited = (work: Work[]): boolean =>
    [...waiting].some(({ props }) => work.includes(props.as));
  const next = turns.findIndex((work, i) => i > turn && isAwaited(work));
  // Drawn from older values, a radio button would go back to the last choice for a moment.
  turn = wasTappedSince(start) ? 0 : Math.max(0, next);
  allowed = isHandBusy() ? turns[turn] : undefined;
  for (const part of waiting) if (mayDo(part.props.as)) part.setState({});
  isFrameAsked = false;
  [start, drawn] = [performance.now(), []];
  renderAll?.();
  if (drawn.includes('view')) [lastCost, cost] = [cost, 0];
  if (drawn.length > 0) cost += performance.now() - start;
  if (waiting.size > 0) askForFrame();
}

function mayDo(work: Work): boolean {
  return allowed?.includes(work) ?? true;
}

/** A part of a lab that may lag behind a drag by a frame or two, so that the handle does not. */
export class Paced extends Component<Props> {
  override shouldComponentUpdate({ as }: Props): boolean {
    waiting[mayDo(as) ? 'delete' : 'add'](this);
    return mayDo(as);
  }

  override componentWillUnmount(): void {
    waiting.delete(this);
  }

  override render(): ComponentChildren {
    drawn.push(this.props.as);
    return this.props.children;
  }
}
