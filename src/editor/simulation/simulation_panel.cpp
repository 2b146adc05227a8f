#include "simulation/simulation_panel.h"

#include "rigging/panel/model_only.h"
#include "widgets/controls.h"
#include "widgets/section.h"

#include "session/session.h"
#include "simulation/simulator.h"
#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace furiko {

QWidget *makePiecesPanel(Session &session, Simulator &simulator, QAction *live)
{
    QBoxLayout *head = rowOf({captionedButton(live), nullptr});
    head->setContentsMargins(0, 6, 0, 6);
    QWidget *sections =
        scrolled(columnOf({head, makePiecesSection(session, simulator),
                           makeCollidersSection(session, simulator), makeWindSection(session, simulator)},
                          0));
    auto *panel = new QWidget;
    panel->setLayout(withModelOnly(
        session, sections, Simulator::tr("Open layered art or a model to simulate its hair and cloth.")));
    panel->setMinimumWidth(fieldWidth(36));
    return panel;
}

QWidget *makeMaterialPanel(Session &session, Simulator &simulator)
{
    QLabel *hint = hintLabel(Simulator::tr("A piece's material, its pins and its bake appear here."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(20);
    QObject::connect(&simulator, &Simulator::changed, hint,
                     [hint, &session] { hint->setVisible(!session.currentPiece()); });
    auto *content = new QWidget;
    content->setLayout(columnOf(
        {scrolled(columnOf(
             {hint, makeMaterialSection(session, simulator), makePinsSection(session, simulator)}, 0)),
         makeBakeBar(session, simulator)},
        0));
    auto *panel = new QWidget;
    panel->setLayout(withModelOnly(session, content, {}));
    panel->setMinimumWidth(fieldWidth(36));
    return panel;
}

} // namespace furiko
