import * as ml from 'honest-score/ml';
import type { Draw, Patient } from './patients';
import type { Setup, Step } from './steps';

/** A tested patient. `answer` is above 0 if the nearest training row is ill, and grows with its lead. */
export type Mark = Record<keyof Patient | 'answer', number> & { hasCopy: boolean };
export type Scores = { report: number; later: number };
type Run = { scores: Scores; tested: Mark[]; nextYear: Mark[]; isTest: boolean[] };

const clinicsOf = (patients: Patient[]): number[][] => patients.map(({ clinic }) => [clinic]);
const bloodOf = (patients: Patient[]): number[][] => ml.pluck(patients, 'blood');
const illnessOf = (patients: { ill: number }[]): number[] => ml.pluck(patients, 'ill');
const rounded = (value: number): number => Number(value.toPrecision(3));

function scoreOf(marks: Mark[]): number {
  const answers = marks.map(({ answer }) => Number(answer > 0));
  return ml.balancedAccuracyScore(illnessOf(marks), answers);
}

/** The notebook's own test, and its finished model's test on the patients who come later. */
export function runNotebook(setup: Setup, { study, later, seed: randomState }: Draw): Run {
  const encoder = ml.targetEncoder({ smooth: 0, cv: ml.kFold({ shuffle: true, randomState }) });
  const sampler = ml.randomOverSampler({ randomState });
  const cv = ml.repeatedStratifiedKFold({ nRepeats: 2, randomState });

  function examine(train: Patient[], test: Patient[]): Mark[] {
    const seenBy = (step: Step): Patient[] => (setup[step] === 'before' ? study : train);
    const codes = encoder.fit(clinicsOf(seenBy('encode')), illnessOf(seenBy('encode')));
    const best = ml.selectKBest().fit(bloodOf(seenBy('select')), illnessOf(seenBy('select')));
    const featuresOf = (some: Patient[], shares = codes.transform(clinicsOf(some))): number[][] =>
      some.map(({ blood, tablets }, row) => [
        ...shares.rows[row],
        ...ml.take(blood, best.support),
        ...(setup.tablets === 'used' ? [tablets] : []),
      ]);
    const y = illnessOf(train);
    const crossFitted = encoder.trainingOutput(clinicsOf(train), y);
    const X = featuresOf(train, setup.encode === 'after' ? crossFitted : undefined);
    const scaler = ml.standardScaler().fit(setup.scale === 'before' ? featuresOf(study) : X);
    const used = setup.copy === 'after' ? sampler.sample(y) : ml.range(y.length);

    // One class is searched at a time, so that the picture can show how close each call was.
    const knn = ml.kNeighborsClassifier({ nNeighbors: 1 });
    const [toHealthy, toIll] = [0, 1].map((ill) => {
      const own = used.filter((row) => y[row] === ill);
      const model = knn.fit(scaler.transform(ml.take(X, own)), ml.take(y, own));
      return model.kNeighbors(scaler.transform(featuresOf(test)));
    });
    return test.map((patient, row) => ({
      ...patient,
      blood: rounded(patient.blood[0]),
      answer: rounded(toHealthy[row][0].distance - toIll[row][0].distance),
      hasCopy: train.includes(patient),
    }));
  }

  const rows = setup.copy === 'before' ? ml.take(study, sampler.sample(illnessOf(study))) : study;
  const splits = cv.split(illnessOf(rows));
  const folds = splits.map(({ train, test }) => examine(ml.take(rows, train), ml.take(rows, test)));
  const [order, marks] = [splits.flatMap(({ test }) => test), folds.flat()];
  const nextYear = examine(rows, later);
  return {
    scores: { report: ml.mean(folds.map(scoreOf)), later: scoreOf(nextYear) },
    // Each patient is drawn once, from the first fold that tests them. The copies come after them.
    tested: study.map((_, row) => marks[order.indexOf(row)]),
    nextYear: nextYear.slice(0, study.length),
    isTest: rows.map((_, row) => splits[0].test.includes(row)),
  };
}
