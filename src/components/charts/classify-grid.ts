export type GridCell = readonly [column: number, row: number];

export interface Grid {
  /** Each is one more than a multiple of `block`. */
  readonly columns: number;
  readonly rows: number;
  readonly block: number;
}

const [UNKNOWN, WANTED] = [-1, -2];
/** After asking about this many cells, the work can pause. */
const BATCH = 120;

/**
 * The class of every cell of a grid, row by row, from answers about only some of them. It asks
 * about the corners of each block and the `chosen` cells, and then about the whole of any block
 * whose answers differ. Blocks share their edges, so a border is followed wherever it goes.
 */
export function* classifyGrid(
  { columns, rows, block }: Grid,
  classify: (cells: GridCell[]) => readonly number[],
  chosen: readonly GridCell[],
): Generator<void, Int16Array> {
  const classes = new Int16Array(columns * rows).fill(UNKNOWN);
  let wanted: GridCell[] = [];
  const want = (column: number, row: number): void => {
    if (column < 0 || column >= columns || classes[row * columns + column] !== UNKNOWN) return;
    classes[row * columns + column] = WANTED;
    wanted.push([column, row]);
  };
  const isMixed = ([left, bottom]: GridCell): boolean => {
    const corner = classes[bottom * columns + left];
    for (let row = bottom; row <= bottom + block; row++)
      for (let cell = row * columns + left, end = cell + block; cell <= end; cell++)
        if (classes[cell] >= 0 && classes[cell] !== corner) return true;
    return false;
  };

  const plain = new Set<GridCell>();
  for (let row = 0; row < rows; row += block) {
    for (let column = 0; column < columns; column += block) {
      want(column, row);
      if (row + block < rows && column + block < columns) plain.add([column, row]);
    }
  }
  for (const [column, row] of chosen) want(column, row);

  while (wanted.length > 0) {
    for (let start = 0; start < wanted.length; start += BATCH) {
      const batch = wanted.slice(start, start + BATCH);
      classify(batch).forEach((group, i) => (classes[batch[i][1] * columns + batch[i][0]] = group));
      yield;
    }
    wanted = [];
    for (const corner of plain) {
      if (!isMixed(corner)) continue;
      plain.delete(corner);
      for (let up = 0; up <= block; up++)
        for (let across = 0; across <= block; across++) want(corner[0] + across, corner[1] + up);
    }
  }

  for (const [left, bottom] of plain) {
    const group = classes[bottom * columns + left];
    for (let row = bottom; row <= bottom + block; row++)
      classes.fill(group, row * columns + left, row * columns + left + block + 1);
  }
  return classes;
}
