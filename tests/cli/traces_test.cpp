#include "furiko/core/text.h"
#include "furiko/formats/text/trace_csv.h"
#include "run.h"
#include "support/catch.h"
#include "support/samples.h"
#include "support/test_files.h"

#include <fstream>
#include <iostream>

using namespace furiko;
using namespace furiko::test;

namespace {

FrameTable outputTable(const std::string &csv)
{
    return readFrameTable(replaced(csv, "time,", "dt (s),"), "outputs");
}

/// The worst deviation from what the official runtime computed, as a share of the parameter's half range.
double deviationOf(const std::filesystem::path &folder)
{
    Strings arguments{"trace",        toUtf8(folder / "rig.physics3.json"),
                      "--input",      toUtf8(folder / "input.csv"),
                      "--parameters", toUtf8(folder / "parameters.json")};
    std::ifstream options(folder / "options.txt");
    for (std::string word; options >> word;)
        arguments.push_back(word);
    const RunResult outcome = run(arguments);
    REQUIRE(outcome.status == 0);

    const FrameTable actual = outputTable(outcome.out);
    const FrameTable expected = outputTable(contentOf(folder / "expected.csv"));
    REQUIRE(actual.parameters == expected.parameters);
    REQUIRE(actual.values.size() == expected.values.size());
    CHECK(actual.seconds.back() == Approx(expected.seconds.back()).margin(1e-5));

    const ParameterTable table = parametersIn(folder / "parameters.json");
    double worst = 0;
    for (std::size_t i = 0; i < expected.values.size(); ++i) {
        const Parameter *parameter = table.find(expected.parameters[i % expected.parameters.size()]);
        worst = std::max<double>(worst,
                                 std::abs(*actual.values[i] - *expected.values[i]) / parameter->halfRange());
    }
    return worst;
}

void checkTraces(const std::filesystem::path &parent)
{
    double worst = 0;
    for (const std::filesystem::path &folder : entriesOf(parent)) {
        INFO(folder);
        const double deviation = deviationOf(folder);
        CHECK(deviation <= 2e-4);
        worst = std::max(worst, deviation);
    }
    std::cout << "worst deviation in traces/" << toUtf8(parent.filename()) << ": " << worst << '\n';
}

} // namespace

TEST_CASE("every trace of our own rigs matches the official runtime")
{
    checkTraces(dataFile("traces/own"));
    checkTraces(dataFile("traces/large"));
}

TEST_CASE("every trace of the sample characters matches the official runtime", "[.reference]")
{
    const std::filesystem::path reference = referenceDirOrSkip();
    checkTraces(reference / "traces/samples");
}
