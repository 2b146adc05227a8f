#include "furiko/document/parameter_matching.h"
#include "furiko/document/words.h"
#include "support/catch.h"

using namespace furiko;

namespace {

std::string matchOf(const Parameter &foreign, const std::vector<Parameter> &own)
{
    return matchParameters({&foreign, 1}, ParameterTable(own))[foreign.id];
}

} // namespace

TEST_CASE("parameters are matched by their ids and names, in four languages")
{
    const std::vector<Parameter> own{{"ParamHairSideL2"},
                                     {"ParamHairSideR2"},
                                     {"ParamHairSideL1"},
                                     {"ParamHairBack"},
                                     {"ParamHairFront"},
                                     {.id = "Param7", .name = "スカート 揺れ X"},
                                     {.id = "Param8", .name = "スカート 揺れ Y"},
                                     {"ParamEyeLOpen"}};
    CHECK(matchOf({"PARAM_HAIR_SIDE_L_02"}, own) == "ParamHairSideL2");
    CHECK(matchOf({"PARAM_EYE_L_OPEN"}, own) == "ParamEyeLOpen");
    CHECK(matchOf({.id = "P1", .name = "右横髪２"}, own) == "ParamHairSideR2");
    CHECK(matchOf({.id = "P1", .name = "后发摆动"}, own) == "ParamHairBack");
    CHECK(matchOf({.id = "P1", .name = "앞머리"}, own) == "ParamHairFront");
    CHECK(matchOf({.id = "P1", .name = "왼쪽 옆머리 1"}, own) == "ParamHairSideL1");
    CHECK(matchOf({"skirt_y"}, own) == "Param8");

    CHECK(matchOf({"ParamHairSideR1"}, own).empty());
    CHECK(matchOf({"ParamHairInner"}, own).empty());
    CHECK(matchOf({"Param2"}, own).empty());
    CHECK(matchOf({"ParamHairBack"}, own).empty()); // It needs no other.
    CHECK(matchOf({.id = "Param7", .name = "Bangs hair"}, own) == "ParamHairFront");
}

TEST_CASE("no parameter is suggested twice, nor one that the other model uses under its own id")
{
    const std::vector<Parameter> foreign{{"HairBackLong"}, {"hair_back"}, {"ParamTail"}, {"Tail"}};
    CHECK(matchParameters(foreign, ParameterTable({{"ParamHairBack"}, {"ParamTail"}}))
          == std::map<std::string, std::string>{{"hair_back", "ParamHairBack"}});
}

TEST_CASE("one match by hand brings the rest of its lock")
{
    const std::vector<std::string> foreign{"Ushiro4_1", "Ushiro4_2", "Ushiro4_3", "Ushiro5_2"};
    CHECK(matchesLike("Ushiro4_1", "Back00", foreign, ParameterTable({{"Back00"}, {"Back01"}}))
          == std::map<std::string, std::string>{{"Ushiro4_1", "Back00"}, {"Ushiro4_2", "Back01"}});
}

TEST_CASE("a search finds its meaning in other languages")
{
    CHECK(mentions("横髪", "hair"));
    CHECK(mentions("左ツインテール", "Hair left"));
    CHECK(mentions("ParamHairBack", "后发"));
    CHECK_FALSE(mentions("右横髪", "left hair"));
    CHECK_FALSE(mentions("スカート", "hair"));
}
