#include "furiko/core/file_names.h"
#include "furiko/core/paths.h"
#include "furiko/core/random.h"
#include "furiko/core/text.h"
#include "support/catch.h"

using namespace furiko;

TEST_CASE("a name that Windows forbids gets the least change that it allows")
{
    const auto [name, allowed] =
        GENERATE(table<std::string, std::string>({{"前髪 2.exp3.json", "前髪 2.exp3.json"},
                                                  {".hidden", ".hidden"},
                                                  {"console.png", "console.png"},
                                                  {"COM10", "COM10"},
                                                  {"a:b", "a_b"},
                                                  {"why?\t<3", "why___3"},
                                                  {"etc.", "etc_"},
                                                  {"gap ", "gap_"},
                                                  {"CON", "_CON"},
                                                  {"Aux .exp3.json", "_Aux .exp3.json"},
                                                  {"lpt².png", "_lpt².png"}}));
    CHECK(allowedFileName(name) == allowed);
}

TEST_CASE("any text makes a safe name, which is safe as it is")
{
    const std::vector<std::string> pieces{"con", "NUL", "com1", ".",  " ", ":",
                                          "/",   "\\",  "\n",   "髪", "a", std::string(99, 'x')};
    Random random(7);
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (int count = random.below(7); count > 0; --count)
            text += random.pick(pieces);
        const std::string name = safeFileName(text);
        INFO(text);
        CHECK(allowedFileName(name) == name);
        CHECK(allowedFileName(name + ".motion3.json") == name + ".motion3.json");
        CHECK(toUtf8(pathFromUtf8(name).filename()) == name);
        CHECK((!name.starts_with('.') && name.size() <= 201));
    }
}

TEST_CASE("a network path keeps its server and its share")
{
    CHECK(toUtf8(normalPath("//nas/work/a/../b/./c.moc3")) == "//nas/work/b/c.moc3");
    CHECK(toUtf8(normalPath("//nas/work/../../c.moc3")) == "//nas/work/c.moc3");
    CHECK(toUtf8(normalPath("//nas")) == "//nas");
    CHECK(toUtf8(relativePath("//nas/work/a/c.moc3", "//nas/work/b")) == "../a/c.moc3");
    CHECK(toUtf8(relativePath("//nas/work/c.moc3", "//nas/other")) == "//nas/work/c.moc3");
    CHECK(toUtf8(relativePath("/nas/work/c.moc3", "//nas/work")) == "/nas/work/c.moc3");
}

TEST_CASE("a path that names a drive or a share stands alone")
{
    CHECK(toUtf8(pathFrom("rigs", "D:/Models/a.moc3")) == "D:/Models/a.moc3");
    CHECK(toUtf8(pathFrom("C:/rigs", "//nas/work/a.moc3")) == "//nas/work/a.moc3");
    CHECK(toUtf8(pathFrom("rigs", "a/b.moc3")) == "rigs/a/b.moc3");
}

TEST_CASE("a path is shown with the separator of the user's system")
{
    CHECK(shownPath("C:/Client/Mao.model3.json", '\\') == R"(C:\Client\Mao.model3.json)");
    CHECK(shownPath("/client/Mao.model3.json", '/') == "/client/Mao.model3.json");
}
