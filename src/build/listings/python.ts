import { spawnSync } from 'node:child_process';

export const PYTHON = process.env.PYTHON || (process.platform === 'win32' ? 'python' : 'python3');

export interface Python {
  readonly command: string;
  /** Its version of scikit-learn. */
  readonly scikitLearn: string;
}

/** Undefined if `PYTHON` cannot import the modules, which must include `sklearn`. */
export function findPython(modules: string): Python | undefined {
  const probe = spawnSync(PYTHON, ['-c', `import ${modules}; print(sklearn.__version__)`], {
    encoding: 'utf8',
  });
  return probe.status === 0 ? { command: PYTHON, scikitLearn: probe.stdout.trim() } : undefined;
}
