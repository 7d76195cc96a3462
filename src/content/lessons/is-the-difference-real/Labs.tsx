import type { LabProps } from 'honest-score/kit';
import type { JSX } from 'preact';
import Chance from './Chance';
import Coverage from './Coverage';
import Once from './Once';
import Tests from './Tests';
import Wins from './Wins';

const BY_ID = { chance: Chance, once: Once, wins: Wins, tests: Tests, steady: Coverage };

/** The lab with this id. As five scripts, which compress worse than one, they would pass the page's limit. */
export default function Labs(props: LabProps<never>): JSX.Element {
  const { id } = JSON.parse(props.spec) as { id: keyof typeof BY_ID };
  const Lab = BY_ID[id];
  return <Lab {...props} />;
}
