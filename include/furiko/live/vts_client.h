#pragma once

#include "furiko/live/sockets.h"
#include "furiko/model/face.h"

#include "furiko/live/vts_access.h"
#include <map>
#include <nlohmann/json.hpp>

namespace furiko {

/// Returns the port of the first VTube Studio on this computer that broadcasts in time and has its API on.
/// Throws Error if all that broadcast have it off.
std::optional<int> discoverVts(UdpSocket &broadcasts, Milliseconds patience, const Progress &progress);

/// Connects to VTube Studio's API. Calls block, so use a worker thread. Each may throw Error or Cancelled.
class VtsClient
{
public:
    /// Connects and authenticates. The first time, this waits for the user's click in VTube Studio.
    VtsClient(VtsAccess access, const Progress &progress);

    int port() const { return m_port; }

    struct LoadedModel {
        std::string id; ///< The id is empty if no model is loaded.
        std::string name;
        bool hasPhysics = false;
    };
    LoadedModel currentModel();
    bool hasModel(const std::string &id);

    /// Returns the face that VTube Studio's tracker sees, with the inputs that its plugins add.
    Face trackedFace();
    bool seesFace();
    /// VTube Studio refuses a custom input that it does not have.
    void inject(const Face &face);
    /// Returns the values of the loaded model's parameters, by id.
    std::map<std::string, float> parameters();

    /// Unloads the model if it is loaded, calls `whileUnloaded`, and loads it again however that ends. Once
    /// unloading has begun, the call cannot be cancelled, as that would leave the stream empty.
    void reload(const std::string &id, const std::function<void()> &whileUnloaded);

private:
    struct Reply {
        std::optional<int> error;
        nlohmann::json data;
    };

    void connect();
    void authenticate();
    Reply exchange(const std::string &type, const nlohmann::json &data, Milliseconds patience);
    nlohmann::json request(const std::string &type, const nlohmann::json &data = nlohmann::json::object());
    nlohmann::json nextMessage(std::chrono::steady_clock::time_point deadline);
    void load(const std::string &id);
    void loadAndAwait(const std::string &id);
    /// Runs `step`. If the connection is lost, reconnects and runs it once more.
    void despiteHangUp(const std::function<void()> &step);

    VtsAccess m_access;
    const Progress *m_progress;
    int m_port = 0;
    std::optional<WebSocket> m_socket;
    unsigned m_requests = 0;
    std::string m_announcedModel; ///< An event last reported this model as loaded.
};

} // namespace furiko
