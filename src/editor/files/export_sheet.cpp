#include "files/export_sheet.h"

#include "app/settings.h"
#include "check/checker.h"
#include "check/target_bar.h"
#include "files/file_list.h"
#include "furiko/commands/risks.h"
#include "furiko/core/file_names.h"
#include "furiko/core/paths.h"
#include "furiko/storage/following.h"
#include "look/icons.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/path_field.h"
#include "widgets/slider_grid.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QSizePolicy>
#include <QToolButton>

namespace furiko {

ExportSheet::ExportSheet(Session &session, Checker &checker, ExportWish wish, QWidget *window)
    : QDialog(window)
    , m_session(session)
    , m_first(std::move(wish))
    , m_forms(new QButtonGroup(this))
    , m_path(new PathField(tr("Where")))
    , m_original(textButton({}, "open"))
    , m_about(hintLabel({}))
    , m_files(new FileList(session))
    , m_textureSize(new ChoiceBox(tr("Textures")))
    , m_obstacles(new Banner(Banner::Lasting))
{
    setWindowTitle(tr("Export"));
    auto *forms = new QWidget;
    QBoxLayout *row = rowOf({});
    forms->setLayout(row);
    for (const QString &name : {tr("Physics"), tr("Whole model"), tr("Model as a zip"),
                                tr("Into a .cmo3")}) { // These are in the order of ExportForm.
        QToolButton *button = textButton(name);
        const auto form = static_cast<ExportForm>(row->count());
        button->setCheckable(true);
        button->setChecked(form == m_first.form);
        button->setEnabled(session.committed().loadedModel()
                           || (form != ExportForm::Folder && form != ExportForm::Zip));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFixedHeight(controlHeight() + 8);
        m_forms->addButton(button, row->count());
        row->addWidget(button);
    }
    m_original->setAccessibleName(tr("The Original Project"));
    auto *target = new QWidget, *verdict = new QWidget;
    target->setLayout(rowOf({new TargetBar(session), nullptr}));
    verdict->setLayout(makeVerdict(checker));
    QGridLayout *grid = formGrid();
    grid->setVerticalSpacing(8);
    addFormRow(grid, tr("What"), forms);
    addFormRow(grid, tr("Where"), m_path);
    addFormRow(grid, tr("Target"), target);
    m_textureSize->addItem(tr("Full size"));
    for (const int side : {4096, 2048, 1024, 512})
        m_textureSize->addItem(tr("At most %1 pixels").arg(side), side);
    addFormRow(grid, m_textureSize->accessibleName(), m_textureSize);
    addFormRow(grid, tr("Check"), verdict);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    QToolButton *video = textButton(tr("A Video…"), "video"),
                *clip = textButton(tr("A Before-and-After Clip…"), "compare");
    for (const auto &[button, wanted] :
         {std::pair(video, &ExportSheet::videoWanted), {clip, &ExportSheet::clipWanted}}) {
        button->setEnabled(session.committed().loadedModel());
        connect(button, &QToolButton::clicked, this, &QDialog::reject);
        connect(button, &QToolButton::clicked, this, wanted);
    }
    QBoxLayout *column = columnOf({grid, m_obstacles, m_about, rowOf({m_original, nullptr}), m_files, nullptr,
                                   rowOf({video, clip, nullptr, buttons})},
                                  10);
    column->setStretch(4, 100);
    column->setContentsMargins(14, 14, 14, 14);
    setLayout(column);
    m_export->setDefault(true);
    m_path->setFocus();
    resize(fieldWidth(84), 21 * controlHeight());

    connect(m_forms, &QButtonGroup::idClicked, this, &ExportSheet::suggestPath);
    connect(m_textureSize, &QComboBox::currentIndexChanged, this, &ExportSheet::refresh);
    connect(m_path, &PathField::changed, this, &ExportSheet::followPath);
    connect(m_original, &QToolButton::clicked, this, [this] {
        askOpenPath(this, tr("The Original Project"),
                    m_first.original.empty() ? settings::lastFolder() : pathText(m_first.original),
                    tr("Cubism Editor projects (*.cmo3)"), [this](const std::filesystem::path &path) {
                        m_first.original = path;
                        suggestPath();
                    });
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    suggestPath();
}

QLayout *ExportSheet::makeVerdict(Checker &checker)
{
    QLabel *mark = plainLabel(), *text = new ElidedLabel;
    QToolButton *show = textButton(tr("Show the Check"));
    const auto follow = [=, this, &checker] {
        checker.start();
        const bool isBad = checker.count(Severity::Error) > 0,
                   isDoubtful = checker.count(Severity::Warning) > 0;
        mark->setPixmap((isBad || isDoubtful ? severityIcon(isBad ? Severity::Error : Severity::Warning)
                                             : icon(checker.hasFindings() ? "check" : "more"))
                            .pixmap({16, 16}, devicePixelRatio()));
        text->setText(checker.verdict());
    };
    connect(&checker, &Checker::changed, this, follow);
    connect(show, &QToolButton::clicked, this, &QDialog::reject);
    connect(show, &QToolButton::clicked, this, &ExportSheet::checkWanted);
    follow();
    QBoxLayout *row = rowOf({mark, text, show}, 6);
    row->setStretch(1, 1);
    return row;
}

ExportForm ExportSheet::form() const
{
    return static_cast<ExportForm>(m_forms->checkedId());
}

ExportWish ExportSheet::wish() const
{
    std::filesystem::path path = m_path->path();
    // Some file dialogs add only the last part of an ending.
    if (form() == ExportForm::Folder && nameEndsWith(path, ".json") && !nameEndsWith(path, "3.json"))
        path.replace_extension("model3.json");
    return {form(), path, m_first.original, m_files->isHidden() ? FileChoices() : m_files->changes(),
            m_textureSize->isEnabled() && m_textureSize->currentIndex() > 0
                ? std::optional(m_textureSize->currentData().toInt())
                : std::nullopt};
}

void ExportSheet::suggestPath()
{
    const std::array filters{tr("Cubism physics (*physics3.json)"), tr("Cubism models (*model3.json)"),
                             tr("Zip archives (*.zip)"), tr("Cubism Editor projects (*.cmo3)")};
    constexpr std::array suffixes{"physics3.json", "model3.json", "zip", "cmo3"};
    m_path->setKind(filters[m_forms->checkedId()], suffixes[m_forms->checkedId()]);
    const DocumentFiles &files = m_session.files();
    const std::filesystem::path folder = absolutePath(toPath(settings::lastFolder())),
                                &original = m_first.original;
    if (form() == m_first.form && !m_first.path.empty())
        m_path->setPath(m_first.path);
    else if (form() == ExportForm::Cmo3)
        m_path->setPath(original.empty() ? original
                                         : original.parent_path() / (original.stem() += "-furiko.cmo3"));
    else if (form() == ExportForm::Zip)
        m_path->setPath(files.suggestedZip(m_session.committed(), folder));
    else
        m_path->setPath(files.suggestedPath(
            m_session.committed(), form() == ExportForm::Physics ? ExportKind::Physics : ExportKind::Model,
            folder));
    refresh();
}

/// A name that is typed with the ending of another form chooses that form.
void ExportSheet::followPath()
{
    constexpr std::array endings{"physics3.json", "model3.json", ".zip", ".cmo3"};
    for (int i = 0; i < std::ssize(endings); ++i) {
        if (nameEndsWith(m_path->path(), endings[i]) && m_forms->button(i)->isEnabled())
            m_forms->button(i)->setChecked(true);
    }
    refresh();
}

void ExportSheet::refresh()
{
    const std::filesystem::path path = wish().path, home = homeOf(m_session.committed());
    const bool isInPlace = form() == ExportForm::Folder && !home.empty() && !path.empty()
                           && realPath(path.parent_path()) == realPath(home.parent_path());
    const bool isCmo3 = form() == ExportForm::Cmo3;
    QString about =
        isInPlace ? tr("This is the model's own folder, so only the files that you changed are replaced, "
                       "even the moc3. Each leaves a .bak copy.")
        : form() == ExportForm::Physics
            ? tr("Only the physics3.json is written, with the groups that play and the frame rate.")
        : isCmo3
            ? tr("This is experimental: no such copy has been opened in Cubism Editor yet. The original "
                 "is left as it is. The copy gets the physics, and your parameters, keyforms and deformers.")

            : QString();
    m_textureSize->setEnabled((form() == ExportForm::Folder || form() == ExportForm::Zip) && !isInPlace);
    if (wish().textureSize)
        about = (about + ' ' + tr("The list has the sizes of the textures before they are made smaller."))
                    .trimmed();
    const bool replaces = !path.empty() && isFile(path) && !(isInPlace && path.filename() == home.filename());
    if (replaces)
        about = (about + (isCmo3 ? "\n\n" : " ")
                 + tr("%1 is there already, and will be replaced.").arg(pathText(path.filename())))
                    .trimmed();
    m_about->setText(about);
    m_about->setVisible(!about.isEmpty());
    m_original->setVisible(isCmo3);
    m_original->setText(m_first.original.empty()
                            ? tr("Choose the Original…")
                            : plainCaption(tr("Original: %1").arg(pathText(m_first.original.filename()))));
    m_files->setVisible((form() == ExportForm::Folder || form() == ExportForm::Zip) && !isInPlace);
    m_export->setText(replaces || isInPlace ? tr("Replace") : tr("Export"));
    m_export->setEnabled(!path.empty() && (!isCmo3 || !m_first.original.empty()));
    if (const std::filesystem::path wanted = isCmo3 ? m_first.original : "";
        std::exchange(m_tried, wanted) != wanted) {
        m_obstacles->dismiss();
        if (!wanted.empty())
            tryCopy();
    }
}

/// Plans a copy without writing it, to name beforehand what cannot go back.
void ExportSheet::tryCopy()
{
    m_session.tasks().start<Diagnostics>(
        this, {},
        [document = m_session.committed(), original = m_tried](Progress &) {
            return planCmo3Copy(document, original, "unwritten.cmo3").notes;
        },
        [this, original = m_tried](Result<Diagnostics> notes) {
            if (original != m_tried)
                return;
            if (!notes && notes.error().message != rigNotInOriginal)
                return m_obstacles->tell(Severity::Error, tr("%1.").arg(wording(notes.error())));
            if (!notes)
                return m_obstacles->tell(
                    Severity::Warning,
                    tr("These edits cannot go back. Undo them, or go on to write only the physics.") + u'\n'
                        + bulletsOf(notes.error().reasons));
            if (std::erase_if(*notes, [](const Diagnostic &note) { return note.message.code != "left-out"; });
                !notes->empty())
                m_obstacles->tell(Severity::Warning,
                                  tr("The copy will be without these:") + u'\n' + bulletsOf(*notes));
        });
}

} // namespace furiko
