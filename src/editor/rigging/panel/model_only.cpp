#include "rigging/panel/model_only.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace furiko {

QLayout *withModelOnly(Session &session, QWidget *content, const QString &advice)
{
    QLabel *hint = hintLabel(advice);
    hint->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    hint->setMargin(20);
    const auto follow = [=, &session] {
        const bool hasModel = session.document().loadedModel();
        (hasModel ? static_cast<QWidget *>(hint) : content)->hide();
        (hasModel ? content : hint)->show();
    };
    QObject::connect(&session, &Session::historyChanged, content, follow);
    content->hide();
    return columnOf({content, hint}, 0);
}

} // namespace furiko
