/**
 * Every colour on a map, as `#rrggbb`. Things that must be told apart differ in lightness or along blue and orange, which
 * the common kinds of colour blindness keep.
 */
export const LIGHT = {
  /** Around the map. */
  backdrop: '#eef1f6',
  open: '#ffffff',
  wall: '#313a4f',
  /** The dearest terrain. Cheaper terrain lies between this and `open`. */
  costly: '#648a32',
  /** Terrain that costs less than 1. */
  cheap: '#ffe9a8',
  /** A graph's edges and a mesh's outlines. */
  line: '#9aa4b8',
  text: '#1c2436',
  frontier: '#2873e8',
  explored: '#c2defc',
  backFrontier: '#d96d00',
  backExplored: '#fde4bb',
  /** From the least value to the most. */
  heat: ['#fdf6c3', '#fcd38a', '#f7a277', '#e2799a', '#ab6fc4'],
  /** One for each search. */
  paths: ['#e0184f', '#6d28d9', '#f5a300', '#009e8e'],
  /** The rim that sets paths and markers off from what is under them. */
  rim: '#ffffff',
  start: '#087a55',
  goal: '#c40f45',
  waypoint: '#5b3fc4',
  link: '#9a2fd0',
};

export type Palette = typeof LIGHT;

export const DARK: Palette = {
  backdrop: '#0d1119',
  open: '#1b2231',
  wall: '#66728c',
  costly: '#7d9440',
  cheap: '#05070b',
  line: '#56617a',
  text: '#eef2fa',
  frontier: '#7cc8ff',
  explored: '#1a457e',
  backFrontier: '#ffb851',
  backExplored: '#66451a',
  heat: ['#2a2160', '#5a2678', '#8f2f72', '#b8474c', '#c47a1c'],
  paths: ['#ff5c8a', '#b49cff', '#ffc933', '#e9fff9'],
  rim: '#0d1119',
  start: '#45d9a0',
  goal: '#ff8aab',
  waypoint: '#b7a4ff',
  link: '#dc9bff',
};
