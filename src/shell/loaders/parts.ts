// One inline module cannot import another, so the build has a page's two parts meet through `pageParts`.

type Exports = Record<string, unknown>;

interface PageParts {
  /** Stands for the first part's `import()`. */
  importRest(first: unknown[]): Promise<Exports>;
  /** These stand for the rest's `import` and `export`. */
  first?: unknown[];
  exportRest?(rest: Exports): void;
}

declare global {
  var pageParts: PageParts;
}

/** The policy lets it run only if it lists its hash. */
export function runModule(text: string): void {
  document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
}

export function offerRest(readRest: () => string | Promise<string>): void {
  globalThis.pageParts = {
    importRest: (first) =>
      new Promise((exportRest, reject) => {
        Object.assign(pageParts, { first, exportRest });
        Promise.resolve(readRest()).then(runModule, reject);
      }),
  };
}
