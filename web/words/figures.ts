// Numbers and ids in words.

// Making a formatter takes far longer than using one, and these are used in every frame.
const USUAL = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const SMALL = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const formatCount = (count: number): string => USUAL.format(count);

export const formatCost = (cost: number): string => (cost < 1 ? SMALL : USUAL).format(cost);

/** A share as a percentage, never rounded down to nothing. */
export const formatShare = (share: number): string =>
  `${(share * 100).toLocaleString('en', share < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 })}%`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** An option's id as a label: `lazy-heap` is "Lazy heap". */
export const labelOf = (id: string): string => capitalised(id.replaceAll('-', ' '));

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
export function roundStep(least: number): number {
  const decade = 10 ** Math.floor(Math.log10(least));
  return decade * ([1, 2, 5].find((step) => step * decade >= least) ?? 10);
}
