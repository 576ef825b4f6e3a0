/** What one build consists of. */
declare const BUILD: {
  /** A hash of everything in it, which the page also carries. */
  version: string;
  /** Each file that the page or its manifest refers to, with its integrity hash. */
  files: Record<string, string>;
};
