// Runs axe-core on what a page shows now.
import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails on any serious or critical finding, naming the rule and the elements. */
export async function assertAccessible(page, label = "the page") {
  // Evaluated rather than added as a script, which the page's policy would refuse.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source};undefined`);
  const { violations } = await page.evaluate(async () => {
    // Contrast measured half-way through a fade says nothing about the screen.
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    return window.axe.run(document, { resultTypes: ["violations"], preload: false });
  });
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(findings, [], `axe-core found faults in ${label}`);
}
