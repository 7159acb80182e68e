/** Inputs are dealt from a new seed each time, so nothing can have been tuned to them. `SEED=TEXT` repeats a deal. */
export const SEED = process.env.SEED ?? crypto.randomUUID().slice(0, 8);
