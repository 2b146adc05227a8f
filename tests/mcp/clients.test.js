// Drives the built server with both official clients. FURIKO_CLI names it.

import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { test } from 'node:test';
import { fileURLToPath, URL } from 'node:url';

import { Client as StatelessClient } from '@modelcontextprotocol/client';
import { StdioClientTransport as StatelessTransport } from '@modelcontextprotocol/client/stdio';
import { Client as HandshakeClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as HandshakeTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const server = { command: process.env.FURIKO_CLI, args: ['mcp', pathOf('../../resources/demo/demo.furiko')] };
const info = { name: 'test', version: '1' };

// Once they have listed the tools, both clients check each result against its output schema.
async function tuneAndExport(client, context) {
    const folder = mkdtempSync(join(tmpdir(), 'furiko-'));
    context.after(async () => {
        await client.close();
        rmSync(folder, { recursive: true });
    });
    const called = new Set();
    const call = async (name, given = {}) => {
        const result = await client.callTool({ name, arguments: given });
        assert.ok(!result.isError, result.content[0].text);
        called.add(name);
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

    // And every other tool.
    const { meshes } = await call('inspect', { scope: 'rig' });
    const arm = meshes.find((mesh) => mesh.name === 'Arm L').id;
    await call('swing_delete', { id: (await call('swing_put', { objects: [{ kind: 'mesh', id: arm }] })).swing.id });
    await call('simulation_collider_delete', { id: (await call('simulation_collider_put', { anchor: null })).collider.id });
    await call('simulation_wind', { speed: 1 });
    await call('simulation_put', { id: 'Skirt', material: { drag: 4 } });
    await call('simulation_bake');
    await call('simulation_delete', { id: 'Skirt' });
    await call('physics_delete', { id });
    await call('physics_retime', { fps: 30 });
    await call('check');
    await call('render');
    await call('open', { path: (await call('save', { path: join(folder, 'a.furiko') })).path });
    assert.deepEqual(tools.map((tool) => tool.name).filter((name) => !called.has(name)), []);
}

test('with a handshake', async (context) => {
    const client = new HandshakeClient(info);
    await client.connect(new HandshakeTransport(server));
    await tuneAndExport(client, context);
});

test('with no handshake', async (context) => {
    const client = new StatelessClient(info, { versionNegotiation: { mode: 'auto' } });
    await client.connect(new StatelessTransport(server));
    const version = client.getNegotiatedProtocolVersion();
    await tuneAndExport(client, context);
    assert.equal(version, '2026-07-28');
});
