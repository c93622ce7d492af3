/** The speeds on offer, in expansions a second. */
export const SPEEDS = [0, 1, 2, 3, 4, 5, 6].flatMap((power) => [10 ** power, 3 * 10 ** power]).concat(10 ** 7);

/** Up to this speed, single steps can be followed, and so are marked and described. */
export const FOLLOWABLE = 30;
export const READABLE = 3;
