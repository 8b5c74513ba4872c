/** Files of three public packages, by their paths below `tests/node_modules`. */
export const ICONS = [
  ...['house', 'settings', 'fingerprint-pattern', 'circle-alert', 'sparkles', 'palette'].map(
    (name) => `lucide-static/icons/${name}.svg`,
  ),
  ...['br', 'us', 'gb', 'kr', 'mx', 'np', 'in', 'ke'].map((name) => `flag-icons/flags/4x3/${name}.svg`),
  ...['1f600', '1f308', '1f984', '1f355', '1f30d', '2764'].map((name) => `@twemoji/svg/${name}.svg`),
];
