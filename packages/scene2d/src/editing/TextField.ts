import { CanvasTextMetrics, Color, fontStringFromTextStyle, Matrix, type Text } from 'pixi.js';
import { toCss } from '../dom/Overlay';

/** The scene goes on drawing the letters, so they can't move. The field adds only its caret, selection and underlines. */
const STYLES = `
  textarea {
    position: absolute; left: 0; top: 0; margin: 0; padding: 0; border: 0; outline: 0; resize: none; overflow: hidden;
    background: none; color: transparent; pointer-events: auto; transform-origin: 0 0; text-size-adjust: none;
  }
  ::selection { color: transparent; background: rgb(51 144 255 / 35%); }`;

const ALIGNMENTS: Record<string, number | undefined> = { center: 0.5, right: 1 };

/** The browser's own field, laid out like a `Text`. It lies in a shadow root, where the page's styles don't reach. */
export class TextField {
  readonly host: HTMLElement;
  readonly element: HTMLTextAreaElement;

  constructor(
    page: Document,
    private readonly text: Text,
  ) {
    const sheet = new page.defaultView!.CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.host = page.createElement('div');
    this.host.style.all = 'initial';
    const root = Object.assign(this.host.attachShadow({ mode: 'open' }), { adoptedStyleSheets: [sheet] });
    this.element = root.appendChild(Object.assign(page.createElement('textarea'), { value: text.text, dir: 'auto' }));
    this.element.setAttribute('aria-label', text.accessibleTitle ?? text.label ?? 'Text');
  }

  /** @param toSheet From the text's own space to that of the sheet which holds the field. */
  layOut(toSheet: Matrix): void {
    const { element, text } = this;
    const { style, bounds } = text;
    const { maxLineWidth, lineHeight, lines } = CanvasTextMetrics.measureText(text.text, style);
    // Pixi aligns lines with the longest one. A field that doesn't wrap needs room for the caret and the next letter.
    const width = Math.max(style.wordWrap ? style.wordWrapWidth : maxLineWidth + style.fontSize, maxLineWidth + 1);
    const inset = ((style.stroke as { width?: number } | undefined)?.width ?? 0) / 2;
    const x = bounds.minX + inset + (maxLineWidth - width) * (ALIGNMENTS[style.align] ?? 0);
    Object.assign(element.style, {
      font: fontStringFromTextStyle(style),
      lineHeight: `${lineHeight}px`,
      letterSpacing: `${style.letterSpacing}px`,
      textAlign: style.align,
      whiteSpace: style.wordWrap ? 'pre-wrap' : 'pre',
      overflowWrap: style.breakWords ? 'break-word' : 'normal',
      caretColor: Color.isColorLike(style.fill) ? new Color(style.fill).toHex() : 'gray',
      width: `${width}px`,
      height: `${Math.max(lines.length, 1) * lineHeight}px`,
      transform: toCss(new Matrix(1, 0, 0, 1, x, bounds.minY + inset).prepend(toSheet)),
    });
    // It scrolled to its caret while it was still too small.
    element.scrollTo(0, 0);
  }
}
