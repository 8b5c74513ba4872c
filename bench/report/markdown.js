/** Three significant digits, but every whole digit of a large number. */
export function formatNumber(value) {
  if (value === undefined) return '';
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return (Math.round(value * 1000) / 1000).toLocaleString('en-US', digits);
}

const line = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;

/** A headed table, or nothing when it has no rows. */
export function section(title, note, header, rows) {
  if (!rows.length) return '';
  const table = [header, header.map(() => '---'), ...rows].map(line).join('\n');
  return [`## ${title}`, note, table].filter(Boolean).join('\n\n');
}
