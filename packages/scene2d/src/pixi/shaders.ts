import {
  Buffer,
  Color,
  Container,
  Matrix,
  Shader,
  State,
  Texture,
  TextureSource,
  TextureStyle,
  UniformGroup,
  type BufferResource,
  type Sprite,
  type TextureView,
} from 'pixi.js';
import { SharedWatch } from '../common/SharedWatch';
import type { ObservedFields, Snapshot } from '../common/Snapshot';
import { addWorldPlacement } from './nodeState';

/** Deep enough for a filter made of filters, whose options hold arrays of points. */
const MAX_DEPTH = 5;
const BOOKKEEPING = new Set(['_events', '_eventsCount', '_uniformBindMap', '_ownedBindGroups', 'groups', 'resources']);

// Not `instanceof`, which would put each class in a download of its own.
const typeOf = (value: unknown): unknown => (value as { _resourceType?: string } | undefined)?._resourceType;
const isSlice = (value: unknown): value is BufferResource => typeOf(value) === 'bufferResource';
const isView = (value: unknown): value is TextureView => typeOf(value) === 'textureView';
const isFilter = (shader: Shader): boolean => 'blendRequired' in shader;

export const buffers = new SharedWatch<Buffer>(
  ({ data }, snapshot) => (data ? snapshot.addNumbers(data) : snapshot.add(null)),
  (buffer) => buffer.data && buffer.update(buffer.data.byteLength),
);

/** Follows a shader's uniforms and textures, and for a filter also its fields, since `apply` may read any of them. */
export const shaders = new SharedWatch<Shader>(
  (shader, snapshot) => describeShader(shader, snapshot, 0),
  (shader) => visitResources(shader, (resource) => resource instanceof UniformGroup && resource.update()),
);

export function addShader(shader: Shader | null | undefined, snapshot: Snapshot): void {
  if (!shader) return void snapshot.add(null);
  const { dependencies } = snapshot;
  dependencies?.shaders.push(shader);
  if (dependencies && !(isFilter(shader) && listenToFilter(shader, dependencies.fields)))
    dependencies.unheardShader = shader;
  snapshot.add(shader).add(shaders.versionOf(shader, snapshot.scan, snapshot.dependencies));
}

const STATE_FIELDS = ['data', '_blendMode'];
/** A pass of Pixi's blur rewrites these as it runs, from its other fields. */
const SET_BY_BLUR = new Set(['_state', '_uniforms', '_blurUniforms']);

/** Has a filter's fields and uniforms observed. Returns false if some are objects that can be edited in place. */
function listenToFilter(filter: Shader, fields: ObservedFields[], depth = 0): boolean {
  const isBlurPass = '_blurUniforms' in filter;
  const listen = (subject: object, keys = Object.keys(subject)): boolean => {
    fields.push([subject, keys]);
    return keys.every((key) => isHeard(Reflect.get(subject, key)));
  };
  const isHeard = (value: unknown): boolean => {
    if (value instanceof State) return listen(value, STATE_FIELDS);
    if (value instanceof UniformGroup) return listen(value.uniforms);
    if (value instanceof Shader) return depth < MAX_DEPTH && listenToFilter(value, fields, depth + 1);
    const isProgram = value === filter.glProgram || value === filter.gpuProgram;
    return isProgram || Object(value) !== value || value instanceof Texture || value instanceof TextureSource;
  };
  const own = Object.keys(filter).filter((key) => !BOOKKEEPING.has(key) && !(isBlurPass && SET_BY_BLUR.has(key)));
  // The first group is the renderer's.
  const groups = isBlurPass ? [] : Object.keys(filter._uniformBindMap).filter((group) => group !== '0');
  if (!isBlurPass) fields.push([filter.groups, groups]);
  fields.push([filter, [...own, 'groups']]);
  const areOwnHeard = own.every((key) => isHeard(Reflect.get(filter, key)));
  return areOwnHeard && groups.every((group) => listen(filter.groups[+group]?.resources ?? {}));
}

/** The particle pipe's own, which it puts into a custom shader: on WebGPU as a slice of the renderer's buffer. */
function isParticleUniforms({ gpuProgram }: Shader, name: string, resource: unknown): boolean {
  if (resource instanceof UniformGroup) return 'uTranslationMatrix' in resource.uniforms;
  return name === 'uniforms' && isSlice(resource) && !!gpuProgram?.vertex?.source.includes('uTranslationMatrix');
}

function visitResources(shader: Shader, visit: (resource: unknown) => void): void {
  const { groups, _uniformBindMap: names } = shader;
  for (const group in names) {
    // The renderer fills these in for each draw.
    if (group === '0' && isFilter(shader)) continue;
    for (const binding in names[group]) {
      const name = names[group][binding];
      if (!groups[group] || name === 'globalUniforms' || name === 'localUniforms') continue;
      const resource = groups[group].resources?.[groups[group].layout?.[name] ?? binding];
      if (!isParticleUniforms(shader, name, resource)) visit(resource);
    }
  }
}

function describeShader(shader: Shader, snapshot: Snapshot, depth: number): void {
  // On WebGPU a blur of several passes leaves a slice of the renderer's buffer here, which one of a single pass reads.
  if ('_blurUniforms' in shader) shader.groups[1]?.setResource(shader._blurUniforms as UniformGroup, 0);
  snapshot.add(shader.glProgram).add(shader.gpuProgram);
  visitResources(shader, (resource) => {
    // A filter's are slices of the renderer's own buffer, which every draw rewrites.
    const data = isSlice(resource) && !isFilter(shader) ? resource.buffer : resource;
    describeValue(data, snapshot, depth + 1);
  });
  if (!isFilter(shader)) return;
  for (const key of Object.keys(shader)) {
    if (!BOOKKEEPING.has(key)) describeValue(Reflect.get(shader, key), snapshot, depth + 1);
  }
}

function describeValue(value: unknown, snapshot: Snapshot, depth: number): void {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) snapshot.add(value);
  else if (ArrayBuffer.isView(value)) snapshot.addNumbers(value as Float32Array);
  else if (value instanceof UniformGroup) describeValue(value.uniforms, snapshot, depth);
  else if (value instanceof Shader) describeShader(value, snapshot, depth);
  else if (value instanceof Texture || value instanceof TextureSource) snapshot.addTexture(value);
  else if (isView(value)) snapshot.add(value).addTexture(value.source);
  else if (value instanceof TextureStyle) snapshot.add(value._resourceId);
  else if (value instanceof Buffer) snapshot.add(value).add(buffers.versionOf(value, snapshot.scan));
  else if (value instanceof Matrix) snapshot.addMatrix(value);
  else if (value instanceof Color) snapshot.add(value.red).add(value.green).add(value.blue).add(value.alpha);
  else if (value instanceof State) snapshot.add(value.data).add(value.blendMode);
  else if (value instanceof Container) describeReferencedNode(value, snapshot);
  else if (Array.isArray(value)) for (const item of value) describeValue(item, snapshot, depth + 1);
  else if (Object.getPrototypeOf(value) === Object.prototype) {
    for (const key in value) describeValue(Reflect.get(value, key), snapshot, depth + 1);
  } else if ('x' in value) {
    const { x, y, width, height } = value as Record<string, unknown>;
    snapshot.add(x).add(y).add(width).add(height);
  } else snapshot.add(value);
}

/** A node that a filter refers to, such as a displacement map's sprite. */
function describeReferencedNode(node: Container, snapshot: Snapshot): void {
  const { texture, anchor } = node as Sprite;
  snapshot.dependencies?.nodes.push(node);
  snapshot.addTexture(texture).add(anchor?.x).add(anchor?.y);
  addWorldPlacement(node, snapshot);
}
