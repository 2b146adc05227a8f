#include "furiko/document/expressions.h"
#include "furiko/formats/archive/packed_folder.h"
#include "support/catch.h"
#include "support/client_folder.h"

using namespace furiko;
using namespace furiko::test;
namespace fs = std::filesystem;

namespace {

/// A rigger who works on one model in Furiko and in Cubism Editor by turns, with a plain account of what each
/// of them last asked for.
class Week : public ClientFolder
{
public:
    explicit Week(unsigned seed)
        : m_random(seed)
    {}

    void step()
    {
        static constexpr std::array steps{
            std::pair("tune", &Week::tune),           std::pair("sculpt", &Week::sculpt),
            std::pair("name", &Week::nameParameter),  std::pair("expression", &Week::toggleExpression),
            std::pair("undo", &Week::editAndUndo),    std::pair("Cubism", &Week::workInCubism),
            std::pair("Cubism", &Week::workInCubism), std::pair("litter", &Week::litter),
            std::pair("reopen", &Week::reopen),       std::pair("export home", &Week::exportHome),
            std::pair("deliver", &Week::deliver)};
        const auto &[name, act] = m_random.pick(steps);
        story += std::string(name) + ", ";
        ++m_count;
        (this->*act)();
    }

    void deliver()
    {
        const std::string name = m_random.oneIn(2) ? "out/doll.model3.json" : "delivery.zip";
        settleConflicts();
        exportTo(name);
        requireUpToDate(openFile(*this / name).document);
        requireNoSecret(*this / (name.ends_with(".zip") ? name : "out"));
    }

    std::string story;
    static inline int conflicts = 0;

private:
    /// Each value is new, so that no change can be taken for another.
    float freshValue() const { return 20 + static_cast<float>(m_count); }

    void tune()
    {
        settleConflicts();
        const int group = m_random.below(2);
        m_lengths[group] = freshValue();
        REQUIRE(
            tryTo("segment_set",
                  {{"ids", {'#' + std::to_string(group + 1)}}, {"segment", 1}, {"length", freshValue()}}));
    }

    void sculpt()
    {
        call("keyform_move", R"({"object": {"kind": "mesh", "id": "Face"}, "at": {"ParamAngleX": 1},
                                 "offsets": [[0, 0.01], [0, 0], [0, 0], [0, 0]]})");
        m_sculpted += 0.01f;
    }

    void nameParameter()
    {
        m_name = "Name " + std::to_string(m_count);
        REQUIRE(tryTo("parameter_put", {{"id", "ParamTip"}, {"name", m_name}}));
    }

    void toggleExpression()
    {
        m_hasSmile ? call("expression_delete", R"({"name": "Smile"})")
                   : call("expression_put", R"({"name": "Smile", "pose": {"ParamAngleX": 0.5}})");
        m_hasSmile = !m_hasSmile;
    }

    void editAndUndo()
    {
        settleConflicts();
        call("segment_set", R"({"ids": ["#1"], "segment": 1, "mobility": 0.125})");
        if (m_random.oneIn(2))
            writeHome();
        call("undo");
    }

    /// Cubism Editor writes all the files anew, from a project that has nothing of Furiko's.
    void workInCubism()
    {
        const int group = m_random.below(2), what = m_random.below(4);
        exportFromCubism([&](PhysicsSet &physics) {
            if (what == 0)
                physics.groups[group].segments[0].length = freshValue();
            else if (what == 1)
                physics.groups[group].outputs[0].scale = freshValue();
        });
        m_isContested[group] |= what == 0 && m_lengths[group];
        exportRigFromCubism([&](Rig &rig) {
            if (what == 2)
                change(rig.meshes[0],
                       [&](Mesh &mesh) { mesh.keyed.forms.back().points[3].x = freshValue() / 100; });
        });
        m_paint.r = what == 3 ? static_cast<std::uint8_t>(m_count) : m_paint.r;
        paintInCubism(m_paint);
        rewrite("doll.model3.json", m_asItCame.at("doll.model3.json"));
        rewrite("doll.cdi3.json", m_asItCame.at("doll.cdi3.json"));
    }

    void litter()
    {
        rewrite(m_random.pick(std::array{"", "doll.16/", "private/"}) + std::to_string(m_count)
                    + m_random.pick(std::array{".pdf", ".png", ".psd~", ".json", ".moc3"}),
                "SECRET");
    }

    void reopen()
    {
        saveAs("work.furiko");
        requireNoSecret(*this / "work.furiko");
        open(*this / "work.furiko");
    }

    void exportHome()
    {
        settleConflicts();
        writeHome();
        requireUpToDate(openFile(manifest).document);
    }

    void writeHome()
    {
        const Tree before = treeOf(*this / "doll");
        for (const auto &[name, bytes] : before) {
            if (!m_drafts.contains(bytes))
                m_othersContents.insert(bytes);
        }
        exportTo("doll/doll.model3.json");
        const Tree after = treeOf(*this / "doll");
        std::set<std::string> contents;
        for (const auto &[name, bytes] : after)
            contents.insert(bytes);
        for (const auto &[name, bytes] : before) {
            INFO(name);
            REQUIRE((contents.contains(bytes) || m_drafts.contains(bytes)));
        }
        for (const auto &[name, bytes] : after) {
            INFO(name);
            if (name.ends_with(".bak"))
                REQUIRE_FALSE(m_drafts.contains(bytes));
            else if (!m_othersContents.contains(bytes))
                m_drafts.insert(bytes);
        }
    }

    /// There must be a conflict exactly if both sides have changed a length.
    void settleConflicts()
    {
        if (m_isContested == std::array{false, false}) {
            if (m_random.oneIn(2) || m_known != masterPhysics)
                call("model_reload");
        } else {
            REQUIRE_THAT(refusalOf(tryTo("export", {{"path", toUtf8(*this / "refused.zip")}})),
                         Says("length of segment 1"));
            const bool keepsMine = m_random.oneIn(2);
            call("model_reload", keepsMine ? R"({"keep": "mine"})" : R"({"keep": "theirs"})");
            for (std::size_t group = 0; group < m_lengths.size(); ++group) {
                if (std::exchange(m_isContested[group], false) && !keepsMine)
                    m_lengths[group].reset();
            }
            ++conflicts;
        }
        m_known = masterPhysics;
    }

    void requireUpToDate(const Document &model) const
    {
        REQUIRE(model.groupCount() == 2);
        for (std::size_t i = 0; i < m_lengths.size(); ++i) {
            const Group &group = *model.groups[i]->group, &master = masterPhysics.groups[i];
            REQUIRE(group.segments[0].length == m_lengths[i].value_or(master.segments[0].length));
            REQUIRE(group.segments[0].mobility == master.segments[0].mobility);
            REQUIRE(group.outputs == master.outputs);
        }
        const std::vector<Vec2> &points = model.loadedModel()->rig->meshes[0]->keyed.forms.back().points;
        const std::vector<Vec2> &masters = masterRig.meshes[0]->keyed.forms.back().points;
        REQUIRE(points[0].y - masters[0].y == Approx(m_sculpted).margin(1e-5));
        REQUIRE(points[3].x == Approx(masters[3].x));
        REQUIRE(model.loadedModel()->textures[0]->levels().front().pixels[0] == m_paint);
        REQUIRE(model.parameters->find("ParamTip")->name == m_name);
        REQUIRE(model.loadedModel()->expressions.size() == (m_hasSmile ? 2U : 1U));
    }

    static void requireNoSecret(const fs::path &path)
    {
        Tree files = fs::is_directory(path) ? treeOf(path) : Tree();
        if (const std::string bytes = files.empty() ? contentOf(path) : ""; files.empty()) {
            const PackedFolder zip(bytes, path);
            for (const auto &[name, size] : zip.sizes())
                files[name] = zip.read(name);
        }
        for (const auto &[name, bytes] : files) {
            INFO(name);
            REQUIRE((bytes.find("SECRET") == std::string::npos && !name.ends_with(".bak")));
        }
    }

    Random m_random;
    int m_count = 0;
    const Tree m_asItCame = treeOf(*this / "doll");
    std::set<std::string> m_drafts,
        m_othersContents; ///< Furiko made the first in the model's folder, and others the second.
    PhysicsSet m_known = masterPhysics;
    std::array<std::optional<float>, 2> m_lengths; ///< These are the ones that were set in Furiko.
    std::array<bool, 2> m_isContested{};
    float m_sculpted = 0;
    std::string m_name;
    bool m_hasSmile = false;
    Rgba m_paint{0, 0, 255, 255};
};

} // namespace

TEST_CASE("through any week of edits, outside changes, saves and exports, nothing is lost, stale or leaked")
{
    const char *wanted = std::getenv("FURIKO_WEEKS");
    for (unsigned seed = 0; seed < (wanted ? parseNumber(wanted).value_or(0) : 10); ++seed) {
        Week week(seed);
        for (int step = 0; step < 40; ++step) {
            INFO("seed " << seed << ", after " << week.story);
            week.step();
        }
        week.deliver();
    }
    CHECK(Week::conflicts > 0);
}
