// Start-up and batches; and bulk Nim and grids, beside bench/contest.cpp.
import { compiled, cost, dataFile, nimber, race, random, report, sameAnswer } from '../harness.js';

const valueIn = ({ stdout }) => JSON.parse(stdout).value;

function startUp(title) {
  const [ours, bare] = race([[nimber('solve', 'nim', '3', '4', '5')], [[process.execPath, '-e', '0']]], 21);
  const extra = Math.round((ours.seconds - bare.seconds) * 1000);
  report(title, `${cost(ours)}; node -e 0 ${cost(bare)}; ${extra} ms more`, extra <= 60);
}

function bulkNim(title, contest) {
  const file = dataFile('heaps-1e8.txt', function* () {
    const next = random(1);
    for (let i = 1; i <= 1e8; i++) yield `${next() % 1e9}${i % 10 === 0 ? '\n' : ' '}`;
  });
  const [ours, theirs] = race([[nimber('solve', `nim(@${file})`, '--json')], [[contest, 'nim'], { stdin: file }]]);
  sameAnswer(title, valueIn(ours), theirs.stdout.trim());
  const ratio = theirs.seconds / ours.seconds;
  report(
    title,
    `${cost(ours)}; C++ ${cost(theirs)}; ${ratio.toFixed(2)}× its speed`,
    ratio >= 1 && ours.megabytes < 150,
  );
}

function batches(title) {
  const casesOf = (name, line) =>
    dataFile(name, function* () {
      const next = random(3);
      yield '1000000\n';
      for (let i = 0; i < 1e6; i++) yield `${line(most => 1 + (next() % most))}\n`;
    });
  const lists = casesOf('cases-lists.txt', upTo => `3 ${upTo(1e9)} ${upTo(1e9)} ${upTo(1e9)}`);
  const pairs = casesOf('cases-pairs.txt', upTo => `${upTo(1e9)} ${upTo(1e9)}`);
  for (const [game, file, layout, position, template] of [
    ['nim', lists, 'groups', 'nim(a)', 'n a[n]'],
    ['wythoff', pairs, 'counted', 'wythoff(a,b)', 'a b'],
  ]) {
    const [templated, fixed] = race([
      [nimber('batch', position, file, '--input', template), { alone: true }],
      [nimber('batch', game, file, '--layout', layout)],
    ]);
    sameAnswer(title, templated.stdout, fixed.stdout);
    const ratio = templated.seconds / fixed.seconds;
    const figures = `${cost(templated)}; by a fixed layout ${cost(fixed)}; ${ratio.toFixed(2)}× its time`;
    report(`${title}, 10^6 cases of ${game}`, figures);
  }
}

/** AtCoder ARC 091 F at its largest: every heap has a parameter of its own. */
function parameters(title) {
  const file = dataFile('cases-parameters.txt', function* () {
    const next = random(4);
    yield '200\n';
    for (let i = 0; i < 200; i++) yield `${1 + (next() % 1e9)} ${1 + (next() % 10 ** (1 + (i % 9)))}\n`;
  });
  const position = 'rule[examples/take-share.js,k=k](a)';
  const [run] = race(
    [[nimber('batch', position, file, '--input', 'n (a k)[n]', '--cases', 'one', '--values'), { alone: true }]],
    1,
  );
  report(title, `${cost(run)}; value ${run.stdout.trim()}`);
}

function gridFile(rows, columns) {
  return dataFile(`grid-${rows}x${columns}.txt`, function* () {
    const next = random(2);
    yield `${rows} ${columns} 100000\n`;
    for (let placed = 0; placed < 1e5; ) {
      const [row, column] = [1 + (next() % rows), 1 + (next() % columns)];
      if (row + column === 2) continue;
      yield `${row} ${column}\n`;
      placed++;
    }
  });
}

function grids(title, contest) {
  let square;
  for (const [rows, columns] of [
    [1e4, 1e4],
    [1e8, 1],
    [1, 1e8],
    [1e7, 10],
  ]) {
    const file = gridFile(rows, columns);
    const [ours, theirs] = race(
      [[nimber('solve', `grid[${file}](1,1)`, '--json')], [[contest, 'grid'], { stdin: file }]],
      5,
    );
    sameAnswer(title, valueIn(ours), theirs.stdout.trim());
    square ??= ours;
    const ratio = theirs.seconds / ours.seconds;
    const met = square === ours ? ratio >= 1 && ours.megabytes < 100 : ours.seconds <= 3 * square.seconds;
    report(`${title} ${rows} × ${columns}`, `${cost(ours)}; C++ ${cost(theirs)}; ${ratio.toFixed(2)}× its speed`, met);
  }
}

export function run(wanted) {
  if (wanted('start-up')) startUp('start-up');
  if (wanted('batch')) batches('batch');
  if (wanted('parameters')) parameters('parameters, 200 heaps');
  const contest = compiled('contest.cpp');
  if (!contest) return;
  if (wanted('nim, 10^8 heaps')) bulkNim('nim, 10^8 heaps', contest);
  if (wanted('grid')) grids('grid', contest);
}
