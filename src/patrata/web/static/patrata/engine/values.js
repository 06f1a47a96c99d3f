// What an answer leaves possible. It mirrors rules/answers.py and the frequencies of rules/facts.py.

/** @type {(a: Point, b: Point) => number} */
export const compare = (a, b) => (a[0] === b[0] ? a[1] - b[1] : a[0] < b[0] ? -1 : 1);

/** @type {(low: number, high: number) => Interval} */
export const closed = (low, high) => ({ low: [low, 0], high: [high, 0] });

/** @type {(inner: Possible, outer: Possible) => boolean} */
export function within(inner, outer) {
  if (Array.isArray(inner) || Array.isArray(outer)) {
    return Array.isArray(inner) && Array.isArray(outer) && inner.every((value) => outer.includes(value));
  }
  return compare(outer.low, inner.low) <= 0 && compare(inner.high, outer.high) <= 0;
}

/** @type {(a: Possible, b: Possible) => Possible | null} */
export function overlap(a, b) {
  if (Array.isArray(a) || Array.isArray(b)) {
    const both = Array.isArray(a) && Array.isArray(b) ? a.filter((value) => b.includes(value)) : [];
    return both.length ? both : null;
  }
  const low = compare(a.low, b.low) > 0 ? a.low : b.low;
  const high = compare(a.high, b.high) < 0 ? a.high : b.high;
  return compare(low, high) <= 0 ? { low, high } : null;
}

/** @type {(a: Possible, b: Possible) => boolean} */
export const same = (a, b) => within(a, b) && within(b, a);

/** @type {(possible: Possible) => boolean} */
export const isExact = (possible) =>
  Array.isArray(possible) ? possible.length === 1 : compare(possible.low, possible.high) === 0;

/** @type {(test: Test, possible: Possible) => boolean | null} */
export const outcome = (test, possible) =>
  within(possible, test.allowed) ? true : overlap(possible, test.allowed) ? null : false;

/** @type {(possible: Possible) => Interval} */
export const interval = (possible) => /** @type {Interval} */ (possible);

/** Roughly what share of people have one of these values.
 * @type {(fact: Fact, variable: string, possible: Possible) => number} */
export function frequency(fact, variable, possible) {
  if (!Array.isArray(possible)) {
    const [low, side] = possible.low;
    const below = side ? atOrBelow(fact, low) : low <= fact.min ? 0 : atOrBelow(fact, low - Number(fact.whole));
    return Math.max(atOrBelow(fact, possible.high[0]) - below, 0.001);
  }
  if (fact.type === "choice" || fact.type === "ordered") {
    const picked = fact.options.filter((option) => possible.includes(option.name));
    return picked.reduce((sum, option) => sum + (option.share ?? 1 / fact.options.length), 0);
  }
  const share = fact.type === "set" ? (fact.options[fact.variables.indexOf(variable)].share ?? 0.2) : fact.share;
  return (possible.includes(true) ? share : 0) + (possible.includes(false) ? 1 - share : 0);
}

/** @type {(fact: Fact, number: number) => number} */
function atOrBelow(fact, number) {
  if (number >= (fact.max ?? Infinity)) return 1;
  const points = fact.spread.length ? fact.spread : [[fact.min, 0], [fact.max || fact.min + 1e6, 1]];
  const index = points.filter((point) => point[0] <= number).length;
  if (index === 0 || index === points.length) return index ? points[index - 1][1] : 0;
  const [[left, leftShare], [right, rightShare]] = [points[index - 1], points[index]];
  return leftShare + ((rightShare - leftShare) * (number - left)) / (right - left);
}

/** Equal gains reached by different sums must tie.
 * @type {(gain: number) => number} */
export const rounded = (gain) => Math.fround(gain);

/** A stable sort by a list of numbers, as Python sorts by a tuple.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => number[]} key */
export function sortedBy(items, key) {
  const keyed = [...items].map((item) => ({ item, key: key(item) }));
  keyed.sort(({ key: a }, { key: b }) => {
    for (let n = 0; n < a.length; n++) if (a[n] - b[n]) return a[n] - b[n];
    return 0;
  });
  return keyed.map(({ item }) => item);
}

/** @template K, V
 * @param {Map<K, V[]>} map
 * @param {K} key
 * @param {V} value */
export function append(map, key, value) {
  if (map.has(key)) map.get(key)?.push(value);
  else map.set(key, [value]);
}
