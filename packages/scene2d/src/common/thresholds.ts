/**
 * The counts at which a world or a drawing changes to a way that suits larger ones. Each is a matter of speed alone:
 * any value from 2 up gives the same pictures, but for rounding and the faint rim of a Pixi blur. The random-edit tests set them all to 2, so that
 * their small scenes take every path. Nothing else may change them.
 */
export const THRESHOLDS = {
  /** A container with fewer nodes costs less to walk than to give a space of its own. */
  spaceNodes: 12,
  /** With this many nodes below it, Pixi's own blur, alpha and colour filters are run on a node in tiles. */
  tiledNodes: 32,
  /** Past this many changed nodes, the journal keeps their boxes in one entry, without their names. */
  separateChanges: 256,
  /** How many of the nodes under one that came, went or moved get a journal entry of their own. */
  entriesPerSubtree: 16,
  /** More unread journal entries are folded into the last, which bounds the cost of a frame in which all moves. */
  unreadEntries: 512,
  /** With this many boxes in one entry there is little left between them. */
  listedBoxes: 2 ** 14,
  /** From this many stale boxes in a view on, a further one may be joined to the last. */
  joinedBoxes: 64,
  /** Past this many stale boxes in a view, they are marked on tiles. A view with many graphics and texts allows more. */
  damageBoxes: 256,
  /** Below this many boxes, a plain scan beats a tree. */
  indexedBoxes: 256,
  /** Filing one box in the tree costs about as much as scanning this many. */
  filingCost: 40,

  /** The vertex store doesn't start again until it has this many vertices. */
  storedVertices: 2 ** 16,

  /** A drawing that has packed this many nodes is likely to go on for a while. */
  longList: 1024,
} as const;
