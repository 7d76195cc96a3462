/** Gives `next`, but with the old object wherever a piece of it is unchanged. What was drawn from that piece can then stay. */
export function keepEqual<Value>(old: unknown, next: Value): Value {
  if (!(old instanceof Object && next instanceof Object)) return next;
  const [before, after] = [old, next] as Record<string, unknown>[];
  const [keys, oldKeys] = [Object.keys(after), Object.keys(before)];
  let isSame = keys.length === oldKeys.length && Array.isArray(old) === Array.isArray(next);
  keys.forEach((key, i) => {
    after[key] = keepEqual(before[key], after[key]);
    isSame &&= key === oldKeys[i] && Object.is(after[key], before[key]);
  });
  return isSame ? (old as Value) : next;
}
