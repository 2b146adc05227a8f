#include "simulation/simulation_panel.h"

#include "rigging/panel/model_only.h"
#include "widgets/controls.h"
#include "widgets/section.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace furiko {

SimulationPanel::SimulationPanel(Session &session, Simulator &simulator, QAction *live)
{
    auto *sections = new QWidget;
    sections->setLayout(
        columnOf({makePiecesSection(session, simulator), makeMaterialSection(session, simulator),
                  makePinsSection(session, simulator), makeCollidersSection(session, simulator),
                  makeWindSection(session, simulator), nullptr},
                 0));
    sections->layout()->setContentsMargins(8, 0, 0, 0);
    auto *scroll = new QScrollArea;
    scroll->setWidget(sections);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    QBoxLayout *head = rowOf({captionedButton(live), nullptr});
    head->setContentsMargins(8, 4, 6, 4);
    auto *content = new QWidget;
    content->setLayout(columnOf({head, scroll, makeBakeBar(session, simulator)}, 0));
    setLayout(
        withModelOnly(session, content, tr("Open layered art or a model to simulate its hair and cloth.")));
    setMinimumWidth(fieldWidth(36));
}

} // namespace furiko
