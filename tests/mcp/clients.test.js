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

import { startVmc, startVts } from './peers.js';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const demo = pathOf('../../resources/demo/demo.furiko');
const homes = mkdtempSync(join(tmpdir(), 'furiko-homes-'));
after(() => rmSync(homes, { recursive: true }));
const serverFor = (user) => ({ command: process.env.FURIKO_CLI, args: ['mcp', demo], env: { ...process.env, FURIKO_HOME: join(homes, user) } });
const info = { name: 'test', version: '1' };

async function editGroups(call) {
    await call('compare_pin');
    const { id } = (await call('group_add', { name: 'Cape' })).group;
    const ids = [id];
    await call('parameter_put', { id: 'ParamCape', is_new: true });
    await call('output_add', { id, parameter: 'ParamCape' });
    await call('output_set', { ids, output: 1, scale: 2 });
    await call('group_set', { ids, name: 'Cloak' });
    await call('group_name', { ids });
    await call('group_move', { ids, by: 'up' });
    await call('segment_add', { ids });
    await call('segment_set', { ids, segment: 1, length: 12 });
    await call('segment_change', { ids, field: 'length', factor: 1.2 });
    await call('segment_move', { ids, segment: 1, by: 'down' });
    await call('segment_delete', { ids, segment: 2 });
    await call('input_add', { ids, parameter: 'ParamAngleY' });
    await call('input_set', { ids, input: 1, weight: 30 });
    await call('input_delete', { ids, input: 1 });
    await call('physics_adjust', { ids, amount: 0.8 });
    await call('diff', { a: { path: demo } });
    const copy = (await call('group_copy', { id, name: 'Copy' })).group.id;
    await call('output_delete', { ids, output: 1 });
    await call('group_delete', { ids: [id, copy] });
    await call('parameter_delete', { id: 'ParamCape' });

    const generated = [(await call('inspect')).groups[0].id];
    await call('segment_set', { ids: generated, mobility: 0.5 });
    await call('compare_restore');
    await call('segment_set', { ids: generated, mobility: 0.5 });
    await call('group_restore', { ids: generated });
}

async function keepPresetsAndTakes(call, folder) {
    const { id } = (await call('inspect')).groups[0];
    const kind = 'pendulum';
    const presets = join(folder, 'presets.json');
    await call('preset_save', { id, kind, name: 'Mine' });
    await call('preset_rename', { kind, name: 'Mine', new_name: 'Soft' });
    await call('preset_export', { kind, path: presets });
    await call('preset_delete', { kind, name: 'Soft' });
    await call('preset_import', { path: presets });
    assert.equal((await call('preset_list', { kind })).own.length, 1);
    await call('preset_apply', { ids: [id], kind, name: 'Soft', own: true });
    await call('preset_delete', { kind, name: 'Soft' });

    const motion = join(folder, 'nod.motion3.json');
    await call('take_put', { name: 'Nod', curves: [{ parameter: 'ParamAngleY', points: [0, 0, 1, 20] }] });
    await call('take_export', { take: 'Nod', path: motion });
    await call('take_rename', { take: 'Nod', name: 'Bow' });
    await call('take_delete', { take: 'Bow' });
    await call('take_import', { path: motion });
    await call('take_keep', { source: 'test', number: 1 });
}

async function organiseAndCompare(call, folder) {
    await call('revision_save', { name: 'Monday' });
    await call('group_sort', { by: 'part' });
    await call('family_suggest');
    await call('family_link', { id: '#1', also: ['#2'] });
    await call('family_override', { ids: ['#2'], field: 'delay' });
    await call('family_leave', { ids: ['#2'] });
    const { clipboard } = await call('physics_copy', { id: '#1' });
    await call('physics_paste', { ids: ['#2'], clipboard, what: 'feel' });
    await call('recipe_add', { recipe: 'follow', input: 'ParamAngleX', outputs: ['ParamBodyAngleX'] });
    await call('revision_rename', { name: 'Monday', new_name: 'Sent' });
    assert.ok((await call('diff', { a: { revision: 'Sent' } })).groups.length > 0);
    await call('compare_export', { a: { revision: 'Sent' }, path: join(folder, 'clip.gif'), height: 64 });
    await call('revision_restore', { name: 'Sent' });
    await call('revision_delete', { name: 'Sent' });
}

async function editRig(call) {
    const { meshes } = await call('inspect', { scope: 'rig' });
    const meshNamed = (name) => ({ kind: 'mesh', id: meshes.find((mesh) => mesh.name === name).id });
    const object = meshNamed('Arm L');
    const objects = [object];
    await call('art_role', { objects, role: 'other' });
    await call('art_reload', { path: pathOf('../../resources/demo/demo.ora') });
    await call('art_density', { density: 0.8 });
    await call('skeleton_delete', { id: (await call('skeleton_put', { meshes: [object.id], limb: 'wing' })).skeleton.id });

    const parameter = 'ParamAngleX';
    const at = { [parameter]: 30 };
    await call('key_add', { objects, parameter, value: 30 });
    const { points } = await call('keyform_inspect', { object, at });
    await call('keyform_move', { object, at, offsets: points.map(() => [0.01, 0]) });
    await call('keyform_set', { objects, at, opacity: 0.5 });
    await call('keyform_mirror', { objects, parameter, at });
    await call('key_delete', { objects, parameter, value: 30 });

    for (const id of [parameter, 'ParamAngleY']) {
        await call('key_add', { objects, parameter: id, value: 30 });
    }
    await call('keyform_paste', { objects, at, forms: (await call('keyform_copy', { objects })).forms });
    await call('keyform_corners', { objects, parameters: [parameter, 'ParamAngleY'] });
    await call('mesh_edit', { object, action: 'delete_vertices', vertices: [0] });
    await call('mesh_remesh', { objects });
    await call('rig_mirror', { objects });
    const glued = { mesh: object.id, other: (await call('rig_duplicate', { objects })).objects[0].id };
    await call('glue_put', glued);
    await call('glue_delete', glued);
    await call('warp_divide', { objects: [{ kind: 'deformer', id: 'HeadNose' }], columns: 3, rows: 3 });
    await call('art_face', { turn_depth: 1.2 });
    await call('expression_put', { name: 'Aside', pose: at });
    await call('expression_delete', { name: 'Aside' });

    const pivot = { kind: 'deformer', id: (await call('rig_wrap', { objects, kind: 'rotation' })).id };
    await call('keyform_turn', { object: pivot, degrees: 5 });
    await call('rotation_pivot', { object: pivot, offset: [0, 0.01] });
    await call('rig_move', { objects: [meshNamed('Arm R')], deformer: pivot.id });
    await call('rig_set', { objects, name: 'Sleeve' });
    await call('rig_mask', { objects, mask: meshNamed('Skirt').id });
    await call('rig_delete', { objects: [pivot] });
}

async function deliver(call, folder) {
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
        assert.ok(!result.isError, `${name}: ${result.content[0].text}`);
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
    await call('simulation_paint', { id: 'Skirt', pins: [{ at: [0, 0], radius: 0.05, value: 1 }] });
    await call('simulation_bake');
    await call('simulation_delete', { id: 'Skirt' });
    await call('physics_delete', { id });
    await call('physics_retime', { fps: 30 });
    await call('check');
    await call('render');
    await editGroups(call);
    await organiseAndCompare(call, folder);
    await keepPresetsAndTakes(call, folder);
    await editRig(call);
    await call('open', { path: (await call('save', { path: join(folder, 'a.furiko') })).path });
    await deliver(call, folder);
    await follow(call, folder);
    await tuneByEye(call);
    await stream(call, folder, context);
    assert.deepEqual(tools.map((tool) => tool.name).filter((name) => !called.has(name)), []);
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
