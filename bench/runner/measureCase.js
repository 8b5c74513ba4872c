/** Runs a module of `cases/` once. The result has a `fault` if one of its checks failed. */
export async function measureCase(lab, name, { budget, onProfile }) {
  const page = { harness: 'page/casePage.js', module: `cases/${name}.js`, usesCanvas2d: true, onProfile };
  const result = await lab.withPage(page, ({ step }) => step('run', budget));
  const failed = result.checks.filter((check) => check.fault).map((check) => `${check.name}: ${check.fault}`);
  return failed.length ? { ...result, fault: `Failed check: ${failed.join('; ')}` } : result;
}
