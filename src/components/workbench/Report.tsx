// One file to print or hand in. It has no script, and needs no other file.
import { render, type JSX } from 'preact';
import { bestOf } from '../../lib/workbench/best';
import { differenceOf } from '../../lib/workbench/difference';
import { METRICS, WHY_NEGATED } from '../../lib/workbench/metrics';
import { showScore } from '../../lib/workbench/verdict';
import { doubtAbout, TOO_HIGH } from '../../lib/workbench/warnings';
import tables from '../../styles/result-tables.css?inline';
import { ABOUT_IMPORTANCES, heldOut, methodOf, missesInWords, verdictOf } from './outcome-words';
import { ConfusionMatrix, Importances, LargestMisses } from './result-tables';
import type { Finished } from './work';

const STYLE = `
:root { --accent: #2456b3; --bad: #b3261e; --line: #ccc; --ink-soft: #555; }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 11pt/1.45 system-ui, sans-serif;
  color: #111; background: #fff; overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
h1 { font-size: 1.5em; } h2 { margin-top: 1.5em; font-size: 1.15em; break-after: avoid; }
table { margin: 1em 0; border-collapse: collapse; break-inside: avoid; }
th[scope=col] { overflow-wrap: break-word; }
th, td { padding: 0.25em 0.6em; border-bottom: 1px solid var(--line); text-align: left; }
.leak { padding: 0.5em 0.8em; border: 2px solid var(--bad); }
${tables}`;

export function reportOn(finished: Finished, fileName: string): string {
  const page = document.implementation.createHTMLDocument(`Report on ${fileName}`);
  page.documentElement.lang = 'en';
  page.head.insertAdjacentHTML(
    'afterbegin',
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${STYLE}</style>`,
  );
  render(<Report {...{ finished, fileName }} />, page.body);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

export function printReport(srcdoc: string): void {
  document.querySelector('iframe.visually-hidden')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    srcdoc,
    className: 'visually-hidden',
    title: 'The report',
    inert: true,
    onload: () => frame.contentWindow?.print(),
  });
  document.body.append(frame);
}

function List({
  items,
}: {
  items: readonly (readonly [bold: string, rest?: string])[];
}): JSX.Element {
  return (
    <ul>
      {items.map(([bold, rest]) => (
        <li>
          <b>{bold}</b> {rest}
        </li>
      ))}
    </ul>
  );
}

function Report({ finished, fileName }: { finished: Finished; fileName: string }): JSX.Element {
  const { plan, results, details, leaks, story } = finished;
  const { unused = [], reading = [], reasons = [], findings = leaks } = story ?? {};
  const { headline, rest } = verdictOf(finished);
  const [metric, doubt] = [METRICS[plan.metric], doubtAbout(plan.metric, results)];
  const best = bestOf(results);
  const preparation = [
    plan.missing === 'fill'
      ? 'Gaps are filled from the training rows.'
      : 'A row with a gap is dropped.',
    plan.pool && `Categories with fewer than ${plan.pool} training rows are pooled.`,
    results.entries.some(({ candidate }) => candidate?.model === 'knn') && `kNN has k = ${plan.k}.`,
    'Every step is fitted inside each fold.',
  ];
  return (
    <main>
      <h1>Report on {fileName}</h1>
      <p>
        Made with the workbench on {new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })}.
      </p>
      {(leaks.length > 0 || doubt) && (
        <p class="leak">{leaks.length > 0 ? `${TOO_HIGH} See the warnings below.` : doubt}</p>
      )}
      <p>
        <b>{headline}</b> {rest}
      </p>
      <h2>The plan</h2>
      <p>{methodOf(finished, fileName)}</p>
      <List
        items={[
          ['Features:', plan.features.join(', ')],
          ['Left out:', unused.join(', ') || 'Nothing'],
          ['Preparation:', preparation.filter(Boolean).join(' ')],
          [`${metric.label}:`, `${metric.meaning} ${metric.isNegated ? WHY_NEGATED : ''}`],
        ]}
      />
      {reasons.length > 0 && (
        <p>These choices were suggested when the target was chosen, and were kept:</p>
      )}
      <List items={reasons.map(({ choice, why }) => [`${choice}.`, why])} />
      <h2>Warnings</h2>
      {findings.length === 0 && (
        <p>The checks found nothing. That does not prove that there is no leak.</p>
      )}
      <List
        items={[
          ...findings.map(
            ({ isLeak, title, explanation }) =>
              [`${isLeak ? 'Likely leak: ' : ''}${title}`, explanation] as const,
          ),
          ...reading.map((text) => ['Reading the file:', text] as const),
        ]}
      />
      <h2>Results</h2>
      <table>
        <tr>
          {['Pipeline', metric.label, 'SD over the folds', 'Against the best pipeline'].map(
            (heading) => (
              <th scope="col">{heading}</th>
            ),
          )}
        </tr>
        {[...results.entries, results.baseline].map((entry) => (
          <tr>
            <th scope="row">{entry.name}</th>
            <td>{showScore(entry.mean)}</td>
            <td>{showScore(entry.sd)}</td>
            <td>{entry === best ? '' : differenceOf(entry, best, results.testToTrain).verdict}</td>
          </tr>
        ))}
      </table>
      {details && (
        <>
          <h2>Where it goes wrong</h2>
          <p>
            {heldOut(details)} {details.misses && missesInWords(details.misses)}
          </p>
          {details.classes && <ConfusionMatrix {...details.classes} />}
          {details.misses && <LargestMisses largest={details.misses.largest} />}
          <h2>Which columns mattered</h2>
          <Importances importances={details.importances} />
          <p>{ABOUT_IMPORTANCES}</p>
        </>
      )}
    </main>
  );
}
