import { RandomState, range } from 'honest-score/ml';

const [STUDY, LATER, MEASUREMENTS, USEFUL, CLINICS] = [160, 800, 200, 4, 60];

export type Patient = { ill: number; clinic: number; blood: number[]; tablets: number };
export type Draw = { study: Patient[]; later: Patient[]; seed: number };

/** Every fourth patient is ill, which raises the first few measurements. All else is noise. */
export function drawPatients(seed: number): Draw {
  const random = new RandomState(seed);
  const measure = (ill: number): number[] =>
    range(MEASUREMENTS).map((i) => random.standardNormal() + (i < USEFUL ? 0.7 * ill : 0));
  const [study, later] = [STUDY, LATER].map((count) =>
    range(count)
      .map((row) => Number(row % 4 === 0))
      .map((ill) => ({ ill, blood: measure(ill), tablets: 0 }))
      .map((patient) => ({ ...patient, clinic: random.randint(CLINICS) })),
  );
  // Only the study's patients have seen a doctor.
  for (const patient of study) patient.tablets = random.randint(3) + 4 * patient.ill;
  return { study, later, seed };
}
