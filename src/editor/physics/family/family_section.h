#pragma once

#include "widgets/section.h"
#include "widgets/terms.h"

class QCheckBox;
class QLabel;

namespace furiko {

class ActionRegistry;
class FamilyActions;
class Session;

/// Shows the current group's place in its family, or the family that is suggested for the group.
class FamilySection : public Section
{
    Q_OBJECT

public:
    FamilySection(Session &session, const ActionRegistry &actions, FamilyActions &families);

private:
    QWidget *makeMasterRow();
    QWidget *makeMemberRow();
    void spread(float share);
    void selectOthers();
    void refresh();

    Session &m_session;
    FamilyActions &m_families;
    QLabel *m_summary;
    QToolButton *m_select;
    QToolButton *m_link;
    QToolButton *m_leave;
    NumberField *m_spread;
    std::array<QCheckBox *, segmentFields.size()> m_follows{};
    QWidget *m_masterRow;
    QWidget *m_memberRow;
    int m_seed = 0;
};

} // namespace furiko
