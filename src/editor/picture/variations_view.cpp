#include "picture/variations_view.h"

#include "furiko/commands/tuning_commands.h"
#include "furiko/playback/document_scene.h"
#include "furiko/playback/part_switcher.h"
#include "furiko/tuning/locks.h"
#include "furiko/tuning/test_takes.h"
#include "look/flat_style.h"
#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "preview/canvas_tool.h"
#include "preview/model_view.h"
#include "session/take_selector.h"
#include "widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>

namespace furiko {
namespace {

constexpr int cellCount = variationsInRow * variationsInRow, middleCell = cellCount / 2;

} // namespace

VariationsView::VariationsView(Session &session, const TakeSelector &takes, const ModelView &model)
    : m_session(session)
    , m_takes(takes)
    , m_model(model)
{
    setAccessibleName(tr("Variations"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setFont(smallFont(font()));
    m_frames.setInterval(1000 / 30);
    m_frames.callOnTimeout(this, [this] { update(); });
    connect(&session, &Session::historyChanged, this, &VariationsView::refresh);
    connect(&takes, &TakeSelector::changed, this, &VariationsView::refresh);
    connect(&session, &Session::changed, this, [this] {
        if (m_keys != m_session.selectedGroups())
            refresh();
    });
}

void VariationsView::showEvent(QShowEvent *)
{
    m_keys.clear();
    m_clock.start();
    m_frames.start();
    setFocus();
    refresh();
}

void VariationsView::hideEvent(QHideEvent *)
{
    m_frames.stop();
    m_session.tasks().cancel(m_task);
    m_cells.clear();
}

/// The framing holds the locks wherever the motion carries them.
VariationsView::Grid VariationsView::gridFor(const Document &document, GroupKeys keys,
                                             const std::optional<Shared<Take>> &chosen, float spread,
                                             Progress &progress)
{
    constexpr float longestTake = 20, testSeconds = 4.5f;
    Take take = chosen
                    ? **chosen
                    : testTake(document,
                               GroupWithUpstream(document, Status(document), keys.front()).strongestMotion());
    take.duration = chosen ? std::min(take.duration, longestTake) : testSeconds;

    Grid grid;
    for (const Variation &variation : variationsOf(document, keys, spread, progress))
        grid.cells.push_back(
            {variation.adjustment, BakedTake(sceneOf(variation.document, Status(variation.document)), take)});

    LockFinder finder(document.loadedModel()->rig);
    std::vector<int> meshes;
    for (const GroupKey key : keys) {
        for (const Lock &lock : finder.locksOf(*document.find(key)->group))
            meshes.insert(meshes.end(), lock.meshes.begin(), lock.meshes.end());
    }
    Poser poser(document.loadedModel()->rig);
    const BakedTake &middle = grid.cells[middleCell].played;
    for (int frame = 0; frame < middle.clock().frameCount; frame += 1 + middle.clock().frameCount / 40) {
        const DrawList &list = poser.pose(middle.pose(frame));
        for (const int mesh : meshes)
            grid.framing.include(list.meshes[mesh].on ? list.verticesOf(mesh) : std::span<const Vec2>());
    }
    if (grid.framing.isEmpty())
        grid.framing = finder.figure();
    return grid;
}

void VariationsView::refresh()
{
    if (!isVisible())
        return;
    const bool isNew = std::exchange(m_keys, m_session.selectedGroups()) != m_keys;
    if (isNew)
        m_spread = 1;
    m_session.tasks().cancel(m_task);
    if (m_keys.empty() || !m_session.committed().loadedModel()
        || std::ranges::any_of(m_keys, [&](GroupKey key) { return !m_session.committed().find(key); })) {
        m_cells.clear();
        return;
    }

    const Document document = m_session.committed();
    m_task = m_session.tasks().start<Grid>(
        this, {},
        [document, keys = m_keys, take = m_takes.take(), spread = m_spread](Progress &progress) {
            return gridFor(document, keys, take, spread, progress);
        },
        [this, model = *document.model->loaded](Result<Grid> grid) {
            if (!grid) {
                m_cells.clear();
                return m_session.refuse(grid.error());
            }
            std::tie(m_cells, m_framing) = std::pair(std::move(grid->cells), grid->framing);
            m_poser = poserOf(*model);
            update();
        });
}

QRect VariationsView::cellRect(int cell) const
{
    constexpr int gap = 4;
    const QRect area = rect().adjusted(gap, controlHeight() + gap, 0, 0);
    const QSize size = area.size() / variationsInRow;
    return {area.topLeft()
                + QPoint(cell % variationsInRow * size.width(), cell / variationsInRow * size.height()),
            size - QSize(gap, gap)};
}

std::optional<int> VariationsView::cellAt(const QPoint &point) const
{
    for (int cell = 0; cell < std::ssize(m_cells); ++cell) {
        if (cellRect(cell).contains(point))
            return cell;
    }
    return std::nullopt;
}

void VariationsView::paintCell(QPainter &painter, int cell)
{
    const QRect place = cellRect(cell);
    const auto &[adjustment, played] = m_cells[cell];
    const auto frame = static_cast<int>(static_cast<double>(m_clock.elapsed()) * played.clock().fps / 1000);
    const QRgb back = mixed(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.16f).rgb();
    const Rgba plain{static_cast<std::uint8_t>(qRed(back)), static_cast<std::uint8_t>(qGreen(back)),
                     static_cast<std::uint8_t>(qBlue(back)), 255};
    Image image(std::max(place.width(), 1), std::max(place.height(), 1));
    m_renderer.draw(m_poser.pose(played.pose(frame % played.clock().frameCount)),
                    m_session.textures().ready(),
                    View::fitting(m_framing,
                                  {static_cast<float>(image.width),
                                   static_cast<float>(std::max(image.height - controlHeight(), 13))},
                                  6), // The label lies below the lock.

                    {plain, plain}, image);
    painter.drawImage(place, toQImage(image));

    QStringList words;
    if (adjustment.speed != 1)
        words << tr("Speed ×%1").arg(shortNumber(adjustment.speed, 2));
    if (adjustment.bounce != 1)
        words << tr("Bounce ×%1").arg(shortNumber(adjustment.bounce, 2));
    CanvasTool::paintLabel(painter, place.bottomLeft() + QPointF(5, -13),
                           words.isEmpty() ? tr("As it is now") : words.join(" · "));
    if (cell == m_hovered || cell == middleCell) {
        painter.setPen(QPen(cell == m_hovered ? QColor(selectionColor) : accentColor(palette()), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(place.adjusted(1, 1, 0, 0));
    }
}

void VariationsView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRect(0, 2, width(), controlHeight()), Qt::AlignCenter,
                     m_keys.empty() ? tr("Select a group to see its variations.")
                                    : tr("Click the one that you like best. Press Esc when you are done."));
    for (int cell = 0; cell < std::ssize(m_cells); ++cell)
        paintCell(painter, cell);
}

void VariationsView::mouseMoveEvent(QMouseEvent *event)
{
    m_hovered = cellAt(event->pos());
    setCursor(m_hovered ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void VariationsView::leaveEvent(QEvent *)
{
    m_hovered.reset();
}

void VariationsView::mouseReleaseEvent(QMouseEvent *event)
{
    constexpr float finest = 0.1f;
    const std::optional<int> cell = cellAt(event->pos());
    if (event->button() != Qt::LeftButton || !cell || !isReady() || m_session.isEditing())
        return;
    m_spread = std::max(m_spread * finerSpread, finest);
    cell == middleCell ? refresh() : m_session.run(AdjustFeel{m_keys, m_cells[*cell].adjustment});
}

void VariationsView::keyPressEvent(QKeyEvent *event)
{
    event->key() == Qt::Key_Escape ? emit finished() : QWidget::keyPressEvent(event);
}

} // namespace furiko
