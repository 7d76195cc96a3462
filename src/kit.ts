// `honest-score/kit`: all that a lesson's experiment and labs may use, beside `honest-score/ml`.
export { sceneLab } from './components/story/scene-lab';
export type { StoryLab } from './components/story/Story';
export type { SceneView } from './components/story/scene-view';
export {
  areas,
  boxes,
  classDots,
  curve,
  dots,
  foldStrips,
  handle,
  label,
  lines,
  pointsOf,
  rule,
  tiles,
  type Marks,
  type Point,
} from './components/scene/marks';
export { partWhere } from './components/scene/part-where';
export { Scores } from './components/scene/Scores';
export type { Axis } from './lib/experiment/axis';
export {
  Chart,
  type ChartProps,
  type ChartSize,
  type PlotLibrary,
} from './components/charts/Chart';
export {
  ClassMap,
  type ClassMapProps,
  type PlaneAxis,
  type Plane,
} from './components/charts/ClassMap';
export type { TableData } from './components/charts/chart-props';
export type { ScoreRow } from './components/charts/draw-fold-scores';
export { FoldScores } from './components/charts/FoldScores';
export { Legend } from './components/charts/Legend';
export { NumberTable } from './components/charts/NumberTable';
export { COLOURS, groupStyle, spread } from './components/charts/palette';
export { piled, placesInPiles } from './components/charts/piles';
export { shapesAt } from './components/charts/shapes';
export { ShareBar } from './components/charts/ShareBar';
export { chartLab, type LabChart } from './components/lab/chart-lab';
export { Choice } from './components/lab/Choice';
export { Controls } from './components/lab/Controls';
export { useDrag, type Fraction, type Gestures } from './components/lab/drag';
export { SplitLine, type PipelineStep } from './components/lab/SplitLine';
export { Slider } from './components/lab/Slider';
export { DragOrder } from './components/lab/DragOrder';
export { DragPoint } from './components/lab/DragPoint';
export { DragValue } from './components/lab/DragValue';
export { LabFrame } from './components/lab/LabFrame';
export type { LabProps, PictureProps } from './components/lab/spec';
export { useLab, type Binding, type Lab } from './components/lab/use-lab';
export {
  defineExperiment,
  definePart,
  type Claim,
  type Figure,
  type Part,
  type ResultOf,
} from './lib/experiment/define';
export { isInside, type Classify } from './lib/experiment/regions';
export { alike } from './lib/experiment/alike';
export { repeatPart } from './lib/experiment/repeat-part';
export { defineQuestion } from './lib/experiment/question';
export { defineLongPart } from './lib/experiment/long-part';
export { Subset } from './components/lab/Subset';
export { histogramLayout, Histograms, type HistogramRow } from './components/charts/Histograms';
export { formatNumber, percent } from './components/language/say';
export { addressOfLesson } from './components/site/root';
export type { Format } from './lib/experiment/format';
export { snap, type NumberSetting, type Setting } from './lib/experiment/settings';
export { choice, sideSetting, slider, stops, type Side } from './lib/experiment/setting-makers';
export { byKey } from './lib/map-values';
export type { Table } from './lib/table/table';
