// Opens each map in each engine, and holds what comes of it against the level's picture and art file.
import { readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const [maps, ...levels] = process.argv.slice(2);
const own = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The manual's lines under that heading. */
function linesFor(heading) {
  const manual = readFileSync(own('../../docs/formats.md'), 'utf8');
  return manual.split(`#### ${heading}\n`)[1].match(/```js\n(.*?)```/s)[1];
}

const phaser = (name) => ({
  name,
  scripts: [`node_modules/${name}/dist/phaser.min.js`, 'phaser.js'],
  lines: linesFor('Phaser'),
  formats: ['tmj'],
});
const engines = [
  phaser('phaser'),
  phaser('phaser3'),
  {
    name: 'excalibur',
    scripts: [
      'node_modules/excalibur/build/dist/excalibur.min.js',
      'node_modules/@excaliburjs/plugin-tiled/build/umd/excalibur-tiled.min.js',
      'excalibur.js',
    ],
    lines: linesFor('Excalibur'),
    formats: ['tmj', 'tmx'],
  },
];

/** The manual calls every map `level`, so `/NAME/level.tmj` is `NAME.tmj`. */
const server = createServer(async (request, response) => {
  const [, level, file] = decodeURIComponent(request.url).split('/');
  const path = file && join(maps, basename(file.replace(/^level\./, `${level}.`)));
  const bytes = path ? await readFile(path).catch(() => null) : '<!doctype html><body>';
  response.writeHead(bytes === null ? 404 : 200, path ? {} : { 'content-type': 'text/html' }).end(bytes);
});
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const level of levels) {
  for (const { name, scripts, lines, formats } of engines) {
    for (const format of formats) {
      const page = await browser.newPage();
      page.on('pageerror', (error) => console.error(error));
      await page.goto(`http://127.0.0.1:${server.address().port}/${level}/`);
      for (const script of [...scripts, 'judge.js']) {
        await page.addScriptTag({ path: own(script) });
      }
      await page.addScriptTag({ content: lines });
      const { faults, picture } = await page.evaluate((file) => judge(file), `level.${format}`);
      writeFileSync(join(maps, `${level}-${name}-${format}.png`), picture.split(',')[1], 'base64');
      console.log(`${level}.${format} in ${name}: ${faults.join('; ') || 'ok'}`);
      process.exitCode ||= faults.length > 0 ? 1 : 0;
      await page.close();
    }
  }
}
await browser.close();
server.close();
