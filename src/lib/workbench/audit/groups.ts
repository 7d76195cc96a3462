import { quoted } from '../../words';
import { splitBy } from '../plan';
import { describeGroups, groupingsIn } from '../subjects';
import type { Check } from './finding';

const MOST_FINDINGS = 3;

/** It goes by the whole table, since leaving a subject's column out of the features leaves its rows alike. */
export const findGroups: Check = (_, plan, whole) =>
  groupingsIn(whole, plan)
    .filter(({ name }) => plan.split !== 'group' || name !== plan.by)
    .slice(0, MOST_FINDINGS)
    .map((grouping, i) => {
      const { name, isSubject, isAlike } = grouping;
      const isLeak = isAlike && i === 0 && plan.split === 'random';
      return {
        kind: 'groups',
        isLeak,
        title: `${isSubject ? 'Rows share a subject' : 'The rows may come in groups'}: ${describeGroups(grouping)}.`,
        explanation: `${isLeak ? 'A subject’s rows are much alike, and a random split puts them on both sides. A model then scores well by recognising the subject, even without this column.' : 'If rows of one group are on both sides of a split, a model can score well by recognising the group.'} If you will use it on new ones, split by group.`,
        remedies: [{ label: `Split by ${quoted(name)}`, plan: splitBy(plan, 'group', name) }],
      };
    });
