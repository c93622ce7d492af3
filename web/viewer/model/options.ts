export interface ViewerOptions {
  /** Which parts show. `pickers` choose algorithms, and add and remove searches. */
  heads: boolean;
  pickers: boolean;
  tools: boolean;
  viewControls: boolean;
  caption: boolean;
  timeline: boolean;
  /** Without `tools`, markers can still be dragged and walls drawn. */
  editable: boolean;
  /** Whether a new scene or search is played, as against shown finished. A wish for reduced motion overrides it. */
  autoplay: boolean;
  theme: 'auto' | 'light' | 'dark';
  /** Whether the wheel and touch scroll the page until the stage has the focus. */
  guest: boolean;
  /** Whether tracks carry the selected search's open list. */
  openList: boolean;
  /** Told when a search cannot run. The stage shows the message itself. */
  onTrouble?: (message: string) => void;
}

export const DEFAULT_OPTIONS: ViewerOptions = {
  heads: true,
  pickers: true,
  tools: true,
  viewControls: true,
  caption: true,
  timeline: true,
  editable: true,
  autoplay: true,
  theme: 'auto',
  guest: false,
  openList: false,
};
