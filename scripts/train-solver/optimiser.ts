import { LAYERS, type Layer, type Layers, layersOf } from "./layers.ts";

const RATES: Readonly<Record<Layer, number>> = { bubble: 6e-3, column: 8e-4, rating: 1e-3, count: 6e-3 };

/** Adam (Kingma and Ba, 2015). Each step moves the weights against the gradient, at a share of the full pace. */
export function createOptimiser(): (weights: Layers, gradient: Layers, pace: number) => void {
  const allMeans = layersOf(() => 0);
  const allSquares = layersOf(() => 0);
  let steps = 0;
  return (allWeights, gradient, pace) => {
    const warmUp = Math.sqrt(1 - 0.999 ** ++steps);
    for (const layer of LAYERS) {
      const [weights, slopes, means, squares] = [allWeights, gradient, allMeans, allSquares].map((all) => all[layer]);
      const rate = RATES[layer] * pace * warmUp;
      for (let at = 0; at < weights.length; at++) {
        means[at] += 0.1 * (slopes[at] - means[at]);
        squares[at] += 0.001 * (slopes[at] * slopes[at] - squares[at]);
        weights[at] -= (rate * means[at]) / (Math.sqrt(squares[at]) + 1e-6);
      }
    }
  };
}
