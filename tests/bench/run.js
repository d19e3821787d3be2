// Prints each named benchmark, or all of them. docs/performance.md gives the method.
const ALL = ["page", "worker", "links", "cli", "serve"];

for (const name of process.argv[2]?.split(",") ?? ALL) {
  if (!ALL.includes(name)) throw Error(`There is no benchmark "${name}". Choose from: ${ALL}`);
  console.log(`\n${name}`);
  await import(`./${name}.js`);
}
process.exit();
