#include "compare/clip_sheet.h"

#include "app/settings.h"
#include "files/guarded_write.h"
#include "furiko/core/file_names.h"
#include "furiko/media/mp4.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/path_field.h"
#include "widgets/slider_grid.h"

#include "furiko/core/paths.h"
#include "furiko/core/text.h"
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>

namespace furiko {

ClipSheet::ClipSheet(Session &session, const TakeChoice &take, const QString &motion, const Frames &frames,
                     QWidget *window)
    : QDialog(window)
    , m_session(session)
    , m_command{.take = take, .a = session.compared()}
    , m_path(new PathField(tr("Where")))
    , m_shows(new ChoiceBox(tr("Shows")))
    , m_height(new ChoiceBox(tr("Size")))
    , m_captions{new QLineEdit(wording(session.compared().name())),
                 new QLineEdit(wording(ComparedSide().name()))}
    , m_watermark(new QLineEdit(settings::watermark()))
{
    setWindowTitle(tr("Export a Clip"));
    const auto offer = [this](const QString &name, const std::optional<Box> &frame) {
        m_shows->addItem(name);
        m_frames.push_back(frame);
    };
    if (frames.stage)
        offer(tr("What the stage shows"), frames.stage);
    offer(tr("The whole figure"), std::nullopt);
    if (const Box &art = frames.selection; !art.isEmpty()) {
        const float room = std::max(art.size().x, art.size().y) / 3; // The art needs room to swing.
        offer(tr("A close-up of the selected groups"), art.grown({room, room}));
    }
    for (const int height : {360, 540, 720, 1080})
        m_height->addItem(tr("%1p").arg(height), height);
    m_height->setCurrentIndex(m_height->findData(m_command.height));
    m_path->setKind(canEncodeMp4() ? tr("GIF or MP4 (*.gif *.mp4)") : tr("GIF; MP4 needs ffmpeg (*.gif)"),
                    "gif");
    const std::string stem = safeFileName(bareName(pathFromUtf8(session.files().title)));
    const auto numbered = [&](int number) {
        return absolutePath(toPath(settings::lastFolder()))
               / pathFromUtf8(stem + "-compared-" + std::to_string(number) + ".gif");
    };
    int number = 1; // The clip of an earlier round stays.
    while (isFile(numbered(number)))
        ++number;
    m_path->setPath(numbered(number));
    m_watermark->setPlaceholderText(tr("none"));

    QGridLayout *grid = formGrid();
    grid->setVerticalSpacing(8);
    addFormRow(grid, tr("Where"), m_path);
    addFormRow(grid, tr("Shows"), m_shows);
    addFormRow(grid, tr("Size"), m_height);
    for (const auto &[name, field] : {std::pair(tr("Left caption"), m_captions[0]),
                                      {tr("Right caption"), m_captions[1]},
                                      {tr("Watermark"), m_watermark}}) {
        field->setAccessibleName(name);
        addFormRow(grid, name, field);
    }
    const QString about = tr("Both versions play “%1” side by side.").arg(motion);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    setLayout(columnOf({hintLabel(about), grid, nullptr, buttons}, 12));
    layout()->setContentsMargins(14, 14, 14, 14);
    m_export->setDefault(true);
    m_path->setFocus();
    resize(fieldWidth(76), 0);
    connect(m_path, &PathField::changed, this, &ClipSheet::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (!m_path->replacesFile())
            return accept();
        ask(this, tr("%1 is there already, and will be replaced.").arg(pathText(m_path->path().filename())),
            {}, {{tr("Replace"), QMessageBox::DestructiveRole, [this] { accept(); }}});
    });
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
    if (const std::optional<Box> &frame = m_frames[m_shows->currentIndex()])
        m_command.frame = {frame->min.x, frame->min.y, frame->max.x, frame->max.y};
    m_command.height = m_height->currentData().toInt();
    m_command.captions = {m_captions[0]->text().toStdString(), m_captions[1]->text().toStdString()};
    m_command.watermark = m_watermark->text().toStdString();
    settings::watermark.set(m_watermark->text());
    GuardedWrite{m_session, parentWidget()}.run(m_command, [&session = m_session, path = m_command.path] {
        session.tell(tr("Exported %1").arg(pathText(path)));
    });
}

} // namespace furiko
