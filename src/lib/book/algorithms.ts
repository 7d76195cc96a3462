/** One page of the library's source. */
export interface Algorithm {
  readonly title: string;
  /** Paths in `lib/ml`, without `.ts`, in the order in which to read them. */
  readonly files: readonly string[];
  /** It also has a fast version in `kernels/`. */
  readonly hasKernel?: true;
}

const under = (folder: string, names: string): string[] =>
  names.split(' ').map((name) => `${folder}/${name}`);

/** Grouped under headings. A key names the page, so it must not change. */
export const ALGORITHM_GROUPS: Readonly<Record<string, Readonly<Record<string, Algorithm>>>> = {
  Models: {
    baselines: { title: 'Baselines', files: ['models/dummy'] },
    'nearest-neighbours': {
      title: 'Nearest neighbours',
      files: under('models', 'nearest k-neighbors neighbor-search shared-search'),
      hasKernel: true,
    },
    'linear-regression': {
      title: 'Linear regression',
      files: under(
        'models',
        'linear-regression line least-squares householder back-substitution shortest-weights',
      ),
    },
    ridge: { title: 'Ridge regression', files: ['models/ridge'] },
    'gradient-descent': { title: 'Gradient descent', files: ['models/gradient-descent'] },
    'logistic-regression': {
      title: 'Logistic regression',
      files: under(
        'models',
        'logistic/softmax logistic-regression logistic/loss logistic/newton logistic/cholesky logistic/class-weights',
      ),
      hasKernel: true,
    },
    'decision-trees': {
      title: 'Decision trees',
      files: [
        ...under('models/trees', 'grow impurity best-threshold node'),
        'models/decision-tree',
        ...under('models/trees', 'tally options training drawing feature-draw'),
      ],
      hasKernel: true,
    },
    'random-forests': { title: 'Random forests', files: ['models/random-forest'] },
    'support-vector-machines': {
      title: 'Support vector machines',
      files: under('models', 'rbf-kernel boundary smo one-vs-one svc'),
      hasKernel: true,
    },
  },
  'Preparing the features': {
    scalers: { title: 'Scalers', files: under('scalers', 'standard min-max robust scaler') },
    encoders: {
      title: 'One-hot and ordinal encoding',
      files: under('encoders', 'one-hot ordinal categories'),
    },
    'target-encoding': { title: 'Target encoding', files: ['encoders/target'] },
    'filling-gaps': { title: 'Filling gaps', files: ['simple-imputer'] },
    'new-features': {
      title: 'Logarithms and polynomial features',
      files: ['log-transformer', 'polynomial-features'],
    },
    'feature-selection': { title: 'Feature selection', files: ['select-k-best'] },
    pca: { title: 'Principal component analysis', files: ['pca'] },
    oversampling: { title: 'Oversampling', files: ['random-over-sampler'] },
    pipelines: {
      title: 'Pipelines',
      files: under('compose', 'pipeline column-transformer usual-preparation'),
    },
  },
  Splitting: {
    'train-test-split': {
      title: 'Training and test parts',
      files: under('splitters', 'train-test-split shuffle-split stratified-shuffle-split'),
    },
    folds: {
      title: 'Folds',
      files: under('splitters', 'k-fold stratified-k-fold group-k-fold time-series-split folds'),
    },
    'cross-validation': {
      title: 'Cross-validation',
      files: ['cross-validation', 'split-fitter', 'split-predictor'],
    },
    'grid-search': { title: 'Grid search', files: ['grid-search', 'scorers/direction'] },
  },
  Measuring: {
    metrics: { title: 'Accuracy, errors and R²', files: ['metrics'] },
    'precision-and-recall': {
      title: 'Precision, recall and F1',
      files: ['measures/precision-recall'],
    },
    thresholds: {
      title: 'ROC and precision–recall curves',
      files: under('measures', 'thresholds roc precision-recall-curve'),
    },
    probabilities: {
      title: 'Log loss, the Brier score and calibration',
      files: under('measures', 'probability-losses calibration-curve'),
    },
    scorers: { title: 'Scorers', files: under('scorers', 'scorer make-scorer named') },
    'learning-curves': { title: 'Validation and learning curves', files: ['measures/curves'] },
    'permutation-importance': {
      title: 'Permutation importance',
      files: ['measures/permutation-importance'],
    },
    bootstrap: { title: 'The bootstrap', files: ['measures/bootstrap-interval'] },
    't-tests': { title: 't-tests', files: ['t-tests'] },
  },
  Foundations: {
    statistics: {
      title: 'Means, spreads and quantiles',
      files: ['statistics', 'quantiles', 'normal'],
    },
    'random-numbers': { title: 'Random numbers', files: ['random'] },
    lists: {
      title: 'Lists, vectors and tables',
      files: ['arrays', 'examples', 'vectors', 'frame', 'frame-parts'],
    },
  },
};

export const ALGORITHMS: Readonly<Record<string, Algorithm>> = Object.assign(
  {},
  ...Object.values(ALGORITHM_GROUPS),
);

/** A page's address, or that of one file on it. Undefined if there is no such thing. */
export function algorithmAddress(name: string): string | undefined {
  const [slug, file] = name.split('#');
  if (!Object.hasOwn(ALGORITHMS, slug)) return undefined;
  const isKnown = file === undefined || ALGORITHMS[slug].files.map(fileAnchor).includes(file);
  return isKnown ? `source/${slug}.html${file ? `#${file}` : ''}` : undefined;
}

export function fileAnchor(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1);
}
