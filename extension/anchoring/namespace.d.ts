interface Inkgrove {
  define(name: keyof Inkgrove, make: () => object): void;
  pacing: ReturnType<typeof inkgrovePacing>;
  tokens: ReturnType<typeof inkgroveTokens>;
  corpus: ReturnType<typeof inkgroveCorpus>;
  align: ReturnType<typeof inkgroveAlign>;
  surroundings: ReturnType<typeof inkgroveSurroundings>;
  candidates: ReturnType<typeof inkgroveCandidates>;
  match: ReturnType<typeof inkgroveMatch>;
  imported: ReturnType<typeof inkgroveImported>;
  pageText: ReturnType<typeof inkgrovePageText>;
  anchoring: ReturnType<typeof inkgroveAnchoring>;
}

declare const inkgrove: Inkgrove;
