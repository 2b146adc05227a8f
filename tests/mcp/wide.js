// The wide benchmark: node wide.js BIN [--on MODEL,...] [--via mcp,cli,window] [--only PATTERN] [--all]
//
// It times every tool through MCP and through `call`, every other subcommand, and the window's main gestures. Then it
// prints the slowest, and those that grow faster than their input. `./dev bench wide` runs it.

import { spawn, spawnSync } from 'node:child_process';
import console from 'node:console';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { fileURLToPath, URL } from 'node:url';
import { parseArgs } from 'node:util';

import { argumentsFor, castOf } from './calls.js';

const { values: options, positionals: [bin] } = parseArgs({
    allowPositionals: true,
    options: {
        on: { type: 'string', default: 'demo,Mao,large,tenfold,art' },
        via: { type: 'string', default: 'mcp,cli,window' },
        only: { type: 'string', default: '' },
        all: { type: 'boolean' },
    },
});
const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const { FURIKO_LARGE_DIR: largeDir = '', FURIKO_REFERENCE_DIR: referenceDir = '' } = process.env;
const models = {
    demo: { file: pathOf('../../resources/demo/demo.furiko'), art: pathOf('../../resources/demo/demo.ora') },
    Mao: { file: join(referenceDir, 'models/Mao') },
    large: { file: join(largeDir, 'model') },
    tenfold: { file: join(largeDir, 'tenfold') },
    art: { file: join(largeDir, 'large.psd'), art: join(largeDir, 'large.psd'), isForArtOnly: true },
};
const scratch = mkdtempSync(join(tmpdir(), 'furiko-wide-'));
const env = { ...process.env, FURIKO_HOME: join(scratch, 'home') };
const cli = join(bin, 'furiko-cli');
const isWanted = (via, name) => options.via.includes(via) && new RegExp(options.only).test(name);
const rows = [];

/** These tools need what only a running server has: a history, a pinned side, a connection or files that changed since. */
const needServer = /^(undo|redo|diff|compare_restore|physics_link|physics_recover|model_reload|vts_(sync|restore|play))$/;
/** After these tools the history no longer leads back to the model as it was opened. */
const leaveHistory = /^(new|open|save|export|compare_pin|physics_link|vts_(save|install|sync))$/;

/** Talks to a server, and keeps the time and the memory that its last call took. */
class Server {
    #process = spawn(cli, ['mcp'], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    #lines = createInterface(this.#process.stdout);
    steps = 0;
    isElsewhere = true;

    #megabytes(field) {
        return Number(readFileSync(`/proc/${this.#process.pid}/status`, 'utf8').split(`${field}:`)[1].split('kB')[0]) / 1024;
    }

    async ask(method, params) {
        const request = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`;
        writeFileSync(`/proc/${this.#process.pid}/clear_refs`, '5'); // The peak of memory starts again from here.
        const [before, start] = [this.#megabytes('VmRSS'), performance.now()];
        this.#process.stdin.write(request);
        const [line] = await once(this.#lines, 'line');
        this.last = { ms: performance.now() - start, mb: this.#megabytes('VmHWM') - before };
        return JSON.parse(line).result;
    }

    call = async (name, given = {}) => {
        const { isError, content, structuredContent } = await this.ask('tools/call', { name, arguments: given });
        if (isError) throw new Error(`${name}: ${content[0].text}`);
        this.steps += name === 'undo' ? -1 : Number(structuredContent.changed === true || name === 'redo');
        this.isElsewhere ||= leaveHistory.test(name);
        return structuredContent;
    };

    async returnTo(path) {
        if (this.isElsewhere) await this.call('open', { path, discard: true });
        else if (this.steps > 0) await this.call('undo', { steps: this.steps });
        [this.steps, this.isElsewhere] = [0, false];
    }

    close() {
        this.#process.stdin.end();
    }
}

/** Runs a program to its end, and returns its time and its peak of memory. */
async function run(words, input = '') {
    const [report, start] = [join(scratch, 'time'), performance.now()];
    const child = spawn('/usr/bin/time', ['-f', '%M', '-qo', report, cli, ...words], { env, stdio: ['pipe', 'ignore', 'pipe'] });
    child.stdin.end(input);
    let complaint = '';
    child.stderr.on('data', (text) => (complaint += text));
    if ((await once(child, 'close'))[0] > 1) throw new Error(complaint.trim());
    return { ms: performance.now() - start, mb: Number(readFileSync(report, 'utf8')) / 1024 };
}

/** Measures in a folder of its own, and keeps the least of three times if the work is short. */
async function measure(row, work) {
    const tries = [];
    try {
        const start = performance.now();
        while (tries.length < 3 && performance.now() - start < 400) {
            const [folder, ends] = [mkdtempSync(join(scratch, 'call-')), []];
            try {
                tries.push(await work({ folder, after: (end) => ends.push(end) }));
            } finally {
                ends.forEach((end) => end());
                rmSync(folder, { recursive: true });
            }
        }
        rows.push({ ...row, ms: Math.min(...tries.map(({ ms }) => ms)), mb: tries[0].mb });
        if (options.all) console.log(lineOf(rows.at(-1)));
    } catch ({ message }) {
        console.log(`${row.name} through ${row.via} on ${row.model} failed: ${message.slice(0, 200)}`);
        process.exitCode = 1;
    }
}

const subcommandsOf = ({ file, folder, id, fps }) => ({
    inspect: [file],
    check: [file],
    diff: [file, file],
    export: [file, '-o', join(folder, 'out', 'out.model3.json')],
    pose: [file],
    render: [file, '-o', join(folder, 'out.png')],
    tune: [file, '--group', id, '--period', '1', '-o', join(folder, 'out.physics3.json')],
    retime: [file, '--fps', fps === 30 ? '60' : '30', '-o', join(folder, 'out.physics3.json')],
    trace: [file, '--input', join(scratch, 'frames.csv')],
});

async function walk(model, { file, art, isForArtOnly }) {
    const server = new Server();
    await server.ask('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'wide', version: '1' } });
    const { tools } = await server.ask('tools/list');
    await server.returnTo(file);
    const cast = { ...(await castOf(server.call)), call: server.call, file, art };
    const prepared = (name, place) => server.returnTo(file).then(() => argumentsFor(name, { ...cast, ...place }));

    for (const { name } of tools.filter((tool) => (tool.name.startsWith('art_') ? art : !isForArtOnly))) {
        if (isWanted('mcp', name)) {
            await measure({ model, via: 'mcp', name }, async (place) => {
                await server.call(name, await prepared(name, place));
                return server.last;
            });
        }
        if (isWanted('cli', name) && !needServer.test(name)) {
            await measure({ model, via: 'cli', name: `call ${name}` }, async (place) => {
                const given = JSON.stringify(await prepared(name, place));
                const isPrepared = server.steps > 0 || server.isElsewhere;
                const from = isPrepared ? (await server.call('save', { path: join(place.folder, 'from.furiko') })).path : file;
                return run(['call', from, name, '-'], given);
            });
        }
    }
    server.close();

    for (const name of Object.keys(subcommandsOf({ folder: '' })).filter((each) => isWanted('cli', each) && !isForArtOnly)) {
        await measure({ model, via: 'cli', name }, (place) => run([name, ...subcommandsOf({ ...cast, ...place })[name]]));
    }
    if (isWanted('window', 'gestures') && !isForArtOnly) {
        const { stdout, status } = spawnSync(join(bin, 'furiko-gestures'), [file], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
        process.exitCode ||= status ?? 1;
        for (const [name, ms, mb] of stdout.trim().split('\n').map((line) => line.split('\t'))) {
            rows.push({ model, via: 'window', name, ms: Number(ms), mb: Number(mb) });
            if (options.all) console.log(lineOf(rows.at(-1)));
        }
    }
}

function lineOf({ model, via, name, ms, mb }) {
    return `${name.padEnd(32)}${via.padEnd(8)}${model.padEnd(8)}${ms.toFixed(1).padStart(10)} ms${mb.toFixed(0).padStart(7)} MB`;
}

function report() {
    console.log('\nThe twenty slowest, apart from the tenfold model');
    const slowest = rows.filter(({ model }) => model !== 'tenfold').sort((a, b) => b.ms - a.ms);
    slowest.slice(0, 20).forEach((row) => console.log(lineOf(row)));

    const onLarge = slowest.filter(({ model }) => model === 'large');
    const quick = onLarge.filter(({ via, ms }) => via === 'mcp' && ms < 16).length;
    console.log(`\nOn the large model, ${quick} tools answer within 16 ms. These tools and gestures do not`);
    onLarge.filter(({ via, ms }) => via !== 'cli' && ms >= 16).forEach((row) => console.log(lineOf(row)));

    // What is very short or very small on the large model is counted as 1 ms and 8 MB, so that noise is not reported.
    console.log('\nWhat takes over 15 times the time or the memory on ten times the model');
    for (const row of options.on.includes('tenfold') ? onLarge : []) {
        const tenfold = rows.find(({ model, via, name }) => model === 'tenfold' && via === row.via && name === row.name);
        const [time, memory] = [tenfold?.ms / Math.max(row.ms, 1), tenfold?.mb / Math.max(row.mb, 8)];
        if (!tenfold) console.log(`${row.name} through ${row.via} was not measured there`);
        else if (time > 15 || memory > 15) console.log(`${lineOf(tenfold)}   ${time.toFixed(0)} and ${memory.toFixed(0)} times`);
    }
}

const frames = Array.from({ length: 600 }, (_, i) => `0.016667,${(30 * Math.sin(i / 20)).toFixed(3)}`);
writeFileSync(join(scratch, 'frames.csv'), ['dt,ParamAngleX', ...frames].join('\n'));
for (const name of options.on.split(',')) {
    if (existsSync(models[name].file)) await walk(name, models[name]);
    else console.log(`${name} is skipped, as there is no ${models[name].file}`);
}
report();
rmSync(scratch, { recursive: true });
