import { axesAtBuild } from '#plot';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Part } from '../../lib/experiment/define';
import { FULL_SCREEN_PARAMETER, labAnchor } from '../../lib/experiment/lab-names';
import { holdPageInDrags } from '../compute/hand';
import type { LabProps } from '../lab/spec';
import { useLabAt, useSpec } from '../lab/use-lab';
import { drawOncePerFrame, Paced } from '../scene/Paced';
import type { SceneView } from './scene-view';
import { Story, type StoryLab } from './Story';
import { useRegions } from './use-regions';
import { useSteps } from './use-steps';

/** Makes a whole lab from a function that says what to show. The part's settings give it its controls and its link, and the lesson its steps. */
export function sceneLab<P extends Part>(
  viewOf: (lab: StoryLab<P>) => SceneView,
): (props: LabProps<P>) => JSX.Element {
  if (!axesAtBuild) {
    drawOncePerFrame();
    holdPageInDrags();
  }

  return function SceneLab(props) {
    const spec = useSpec(props);
    const count = spec.steps?.length ?? 0;
    const root = useRef<HTMLElement>(null);
    const steps = useSteps(root, count);
    const lab = useLabAt<P>(spec, steps.current);
    const isShaded = spec.steps?.[steps.current]?.show.includes('regions') ?? true;
    const shading = useRegions(spec, lab.values, isShaded);
    useEffect(
      () =>
        void (lab.ready && Object.keys(lab.changes).length > 0 && !lab.wasLinked && steps.hold()),
      [lab.changes],
    );
    useEffect(
      () => void (lab.wasLinked && count > 0 && isLinkTo(spec.id) && steps.go(count)),
      [lab.wasLinked],
    );

    return (
      <Paced as="view">
        <Story {...{ spec, lab, steps, shading, root, viewOf }}>{props.children}</Story>
      </Paced>
    );
  };
}

/** On a reload, or a step back, the browser puts the reader where they were. */
function isLinkTo(lab: string): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isFullScreen = new URLSearchParams(location.search).get(FULL_SCREEN_PARAMETER) === lab;
  return (
    isFullScreen ||
    ((visit?.type ?? 'navigate') === 'navigate' &&
      ['', `#${labAnchor(lab)}`].includes(location.hash))
  );
}
