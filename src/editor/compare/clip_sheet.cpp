#include "compare/clip_sheet.h"

#include "app/settings.h"
#include "files/guarded_write.h"
#include "furiko/core/file_names.h"
#include "furiko/media/mp4.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/path_field.h"
#include "widgets/slider_grid.h"

#include "furiko/core/paths.h"
#include "furiko/core/text.h"
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>

namespace furiko {

ClipSheet::ClipSheet(Session &session, const TakeChoice &take, const QString &motion,
                     std::optional<Box> frame, QWidget *window)
    : QDialog(window)
    , m_session(session)
    , m_command{.take = take, .a = session.compared()}
    , m_path(new PathField(tr("Where")))
    , m_height(new ChoiceBox(tr("Size")))
    , m_captions{new QLineEdit(wording(session.compared().name())),
                 new QLineEdit(wording(ComparedSide().name()))}
    , m_watermark(new QLineEdit(settings::watermark()))
{
    setWindowTitle(tr("Export a Clip"));
    if (frame)
        m_command.frame = {frame->min.x, frame->min.y, frame->max.x, frame->max.y};
    for (const int height : {360, 540, 720, 1080})
        m_height->addItem(tr("%1p").arg(height), height);
    m_height->setCurrentIndex(m_height->findData(m_command.height));
    m_path->setKind(canEncodeMp4() ? tr("GIF or MP4 (*.gif *.mp4)") : tr("GIF; MP4 needs ffmpeg (*.gif)"),
                    "gif");
    const std::string stem = safeFileName(bareName(pathFromUtf8(session.files().title)));
    m_path->setPath(absolutePath(toPath(settings::lastFolder())) / pathFromUtf8(stem + "-compared.gif"));
    m_watermark->setPlaceholderText(tr("none"));

    QGridLayout *grid = formGrid();
    grid->setVerticalSpacing(8);
    addFormRow(grid, tr("Where"), m_path);
    addFormRow(grid, tr("Size"), m_height);
    for (const auto &[name, field] : {std::pair(tr("Left caption"), m_captions[0]),
                                      {tr("Right caption"), m_captions[1]},
                                      {tr("Watermark"), m_watermark}}) {
        field->setAccessibleName(name);
        addFormRow(grid, name, field);
    }
    const QString about =
        (frame
             ? tr("Both versions play “%1”, framed as on the stage.")
             : tr("Both versions play “%1”, and show the whole figure. Zoom the stage first for a close-up."))
            .arg(motion);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    setLayout(columnOf({hintLabel(about), grid, nullptr, buttons}, 12));
    layout()->setContentsMargins(14, 14, 14, 14);
    m_export->setDefault(true);
    m_path->setFocus();
    resize(fieldWidth(76), 0);
    connect(m_path, &PathField::changed, this, &ClipSheet::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, &ClipSheet::write);
    refresh();
}

void ClipSheet::refresh()
{
    m_export->setText(m_path->replacesFile() ? tr("Replace") : tr("Export"));
    m_export->setEnabled(!m_path->path().empty());
}

void ClipSheet::write()
{
    m_command.path = m_path->path();
    m_command.height = m_height->currentData().toInt();
    m_command.captions = {m_captions[0]->text().toStdString(), m_captions[1]->text().toStdString()};
    m_command.watermark = m_watermark->text().toStdString();
    settings::watermark.set(m_watermark->text());
    GuardedWrite{m_session, parentWidget()}.run(m_command, [&session = m_session, path = m_command.path] {
        session.tell(tr("Exported %1").arg(pathText(path)));
    });
}

} // namespace furiko
