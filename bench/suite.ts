export interface Inputs {
  /** The page that processor time is compared with. */
  peer?: string;
  /** A folder of Bubble Drop boards. */
  boards?: string;
  /** Another build's `cli.js`, to solve the same boards. */
  rival?: string;
  /** How long the solver has for each board, and how many random ones of each size it gets. */
  seconds: number[];
  count: number;
  /** Narrows the suites that go through every game to one route. */
  game?: string;
  /** How many times a measurement is repeated. */
  rounds: number;
}

/** Each file in `bench/suites` exports one as `suite`. The file's name is the suite's. */
export interface Suite {
  /** One line for `--help`. */
  about: string;
  /** The input that this suite is for. Giving that input, and no suite's name, runs just such suites. */
  input?: "peer" | "boards";
  run(inputs: Inputs): void | Promise<void>;
}
