import { sceneLab, Scores } from 'honest-score/kit';
import type { forest } from './experiment';
import { plane } from './plane';

const nameOf = (size: number): string => (size === 1 ? 'One tree' : `${size} trees`);

export default sceneLab<typeof forest>(({ values: { size }, result, progress }) => {
  const { shown, forests } = result;
  const { lumps, ...rest } = plane(shown);
  const compared = forests.filter((one) => one.size === 1 || one.size === size);
  return {
    ...rest,
    title: 'Let many trees vote',
    description: `The same lumps, shaded by the answers of ${nameOf(size).toLowerCase()}. One tree draws long strips round single lumps. Many trees give a steadier border.`,
    layers: { lumps },
    panels: {
      score: (
        <Scores
          name={`Held-out accuracy, mean of ${progress?.done} splits`}
          current={nameOf(size)}
          scores={Object.fromEntries(compared.map((one) => [nameOf(one.size), one.score]))}
        />
      ),
    },
  };
});
