/** Each item's place in its pile, counted from 1. Equal keys share a pile, and the earlier item lies lower. */
export function placesInPiles(keys: readonly (number | string)[]): number[] {
  const heights = new Map<number | string, number>();
  return keys.map((key) => {
    const place = (heights.get(key) ?? 0) + 1;
    heights.set(key, place);
    return place;
  });
}

/** A dot plot: a point for each value, on top of the earlier ones that equal it. Each is `rise` high. */
export function piled(values: readonly number[], rise = 1): number[][] {
  return placesInPiles(values).map((place, i) => [values[i], rise * place]);
}
