#include "parameters/parameters_view.h"

#include "actions/action_registry.h"
#include "furiko/core/text.h"
#include "look/theme.h"
#include "parameters/parameter_delegate.h"
#include "parameters/parameter_dialog.h"
#include "parameters/parameters_model.h"
#include "session/animation.h"
#include "session/playback.h"
#include "widgets/dialogs.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace furiko {

ParametersView::ParametersView(Animation &animation, const ActionRegistry &actions)
    : m_animation(animation)
    , m_session(animation.session())
    , m_playback(animation.playback())
    , m_actions(actions)
    , m_model(new ParametersModel(animation, this))
{
    setAccessibleName(tr("Parameters"));
    setModel(m_model);
    setItemDelegate(new ParameterDelegate(*m_model, this));
    setHeaderHidden(true);
    setIndentation(0);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);

    connect(m_model, &QAbstractItemModel::modelReset, this, &QTreeView::expandAll);
    connect(&m_playback, &Playback::framePlayed, this, &ParametersView::repaintChangedRows);
    connect(&m_session, &Session::stageChanged, this, &ParametersView::followSelection);
    connect(&m_session, &Session::historyChanged, viewport(), qOverload<>(&QWidget::update));
    expandAll();
}

void ParametersView::setSearch(const QString &text)
{
    m_model->setSearch(text);
}

QModelIndex ParametersView::rowOf(std::optional<int> parameter) const
{
    QModelIndex index = m_model->index(0, 0);
    while (index.isValid() && m_model->parameterAt(index) != parameter)
        index = indexBelow(index);
    return index;
}

void ParametersView::followSelection()
{
    const std::optional<int> parameter = m_session.parameter();
    if (parameter && m_model->table() == *m_session.document().parameters && !currentIndex().isValid())
        setCurrentIndex(rowOf(parameter));
    if (m_model->refreshKeys())
        viewport()->update();
}

void ParametersView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (const std::optional<int> parameter = m_model->parameterAt(current))
        m_session.selectParameter(m_model->table()[*parameter].id);
}

void ParametersView::reveal(const std::string &id)
{
    expandAll();
    const QModelIndex index = rowOf(m_model->table().indexOf(id));
    setCurrentIndex(index);
    scrollTo(index, PositionAtCenter);
    setFocus();
}

void ParametersView::repaintChangedRows()
{
    m_shownValues.resize(m_model->table().size());
    for (QModelIndex index = indexAt({0, 0}); index.isValid() && isVisible(); index = indexBelow(index)) {
        const QRect row = visualRect(index);
        if (row.top() > viewport()->height())
            break;
        const std::optional<int> at = m_model->parameterAt(index);
        if (at && std::exchange(m_shownValues[*at], m_model->valueOf(*at)) != m_model->valueOf(*at))
            viewport()->update(row);
    }
}

void ParametersView::setPose(int parameter, float value)
{
    m_animation.setValues({{m_model->table()[parameter].id, value}}, m_sliding.isValid());
}

void ParametersView::slideTo(qreal x)
{
    constexpr qreal detentPixels = 4;
    const int at = *m_model->parameterAt(m_sliding);
    const Parameter &parameter = m_model->table()[at];
    const QRectF track = ParameterDelegate::sliderRect(visualRect(m_sliding));
    const qreal perPixel = parameter.halfRange() * 2 / track.width();
    const qreal value = parameter.middle() + (x - track.center().x()) * perPixel;
    std::vector<float> detents = m_model->keysOf(at);
    detents.push_back(parameter.defaultValue);
    const float detent = std::ranges::min(detents, {}, [&](float key) { return std::abs(value - key); });
    setPose(at, std::abs(value - detent) <= detentPixels * perPixel ? detent
                                                                    : rounded(value, perPixel < 0.1 ? 2 : 1));
}

void ParametersView::selectDriver(int parameter)
{
    if (const std::optional<int> driver = m_model->driverOf(parameter))
        m_session.selectGroup(m_session.document().groups[*driver]->key);
}

void ParametersView::editRange(int parameter)
{
    openDialog(new ParameterDialog(m_session, m_model->table()[parameter], window()));
}

void ParametersView::mousePressEvent(QMouseEvent *event)
{
    QTreeView::mousePressEvent(event);
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    if (event->button() != Qt::LeftButton || !index.isValid())
        return;
    const QRect row = visualRect(index);
    const std::optional<int> at = m_model->parameterAt(index);
    if (!at) {
        setExpanded(index, !isExpanded(index));
    } else if (ParameterDelegate::sliderRect(row).adjusted(-8, 0, 4, 0).contains(point)) {
        m_sliding = index;
        m_valueBeforeSlide = m_playback.player().pose()[*at];
        slideTo(event->position().x());
    } else if (ParameterDelegate::valueRect(row).contains(point)) {
        edit(index);
    } else if (ParameterDelegate::driverRect(row).contains(point)) {
        selectDriver(*at);
    }
}

void ParametersView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_sliding.isValid())
        slideTo(event->position().x());
}

void ParametersView::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_sliding, QModelIndex()).isValid() && m_animation.motion())
        m_session.commitPreview();
    QTreeView::mouseReleaseEvent(event);
}

void ParametersView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    const std::optional<int> at = m_model->parameterAt(index);
    if (at && ParameterDelegate::sliderRect(visualRect(index)).contains(point))
        setPose(*at, m_model->table()[*at].defaultValue);
    else if (at && !m_session.document().model)
        editRange(*at);
}

void ParametersView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const std::optional<int> at = m_model->parameterAt(currentIndex());
    if (key == Qt::Key_Escape && m_sliding.isValid() && m_animation.motion()) {
        m_sliding = QModelIndex();
        m_session.cancelPreview();
    } else if (key == Qt::Key_Escape && m_sliding.isValid()) {
        setPose(*m_model->parameterAt(std::exchange(m_sliding, QModelIndex())), m_valueBeforeSlide);
    } else if (at && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const float step =
            m_model->table()[*at].halfRange() / (event->modifiers().testFlag(Qt::ShiftModifier) ? 2 : 10);
        const float value = m_animation.motion() ? m_model->valueOf(*at) : m_playback.player().pose()[*at];
        setPose(*at, rounded(value + (key == Qt::Key_Left ? -step : step), 4));
    } else if (at && key == Qt::Key_Backspace) {
        setPose(*at, m_model->table()[*at].defaultValue);
    } else if (at && (key == Qt::Key_Return || key == Qt::Key_Enter) && state() != EditingState) {
        edit(currentIndex());
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void ParametersView::contextMenuEvent(QContextMenuEvent *event)
{
    const std::optional<int> at = m_model->parameterAt(currentIndex());
    if (!at)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Reset to &Default"), this,
                    [this, at] { setPose(*at, m_model->table()[*at].defaultValue); });
    if (m_model->driverOf(*at))
        menu->addAction(tr("Select the &Group That Drives It"), this, [this, at] { selectDriver(*at); });
    else
        menu->addAction(tr("Give It &Physics from the Library"), this,
                        [this, at] { emit physicsWanted(m_model->table()[*at].id); });
    if (!m_session.document().model)
        menu->addAction(tr("Edit &Range…"), this, [this, at] { editRange(*at); });
    if (m_session.mode() == Mode::Shape) {
        menu->addSeparator();
        m_actions.fill(menu, {"key.add", "key.delete", "key.mirror", "key.onionSkin", "-", "parameter.add",
                              "parameter.change", "parameter.delete"});
    }
    menu->popup(event->globalPos());
}

void ParametersView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(mutedColor(palette()));
    painter.drawText(viewport()->rect().adjusted(20, 20, -20, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     m_model->table().size() > 0
                         ? tr("No parameter matches the search.")
                         : tr("Parameters appear here when a model is open or a group uses them."));
}

} // namespace furiko
