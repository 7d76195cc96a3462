import { Component, options, type ComponentChildren } from 'preact';
import { hand, isHandBusy, noteCost } from '../compute/hand';

/** The view function, the picture, the words, and what can wait until a drag ends. */
type Work = 'view' | 'picture' | 'words' | 'rest';

interface Props {
  readonly as: Work;
  readonly children: ComponentChildren;
}

/** Words cost more to draw than marks do, and nobody can read them faster than this. */
const WORDS_MILLISECONDS = 120;

/** After a frame that took this long, the next only moves the handle, so that the device catches up. */
const LATE_MILLISECONDS = 17;

const waiting = new Set<Paced>();
/** What this frame may draw while the hand is busy, and what it has drawn. */
let [allowed, drawn]: Work[][] = [[], []];
let renderAll: (() => void) | undefined;
let wasLate = false;
/** When the last frame began, when the words were last drawn, and what the newest change has cost so far. */
let [isFrameAsked, start, lastWords, cost] = [false, 0, 0, 0];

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

/** On a slow device, each frame does one kind of work. */
function nextTurn(): Work[] {
  const awaited = [...waiting].map(({ props }) => props.as);
  // Drawn from older values, a radio button would go back to the last choice for a moment.
  if (hand.lastTap >= start) return ['view'];
  if (wasLate) return [];
  if (awaited.includes('picture')) return ['picture'];
  const areWordsDue = start - lastWords > WORDS_MILLISECONDS || !awaited.includes('view');
  return [areWordsDue && awaited.includes('words') ? 'words' : 'view'];
}

function drawFrame(): void {
  allowed = hand.isSlow === false ? ['view', 'picture', 'words'] : nextTurn();
  for (const part of waiting) if (mayDo(part.props.as)) part.setState({});
  [isFrameAsked, wasLate, start, drawn] = [false, false, performance.now(), []];
  renderAll?.();
  if (drawn.includes('words')) lastWords = start;
  if (drawn.includes('view')) cost = 0;
  // A timer runs after the browser's own style, layout and paint, which are most of the cost.
  const [began, isShown] = [start, drawn.some((work) => work !== 'view')];
  if (drawn.length > 0 && isHandBusy())
    setTimeout(() => {
      const took = performance.now() - began;
      cost += took;
      wasLate = took > LATE_MILLISECONDS;
      if (isShown) noteCost(cost);
    });
  if (waiting.size > 0) askForFrame();
}

function mayDo(work: Work): boolean {
  // A scene outside a lab, as in the workbench, has nothing to give it turns.
  return !renderAll || allowed.includes(work) || !isHandBusy();
}

/** A part of a lab that may lag behind a drag by a frame or two, so that the handle does not. */
export class Paced extends Component<Props> {
  override shouldComponentUpdate({ as }: Props): boolean {
    waiting[mayDo(as) ? 'delete' : 'add'](this);
    return !waiting.has(this);
  }

  override componentWillUnmount(): void {
    waiting.delete(this);
  }

  override render(): ComponentChildren {
    drawn.push(this.props.as);
    return this.props.children;
  }
}
