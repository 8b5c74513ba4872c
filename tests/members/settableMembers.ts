import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import ts from 'typescript';

/** These classes, and all that derive from them, are the nodes, textures, styles and filters. */
const ROOTS = [
  'Container',
  'Particle',
  'Texture',
  'TextureSource',
  'TextureMatrix',
  'TextureStyle',
  'TextStyle',
  'Filter',
];
const HIDING_TAGS = ['internal', 'private', 'protected', 'ignore', 'readonly'];
const HIDING_MODIFIERS = ts.ModifierFlags.NonPublicAccessibilityModifier | ts.ModifierFlags.Readonly;

function isPublicAndSettable({ name, flags, declarations = [] }: ts.Symbol) {
  const isHidden = (declaration) =>
    ts.getCombinedModifierFlags(declaration) & HIDING_MODIFIERS ||
    ts.getJSDocTags(declaration).some(({ tagName }) => HIDING_TAGS.includes(tagName.text));
  const isSettable = flags & (ts.SymbolFlags.Property | ts.SymbolFlags.SetAccessor);
  return !!isSettable && !name.startsWith('_') && !declarations.some(isHidden);
}

/** Each public member that a program can assign, from Pixi's own types, as `Class.member` for each class that declares it. */
export function listSettableMembers(): string[] {
  const entry = join(dirname(createRequire(import.meta.url).resolve('pixi.js')), 'index.d.ts');
  const program = ts.createProgram([entry], { lib: ['lib.es2022.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const classes = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .filter(({ flags }) => flags & ts.SymbolFlags.Class)
    .map((symbol) => checker.getDeclaredTypeOfSymbol(symbol));
  const baseOf = ({ symbol }) =>
    checker
      .getBaseTypes(checker.getDeclaredTypeOfSymbol(symbol) as ts.InterfaceType)
      .find((base) => base.symbol?.flags & ts.SymbolFlags.Class);
  const isCovered = (type) => !!type && (ROOTS.includes(type.symbol.name) || isCovered(baseOf(type)));
  return classes.filter(isCovered).flatMap((type) => {
    const base = baseOf(type);
    const isInherited = ({ name, declarations }) =>
      isCovered(base) && base.getProperty(name)?.declarations?.[0] === declarations?.[0];
    return type
      .getProperties()
      .filter((member) => isPublicAndSettable(member) && !isInherited(member))
      .map(({ name }) => `${type.symbol.name}.${name}`);
  });
}
