#include "furiko/live/vts_client.h"

#include "furiko/core/result.h"
#include "furiko/core/text.h"

namespace furiko {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using VtsClock = std::chrono::steady_clock;

constexpr Message vtsNotFound{
    Severity::Error, "vts-not-found",
    FURIKO_TEXT(
        "VTube Studio does not answer; start it, and switch on “Allow Plugin API access” in its settings")};
constexpr Message vtsApiOff{Severity::Error, "vts-api-off",
                            FURIKO_TEXT("switch on “Allow Plugin API access” in VTube Studio's settings")};
constexpr Message vtsSilent{Severity::Error, "vts-silent", FURIKO_TEXT("VTube Studio has stopped answering")};
constexpr Message vtsGarbled{Severity::Error, "vts-garbled",
                             FURIKO_TEXT("what answers on that port does not speak VTube Studio's API")};
constexpr Message vtsPromptOpen{
    Severity::Error, "vts-busy",
    FURIKO_TEXT("VTube Studio is still asking whether to allow a plugin; answer it first")};

constexpr Message vtsHasNoModel{Severity::Error, "vts-no-model",
                                FURIKO_TEXT("no model is loaded in VTube Studio")};
constexpr Message vtsInputHeld{Severity::Error, "vts-busy",
                               FURIKO_TEXT("another plugin is moving the model in VTube Studio")};
constexpr Message vtsRefuses{Severity::Error, "vts-error",
                             FURIKO_TEXT("VTube Studio refuses, with error %1")};

enum VtsError {
    ApiOff = 1,
    Denied = 50,
    PromptOpen = 51,
    Cooldown = 153,
    CannotChangeModel = 154,
    InputHeld = 454,
    NoModel = 700
};

constexpr Milliseconds replyPatience = 5s;
constexpr Milliseconds clickPatience = 120s;
constexpr Milliseconds loadPatience = 60s;
constexpr Milliseconds busyPatience = 6s;
constexpr Milliseconds broadcastPatience = 2500ms; // VTube Studio broadcasts every two seconds.

/// Throws the Error for an error id. VTube Studio's own message is left out, as it may quote the token.
[[noreturn]] void failWith(int error)
{
    switch (error) {
    case ApiOff:
        throw Error({vtsApiOff});
    case Denied:
        throw Error({vtsDenied});
    case PromptOpen:
        throw Error({vtsPromptOpen});
    case Cooldown:
    case CannotChangeModel:
        throw Error({vtsBusy});
    case InputHeld:
        throw Error({vtsInputHeld});
    case NoModel:
        throw Error({vtsHasNoModel});
    default:
        throw Error({vtsRefuses, {std::to_string(error)}});
    }
}

/// Returns null unless the text is a JSON object. Values nested too deeply are dropped.
json parsed(std::string_view text)
{
    constexpr int deepest = 16;
    const json value = json::parse(
        text, [](int depth, json::parse_event_t, const json &) { return depth <= deepest; }, false);
    return value.is_object() ? value : json();
}

const json &memberOf(const json &object, const char *key)
{
    static const json none;
    return object.contains(key) ? object[key] : none;
}

std::string textOf(const json &object, const char *key)
{
    return memberOf(object, key).is_string() ? object[key].get<std::string>() : "";
}

std::map<std::string, float> valuesIn(const json &list)
{
    std::map<std::string, float> values;
    for (const json &parameter : list) {
        if (const std::optional<float> value = memberOf(parameter, "value").is_number()
                                                   ? narrowed(parameter["value"].get<double>())
                                                   : std::nullopt)
            values.emplace(textOf(parameter, "name"), *value);
    }
    return values;
}

} // namespace

std::optional<int> discoverVts(UdpSocket &broadcasts, Milliseconds patience, const Progress &progress)
{
    bool heardApiOff = false; // Another instance may still have its API on.
    for (const VtsClock::time_point deadline = VtsClock::now() + patience; VtsClock::now() < deadline;) {
        progress.stopIfCancelled();
        const std::optional<UdpSocket::Datagram> datagram = broadcasts.receive(20ms);
        if (!datagram || !isOwnAddress(std::string(datagram->sender)))
            continue;
        const json message = parsed(datagram->bytes);
        const json &port = memberOf(memberOf(message, "data"), "port");
        if (textOf(message, "messageType") != "VTubeStudioAPIStateBroadcast" || !port.is_number_integer()
            || port < 1 || port > 65535)
            continue;
        if (memberOf(message["data"], "active") == true)
            return port.get<int>();
        heardApiOff = true;
    }
    if (heardApiOff)
        throw Error({vtsApiOff});
    return std::nullopt;
}

VtsClient::VtsClient(VtsAccess access, const Progress &progress)
    : m_access(std::move(access))
    , m_progress(&progress)
{
    connect();
    authenticate();
}

void VtsClient::connect()
{
    const auto tryPort = [this](int port) {
        try {
            m_socket.emplace(m_port = port, *m_progress);
        } catch (const Error &) {
            return false;
        }
        return true;
    };
    if (tryPort(m_access.port.value_or(VtsAccess::usualPort)))
        return;
    if (!m_access.port) {
        // A socket on loopback hears no broadcast. Only this computer's is believed, and only for its port.
        UdpSocket broadcasts(VtsAccess::usualBroadcastPort, UdpSocket::Reach::Network,
                             UdpSocket::Sharing::Shared);
        if (const std::optional<int> port = discoverVts(broadcasts, broadcastPatience, *m_progress);
            port && tryPort(*port))
            return;
    }
    throw Error({vtsNotFound});
}

void VtsClient::authenticate()
{
    // A token is good only for the names that it was given to, so these must never change.
    const json plugin{{"pluginName", "Furiko"}, {"pluginDeveloper", "Furiko team"}};
    const auto isAccepted = [&](const std::string &token) {
        json data = plugin;
        data["authenticationToken"] = token;
        return !token.empty() && memberOf(request("Authentication", data), "authenticated") == true;
    };
    if (isAccepted(m_access.loadToken()))
        return;
    if (m_access.onAsking)
        m_access.onAsking();
    const Reply reply = exchange("AuthenticationToken", plugin, clickPatience);
    if (reply.error)
        failWith(*reply.error);
    const std::string token = textOf(reply.data, "authenticationToken");
    if (!isAccepted(token))
        failWith(Denied);
    m_access.storeToken(token);
}

json VtsClient::nextMessage(VtsClock::time_point deadline)
{
    const std::optional<std::string> text =
        m_socket->receive(std::chrono::ceil<Milliseconds>(deadline - VtsClock::now()), *m_progress);
    if (!text)
        throw Error({vtsSilent});
    json message = parsed(*text);
    if (!message.contains("messageType"))
        throw Error({vtsGarbled});
    if (const json &data = memberOf(message, "data"); message["messageType"] == "ModelLoadedEvent")
        m_announcedModel = memberOf(data, "modelLoaded") == true ? textOf(data, "modelID") : "";
    return message;
}

VtsClient::Reply VtsClient::exchange(const std::string &type, const json &data, Milliseconds patience)
{
    const std::string id = "furiko-" + std::to_string(++m_requests);
    const json envelope{{"apiName", "VTubeStudioPublicAPI"},
                        {"apiVersion", "1.0"},
                        {"requestID", id},
                        {"messageType", type + "Request"},
                        {"data", data}};
    m_socket->send(envelope.dump(-1, ' ', false, json::error_handler_t::replace), *m_progress);
    for (const VtsClock::time_point deadline = VtsClock::now() + patience;;) {
        json message = nextMessage(deadline);
        if (textOf(message, "requestID") != id)
            continue;
        if (message["messageType"] != "APIError")
            return {{}, std::move(message["data"])};
        const json &error = memberOf(message["data"], "errorID");
        return {error.is_number_integer() ? error.get<int>() : 0, {}};
    }
}

json VtsClient::request(const std::string &type, const json &data)
{
    Reply reply = exchange(type, data, replyPatience);
    if (reply.error)
        failWith(*reply.error);
    return std::move(reply.data);
}

VtsClient::LoadedModel VtsClient::currentModel()
{
    const json model = request("CurrentModel");
    if (memberOf(model, "modelLoaded") != true)
        return {};
    return {textOf(model, "modelID"), textOf(model, "modelName"),
            memberOf(request("GetCurrentModelPhysics"), "modelHasPhysics") == true};
}

bool VtsClient::hasModel(const std::string &id)
{
    const json reply = request("AvailableModels");
    const json &models = memberOf(reply, "availableModels");
    return std::any_of(models.begin(), models.end(),
                       [&](const json &model) { return textOf(model, "modelID") == id; });
}

Face VtsClient::trackedFace()
{
    const json reply = request("InputParameterList");
    Face face;
    CustomInputs custom;
    for (const char *list : {"defaultParameters", "customParameters"}) {
        for (const auto &[name, value] : valuesIn(memberOf(reply, list))) {
            if (const std::optional<int> index = faceInputs()->indexOf(name))
                face.values[*index] = value;
            else if (!name.empty() && std::ssize(custom) < customInputLimit)
                custom.emplace(name, value);
        }
    }
    if (!custom.empty())
        face.custom = std::move(custom);
    return face;
}

bool VtsClient::seesFace()
{
    return memberOf(exchange("FaceFound", json::object(), replyPatience).data, "found") == true;
}

void VtsClient::inject(const Face &face)
{
    constexpr float largest = 1e6f; // VTube Studio refuses larger values.
    json values = json::array();
    const auto add = [&](const std::string &id, float value) {
        values.push_back({{"id", id}, {"value", widened(std::clamp(value, -largest, largest))}});
    };
    for (int i = 0; i < faceInputCount; ++i)
        add((*faceInputs())[i].id, face.values[i]);
    if (face.custom) {
        for (const auto &[name, value] : **face.custom)
            add(name, value);
    }
    request("InjectParameterData",
            {{"faceFound", true}, {"mode", "set"}, {"parameterValues", std::move(values)}});
}

std::map<std::string, float> VtsClient::parameters()
{
    const json reply = request("Live2DParameterList");
    if (memberOf(reply, "modelLoaded") != true)
        failWith(NoModel);
    return valuesIn(memberOf(reply, "parameters"));
}

/// An empty id unloads.
void VtsClient::load(const std::string &id)
{
    for (const VtsClock::time_point deadline = VtsClock::now() + busyPatience;; pause(250ms, *m_progress)) {
        const Reply reply = exchange("ModelLoad", {{"modelID", id}}, loadPatience);
        if (!reply.error)
            return;
        if ((reply.error != Cooldown && reply.error != CannotChangeModel) || VtsClock::now() > deadline)
            failWith(*reply.error);
    }
}

void VtsClient::reload(const std::string &id, const std::function<void()> &whileUnloaded)
{
    static const Progress uncancellable;
    const bool wasLoaded = currentModel().id == id;
    m_progress->stopIfCancelled();
    m_progress = &uncancellable;
    if (wasLoaded) {
        despiteHangUp([this] { load(""); });
        pause(vtsCooldown,
              *m_progress); // By then VTube Studio has saved its settings on unloading.
    }

    const Result<bool> done = attempt<bool>([&] { return whileUnloaded(), true; });
    if (done || wasLoaded)
        despiteHangUp([&] { loadAndAwait(id); });
    orThrow(done);
}

void VtsClient::loadAndAwait(const std::string &id)
{
    request("EventSubscription",
            {{"eventName", "ModelLoadedEvent"}, {"subscribe", true}, {"config", json::object()}});
    m_announcedModel.clear();
    load(id);
    for (const VtsClock::time_point deadline = VtsClock::now() + loadPatience; m_announcedModel != id;)
        nextMessage(deadline);
}

void VtsClient::despiteHangUp(const std::function<void()> &step)
{
    try {
        return step();
    } catch (const Error &error) {
        if (error.diagnostic().message != connectionLost)
            throw;
    }
    m_access.port = m_port;
    connect();
    authenticate();
    step();
}

} // namespace furiko
