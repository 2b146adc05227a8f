#include "furiko/document/references.h"

#include "furiko/document/families.h"
#include "furiko/document/model_edits.h"
#include "furiko/document/vts.h"
#include "furiko/rig/key_edits.h"

#include "furiko/model/motion.h"
#include <algorithm>

namespace furiko {

namespace {

/// This callback may change an id, and returns whether the item with that id stays.
using IdChange = std::function<bool(std::string &id)>;

template <typename Item, typename IdOf = std::identity>
void revise(std::vector<Item> &items, const IdChange &idChange, IdOf idOf = {})
{
    std::vector<Item> kept;
    for (Item &item : items) {
        if (idChange(std::invoke(idOf, item)))
            kept.push_back(std::move(item));
    }
    items = std::move(kept);
}

void reviseCurves(Shared<Motion> &motion, const IdChange &idChange)
{
    change(motion, [&](Motion &own) {
        for (Curve &curve : std::exchange(own.curves, {})) {
            if (curve.target != Curve::Target::Parameter || idChange(curve.id))
                own.curves.push_back(std::move(curve));
        }
    });
}

/// Records renames, so that they can be applied to a rig with the first ids. A deleted id maps to "".
void noteRenames(std::map<std::string, std::string> &renamed, const Rig &first, const IdChange &idChange)
{
    for (const Parameter &original : first.parameters) {
        std::string id = renamed.try_emplace(original.id, original.id).first->second;
        renamed[original.id] = !id.empty() && idChange(id) ? id : "";
    }
    std::erase_if(renamed, [](const auto &ids) { return ids.first == ids.second; });
}

/// Applies `idChange` everywhere that a parameter is named. This is the only list of those places.
Document reviseParameterIds(Document document, const IdChange &idChange)
{
    const auto rewire = [&](Group &group) {
        revise(group.inputs, idChange, &Input::parameter);
        revise(group.outputs, idChange, &Output::parameter);
    };
    const auto rewireAll = [&](std::vector<Shared<GroupEntry>> &entries) {
        for (Shared<GroupEntry> &entry : entries) {
            change(entry, [&](GroupEntry &own) {
                change(own.group, rewire);
                if (own.generated)
                    change(*own.generated, rewire);
            });
        }
    };
    rewireAll(document.groups);
    for (Shared<Revision> &revision : document.revisions)
        change(revision, [&](Revision &own) { rewireAll(own.groups); });
    for (Shared<Take> &take : document.takes)
        reviseCurves(take, idChange);
    if (document.vtsEdit || (document.modelSource() && document.modelSource()->vts)) {
        document = changeVts(std::move(document), [&](VtsSettings &settings) {
            change(settings.mappings,
                   [&](Mappings &mappings) { revise(mappings, idChange, &Mapping::output); });
        });
    }
    change(document.generators, [&](Generators &generators) {
        if (generators.automatic) {
            noteRenames(generators.renamedParameters, **generators.automatic, idChange);
            std::erase_if(generators.renamedParameters, [](const auto &ids) { return ids.second.empty(); });
        }
        for (Bake &bake : generators.bakes) {
            revise(bake.parameters, idChange);
            revise(bake.inputs, idChange);
            if (!bake.liftParameter.empty() && !idChange(bake.liftParameter))
                bake.liftParameter.clear();
        }
    });
    if (!document.loadedModel())
        return document;

    if (document.model->source)
        change(*document.model->source, [&](ModelSource &source) {
            noteRenames(source.renamedParameters, *source.model->rig, idChange);
        });
    Model model = *document.loadedModel();
    for (Shared<Motion> &motion : model.motions)
        reviseCurves(motion, idChange);
    for (Shared<Expression> &expression : model.expressions)
        change(expression,
               [&](Expression &own) { revise(own.changes, idChange, &Expression::Change::parameter); });
    revise(model.eyeBlink, idChange);
    revise(model.lipSync, idChange);
    return withModel(std::move(document), std::move(model));
}

} // namespace

Document withParameterRenamed(Document document, const std::string &from, const std::string &to)
{
    return reviseParameterIds(std::move(document), [&](std::string &id) {
        id = id == from ? to : id;
        return true;
    });
}

Document withParametersRenamed(Document document, const std::map<std::string, std::string> &ids)
{
    if (ids.empty())
        return document;
    const IdChange rename = [&](std::string &id) {
        const auto found = ids.find(id);
        id = found == ids.end() ? id : found->second;
        return found == ids.end() || !id.empty();
    };
    Rig rig = *document.loadedModel()->rig;
    for (auto i = static_cast<int>(rig.parameters.size()) - 1; i >= 0; --i) {
        if (!rename(rig.parameters[i].id))
            rig = removeParameter(std::move(rig), i);
    }
    return withRig(reviseParameterIds(std::move(document), rename), std::move(rig));
}

Document withoutLostReferences(Document document, const Document &before)
{
    document = withoutLostMasters(std::move(document));
    const auto isOfLostGroup = [&](const FindingKey &key) { return key.group && !document.find(*key.group); };
    if (std::ranges::any_of(document.delivery->intended, isOfLostGroup))
        change(document.delivery,
               [&](Delivery &delivery) { std::erase_if(delivery.intended, isOfLostGroup); });
    if (!document.model || !document.model->isOwned || !before.loadedModel()
        || document.loadedModel()->rig.sharesWith(before.loadedModel()->rig))
        return document;

    const Shared<ParameterTable> table = document.parameters;
    const auto isKept = [&](const std::string &id) {
        return table->contains(id) || !before.parameters->contains(id);
    };
    if (!std::ranges::all_of(*before.parameters, isKept, &Parameter::id))
        document = reviseParameterIds(std::move(document), isKept);

    Model model = *document.loadedModel();
    std::erase_if(model.hitAreas, [&](const HitArea &area) {
        const ObjectRef mesh{ObjectRef::MeshKind, area.mesh};
        return !indexOf(*model.rig, mesh) && indexOf(*before.loadedModel()->rig, mesh);
    });
    return withModel(std::move(document), std::move(model));
}

} // namespace furiko
