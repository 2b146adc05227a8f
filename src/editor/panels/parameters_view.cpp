#include "panels/parameters_view.h"

#include "app/context.h"
#include "furiko/core/text.h"
#include "look/theme.h"
#include "panels/parameter_delegate.h"
#include "panels/parameters_model.h"
#include "panels/range_dialog.h"
#include "rigging/key_actions.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace furiko {

ParametersView::ParametersView(Context &context, const KeyActions &keyActions)
    : m_context(context)
    , m_keyActions(keyActions)
    , m_model(new ParametersModel(context, this))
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
    connect(&context.playback, &Playback::framePlayed, this, &ParametersView::repaintChangedRows);
    connect(&context.bench, &Workbench::changed, this, &ParametersView::followWorkbench);
    connect(&context.session, &Session::historyChanged, viewport(), qOverload<>(&QWidget::update));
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

void ParametersView::followWorkbench()
{
    const std::optional<int> parameter = m_context.bench.parameter();
    if (parameter && m_model->table() == *m_context.session.document().parameters
        && !currentIndex().isValid())
        setCurrentIndex(rowOf(parameter));
    if (m_model->refreshKeys())
        viewport()->update();
}

void ParametersView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (const std::optional<int> parameter = m_model->parameterAt(current))
        m_context.bench.setParameter(m_model->table()[*parameter].id);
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
    m_context.playback.control()->setPose(parameter, value);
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
        m_context.session.selectGroup(m_context.session.document().groups[*driver]->key);
}

void ParametersView::editRange(int parameter)
{
    RangeDialog dialog(m_model->table()[parameter], this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Parameter range = dialog.parameter();
    m_context.session.commit(tr("Change Range"),
                             setParameterRange(m_context.session.committed(), range.id, range.minimum,
                                               range.maximum, range.defaultValue));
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
        m_valueBeforeSlide = m_context.playback.player().pose()[*at];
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
    m_sliding = QModelIndex();
    QTreeView::mouseReleaseEvent(event);
}

void ParametersView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPoint point = event->position().toPoint();
    const QModelIndex index = indexAt(point);
    const std::optional<int> at = m_model->parameterAt(index);
    if (at && ParameterDelegate::sliderRect(visualRect(index)).contains(point))
        setPose(*at, m_model->table()[*at].defaultValue);
    else if (at && !m_context.session.document().model)
        editRange(*at);
}

void ParametersView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const std::optional<int> at = m_model->parameterAt(currentIndex());
    if (key == Qt::Key_Escape && m_sliding.isValid()) {
        setPose(*m_model->parameterAt(std::exchange(m_sliding, QModelIndex())), m_valueBeforeSlide);
    } else if (at && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const float step =
            m_model->table()[*at].halfRange() / (event->modifiers().testFlag(Qt::ShiftModifier) ? 2 : 10);
        setPose(*at,
                rounded(m_context.playback.player().pose()[*at] + (key == Qt::Key_Left ? -step : step), 4));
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
    QMenu menu(this);
    menu.addAction(tr("Reset to &Default"), this, [&] { setPose(*at, m_model->table()[*at].defaultValue); });
    if (m_model->driverOf(*at))
        menu.addAction(tr("Select the &Group That Drives It"), this, [&] { selectDriver(*at); });
    if (!m_context.session.document().model)
        menu.addAction(tr("Edit &Range…"), this, [&] { editRange(*at); });
    if (m_context.session.document().loadedModel()) {
        menu.addSeparator();
        m_keyActions.fillMenu(&menu);
    }
    menu.exec(event->globalPos());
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
