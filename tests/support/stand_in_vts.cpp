#include "support/stand_in_vts.h"

#include "furiko/document/conversion.h"
#include "furiko/document/vts.h"
#include "furiko/playback/player.h"
#include "furiko/storage/model_folder.h"
#include "furiko/storage/open.h"
#include "furiko/storage/vts_folder.h"
#include "support/test_files.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <nlohmann/json.hpp>

#include "furiko/playback/document_scene.h"
#include <list>
#include <mutex>
#include <thread>

namespace furiko::test {

namespace asio = boost::asio;
using asio::ip::tcp;

class StandInVts::Server
{
public:
    explicit Server(std::filesystem::path models)
        : m_models(std::move(models))
    {}

    ~Server() // NOLINT(bugprone-exception-escape): a test may as well end there.
    {
        m_stops = true;
        boost::system::error_code ignored;
        std::ignore = tcp::socket(m_io).connect(endpoint, ignored); // That ends the wait for a client.
        m_doorman.join();
        for (Connection &connection : m_connections) {
            std::ignore = connection.stream.next_layer().shutdown(tcp::socket::shutdown_both, ignored);
            connection.thread.join();
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    using Data = nlohmann::json;

    struct Connection {
        boost::beast::websocket::stream<tcp::socket, false> stream;
        std::thread thread;
        bool isAuthenticated = false;
        bool isSubscribed = false;
    };

    void admit()
    {
        for (tcp::socket socket = m_acceptor.accept(); !m_stops; socket = m_acceptor.accept()) {
            socket.set_option(tcp::no_delay(true));
            Connection &connection =
                m_connections.emplace_back(Connection{decltype(Connection::stream)(std::move(socket))});
            connection.thread = std::thread(&Server::serve, this, std::ref(connection));
        }
    }

    void serve(Connection &connection)
    {
        boost::system::error_code error;
        connection.stream.accept(error);
        for (boost::beast::flat_buffer buffer; !error && connection.stream.read(buffer, error) > 0;
             buffer.clear()) {
            for (const Data &message :
                 answer(connection, Data::parse(boost::beast::buffers_to_string(buffer.data()))))
                connection.stream.write(asio::buffer(message.dump()), error);
        }
    }

    std::vector<Data> answer(Connection &connection, const Data &request)
    {
        const std::scoped_lock lock(mutex);
        const std::string whole = request.at("messageType");
        const std::string type = state.heard.emplace_back(whole.substr(0, whole.rfind("Request")));
        const bool hangsUp = type == state.hangsUpOn && state.hangUps-- > 0;
        if (hangsUp)
            connection.stream.next_layer().shutdown(tcp::socket::shutdown_both);
        if (hangsUp || type == state.ignores)
            return {};

        Data data = refusalFor(connection, type);
        data = data.is_null() ? dataFor(connection, type, request.at("data")) : data;
        const bool refuses = data.contains("errorID");
        std::vector<Data> messages{{{"apiName", "VTubeStudioPublicAPI"},
                                    {"requestID", request.at("requestID")},
                                    {"messageType", refuses ? "APIError" : type + "Response"},
                                    {"data", data}}};
        if (type == "ModelLoad" && !refuses && connection.isSubscribed)
            messages.push_back({{"messageType", "ModelLoadedEvent"}, {"data", aboutModel()}});
        return messages;
    }

    Data errorOf(int id) const { return {{"errorID", id}, {"message", "Refused, for " + state.token}}; }

    Data refusalFor(const Connection &connection, const std::string &type)
    {
        if (std::vector<int> &errors = state.refusals[type]; !errors.empty()) {
            const int id = errors.front();
            errors.erase(errors.begin());
            return errorOf(id);
        }
        return connection.isAuthenticated || type.starts_with("Authentication") ? Data() : errorOf(8);
    }

    Data dataFor(Connection &connection, const std::string &type, const Data &given)
    {
        Data data = aboutModel();
        if (type == "AuthenticationToken")
            data["authenticationToken"] = state.token;
        else if (type == "Authentication")
            data["authenticated"] = connection.isAuthenticated =
                given.at("authenticationToken") == state.token;
        else if (type == "EventSubscription")
            connection.isSubscribed = given.at("subscribe") == true;
        else if (type == "FaceFound")
            data["found"] = state.seesFace;
        else if (type == "InputParameterList")
            data.update(inputLists());
        else if (type == "GetCurrentModelPhysics")
            data["modelHasPhysics"] = !m_player.scene().groups.empty();
        else if (type == "AvailableModels")
            data["availableModels"] = available();
        else if (type == "ModelLoad")
            return load(given.at("modelID"));
        else if (type == "InjectParameterData")
            return inject(given.at("parameterValues"));
        else if (type == "Live2DParameterList")
            data["parameters"] = listOf(*m_player.scene().parameters, m_player.values());
        else if (type != "CurrentModel")
            return errorOf(7);
        return data;
    }

    Data aboutModel() const
    {
        return {{"modelLoaded", !state.loadedId.empty()}, {"modelName", "Aki"}, {"modelID", state.loadedId}};
    }

    static Data listOf(const ParameterTable &table, std::span<const float> values)
    {
        Data list = Data::array();
        for (int i = 0; i < table.size(); ++i)
            list.push_back({{"name", table[i].id}, {"value", values[i]}});
        return list;
    }

    std::map<std::string, std::filesystem::path> manifestsById() const
    {
        std::map<std::string, std::filesystem::path> manifests;
        for (const std::filesystem::path &folder : entriesOf(m_models)) {
            for (const std::filesystem::path &manifest : manifestsIn(m_models / folder))
                manifests[vtubeFileOf(manifest).value_or(VtubeFile()).settings.modelId] = manifest;
        }
        return manifests;
    }

    Data available() const
    {
        Data list = Data::array();
        for (const auto &[id, manifest] : manifestsById())
            list.push_back({{"modelID", id}});
        return list;
    }

    Data load(const std::string &id)
    {
        if (Clock::now() - m_lastLoad < state.cooldown)
            return errorOf(153);
        if (!id.empty() && !manifestsById().contains(id))
            return errorOf(152);
        m_lastLoad = m_lastFrame = Clock::now();
        m_player.clear();
        state.loadedId = id;
        if (!id.empty()) {
            const std::filesystem::path manifest = manifestsById().at(id);
            const Document document = withTarget(openFile(manifest).document, DeliveryTarget::Vts);
            Scene scene = sceneOf(document, Status(document));
            scene.model.reset();
            m_player.setIdleOn(false);
            m_player.load(std::move(scene));
            state.loadedPhysics.push_back(contentOf(*linkedPhysicsOf(manifest)));
        }
        return {{"modelID", id}};
    }

    Data inputLists() const
    {
        Data custom = Data::array();
        for (const auto &[name, value] : customInputs())
            custom.push_back({{"name", name}, {"value", value}});
        return {{"defaultParameters", listOf(*faceInputs(), state.face.values)},
                {"customParameters", custom}};
    }

    CustomInputs customInputs() const { return state.face.custom ? **state.face.custom : CustomInputs(); }

    Data inject(const Data &values)
    {
        constexpr int unknownInput = 453;
        CustomInputs custom = customInputs();
        for (const Data &value : values) {
            const std::string id = value.at("id");
            if (const std::optional<FaceInput> input = faceInputNamed(id))
                state.face[*input] = value.at("value");
            else if (custom.contains(id))
                custom[id] = value.at("value");
            else
                return errorOf(unknownInput);
        }
        state.face.custom = custom;
        m_player.setFace(state.face);
        const Clock::time_point earlier = std::exchange(m_lastFrame, Clock::now());
        m_player.advance(std::chrono::duration<float>(m_lastFrame - earlier).count());
        return Data::object();
    }

    const std::filesystem::path m_models;
    Player m_player;
    Clock::time_point m_lastLoad, m_lastFrame;
    asio::io_context m_io;
    tcp::acceptor m_acceptor{m_io, {asio::ip::address_v4::loopback(), 0}};
    std::list<Connection> m_connections;
    std::atomic<bool> m_stops = false;

public:
    const tcp::endpoint endpoint = m_acceptor.local_endpoint();
    std::mutex mutex;
    State state;

private:
    std::thread m_doorman{&Server::admit, this}; ///< Last, so that all else is there when it starts.
};

StandInVts::StandInVts(std::filesystem::path models)
    : m_server(std::make_unique<Server>(std::move(models)))
{}

StandInVts::~StandInVts() = default;

int StandInVts::port() const
{
    return m_server->endpoint.port();
}

StandInVts::State StandInVts::state() const
{
    const std::scoped_lock lock(m_server->mutex);
    return m_server->state;
}

void StandInVts::change(const std::function<void(State &)> &edit)
{
    const std::scoped_lock lock(m_server->mutex);
    edit(m_server->state);
}

} // namespace furiko::test
