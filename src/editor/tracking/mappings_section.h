#pragma once

#include "furiko/model/mapping.h"
#include "session/session.h"
#include "widgets/section.h"

#include <QAction>

#include "furiko/core/patch.h"
#include <set>

namespace furiko {

class ChoiceBox;
class MappingList;
class Playback;
class TakeSelector;

/// Shows the list of mappings, and the values of the selected mapping.
class MappingsSection : public Section
{
    Q_OBJECT

public:
    MappingsSection(Session &session, const Playback &playback, const TakeSelector &takes, QAction *save);

private:
    QWidget *makeForm();
    void offerCustomInputs(const Face &face);
    void put(const Patch<Mapping> &values);
    void add(QWidget *anchor);
    void refresh();

    Session &m_session;
    MappingList *m_list;
    QToolButton *m_remove;
    std::vector<std::function<void(const Mapping &)>> m_watchers;
    std::set<std::string> m_offeredInputs; ///< Holds the custom inputs that m_inputs lists.
    ChoiceBox *m_inputs;
    QWidget *m_form;
};

} // namespace furiko
