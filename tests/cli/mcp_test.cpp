#include "furiko/core/text.h"
#include "furiko/mcp/messages.h"
#include "run.h"
#include "support/catch.h"
#include "support/cmo3_sample.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

namespace {

const std::string sample = toUtf8(dataFile("sample.physics3.json"));

std::vector<nlohmann::json> repliesTo(const Strings &lines)
{
    std::string input;
    for (const std::string &line : lines)
        input += line + "\r\n";
    const RunResult outcome = run({"mcp", sample}, input);
    REQUIRE(outcome.status == 0);
    std::vector<nlohmann::json> replies;
    std::istringstream out(outcome.out);
    for (std::string line; std::getline(out, line);)
        replies.push_back(nlohmann::json::parse(line));
    return replies;
}

std::string request(const std::string &method, const std::string &params = "{}")
{
    return R"({"jsonrpc": "2.0", "id": 0, "method": ")" + method + R"(", "params": )" + params + "}";
}

} // namespace

TEST_CASE("a broken line gets its error code, and the server goes on")
{
    const std::vector<std::pair<std::string, int>> cases{
        {"{", -32700},
        {"\"\xFF\"", -32700},
        {std::string(100'000, '[') + std::string(100'000, ']'), -32700},
        {"[" + request("ping") + "]", -32600},
        {R"({"id": 1, "method": "ping"})", -32600},
        {R"({"jsonrpc": "2.0", "id": null, "method": "ping"})", -32600},
        {request("ping", "\"" + std::string(requestSizeLimit, 'x') + "\""), -32600},
        {request("dance"), -32601},
        {request("tools/call", R"({"name": "dance"})"), -32602},
        {request("tools/call", R"({"name": "inspect", "arguments": 3})"), -32602},
        {request("ping", R"({"_meta": {"io.modelcontextprotocol/protocolVersion": "1999-01-01"}})"), -32022}};
    for (const auto &[line, code] : cases) {
        const std::vector<nlohmann::json> replies = repliesTo(
            {line, "", R"({"jsonrpc": "2.0", "method": "notifications/initialized"})", request("ping")});
        REQUIRE(replies.size() == 2);
        CHECK(replies[0]["error"]["code"] == code);
        CHECK(replies[1]
              == nlohmann::json{{"jsonrpc", "2.0"}, {"id", 0}, {"result", nlohmann::json::object()}});
    }
}

TEST_CASE("both generations are served by one process")
{
    const std::string meta =
        R"("_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}})";
    const auto replies =
        repliesTo({request("initialize", R"({"protocolVersion": "2024-11-05"})"),
                   request("initialize", R"({"protocolVersion": "3000"})"),
                   request("server/discover", "{" + meta + "}"), request("tools/list", "{" + meta + "}"),
                   request("tools/call", R"({"name": "inspect", )" + meta + "}"),
                   request("tools/call", R"({"name": "undo"})")});
    CHECK(replies[0]["result"]["protocolVersion"] == "2024-11-05");
    CHECK(replies[1]["result"]["protocolVersion"] == "2025-11-25");
    CHECK(replies[2]["result"]["supportedVersions"][0] == "2026-07-28");
    CHECK(replies[3]["result"].contains("ttlMs"));
    const nlohmann::json &inspected = replies[4]["result"];
    CHECK(inspected["resultType"] == "complete");
    CHECK(nlohmann::json::parse(inspected["content"][0]["text"].get<std::string>())
          == inspected["structuredContent"]);
    CHECK(replies[5]["result"]["isError"] == true);
    CHECK_FALSE(replies[5]["result"].contains("structuredContent"));
}

TEST_CASE_METHOD(TempDir, "call runs one tool, and writes only where it is told to")
{
    const std::string out = toUtf8(*this / "out.physics3.json");
    CHECK_THAT(run({"call", sample, "physics_config", R"({"fps": 24})"}).err, Says("give -o"));
    CHECK(run({"call", sample, "physics_config", R"({"fps": -1})", "-o", out}).status == 2);
    CHECK(entriesOf(path()).empty());
    CHECK(
        nlohmann::json::parse(run({"call", sample, "physics_config", R"({"fps": 24})", "-o", out}).out)["fps"]
        == 24);
    CHECK(openFile(out).document.fps == 24);
    CHECK(run({"mcp", "absent.furiko"}).status == 2);
}

TEST_CASE_METHOD(TempDir, "export writes physics into a copy of a Cubism Editor project, and never over it")
{
    const std::string master = toUtf8(write("master.cmo3", emptyCmo3()));
    const std::string tuned = toUtf8(*this / "tuned.furiko");
    const std::string copy = toUtf8(*this / "copy.cmo3");
    REQUIRE(
        run({"call", master, "physics_put",
             R"({"id": "A", "inputs": [{"parameter": "ParamAngleX"}], "outputs": [{"parameter": "Hair"}]})",
             "-o", tuned})
            .status
        == 0);
    CHECK(run({"export", tuned, "--into", master, "-o", master}).status == 2);
    CHECK_THAT(run({"export", sample, "--into", master, "-o", copy}).err, Says("has no parameter"));
    CHECK_THAT(run({"export", tuned, "--into", master, "-o", copy}).err, Says("experimental"));
    CHECK(openFile(copy).document.groups.at(0)->group->drives("Hair"));
    CHECK((contentOf(master) == emptyCmo3()));
}
