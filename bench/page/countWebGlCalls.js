/** Counts the calls that any WebGL2 context gets until `work` resolves. It slows them, so time nothing meanwhile. */
export async function countWebGlCalls(work) {
  const { prototype } = WebGL2RenderingContext;
  const methods = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(
    ([name, { value }]) => typeof value === 'function' && name !== 'constructor',
  );
  let calls = 0;
  for (const [name, { value: method }] of methods) {
    prototype[name] = function (...parameters) {
      calls++;
      return method.apply(this, parameters);
    };
  }
  try {
    await work();
    return calls;
  } finally {
    for (const [name, { value: method }] of methods) prototype[name] = method;
  }
}
