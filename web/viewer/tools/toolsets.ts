import type { Geometry } from '../../render/geometry.ts';
import { brush } from '../../kinds/grid/brush.ts';
import { graphTools } from '../../kinds/graph/tools.ts';
import { meshTools } from '../../kinds/navmesh/tools.ts';
import { paintTools } from '../../kinds/grid/paint-tools.ts';
import { passageTools } from '../../kinds/grid/passage-tools.ts';
import { queryTools } from '../../editing/query-tools.ts';
import { waypointTool } from '../../editing/stops.ts';
import type { Tool } from '../../editing/tool.ts';

export const toolsets: Record<Geometry['kind'], readonly Tool[]> = {
  grid: [brush, ...paintTools, waypointTool, ...passageTools, ...queryTools],
  graph: [...graphTools, waypointTool, ...queryTools],
  navmesh: [...meshTools, waypointTool],
};
