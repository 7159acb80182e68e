import { expect, test } from "vitest";
import { hostForOthers } from "./addresses.ts";

test.each([
  [["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20"], "192.168.1.20"],
  [["127.0.0.1", "169.254.3.4", "172.20.10.2"], "172.20.10.2"],
  [["127.0.0.1"], undefined],
  [["[::1]"], undefined],
])("of %j, phones are given %s", (hosts, given) => {
  expect(hostForOthers(hosts)).toBe(given);
});
