import { Grid, type Point } from '../../../engine/index.ts';
import { Game, middleOf } from '../../../game/game.ts';
import { sizeOfUnit, type Unit } from '../../../game/unit.ts';
import { isSameStop } from '../../../scene/map-data.ts';
import type { ModeHost, Situation } from '../../../session/mode-host.ts';
import { buildingAt, USUAL_UNITS, type GameFrame, type GameRequest, type GameSettings } from './protocol.ts';

function setBuildings(game: Game, wanted: readonly Point[] = []): void {
  const lacks = (list: readonly Point[], place: Point): boolean => !list.some((each) => isSameStop(each, place));
  for (const building of game.buildings.filter((each) => lacks(wanted, each))) game.demolish(building);
  for (const place of wanted.filter((each) => lacks(game.buildings, each))) game.build(buildingAt(place));
}

/** Units stand where the scene has them. If it has none, they gather at its start and set out for its goal. */
function setUp(grid: Grid, stops: readonly Point[], { units = USUAL_UNITS, buildings, places }: GameSettings): Game {
  const game = new Game(grid);
  setBuildings(game, buildings);
  for (let index = 0; index < units; index++) {
    const [size, place] = [sizeOfUnit(index), places?.at(index)];
    const unit =
      (place && game.addUnit(size, middleOf(place, { size }))) ??
      game.addUnit(size, stops[0]) ??
      game.addUnit(1, stops[0]);
    if (!unit) break;
  }
  if (!places) game.order(game.units, stops[stops.length - 1]);
  return game;
}

function cornersOf({ position, route, size }: Unit): Float32Array {
  const turns = ({ x, y }: Point, i: number): boolean =>
    i === 0 ||
    i === route.length - 1 ||
    x - route[i - 1].x !== route[i + 1].x - x ||
    y - route[i - 1].y !== route[i + 1].y - y;
  return Float32Array.from([position, ...route.filter(turns)].flatMap(({ x, y }) => [x + size / 2, y + size / 2]));
}

/** Moves the game on. It is played on a copy of the map, and set up again if the map is edited. */
export function gameHost(): ModeHost {
  let running: { madeFrom: unknown[]; grid: Grid; game: Game } | undefined;
  let waits: number[] = [];

  function release(): void {
    running?.game.dispose();
    running?.grid.dispose();
    running = undefined;
  }

  function gameFor({ map, stops }: Situation, { settings, afresh }: GameRequest): Game {
    const madeFrom = [map, map.version, settings.units];
    if (afresh || !running?.madeFrom.every((part, i) => part === madeFrom[i])) {
      release();
      const grid = new Grid((map as Grid).toData());
      running = { madeFrom, grid, game: setUp(grid, stops as Point[], settings) };
      waits = [];
    }
    return running.game;
  }

  function answer(situation: Situation, request: GameRequest): GameFrame {
    const game = gameFor(situation, request);
    const chosen = (indices: number[]): Unit[] => indices.flatMap((index) => game.units.at(index) ?? []);
    const began = performance.now();
    setBuildings(game, request.settings.buildings);
    for (const { units, to } of request.orders) game.order(chosen(units), to);
    if (request.orders.length > 0) waits = [];
    for (let frame = 0; frame < request.frames; frame++) waits.push(...game.step().waits);
    return {
      milliseconds: (performance.now() - began) / Math.max(request.frames, 1),
      units: game.units.map((unit) => ({
        ...unit.position,
        size: unit.size,
        goal: unit.goal,
        state: game.isWaiting(unit) ? 'waiting' : unit.isWalking ? 'walking' : 'resting',
        isCutOff: game.isCutOff(unit),
      })),
      routes: chosen(request.routed)
        .filter(({ isWalking }) => isWalking)
        .map(cornersOf),
      waits,
    };
  }

  return { answer, release };
}
