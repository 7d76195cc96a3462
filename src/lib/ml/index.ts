export {
  argmax,
  argsort,
  cumsum,
  mostFrequent,
  pluck,
  range,
  sortedUnique,
  take,
  type Label,
} from './arrays';
export {
  makeColumnTransformer,
  type ColumnStep,
  type FittedColumnTransformer,
} from './compose/column-transformer';
export { usualPreparation } from './compose/usual-preparation';
export { makePipeline, type FittedPipeline } from './compose/pipeline';
export {
  countWins,
  crossValidate,
  crossValPredict,
  crossValPredictProba,
  crossValScore,
  scoreFrom,
  scoreSplits,
  type CrossValidation,
} from './cross-validation';
export type { EncoderOptions } from './encoders/categories';
export { oneHotEncoder, type FittedOneHotEncoder } from './encoders/one-hot';
export { ordinalEncoder, type FittedOrdinalEncoder, type OrdinalOptions } from './encoders/ordinal';
export type {
  FittedClassifier,
  FittedModel,
  FittedTransformer,
  Model,
  Sampler,
  Transformer,
} from './estimator';
export { splitExamples, takeExamples, type Examples } from './examples';
export type { Cell, Features, Frame } from './frame';
export { columnValues, takeColumns, takeRows } from './frame-parts';
export {
  accuracyScore,
  balancedAccuracyScore,
  confusionMatrix,
  meanAbsoluteError,
  meanSquaredError,
  r2Score,
  rootMeanSquaredError,
  UndefinedScoreError,
  type Metric,
} from './metrics';
export {
  kNeighborsClassifier,
  kNeighborsRegressor,
  type FittedKNeighbors,
  type FittedNeighbors,
  type NeighborsOptions,
} from './models/k-neighbors';
export { linearRegression, type FittedLinearRegression } from './models/linear-regression';
export type { Neighbour } from './models/nearest';
export { RandomState, seedsFrom } from './random';
export { minMaxScaler } from './scalers/min-max';
export { robustScaler } from './scalers/robust';
export type { FittedScaler, Scaler } from './scalers/scaler';
export { standardScaler } from './scalers/standard';
export { splitPredictor } from './split-predictor';
export type { FoldOptions, RepeatedFoldOptions } from './splitters/folds';
export { kFold, repeatedKFold } from './splitters/k-fold';
export { shuffleSplit, type ShuffleOptions } from './splitters/shuffle-split';
export type { Split, Splitter } from './splitters/splitter';
export { repeatedStratifiedKFold, stratifiedKFold } from './splitters/stratified-k-fold';
export { stratifiedShuffleSplit } from './splitters/stratified-shuffle-split';
export {
  trainTestSplit,
  type TrainTest,
  type TrainTestOptions,
} from './splitters/train-test-split';
export { median, quantile } from './quantiles';
export { extent, mean, standardDeviation, sum, variance } from './statistics';
export { rbfKernel } from './models/rbf-kernel';
export { ConvergenceError } from './convergence-error';
export { svc, type FittedSvc, type SvcOptions } from './models/svc';
export { normalQuantile } from './normal';
export {
  correctedTTest,
  pairedTTest,
  welchTTest,
  type CorrectedTTestOptions,
  type TTest,
  type TTestOptions,
} from './t-tests';
export {
  targetEncoder,
  type FittedTargetEncoder,
  type TargetEncoder,
  type TargetEncoderOptions,
} from './encoders/target';
export { gridSearchCV, parameterGrid, type FittedSearch, type SearchOptions } from './grid-search';
export { dummyClassifier, dummyRegressor, type FittedDummy } from './models/dummy';
export {
  gradientDescentRegressor,
  type DescentOptions,
  type FittedDescent,
} from './models/gradient-descent';
export { randomOverSampler } from './random-over-sampler';
export { fClassif, selectKBest, type FittedSelector } from './select-k-best';
export { simpleImputer, type FittedImputer, type ImputerOptions } from './simple-imputer';
export { groupKFold } from './splitters/group-k-fold';
export { timeSeriesSplit, type TimeSeriesOptions } from './splitters/time-series-split';
export { logTransformer, type LogOptions } from './log-transformer';
export {
  bootstrapInterval,
  type BootstrapInterval,
  type BootstrapOptions,
} from './measures/bootstrap-interval';
export {
  calibrationCurve,
  type CalibrationCurve,
  type CalibrationOptions,
} from './measures/calibration-curve';
export {
  learningCurve,
  validationCurve,
  type CurveOptions,
  type LearningCurveOptions,
  type TrainAndTest,
} from './measures/curves';
export {
  permutationImportance,
  type ImportanceOptions,
  type Importances,
} from './measures/permutation-importance';
export {
  f1Score,
  precisionScore,
  recallScore,
  type ClassOptions,
} from './measures/precision-recall';
export {
  averagePrecisionScore,
  precisionRecallCurve,
  type PrecisionRecallCurve,
} from './measures/precision-recall-curve';
export type { Probabilities, ProbabilityOptions } from './measures/probability-checks';
export { brierScoreLoss, logLoss } from './measures/probability-losses';
export { rocAucScore, rocCurve, type RocCurve, type RocOptions } from './measures/roc';
export {
  decisionTreeClassifier,
  decisionTreeRegressor,
  type FittedTree,
  type FittedTreeClassifier,
} from './models/decision-tree';
export {
  logisticRegression,
  type FittedLogisticRegression,
  type LogisticOptions,
} from './models/logistic-regression';
export {
  randomForestClassifier,
  randomForestRegressor,
  type FittedForest,
  type FittedForestClassifier,
  type ForestOptions,
} from './models/random-forest';
export { ridge, type FittedRidge, type RidgeOptions } from './models/ridge';
export { treeLayout, treeText, type DrawingOptions, type PlacedNode } from './models/trees/drawing';
export type { TreeNode, TreeSplit } from './models/trees/node';
export type { TreeOptions } from './models/trees/options';
export { pca, type FittedPca, type PcaOptions } from './pca';
export { polynomialFeatures, type PolynomialOptions } from './polynomial-features';
export { makeScorer, type ScorerOptions } from './scorers/make-scorer';
export { getScorer, type Scorer, type ScorerName, type Scoring } from './scorers/scorer';
