#pragma once

#include "furiko/model/face.h"

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace furiko::test {

/// Answers as VTube Studio's API is documented to, on a free port of loopback. It plays the models of a
/// folder with Furiko's own engine, so it shows what goes over the wire, and nothing of how the real one
/// swings.
class StandInVts
{
public:
    struct State {
        std::string token = "k3y"; ///< The server hands out this token, and accepts it.
        std::chrono::milliseconds cooldown{2000};
        std::map<std::string, std::vector<int>> refusals; ///< Holds the next errors for each request type.
        std::string hangsUpOn;                            ///< The server hangs up on this type of request.
        std::string ignores;                              ///< The server never answers this type of request.
        int hangUps = 1;
        Face face;
        bool seesFace = true;

        std::string loadedId;
        std::vector<std::string> loadedPhysics; ///< Holds the content of the physics file at each load.
        std::vector<std::string> heard;         ///< Holds the type of each request that arrived.
    };

    explicit StandInVts(std::filesystem::path models = {});
    ~StandInVts();

    int port() const;
    State state() const;
    void change(const std::function<void(State &)> &edit);

private:
    class Server;
    std::unique_ptr<Server> m_server;
};

} // namespace furiko::test
