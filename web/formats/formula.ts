/** Text that a spreadsheet would run. Papa Parse's own pattern misses it if it has a line break. */
export const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/;
