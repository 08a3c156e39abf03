// npm run bench [-- SUITE[:CASE] …] runs the suites in bench/suites/, or those named. CASE is part of a case's name.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { reportBaseline } from './harness.js';

const names = readdirSync(new URL('suites', import.meta.url)).map(file => file.replace(/\.js$/, ''));
const requests = process.argv.length > 2 ? process.argv.slice(2) : names;

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const request of requests) {
  const [name, part = ''] = request.split(/:(.*)/);
  if (!names.includes(name)) {
    console.error(`no suite ${name}; there are: ${names.join(', ')}`);
    process.exit(2);
  }
  console.log(`\n## ${name}`);
  const suite = await import(`./suites/${name}.js`);
  await suite.run(title => title.includes(part));
  reportBaseline();
}
