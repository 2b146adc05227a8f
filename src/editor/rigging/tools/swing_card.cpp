#include "rigging/tools/swing_card.h"

#include "furiko/authoring/swing.h"
#include "look/flat_style.h"
#include "look/text.h"
#include "look/theme.h"
#include "preview/model_view.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/slider_grid.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace furiko {

SwingCard::SwingCard(Session &session, ModelView &canvas)
    : QWidget(&canvas)
    , m_session(session)
    , m_canvas(canvas)
    , m_title(new ElidedLabel)
    , m_preset(new ChoiceBox(tr("Kind")))
    , m_root(new ChoiceBox(tr("Held at")))
    , m_direction(new ChoiceBox(tr("Moves")))
    , m_segments(new ChoiceBox(tr("Segments")))
{
    setAttribute(Qt::WA_NoMousePropagation);
    m_title->setFont(boldFont(font()));

    QGridLayout *grid = formGrid();
    const auto addChoice = [&](ChoiceBox *box, const QStringList &items, void (*choose)(Swing &, int)) {
        box->addItems(items);
        addFormRow(grid, box->accessibleName(), box);
        connect(box, &QComboBox::activated, this,
                [=, this](int item) { edit([&](Swing &swing) { choose(swing, item); }); });
    };
    addChoice(m_preset, {tr("Hair"), tr("Accessory"), tr("Cloth")},
              [](Swing &swing, int item) { swing = withPreset(swing, static_cast<SwingPreset>(item)); });
    addChoice(m_root, {tr("Top"), tr("Bottom"), tr("Left"), tr("Right")},
              [](Swing &swing, int item) { swing.root = static_cast<Side>(item); });
    addChoice(m_direction, {tr("Sideways"), tr("Up and down"), tr("Both ways")}, [](Swing &swing, int item) {
        swing.sideways = item != 1;
        swing.upAndDown = item != 0;
    });
    addChoice(m_segments, {"1", "2", "3"}, [](Swing &swing, int item) { swing.segments = item + 1; });

    const auto addSlider = [&](float Swing::*value, const QString &name, float most, const QString &tip) {
        auto *row = new SliderRow(grid, name, {0, most}, tip);
        const auto set = [=, this](float wanted) { edit([&](Swing &swing) { swing.*value = wanted; }); };
        connect(row, &SliderRow::previewed, this, set);
        connect(row, &SliderRow::committed, this, set);
        m_rows.emplace_back(value, row);
    };
    addSlider(&Swing::reach, tr("Reach"), Swing::mostReach,
              tr("How far the tip goes sideways, as a share of the length"));
    addSlider(&Swing::lift, tr("Lift"), Swing::mostLift,
              tr("How far the tip goes up and down, as a share of the length"));
    addSlider(&Swing::softness, tr("Softness"), 1, tr("The softer, the nearer the tip it bends"));
    addSlider(&Swing::parallel, tr("Parallel"), 1,
              tr("At 1 the hem stays level, and at 0 it turns with the bend"));

    auto *discard = new QPushButton(tr("Discard"));
    auto *apply = new QPushButton(tr("Apply"));
    apply->setDefault(true);
    connect(discard, &QPushButton::clicked, this, [this] { m_session.setDraft({}); });
    connect(apply, &QPushButton::clicked, &session, &Session::commitDraft);

    setLayout(columnOf({m_title, grid, rowOf({nullptr, discard, apply})}, 6));
    layout()->setContentsMargins(10, 8, 10, 10);
    setFixedWidth(fieldWidth(31));
    hide();
    connect(&session, &Session::stageChanged, this, &SwingCard::refresh);
}

void SwingCard::edit(const std::function<void(Swing &)> &change)
{
    if (std::optional<Swing> swing = m_session.draft()) {
        change(*swing);
        m_session.setDraft(withinLimits(std::move(*swing)));
    }
}

void SwingCard::refresh()
{
    const std::optional<Swing> &swing = m_session.draft();
    if (!swing) {
        hide();
        return;
    }
    m_title->setText(tr("Swing: %1").arg(toQString(swing->name)));
    m_preset->setCurrentIndex(static_cast<int>(swing->preset));
    m_root->setCurrentIndex(static_cast<int>(swing->root));
    m_direction->setCurrentIndex(!swing->upAndDown ? 0 : swing->sideways ? 2 : 1);
    m_segments->setCurrentIndex(swing->segments - 1);
    for (const auto &[value, row] : m_rows) {
        row->showValue(*swing.*value);
        row->setEnabled(value == &Swing::softness
                        || (value == &Swing::lift ? swing->upAndDown : swing->sideways));
    }
    if (!isHidden())
        return;

    // It stands on the side that is furthest from the piece, and at the top, as banners lie at the bottom.
    constexpr int margin = 10;
    adjustSize();
    const QPointF piece = m_canvas.toPixels(swing->bounds.centre());
    const QPoint middle = m_canvas.rect().center();
    move(piece.x() > middle.x() ? margin : m_canvas.width() - width() - margin, margin);
    show();
    m_canvas.setFocus();
}

void SwingCard::keyPressEvent(QKeyEvent *event)
{
    // Enter and Esc go on to the canvas. Arrows would pan it.
    event->setAccepted(event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down);
}

void SwingCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(painter, rect(), withAlpha(palette().color(QPalette::Window), 0.95f), lineColor(palette()), 8);
}

} // namespace furiko
