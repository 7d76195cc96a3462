import type { Split } from '../ml/splitters/splitter';
import { readTable } from '../table/read';
import type { ReadChoices, ReadTable, Sheet } from '../table/reading';
import { faultOf, type Fault } from '../table/table-error';
import type { Finding } from './audit/finding';
import { detailsOf, foldDetails, type Details, type FoldDetails } from './details';
import { scriptFor } from './export/python';
import type { Plan, Warning } from './plan';
import { previewOf, type Preview } from './preview';
import { problemFor, type Problem } from './problem';
import type { Suggestion } from './reasons';
import { resultsOf, type Results } from './results';
import { findingsOn, misreadingsIn, tryPlan } from './review';
import { scoreFold, type FoldScore } from './score-fold';
import { splitsOf } from './splits';
import { suggestPlan, type Given } from './suggest';

const PATIENCE_SECONDS = 30;

/** All that can be said of a plan before it runs. */
export interface Review {
  readonly findings: readonly Finding[];
  /** Why it cannot run. */
  readonly obstacle?: Warning;
  readonly size?: Pick<Problem, 'notes' | 'loss'> & {
    readonly slow?: Warning;
    readonly rows: number;
    readonly pipelines: number;
    readonly folds: number;
  };
}

/** What the workbench's workers do. One of them holds the table, and the others each hold a problem. */
export class WorkbenchJobs {
  private held?: ReadTable;
  private loaded?: { problem: Problem; splits: Split[] };

  /** A file that cannot be read leaves the last table in place. */
  open(content: Uint8Array | Sheet, choices: ReadChoices): { preview: Preview } | { fault: Fault } {
    try {
      const table = readTable(content, choices);
      const preview = previewOf(table);
      this.held = table;
      return { preview };
    } catch (error) {
      return { fault: faultOf(error) };
    }
  }

  suggest(given: Given): Suggestion {
    return suggestPlan(this.table(), given);
  }

  review(plan: Plan): Review {
    const { ready, obstacle } = tryPlan(this.table(), plan, PATIENCE_SECONDS);
    const findings = [
      ...misreadingsIn(this.table(), plan),
      ...findingsOn(this.table(), plan, ready),
    ];
    if (!ready) return { findings, obstacle };
    const { problem, splits, slow } = ready;
    const { notes, loss, y, candidates } = problem;
    return {
      findings,
      size: {
        notes,
        loss,
        slow,
        rows: y.length,
        pipelines: candidates.length,
        folds: splits.length,
      },
    };
  }

  prepare(plan: Plan, fileName: string): { problem: Problem; script: string } {
    const problem = problemFor(this.table(), plan);
    const findings = findingsOn(this.table(), plan);
    // Copied between workers as plain lists, the numbers would take several times the memory.
    const numbers = problem.numbers.map(({ name, values }) => ({
      name,
      values: new Float64Array(values as number[]),
    }));
    return {
      problem: { ...problem, numbers },
      script: scriptFor(fileName, this.table(), problem, findings),
    };
  }

  load(problem: Problem): void {
    this.loaded = { problem, splits: splitsOf(problem) };
  }

  score(candidate: number, fold: number): FoldScore {
    const { problem, splits } = this.work();
    return scoreFold(problem, problem.candidates[candidate], splits[fold]);
  }

  conclude(outcomes: readonly (readonly FoldScore[])[]): Results {
    const { problem, splits } = this.work();
    return resultsOf(problem, splits, outcomes);
  }

  explain(candidate: number, fold: number): FoldDetails {
    const { problem, splits } = this.work();
    return foldDetails(problem, problem.candidates[candidate], splits[fold]);
  }

  gather(candidate: number, folds: readonly FoldDetails[]): Details {
    const { problem } = this.work();
    return detailsOf(problem, problem.candidates[candidate], folds);
  }

  private table(): ReadTable {
    if (!this.held) throw new Error('No table is open.');
    return this.held;
  }

  private work(): { problem: Problem; splits: Split[] } {
    if (!this.loaded) throw new Error('No problem is loaded.');
    return this.loaded;
  }
}
