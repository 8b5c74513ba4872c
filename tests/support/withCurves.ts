import { loadCurves } from '../../packages/scene2d/src/render/loadCurves';

// A test compares pictures from its first frame on, so the download mustn't arrive in the middle of one.
await loadCurves();
