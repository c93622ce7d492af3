import { core, exchange } from './runtime.ts';

/** The core's grid, which JavaScript knows by its address. cpp/bindings/grid.cpp is the other half. */
export class CoreGrid {
  readonly address: number;

  constructor(width: number, height: number, shape: number, layout: number, diagonals: number, diagonalCost: number) {
    this.address = core()._grid_new(width, height, shape, layout, diagonals, diagonalCost);
  }

  delete(): void {
    core()._grid_delete(this.address);
  }

  findPath(request: number): number {
    return core()._grid_path(this.address, request);
  }

  findPaths(request: number, keepsPaths: boolean): void {
    core()._grid_paths(this.address, request, Number(keepsPaths));
  }

  search(request: number, isScheduled: boolean): number {
    return core()._grid_search(this.address, request, Number(isScheduled));
  }

  supports(algorithm: number): boolean {
    return core()._grid_supports(this.address, algorithm) !== 0;
  }

  field(request: number): number {
    return core()._grid_field(this.address, request);
  }

  scheduleField(request: number): number {
    return core()._grid_schedule_field(this.address, request);
  }

  lineOfSight(request: number, from: number, to: number): boolean {
    return core()._grid_sees(this.address, request, from, to) !== 0;
  }

  fieldOfView(request: number, eye: number, radius: number, first: number, opaque: Uint8Array): number {
    let answer = 0;
    exchange(() => (answer = core()._grid_view(this.address, request, eye, radius, first)), opaque);
    return answer;
  }

  smooth(request: number): number {
    return core()._grid_smooth(this.address, request);
  }

  version(): number {
    return core()._grid_version(this.address);
  }

  isWall(x: number, y: number): boolean {
    return core()._grid_wall(this.address, x, y) !== 0;
  }

  setWall(x: number, y: number, wall: boolean): void {
    core()._grid_set_wall(this.address, x, y, Number(wall));
  }

  walls(): Uint8Array {
    return exchange(() => core()._grid_walls(this.address))[0] as Uint8Array;
  }

  setWalls(numbers: Uint8Array): void {
    exchange(() => core()._grid_set_walls(this.address), numbers);
  }

  cost(x: number, y: number): number {
    return core()._grid_cost(this.address, x, y);
  }

  setCost(x: number, y: number, cost: number): void {
    core()._grid_set_cost(this.address, x, y, cost);
  }

  hasCosts(): boolean {
    return core()._grid_has_costs(this.address) !== 0;
  }

  costs(): Float64Array {
    return exchange(() => core()._grid_costs(this.address))[0] as Float64Array;
  }

  setCosts(numbers: Float64Array): void {
    exchange(() => core()._grid_set_costs(this.address), numbers);
  }

  addLink(numbers: Float64Array): void {
    exchange(() => core()._grid_add_link(this.address), numbers);
  }

  removeLink(x: number, y: number, otherX: number, otherY: number): boolean {
    return core()._grid_remove_link(this.address, x, y, otherX, otherY) !== 0;
  }

  links(): Float64Array {
    return exchange(() => core()._grid_links(this.address))[0] as Float64Array;
  }

  setLinks(numbers: Float64Array): void {
    exchange(() => core()._grid_set_links(this.address), numbers);
  }

  hasThinWall(x: number, y: number, otherX: number, otherY: number): boolean {
    return core()._grid_thin_wall(this.address, x, y, otherX, otherY) !== 0;
  }

  setThinWall(x: number, y: number, otherX: number, otherY: number, present: boolean): void {
    core()._grid_set_thin_wall(this.address, x, y, otherX, otherY, Number(present));
  }

  thinWalls(): Float64Array {
    return exchange(() => core()._grid_thin_walls(this.address))[0] as Float64Array;
  }

  setThinWalls(numbers: Float64Array): void {
    exchange(() => core()._grid_set_thin_walls(this.address), numbers);
  }

  oneWay(x: number, y: number): number {
    return core()._grid_one_way(this.address, x, y);
  }

  setOneWay(x: number, y: number, arrow: number): void {
    core()._grid_set_one_way(this.address, x, y, arrow);
  }

  oneWayCells(): Float64Array {
    return exchange(() => core()._grid_one_ways(this.address))[0] as Float64Array;
  }

  setOneWayCells(numbers: Float64Array): void {
    exchange(() => core()._grid_set_one_ways(this.address), numbers);
  }
}
