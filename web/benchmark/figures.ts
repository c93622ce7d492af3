// Measurements in words.
import type { Estimate } from './statistics.ts';

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const TWO_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

export const formatFigure = (value: number): string => THREE_DIGITS.format(value);

/** Whole from 100 up, since a count's last digits are not noise. */
export const formatMean = (count: number): string =>
  count < 100 ? formatFigure(count) : Math.round(count).toLocaleString('en');

function unitFor(milliseconds: number): [number, string] {
  const rounded = Number(milliseconds.toPrecision(3));
  if (rounded < 0.001) return [1e6, 'ns'];
  if (rounded < 1) return [1000, 'µs'];
  return rounded < 1000 ? [1, 'ms'] : [0.001, 's'];
}

export function formatDuration(milliseconds: number): string {
  const [scale, unit] = unitFor(milliseconds);
  return `${formatFigure(milliseconds * scale)} ${unit}`;
}

export function formatInterval({ value, low, high }: Estimate): string {
  const [scale, unit] = unitFor(value);
  return `${formatFigure(low * scale)}–${formatFigure(high * scale)} ${unit}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 999.5) return `${Math.round(bytes)} B`;
  return bytes < 999_500 ? `${formatFigure(bytes / 1e3)} kB` : `${formatFigure(bytes / 1e6)} MB`;
}

export const formatExcess = (excess: number): string =>
  `${excess < 0 ? '−' : excess > 0 ? '+' : ''}${TWO_DIGITS.format(Math.abs(excess) * 100)}%`;

export const formatTimes = (factor: number): string => `${factor < 10 ? factor.toFixed(2) : formatFigure(factor)}×`;

export const formatList = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);
