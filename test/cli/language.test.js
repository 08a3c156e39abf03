import { expect, test } from 'vitest';
import { folderWith, nimber } from '../support/cli.js';

const FILES = { ragged: '...\n..\n', counted: '3\n1 2 3\n', doubtful: '2\n1\n2\n', 'bad.js': 'n => [n - 1,\n n +]' };
/** Words that stay: the notation, the names of commands, flags and files, and mathematics. */
const KEPT =
  /--?[a-z][\w=-]*|\b(?:nimber|nim|kayles|kalyes|wythoff|rule|mex|mod|xor|hint|moves|undo|show|help|quit)\b|o{3,}/g;

function inChinese(command, input = '') {
  const words = command.split(' ');
  const { status, stdout, stderr } = nimber([...words, '--lang', 'zh-CN'], { cwd: folderWith(FILES), input });
  const typed = command.match(/[a-z]{3,}/gi);
  const english = (stdout + stderr).replace(KEPT, '').match(/\b[A-Za-z][a-z]{2,}\b/g) ?? [];
  return { status, text: stdout + stderr, english: english.filter(word => !typed.includes(word)) };
}

test.each([
  ['solve nim(1,2)+kayles(4) --explain', 0, '先手必胜', ['Nim', 'Bouton', 'Sprague', 'Grundy']],
  ['solve kayles(4,3) --misere --explain', 0, '反常规则'],
  ['solve nim(@counted)', 0, 'counted:1：'],
  ['period kayles', 0, '周期 12，预周期 71（已证明）'],
  ['pattern subtract[1,3,4] --at 100', 0, '在 100 处'],
  ['table kayles --to 30 --summary', 0, '堆的大小    0 到 30\n最后的值    7'],
  ['xor max 9 8 5', 0, '13 = 8 ⊕ 5'],
  ['solve nim(4.5)', 2, '第 5 列：应为整数，实际是 "4.5"'],
  ['solve kalyes(3)', 2, '是不是想写 "kayles"'],
  ['solve grid[ragged](1,1)', 2, 'ragged:2：'],
  ['solve nim(@missing)', 2, 'missing：'],
  ['solve rule[bad.js](3)', 2, 'bad.js:2：语法错误'],
  ['solve officers(10^18) --timeout 0.2', 3, '可用 --timeout'],
  ['period 0.6 --max 100', 3, '更大的 --max'],
  ['solve', 2, '缺少必需的参数', ['position']],
  ['solve nim(3) --explian', 2, '是不是想写 "--explain"'],
  ['slove nim(3)', 2, '未知的命令', ['solve']],
  ['count nim --to 3', 2, '缺少必需的选项'],
  ['solve nim(3) --misere --anti-sg', 2, '不能与'],
  ['period kayles 0.6', 2, '参数过多'],
  ['table kayles --format xml', 2, 'text, csv, bfile 之一', ['text', 'csv', 'bfile']],
])('nimber %s speaks Chinese', (command, status, expected, names = []) => {
  const result = inChinese(command);
  expect(result.text).toContain(expected);
  expect([result.status, result.english.filter(word => !names.includes(word))]).toEqual([status, []]);
});

test('a flag without its value is refused in Chinese', () => {
  expect(nimber(['--lang=zh-CN', 'solve', 'nim(3)', '--moves']).stderr).toContain('缺少取值');
});

test.each([
  '',
  'solve',
  'table',
  'period',
  'pattern',
  'batch',
  'count',
  'play',
  'survey',
  'worker',
  'games',
  'web',
  'xor',
  'xor walk',
])('every entry in the help of nimber %s is Chinese', command => {
  const { text } = inChinese(`${command} --help`.trim());
  const entries = text.replace(/\n {4,}/g, ' ').split('\n');
  expect(entries.filter(line => line !== '' && !/\p{sc=Han}|^ {2}nimber /u.test(line))).toEqual([]);
});

test('a game in the terminal is played in Chinese, and takes a move as the screen words it', () => {
  const { text, english } = inChinese('play nim 1 2', 'help\nmoves\nhint\n9 9\n从第 2 堆取 1 个\n2 1\n');
  expect(text).toContain('你：从第 2 堆取 1 个（2 → 1）');
  expect(text).toContain('游戏结束：你赢了。');
  expect(english).toEqual([]);
});

test('NIMBER_LANG sets the language, and the flag overrides it', () => {
  const env = { ...process.env, NIMBER_LANG: 'zh-CN' };
  expect(nimber(['solve', '*1'], { env }).stdout).toMatch(/^先手必胜/);
  expect(nimber(['solve', '*1'], { env: { ...env, NIMBER_LANG: 'zh_CN.UTF-8' } }).stdout).toMatch(/^先手必胜/);
  expect(nimber(['solve', '*1', '--lang', 'en'], { env }).stdout).toMatch(/^The player to move wins/);
  expect(nimber(['solve', '*1', '--lang', 'fr'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('en, zh-CN'),
  });
});

test.each([
  'solve nim(3,4) --explain --json',
  'solve nim(4.5) --json',
  'pattern kayles --json',
  'pattern kayles --emit cpp',
  'games nim --json',
  'batch nim examples/cases.txt',
  'table kayles --to 5 --format csv',
])('the data of nimber %s are the same in every language', command => {
  const [english, chinese] = ['en', 'zh-CN'].map(
    language => nimber([...command.split(' '), '--lang', language]).stdout,
  );
  expect(english).not.toBe('');
  expect(chinese).toBe(english);
});
