/** The values of k on offer. All are odd, so that no vote between two classes is a tie. */
export const KS = [1, 3, 5, 9, 15, 25, 41, 65, 101, 151, 201, 299];
export const [SMALLEST_K, MIDDLE_K, LARGEST_K] = [1, 15, 299];
/** The numbers of training rows along the learning curve. */
export const ROW_COUNTS = [20, 40, 60, 80, 120, 160, 240, 320];
/** Of seeds 0 to 99, the one whose curves lie nearest to the mean curves. Seed 0 is an odd one. */
export const SEED = { type: 'seed', default: 73 } as const;
export const CLASSES = ['benign', 'malignant'];

/** The edges of the map: radius across, and texture up. It is a close-up, so that the islands show. */
export const PLANE = { x: [9, 20], y: [11, 30] } as const;
