// Other people's code at the other end of the wire: a VTube Studio made of ws and vtubestudio, and a VMC sender.

import assert from 'node:assert/strict';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { clearInterval, setInterval } from 'node:timers';

import osc from 'osc';
import vts from 'vtubestudio';
import { WebSocketServer } from 'ws';

const { ApiClient, ErrorCode } = vts;

// That client has a member for each type of request, and one for each event.
const api = new ApiClient({
    pluginName: 'test',
    pluginDeveloper: 'test',
    authTokenGetter: () => null,
    authTokenSetter: () => {},
    webSocketFactory: () => ({ addEventListener() {}, close() {} }),
});
const lowered = (name) => name[0].toLowerCase() + name.slice(1);
const isRequest = (type) => lowered(type) in api || `_${lowered(type)}` in api;

const reluctance = () => ({
    AuthenticationToken: [ErrorCode.TokenRequestDenied],
    ModelLoad: [ErrorCode.CannotCurrentlyChangeModel, ErrorCode.ModelLoadCooldownNotOver],
});

/** Unless it is given other refusals, it denies the first token and is busy at the first load. */
export async function startVts(modelID, parameters, refusals = reluctance()) {
    const seen = { loads: [], angles: [] };
    const model = () => ({ modelLoaded: seen.loads.length > 0, modelName: 'Aki', modelID });
    const answers = {
        AuthenticationToken: () => ({ authenticationToken: 'k3y' }),
        Authentication: ({ authenticationToken }) => ({ authenticated: authenticationToken === 'k3y' }),
        CurrentModel: () => ({ ...model(), modelLoaded: false }),
        AvailableModels: () => ({ availableModels: [model()] }),
        EventSubscription: ({ eventName }) => assert.ok(lowered(eventName.replace(/Event$/, '')) in api.events),
        ModelLoad: (data) => void seen.loads.push(data.modelID),
        InjectParameterData: ({ parameterValues }) => void seen.angles.push(parameterValues.find(({ id }) => id === 'FaceAngleX').value),
        Live2DParameterList: () => ({ ...model(), parameters: parameters.map(({ id }) => ({ name: id, value: 0 })) }),
    };

    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    server.on('connection', (socket) => {
        socket.on('message', (text, isBinary) => {
            const { apiName, apiVersion, requestID, messageType, data } = JSON.parse(text);
            const send = (type, body, id) => socket.send(JSON.stringify({ apiName, apiVersion, requestID: id, messageType: type, data: body }));
            const type = messageType.replace(/Request$/, '');
            assert.deepEqual([isBinary, apiName, apiVersion, isRequest(type)], [false, 'VTubeStudioPublicAPI', '1.0', true]);
            const errorID = refusals[type]?.shift();
            if (errorID !== undefined) return send('APIError', { errorID }, requestID);
            send(`${type}Response`, answers[type](data) ?? {}, requestID);
            if (type === 'ModelLoad') send('ModelLoadedEvent', model());
        });
    });
    await once(server, 'listening');
    return { port: server.address().port, seen, close: () => server.close() };
}

/** Sends a head that is turned to the user's right. */
export async function startVmc(degrees) {
    const socket = createSocket('udp4');
    const probe = createSocket('udp4').bind(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address();
    probe.close();

    const half = (-degrees * Math.PI) / 360;
    const floats = [0, 0, 0, 0, Math.sin(half), 0, Math.cos(half)].map((value) => ({ type: 'f', value }));
    const packets = [
        { address: '/VMC/Ext/Bone/Pos', args: [{ type: 's', value: 'Head' }, ...floats] },
        { address: '/VMC/Ext/Blend/Apply', args: [] },
    ];
    const bundle = osc.writePacket({ timeTag: osc.timeTag(0), packets }, { metadata: true });
    const timer = setInterval(() => socket.send(bundle, port, '127.0.0.1'), 10);
    const close = () => {
        clearInterval(timer);
        socket.close();
    };
    return { port, close };
}
