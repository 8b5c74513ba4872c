/** For sorting into the order of Tab. As in a page, a positive `tabIndex` goes first. */
export const tabRankOf = ({ tabIndex = 0 }: { tabIndex?: number }): number => (tabIndex > 0 ? tabIndex : 2 ** 16);
