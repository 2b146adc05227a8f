#include "furiko/document/subjects.h"

#include "furiko/core/text.h"
#include "furiko/document/movers.h"
#include "furiko/document/words.h"
#include "furiko/rig/poser.h"

#include <map>

namespace furiko {

namespace {

struct KnownThing {
    std::string_view word; ///< meaningOf() gives this word.
    const char *name;
    const char *section;
};

constexpr const char *hairSection = FURIKO_TEXT("Hair");
constexpr const char *clothesSection = FURIKO_TEXT("Clothes");
constexpr const char *accessorySection = FURIKO_TEXT("Accessories");
constexpr const char *bodySection = FURIKO_TEXT("Body");
constexpr const char *faceSection = FURIKO_TEXT("Face");

/// The more telling things come first, so that a hair ribbon is a ribbon. Those from "cloth" on say little.
constexpr auto knownThings = std::to_array<KnownThing>({
    {"ribbon", FURIKO_TEXT("Ribbon"), accessorySection},
    {"earring", FURIKO_TEXT("Earring"), accessorySection},
    {"necklace", FURIKO_TEXT("Necklace"), accessorySection},
    {"tie", FURIKO_TEXT("Tie"), accessorySection},
    {"hat", FURIKO_TEXT("Hat"), accessorySection},
    {"scarf", FURIKO_TEXT("Scarf"), accessorySection},
    {"string", FURIKO_TEXT("Cord"), accessorySection},
    {"accessory", FURIKO_TEXT("Accessory"), accessorySection},
    {"ahoge", FURIKO_TEXT("Cowlick"), hairSection},
    {"twintail", FURIKO_TEXT("Twin tails"), hairSection},
    {"ponytail", FURIKO_TEXT("Ponytail"), hairSection},
    {"braid", FURIKO_TEXT("Braid"), hairSection},
    {"hair", hairSection, hairSection},
    {"skirt", FURIKO_TEXT("Skirt"), clothesSection},
    {"sleeve", FURIKO_TEXT("Sleeve"), clothesSection},
    {"cape", FURIKO_TEXT("Cape"), clothesSection},
    {"bust", FURIKO_TEXT("Chest"), bodySection},
    {"tail", FURIKO_TEXT("Tail"), bodySection},
    {"wing", FURIKO_TEXT("Wing"), bodySection},
    {"ear", FURIKO_TEXT("Ear"), bodySection},
    {"highlight", FURIKO_TEXT("Highlight"), faceSection},
    {"pupil", FURIKO_TEXT("Pupil"), faceSection},
    {"brow", FURIKO_TEXT("Brow"), faceSection},
    {"eye", FURIKO_TEXT("Eye"), faceSection},
    {"mouth", FURIKO_TEXT("Mouth"), faceSection},
    {"cloth", clothesSection, clothesSection},
    {"arm", FURIKO_TEXT("Arm"), bodySection},
    {"leg", FURIKO_TEXT("Leg"), bodySection},
    {"body", bodySection, bodySection},
});

/// Returns the first known thing that any of the labels names, trying the labels in order.
const KnownThing *thingNamedBy(const std::vector<Words> &labels, std::span<const KnownThing> things)
{
    for (const Words &words : labels) {
        for (const KnownThing &thing : things) {
            if (words.things.contains(std::string(thing.word)))
                return &thing;
        }
    }
    return nullptr;
}

/// `labels` are those of the parameters, the meshes and the parts, with the most telling first.
void nameThing(Subject &subject, const std::vector<std::string> &labels, const std::string &otherwise)
{
    constexpr std::array kindsOfHair{KnownThing{"side", FURIKO_TEXT("Side hair"), hairSection},
                                     KnownThing{"front", FURIKO_TEXT("Front hair"), hairSection},
                                     KnownThing{"back", FURIKO_TEXT("Back hair"), hairSection}};
    const std::vector<Words> words = mapped(labels, meaningOf);
    const auto telling = std::span(knownThings).first(*indexIn(knownThings, "cloth", &KnownThing::word));
    const KnownThing *thing = thingNamedBy(words, telling);
    if (const KnownThing *kind = thingNamedBy(words, kindsOfHair); kind && thing && thing->word == "hair")
        thing = kind;
    // What merely lies in the part "Body" keeps the name that its parameter has.
    const KnownThing *own = thingNamedBy({meaningOf(otherwise)}, knownThings);
    if (!thing && own && own->word != "cloth")
        thing = own;
    subject.thing = thing ? Phrase(thing->name) : Phrase(otherwise);
    const KnownThing *around = thing ? thing : own ? own : thingNamedBy(words, knownThings);
    subject.section = around ? Phrase(around->section) : subject.thing;
}

/// Returns whether a label says more than a number or a short tag, as "[3]头" and "Param12" do not.
bool isTelling(const std::string &label)
{
    Words words = meaningOf(label);
    words.things.erase("…");
    return words.things.size() > 1 || (words.things.size() == 1 && words.things.begin()->size() > 3);
}

Subject subjectOf(const Group &group, const ParameterTable &parameters, const Rig &rig,
                  const std::vector<int> &meshes)
{
    constexpr std::size_t mostMeshes = 12; // A group that moves more is not for any one of them.
    Subject subject;
    std::string otherwise = whatItMoves(group, parameters);
    // Where the rigger's name for the group and a parameter agree on a thing, that is what it moves.
    std::vector<std::string> labels{otherwise};
    const KnownThing *titled = thingNamedBy({meaningOf(group.name)}, knownThings);
    const auto isTitled = [&](const Output &output) {
        const auto *parameter = parameters.find(output.parameter);
        return meaningOf(output.parameter + ' ' + (parameter ? parameter->name : ""))
            .things.contains(std::string(titled->word));
    };
    if (titled && titled->word != "hair" && std::ranges::any_of(group.outputs, isTitled))
        labels.emplace(labels.begin(), titled->word);
    for (const int mesh : meshes.size() <= mostMeshes ? meshes : std::vector<int>()) {
        const Mesh &own = *rig.meshes[mesh];
        subject.labels.push_back(own.name.empty() ? own.id : own.name);
        if (own.part != noIndex)
            subject.labels.push_back(rig.parts[own.part]->name);
    }
    if (meshes.size() == 1)
        labels.push_back(subject.labels.front());
    for (int part = mainPartOf(rig, meshes); part != noIndex; part = rig.parts[part]->parent) {
        const Part &own = *rig.parts[part];
        labels.insert(labels.end(), {own.name, own.id});
        subject.labels.insert(subject.labels.end(), {own.name, own.id});
        if (!isTelling(otherwise) && !own.name.empty())
            otherwise = own.name;
    }
    for (const Output &output : group.outputs)
        labels.push_back(output.parameter);
    nameThing(subject, labels, otherwise);
    subject.name = subject.thing;
    return subject;
}

/// Tells apart groups that move the same thing, by where their art lies.
void addPlaces(std::vector<Subject> &subjects, std::vector<int> groups, const std::vector<Box> &bounds)
{
    constexpr float middleShare = 0.04f; // Art this near to the middle of all is on neither side.
    Box all;
    for (const int group : groups)
        all.include(bounds[group]);
    const auto offsetOf = [&](int group) {
        return bounds[group].isEmpty() ? 0 : (bounds[group].centre().x - all.centre().x) / all.size().x;
    };
    std::ranges::stable_sort(groups, {}, [&](int group) { return std::abs(offsetOf(group)); });
    constexpr std::array sideNames{FURIKO_TEXT("%1, right"), FURIKO_TEXT("%1, middle"),
                                   FURIKO_TEXT("%1, left")};
    std::array<std::vector<int>, 3> sides;
    for (const int group : groups)
        sides[offsetOf(group) > middleShare ? 2 : offsetOf(group) < -middleShare ? 0 : 1].push_back(group);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (int place = 0; const int group : sides[side]) {
            Phrase &name = subjects[group].name;
            if (sides[side].size() < groups.size())
                name = {sideNames[side], {name}};
            if (sides[side].size() > 1)
                name = {FURIKO_TEXT("%1 %2"), {name, std::to_string(++place)}};
        }
    }
}

} // namespace

std::vector<Subject> subjectsOf(const Document &document)
{
    const Shared<Rig> rig = document.loadedModel() ? document.loadedModel()->rig : Shared<Rig>();
    const Influence influence(*rig);
    Poser poser(rig);
    const DrawList &rest = poser.pose(rig->parameterTable().defaultPose());
    std::vector<Subject> subjects;
    std::vector<Box> bounds;
    std::map<std::string, std::vector<int>> alike;
    for (const Shared<GroupEntry> &entry : document.groups) {
        const std::vector<int> meshes = document.loadedModel()
                                            ? meshesDrivenBy(*entry->group, *document.parameters, influence)
                                            : std::vector<int>();
        Box &box = bounds.emplace_back();
        for (const int mesh : meshes)
            box.include(rest.meshes[mesh].on ? rest.verticesOf(mesh) : std::span<const Vec2>());
        subjects.push_back(subjectOf(*entry->group, *document.parameters, *rig, meshes));
        if (meshes.empty()) // Without art to tell its place by, its parameters name it best.
            subjects.back().name = whatItMoves(*entry->group, *document.parameters);
        if (const std::string name = describe(subjects.back().name); !name.empty())
            alike[name].push_back(static_cast<int>(subjects.size()) - 1);
    }
    for (const auto &[thing, groups] : alike)
        addPlaces(subjects, groups, bounds);
    return subjects;
}

bool matchesSearch(const GroupEntry &entry, const Subject &subject, const ParameterTable &parameters,
                   const std::string &search, const Translator &translate)
{
    const std::string wanted = lowerCase(trimmed(search));
    const auto has = [&](const std::string &text) {
        return lowerCase(text).find(wanted) != std::string::npos || mentions(text, search);
    };
    const auto parameterHas = [&](const std::string &id) {
        return has(id) || (parameters.contains(id) && has(parameters.find(id)->name));
    };
    const Group &group = *entry.group;
    return has(entry.folder) || has(group.name) || has(group.id) || has(describe(subject.name))
           || has(describe(subject.name, translate)) || has(describe(subject.section, translate))
           || std::ranges::any_of(subject.labels, has)
           || std::ranges::any_of(group.parameters(), parameterHas);
}

} // namespace furiko
