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

/// Returns a sound project in one of three forms: masked, unmasked, or only its XML.
const std::string &sampleProject(unsigned choice)
{
    static const std::array samples = [] {
        Diagnostics notes;
        const std::string masked = cmo3WithPhysics(test::emptyCmo3(), {}, samplePhysics(), notes);
        return std::array{masked, cmo3WithPhysics(test::emptyCmo3(0), {}, samplePhysics(), notes),
                          Cmo3Archive(masked, {}).xml()};
    }();
    return samples[choice % samples.size()];
}

/// Reads a project and writes other physics into it. Either step may be refused.
void readAndRewrite(std::string_view project)
{
    try {
        PhysicsSet physics = readCmo3(project, {}).physics;
        physics.fps = physics.fps == 30 ? 60 : 30;
        Diagnostics notes;
        cmo3WithPhysics(project, {}, physics, notes);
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
