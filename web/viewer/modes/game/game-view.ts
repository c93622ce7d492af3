// The game on show: the selection, the orders on their way to the engine, and what the scene keeps of it.
import type { TemplateResult } from 'lit';
import type { Point } from '../../../engine/index.ts';
import type { Toolset } from '../../../editing/tool.ts';
import { overlap, squareAt, type Box } from '../../../game/cover.ts';
import type { Graphics } from '../../../render/graphics.ts';
import { clamp, type Bounds } from '../../../render/view.ts';
import { isSameStop } from '../../../scene/map-data.ts';
import { MOST_BUILDINGS } from '../../../scene/view.ts';
import { counted } from '../../../words/figures.ts';
import { colourKey, type Phrase } from '../../model/mode.ts';
import type { Viewer } from '../../model/viewer.ts';
import { HostedSimulation } from '../base/hosted-simulation.ts';
import { coloursOf, drawGame } from './draw.ts';
import { gamePanel } from './panel.ts';
import {
  BUILDING_SIDE,
  buildingAt,
  type GameFrame,
  type GameRequest,
  type GameSettings,
  type GroupOrder,
  type UnitReport,
} from './protocol.ts';
import { gameTools, type Commands } from './tools.ts';

/** More routes than this would hide the map. */
const MOST_ROUTES = 60;
/** In CSS pixels: how far a press may wander and still be a click. */
const CLICK_SLACK = 8;

const pointAt = (position: Point): Box => squareAt(position, 0);

export class GameView extends HostedSimulation<GameRequest, GameFrame> implements Commands {
  readonly toolset: Toolset;
  /** By index. */
  selected: ReadonlySet<number> = new Set();
  #orders: GroupOrder[] = [];
  /** Until the visitor does something, the scene stays as it was opened. */
  #isTouched = false;
  #isMarching = false;

  constructor(viewer: Viewer) {
    super(viewer);
    const tools = gameTools(this);
    this.toolset = { tools, first: tools[0] };
  }

  get settings(): GameSettings {
    return this.viewer.store.scene.view.game ?? {};
  }

  get #buildings(): Point[] {
    return this.settings.buildings ?? [];
  }

  slack(): number {
    return Math.min(CLICK_SLACK / this.viewer.camera.view.scale, 3);
  }

  selectIn(bounds: Bounds): void {
    this.#select((unit) => overlap(squareAt(unit, unit.size), bounds));
  }

  selectAt(position: Point): boolean {
    const found = this.frame?.units.find((unit) => overlap(squareAt(unit, unit.size), pointAt(position)));
    if (found) this.#select((unit) => unit === found);
    return found !== undefined;
  }

  /** Without a size, all. */
  selectSize(size?: number): void {
    this.#select((unit) => unit.size === (size ?? unit.size));
  }

  sendTo(position: Point): void {
    const { geometry, notices } = this.viewer;
    if (this.selected.size === 0) return void notices.show({ text: 'First select some units.', kind: 'hint' });
    const to = geometry.stopAt(position) as Point;
    this.#orders = [...this.#orders, { units: [...this.selected], to }];
    this.#isTouched = this.#isMarching = this.playing = true;
    this.viewer.announce(`${counted(this.selected.size, 'unit')} sent to (${to.x}, ${to.y}).`);
  }

  rightClick(position: Point): void {
    this.sendTo(position);
  }

  siteAt(position: Point): Box {
    const { width, height } = this.viewer.geometry.bounds;
    const fitted = (middle: number, side: number): number =>
      clamp(Math.round(middle - BUILDING_SIDE / 2), 0, side - BUILDING_SIDE);
    const standing = this.#buildings.map(buildingAt).find((box) => overlap(box, squareAt(position, 1e-9)));
    return standing ?? buildingAt({ x: fitted(position.x, width), y: fitted(position.y, height) });
  }

  toggleBuildingAt(position: Point): void {
    const site = this.siteAt(position);
    const { x, y } = site;
    const others = this.#buildings.filter((place) => !isSameStop(place, { x, y }));
    const removes = others.length < this.#buildings.length;
    const { width, height } = this.viewer.geometry.bounds;
    const hasRoom =
      Math.min(width, height) >= BUILDING_SIDE &&
      others.length < MOST_BUILDINGS &&
      !others.some((place) => overlap(buildingAt(place), site));
    if (!removes && !hasRoom)
      return void this.viewer.notices.show({ text: 'There is no room for a building there.', kind: 'hint' });
    this.#isTouched = true;
    this.#keep({ buildings: removes ? others : [...others, { x, y }] });
    this.viewer.announce(`Building ${removes ? 'removed from' : 'placed at'} (${x}, ${y}).`);
  }

  setUnitCount(units: number): void {
    this.#isTouched = false;
    this.#keep({ units, places: undefined });
  }

  actionFor(key: string): (() => void) | undefined {
    const tool = this.viewer.editor.tools.find((each) => each.key === key);
    if (tool) return () => this.viewer.chooseTool(tool);
    return /^[a123]$/.test(key) ? () => this.selectSize(Number(key) || undefined) : undefined;
  }

  headings(): Phrase[][] {
    const counts = [counted(this.frame?.units.length ?? 0, 'unit'), counted(this.#buildings.length, 'building')];
    return [['Strategy game', ...counts].map((text) => ({ text }))];
  }

  legend({ palette }: Viewer): Phrase[] {
    return Object.entries(coloursOf(palette)).map(([name, colour]) => colourKey(name, colour));
  }

  draw(graphics: Graphics): void {
    if (this.frame) drawGame(graphics, this.viewer.palette, this.frame, this.#buildings, this.selected);
  }

  protected panel(): TemplateResult {
    return gamePanel(this.viewer, this);
  }

  protected inputs(): unknown[] {
    return [this.viewer.store.scene.view.game, this.selected];
  }

  protected request(afresh: boolean, frames: number): GameRequest {
    if (afresh) [this.#orders, this.#isTouched] = [[], false];
    const routed = [...this.selected].slice(0, MOST_ROUTES);
    return { settings: this.settings, orders: this.#orders, routed, afresh, frames };
  }

  protected override receive({ units }: GameFrame, { afresh, orders, settings }: GameRequest): void {
    this.#orders = this.#orders.filter((order) => !orders.includes(order));
    if (afresh || units.length !== this.frame?.units.length) this.selected = new Set(units.keys());
    if (this.#isMarching && this.#orders.length === 0 && units.every(({ state }) => state === 'resting')) {
      this.#isMarching = false;
      this.viewer.announce('All units have stopped.');
    }
    const isKept = units.every(({ goal }, i) => settings.places?.[i] && isSameStop(goal, settings.places[i]));
    if (this.#isTouched && !isKept && settings === this.viewer.store.scene.view.game)
      this.#keep({ places: units.map(({ goal }) => goal) });
  }

  #select(isChosen: (unit: UnitReport) => boolean): void {
    this.selected = new Set(this.frame?.units.flatMap((unit, index) => (isChosen(unit) ? index : [])));
    this.viewer.announce(`${counted(this.selected.size, 'unit')} selected.`);
  }

  #keep(change: GameSettings): void {
    this.viewer.store.look({ game: { ...this.settings, ...change } });
  }
}
