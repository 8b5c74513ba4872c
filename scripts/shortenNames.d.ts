export function shortenNames(sources: string, dist: string): void;
