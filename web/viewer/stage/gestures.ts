// Mouse, pen and touch on a pane: strokes, panning, pinching, the wheel, and pointing at nodes.
import type { Point } from '../../engine/index.ts';
import { MARKER_RADIUS } from '../../render/route.ts';
import { toMap } from '../../render/view.ts';
import type { Viewer } from '../model/viewer.ts';

/** In CSS pixels: how near counts as on a marker or a node, and how far a press may wander and still be a click. */
export const REACH = { mouse: 13, touch: 22 };
const CLICK_SLACK = 5;
const RIGHT_BUTTON = 2;
const WHEEL_RATE = 0.002;
/** A trackpad's pinch arrives as small turns of the wheel with Ctrl held. */
const PINCH_RATE = 0.01;
const PIXELS_A_LINE = 33;

/** Whether the wheel and touch are left to scroll the page. */
export const isPassive = ({ options, display }: Viewer): boolean =>
  options.guest && !display.root.matches(':focus-within');

export class Gestures {
  readonly #viewer: Viewer;
  readonly #canvas: HTMLCanvasElement;
  readonly #pane: number;
  readonly #onPress: () => void;
  readonly #pointers = new Map<number, Point>();
  /** A `press` becomes a `pan` once it has moved. */
  #mode: 'stroke' | 'press' | 'pan' | undefined;

  constructor(viewer: Viewer, canvas: HTMLCanvasElement, pane: number, onPress: () => void) {
    this.#onPress = onPress;
    this.#viewer = viewer;
    this.#canvas = canvas;
    this.#pane = pane;
    canvas.addEventListener('pointerdown', (event) => this.#down(event));
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerup', (event) => this.#up(event));
    canvas.addEventListener('pointercancel', (event) => this.#up(event));
    canvas.addEventListener('pointerleave', () => viewer.probe.hover(pane, undefined));
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener('contextmenu', (event) => {
      // On Windows it comes after the button is let go.
      if (this.#mode ?? viewer.simulation?.rightClick) event.preventDefault();
    });
  }

  #onCanvas({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #onMap(event: PointerEvent): [position: Point, reach: number] {
    const { camera, geometry, editor } = this.#viewer;
    // Every cell can be drawn on, so a tool gives way to a marker only where the marker is.
    const isDrawing = geometry.isTiled && editor.tool.begin !== undefined;
    const reach = isDrawing ? MARKER_RADIUS : REACH[event.pointerType === 'touch' ? 'touch' : 'mouse'];
    return [toMap(camera.view, this.#onCanvas(event)), reach / camera.view.scale];
  }

  #down(event: PointerEvent): void {
    const { editor, probe } = this.#viewer;
    // That touch may be the start of a scroll. If it is a tap, it gives the map the focus.
    if (isPassive(this.#viewer) && event.pointerType === 'touch') return;
    // A box that holds no good value shows the one in use once it is left, and a touch alone would not leave it.
    (this.#canvas.getRootNode() as ParentNode).querySelector<HTMLElement>(':is(input, textarea):focus')?.blur();
    this.#canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#onCanvas(event));
    this.#onPress();
    if (this.#pointers.size > 1) {
      // The first finger of a pinch drew nothing on purpose.
      editor.cancel();
      this.#mode = 'pan';
      return;
    }
    this.#viewer.selectPane(this.#pane);
    if (event.button === 0) this.#mode = editor.begin(...this.#onMap(event)) ? 'stroke' : 'press';
    else this.#mode = event.button === RIGHT_BUTTON && this.#viewer.simulation?.rightClick ? 'press' : 'pan';
    if (this.#mode === 'stroke') probe.clear();
  }

  #move(event: PointerEvent): void {
    const { editor, camera, probe } = this.#viewer;
    const [before, now] = [this.#pointers.get(event.pointerId), this.#onCanvas(event)];
    if (!before) {
      if (event.pointerType === 'touch') return;
      const [position, reach] = this.#onMap(event);
      this.#canvas.dataset.over = editor.markerAt(position, reach) ? 'marker' : 'map';
      return probe.hover(this.#pane, position, reach);
    }
    if (this.#mode === 'stroke') return editor.move(this.#onMap(event)[0]);
    if (this.#mode === 'press' && Math.hypot(now.x - before.x, now.y - before.y) < CLICK_SLACK) return;
    this.#mode = 'pan';
    probe.hover(this.#pane, undefined);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.#pointers.set(event.pointerId, now);
    const share = other ? 0.5 : 1;
    camera.pan((now.x - before.x) * share, (now.y - before.y) * share);
    if (!other) return;
    const spread = ({ x, y }: Point): number => Math.max(Math.hypot(x - other.x, y - other.y), 1);
    camera.zoom(spread(now) / spread(before), { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size > 0) return;
    const { editor, probe } = this.#viewer;
    // A marker that is let go where it was has been clicked, like any other place.
    const isClick = this.#mode === 'press' || (this.#mode === 'stroke' && !this.#viewer.store.isDrafting);
    if (event.type === 'pointercancel') editor.cancel();
    else if (this.#mode === 'stroke') editor.end();
    if (isClick && event.button === RIGHT_BUTTON) this.#viewer.simulation?.rightClick?.(this.#onMap(event)[0]);
    else if (isClick && event.type === 'pointerup' && !editor.tool.begin) probe.pin(this.#pane, ...this.#onMap(event));
    this.#mode = undefined;
  }

  #wheel(event: WheelEvent): void {
    if (isPassive(this.#viewer)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    const rate = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_RATE : WHEEL_RATE;
    this.#viewer.probe.hover(this.#pane, undefined);
    this.#viewer.camera.zoom(Math.exp(-pixels * rate), this.#onCanvas(event));
  }
}
