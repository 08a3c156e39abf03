/** A user's text as one CSV field. A leading apostrophe keeps a spreadsheet from running it as a formula. */
export function csvField(text: string): string {
  const safe = /^\s*[=+\-@]|^[\t\r]/.test(text) && !/^-\d+$/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
