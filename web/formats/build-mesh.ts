// Makes the mesh that a file describes.
//
// The engine names polygons and vertices by indices that are not the file's, so lines and positions replace them. The
// tests of the mesh formats provoke each of its messages, which holds these patterns to its wording.
import { WayfrontError } from '../engine/error.ts';
import { NavMesh, type NavMeshData } from '../engine/index.ts';
import { badLine } from '../scene/faults.ts';
import { givenData } from '../scene/map-model.ts';
import type { Reading } from './base/types.ts';

/** What `new NavMesh(data)` threw, in the terms of a file that has each polygon on one of `lines`. */
function placeMeshFault(error: unknown, { vertices, polygons }: NavMeshData, lines: readonly number[]): unknown {
  if (!(error instanceof WayfrontError)) return error;
  const [, subject, index, fault] = /^(Polygon|Vertex) (\d+)(.*)/s.exec(error.message) ?? [];
  if (!fault) return error;
  const where = (vertex: string): string => `(${vertices[Number(vertex)].x}, ${vertices[Number(vertex)].y})`;
  if (subject === 'Vertex') {
    const user = polygons.findIndex((corners) => corners.includes(Number(index)));
    return badLine(lines[user], `This polygon's corner at ${where(index)}${fault}`, error.code);
  }
  const placed = fault
    .replace(/vert(?:ex|ices) \d+(?: (?:and|to) \d+)?/g, (named) => named.replace(/^\w+ /, '').replace(/\d+/g, where))
    .replace(
      /(polygons?) (\d+(?: and \d+)?)/g,
      (_, noun: string, others: string) =>
        `the ${noun} on ${others.replace(/\d+/g, (other) => `line ${lines[Number(other)]}`)}`,
    );
  return badLine(lines[Number(index)], `This polygon${placed}`, error.code);
}

export function buildMesh(reading: Extract<Reading, { kind: 'navmesh' }>, maxStep = reading.data.maxStep): NavMesh {
  const { data, polygonLines } = reading;
  try {
    return new NavMesh({ ...givenData(reading), maxStep });
  } catch (error) {
    throw polygonLines ? placeMeshFault(error, data, polygonLines) : error;
  }
}
