// A call of every tool that suits any model. The test of the clients makes each one, and the wide benchmark times it.

import { Buffer } from 'node:buffer';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { startVmc, startVts } from './peers.js';

/** Picks from the open model the things that the calls work on. */
export async function castOf(call) {
    const { groups, parameters, fps } = await call('inspect');
    const { meshes, deformers, glues } = await call('inspect', { scope: 'rig' });
    const isHair = (id) => /Hair|Swing/.test(id);
    const [group, twin] = groups.filter(({ outputs, origin }) => isHair(outputs[0].parameter) && origin !== 'simulation');
    const followsHead = (object) => object && (object.parameters?.includes('ParamAngleX') || followsHead(deformers.find(({ id }) => id === object.deformer)));
    const isPlain = ({ id, parameters: keys }) => !keys?.some((key) => /Angle/.test(key)) && !JSON.stringify(glues).includes(`"${id}"`);
    const height = ({ bounds }) => (bounds ? bounds[3] - bounds[1] : 0);
    const [mesh, other] = meshes.filter((each) => followsHead(each) && isPlain(each)).sort((a, b) => height(b) - height(a));
    const [left, top, right, bottom] = mesh.bounds;
    const object = { kind: 'mesh', id: mesh.id };
    const driven = new Set(groups.flatMap(({ outputs }) => outputs.map(({ parameter }) => parameter)));
    return {
        fps,
        parameters,
        id: group.id,
        ids: [group.id],
        twin: twin.id,
        allIds: groups.map(({ id }) => id),
        undriven: parameters.filter(({ id }) => !driven.has(id)),
        object,
        objects: [object],
        other: { kind: 'mesh', id: other.id },
        deformer: deformers[0].id,
        down: [top, (top + bottom) / 2, bottom].map((y) => [(left + right) / 2, y]),
    };
}

/** Returns a second of a tone that swells, as a WAV file of 8-bit samples. */
function swellingTone() {
    const rate = 8000;
    const file = Buffer.alloc(44 + rate);
    file.write('RIFF....WAVEfmt ....................data');
    for (const [at, value] of [[4, 36 + rate], [16, 16], [20, 0x10001], [24, rate], [28, rate], [32, 0x80001], [40, rate]]) {
        file.writeUInt32LE(value, at);
    }
    for (let i = 0; i < rate; ++i) file[44 + i] = 128 + (Math.sin(i / 3) * 100 * i) / rate;
    return file;
}

const parameter = 'ParamAngleX';
const at = { [parameter]: 30 };
const motion = 'Sway';
const kind = 'pendulum';

/** Returns a motion of three seconds, with ten keys on each parameter that physics leaves alone. */
function swayOf({ undriven }) {
    const keysOf = ({ min, max }, row) =>
        Array.from({ length: 10 }, (_, i) => ({ time: i / 3, value: min + ((max - min) * (1 + Math.sin(i + row))) / 2 }));
    return { name: motion, duration: 3, curves: undriven.map((each, row) => ({ parameter: each.id, keys: keysOf(each, row) })) };
}

// Each of these prepares what several calls need. `the` is the cast, with `call`, a scratch `folder` and `after`.
const edited = (the) => the.call('segment_set', { ids: the.ids, mobility: 0.5 });
const revised = [(the) => the.call('revision_save', { name: 'Monday' }), edited];
const handMade = async (the) => (await the.call('group_add', { name: 'Cape' })).group.id;
const linked = (the) => the.call('family_link', { id: the.id, also: [the.twin] });
const lengthened = (the) => the.call('segment_add', { ids: the.ids });
const spare = (the) => the.call('parameter_put', { id: 'ParamCape', is_new: true });
const preset = (the) => the.call('preset_save', { id: the.id, kind, name: 'Mine', overwrite: true });
const taken = (the) => the.call('take_put', { name: 'Nod', curves: [{ parameter: 'ParamAngleY', points: [0, 0, 1, 20] }] });
const swayed = (the) => the.call('motion_put', swayOf(the));
const keyed = (the) => the.call('key_add', { objects: the.objects, parameter, value: 30 });
const moved = async (the) => the.call('keyform_path', await calls.keyform_path(the));
const synced = (the, port) => the.call('vts_sync', { port });
const wrapped = async (the, type) => ({ kind: 'deformer', id: (await the.call('rig_wrap', { objects: the.objects, kind: type })).id });
const copied = async (the) => (await the.call('rig_duplicate', { objects: the.objects })).objects[0];
const inPart = async (the, object) => ({ kind: 'part', id: (await the.call('part_add', { objects: [object] })).id });
const swung = async (the) => (await the.call('swing_put', { objects: the.objects })).swing;
const boned = async (the) => (await the.call('skeleton_put', { meshes: [the.object.id], joints: the.down, limb: 'arm' })).skeleton.id;
const simulated = async (the) => (await the.call('simulation_put', { meshes: [the.object.id] })).simulation.id;

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

async function exportedPhysics(the) {
    const path = join(the.folder, 'out.physics3.json');
    await the.call('export', { path });
    return path;
}

/** Opens a copy of the model, so that a call may write into its folder. */
async function inCopy(the) {
    const model = join(the.folder, 'copy', 'copy.model3.json');
    await the.call('export', { path: model });
    await the.call('open', { path: model, discard: true });
    return { model, physics: join(dirname(model), readJson(model).FileReferences.Physics) };
}

/** Opens a copy whose model3.json has a fault that can be mended, and returns its finding. */
async function faulty(the) {
    const { model } = await inCopy(the);
    writeFileSync(model, JSON.stringify({ ...readJson(model), Groups: [{ Target: 'Parameter', Name: 'EyeBlink', Ids: [] }] }));
    await the.call('open', { path: model });
    await the.call('check_target', { target: 'native' });
    return { code: (await the.call('check')).findings.find(({ message }) => message.includes('EyeBlink')).code };
}

function modelsFolder(the) {
    const path = join(the.folder, 'Live2DModels');
    mkdirSync(path);
    return path;
}

/** Installs the model, and connects to a VTube Studio that has it. */
async function connected(the) {
    const path = modelsFolder(the);
    await inCopy(the);
    await the.call('vts_install', { path });
    const { ModelID } = readJson(join(path, 'copy', 'copy.vtube.json'));
    const { port, close } = await startVts(ModelID, the.parameters, {});
    the.after(close);
    await the.call('vts_status', { port });
    return port;
}

/** Returns a call that takes steps first. Its arguments are given, or come from the cast and what the first step made. */
const once = (steps, given = {}) => async (the) => {
    const [first, ...later] = [steps].flat();
    const made = await first(the);
    for (const step of later) await step(the, made);
    return typeof given === 'function' ? given(the, made) : given;
};

/** For each tool, its arguments, or a function that prepares the model and returns them. */
export const calls = {
    inspect: {},
    check: {},
    check_target: { target: 'unity' },
    check_fix: faulty,
    check_repair: once(inCopy, async ({ call }, { model, physics }) => {
        writeFileSync(physics, readFileSync(physics, 'utf8').replace(/"Delay": [\d.]+/, '"Delay": 5e-1'));
        await call('open', { path: model });
        return {};
    }),
    check_intend: faulty,
    undo: once(edited),
    redo: once([edited, ({ call }) => call('undo')]),
    new: {},
    open: ({ file }) => ({ path: file }),
    save: ({ folder }) => ({ path: join(folder, 'saved.furiko') }),
    export: ({ folder }) => ({ path: join(folder, 'model', 'out.model3.json') }),
    physics_link: once(inCopy, (the, { model, physics }) => {
        const manifest = readJson(model);
        delete manifest.FileReferences.Physics;
        writeFileSync(model, JSON.stringify(manifest));
        return { path: physics };
    }),
    model_locate: async (the) => {
        const physics = await exportedPhysics(the);
        const { model } = await inCopy(the);
        await the.call('open', { path: physics });
        return { path: model };
    },
    model_reload: once(inCopy, (the, { physics }) => {
        writeFileSync(physics, readFileSync(physics, 'utf8').replace(/"Delay": [\d.]+/, '"Delay": 0.123'));
        return {};
    }),
    physics_recover: once(inCopy, async (the, { model, physics }) => {
        const untuned = readJson(physics);
        writeFileSync(physics, JSON.stringify(untuned, null, 1));
        await the.call('open', { path: model });
        await edited(the);
        await the.call('export', { path: physics });
        await the.call('new', { discard: true });
        writeFileSync(physics, JSON.stringify(untuned, null, 2));
        await the.call('open', { path: model });
        return {};
    }),
    files_list: {},
    files_choose: once(inCopy, (the, { model }) => {
        writeFileSync(join(dirname(model), 'notes.csv'), 'a,b');
        return { include: ['*.csv'] };
    }),
    render: {},

    physics_put: ({ id }) => ({ id, mobility: 0.8 }),
    physics_delete: once(handMade, (the, id) => ({ id })),
    physics_config: ({ allIds }) => ({ order: allIds.toReversed() }),
    physics_import: once([exportedPhysics, edited], (the, path) => ({ path })),
    physics_simulate: { inputs: at },
    physics_fit: ({ id }) => ({ id, target: 70 }),
    physics_tune: ({ id }) => ({ id, period: 1 }),
    physics_adjust: { bounce: 1.2 },
    physics_path: ({ id }) => ({ id }),
    physics_shape: async ({ call, id }) => ({ id, pixels: (await call('physics_path', { id })).locks[0].pixels / 2 }),
    physics_match: ({ id, twin }) => ({ id, like: twin }),
    physics_variations: ({ id }) => ({ id }),
    physics_auto: once([inCopy, async ({ call }) => call('group_delete', { ids: (await call('inspect')).groups.map(({ id }) => id) })]),
    region_put: { name: 'Collar', centre: [0, 0], radii: [0.1, 0.05] },
    region_suggest: {},
    region_delete: once(({ call }) => call('region_put', calls.region_put)),
    physics_retime: ({ fps }) => ({ fps: fps === 30 ? 60 : 30 }),
    physics_copy: ({ id }) => ({ id }),
    physics_paste: async ({ call, id, twin }) => ({ ids: [twin], what: 'feel', clipboard: (await call('physics_copy', { id })).clipboard }),
    diff: once(edited, { a: { state: 'opened' } }),
    compare_pin: {},
    compare_restore: once([({ call }) => call('compare_pin'), edited]),
    compare_export: once(revised, ({ folder }) => ({ a: { revision: 'Monday' }, path: join(folder, 'clip.gif'), height: 128 })),
    revision_save: { name: 'Monday' },
    revision_restore: once(revised, { name: 'Monday' }),
    revision_rename: once(revised, { name: 'Monday', new_name: 'Sent' }),
    revision_delete: once(revised, { name: 'Monday' }),

    group_add: { name: 'Cape' },
    recipe_add: { recipe: 'follow', input: parameter, outputs: ['ParamBodyAngleX'] },
    group_copy: ({ id }) => ({ id, name: 'Copy' }),
    group_set: ({ ids }) => ({ ids, name: 'Cloak' }),
    group_name: ({ allIds }) => ({ ids: allIds }),
    group_sort: async ({ call, id, twin }) => {
        const { outputs } = (await call('inspect')).groups.find((group) => group.id === id);
        await call('input_set', { ids: [twin], input: 1, parameter: outputs[0].parameter });
        return { by: 'chain' };
    },
    group_move: ({ ids }) => ({ ids, by: 'down' }),
    group_delete: once(handMade, (the, id) => ({ ids: [id] })),
    group_restore: once(swung, async ({ call }) => {
        const ids = [(await call('inspect')).groups.findLast(({ origin }) => origin === 'swing').id];
        await call('segment_set', { ids, mobility: 0.5 });
        return { ids };
    }),
    family_link: ({ id, twin }) => ({ id, also: [twin] }),
    family_leave: once(linked, ({ twin }) => ({ ids: [twin] })),
    family_override: once(linked, ({ twin }) => ({ ids: [twin], field: 'delay' })),
    family_suggest: {},
    segment_set: ({ allIds }) => ({ ids: allIds, mobility: 0.8 }),
    segment_change: ({ allIds }) => ({ ids: allIds, field: 'length', factor: 1.2 }),
    segment_add: ({ ids }) => ({ ids }),
    segment_delete: once(lengthened, ({ ids }) => ({ ids, segment: 2 })),
    segment_move: once(lengthened, ({ ids }) => ({ ids, segment: 1, by: 'down' })),
    input_add: ({ ids }) => ({ ids, parameter: 'ParamBreath' }),
    input_set: ({ ids }) => ({ ids, input: 1, weight: 30 }),
    input_delete: ({ ids }) => ({ ids, input: 1 }),
    output_add: once(spare, ({ id }) => ({ id, parameter: 'ParamCape' })),
    output_set: ({ ids }) => ({ ids, output: 1, scale: 2.5 }),
    output_delete: ({ ids }) => ({ ids, output: 1 }),
    preset_list: { kind },
    preset_apply: ({ ids }) => ({ ids, kind, name: 'Back hair' }),
    preset_save: ({ id }) => ({ id, kind, name: 'Mine', overwrite: true }),
    preset_rename: once(preset, { kind, name: 'Mine', new_name: 'Soft', overwrite: true }),
    preset_delete: once(preset, { kind, name: 'Mine' }),
    preset_import: once(preset, async ({ call, folder }) => ({ path: (await call('preset_export', { path: join(folder, 'a.json') })).path })),
    preset_export: once(preset, ({ folder }) => ({ path: join(folder, 'presets.json') })),
    parameter_put: { id: 'ParamCape', is_new: true },
    parameter_delete: once(spare, { id: 'ParamCape' }),

    take_put: { name: 'Nod', curves: [{ parameter: 'ParamAngleY', points: [0, 0, 1, 20] }] },
    take_track: once([() => startVmc(12), ({ after }, { close }) => after(close)], (the, { port }) => ({ source: 'vmc', port, seconds: 0.1 })),
    take_import: once(swayed, async ({ call, folder }) => ({ path: (await call('take_export', { take: motion, path: join(folder, 'a.motion3.json') })).path })),
    take_keep: { source: 'test', number: 1 },
    take_rename: once(taken, { take: 'Nod', name: 'Bow' }),
    take_delete: once(taken, { take: 'Nod' }),
    take_export: once(swayed, ({ folder }) => ({ take: motion, path: join(folder, 'sway.motion3.json') })),
    motion_get: once(swayed, { motion }),
    motion_put: swayOf,
    motion_add: { ready: 'idle' },
    motion_set: once(swayed, { motion, fade_in: 0.2 }),
    motion_delete: once(swayed, { motion }),
    motion_trim: once(swayed, { motion, to: 1.5 }),
    motion_close_loop: once(swayed, { motion }),
    motion_reduce: once(swayed, { motion }),
    motion_lip_sync: once(swayed, async ({ call, folder }) => {
        writeFileSync(join(folder, 'tone.wav'), swellingTone());
        await call('motion_set', { motion, sound: join(folder, 'tone.wav') });
        return { motion };
    }),
    motion_bake: once(swayed, { motion }),
    motion_key: once(swayed, { motion, time: 0.5, values: { ParamAngleZ: 10 } }),
    motion_keys_paste: once(swayed, async ({ call }) => ({ motion, time: 0.5, curves: (await call('motion_get', { motion, to: 1 })).curves })),
    motion_keys_move: once(swayed, { motion, seconds: 0.1, value_scale: 0.5 }),
    motion_keys_ease: once(swayed, { motion, easing: 'ease' }),
    motion_keys_handles: once(swayed, { motion, out: 0.2 }),
    motion_keys_reverse: once(swayed, { motion }),
    motion_keys_mirror: once(swayed, { motion }),
    motion_keys_delete: once(swayed, { motion, from: 1, to: 2 }),

    mapping_put: { parameter, smoothing: 40 },
    mapping_delete: { parameter },
    vts_set: ({ ids }) => ({ ids, multiplier: 0.5 }),
    vts_fold: once(({ call, ids }) => call('vts_set', { ids, multiplier: 0.5 })),
    vts_save: async (the) => {
        const { path } = await the.call('vts_install', { path: modelsFolder(the) });
        await the.call('open', { path, discard: true });
        await the.call('mapping_put', calls.mapping_put);
        return {};
    },
    vts_install: (the) => ({ path: modelsFolder(the) }),
    vts_status: once(connected, (the, port) => ({ port })),
    vts_sync: once([connected, edited], (the, port) => ({ port })),
    vts_restore: once([connected, edited, synced], (the, port) => ({ port })),
    vts_play: once([connected, edited, synced], async ({ call }, port) => {
        await call('take_put', { name: 'Glance', curves: [{ input: 'FaceAngleX', points: [0, 0, 0.1, 20] }] });
        return { port, take: 'Glance' };
    }),

    rig_set: ({ objects }) => ({ objects, name: 'Sleeve' }),
    rig_move: ({ objects, deformer }) => ({ objects, deformer }),
    rig_wrap: ({ objects }) => ({ objects, kind: 'warp' }),
    rig_mask: ({ objects, other }) => ({ objects, mask: other.id }),
    rig_delete: ({ objects }) => ({ objects }),
    rig_duplicate: ({ objects }) => ({ objects }),
    rig_mirror: once(copied, ({ objects }, onto) => ({ objects, onto })),
    part_add: ({ objects }) => ({ objects }),
    toggle_add: ({ objects }) => ({ objects }),
    outfits_add: ({ object, other }) => ({ objects: [object, other] }),
    hit_area_set: ({ objects }) => ({ objects, name: 'Hair' }),
    pose_group_set: async (the) => ({ objects: [await inPart(the, the.object), await inPart(the, the.other)] }),
    art_role: ({ objects }) => ({ objects, role: 'tail' }),
    art_check: {},
    art_face: { turn_depth: 1.2 },
    art_reload: ({ art }) => ({ path: art }),
    art_density: { density: 0.8 },
    key_add: ({ objects }) => ({ objects, parameter, value: 30 }),
    key_delete: once(keyed, ({ objects }) => ({ objects, parameter, value: 30 })),
    keyform_inspect: ({ object }) => ({ object }),
    keyform_move: once(keyed, async ({ call, object }) => {
        const { points } = await call('keyform_inspect', { object, at });
        return { object, at, offsets: points.map(() => [0.01, 0]) };
    }),
    keyform_path: once(keyed, ({ objects, down }) => ({ objects, at, from: down, to: down.map(([x, y], i) => [x + i / 100, y]) })),
    keyform_turn: async (the) => ({ object: await wrapped(the, 'rotation'), degrees: 5 }),
    rotation_set: async (the) => ({ object: await wrapped(the, 'rotation'), angle: 8 }),
    keyform_mirror: once(moved, ({ objects }) => ({ objects, parameter, at })),
    keyform_set: once(keyed, ({ objects }) => ({ objects, at, opacity: 0.5 })),
    keyform_copy: ({ objects }) => ({ objects }),
    keyform_paste: once(moved, async ({ call, objects }) => ({ objects, at, forms: (await call('keyform_copy', { objects })).forms })),
    keyform_corners: once(moved, async ({ call, objects }) => {
        await call('key_add', { objects, parameter: 'ParamAngleY', value: 30 });
        return { objects, parameters: [parameter, 'ParamAngleY'] };
    }),
    mesh_edit: ({ object }) => ({ object, action: 'delete_vertices', vertices: [0] }),
    mesh_split: ({ object, down }) => ({ object, line: [down[0], down[2]] }),
    mesh_remesh: ({ objects }) => ({ objects, density: 1.5 }),
    warp_divide: async (the) => ({ objects: [await wrapped(the, 'warp')], columns: 3, rows: 3 }),
    rotation_pivot: async (the) => ({ object: await wrapped(the, 'rotation'), offset: [0, 0.01] }),
    glue_put: once(copied, ({ object }, copy) => ({ mesh: object.id, other: copy.id })),
    glue_delete: async (the) => {
        const pair = await calls.glue_put(the);
        await the.call('glue_put', pair);
        return pair;
    },
    expression_put: { name: 'Aside', pose: at },
    expression_delete: once(({ call }) => call('expression_put', calls.expression_put), { name: 'Aside' }),
    swing_put: ({ objects }) => ({ objects }),
    swing_delete: once(swung, (the, { id }) => ({ id })),
    skeleton_put: ({ object }) => ({ meshes: [object.id], limb: 'tail' }),
    skeleton_reach: once(boned, ({ down }, id) => ({ id, point: [down[1][0] + 0.05, down[1][1]] })),
    skeleton_delete: once(boned, (the, id) => ({ id })),
    simulation_put: ({ object }) => ({ meshes: [object.id] }),
    simulation_paint: once(simulated, ({ down }, id) => ({ id, pins: [{ at: down[1], radius: 0.05, value: 1 }] })),
    simulation_delete: once(simulated, (the, id) => ({ id })),
    simulation_bake: once(simulated, (the, id) => ({ id })),
    simulation_collider_put: { anchor: null },
    simulation_collider_delete: async ({ call }) => ({ id: (await call('simulation_collider_put', { anchor: null })).collider.id }),
    simulation_wind: { speed: 1 },
};

/** Prepares the model for a tool, and returns the tool's arguments. */
export async function argumentsFor(tool, the) {
    if (!(tool in calls)) throw new Error(`tests/mcp/calls.js has no call of ${tool}`);
    return typeof calls[tool] === 'function' ? calls[tool](the) : calls[tool];
}
