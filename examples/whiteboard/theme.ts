export const ACCENT = '#2f6fed';
export const INK = '#20242c';
export const PAPER = '#f1f3f7';
export const PANEL = '#1e2128';
export const FONT = 'sans-serif';
