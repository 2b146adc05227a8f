#include "furiko/core/arithmetic.h"
#include "furiko/core/standard_parameters.h"
#include "furiko/core/text.h"
#include "support/catch.h"
#include "support/samples.h"

#include <bit>

using namespace furiko;
using namespace furiko::test;

TEST_CASE("numbers are written as the shortest plain decimals")
{
    CHECK(formatNumber(60) == "60");
    CHECK(formatNumber(0.92f) == "0.92");
    CHECK(formatNumber(3e-7f) == "0.0000003");
    CHECK(formatNumber(-1e10f) == "-10000000000");
    CHECK(widened(0.1f) == 0.1);
}

TEST_CASE("any finite float survives being written and read")
{
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const auto value = std::bit_cast<float>(random.bits());
        if (std::isfinite(value))
            REQUIRE(narrowed(parseNumber(formatNumber(value)).value()) == value);
    }
}

TEST_CASE("only a whole, finite number is read as one")
{
    CHECK(parseNumber(" +1.5e1 ") == 15);
    for (const char *text : {"", "1,5", "1.5x", "nan", "inf", "1e999", "+-1", "0x10"})
        CHECK_FALSE(parseNumber(text));
}

TEST_CASE("a typed number may have a point, a comma or arithmetic")
{
    CHECK(evaluateArithmetic("0.5") == 0.5);
    CHECK(evaluateArithmetic(" ,5 ") == 0.5);
    CHECK(evaluateArithmetic("1 + 2*3") == 7);
    CHECK(evaluateArithmetic("-(1,5 - 4) / 2") == 1.25);
    for (const char *text : {"", "1 +", "(1", "1)", "1/0", "1.2.3", "two", "nan"})
        CHECK_FALSE(evaluateArithmetic(text));
    CHECK_FALSE(evaluateArithmetic(std::string(100000, '(')));
}

TEST_CASE("a diagnostic names file, place and cause, and leaves its arguments as they are")
{
    const Diagnostic diagnostic{
        {Severity::Error, "test", "%2 and %1"}, {"%2", "b"}, {"a.json", 3, "Meta.Fps"}};
    CHECK(describe(diagnostic) == "a.json: line 3: Meta.Fps: b and %2");

    const Translator shout = [](const char *text) { return std::string(text) + "!"; };
    CHECK(describe(diagnostic, shout) == "a.json: line 3!: Meta.Fps: b and %2!");
}

TEST_CASE("standard parameters have their usual range in either spelling, and others are guessed")
{
    CHECK(guessParameter("PARAM_BODY_ANGLE_Z") == Parameter{"PARAM_BODY_ANGLE_Z", -10, 10, 0});
    CHECK(guessParameter("ParamEyeLOpen") == Parameter{"ParamEyeLOpen", 0, 1, 1});
    CHECK(guessParameter("ParamHairBack", 40).maximum == 1);
    CHECK(guessParameter("ParamTail", 5)
          == Parameter{.id = "ParamTail", .minimum = -1, .maximum = 1, .guessed = true});
    CHECK(guessParameter("ParamTail", -5.5f).maximum == 30);
}

TEST_CASE("side marks are swapped only where they are words")
{
    CHECK(withSideSwapped("ParamEyeLOpen") == Strings{"ParamEyeROpen"});
    CHECK(withSideSwapped("ParamArmRA") == Strings{"ParamArmLA"});
    CHECK(withSideSwapped("PARAM_RIBBON_L") == Strings{"PARAM_RIBBON_R"});
    CHECK(withSideSwapped("RightLeg2") == Strings{"LeftLeg2"});
    CHECK(withSideSwapped("hair_l") == Strings{"hair_r"});
    CHECK(withSideSwapped("横髪 左") == Strings{"横髪 右"});
    CHECK(withSideSwapped("ParamRibbonLong").empty());
    CHECK(withSideSwapped("PARAM_EYE_BALL").empty());
}

TEST_CASE("a typed change is a factor, an offset or a share, and a negative number is none")
{
    CHECK(evaluateChange("*1,5").value().of(10) == 15);
    CHECK(evaluateChange("/4").value().of(10) == 2.5);
    CHECK(evaluateChange(" +0.5").value().of(10) == 10.5);
    CHECK(evaluateChange("+20%").value().of(10) == Approx(12));
    CHECK(evaluateChange("-50%").value().of(10) == 5);
    for (const char *text : {"", "-0.5", "20%", "3*2", "*", "/0", "+%"})
        CHECK_FALSE(evaluateChange(text));
}
