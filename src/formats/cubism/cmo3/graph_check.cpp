#include "cubism/cmo3/project_rig.h"

#include "furiko/core/result.h"
#include <utility>

namespace furiko::cmo3 {
namespace {

/// Faults are worded without positions in the text, so that a copy has the same words for one that it
/// inherits.
class GraphCheck : pugi::xml_tree_walker
{
public:
    GraphCheck(const Xml &xml, const Cmo3Archive &archive)
        : m_xml(xml)
        , m_archive(archive)
    {}

    std::set<std::string> run()
    {
        m_xml.root().traverse(*this);
        checkImports();
        const Object model = m_xml.model();
        orNote("parameters", [&] {
            checkTree(model.itemsAt({"parameterSourceSet", "_sources"}),
                      model.itemsAt({"parameterGroupSet", "_groups"}), "parentGroupGuid");
        });
        orNote("parts", [&] {
            std::vector<Object> objects;
            for (const char *set :
                 {"drawableSourceSet", "deformerSourceSet", "affecterSourceSet", "partSourceSet"})
                std::ranges::copy(model.itemsAt({set, "_sources"}), std::back_inserter(objects));
            checkTree(objects, model.itemsAt({"partSourceSet", "_sources"}), "parentGuid");
            for (const Object &object : objects)
                orNote("the keyforms of " + object.id(), [&] { checkKeyforms(object); });
        });
        return std::move(m_faults);
    }

private:
    void require(bool holds, std::string_view what, std::string_view name)
    {
        if (!holds)
            m_faults.insert(std::string(what).append(" ").append(name));
    }

    void orNote(const std::string &what, const auto &check)
    {
        require(attempt<bool>([&] { return check(), true; }).has_value(), "the fields of", what);
    }

    bool for_each(pugi::xml_node &node) override
    {
        const std::string_view type = node.name();
        if (node.type() != pugi::node_element)
            return true;
        if (type.front() >= 'A' && type.front() <= 'Z')
            m_classes.insert(type);
        if (const pugi::xml_attribute reference = node.attribute("xs.ref"))
            require(m_xml.pooled(reference.value()).name() == type, "the reference", reference.value());
        if (const pugi::xml_attribute id = node.attribute("xs.id"))
            require(m_xml.pooled(id.value()) == node
                        && m_serials.insert(node.attribute("xs.idx").value()).second,
                    "the pool's id", id.value());
        if (type == "file" && node.attribute("path"))
            require(m_archive.contains(node.attribute("path").value()), "the picture",
                    node.attribute("path").value());
        if (const pugi::xml_attribute count = node.attribute("count"))
            require(count.as_llong() == countIn(node), "the count of", node.attribute("xs.n").value());
        return true;
    }

    static std::ptrdiff_t countIn(pugi::xml_node list)
    {
        std::ptrdiff_t count = std::ranges::count(list.children(), pugi::node_element, &pugi::xml_node::type);
        char last = ' ';
        for (const char letter : std::string_view(list.text().get()))
            count += std::exchange(last, letter) <= ' ' && letter > ' ' ? 1 : 0;
        return count;
    }

    void checkImports()
    {
        constexpr std::string_view opening = "<?import ";
        const std::string_view head = std::string_view(m_xml.text()).substr(0, m_xml.root().offset_debug());
        std::string_view last;
        for (std::size_t at = 0; (at = head.find(opening, at)) != std::string_view::npos;) {
            at += opening.size();
            const std::string_view name = head.substr(at, head.find("?>", at) - at);
            require(std::exchange(last, name) < name
                        && m_classes.erase(name.substr(name.find_last_of(".$") + 1)) == 1,
                    "the import", name);
        }
        for (const std::string_view name : m_classes)
            require(false, "the missing import", name);
    }

    void checkTree(const std::vector<Object> &objects, const std::vector<Object> &parents,
                   const char *parentField)
    {
        std::multimap<std::string_view, std::string_view> listed;
        for (const Object &parent : parents) {
            for (const Object &child : parent.itemsAt({"_childGuids"}))
                listed.emplace(child.uuid(), parent["guid"].uuid());
        }
        std::set<std::string> ids;
        std::set<std::string_view> uuids;
        for (const Object &object : objects) {
            const std::string_view uuid = object["guid"].uuid();
            require(ids.insert(std::string(object["id"].type()) + object.id()).second
                        && uuids.insert(uuid).second,
                    "the identity of", object.id());
            const std::optional<Object> parent = object.find(parentField);
            require(parent ? listed.count(uuid) == 1 && listed.find(uuid)->second == parent->uuid()
                           : !listed.contains(uuid),
                    "the parent of", object.id());
        }
        for (const Object &parent : parents)
            uuids.insert(parent["guid"].uuid());
        for (const auto &[child, parent] : listed)
            require(uuids.contains(child), "the child", child);
    }

    void checkKeyforms(const Object &object)
    {
        const Object grid = object["keyformGridSource"];
        std::set<std::string_view> forms;
        bool isSound = true;
        for (const Object &form : object.itemsAt({"keyforms"})) {
            forms.insert(form["guid"].uuid());
            isSound &= form["_source"].node() == object.node();
        }
        for (const Object &extension : object.itemsAt({"_extensions"}))
            isSound &= extension["_owner"].node() == object.node();
        std::map<pugi::xml_node, std::size_t> keyCounts;
        double count = 1;
        for (const Object &binding : grid["keyformBindings"].items()) {
            count *= static_cast<double>(keyCounts[binding.node()] = binding["keys"].items().size());
            isSound &= binding["_gridSource"].node() == grid.node();
        }
        std::set<std::map<pugi::xml_node, float>> cells;
        for (const Object &cell : grid["keyformsOnGrid"].items()) {
            std::map<pugi::xml_node, float> keys;
            for (const Object &key : cell["accessKey"]["_keyOnParameterList"].items()) {
                const auto axis = keyCounts.find(key["binding"].node());
                keys[key["binding"].node()] = key["keyIndex"].number(
                    0, axis == keyCounts.end() ? -1 : static_cast<double>(axis->second) - 1);
            }
            isSound &= keys.size() == keyCounts.size() && cells.insert(keys).second
                       && forms.contains(cell["keyformGuid"].uuid());
        }
        require(isSound && static_cast<double>(cells.size()) == count, "the keyforms of", object.id());
    }

    const Xml &m_xml;
    const Cmo3Archive &m_archive;
    std::set<std::string> m_faults;
    std::set<std::string_view> m_classes, m_serials;
};

} // namespace

std::set<std::string> graphFaultsOf(const Xml &xml, const Cmo3Archive &archive)
{
    return GraphCheck(xml, archive).run();
}

} // namespace furiko::cmo3
