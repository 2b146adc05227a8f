#include "files/film_sheet.h"

#include "app/settings.h"
#include "files/guarded_write.h"
#include "furiko/commands/compare_commands.h"
#include "furiko/core/file_names.h"
#include "furiko/core/paths.h"
#include "furiko/core/text.h"
#include "look/text.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/path_field.h"
#include "widgets/slider_grid.h"
#include <map>

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>

namespace furiko {
namespace {

/// The endings are in the order of VideoFormat.
constexpr std::array videoEndings{".webm", ".webp", ".gif", ".png", "_####.png", ".mp4", ".mov"};

void setItemEnabled(QComboBox &box, int index, bool enabled)
{
    static_cast<QStandardItemModel *>(box.model())->item(index)->setEnabled(enabled);
}

ChoiceBox *addNumberChoice(QGridLayout *grid, const QString &name, const QString &text,
                           std::initializer_list<int> numbers, int chosen)
{
    auto *box = new ChoiceBox(name);
    for (const int number : numbers)
        box->addItem(text.arg(number), number);
    // The choice lasts until Furiko is closed.
    static std::map<QString, int> lastChosen;
    box->setCurrentIndex(std::max(box->findData(lastChosen.try_emplace(name, chosen).first->second), 0));
    QObject::connect(box, &QComboBox::activated, box,
                     [box, name] { lastChosen[name] = box->currentData().toInt(); });
    addFormRow(grid, name, box);
    return box;
}

} // namespace

FilmSheet::FilmSheet(Session &session, const QString &about, const Frames &frames, const std::string &suffix,
                     VideoFormat format, QWidget *window)
    : QDialog(window)
    , m_session(session)
    , m_grid(formGrid())
    , m_format(new ChoiceBox(tr("Format")))
    , m_path(new PathField(tr("Where")))
    , m_shows(new ChoiceBox(tr("Shows")))
{
    const auto withFfmpeg = [has = hasFfmpeg()](const QString &name) {
        return has ? name : tr("%1 (needs ffmpeg)").arg(name);
    };
    m_format->addItems({tr("WebM, for OBS and the web"), tr("Animated WebP"), tr("GIF, for chat"),
                        tr("Animated PNG"), tr("A numbered PNG for each frame"),
                        withFfmpeg(tr("MP4, which is never transparent")),
                        withFfmpeg(tr("ProRes 4444, for video editors"))});
    for (const VideoFormat external : {VideoFormat::Mp4, VideoFormat::ProRes})
        setItemEnabled(*m_format, static_cast<int>(external), hasFfmpeg());
    m_format->setCurrentIndex(static_cast<int>(format));
    if (frames.stage)
        offerFrame(tr("What the stage shows"), frames.stage);
    offerFrame(tr("The whole figure"), std::nullopt);
    if (const Box &art = frames.selection; !art.isEmpty()) {
        const float room = std::max(art.size().x, art.size().y) / 3; // The art needs room to swing.
        offerFrame(tr("A close-up of the selection"), art.grown({room, room}));
    }
    const std::string stem = safeFileName(bareName(pathFromUtf8(session.files().title)) + '-' + suffix);
    const auto numbered = [&](int number) {
        return absolutePath(toPath(settings::lastFolder()))
               / pathFromUtf8(stem + '-' + std::to_string(number) + videoEndings[static_cast<int>(format)]);
    };
    int number = 1; // The video of an earlier round stays.
    while (isFile(numbered(number)))
        ++number;
    m_path->setPath(numbered(number));

    m_grid->setVerticalSpacing(8);
    addFormRow(m_grid, tr("Format"), m_format);
    addFormRow(m_grid, tr("Where"), m_path);
    addFormRow(m_grid, tr("Shows"), m_shows);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    setLayout(columnOf({hintLabel(about), m_grid, nullptr, buttons}, 12));
    layout()->setContentsMargins(14, 14, 14, 14);
    m_export->setDefault(true);
    m_path->setFocus();
    resize(fieldWidth(76), 0);
    connect(m_format, &QComboBox::activated, this, &FilmSheet::followFormat);
    connect(m_path, &PathField::changed, this, &FilmSheet::followPath);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (!replacesFile())
            return accept();
        ask(this, tr("%1 is there already, and will be replaced.").arg(pathText(path().filename())), {},
            {{tr("Replace"), QMessageBox::DestructiveRole, [this] { accept(); }}});
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    followPath();
}

VideoFormat FilmSheet::format() const
{
    return static_cast<VideoFormat>(m_format->currentIndex());
}

std::optional<std::array<float, 4>> FilmSheet::frame() const
{
    const std::optional<Box> &box = m_frames[m_shows->currentIndex()];
    return box ? std::optional(std::array{box->min.x, box->min.y, box->max.x, box->max.y}) : std::nullopt;
}

std::filesystem::path FilmSheet::path() const
{
    return m_path->path();
}

void FilmSheet::offerFrame(const QString &name, const std::optional<Box> &frame)
{
    m_shows->addItem(name);
    m_frames.push_back(frame);
}

void FilmSheet::write(const auto &command) const
{
    GuardedWrite{m_session, parentWidget()}.run(command, [&session = m_session, path = command.path] {
        session.tell(tr("Exported %1").arg(pathText(path)));
    });
}

bool FilmSheet::replacesFile() const
{
    return !path().empty() && isFile(format() == VideoFormat::Frames ? framePathOf(path(), 0) : path());
}

/// Numbered frames are many, so they are offered a folder of their own.
void FilmSheet::followFormat()
{
    std::filesystem::path folder = path().parent_path();
    std::string stem = toUtf8(path().stem());
    if (const std::size_t number = stem.find("_##"); number != std::string::npos) {
        stem.erase(number);
        folder = folder.filename() == pathFromUtf8(stem) ? folder.parent_path() : folder;
    }
    if (format() == VideoFormat::Frames)
        folder /= pathFromUtf8(stem);
    m_path->setPath(folder / pathFromUtf8(stem + videoEndings[m_format->currentIndex()]));
}

/// A name that is typed with the ending of another format chooses that format.
void FilmSheet::followPath()
{
    if (const Result<VideoFormat> typed = attempt<VideoFormat>([this] { return videoFormatOf(path()); }))
        m_format->setCurrentIndex(static_cast<int>(*typed));
    const QString suffix = QString::fromUtf8(videoEndings[m_format->currentIndex()]).section(u'.', 1);
    m_path->setKind(QStringLiteral("*.") + suffix, suffix);
    m_export->setText(replacesFile() ? tr("Replace") : tr("Export"));
    m_export->setEnabled(!path().empty());
}

VideoSheet::VideoSheet(Session &session, ExportTake command, const QString &motion, const Frames &frames,
                       QWidget *window)
    : FilmSheet(
          session,
          tr("The video shows “%1” with its physics. A closed loop repeats without a seam.").arg(motion),
          frames, motion.toStdString(), VideoFormat::WebM, window)
{
    setWindowTitle(tr("Export a Video"));
    offerFrame(tr("The canvas"), session.rig().canvas.bounds());
    ChoiceBox *size =
        addNumberChoice(m_grid, tr("Longer side"), tr("%1 pixels"), {480, 720, 1080, 1440, 2160}, 1080);
    ChoiceBox *rate =
        addNumberChoice(m_grid, tr("Rate"), tr("%1 frames a second"), {12, 15, 24, 25, 30, 50, 60}, 30);
    auto *background = new ChoiceBox(tr("Background"));
    for (const auto &[name, color] : {std::pair(tr("Transparent"), "transparent"),
                                      {tr("White"), "white"},
                                      {tr("Black"), "black"},
                                      {tr("Green"), "green"},
                                      {tr("Blue"), "blue"}})
        background->addItem(name, color);
    addFormRow(m_grid, tr("Background"), background);
    ChoiceBox *laps = addNumberChoice(m_grid, tr("Laps"), QStringLiteral("%1"), {1, 2, 3, 4, 5, 10, 20}, 1);
    connect(m_format, &QComboBox::currentIndexChanged, this, [=, this] {
        const auto offer = [](QComboBox *box, int index, bool isPossible, int otherwise) {
            setItemEnabled(*box, index, isPossible);
            if (!isPossible && box->currentIndex() == index)
                box->setCurrentIndex(otherwise);
        };
        offer(background, 0, format() != VideoFormat::Mp4, 1);
        offer(rate, rate->findData(60), format() != VideoFormat::Gif, rate->findData(50));
    });
    connect(this, &QDialog::accepted, this, [=, this, video = std::move(command)]() mutable {
        video.path = path();
        video.frame = frame();
        video.framing = ExportTake::Figure;
        video.size = std::to_string(size->currentData().toInt());
        video.fps = rate->currentData().toFloat();
        video.background = background->currentData().toString().toStdString();
        video.laps = laps->currentData().toInt();
        write(video);
    });
}

ClipSheet::ClipSheet(Session &session, const TakeChoice &take, const QString &motion, const Frames &frames,
                     QWidget *window)
    : FilmSheet(session, tr("Both versions play “%1” side by side.").arg(motion), frames, "compared",
                VideoFormat::Gif, window)
{
    setWindowTitle(tr("Export a Clip"));
    ChoiceBox *height =
        addNumberChoice(m_grid, tr("Size"), tr("%1p"), {360, 540, 720, 1080}, ExportClip().height);
    const auto addText = [this](const QString &name, const QString &text) {
        auto *field = new QLineEdit(text);
        field->setAccessibleName(name);
        addFormRow(m_grid, name, field);
        return field;
    };
    QLineEdit *left = addText(tr("Left caption"), wording(session.compared().name()));
    QLineEdit *right = addText(tr("Right caption"), wording(ComparedSide().name()));
    QLineEdit *watermark = addText(tr("Watermark"), settings::watermark());
    watermark->setPlaceholderText(tr("none"));
    connect(this, &QDialog::accepted, this, [=, this] {
        settings::watermark.set(watermark->text());
        write(ExportClip{.take = take,
                         .path = path(),
                         .a = m_session.compared(),
                         .height = height->currentData().toInt(),
                         .frame = frame(),
                         .captions = std::array{left->text().toStdString(), right->text().toStdString()},
                         .watermark = watermark->text().toStdString()});
    });
}

} // namespace furiko
