import type { Viewer } from '../../../viewer/model/viewer.ts';
import type { SceneLoader } from '../scenes/loader.ts';
import type { Sidebar } from '../sidebar/sidebar.ts';

/** What a dialog can reach of the page. */
export interface PageParts {
  readonly viewer: Viewer;
  readonly loader: SceneLoader;
  readonly sidebar: Sidebar;
}
