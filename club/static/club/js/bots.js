/** A reload brings a new token's page back as it first was, so its list is fetched afresh. */
import { redraw } from "./redraw.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (arrival.type !== "navigate") redraw("accounts");
