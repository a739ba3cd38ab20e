import fs from 'node:fs';
import path from 'node:path';
import { median, ms, type Figure } from './measure.ts';
import { withApp, withScratch, type RunningApp } from './running-app.ts';

const ROUNDS = 25;

const EMPTY_APP = {
  'package.json': '{ "name": "empty", "main": "main.js" }',
  'index.html': '<!doctype html><title>Empty</title><p>Empty</p>',
  'main.js': `const { app, BrowserWindow } = require('electron');
    app.whenReady().then(() => new BrowserWindow({ width: 1240, height: 800 }).loadFile('index.html'));`,
};

export default function (): Promise<Figure[]> {
  return withScratch(async (scratch) => {
    for (const [name, text] of Object.entries(EMPTY_APP)) fs.writeFileSync(path.join(scratch, name), text);
    const runs: [empty: RunningApp, dicehall: RunningApp][] = [];
    // The first round fills each profile's caches, and is not counted.
    for (let round = 0; round <= ROUNDS; round++) {
      const empty = await withApp(scratch, path.join(scratch, 'empty'), (app) => app);
      const dicehall = await withApp('.', path.join(scratch, 'dicehall'), (app) => app);
      if (round > 0) runs.push([empty, dicehall]);
    }
    const medians = (figure: 'startMs' | 'settledMegabytes'): number[] =>
      [0, 1].map((side) => median(runs.map((run) => run[side][figure])));
    const [emptyMs, ownMs] = medians('startMs');
    const [emptyMb, ownMb] = medians('settledMegabytes');
    return [
      {
        name: 'Time to a usable home screen, against an empty window',
        value: ownMs / emptyMs,
        unit: '×',
        atMost: 1.25,
        detail: `${ms(ownMs)} against ${ms(emptyMs)}`,
      },
      {
        name: 'Memory there',
        value: ownMb / emptyMb,
        unit: '×',
        atMost: 1.15,
        detail: `${ownMb.toFixed(0)} MB against ${emptyMb.toFixed(0)} MB`,
      },
    ];
  });
}
