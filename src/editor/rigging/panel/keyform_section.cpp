#include "actions/action_registry.h"
#include "rigging/panel/pose_pad.h"
#include "rigging/rig_sections.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/section.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace furiko {

namespace {

class KeyformSection : public Section
{
    Q_DECLARE_TR_FUNCTIONS(KeyformSection)

public:
    KeyformSection(Session &session, Playback &playback, const ActionRegistry &actions)
        : Section(tr("Keyform"), QStringLiteral("keyform"))
    {
        for (const char *id : {"key.add", "key.delete", "key.mirror", "key.all", "key.onionSkin"})
            addTool(iconButton(actions[id]));
        QToolButton *more = iconButton("more", tr("Keyform commands"));
        attachMenu(more, actions.menu("key.more"));
        addTool(more);

        setBody(columnOf({new PosePad(session, playback)}));
    }
};

} // namespace

QWidget *makeKeyformSection(Session &session, Playback &playback, const ActionRegistry &actions)
{
    return new KeyformSection(session, playback, actions);
}

} // namespace furiko
