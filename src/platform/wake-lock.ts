/** Keeps the screen on, where the browser allows it, until the returned function is called or the page is hidden. */
export function keepScreenOn(): () => void {
  // Plain HTTP has no wake lock, and a low battery refuses it.
  const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  return () => lock?.then((held) => held?.release());
}
