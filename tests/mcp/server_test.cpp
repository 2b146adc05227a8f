#include "furiko/mcp/messages.h"
#include "furiko/mcp/server.h"
#include "support/catch.h"

#include <sstream>
#include <thread>

using namespace furiko;
using namespace furiko::test;

namespace {

std::string greeting(const std::string &version)
{
    return R"({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": {"protocolVersion": ")" + version
           + "\"}}";
}

std::string ping(int id)
{
    return R"({"jsonrpc": "2.0", "method": "ping", "id": )" + std::to_string(id) + "}";
}

const std::string longCall = R"({"jsonrpc": "2.0", "id": "long", "method": "tools/call",)"
                             R"( "params": {"name": "check", "_meta": {"progressToken": 5}}})";
const std::string shortCall =
    R"({"jsonrpc": "2.0", "id": "short", "method": "tools/call", "params": {"name": "inspect"}})";
const std::string cancelling =
    R"({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": "long"}})";

/// After the reply to the greeting. The tool "check" goes on until it is cancelled, and "save" ends well
/// once it is, as a write that cannot be stopped does.
std::vector<nlohmann::json> messagesAfter(const std::string &version, const Strings &lines)
{
    std::stringstream in;
    in << greeting(version) << '\n';
    for (const std::string &line : lines)
        in << line << '\n';
    std::stringstream out;
    serveMcp(in, out, [](const Command &command, const nlohmann::json &, Progress &progress) {
        for (double done = 1; command.name == "check"; ++done) {
            progress.report(done / (done + 1));
            std::this_thread::yield();
        }
        while (command.name == "save" && !progress.isCancelled())
            std::this_thread::yield();
        return callResult(ToolOutcome());
    });
    std::vector<nlohmann::json> messages;
    for (std::string line; std::getline(out, line);)
        messages.push_back(nlohmann::json::parse(line));
    return {messages.begin() + 1, messages.end()};
}

} // namespace

TEST_CASE("a batch is answered as one where the revision has batches, and refused where it has none",
          "[threads]")
{
    const std::string batch = "[" + ping(1) + "," + cancelling + "," + shortCall + "]";
    const auto replies = messagesAfter("2025-03-26", {batch, "[" + cancelling + "]", "[]"});
    REQUIRE(replies.size() == 2);
    const auto [answers, refusal] =
        replies[0].is_array() ? std::pair(replies[0], replies[1]) : std::pair(replies[1], replies[0]);
    CHECK(answers.size() == 2);
    CHECK(answers.at(0)["id"] == 1);
    CHECK(answers.at(1)["id"] == "short");
    CHECK(refusal["error"]["code"] == -32600);
    CHECK(messagesAfter("2025-06-18", {batch}).at(0)["error"]["code"] == -32600);
}

TEST_CASE("an error that belongs to no request has a null id only in the revisions that allow one",
          "[threads]")
{
    CHECK(messagesAfter("2025-06-18", {"{"}).at(0).at("id").is_null());
    CHECK_FALSE(messagesAfter("2025-11-25", {"{"}).at(0).contains("id"));
}

TEST_CASE("a long call tells its progress, lets a ping through, and is not answered once cancelled",
          "[threads]")
{
    nlohmann::json ids;
    double told = 0;
    for (const nlohmann::json &message :
         messagesAfter("2025-11-25", {longCall, ping(1), ping(2), cancelling, shortCall})) {
        if (message.contains("id")) {
            ids.push_back(message["id"]);
        } else {
            CHECK(message["params"]["progressToken"] == 5);
            CHECK(message["params"]["progress"] > std::exchange(told, message["params"]["progress"]));
        }
    }
    CHECK(ids == nlohmann::json{1, 2, "short"});
    CHECK(told > 0);
}

TEST_CASE("a call that is cancelled too late to be stopped is not answered either", "[threads]")
{
    const std::string write =
        R"({"jsonrpc": "2.0", "id": "long", "method": "tools/call", "params": {"name": "save"}})";
    const auto replies = messagesAfter("2025-11-25", {write, cancelling, shortCall});
    REQUIRE(replies.size() == 1);
    CHECK(replies[0]["id"] == "short");

    const auto batches = messagesAfter("2025-03-26", {"[" + shortCall + "," + write + "]", cancelling});
    REQUIRE(batches.size() == 1);
    REQUIRE(batches[0].size() == 1);
    CHECK(batches[0][0]["id"] == "short");
}

TEST_CASE("a tool that reaches another program says so, and is not read-only", "[threads]")
{
    const auto replies =
        messagesAfter("2025-11-25", {R"({"jsonrpc": "2.0", "id": 1, "method": "tools/list"})"});
    std::map<std::string, nlohmann::json> hints;
    for (const nlohmann::json &tool : replies.at(0)["result"]["tools"])
        hints[tool["name"]] = tool["annotations"];
    for (const char *name : {"vts_play", "vts_status", "vts_sync", "vts_restore", "take_track"}) {
        INFO(name);
        CHECK(hints.at(name)["readOnlyHint"] == false);
        CHECK(hints.at(name)["openWorldHint"] == true);
    }
    CHECK(hints.at("vts_play")["destructiveHint"] == false);
    CHECK(hints.at("compare_restore")["destructiveHint"] == true);
    CHECK(hints.at("inspect")
          == nlohmann::json{{"readOnlyHint", true}, {"destructiveHint", false}, {"openWorldHint", false}});
}
