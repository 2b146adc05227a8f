#include "physics/library/library_panel.h"

#include "actions/action_registry.h"
#include "furiko/authoring/group_recipes.h"
#include "furiko/tuning/response.h"
#include "look/text.h"
#include "look/theme.h"
#include "physics/library/library_card.h"
#include "physics/library/own_entries.h"
#include "session/session.h"
#include "session/take_selector.h"
#include "widgets/controls.h"
#include "widgets/parameter_picker.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMetaObject>
#include <QScrollArea>
#include <QSizePolicy>
#include <QToolButton>

namespace furiko {

LibraryPanel::LibraryPanel(Session &session, TakeSelector &takes, const ActionRegistry &actions)
    : m_session(session)
    , m_takes(takes)
    , m_own(new OwnEntries(session, this))
    , m_search(searchField(tr("Search the Library")))
    , m_part(new ChoiceBox(tr("What to take")))
    , m_forSelected(textButton({}))
    , m_forNew(textButton({}, "add"))
    , m_about(hintLabel({}))
    , m_nothing(hintLabel(tr("No entry matches the search.")))
    , m_grid(new QGridLayout)
{
    setObjectName("library");
    m_grid->setSpacing(6);
    QScrollArea *gallery = scrolled(columnOf({m_grid, m_nothing, makeRecipes(actions)}, 8));
    m_about->setContentsMargins(10, 0, 10, 0);
    m_about->setFixedHeight(2 * fontMetrics().height());
    setLayout(columnOf({makeHead(), gallery, m_about}, 4));

    constexpr int frameMs = 33;
    m_frames.setInterval(frameMs);
    m_frames.callOnTimeout(this, [this] {
        for (const Shelf &shelf : std::as_const(m_shelves)) {
            for (LibraryCard *card : shelf.cards)
                card->showFrame(static_cast<int>(m_clock.elapsed() * Response::framesPerSecond / 1000));
        }
    });
    connect(m_own, &OwnEntries::changed, this, &LibraryPanel::showOwnCards);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::layOutCards);
    connect(m_part, &QComboBox::activated, this, &LibraryPanel::layOutCards);
    connect(m_forSelected, &QToolButton::clicked, this, [this] { setParameter({}); });
    connect(m_forNew, &QToolButton::clicked, this, [this] { chooseParameter(); });
    connect(&session, &Session::changed, this, [this] {
        if (!m_session.isPreviewing() && isVisible())
            showTarget();
    });
}

QLayout *LibraryPanel::makeHead()
{
    m_part->addItems({tr("Take all of it"), tr("Only the pendulum"),
                      tr("Only the inputs")}); // These are in the order of PresetPart.
    m_part->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_forSelected->setAccessibleName(tr("For the selected groups"));
    m_forNew->setAccessibleName(tr("For a parameter without physics"));
    for (QToolButton *target : {m_forSelected, m_forNew})
        target->setCheckable(true);
    auto *menu = new QMenu(this);
    QAction *save = menu->addAction(tr("&Save the Selected Group…"), m_own, &OwnEntries::saveCurrentGroup);
    menu->addAction(tr("&Import Entries…"), m_own, &OwnEntries::importFile);
    QAction *share =
        menu->addAction(tr("Share &All of Mine as a File…"), m_own, [this] { m_own->exportFile(nullptr); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        save->setEnabled(m_session.currentGroup());
        share->setEnabled(!m_own->presets().empty());
    });
    QToolButton *own = textButton(tr("My Entries"), "save");
    attachMenu(own, menu);
    QBoxLayout *head = columnOf(
        {rowOf({plainLabel(tr("For")), m_forSelected, m_forNew, nullptr}), rowOf({m_search, m_part, own})},
        6);
    head->setContentsMargins(10, 0, 10, 2);
    return head;
}

QWidget *LibraryPanel::makeRecipes(const ActionRegistry &actions)
{
    QLabel *heading = plainLabel(tr("Recipes for several parameters"));
    heading->setFont(boldFont(font()));
    auto *grid = new QGridLayout;
    grid->setSpacing(6);
    const QList<QAction *> recipes = actions.menu("group.recipes")->actions();
    for (int i = 0; i < recipes.size(); ++i) {
        QToolButton *button = textButton(recipes[i]->text());
        button->setToolTip(plainTip(translated(recipeForms[i].about)));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, &LibraryPanel::finished);
        connect(button, &QToolButton::clicked, recipes[i], &QAction::trigger);
        grid->addWidget(button, i / 2, i % 2);
    }
    auto *box = new QWidget;
    box->setLayout(columnOf({heading, grid}, 6));
    return box;
}

LibraryCard *LibraryPanel::makeCard(const Preset &preset, bool isOwn, const QString &about)
{
    auto *card = new LibraryCard(preset, isOwn, about);
    connect(card, &LibraryCard::pointedAt, this, [this, card](bool isPointedAt) {
        if (isPointedAt || m_tried == card)
            tryCard(isPointedAt ? card : nullptr);
    });
    connect(card, &LibraryCard::clicked, this, [this, card] { apply(card); });
    if (isOwn) {
        card->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(card, &QWidget::customContextMenuRequested, this, [this, card](const QPoint &at) {
            auto *menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            m_own->fillMenu(menu, card->preset());
            menu->popup(card->mapToGlobal(at));
        });
    }
    return card;
}

void LibraryPanel::addBuiltInCards()
{
    const auto addShelf = [this](const QString &name) {
        m_shelves.append({plainLabel(name)});
        m_shelves.back().heading->setFont(boldFont(font()));
        m_shelves.back().heading->setContentsMargins(0, 4, 0, 0);
    };
    addShelf(tr("Mine"));
    QList<LibraryCard *> cards;
    for (std::string_view shelf; const LibraryEntry &entry : libraryEntries()) {
        if (std::exchange(shelf, entry.shelf) != entry.shelf)
            addShelf(translated(entry.shelf));
        m_shelves.back().cards << cards.emplace_back(makeCard(entry.preset, false, translated(entry.about)));
    }
    measure(cards);
    layOutCards();
}

void LibraryPanel::showOwnCards()
{
    const std::array kinds{
        tr("A pendulum alone"), tr("Inputs alone"),
        tr("Right-click to rename, share or delete it.")}; // These are in the order of PresetKind.
    tryCard(nullptr);
    QList<LibraryCard *> &cards = m_shelves.front().cards;
    qDeleteAll(std::exchange(cards, {}));
    for (const Preset &preset : m_own->presets())
        cards << makeCard(preset, true, kinds[static_cast<int>(preset.kind())]);
    measure(cards);
    layOutCards();
}

void LibraryPanel::measure(const QList<LibraryCard *> &cards)
{
    const auto swingsOf = [presets = mapped(cards, [](const LibraryCard *card) { return card->preset(); })](
                              const Progress &progress) {
        return mapped(presets,
                      [&](const Preset &preset) { return progress.stopIfCancelled(), swingOf(preset); });
    };
    const auto show = [shown = mapped(cards, [](LibraryCard *card) { return QPointer(card); })](
                          const Result<std::vector<PresetSwing>> &swings) {
        for (std::size_t i = 0; swings && i < shown.size(); ++i) {
            if (shown[i])
                shown[i]->setSwing((*swings)[i]);
        }
    };
    m_session.tasks().start<std::vector<PresetSwing>>(this, {}, swingsOf, show);
}

void LibraryPanel::layOutCards()
{
    while (m_grid->count() > 0)
        delete m_grid->takeAt(0);
    m_columns = std::max(m_columns, 1);
    for (int column = 0; column < std::max(m_columns, m_grid->columnCount()); ++column)
        m_grid->setColumnStretch(column, column < m_columns ? 1 : 0);
    const auto part = static_cast<PresetPart>(m_part->currentIndex());
    const PresetKind lacking = part == PresetPart::Inputs ? PresetKind::Pendulum : PresetKind::Inputs;
    int row = 0;
    for (const Shelf &shelf : std::as_const(m_shelves)) {
        int count = 0;
        m_grid->addWidget(shelf.heading, row, 0, 1, m_columns);
        for (LibraryCard *card : shelf.cards) {
            const bool isShown = card->matches(m_search->text(), shelf.heading->text())
                                 && (part == PresetPart::All || card->preset().kind() != lacking);
            m_grid->addWidget(card, row + 1 + count / m_columns, count % m_columns);
            card->setVisible(isShown);
            count += isShown ? 1 : 0;
        }
        shelf.heading->setVisible(count > 0);
        row += count > 0 ? 1 + (count + m_columns - 1) / m_columns : 0;
    }
    m_nothing->setVisible(row == 0);
}

void LibraryPanel::setParameter(const std::string &id)
{
    m_parameter = id;
    showTarget();
}

void LibraryPanel::chooseParameter(const std::function<void()> &then)
{
    showTarget();
    const Document &document = m_session.committed();
    std::vector<ParameterChoice> choices = outputChoices(document, Status(document), {});
    std::erase_if(choices, [](const ParameterChoice &choice) { return choice.driver.has_value(); });
    connect(new ParameterPicker(m_forNew, std::move(choices), !document.model), &ParameterPicker::picked,
            this, [this, then](const std::string &id) {
                setParameter(id);
                then ? then() : void();
            });
}

void LibraryPanel::showTarget()
{
    const auto caption = [this](const QString &text) {
        return plainCaption(fontMetrics().elidedText(text, Qt::ElideRight, fieldWidth(26)));
    };
    const auto count = static_cast<int>(m_session.selection().groups.size());
    const Parameter *parameter = m_session.committed().parameters->find(m_parameter);
    m_forSelected->setVisible(count > 0);
    m_forSelected->setText(count == 1 ? caption(toQString(m_session.currentGroup()->label()))
                                      : tr("%n group(s)", nullptr, count));
    m_forSelected->setChecked(m_parameter.empty());
    m_forNew->setText(m_parameter.empty() ? tr("A parameter without physics…")
                                          : caption(toQString(parameter ? parameter->label() : m_parameter)));
    m_forNew->setChecked(!m_parameter.empty());
    m_part->setEnabled(m_parameter.empty() && count > 0);
    m_about->setText(tr("Point at an entry to try it, and click to take it. Each shows the time of one swing "
                        "and the time to rest."));
}

ApplyPreset LibraryPanel::commandFor(const LibraryCard &card) const
{
    ApplyPreset command{.kind = card.preset().kind(), .name = card.preset().name, .isOwn = card.isOwn()};
    if (m_parameter.empty())
        std::tie(command.groups, command.part) =
            std::pair(m_session.selectedGroups(), static_cast<PresetPart>(m_part->currentIndex()));
    else
        command.outputs = {m_parameter};
    return command;
}

/// The model keeps moving from one card to the next, until the Library is closed.
void LibraryPanel::tryCard(LibraryCard *card)
{
    if (std::exchange(m_tried, card))
        m_session.cancelPreview();
    showTarget();
    if (!card)
        return;
    m_about->setText(card->accessibleDescription());
    if (m_parameter.empty() && !m_session.currentGroup())
        return;
    m_takes.keepMoving(card->swing().motion);
    m_session.preview(commandFor(*card));
}

void LibraryPanel::apply(LibraryCard *card)
{
    if (m_parameter.empty() && !m_session.currentGroup())
        return chooseParameter([this, chosen = QPointer(card)] { chosen ? apply(chosen) : void(); });
    m_tried.clear(); // What was tried stays on the stage until it is in the document.
    m_session.run(commandFor(*card), [this] { emit finished(); });
}

void LibraryPanel::showEvent(QShowEvent *)
{

    if (m_shelves.isEmpty())
        addBuiltInCards();
    m_own->list();
    showTarget();
    m_clock.start();
    m_frames.start();
}

void LibraryPanel::hideEvent(QHideEvent *)
{
    m_frames.stop();
    m_parameter.clear();
    m_part->setCurrentIndex(0);
    m_search->clear();
    layOutCards();
    if (std::exchange(m_tried, nullptr))
        QMetaObject::invokeMethod(&m_session, &Session::cancelPreview, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, [this] { m_takes.keepMoving({}); }, Qt::QueuedConnection);
}

void LibraryPanel::resizeEvent(QResizeEvent *)
{
    if (const int columns = std::max(1, (width() - 14) / (fieldWidth(16) + 6));
        std::exchange(m_columns, columns) != columns)
        layOutCards();
}

void LibraryPanel::keyPressEvent(QKeyEvent *event)
{
    event->key() == Qt::Key_Escape ? emit finished() : QWidget::keyPressEvent(event);
}

} // namespace furiko
