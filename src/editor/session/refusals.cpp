#include "session/refusals.h"

#include "look/text.h"
#include "widgets/dialogs.h"

namespace furiko {

OnRefused showsError(Session &session, QWidget *window, const QString &summary)
{
    return [&session, window, summary](const Diagnostic &why) {
        if (why.message == cancelledByUser)
            return;
        session.tell(why.message.severity, wording(why));
        showError(window, summary, wording(why));
    };
}

} // namespace furiko
