#include "actions/action_registry.h"
#include "rigging/rig_sections.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/section.h"
#include "widgets/slider_grid.h"

#include "furiko/commands/rig_commands.h"
#include <QCoreApplication>
#include <QGridLayout>
#include <QToolButton>

namespace furiko {

namespace {

class FaceSection : public Section
{
    Q_DECLARE_TR_FUNCTIONS(FaceSection)

public:
    FaceSection(Session &session, const ActionRegistry &actions)
        : Section(tr("Automatic rig"), QStringLiteral("face"))
    {
        addTool(captionedButton(actions["tool.roles"]));
        addTool(iconButton(actions["art.review"]));
        QGridLayout *grid = formGrid();
        // In the order of faceFields.
        const std::array names{tr("Turn depth"), tr("Mouth opening"), tr("Eye curve"), tr("Mouth width"),
                               tr("Mouth curve")};
        const std::array tips{tr("How far the face moves when the head turns"),
                              tr("How wide the mouth opens"), tr("How much a shut eye is bent"),
                              tr("How wide the shut mouth is"), tr("How much the shut mouth smiles")};
        for (std::size_t i = 0; i < faceFields.size(); ++i) {
            auto *row = new SliderRow(grid, names[i], {0, FaceSettings::most}, tips[i]);
            const auto setTo = [i](float value) { return AdjustFace{{faceFields[i].member, value}}; };
            connect(row, &SliderRow::previewed, this,
                    [=, &session](float value) { session.preview(setTo(value)); });
            connect(row, &SliderRow::committed, this,
                    [=, &session](float value) { session.run(setTo(value)); });
            connect(row, &SliderRow::cancelled, &session, &Session::cancelPreview);
            connect(&session, &Session::changed, row, [=, &session] {
                if (!session.isPreviewing()) // The preview lags behind the slider.
                    row->showValue(session.document().generators->face.*faceFields[i].member);
            });
        }
        setBody(grid);
        connect(&session, &Session::changed, this,
                [this, &session] { setVisible(!session.document().generators->layers.empty()); });
    }
};

} // namespace

QWidget *makeFaceSection(Session &session, const ActionRegistry &actions)
{
    return new FaceSection(session, actions);
}

} // namespace furiko
