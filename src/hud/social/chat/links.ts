export interface Link {
  /** Where it stands in its text. */
  readonly start: number;
  readonly end: number;
  /** Always `http` or `https`. */
  readonly address: string;
}

/** Only ASCII, and no `@`, so that an address cannot pass for another site's. It does not end in punctuation. */
const ADDRESS = /\b(?:https?:\/\/|www\.)[\w/.~#%+?&:*=-]*[\w/~#%+&*=-]/gi;

export function linksIn(text: string): Link[] {
  return Array.from(text.matchAll(ADDRESS), ({ 0: written, index }) => ({
    start: index,
    end: index + written.length,
    address: /^www/i.test(written) ? `https://${written}` : written,
  }));
}
