#include "simulation/simulation_panel.h"

#include "app/context.h"
#include "panels/side_panels.h"
#include "widgets/controls.h"
#include "widgets/section.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace furiko {

SimulationPanel::SimulationPanel(Context &context, QAction *live)
{
    auto *sections = new QWidget;
    sections->setLayout(
        columnOf({makePiecesSection(context), makeMaterialSection(context), makePinsSection(context),
                  makeCollidersSection(context), makeWindSection(context), nullptr},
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
    content->setLayout(columnOf({head, scroll, makeBakeBar(context)}, 0));
    setLayout(withModelOnly(context.session, content,
                            tr("Open layered art or a model to simulate its hair and cloth.")));
    setMinimumWidth(fieldWidth(36));
}

} // namespace furiko
