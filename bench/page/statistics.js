export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** One record with the median of each number in `records`, or their `average` by another rule. */
export function averageRecords(records, average = (values) => quantile(values, 0.5)) {
  const keys = Object.keys(records[0] ?? {}).filter((key) => typeof records[0][key] === 'number');
  return Object.fromEntries(keys.map((key) => [key, average(records.map((record) => record[key]))]));
}
