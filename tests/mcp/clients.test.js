// Drives the built server with both official clients. FURIKO_CLI names it.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { after, test } from 'node:test';
import { fileURLToPath, URL } from 'node:url';

import { Client as StatelessClient } from '@modelcontextprotocol/client';
import { StdioClientTransport as StatelessTransport } from '@modelcontextprotocol/client/stdio';
import { Client as HandshakeClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as HandshakeTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

import { argumentsFor, castOf } from './calls.js';
import { startVmc, startVts } from './peers.js';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const demo = pathOf('../../resources/demo/demo.furiko');
const homes = mkdtempSync(join(tmpdir(), 'furiko-homes-'));
after(() => rmSync(homes, { recursive: true }));
const serverFor = (user) => ({ command: process.env.FURIKO_CLI, args: ['mcp', demo], env: { ...process.env, FURIKO_HOME: join(homes, user) } });
const info = { name: 'test', version: '1' };

async function deliver(call, folder) {
    await call('open', { path: demo, discard: true });
    const model = join(folder, 'model', 'demo.model3.json');
    const physics = join(folder, 'model', 'demo.physics3.json');
    await call('export', { path: model });
    await call('new', { discard: true });
    const manifest = JSON.parse(readFileSync(model, 'utf8'));
    delete manifest.FileReferences.Physics;
    writeFileSync(model, JSON.stringify({ ...manifest, Groups: [{ Target: 'Parameter', Name: 'LipSync', Ids: [] }] }));
    await call('physics_link', { path: physics });

    await call('open', { path: model });
    await call('check_target', { target: 'native' });
    const { code } = (await call('check')).findings.find((finding) => finding.message.includes('LipSync'));
    await call('check_intend', { code });
    await call('undo');
    await call('check_fix', { code });
    await call('check_repair');

    await call('open', { path: pathOf('../data/sample.physics3.json'), discard: true });
    await call('model_locate', { path: model });
}

async function follow(call, folder) {
    const model = join(folder, 'followed', 'demo.model3.json');
    const physics = join(folder, 'followed', 'demo.physics3.json');
    await call('open', { path: demo, discard: true });
    await call('export', { path: model });
    const untuned = JSON.parse(readFileSync(physics, 'utf8'));
    const exportFromCubism = (indent) => writeFileSync(physics, JSON.stringify(untuned, null, indent));
    exportFromCubism(1);
    writeFileSync(join(folder, 'followed', 'notes.csv'), 'a,b');

    await call('open', { path: model, discard: true });
    await call('segment_set', { ids: ['#1'], length: 17 });
    await call('export', { path: physics });
    await call('files_choose', { include: ['*.csv'] });
    assert.equal((await call('files_list')).files.find((file) => file.name === 'notes.csv').delivered, true);
    await call('model_reload');
    await call('new', { discard: true });
    exportFromCubism(2);
    await call('open', { path: model });
    assert.equal((await call('physics_recover')).changed, true);
}

async function tuneByEye(call) {
    await call('open', { path: demo, discard: true });
    const id = 'PhysicsSwing_SideHairR';
    const [{ pixels }] = (await call('physics_path', { id })).locks;
    assert.equal((await call('physics_shape', { id, pixels: pixels / 2 })).met, true);
    await call('physics_match', { id, like: 'PhysicsSwing_SideHairL' });
    assert.equal((await call('physics_variations', { id })).variations.length, 9);
    await call('group_set', { ids: ['PhysicsHairBack'], enabled: false });
    await call('physics_auto');
    await call('region_suggest');
    await call('region_put', { name: 'Collar', centre: [0, 0], radii: [0.1, 0.05] });
    assert.equal((await call('inspect')).regions.length, 4);
    await call('region_delete');
}

async function stream(call, folder, context) {
    await call('open', { path: demo, discard: true });
    const sender = await startVmc(12);
    context.after(sender.close);
    const { name: take } = await call('take_track', { source: 'vmc', port: sender.port, seconds: 0.5 });
    await call('mapping_delete', { parameter: 'ParamAngleY' });
    await call('vts_set', { ids: ['#1'], multiplier: 0.5 });
    await call('vts_fold');

    const models = join(folder, 'Live2DModels');
    mkdirSync(models);
    await call('vts_install', { path: models });
    const settings = () => JSON.parse(readFileSync(join(models, 'demo', 'demo.vtube.json'), 'utf8'));
    const { ModelID } = settings();
    const { port, seen, close } = await startVts(ModelID, (await call('inspect', { scope: 'parameters' })).parameters);
    context.after(close);
    await assert.rejects(call('vts_status', { port }), /denied/);
    await call('vts_status', { port });
    assert.equal((await call('vts_sync', { port })).reloaded, true);
    await call('vts_play', { port, take });
    await call('vts_restore', { port });
    assert.deepEqual(seen.loads, [ModelID, ModelID]);
    assert.ok(Math.abs(seen.angles.at(-1) - 12) < 0.01);

    await call('open', { path: join(models, 'demo'), discard: true });
    await call('mapping_put', { parameter: 'ParamAngleX', smoothing: 40 });
    await call('vts_save');
    assert.equal(settings().ParameterSettings[0].Smoothing, 40);
}

async function callEach(tools, call, scratch, context) {
    await call('open', { path: demo, discard: true });
    const cast = { ...(await castOf(call)), call, file: demo, art: pathOf('../../resources/demo/demo.ora'), after: (end) => context.after(end) };
    for (const { name } of tools) {
        await call('open', { path: demo, discard: true });
        const { changed } = await call(name, await argumentsFor(name, { ...cast, folder: mkdtempSync(join(scratch, 'call-')) }));
        assert.notEqual(changed, false, `${name} changed nothing`);
    }
}

// Once they have listed the tools, both clients check each result against its output schema.
async function tuneAndExport(client, context) {
    const folder = mkdtempSync(join(tmpdir(), 'furiko-'));
    context.after(async () => {
        await client.close();
        rmSync(folder, { recursive: true });
    });
    const call = async (name, given = {}) => {
        const result = await client.callTool({ name, arguments: given });
        assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
        return result.structuredContent;
    };

    const { tools } = await client.listTools();
    assert.equal(tools.find((tool) => tool.name === 'inspect').annotations.readOnlyHint, true);

    const id = 'しっぽ';
    const put = await call('physics_put', { id, segment_count: 2, outputs: [{ parameter: 'ParamHairBack', vertex: 2 }] });
    assert.equal(put.group.active, true);
    const { outputs } = await call('physics_simulate', { inputs: { ParamAngleX: 30 }, ids: [id] });
    assert.notEqual(outputs[0].while_held.peak, 0);
    assert.equal(outputs[0].samples.length, 12);
    await call('physics_tune', { id, period: 1 });
    const { group } = await call('physics_fit', { id, target: 80 });
    assert.equal((await call('physics_config', { order: [id] })).order[0], id);

    const count = (await call('inspect')).groups.length;
    assert.ok((await call('physics_import', { path: pathOf('../data/sample.physics3.json') })).imported.length > 0);
    await call('undo');
    await call('redo');
    await call('undo');
    assert.equal((await call('inspect')).groups.length, count);
    assert.equal((await client.callTool({ name: 'physics_fit', arguments: { id: 'absent' } })).isError, true);
    const picture = await client.callTool({ name: 'render', arguments: { id } });
    assert.equal(atob(picture.content[1].data).slice(1, 4), 'PNG');

    assert.deepEqual(readdirSync(folder), []);
    const path = join(folder, 'out.physics3.json');
    await call('export', { path });
    const [first] = JSON.parse(readFileSync(path, 'utf8')).PhysicsSettings;
    assert.equal(first.Id, id);
    assert.equal(first.Output[0].Scale, group.outputs[0].scale);

    await deliver(call, folder);
    await follow(call, folder);
    await tuneByEye(call);
    await stream(call, folder, context);
    await callEach(tools, call, folder, context);
}

test('with a handshake', async (context) => {
    const client = new HandshakeClient(info);
    await client.connect(new HandshakeTransport(serverFor('first')));
    await tuneAndExport(client, context);
});

test('with no handshake', async (context) => {
    const client = new StatelessClient(info, { versionNegotiation: { mode: 'auto' } });
    await client.connect(new StatelessTransport(serverFor('second')));
    const version = client.getNegotiatedProtocolVersion();
    await tuneAndExport(client, context);
    assert.equal(version, '2026-07-28');
});
