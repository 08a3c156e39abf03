/** The fields of a JSON object that nimber has stored, each still to be checked. A damaged text has none. */
export function fieldsOfJson(text: string): Readonly<Record<string, unknown>> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** Whether such a field is a whole number from `least` up to, and without, `end`. */
export const isWithin = (number: unknown, least: number, end: number): boolean =>
  Number.isInteger(number) && Number(number) >= least && Number(number) < end;
