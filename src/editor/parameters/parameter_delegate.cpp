#include "parameters/parameter_delegate.h"

#include "furiko/core/text.h"
#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "parameters/parameters_model.h"
#include "widgets/controls.h"
#include "widgets/number_field.h"

#include <QPainter>

namespace furiko {

namespace {

constexpr int valueDigits = 6;
constexpr int rowMargin = 10;

QRect titleRect(const QRect &row)
{
    return {row.left() + rowMargin, row.top() + 2, row.width() - 2 * rowMargin, row.height() / 2};
}

void paintFolder(QPainter &painter, const QStyleOptionViewItem &option, const QString &name)
{
    const QRect &row = option.rect;
    painter.fillRect(
        row, mixed(option.palette.color(QPalette::Window), option.palette.color(QPalette::Text), 0.05f));
    icon(option.state.testFlag(QStyle::State_Open) ? "unfolded" : "folded")
        .paint(&painter, QRect(row.left() + 6, row.center().y() - 7, 16, 16));
    painter.setFont(boldFont(option.font));
    painter.setPen(option.palette.color(QPalette::Text));
    const QRect room = row.adjusted(26, 0, -rowMargin, 0);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
}

} // namespace

ParameterDelegate::ParameterDelegate(const ParametersModel &model, QObject *parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{}

QRect ParameterDelegate::valueRect(const QRect &row)
{
    const int width = fieldWidth(valueDigits);
    return {row.right() - rowMargin - width, row.center().y(), width, row.height() / 2};
}

QRect ParameterDelegate::sliderRect(const QRect &row)
{
    const QRect value = valueRect(row);
    return {QPoint(row.left() + rowMargin + 5, value.top()), QPoint(value.left() - 4, value.bottom())};
}

QRect ParameterDelegate::driverRect(const QRect &row)
{
    return titleRect(row).adjusted(row.width() / 2, 0, 0, -2);
}

void ParameterDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const
{
    painter->save();
    if (const std::optional<int> parameter = m_model.parameterAt(index)) {
        paintTitle(*painter, option, *parameter);
        paintSlider(*painter, option, *parameter);
    } else {
        paintFolder(*painter, option, index.data().toString());
    }
    if (option.state.testFlag(QStyle::State_HasFocus)
        || m_model.isChosen(m_model.parameterAt(index).value_or(-1)))
        painter->fillRect(option.rect, withAlpha(accentColor(option.palette), 0.1f));
    painter->restore();
}

void ParameterDelegate::paintTitle(QPainter &painter, const QStyleOptionViewItem &option, int parameter) const
{
    constexpr int line = Qt::AlignVCenter | Qt::TextSingleLine;
    const Parameter &shown = m_model.table()[parameter];
    QRect room = titleRect(option.rect);

    painter.setFont(smallFont(option.font));
    if (m_model.driverOf(parameter)) {
        const QString driver = painter.fontMetrics().elidedText(m_model.driverName(parameter), Qt::ElideRight,
                                                                room.width() * 2 / 5);
        painter.setPen(accentColor(option.palette));
        painter.drawText(room, line | Qt::AlignRight, driver);
        room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(driver) - 16);
        icon("physics").paint(&painter, QRect(room.right() + 1, room.center().y() - 6, 13, 13),
                              Qt::AlignCenter, QIcon::Normal, QIcon::On);
    }
    const QString guess = shown.guessed ? tr("±%1 guessed").arg(shortNumber(shown.maximum, 2)) : QString();
    const int guessWidth = shown.guessed ? painter.fontMetrics().horizontalAdvance(guess) + 10 : 0;
    const QString name =
        option.fontMetrics.elidedText(toQString(shown.label()), Qt::ElideMiddle, room.width() - guessWidth);
    painter.setPen(mutedColor(option.palette));
    painter.drawText(room.adjusted(option.fontMetrics.horizontalAdvance(name) + 6, 1, 0, 0), line, guess);

    painter.setFont(option.font);
    painter.setPen(option.palette.color(QPalette::Text));
    painter.drawText(room, line, name);
}

void ParameterDelegate::paintSlider(QPainter &painter, const QStyleOptionViewItem &option,
                                    int parameter) const
{
    const Parameter &shown = m_model.table()[parameter];
    const float value = m_model.valueOf(parameter);
    const QRectF track = sliderRect(option.rect);
    const qreal y = std::round(track.center().y());
    const auto xOf = [&](float v) {
        return track.center().x()
               + (shown.halfRange() > 0
                      ? (shown.clamped(v) - shown.middle()) / shown.halfRange() * track.width() / 2
                      : 0);
    };
    const QColor color = m_model.driverOf(parameter)
                             ? accentColor(option.palette)
                             : mixed(option.palette.color(QPalette::Text), mutedColor(option.palette), 0.5f);

    painter.fillRect(QRectF(track.left(), y - 1, track.width(), 2), lineColor(option.palette));
    painter.fillRect(QRectF(std::round(xOf(shown.defaultValue)), y - 3, 1, 6), mutedColor(option.palette));
    painter.fillRect(QRectF(QPointF(xOf(shown.defaultValue), y - 1), QPointF(xOf(value), y + 1)).normalized(),
                     color);
    painter.setPen(option.palette.color(QPalette::Text));
    painter.drawText(valueRect(option.rect), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(rounded(value, 2), 'f', 2));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(xOf(value), y), 4.5, 4.5);
    painter.setPen(option.palette.color(QPalette::Window));
    painter.setBrush(QColor(selectionColor));
    for (const float key : m_model.keysOf(parameter)) {
        const qreal radius = key == value ? 6 : 4;
        painter.drawEllipse(QPointF(xOf(key), y), radius, radius);
    }
}

QSize ParameterDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {0, m_model.parameterAt(index) ? 2 * option.fontMetrics.height() + 4 : controlHeight() + 2};
}

QWidget *ParameterDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &,
                                         const QModelIndex &index) const
{
    auto *field = new NumberField(index.data().toString(), valueDigits);
    field->setParent(parent);
    connect(field, &NumberField::committed, field, &NumberField::setValue);
    return field;
}

void ParameterDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    static_cast<NumberField *>(editor)->setValue(rounded(index.data(Qt::EditRole).toFloat(), 3));
}

void ParameterDelegate::setModelData(QWidget *editor, QAbstractItemModel *model,
                                     const QModelIndex &index) const
{
    auto *field = static_cast<NumberField *>(editor);
    field->commitText();
    model->setData(index, field->value());
}

void ParameterDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                             const QModelIndex &) const
{
    editor->move(valueRect(option.rect).left() + 4, option.rect.bottom() - editor->height() + 1);
}

} // namespace furiko
