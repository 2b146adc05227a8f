#include "support/samples.h"

#include "furiko/core/standard_parameters.h"
#include "furiko/document/conversion.h"
#include "furiko/document/group_edits.h"
#include "furiko/formats/project/fields.h"
#include "support/test_files.h"

namespace furiko::test {

Group simpleGroup(const std::string &id, const std::string &input, const std::vector<std::string> &outputs)
{
    Group group{.id = id, .name = id, .inputs = {{input}}};
    for (const std::string &output : outputs)
        group.outputs.push_back({output, static_cast<int>(group.outputs.size()) + 1});
    return replaceSegments(group, std::vector(std::max<std::size_t>(outputs.size(), 1), blankSegment));
}

Document documentOf(std::vector<Group> groups)
{
    ParameterTable parameters = guessParameters(groups);
    return documentFrom({.fps = 60, .groups = std::move(groups)}, std::move(parameters));
}

Document modelDocumentOf(std::vector<Group> groups, const std::vector<std::string> &parameters)
{
    std::vector<Parameter> list;
    list.reserve(parameters.size());
    for (const std::string &id : parameters)
        list.push_back(guessParameter(id));
    Document document = documentFrom({.fps = 60, .groups = std::move(groups)}, ParameterTable(list));
    document.model = ModelLink{std::filesystem::absolute("/models/absent.model3.json")};
    return document;
}

ParameterTable parametersIn(const std::filesystem::path &file)
{
    return readParameterFile(contentOf(file), file);
}

std::vector<std::string> idsOf(const Document &document)
{
    std::vector<std::string> ids;
    ids.reserve(document.groups.size());
    for (const Shared<GroupEntry> &entry : document.groups)
        ids.push_back(entry->group->id);
    return ids;
}

std::vector<const Group *> pointersTo(const std::vector<Group> &groups)
{
    std::vector<const Group *> pointers;
    pointers.reserve(groups.size());
    for (const Group &group : groups)
        pointers.push_back(&group);
    return pointers;
}

Document multiplied(const Document &document, int copies)
{
    std::vector<Group> groups;
    for (int copy = 0; copy < copies; ++copy) {
        const std::string mark = copy == 0 ? "" : "_" + std::to_string(copy);
        for (const Shared<GroupEntry> &entry : document.groups) {
            Group &group = groups.emplace_back(*entry->group);
            group.id += mark;
            for (Input &input : group.inputs)
                input.parameter += isHeadOrBodyAngle(input.parameter) ? "" : mark;
            for (Output &output : group.outputs)
                output.parameter += mark;
        }
    }
    return documentOf(std::move(groups));
}

Document streamerRig()
{
    constexpr int bodyGroups = 4;
    Random random(14);
    std::vector<Group> groups;
    for (int i = 0; i < 100; ++i) {
        const bool isBody = i < bodyGroups;
        const int count = isBody ? 1 : 3 + random.below(8);
        std::vector<std::string> outputs;
        for (int segment = 1; segment <= count; ++segment)
            outputs.push_back(isBody ? "Sway" + std::to_string(i)
                                     : "Lock" + std::to_string(i) + "x_" + std::to_string(segment));
        Group group = simpleGroup("PhysicsSetting" + std::to_string(i + 1), "ParamAngleX", outputs);
        group.name = std::to_string(i + 1);
        if (!isBody)
            group.inputs = {{"ParamAngleX", 60, Channel::X},
                            {"Sway" + std::to_string(i % bodyGroups), 40, Channel::X}};
        const Segment top{random.between(30, 130) / static_cast<float>(count), random.between(0.88f, 0.96f),
                          random.between(0.7f, 1), random.between(1, 2)};
        std::vector segments(count, top);
        for (int segment = 0; segment < count; ++segment)
            segments[segment].mobility -= 0.005f * static_cast<float>(segment);
        groups.push_back(replaceSegments(std::move(group), std::move(segments)));
    }
    return documentOf(std::move(groups));
}

std::string damaged(std::string bytes, Random &random)
{
    for (int count = 1 + random.below(3); count > 0 && !bytes.empty(); --count) {
        const std::size_t at = random.below(bytes.size());
        switch (random.below(8)) {
        case 0:
            bytes.resize(at);
            break;
        case 1:
            bytes.erase(at, 1 + random.below(12));
            break;
        case 2:
            bytes.insert(at, bytes.substr(at, 1 + random.below(40)));
            break;
        case 3:
        case 4:
            bytes[at] = static_cast<char>(random.bits());
            break;
        default:
            bytes[at] = random.pick("0123456789-.,:e\"{}[]/\\");
        }
    }
    return bytes;
}

std::string damaged(std::string bytes, unsigned seed)
{
    Random random(seed);
    return damaged(std::move(bytes), random);
}

Group randomGroup(Random &random, const std::string &id)
{
    Group group{.id = id, .name = id};
    for (int count = 1 + random.below(4); count > 0; --count) {
        group.inputs.push_back({standardId(static_cast<Standard>(random.below(6))), random.between(5, 50),
                                static_cast<Channel>(random.below(3)), random.oneIn(4)});
    }
    std::vector<Segment> segments(1 + random.below(4));
    for (Segment &segment : segments) {
        segment = {random.between(4, 20), random.between(0.6f, 0.93f), random.between(0.5f, 1.3f),
                   random.between(0.6f, 2)};
        const int number = static_cast<int>(group.outputs.size()) + 1;
        group.outputs.push_back({.parameter = id + "Out" + std::to_string(number),
                                 .vertex = number,
                                 .scale = random.between(0.3f, 2),
                                 .weight = random.oneIn(4) ? random.between(0, 100) : 100,
                                 .reflect = random.oneIn(4)});
    }
    group.angle = {-random.between(5, 30), 0, random.between(5, 30)};
    return replaceSegments(group, segments);
}

} // namespace furiko::test
