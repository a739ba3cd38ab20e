// These tests walk the table of channels, so whatever is added is covered.
import { expect, it } from 'vitest';
import { z, type ZodType } from 'zod';
import { startOnSaves } from '../storage/testing.ts';
import { snapshot, type TestApp } from '../testing.ts';
import { dispatcher } from './dispatch.ts';

type Shape = z.core.JSONSchema.JSONSchema;

const channelsOf = (app: TestApp) =>
  Object.entries<{ input: ZodType }>(app.services.channels).map(([name, { input }]) => ({
    name,
    input,
    shape: z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }),
  }));

const fieldsOf = (shape: Shape) => Object.entries(shape.properties ?? {}) as [string, Shape][];

/** A payload of the right shape. */
function sample(shape: Shape): unknown {
  const [choice] = [...(shape.enum ?? []), ...(shape.const === undefined ? [] : [shape.const])];
  const [branch] = shape.anyOf ?? shape.oneOf ?? [];
  if (choice !== undefined) return choice;
  if (branch) return sample(branch);
  const keys = (shape.propertyNames as Shape | undefined)?.enum;
  if (keys) return Object.fromEntries(keys.map((key) => [key, sample(shape.additionalProperties as Shape)]));
  if (shape.type === 'object') return Object.fromEntries(fieldsOf(shape).map(([key, field]) => [key, sample(field)]));
  if (shape.type === 'array') return Array.from({ length: shape.minItems ?? 0 }, () => sample(shape.items as Shape));
  if (shape.type === 'integer' || shape.type === 'number') return Math.max(shape.minimum ?? 1, 1);
  return shape.type === 'string' ? 'text' : shape.type === 'boolean' ? true : null;
}

/** Gives the error codes, having checked that every message was refused and that nothing came of any. */
async function refusals(app: TestApp, messages: [string, unknown][]) {
  const before = snapshot(app.root);
  for (const spy of Object.values(app.desktop)) spy.mockClear();
  const codes = new Map<string, Set<string>>();
  for (const [name, payload] of messages) {
    const result = await app.services.dispatch(name, payload);
    expect(result.ok, `${name} ${JSON.stringify(payload)}`).toBe(false);
    if (!result.ok) codes.set(name, (codes.get(name) ?? new Set()).add(result.error.code));
  }
  expect(snapshot(app.root)).toEqual(before);
  for (const spy of Object.values(app.desktop)) expect(spy).not.toHaveBeenCalled();
  return codes;
}

it('refuses malformed messages on every channel, without effect', async () => {
  const { app } = startOnSaves();
  const junk = [undefined, 42, 'text', [], JSON.parse('{"__proto__":{"id":"x"},"stray":1}')];
  const messages = channelsOf(app).flatMap(({ name, shape }) => {
    const typed = fieldsOf(shape).filter(([, field]) => field.type !== undefined);
    const broken = typed.flatMap(([key, { type }]) =>
      [type === 'string' ? 7 : '../../x', NaN].map((value) => ({ ...(sample(shape) as object), [key]: value })),
    );
    return [...junk, ...broken].map((payload): [string, unknown] => [name, payload]);
  });
  for (const [name, codes] of await refusals(app, messages)) expect([...codes], name).toEqual(['invalid']);
});

it('refuses stale revisions and vanished ids on every channel that takes them, without effect', async () => {
  const { app, everything } = startOnSaves();
  await app.call('league.begin', { player: 'Ada', mode: 'story', starter: 'Squirtle' });
  const ids = [
    ...new Set([...JSON.stringify(await everything()).matchAll(/"id":"([\w-]{20,})"/g)].map(([, id]) => id)),
  ];
  const vanished = ['00000000-0000-4000-8000-000000000000', '000000000-pig-played-00000000'];
  const addressed = channelsOf(app).filter(
    ({ shape }) => shape.properties?.id && sample(shape.properties.id as Shape) === 'text',
  );
  const messages = addressed.flatMap(({ name, shape }) => {
    const stale = shape.properties?.revision ? ids.map((id) => ({ id, revision: 999_999 })) : [];
    return [...stale, ...vanished.map((id) => ({ id }))].map((at): [string, unknown] => [
      name,
      { ...(sample(shape) as object), ...at },
    ]);
  });
  const codes = await refusals(app, messages);
  expect(codes.size).toBeGreaterThan(20);
  for (const { name, shape } of addressed) {
    expect([...codes.get(name)!], name).not.toContain('unexpected');
    if (shape.properties?.revision) expect([...codes.get(name)!], name).toContain('stale');
  }
});

it('refuses calls and questions that do not exist', async () => {
  const { app } = startOnSaves();
  const names = ['nothing', '__proto__', 'constructor', 'toString'];
  const codes = await refusals(app, [
    ...names.map((name): [string, unknown] => [name, null]),
    ...names.map((name): [string, unknown] => ['game.query', { game: 'party', name, input: null }]),
  ]);
  expect(new Set([...codes.values()].flatMap((found) => [...found]))).toEqual(
    new Set(['unknown-call', 'unknown-question']),
  );
});

it('logs an unexpected error, and tells the screen where to find it', async () => {
  const logged: unknown[] = [];
  const dispatch = dispatcher({ faulty: { input: z.null(), run: () => JSON.parse('{') } }, (error) =>
    logged.push(error),
  );
  expect(await dispatch('faulty', null)).toMatchObject({
    error: { code: 'unexpected', message: expect.stringContaining('errors.log') },
  });
  expect(logged).toEqual([expect.any(SyntaxError)]);
});
