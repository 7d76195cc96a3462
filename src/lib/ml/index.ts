export { mostFrequent, range, sortedUnique, take, type Label } from './arrays';
export {
  makeColumnTransformer,
  type ColumnStep,
  type FittedColumnTransformer,
} from './compose/column-transformer';
export { makePipeline, type FittedPipeline } from './compose/pipeline';
export {
  countWins,
  crossValidate,
  crossValPredict,
  crossValScore,
  scoreFrom,
  type CrossValidation,
} from './cross-validation';
export type { EncoderOptions } from './encoders/categories';
export { oneHotEncoder, type FittedOneHotEncoder } from './encoders/one-hot';
export { ordinalEncoder, type FittedOrdinalEncoder, type OrdinalOptions } from './encoders/ordinal';
export type { FittedModel, FittedTransformer, Model, Sampler, Transformer } from './estimator';
export { columnValues, takeColumns, takeRows, type Cell, type Features, type Frame } from './frame';
export {
  accuracyScore,
  balancedAccuracyScore,
  confusionMatrix,
  meanAbsoluteError,
  r2Score,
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
export { extent, mean, median, quantile, standardDeviation, sum, variance } from './statistics';
export { rbfKernel } from './models/rbf-kernel';
export { ConvergenceError } from './models/smo';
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
