#include "furiko/formats/text/trace_csv.h"
#include "support/catch.h"
#include "support/samples.h"

using namespace furiko;
using namespace furiko::test;

namespace {

FrameTable framesOf(const std::string &text)
{
    return readFrameTable(text, "take.csv");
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
