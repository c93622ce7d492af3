import { queryTools } from '../../editing/query-tools.ts';
import { waypointTool } from '../../editing/stops.ts';
import type { Toolset } from '../../editing/tool.ts';
import { brush } from './brush.ts';
import { paintTools } from './paint-tools.ts';
import { passageTools } from './passage-tools.ts';

export const toolset: Toolset = {
  tools: [brush, ...paintTools, waypointTool, ...passageTools, ...queryTools],
  first: brush,
};
