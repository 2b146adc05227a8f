#include "files/delivery_panel.h"

#include "check/target_bar.h"
#include "files/file_list.h"
#include "furiko/commands/file_commands.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace furiko {

DeliveryPanel::DeliveryPanel(Session &session)
{
    auto *files = new FileList(session);
    QLabel *title = plainLabel(tr("Target"));
    title->setFont(boldFont(font()));
    QLabel *hint = hintLabel(tr("There is no model, so only the physics3.json goes."));
    hint->setAlignment(Qt::AlignCenter);
    QBoxLayout *column = columnOf({rowOf({title, new TargetBar(session), nullptr}, 6), files, hint}, 6);
    column->setContentsMargins(10, 6, 10, 4);
    setLayout(column);
    connect(files, &FileList::ticked, this,
            [files, &session] { session.run(ChooseFiles{.files = files->changes()}); });
    connect(&session, &Session::historyChanged, this, [=, &session] {
        files->setVisible(session.committed().loadedModel());
        hint->setVisible(!session.committed().loadedModel());
    });
}

} // namespace furiko
