#include "animate/sheet_rows.h"

#include "furiko/rig/influence.h"
#include "look/text.h"
#include "session/session.h"

#include <QCoreApplication>

namespace furiko {
namespace {

class SheetRows
{
    Q_DECLARE_TR_FUNCTIONS(SheetRows)
};

/// Returns the parameters that shape the selected meshes, and the one that is selected itself.
std::set<int> parametersOfSelection(const Session &session)
{
    std::set<int> parameters;
    if (session.parameter())
        parameters.insert(*session.parameter());
    if (session.objects().empty())
        return parameters;
    const Influence influence(session.rig());
    for (const ObjectRef &object : session.objects()) {
        for (const int mesh : meshesIn(session.rig(), object))
            parameters.insert(influence.parametersOf(mesh).begin(), influence.parametersOf(mesh).end());
    }
    return parameters;
}

struct RowFolder {
    QString name;
    std::vector<SheetRow> rows;
    bool startsFolded = false;
};

std::vector<RowFolder> rowFoldersOf(const Session &session, const Motion &motion, RowFilter filter)
{
    const ParameterTable &table = *session.document().parameters;
    const std::set<int> selected =
        filter == RowFilter::OfSelection ? parametersOfSelection(session) : std::set<int>();
    std::set<CurveName> unlisted;
    for (const Curve &curve : motion.curves)
        unlisted.insert(CurveName::of(curve));
    std::vector<RowFolder> folders;
    const auto add = [&](const QString &folder, const CurveName &curve, const std::string &label,
                         bool isSelected) {
        const bool isKeyed = unlisted.erase(curve) > 0;
        if (filter != RowFilter::All && !(filter == RowFilter::Keyed ? isKeyed : isSelected))
            return;
        RowFolder *own = findIn(folders, folder, &RowFolder::name);
        own = own ? own
                  : &folders.emplace_back(RowFolder{
                        folder, {}, curve.target != Curve::Target::Parameter && filter == RowFilter::All});
        own->rows.push_back({toQString(label.empty() ? curve.id : label), {curve}});
    };
    for (int i = 0; i < table.size(); ++i)
        add(toQString(table[i].folder), {.id = table[i].id}, table[i].name, selected.contains(i));
    for (const Shared<Part> &part : session.rig().parts)
        add(SheetRows::tr("Part switches"), {Curve::Target::PartOpacity, part->id}, part->name, false);
    const QString others = SheetRows::tr("Other curves");
    add(others, {Curve::Target::Model, std::string(Curve::opacity)}, {}, false);
    for (const CurveName &curve : std::set(unlisted))
        add(others, curve, {}, false);
    std::ranges::stable_partition(folders, &QString::isEmpty, &RowFolder::name);
    return folders;
}

} // namespace

std::vector<SheetRow> sheetRowsOf(const Session &session, const Motion &motion, RowFilter filter,
                                  const std::set<QString> &toggled)
{
    std::vector<SheetRow> rows{{.label = SheetRows::tr("All keys"), .isHeading = true}};
    for (const RowFolder &folder : rowFoldersOf(session, motion, filter)) {
        const std::vector<CurveName> curves =
            mapped(folder.rows, [](const SheetRow &row) { return row.curves.front(); });
        rows.front().curves.insert(rows.front().curves.end(), curves.begin(), curves.end());
        const bool isFolded = !folder.name.isEmpty() && folder.startsFolded != toggled.contains(folder.name);
        if (!folder.name.isEmpty())
            rows.push_back({folder.name, curves, true, isFolded});
        if (!isFolded)
            rows.insert(rows.end(), folder.rows.begin(), folder.rows.end());
    }
    const std::vector<Override> overrides = overridesOf(
        session.document(), motion,
        mapped(rows, [](const SheetRow &row) { return row.isHeading ? CurveName() : row.curves.front(); }));
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i].overridden = rows[i].isHeading ? Override::None : overrides[i];
    return rows;
}

QString explanationOf(Override overridden)
{
    const std::array texts{
        QString(), // These are in the order of Override.
        SheetRows::tr("Physics writes this parameter, so keys on it show only where no physics plays."),
        SheetRows::tr("In VTube Studio, face tracking overrides an idle motion on this parameter."),
        SheetRows::tr("VTube Studio blinks or breathes with this parameter, which overrides an idle motion."),
        SheetRows::tr("The native and web runtimes switch only the parts that are in a pose group.")};
    return texts[static_cast<int>(overridden)];
}

} // namespace furiko
