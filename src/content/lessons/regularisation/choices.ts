/** The most past days that a forecast can use. */
export const MOST_DAYS = 30;
/** Every one of these is fitted with every alpha, so that a drag need not wait. More would delay a reshuffle. */
export const DAY_COUNTS = [1, 2, 3, 5, 7, 10, 15, 20, 25, MOST_DAYS];

/** The strengths of penalty on offer. The first is no penalty. */
export const ALPHAS = [0, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10000];

export const UNITS = { mm: 'Millimetres', m: 'Metres' } as const;
export type Unit = keyof typeof UNITS;
export const MILLIMETRES_IN = { mm: 1, m: 1000 } as const;

export const MODELS = { plain: 'No penalty', ridge: 'Ridge', scaled: 'Scaler + ridge' } as const;
export type ModelName = keyof typeof MODELS;
