// Seeded random rules on pairs, in the whole of the JavaScript that proofs read and a little beyond it.

/** The text of a rule file. Its moves need not be smaller, nor its code sensible. */
export function randomRule(random) {
  const pick = (...items) => items[random(items.length)];
  const choose = (...makers) => pick(...makers)();
  let names = 0;

  const number = (scope, depth = 2) => {
    const inner = () => number(scope, depth - 1);
    if (depth <= 0)
      return choose(
        () => random(5),
        () => pick(...scope),
        () => pick(...scope),
      );
    return choose(
      inner,
      inner,
      () => `(${inner()} ${pick('+', '-', '-')} ${inner()})`,
      () => `(${inner()} ${pick('%', '*', '>>', '&', '^')} ${1 + random(3)})`,
      () => `Math.${pick('floor', 'ceil', 'trunc')}(${inner()} / ${pick(2, 3, 4)}${pick('', '', ' - 1')})`,
      () => `Math.${pick('min', 'max')}(${inner()}, ${inner()})`,
      () => `(${condition(scope, depth - 1)} ? ${inner()} : ${inner()})`,
      () =>
        choose(
          () => `p[${random(2)}]`,
          () => `Math.abs(${inner()})`,
          () => `(${inner()} || ${inner()})`,
          () => `twice(${inner()})`,
        ),
      () =>
        choose(
          () => 'out.length',
          () => 'peek()',
          () => `${few(scope)}.length`,
          () => `${few(scope)}.reduce((s, x) => s + x, 0)`,
          inner,
          inner,
        ),
    );
  };
  const condition = (scope, depth = 1) =>
    choose(
      () => `${number(scope, depth)} ${pick('<', '<=', '>', '>=', '===', '!==')} ${number(scope, 0)}`,
      () => `${number(scope, 0)} ${pick('<', '<=', '>', '===')} ${number(scope, 0)} / 2`,
      () =>
        depth > 0
          ? `(${condition(scope, 0)} ${pick('&&', '||')} !(${condition(scope, 0)}))`
          : `${number(scope, 0)} % 2`,
      () => `${few(scope)}.${pick('some', 'every')}(x => x < ${number(scope, 0)})`,
    );
  const few = scope =>
    choose(
      () => 'p',
      () => `[${number(scope, 0)}, ${number(scope, 0)}, 2]`,
      () => `[1, a, b].filter(x => x <= ${number(scope, 0)})`,
    );
  const numbers = scope =>
    choose(
      () => few(scope),
      () => `Array.from({ length: ${pick(...scope)} }, (_, i) => i + ${number(scope, 0)})`,
      () => `[...Array(a).keys()].filter(x => ${condition([...scope, 'x'], 0)})${pick('', '.map((x, i) => x + i)')}`,
      () => `[...upTo(${number(scope, 0)})]`,
      () => `[1, ...Array(b).fill(2).map((x, i) => x + i)]${pick('', '.map((x, i) => x * 2 - i)')}`,
    );
  const pair = scope =>
    choose(
      () => `[${number(scope)}, ${number(scope, 1)}]`,
      () => `[${number(scope, 1)}, b]${pick('', '.sort((x, y) => y - x)', '.reverse()')}`,
      () => pick('p', '[...p]', 'p.slice()', `p.with(${random(2)}, ${number(scope, 1)})`),
    );

  const block = (scope, depth, inLoop) =>
    `{ ${Array.from({ length: 1 + random(3) }, () => statement(scope, depth, inLoop)).join(' ')} }`;
  const statement = (scope, depth, inLoop) => {
    const name = `t${names++}`;
    const [within, body] = [[...scope, name], () => block([...scope, name], depth - 1, true)];
    const simple = [
      () => `ADD(${pair(scope)});`,
      () => `ADD(${pair(scope)});`,
      () => `if (${condition(scope)}) ${inLoop ? pick('break', 'continue', 'continue') : 'RETURN'};`,
      () =>
        choose(
          () => `m ${pick('=', '+=')} ${number(scope, 1)};`,
          () => `p[${random(2)}]${pick('--', ' = m')};`,
          () => `ADD(${pair(scope)});`,
        ),
      () =>
        `{ const q = [...p]; q[${pick(0, 1, 'a % 2')}] -= ${number(scope, 0)}; ADD(q); ${pick('', '', 'q[0] = 0;')} }`,
      () =>
        `${numbers(scope)}.${pick('map', 'flatMap')}(${name} => ${number(within, 1)}).forEach(x => out.push([x, a]));`,
    ];
    if (depth === 0) return choose(...simple);
    return choose(
      () => choose(...simple),
      () => `if (${condition(scope)}) ${block(scope, depth - 1, inLoop)} else ${block(scope, depth - 1, inLoop)}`,
      () =>
        `for (let ${name} = ${number(scope, 0)}; ${name} < 9 && ${pick(`${name} <= ${number(scope, 1)}`, condition(within, 0))}; ${name} += ${1 + random(2)}) ${body()}`,
      () => `for (let ${name} = ${number(scope, 1)}; ${name} ${pick('>', '>=')} ${random(2)}; ${name}--) ${body()}`,
      () =>
        `{ let ${name} = 0; while (${name} < ${pick('a', 'b', 3)}) { ${block(within, depth - 1, false)} ${name}++; } }`,
      () => `for (const ${name} of ${pick(numbers(scope), `upTo(${number(scope, 0)})`)}) ${body()}`,
    );
  };

  const isGenerator = random(2) === 0;
  const body = block(['a', 'b', 'm'], 2, false)
    .replaceAll('ADD(', isGenerator ? 'yield (' : 'out.push(')
    .replaceAll('RETURN', isGenerator ? 'return' : 'return out');
  return `const twice = x => { if (x > 3) return x; return 2 * x; };
export function${isGenerator ? '*' : ''} moves([a, b]) {
  const out = [], p = [a, b], peek = () => m;
  let m = 1;
  function* upTo(last) { for (let x = 0; x < last; x++) yield ${pick('x', 'x', 'x + m')}; }
  ${body}
  ${isGenerator ? 'yield* out' : 'return out'};
}`;
}
