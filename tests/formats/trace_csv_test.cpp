#include "furiko/formats/text/take_csv.h"
#include "furiko/formats/text/trace_csv.h"
#include "furiko/playback/take_playing.h"
#include "support/catch.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

FrameTable framesOf(const std::string &text)
{
    return readFrameTable(text, "take.csv");
}

Motion takeOf(const std::string &text, const ParameterTable &parameters = ParameterTable({{"A"}}))
{
    Diagnostics notes;
    return readTakeCsv(text, "take.csv", parameters, notes);
}

} // namespace

TEST_CASE("frames read the same however a spreadsheet saved them")
{
    const FrameTable table = framesOf(
        GENERATE("dt,A,B\n0.5,-1.5,2\n0.25,3,\n",
                 "\xEF\xBB\xBF"
                 "dt,A,B\r\n0.5,-1.5,2\r\n\r\n0.25,3,",
                 "dt;A;B\n0,5;-1,5;2\n0,25;3;\n;;\n", "My take\n\nA\tDT\tB\t\n−1.5\t5e-1\t+2\t\n3\t.25\t\t\n",
                 "sep=,\n\"dt\", \"A\" ,B\n\"0,5\",-1.5, 2\n# note\n0.25,3,\n"));
    CHECK(table.parameters == Strings{"A", "B"});
    CHECK(table.seconds == std::vector{0.5, 0.25});
    CHECK(table.values == std::vector<std::optional<float>>{-1.5f, 2.0f, 3.0f, std::nullopt});
}

TEST_CASE("columns are matched to parameters, and the others may hold anything")
{
    Diagnostics notes;
    const ParameterTable parameters({{"ParamAngleX"}, {"Same"}, {"SAME"}});
    const FrameTable table =
        readFrameTable("dt,Remark,param angle x,same\n1,fine,2,3", "take.csv", parameters, notes);
    CHECK(table.parameters == Strings{"ParamAngleX"});
    CHECK(table.values == std::vector<std::optional<float>>{2.0f});
    CHECK(codesOf(notes) == Strings{"unknown-column", "unknown-column"});
}

TEST_CASE("a bad table is refused with its line")
{
    CHECK_THROWS_WITH(framesOf("time,A\n1,2"), Says("take.csv") && Says("column dt"));
    CHECK_THROWS_WITH(framesOf("dt,A,A\n"), Says("line 1: the column A is there twice"));
    CHECK_THROWS_WITH(framesOf("dt,A\n1,2\n1,lots"), Says("line 3: expected a number for A, found “lots”"));
    CHECK_THROWS_WITH(framesOf("dt,A\n#N/A,1"), Says("line 2: expected a number for dt"));
    CHECK_THROWS_WITH(framesOf("dt,A\n1,1e60"), Says("line 2"));
    CHECK_THROWS_WITH(framesOf("dt,A\n0,5,1,5"), Says("line 2: the row has 4 cells"));
    CHECK_THROWS_WITH(framesOf("dt,A,B\n1,2"), Says("line 2: the row has 2 cells"));
}

TEST_CASE("a damaged table is refused, or has a value for each column of each row")
{
    for (unsigned seed = 0; seed < 1000; ++seed) {
        try {
            const FrameTable table = framesOf(damaged("dt,\"A\",B\n0.5,-1.5,2\n0.25,3,4\n0.1,,7\n", seed));
            REQUIRE(table.values.size() == table.seconds.size() * table.parameters.size());
        } catch (const Error &error) {
            REQUIRE(error.diagnostic().place.file == "take.csv");
        }
    }
}

TEST_CASE("text stays text in a cell")
{
    CHECK(csvCell("ParamA") == "ParamA");
    CHECK(csvCell("a,\"b\"") == "\"a,\"\"b\"\"\"");
    CHECK(csvCell("=1+1") == "\"'=1+1\"");
}

TEST_CASE("a quoted cell may have line breaks, and a stray quote in a title swallows nothing")
{
    const FrameTable frames = framesOf("A 5\" doll\ndt,\"A\r\n\"\n0.5,2\n");
    CHECK(frames.parameters == Strings{"A"});
    CHECK(frames.values.at(0) == 2.0f);
    CHECK_THROWS_WITH(framesOf("dt,\"A\n\"\n0.5,x\n"), Says("line 3"));
}

TEST_CASE("the heading of the time may name its unit")
{
    const Motion take = takeOf(GENERATE(
        "time (ms),A\n0,1\n250,2\n500,3", "Time_ms;A\n1700000000000;1\n1700000000250;2\n1700000000500;3",
        "dt [ms],A\n250,1\n250,2\n250,3", "time (µs),A\n0,1\n250000,2\n500000,3",
        "Time (s),A\n0,1\n0.25,2\n0.5,3"));
    CHECK(take.curves.at(0).keys == std::vector<CurveKey>{{{0, 1}}, {{0.25f, 2}}, {{0.5f, 3}}});
    CHECK(framesOf("dt（ms）,A\n20,1").seconds == std::vector{0.02});
    CHECK(takeOf("time_ms,A\n0.000,1\n62.500,2").duration == 0.0625f);
    CHECK_THROWS_WITH(takeOf("time_ms,A\n0,1\n\"1,000\",2"),
                      Says("line 3: the time “1,000”") && Says("without thousands"));
}

TEST_CASE("times without a unit are refused if they may well be milliseconds, with the way to say which")
{
    CHECK_THROWS_WITH(takeOf("time,A\n0,1\n16.7,2\n33.3,3"),
                      Says("line 3: time is “16.7”") && Says("“time (ms)”") && Says("“time (s)”"));
    CHECK_THROWS_WITH(framesOf("dt,A\n20,1\n20,2"), Says("line 3: dt is “20”") && Says("“dt (ms)”"));
    CHECK(takeOf("time (s),A\n0,1\n20,2\n40,3").duration == 40);
    CHECK(takeOf("time,A\n0,1\n2,2\n10,3").duration == 10);
    CHECK(takeOf("time,A\n0,1\n0.5,2\n1,3\n60,3").duration == 60);
}

TEST_CASE("any id comes back from a CSV, and none is a formula there")
{
    const Strings ids{"=A",  "'=A",  "-A",      "A",    "+B",   "@C", "＝D",
                      " =E", "F;=G", "H,\"I\"", "J\nK", "time", "dt", "dt (ms)"};
    std::vector<Parameter> parameters;
    std::vector<int> columns;
    for (const std::string &id : ids) {
        columns.push_back(static_cast<int>(parameters.size()));
        parameters.push_back({id, 0, 100, static_cast<float>(columns.back())});
    }
    const ParameterTable table(parameters);
    const std::string text = writeTakeCsv(
        BakedTake({.parameters = table, .fps = 10}, Take{.duration = 0.1f}).poses(), 10, table, columns);
    CHECK_THAT(text, Says(R"(time,"'=A","''=A","'-A",A,"'+B","'@C","'＝D","' =E","F;=G",)"));

    const Motion take = takeOf(text, table);
    REQUIRE(take.curves.size() == ids.size());
    for (const int column : columns) {
        CHECK(take.curves[column].id == ids[column]);
        CHECK(take.curves[column].valueAt(0) == static_cast<float>(column));
    }
    CHECK(takeOf("time,-A\n0,1", table).curves.at(0).id == "-A");
}
