#include "furiko/check/official_core.h"

#include "furiko/formats/cubism/moc3.h"
#include "furiko/storage/child_process.h"
#include "furiko/storage/files.h"
#include "furiko/storage/model_update.h"
#include "official_core/protocol.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/write.hpp>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>

#include <csignal>
#include <numeric>
#include <unordered_map>

namespace furiko {

namespace {

using namespace std::chrono_literals;

constexpr Message notACore{Severity::Error, "core-unusable",
                           FURIKO_TEXT("this cannot be loaded as a Cubism Core library: %1")};
constexpr Message coreRefuses{
    Severity::Error, "core-refuses",
    FURIKO_TEXT("Cubism Core %1 refuses the moc3 in %2, so the model does not load there")};
constexpr Message coreTooOld{
    Severity::Error, "core-refuses",
    FURIKO_TEXT("Cubism Core %1 loads moc3 versions up to %2, and this one has version %3")};
constexpr Message coreStopped{Severity::Error, "core-stopped",
                              FURIKO_TEXT("Cubism Core crashed or stopped answering")};
constexpr Message coreSeesOther{
    Severity::Error, "core-differs",
    FURIKO_TEXT("Cubism Core finds other objects or vertices in the moc3 than Furiko does")};

constexpr auto loadingPatience = 10s;

/// Returns the index in `own` of each id in the Core's next list.
std::vector<int> placesOf(std::string_view &ids, const std::vector<std::string> &own)
{
    std::unordered_multimap<std::string_view, int> places;
    for (auto i = static_cast<int>(own.size()); i-- > 0;)
        places.emplace(own[i], i);
    std::vector<int> found;
    while (!ids.empty() && ids.front() != core_protocol::listEnd) {
        const std::string_view id = ids.substr(0, ids.find(core_protocol::idEnd));
        const auto [first, last] = places.equal_range(id);
        if (first == last)
            throw Error({coreSeesOther});
        const auto place = std::min_element(first, last); // Ids may repeat.
        found.push_back(place->second);
        places.erase(place);
        ids.remove_prefix(std::min(id.size() + 1, ids.size()));
    }
    if (!places.empty() || ids.empty())
        throw Error({coreSeesOther});
    ids.remove_prefix(1);
    return found;
}

std::vector<std::string> idsOfAll(const auto &objects)
{
    std::vector<std::string> ids;
    for (const auto &object : objects) {
        if constexpr (requires { object->id; })
            ids.push_back(object->id);
        else
            ids.push_back(object.id);
    }
    return ids;
}

std::string deliveredMoc(const Document &document)
{
    if (!document.modelSource())
        return writeMoc3(*document.loadedModel()->rig);
    const ModelSource delivered = updatedFiles(document);
    const ModelFiles files(delivered);
    return files.bytesOf(files.manifest().moc);
}

/// Offscreens stay in Furiko's own order, as not every Core has them.
void orderStepsAnew(DrawList &list)
{
    if (std::ranges::any_of(list.rig->parts,
                            [](const Shared<Part> &part) { return part->offscreen.has_value(); }))
        return;
    list.steps.clear();
    for (int i = 0; i < std::ssize(list.meshes); ++i) {
        if (list.meshes[i].look.opacity > 0)
            list.steps.push_back({DrawList::Step::DrawMesh, i});
    }
    std::ranges::stable_sort(list.steps, {},
                             [&](const DrawList::Step &step) { return list.meshes[step.index].renderOrder; });
}

} // namespace

class OfficialCore::Process
{
public:
    struct Reply {
        std::string bytes;
        bool isFailure = false;
    };

    explicit Process(const std::filesystem::path &library)
        : m_child(boost::process::exe = boost::dll::program_location(),
                  boost::process::args = {std::string(core_protocol::hostFlag), library.string()},
                  boost::process::std_in<m_requests, boost::process::std_out> m_replies,
                  boost::process::std_err > boost::process::null, withoutConsole)
    {
#ifdef SIGPIPE
        std::signal(SIGPIPE, SIG_IGN); // Otherwise writing to a crashed child would end this process.
#endif
    }

    Process(const Process &) = delete;
    Process &operator=(const Process &) = delete;

    ~Process()
    {
        // Terminating it by itself would leave a zombie.
        const boost::process::pid_t id = m_child.id();
        std::error_code ignored;
        m_child.terminate(ignored);
        boost::process::pid_t ended = id;
        boost::process::child(ended).wait(ignored);
    }

    Reply ask(std::string_view request, std::chrono::milliseconds patience)
    {
        const core_protocol::Header header{static_cast<std::uint32_t>(request.size())};
        const std::array<boost::asio::const_buffer, 2> parts{boost::asio::buffer(&header, sizeof header),
                                                             boost::asio::buffer(request)};
        await(patience, [&](const auto &done) { boost::asio::async_write(m_requests, parts, done); });
        return receive(patience);
    }

    Reply receive(std::chrono::milliseconds patience)
    {
        core_protocol::Header header;
        await(patience, [&](const auto &done) {
            boost::asio::async_read(m_replies, boost::asio::buffer(&header, sizeof header), done);
        });
        if (header.size > moc3SizeLimit)
            throw Error({coreStopped});
        Reply reply{std::string(header.size, '\0'), header.isFailure != 0};
        await(patience, [&](const auto &done) {
            boost::asio::async_read(m_replies, boost::asio::buffer(reply.bytes), done);
        });
        return reply;
    }

private:
    void await(std::chrono::milliseconds patience, const auto &start)
    {
        bool isDone = false;
        start([&](const boost::system::error_code &error, std::size_t) { isDone = !error; });
        m_io.restart();
        m_io.run_for(patience);
        if (isDone)
            return;
        boost::system::error_code ignored;
        m_requests.close(ignored);
        m_replies.close(ignored);
        m_io.run(); // This finishes every operation that refers to the caller's buffers.
        throw Error({coreStopped});
    }

    boost::asio::io_context m_io;
    boost::process::async_pipe m_requests{m_io}, m_replies{m_io};
    boost::process::child m_child;
};

OfficialCore::OfficialCore(const std::filesystem::path &library)
    : m_process(std::make_unique<Process>(absolutePath(library)))
{
    const Process::Reply reply = m_process->receive(loadingPatience);
    std::string_view bytes = reply.bytes;
    core_protocol::Greeting greeting;
    if (reply.isFailure || !core_protocol::take(bytes, &greeting))
        throw Error(isThere(library)
                        ? Diagnostic{notACore, {reply.bytes}, {library}}
                        : Diagnostic{notACore,
                                     {std::make_error_code(std::errc::no_such_file_or_directory).message()},
                                     {library}});
    m_version = greeting.version;
    m_newestMoc = greeting.newestMoc;
}

OfficialCore::~OfficialCore() = default;

std::string OfficialCore::versionText() const
{
    return std::to_string(m_version >> 24) + '.' + std::to_string(m_version >> 16 & 0xFF) + '.'
           + std::to_string(m_version & 0xFFFF);
}

float OfficialCore::version() const
{
    return static_cast<float>(10 * (m_version >> 24) + std::min(m_version >> 16 & 0xFF, 9U)) / 10;
}

void OfficialCore::load(const Document &document)
{
    const std::string moc3 = deliveredMoc(document);
    if (std::cmp_greater(moc3VersionOf(moc3), m_newestMoc))
        throw Error(
            {coreTooOld, {versionText(), std::to_string(m_newestMoc), std::to_string(moc3VersionOf(moc3))}});
    const Process::Reply reply = m_process->ask(moc3, loadingPatience);
    if (reply.isFailure)
        throw Error({coreRefuses, {versionText(), reply.bytes}});
    const Rig &rig = *document.loadedModel()->rig;
    std::string_view ids = reply.bytes;
    m_parameters = placesOf(ids, idsOfAll(rig.parameters));
    m_parts = placesOf(ids, idsOfAll(rig.parts));
    m_meshes = placesOf(ids, idsOfAll(rig.meshes));
}

void OfficialCore::pose(std::span<const float> parameters, std::span<const float> partOpacities,
                        DrawList &list, std::chrono::milliseconds patience)
{
    std::string request;
    for (const int parameter : m_parameters)
        core_protocol::append(request, &parameters[parameter]);
    for (const int part : m_parts)
        core_protocol::append(request, &partOpacities[part]);
    const Process::Reply reply = m_process->ask(request, patience);
    if (reply.isFailure)
        throw Error({notACore, {reply.bytes}});

    std::string_view bytes = reply.bytes;
    for (const int mesh : m_meshes) {
        const std::span<Vec2> vertices =
            std::span(list.vertices).subspan(list.firstVertex[mesh], list.verticesOf(mesh).size());
        core_protocol::MeshState state;
        if (!core_protocol::take(bytes, &state) || state.vertexCount != std::ssize(vertices)
            || !core_protocol::take(bytes, vertices.data(), vertices.size()))
            throw Error({coreSeesOther});
        for (Vec2 &vertex : vertices)
            vertex.y = -vertex.y;
        // A mask of no opacity is not visible to the Core, but clips all the same.
        DrawList::State &own = list.meshes[mesh];
        own = {own.on || state.isVisible != 0,
               {state.isVisible != 0 ? state.opacity : 0, std::to_array(state.multiply),
                std::to_array(state.screen)},
               state.renderOrder};
    }
    orderStepsAnew(list);
}

} // namespace furiko
