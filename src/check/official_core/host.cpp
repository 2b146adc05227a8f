#include "furiko/check/official_core.h"
#include "furiko/storage/standard_streams.h"
#include "official_core/protocol.h"

#include <boost/dll/shared_library.hpp>

#include <cstdio>

namespace furiko {

namespace {

/// Reserves standard input and output for messages. What the library prints goes to standard error.
class ParentLink
{
public:
    std::optional<std::string> receive()
    {
        core_protocol::Header header;
        if (std::fread(&header, sizeof header, 1, stdin) != 1)
            return std::nullopt;
        std::string bytes(header.size, '\0');
        return std::fread(bytes.data(), 1, bytes.size(), stdin) == bytes.size()
                   ? std::optional(std::move(bytes))
                   : std::nullopt;
    }

    void send(std::string_view bytes, bool isFailure = false)
    {
        const core_protocol::Header header{static_cast<std::uint32_t>(bytes.size()), isFailure};
        std::fwrite(&header, sizeof header, 1, m_out);
        std::fwrite(bytes.data(), 1, bytes.size(), m_out);
        std::fflush(m_out);
    }

private:
    std::FILE *m_out = takeStandardOutput();
};

/// Wraps the library's C interface. Failures throw.
class HostedCore
{
public:
    explicit HostedCore(const char *library)
        : m_library(boost::dll::fs::path(library))
    {}

    std::string greeting() const
    {
        const core_protocol::Greeting greeting{call<unsigned>("csmGetVersion"),
                                               call<unsigned>("csmGetLatestMocVersion")};
        std::string bytes;
        core_protocol::append(bytes, &greeting);
        return bytes;
    }

    /// Loads a moc3, and returns the ids of its parameters, parts and meshes.
    std::string load(std::string_view moc3)
    {
        const auto size = static_cast<unsigned>(moc3.size());
        m_mocMemory.resize(size / sizeof(Block) + 1);
        void *bytes = std::memcpy(static_cast<void *>(m_mocMemory.data()), moc3.data(), size);
        if (m_library.has("csmHasMocConsistency") && call<int>("csmHasMocConsistency", bytes, size) != 1)
            throw std::runtime_error("csmHasMocConsistency");
        void *moc = call<void *>("csmReviveMocInPlace", bytes, size);
        if (!moc)
            throw std::runtime_error("csmReviveMocInPlace");
        const auto modelSize = call<unsigned>("csmGetSizeofModel", moc);
        m_modelMemory.resize(modelSize / sizeof(Block) + 1);
        m_model = call<void *>("csmInitializeModelInPlace", moc, static_cast<void *>(m_modelMemory.data()),
                               modelSize);
        if (!m_model)
            throw std::runtime_error("csmInitializeModelInPlace");

        std::string ids;
        for (const std::string kind : {"csmGetParameter", "csmGetPart", "csmGetDrawable"}) {
            for (const char *id : std::span(get<const char **>(kind + "Ids"), get<int>(kind + "Count")))
                ids.append(id) += core_protocol::idEnd;
            ids += core_protocol::listEnd;
        }
        return ids;
    }

    std::string pose(std::string_view values) const
    {
        core_protocol::take(values, get<float *>("csmGetParameterValues"), get<int>("csmGetParameterCount"));
        core_protocol::take(values, get<float *>("csmGetPartOpacities"), get<int>("csmGetPartCount"));
        get<void>("csmResetDrawableDynamicFlags");
        get<void>("csmUpdateModel");

        const auto *counts = get<const int *>("csmGetDrawableVertexCounts");
        const auto *vertices = get<const float **>("csmGetDrawableVertexPositions");
        const auto *flags = get<const unsigned char *>("csmGetDrawableDynamicFlags");
        const auto *opacities = get<const float *>("csmGetDrawableOpacities");
        const auto *orders = get<const int *>(
            m_library.has("csmGetRenderOrders") ? "csmGetRenderOrders" : "csmGetDrawableRenderOrders");
        const bool hasColors = m_library.has("csmGetDrawableMultiplyColors"); // Core 4.2 added colours.
        const auto *multiply = hasColors ? get<const float *>("csmGetDrawableMultiplyColors") : nullptr;
        const auto *screen = hasColors ? get<const float *>("csmGetDrawableScreenColors") : nullptr;
        std::string bytes;
        for (int i = 0, count = get<int>("csmGetDrawableCount"); i < count; ++i) {
            core_protocol::MeshState state{counts[i], flags[i] & 1, orders[i], opacities[i]};
            if (hasColors) {
                std::copy_n(multiply + 4 * i, 3, state.multiply);
                std::copy_n(screen + 4 * i, 3, state.screen);
            }
            core_protocol::append(bytes, &state);
            core_protocol::append(bytes, vertices[i], 2 * counts[i]);
        }
        return bytes;
    }

private:
    struct alignas(64) Block {
        char bytes[64];
    };

    template <typename Returned, typename... Arguments>
    Returned call(const std::string &name, Arguments... arguments) const
    {
        if (!m_library.has(name))
            throw std::runtime_error("no function " + name);
        return m_library.get<Returned(Arguments...)>(name)(arguments...);
    }

    template <typename Returned>
    Returned get(const std::string &name) const
    {
        return call<Returned>(name, m_model);
    }

    boost::dll::shared_library m_library;
    std::vector<Block> m_mocMemory, m_modelMemory;
    void *m_model = nullptr;
};

} // namespace

std::optional<int> hostCoreIfAsked(int argc, char *argv[])
{
    if (argc != 3 || argv[1] != core_protocol::hostFlag)
        return std::nullopt;
    usePlainStandardStreams();
    ParentLink channel;
    try {
        HostedCore core(argv[2]);
        channel.send(core.greeting());
        if (const std::optional<std::string> moc3 = channel.receive())
            channel.send(core.load(*moc3));
        while (const std::optional<std::string> values = channel.receive())
            channel.send(core.pose(*values));
        return 0;
    } catch (const std::exception &failure) {
        channel.send(failure.what(), true);
        return 1;
    }
}

} // namespace furiko
