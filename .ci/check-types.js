/**
 * Runs `tsc`, and reports on every file but those that biome.json exempts by name. tsc's own
 * `exclude` will not do, as it checks an excluded file once another imports it.
 */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { includes } = JSON.parse(readFileSync("biome.json", "utf8")).files;
const exempt = includes.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1));

// A syntax error (TS1…) is never excused: after one, tsc checks no types at all.
const isExcused = (fault) =>
  exempt.some((path) => fault.startsWith(`${path}(`)) && !/: error TS1\d{3}:/.test(fault);

const tsc = spawnSync("node_modules/.bin/tsc", ["--pretty", "false"], { encoding: "utf8" });
if (tsc.error) throw tsc.error;
// A fault's further lines are indented.
const reported = tsc.stdout.split(/\n(?! )/).filter(Boolean);
const faults = reported.filter((fault) => !isExcused(fault));
if (tsc.status === null || tsc.stderr || (tsc.status && !reported.length)) {
  faults.push(`tsc did not finish. ${tsc.stderr}`);
}
for (const path of exempt.filter((each) => !existsSync(each))) {
  faults.push(`biome.json exempts ${path}, which is gone. Take it off the list.`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
