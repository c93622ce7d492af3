import type { Sheet } from '../../render/sheet.ts';
import { brush } from './brush.ts';
import { graphTools } from './graph-tools.ts';
import { meshTools } from './mesh-tools.ts';
import { paintTools } from './paint-tools.ts';
import { passageTools } from './passage-tools.ts';
import { queryTools } from './query-tools.ts';
import { waypointTool } from './stops.ts';
import type { Tool } from './tool.ts';

export const toolsets: Record<Sheet['kind'], readonly Tool[]> = {
  grid: [brush, ...paintTools, waypointTool, ...passageTools, ...queryTools],
  graph: [...graphTools, waypointTool, ...queryTools],
  navmesh: [...meshTools, waypointTool],
};
