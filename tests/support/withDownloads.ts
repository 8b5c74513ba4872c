import { loadPageCode } from '../../packages/scene2d/src/dom/pageCode';
import { loadCurves } from '../../packages/scene2d/src/view/loadCurves';
import { loadTree } from '../../packages/scene2d/src/world/treeCode';

// A test compares pictures from its first frame on, so a download mustn't arrive in the middle of one.
await Promise.all([loadCurves(), loadTree(), loadPageCode()]);
