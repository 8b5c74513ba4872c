export { buildScene, type BuildSceneOptions } from './build/buildScene';
export type { BuiltScene, ScenePlace } from './build/BuiltScene';
export { parseSceneColor } from './format/colors';
export { sceneNodeAt, type NodePath } from './format/nodePaths';
export { parseScene } from './format/parseScene';
export type {
  GroupNode,
  InstanceNode,
  SceneClip,
  SceneDocument,
  SceneNode,
  ShapeNode,
  SpriteNode,
  TextNode,
  ViewportNode,
} from './format/schema';
export type { SceneGradient } from './format/values';
export { SCENE_LIMITS } from './limits';
export { fetchFile, readFromMemory, resolveScenePath, type FileContent, type ReadFile } from './load/files';
export { loadScene, type LoadedScene, type LoadSceneOptions } from './load/loadScene';
export { SceneError } from './SceneError';
export { serializeScene } from './serializeScene';
