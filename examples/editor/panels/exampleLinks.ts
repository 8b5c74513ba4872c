import { element, find } from '../dom';

const pages = import.meta.glob<string>('../../*/index.html', { query: '?raw', import: 'default', eager: true });

/** Links to each of the other examples, by the title of its page. */
export function showExampleLinks(): void {
  for (const [path, html] of Object.entries(pages)) {
    const [title] = new DOMParser().parseFromString(html, 'text/html').title.split(' · ');
    find('nav').append(element('a', { href: `./${path.split('/').at(-2)}/` }, title));
  }
  if (import.meta.env.MODE === 'site') find('nav').append(element('a', { href: './reference/' }, 'Manual'));
}
