/** A reload brings a new token's page back as it first was, so its list is fetched afresh. */
import { byId } from "./dom.js";

async function refreshAccounts() {
  const response = await fetch(location.pathname);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const accounts = page.getElementById("accounts");
  if (accounts) byId("accounts").replaceWith(accounts);
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (arrival.type !== "navigate") refreshAccounts();
