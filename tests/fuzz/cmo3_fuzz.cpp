#include "furiko/rig/keyforms.h"
#include "furiko/rig/structure_edits.h"
#include "support/cmo3_project.h"
#include "support/cmo3_sample.h"

#include <cstdlib>

namespace {

using namespace furiko;

PhysicsSet samplePhysics()
{
    return {.fps = 60,
            .groups = {{.id = "PhysicsSetting1",
                        .name = "Hair",
                        .inputs = {{"ParamAngleX"}},
                        .outputs = {{"Hair"}},
                        .segments = {Segment()}}}};
}

/// Returns a sound project that is masked or unmasked, or only its XML.
const std::string &sampleProject(unsigned choice)
{
    static const std::array samples = [] {
        const std::string masked = test::withPhysics(test::cmo3Of(test::puppet()), samplePhysics());
        return std::array{masked, test::withPhysics(test::emptyCmo3(0), samplePhysics()),
                          Cmo3Archive(masked, {}).xml(),
                          Cmo3Archive(test::cmo3Of(test::puppet(), {15, false}), {}).xml()};
    }();
    return samples[choice % samples.size()];
}

/// Reads a project and writes other physics, a key and a warp into it. Either step may be refused.
void readAndRewrite(std::string_view project)
{
    try {
        const Cmo3 read = readCmo3(project, {});
        Cmo3Edit edit{read.physics};
        edit.physics.fps = edit.physics.fps == 30 ? 60 : 30;
        if (read.model) {
            edit.rig = [](Rig rig) {
                rig.parameters.push_back({{"Added"}});
                const std::array objects{ObjectRef{ObjectRef::MeshKind, rig.meshes.back()->id}};
                changeShape(rig, objects[0], [&](auto &keyed) {
                    addAxes(keyed, {{static_cast<int>(rig.parameters.size()) - 1, {-1, 1}}},
                            [](auto &form, auto values) { pointsOf(form)[0].x += values[0]; });
                });
                return wrapInWarp(rig, objects, "Added", 2).value_or(rig);
            };
        }
        Diagnostics notes;
        editedCmo3(project, {}, edit, notes);
    } catch (const Error &) {
        return;
    }
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(char *bytes, std::size_t size, std::size_t limit);

/// Now and then it starts over from a sound project, so that no corpus is needed.
extern "C" std::size_t LLVMFuzzerCustomMutator(char *bytes, std::size_t size, std::size_t limit,
                                               unsigned seed)
{
    return LLVMFuzzerMutate(bytes, seed % 64 == 0 ? sampleProject(seed / 64).copy(bytes, limit) : size,
                            limit);
}

/// Input that begins like XML is packed into a sound archive, as hardly any change to compressed bytes gets
/// past their checksum. Other input is the archive itself.
extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    const std::string_view input(bytes, size);
    if (!input.starts_with('<')) {
        readAndRewrite(input);
        return 0;
    }
    const std::string project = Cmo3Archive(sampleProject(0), {}).withXml(input);
    if (Cmo3Archive(project, {}).xml() != input)
        std::abort();
    readAndRewrite(project);
    return 0;
}
