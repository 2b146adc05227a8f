#include "furiko/formats/text/trace_csv.h"
#include "furiko/physics/gaze.h"
#include "support/catch.h"
#include "support/test_files.h"

using namespace furiko;
using namespace furiko::test;

TEST_CASE("the gaze follows its target as the official runtime's does")
{
    const std::filesystem::path file =
        dataFile(std::string("traces/follow/") + GENERATE("30", "60", "120") + "fps.csv");
    const FrameTable table = readFrameTable(contentOf(file), file);
    REQUIRE(table.parameters == Strings{"target_x", "target_y", "x", "y"});
    REQUIRE(table.seconds.size() > 50);

    Gaze gaze;
    for (std::size_t row = 0; row < table.seconds.size(); ++row) {
        const auto cell = [&](std::size_t column) { return table.values[row * 4 + column].value(); };
        gaze.update({cell(0), cell(1)}, static_cast<float>(table.seconds[row]));
        INFO(file << " row " << row);
        REQUIRE(norm(gaze.position() - Vec2{cell(2), cell(3)}) < 1e-4f);
    }
}
