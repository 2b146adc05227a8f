#include "physics/family/family_section.h"

#include "actions/action_registry.h"
#include "furiko/core/text.h"
#include "furiko/document/families.h"
#include "furiko/document/movers.h"
#include "look/text.h"
#include "physics/family/family_actions.h"
#include "session/session.h"
#include "widgets/controls.h"

#include "furiko/commands/group_commands.h"
#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

namespace furiko {

FamilySection::FamilySection(Session &session, const ActionRegistry &actions, FamilyActions &families)
    : Section(tr("Family"), QStringLiteral("family"), false)
    , m_session(session)
    , m_families(families)
    , m_summary(new ElidedLabel)
    , m_select(textButton({}))
    , m_link(textButton(tr("Link"), "link"))
    , m_leave(textButton(tr("Leave")))
    , m_spread(new NumberField(tr("Spread"), 3, {0, 100 * widestSpread, 1}))
    , m_masterRow(makeMasterRow())
    , m_memberRow(makeMemberRow())
{
    for (const auto &[button, action] :
         {std::pair(m_link, actions["family.link"]), {m_leave, actions["family.leave"]}}) {
        button->setToolTip(action->toolTip());
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
    }
    for (QWidget *tool : {m_select, m_link, m_leave})
        addTool(tool);
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    setBody(columnOf({m_summary, m_masterRow, m_memberRow}, 3));
    connect(m_select, &QToolButton::clicked, this, &FamilySection::selectOthers);
    connect(this, &Section::toggled, this, &FamilySection::refresh);
    connect(&session, &Session::changed, this, &FamilySection::refresh);
    connect(&families, &FamilyActions::suggestionsChanged, this, &FamilySection::refresh);
    refresh();
}

QWidget *FamilySection::makeMasterRow()
{
    QToolButton *shuffle = textButton(tr("Shuffle"));
    m_spread->setToolTip(
        plainTip(tr("How much the members' reaction speeds differ, so that they do not swing in step")));
    connect(m_spread, &NumberField::committed, this, [this](float percent) { spread(percent / 100); });
    connect(shuffle, &QToolButton::clicked, this, [this] {
        ++m_seed;
        spread(m_spread->value() / 100);
    });
    auto *row = new QWidget;
    row->setLayout(
        rowOf({plainLabel(tr("Spread")), m_spread, plainLabel(QStringLiteral("%")), shuffle, nullptr}));
    return row;
}

QWidget *FamilySection::makeMemberRow()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (int i = 0; i < std::ssize(segmentFields); ++i) {
        const Term term = Terms::of(segmentFields[i]);
        QCheckBox *box = m_follows[i] = new QCheckBox(term.name);
        box->setAccessibleName(tr("Follow the master: %1").arg(term.name));
        box->setToolTip(plainTip(tr("While it is ticked, this value follows the master.")));
        connect(box, &QCheckBox::clicked, this, [this, field = segmentFields[i]](bool follows) {
            m_session.editSelected(OverrideMaster{.field = field, .overrides = !follows});
        });
        grid->addWidget(box, i % 2, i / 2);
    }
    auto *row = new QWidget;
    row->setLayout(grid);
    return row;
}

void FamilySection::spread(float share)
{
    const std::optional<GroupKey> master = m_session.selection().current;
    if (master && !membersOf(m_session.committed(), *master).empty()) // A field also commits as it is hidden.
        m_session.run(LinkFamily{.master = *master, .spread = share, .seed = m_seed});
}

void FamilySection::selectOthers()
{
    const GroupEntry &entry = *m_session.currentEntry();
    const std::vector<GroupKey> members = membersOf(m_session.document(), entry.key);
    if (entry.family)
        m_session.selectGroup(entry.family->master);
    else
        m_families.select(members.empty() ? m_families.suggestion() : members);
}

void FamilySection::refresh()
{
    const GroupEntry *entry = m_session.currentEntry();
    if (!entry)
        return;
    const Document &document = m_session.document();
    const std::vector<GroupKey> members = membersOf(document, entry->key);
    const bool isInFamily = entry->family || !members.empty();
    const bool hasSeveral = m_session.selection().groups.size() > 1;
    const auto alike = static_cast<int>(m_families.suggestion().size());
    const auto nameOf = [&](GroupKey key) {
        return toQString(tellingName(*document.find(key)->group, *document.parameters));
    };
    if (entry->family) {
        m_summary->setText(tr("It follows “%1” in:").arg(nameOf(entry->family->master)));
        m_select->setText(tr("Select Master"));
        for (std::size_t i = 0; i < m_follows.size(); ++i)
            m_follows[i]->setChecked(!entry->family->overrides[i]);
    } else if (!members.empty()) {
        m_summary->setText(tr("%n group(s) follow this master.", nullptr, static_cast<int>(members.size())));
        m_select->setText(tr("Select Members"));
        m_spread->setValue(rounded(document.find(members.front())->family->spread * 100, 1));
    } else {
        m_summary->setText(hasSeveral  ? tr("Link makes the others follow “%1”.").arg(nameOf(entry->key))
                           : alike > 0 ? tr("%n other group(s) are nearly alike.", nullptr, alike - 1)
                                       : tr("Select several groups to link them."));
        m_select->setText(tr("Select Them"));
    }
    m_select->setVisible(isUnfolded() && (isInFamily || (alike > 0 && !hasSeveral)));
    m_link->setVisible(hasSeveral && !entry->family);
    m_leave->setVisible(isInFamily && isUnfolded());
    m_masterRow->setVisible(!members.empty());
    m_memberRow->setVisible(entry->family.has_value());
}

} // namespace furiko
