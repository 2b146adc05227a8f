#include "parameters/parameters_panel.h"

#include "actions/action_registry.h"
#include "parameters/parameters_view.h"
#include "session/animation.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace furiko {

ParametersPanel::ParametersPanel(Animation &animation, const ActionRegistry &actions)
    : m_view(new ParametersView(animation, actions))
    , m_search(searchField(tr("Search parameters")))
{
    Session &session = animation.session();
    connect(m_search, &QLineEdit::textChanged, m_view, &ParametersView::setSearch);
    connect(&session, &Session::documentReplaced, m_search, &QLineEdit::clear);

    QToolButton *add = iconButton(actions["parameter.add"]);
    connect(&session, &Session::stageChanged, add,
            [add, &session] { add->setVisible(session.mode() == Mode::Shape); });
    add->hide();

    QBoxLayout *head = rowOf({m_search, add, iconButton(actions["preview.resetPose"])});
    head->setContentsMargins(8, 4, 6, 4);
    setLayout(columnOf({head, m_view}, 0));
    setMinimumWidth(fieldWidth(26));
}

void ParametersPanel::reveal(const QString &id)
{
    m_search->clear();
    m_view->reveal(id.toStdString());
}

} // namespace furiko
