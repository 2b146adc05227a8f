#include "furiko/mcp/server.h"

#include "protocol.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <istream>
#include <limits>
#include <mutex>
#include <ostream>

namespace furiko {

namespace {

using namespace std::chrono_literals;

/// Replies keep the order of the requests, unless a call takes longer than this.
constexpr auto patience = 200ms;
constexpr auto progressInterval = 100ms;
/// Reading pauses while this many calls are waiting, which bounds the memory that they take.
constexpr std::size_t mostWaitingCalls = 64;

constexpr int internalError = -32603;

/// Reads one line, but stops early once the line is longer than a request may be.
bool readLine(std::istream &in, std::string &line)
{
    line.clear();
    for (int c = in.rdbuf()->sbumpc(); c != '\n'; c = in.rdbuf()->sbumpc()) {
        if (c == std::char_traits<char>::eof())
            return !line.empty();
        line += static_cast<char>(c);
        if (line.size() > requestSizeLimit)
            break;
    }
    return true;
}

bool isToolCall(const nlohmann::json &request)
{
    return memberOf(request, "method") == "tools/call";
}

/// Holds a request, or a batch of requests, that contains a tool call.
struct PendingMessage {
    nlohmann::json requests; ///< This is always an array.
    bool isBatch = false;
    Protocol protocol;
    std::vector<std::shared_ptr<Progress>> progress; ///< Holds one entry for each request.
};

class Server
{
public:
    Server(std::ostream &out, const ToolCaller &call)
        : m_out(out)
        , m_call(call)
    {}

    /// Reads requests until the input ends. It runs on the reading thread.
    void readAll(std::istream &in)
    {
        const Result<bool> read = attempt<bool>([&] {
            for (std::string line; m_canWrite && readLine(in, line);) {
                take(line);
                if (line.size() > requestSizeLimit)
                    in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
            }
            return true;
        });
        update([this] { m_inputEnded = true; });
        orThrow(read);
    }

    /// Answers the waiting calls until the input has ended and no call is left.
    void answerCalls()
    {
        while (true) {
            std::unique_lock lock(m_mutex);
            m_changed.wait(lock, [this] { return m_inputEnded || !m_pending.empty(); });
            if (m_pending.empty())
                return;
            const PendingMessage &message = m_pending.front(); // A deque keeps it in place.
            lock.unlock();
            Protocol protocol = message.protocol;
            // Answering can fail, such as for lack of memory.
            if (!attempt<bool>([&] { return answer(message, protocol), true; })
                && !message.progress.front()->isCancelled())
                send({{"jsonrpc", "2.0"},
                      {"id", memberOf(message.requests.front(), "id")},
                      {"error", {{"code", internalError}, {"message", "The reply could not be made"}}}});
            update([this] { m_pending.pop_front(); });
        }
    }

private:
    void take(const std::string &line)
    {
        if (line.size() > requestSizeLimit)
            return sendInTurn(
                m_protocol.errorWithoutId(RpcCode::InvalidRequest, "A request may have at most 8 MB"));
        if (line.find_first_not_of(" \t\r") == std::string::npos)
            return;
        nlohmann::json parsed = parseRequest(line);
        if (parsed.is_discarded())
            return sendInTurn(m_protocol.errorWithoutId(
                RpcCode::ParseError, "This line is not JSON in UTF-8, or is nested too deeply"));

        const bool isBatch = parsed.is_array() && !parsed.empty() && m_protocol.takesBatches();
        PendingMessage message{isBatch ? std::move(parsed) : nlohmann::json::array({std::move(parsed)}),
                               isBatch, m_protocol};
        for (const nlohmann::json &request : message.requests) {
            message.progress.push_back(progressFor(request));
            if (memberOf(request, "method") == "notifications/cancelled")
                cancel(memberOf(memberOf(request, "params"), "requestId"));
        }
        if (std::ranges::any_of(message.requests, isToolCall))
            return enqueue(std::move(message));
        if (isBatch || message.requests.front().contains("id"))
            waitForTurn();
        answer(message, m_protocol);
    }

    void answer(const PendingMessage &message, Protocol &protocol)
    {
        std::vector<std::optional<Json>> made(message.requests.size());
        for (std::size_t i = 0; i < made.size(); ++i)
            made[i] = replyTo(message.requests[i], protocol, m_call, *message.progress[i]);
        // The client has forgotten a request that it cancelled, even if the call went on to its end.
        Json replies = Json::array();
        for (std::size_t i = 0; i < made.size(); ++i) {
            if (made[i] && !message.progress[i]->isCancelled())
                replies.push_back(std::move(*made[i]));
        }
        if (!replies.empty())
            send(message.isBatch ? replies : replies.front());
    }

    std::shared_ptr<Progress> progressFor(const nlohmann::json &request)
    {
        const nlohmann::json &token =
            memberOf(memberOf(memberOf(request, "params"), "_meta"), "progressToken");
        if (!token.is_string() && !token.is_number())
            return std::make_shared<Progress>();
        return std::make_shared<Progress>(
            [this, token = Json(token), told = 0.0, toldAt = Clock::time_point()](double share) mutable {
                const std::scoped_lock lock(m_outMutex);
                if (share <= told || Clock::now() - toldAt < progressInterval) // It must rise with each one.
                    return;
                std::tie(told, toldAt) = std::pair(share, Clock::now());
                write({{"jsonrpc", "2.0"},
                       {"method", "notifications/progress"},
                       {"params", {{"progressToken", token}, {"progress", share}, {"total", 1}}}});
            });
    }

    void cancel(const nlohmann::json &id)
    {
        const std::scoped_lock lock(m_mutex);
        for (const PendingMessage &message : m_pending) {
            for (std::size_t i = 0; i < message.requests.size(); ++i) {
                if (!id.is_null() && memberOf(message.requests[i], "id") == id)
                    message.progress[i]->cancel();
            }
        }
    }

    void enqueue(PendingMessage message)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_pending.size() < mostWaitingCalls; });
        m_pending.push_back(std::move(message));
        m_changed.notify_all();
    }

    void waitForTurn()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, patience, [this] { return m_pending.empty(); });
    }

    void update(const std::function<void()> &change)
    {
        const std::scoped_lock lock(m_mutex);
        change();
        m_changed.notify_all();
    }

    void sendInTurn(const Json &message)
    {
        waitForTurn();
        send(message);
    }

    void send(const Json &message)
    {
        const std::scoped_lock lock(m_outMutex);
        write(message);
    }

    void write(const Json &message)
    {
        m_canWrite = static_cast<bool>(m_out << lineOf(message) << '\n' << std::flush);
    }

    using Clock = std::chrono::steady_clock;

    std::ostream &m_out;
    std::mutex m_outMutex;
    std::atomic<bool> m_canWrite = true;
    const ToolCaller &m_call;
    Protocol m_protocol; ///< Only the reading thread uses this.

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<PendingMessage> m_pending; ///< The first message is the one being answered.
    bool m_inputEnded = false;
};

} // namespace

void serveMcp(std::istream &in, std::ostream &out, const ToolCaller &call)
{
    in.tie(nullptr); // Otherwise reading would flush the output from the wrong thread.
    Server server(out, call);
    std::future<void> reader = std::async(std::launch::async, [&] { server.readAll(in); });
    server.answerCalls();
    reader.get();
}

} // namespace furiko
