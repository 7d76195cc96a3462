import { formatNumber, NumberTable, type PictureProps } from 'honest-score/kit';
import type { JSX } from 'preact';
import type { survey } from './survey';

const NAME = 'The wine measurements, widest first';

export default function Spreads({ result: { columns } }: PictureProps<typeof survey>): JSX.Element {
  const rows = columns.map(({ label, mean, sd }) => [
    label,
    ...[mean, sd].map((value) => formatNumber(value, '.2f')),
  ]);
  return <NumberTable name={NAME} columns={['Measurement', 'Mean', 'SD']} rows={rows} />;
}
