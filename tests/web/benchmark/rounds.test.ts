import { expect, test } from 'vitest';
import { timeRoughly, timeInRounds } from '../../../web/benchmark/rounds.ts';
import { estimate, median } from '../../../web/benchmark/statistics.ts';
import { pairedRatio } from '../../../web/benchmark/verdict.ts';
import { simulatedMachine } from './noisy-machine.ts';

const costing = (machine, ...times) => times.map((time) => () => machine.spend(time));

test.each([0.005, 0.1, 1])('a clock with a tick of %f ms is measured, and read to a twentieth of that', (tick) => {
  const { stopwatch, spend } = simulatedMachine({ tick });
  expect(stopwatch.tick).toBe(tick);
  for (const ticks of [0.4, 3.3, 7.8]) {
    stopwatch.start();
    spend(ticks * tick);
    expect(stopwatch.stop() / tick).toBeCloseTo(ticks, 1);
  }
});

test.each([0.1, 1])('times from a microsecond to many ticks are right to 1% with a tick of %f ms', async (tick) => {
  const machine = simulatedMachine({ tick });
  const times = [0.001, 0.037, 1.3, 24];
  const { rounds } = await timeInRounds(costing(machine, ...times), 1000, machine);
  rounds.forEach((measured, i) => expect(Math.abs(median(measured) / times[i] - 1)).toBeLessThan(0.01));
});

test.each([
  { tick: 0.1, jitter: true },
  { tick: 1, jitter: false },
  { tick: 1, jitter: true },
])('on a busy machine with %o, equals are told from 10% more work', async (clock) => {
  const verdicts = async (factor) => {
    const found = [];
    for (let seed = 0; seed < 100; seed++) {
      const machine = simulatedMachine({ ...clock, seed, noise: 0.3, interruptions: 0.02 });
      const { rounds } = await timeInRounds(costing(machine, 0.31, 0.31 * factor), 1000, machine);
      found.push(pairedRatio(rounds[1], rounds[0]).verdict);
    }
    return found;
  };
  expect((await verdicts(1)).filter((verdict) => /faster|slower/.test(verdict)).length).toBeLessThanOrEqual(10);
  expect((await verdicts(1.1)).filter((verdict) => verdict === 'slower').length).toBeGreaterThanOrEqual(90);
});

test('a task is warmed up until it stops getting quicker', async () => {
  const machine = simulatedMachine();
  const began = machine.now();
  const warming = () => machine.spend(0.1 * Math.max(1, 5 - (machine.now() - began) / 20));
  const { rounds, settled } = await timeInRounds([warming], 1000, machine);
  expect(settled).toEqual([true]);
  expect(Math.max(...rounds[0])).toBeLessThan(0.105);
});

test('one that is still getting quicker when the time is up is said not to have settled', async () => {
  const machine = simulatedMachine();
  const began = machine.now();
  const warming = () => machine.spend(Math.exp((began - machine.now()) / 60));
  expect((await timeInRounds([warming], 200, machine)).settled).toEqual([false]);
});

test('the order is shuffled, and nothing else happens until a round is over', async () => {
  const machine = simulatedMachine();
  const log = [];
  const tasks = ['a', 'b', 'c'].map((name) => () => {
    machine.spend(1);
    if (log.at(-1) !== name) log.push(name);
  });
  await timeInRounds(tasks, 1000, { ...machine, rest: async () => !log.push(' ') });
  const orders = new Set(log.join('').trim().split(' '));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('rounds in which the tab was hidden are dropped', async () => {
  const machine = simulatedMachine();
  let [rests, hidden] = [0, false];
  const rest = async () => {
    const wasHidden = hidden;
    hidden = ++rests >= 20 && rests < 25;
    return wasHidden;
  };
  const { rounds, dropped } = await timeInRounds([() => machine.spend(hidden ? 10 : 1)], 300, { ...machine, rest });
  expect(dropped).toBe(5);
  expect(Math.max(...rounds[0])).toBeLessThan(1.05);
});

test('it keeps to its time, and a slow task sits out after the fewest rounds', async () => {
  const machine = simulatedMachine();
  const shares = [];
  const began = machine.now();
  const rest = async (share) => !shares.push(share);
  const { rounds } = await timeInRounds(costing(machine, 0.01, 0.02, 0.03, 80), 1000, { ...machine, rest });
  expect(machine.now() - began).toBeGreaterThan(950);
  expect(machine.now() - began).toBeLessThan(1100);
  expect(rounds[3]).toHaveLength(6);
  expect(rounds[0].length).toBeGreaterThan(30);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('a glance is right to a few percent, even with no time to spare', async () => {
  const machine = simulatedMachine({ tick: 1 });
  const times = await timeRoughly(costing(machine, 0.002, 0.5), 0, machine);
  expect(times[0] / 0.002).toBeCloseTo(1, 1);
  expect(times[1] / 0.5).toBeCloseTo(1, 1);
});

test("a quick task's batches are made as long as a slow one's call, so that interruptions fall on both", async () => {
  const machine = simulatedMachine();
  let calls = 0;
  const quick = () => (calls++, machine.spend(0.01));
  const counts = [];
  const rest = async () => (counts.push(calls), (calls = 0), false);
  await timeInRounds([quick, () => machine.spend(5)], 1000, { ...machine, rest });
  expect(counts.at(-1) / 500).toBeCloseTo(1, 1);
});

test('interruptions that hit half of all batches move neither a time nor its interval', async () => {
  const machine = simulatedMachine({ interruptions: 0.5 });
  const { rounds } = await timeInRounds(costing(machine, 0.1), 500, machine);
  expect(estimate(rounds[0]).high).toBeLessThan(0.105);
});
